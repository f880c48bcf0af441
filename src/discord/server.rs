//! The bot's life: logging in, serving and stopping.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::ApplicationId;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::admission::Admission;
use super::bot::Bot;
use super::close_codes::CloseCodes;
use super::credentials::Credentials;
use super::error::ServeError;
use super::lateness::Lateness;
use super::pictures::PictureQueue;
use super::posts::OutboxSender;
use super::rest::Rest;
use super::shards::{Shards, check_logins};
use super::{background, gateway, register, watchdog};
use crate::config::Limits;
use crate::host::Host;
use crate::metrics::Metrics;

/// These add up to less than the five seconds in which a stop is promised.
const TIME_TO_FINISH: Duration = Duration::from_millis(3800);
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);
const REGISTER_AGAIN_AFTER: Duration = Duration::from_secs(10);

/// Tries the token without logging in, and returns the shards that `serve` would take.
pub(crate) async fn check(credentials: &Credentials) -> Result<Shards, ServeError> {
    let gateway = Rest::new(credentials, Arc::new(Metrics::new()))?.gateway().await?;
    let shards = Shards::recommended(&gateway);
    check_logins(&gateway, shards.len()).map(|()| shards)
}

/// The Discord bot, as the program runs it.
pub(crate) struct Server {
    bot: Arc<Bot>,
}

impl Server {
    pub fn new(
        host: Host,
        credentials: &Credentials,
        limits: &Limits,
        metrics: Arc<Metrics>,
    ) -> Result<Self, ServeError> {
        let rest = Rest::new(credentials, Arc::clone(&metrics))?;
        Ok(Self {
            bot: Arc::new(Bot {
                host,
                rest,
                admission: Admission::new(limits),
                lateness: Lateness::default(),
                pictures: PictureQueue::new(),
                outbox: OutboxSender::default(),
                metrics,
            }),
        })
    }

    /// Serves until something fatal happens, or until this future is dropped.
    pub async fn run(
        &self,
        shards: Option<Shards>,
        mut close_codes: CloseCodes,
    ) -> Result<(), ServeError> {
        let gateway = self.bot.rest.gateway().await?;
        let shards = shards.unwrap_or_else(|| Shards::recommended(&gateway));
        check_logins(&gateway, shards.len())?;
        self.bot.metrics.shards.set(shards.len().into());
        self.bot.metrics.database_up.set(1);
        let (mut client, logins) = gateway::client(&self.bot, gateway.url, shards).await?;
        let manager = Arc::clone(&client.shard_manager);
        // Not one of the futures below, so that a stop lets it finish the posts that it has begun.
        tokio::spawn(background::send_posts(Arc::clone(&self.bot), shards));
        Err(tokio::select! {
            fatal = gateway::run(&mut client, shards) => fatal,
            fatal = close_codes.attend(&manager) => fatal,
            fatal = watchdog::run(&self.bot, &manager, shards) => fatal,
            Err(fatal) = self.attend_logins(logins, shards) => fatal,
        })
    }

    /// Registers the commands at the first login. At each one after start-up, sees how many are left.
    async fn attend_logins(
        &self,
        mut logins: mpsc::UnboundedReceiver<ApplicationId>,
        shards: Shards,
    ) -> Result<(), ServeError> {
        let Some(application) = logins.recv().await else { return Ok(()) };
        while let Err(error) = register::register(&self.bot.rest, application).await {
            if !error.is_passing() {
                return Err(ServeError::Registration(error));
            }
            tracing::warn!(%error, "could not register the slash commands yet");
            sleep(REGISTER_AGAIN_AFTER).await;
        }
        self.bot.metrics.serving.set(1);
        let Shards { first, last, count } = shards;
        let link = register::invite_link(application);
        tracing::info!(
            shards = format!("{first}-{last}/{count}"),
            "ready; invite the bot with {link}"
        );
        while logins.recv().await.is_some() {
            if let Ok(gateway) = self.bot.rest.gateway().await {
                check_logins(&gateway, 0)?;
            }
        }
        Ok(())
    }

    /// Finishes the work in flight. Whatever arrives meanwhile is told "busy".
    pub async fn stop(&self) {
        self.bot.metrics.serving.set(0);
        let finishing = async { tokio::join!(self.bot.admission.close(), self.bot.outbox.stop()) };
        if timeout(TIME_TO_FINISH, finishing).await.is_err() {
            tracing::warn!("stopping with some replies unsent");
        }
        let _ = timeout(TIME_TO_CLOSE, self.bot.host.store().close()).await;
    }
}
