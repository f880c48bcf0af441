//! The bot's life: logging in, serving and stopping.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{ApplicationId, ShardManager, ShardRunnerMessage};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::admission::Admission;
use super::application::Application;
use super::bot::Bot;
use super::close_codes::CloseCodes;
use super::credentials::Credentials;
use super::error::ServeError;
use super::lateness::Lateness;
use super::pictures::PictureQueue;
use super::posts::OutboxSender;
use super::reachability::Reachability;
use super::rest::Rest;
use super::rest_error::RestError;
use super::shards::{Shards, check_logins};
use super::socket::unused_proxy;
use super::{background, gateway, register, watchdog};
use crate::config::Limits;
use crate::host::Host;
use crate::metrics::Metrics;
use crate::store::Location;

/// These add up to less than the five seconds in which a stop is promised.
const TIME_TO_FINISH: Duration = Duration::from_millis(3550);
const TIME_TO_NOTE_LOSSES: Duration = Duration::from_millis(300);
/// serenity looks for orders every half second.
const TIME_TO_CLOSE: Duration = Duration::from_millis(650);
const NORMAL_CLOSURE: u16 = 1000;
const TRY_AGAIN_AFTER: Duration = Duration::from_secs(10);

/// The Discord bot, as the program runs it.
pub(crate) struct Server {
    bot: Arc<Bot>,
    manager: OnceLock<Arc<ShardManager>>,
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
                reachability: Reachability::new(metrics.discord_up.clone()),
                command_ids: OnceLock::new(),
                metrics,
            }),
            manager: OnceLock::new(),
        })
    }

    /// Serves until something fatal happens, or until this future is dropped.
    pub async fn run(
        &self,
        shards: Option<Shards>,
        mut close_codes: CloseCodes,
        database: &Location,
    ) -> Result<(), ServeError> {
        if let Some(proxy) = unused_proxy() {
            tracing::warn!("{proxy}");
        }
        let gateway = loop {
            match self.bot.rest.gateway().await {
                Err(ServeError::Discord(error @ RestError::RateLimited { .. })) => {
                    wait_out(&error, "could not start yet").await;
                }
                found => break found?,
            }
        };
        let shards = shards.unwrap_or_else(|| Shards::recommended(&gateway));
        check_logins(&gateway, shards.len())?;
        self.bot.metrics.shards.set(shards.len().into());
        self.bot.metrics.database_up.set(1);
        let (mut client, logins) = gateway::client(&self.bot, gateway.url, shards).await?;
        let manager = self.manager.get_or_init(|| Arc::clone(&client.shard_manager));
        // Not one of the futures below, so that a stop lets it finish the posts that it has begun.
        tokio::spawn(background::send_posts(Arc::clone(&self.bot), shards));
        Err(tokio::select! {
            fatal = gateway::run(&mut client, shards) => fatal,
            fatal = close_codes.attend(manager) => fatal,
            fatal = watchdog::run(&self.bot, manager, shards) => fatal,
            fatal = self.bot.reachability.keep_asking(&self.bot.rest) => fatal,
            Err(fatal) = self.attend_logins(logins, shards, database) => fatal,
        })
    }

    /// Registers the commands at the first login. At each one after start-up, sees how many are left.
    async fn attend_logins(
        &self,
        mut logins: mpsc::UnboundedReceiver<ApplicationId>,
        shards: Shards,
        database: &Location,
    ) -> Result<(), ServeError> {
        let Some(application) = logins.recv().await else { return Ok(()) };
        // Said only now, so that a mistake in the set-up is all that is printed.
        tracing::info!("opened the database {database}");
        let for_users_too = self.read_the_portal().await;
        let command_ids = loop {
            match register::register(&self.bot.rest, application, for_users_too).await {
                Err(error) if error.is_passing() => {
                    wait_out(&error, "could not register the slash commands yet").await;
                }
                registered => break registered.map_err(ServeError::Registration)?,
            }
        };
        self.bot.command_ids.get_or_init(|| command_ids);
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

    /// Logs what is wrong in the Developer Portal, and says whether it allows user installs.
    async fn read_the_portal(&self) -> bool {
        loop {
            match Application::fetch(&self.bot.rest).await {
                Ok(application) => {
                    application.faults().for_each(|fault| tracing::error!("{fault}"));
                    return application.allows_user_installs();
                }
                // To register without knowing would take the commands from those who have them.
                Err(error) if error.is_passing() => {
                    wait_out(&error, "could not read the application's settings yet").await;
                }
                Err(_) => return false,
            }
        }
    }

    /// Finishes the work in flight. Whatever arrives meanwhile is told "busy".
    pub async fn stop(&self) {
        self.bot.metrics.serving.set(0);
        let finishing = async { tokio::join!(self.bot.admission.close(), self.bot.outbox.stop()) };
        let mut finishing = std::pin::pin!(finishing);
        if timeout(TIME_TO_FINISH, &mut finishing).await.is_err() {
            tracing::warn!("stopping with some replies unsent");
            self.bot.rest.give_up();
            let _ = timeout(TIME_TO_NOTE_LOSSES, finishing).await;
        }
        let closing = async { tokio::join!(self.bot.host.store().close(), self.log_out()) };
        let _ = timeout(TIME_TO_CLOSE, closing).await;
    }

    /// Without a close frame, the bot would look online for minutes.
    async fn log_out(&self) {
        let Some(manager) = self.manager.get() else { return };
        // Left to itself, the manager would tell one shard at a time.
        for (&shard, runner) in &*manager.runners.lock().await {
            runner.runner_tx.send_to_shard(ShardRunnerMessage::Shutdown(shard, NORMAL_CLOSURE));
        }
        manager.shutdown_all().await;
    }
}

/// Waits as long as Discord has asked, and says so.
async fn wait_out(error: &RestError, what: &str) {
    let wait = if let RestError::RateLimited { wait } = *error { wait } else { TRY_AGAIN_AFTER };
    tracing::warn!(%error, "{what}; trying again in {} s", wait.as_secs_f64().ceil());
    sleep(wait).await;
}
