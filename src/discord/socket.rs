//! Trying the gateway's socket without logging in, since serenity does not say why it cannot connect.

use std::time::Duration;

use futures_util::StreamExt;
use reqwest::Url;
use serde_json::Value;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use super::error::ServeError;

const TIME_TO_SAY_HELLO: Duration = Duration::from_secs(5);
const HELLO: u8 = 10;

/// Opens the socket as far as Discord's greeting.
pub(super) async fn try_socket(url: &str) -> Result<(), ServeError> {
    let greeting = async {
        let url = Url::parse(&format!("{url}?v=10"))?;
        let (mut socket, _) = tokio_tungstenite::connect_async(url.as_str()).await?;
        let frame = socket.next().await.transpose()?.map(Message::into_data);
        let _ = socket.close(None).await;
        let frame: Value = serde_json::from_slice(&frame.unwrap_or_default()).unwrap_or_default();
        anyhow::ensure!(frame["op"] == HELLO, "it did not say HELLO");
        Ok(())
    };
    let cause = match timeout(TIME_TO_SAY_HELLO, greeting).await {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "no answer".into(),
    };
    let causes: Vec<String> = [cause].into_iter().chain(unused_proxy()).collect();
    Err(ServeError::NoSocket { url: url.into(), cause: causes.join("; ") })
}

/// What a host who has set a proxy must know.
pub(super) fn unused_proxy() -> Option<String> {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let name = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"].into_iter().find(is_set)?;
    Some(format!(
        "{name} is set, but the gateway's socket cannot use a proxy and needs a direct way out"
    ))
}
