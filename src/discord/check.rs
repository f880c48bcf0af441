//! Trying all that `serve` needs of Discord, without spending a login.

use std::sync::Arc;

use super::application::Application;
use super::credentials::Credentials;
use super::error::ServeError;
use super::lateness::LARGEST_LEAD;
use super::register::{install_link, invite_link};
use super::rest::Rest;
use super::shards::{Shards, check_logins};
use super::socket::{try_socket, unused_proxy};
use crate::metrics::Metrics;
use crate::time::Time;

/// What was tried, and what came of it.
type Finding = (&'static str, Result<String, ServeError>);

/// Fails if the token cannot be used at all.
pub(crate) async fn check(credentials: &Credentials) -> Result<Vec<Finding>, ServeError> {
    let rest = Rest::new(credentials, Arc::new(Metrics::new()))?;
    let gateway = rest.gateway().await?;
    let shards = Shards::recommended(&gateway);
    let token = format!("the token works; shards recommended: {}", shards.count);
    let socket = unused_proxy().map_or("it answers".into(), |proxy| format!("it answers; {proxy}"));
    let mut findings = vec![
        ("Discord", check_logins(&gateway, shards.len()).map(|()| token)),
        ("gateway", try_socket(&gateway.url).await.map(|()| socket)),
    ];
    if rest.time().await.is_some_and(|time| Time::now() > time + LARGEST_LEAD) {
        findings.push(("clock", Err(ServeError::FastClock)));
    }
    match Application::fetch(&rest).await {
        Ok(application) => {
            findings.extend(application.faults().map(|fault| ("application", Err(fault))));
            findings.push(("invite", Ok(invite_link(application.id))));
            let installs = if application.allows_user_installs() {
                format!("on; people add it to their accounts with {}", install_link(application.id))
            } else {
                "off; to play in any DM or group, turn User Install on, under Installation".into()
            };
            findings.push(("user installs", Ok(installs)));
        }
        Err(error) => findings.push(("application", Err(ServeError::Discord(error)))),
    }
    Ok(findings)
}
