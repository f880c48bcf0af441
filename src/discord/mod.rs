//! The Discord bot. Only this module names serenity.

mod bot;
mod clocks;
mod close_codes;
mod components;
mod door;
mod gateway;
mod incoming;
mod lateness;
mod payload;
mod register;
mod responder;
mod rest;
mod shards;
mod studio;
mod watchdog;

use std::sync::Arc;
use std::time::Duration;

use secrecy::SecretString;
use serenity::all::ApplicationId;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use self::bot::Bot;
pub(crate) use self::close_codes::CloseCodes;
use self::door::Door;
use self::lateness::Lateness;
use self::rest::{Rest, RestError};
pub(crate) use self::shards::Shards;
use self::shards::check_logins;
use self::studio::Studio;
use crate::host::Host;
use crate::metrics::Metrics;
use crate::settings::Limits;

/// These add up to less than the five seconds in which a stop is promised.
const TIME_TO_FINISH: Duration = Duration::from_millis(3800);
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);
const REGISTER_AGAIN_AFTER: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub(crate) enum ServeError {
    #[error(
        "DISCORD_TOKEN is not set; get one at \
         https://discord.com/developers/applications, under Bot, Reset Token"
    )]
    NoToken,
    #[error(
        "Discord refused DISCORD_TOKEN; get a new token at \
         https://discord.com/developers/applications, under Bot, Reset Token"
    )]
    BadToken,
    #[error("DISCORD_TOKEN holds a space or a character that no token has; copy it again")]
    MalformedToken,
    #[error("DISCORD_API_URL must be http:// or https:// and a host, with no path")]
    BadApiUrl,
    #[error("cannot reach Discord: {0}")]
    Discord(RestError),
    #[error("Discord refused the slash commands: {0}")]
    Registration(RestError),
    #[error("Discord's gateway refused the bot: {0}")]
    Gateway(String),
    #[error(
        "only {left} of today's gateway logins are left, and running out would \
         reset the token; try again in {minutes} minutes"
    )]
    OutOfLogins { left: u64, minutes: u64 },
}

/// How to reach Discord.
pub(crate) struct Access {
    token: SecretString,
    /// In place of Discord's own. When it is set, nothing goes to Discord's hosts.
    api_url: Option<String>,
}

impl Access {
    pub fn new(token: Option<&str>, api_url: Option<&str>) -> Result<Self, ServeError> {
        let token = token.ok_or(ServeError::NoToken)?.trim();
        let token = token.strip_prefix("Bot ").unwrap_or(token);
        if !token.chars().all(|c| c.is_ascii_graphic()) {
            return Err(ServeError::MalformedToken);
        }
        let is_a_bare_host = |url: &reqwest::Url| {
            matches!(url.scheme(), "http" | "https")
                && url.path() == "/"
                && url.query().is_none()
                && url.fragment().is_none()
        };
        let checked = |url: &str| {
            url.trim()
                .parse()
                .ok()
                .filter(is_a_bare_host)
                .map(String::from)
                .ok_or(ServeError::BadApiUrl)
        };
        Ok(Self { token: token.into(), api_url: api_url.map(checked).transpose()? })
    }

    /// Tries the token without logging in, and returns the shards that `serve` would take.
    pub async fn check(&self) -> Result<Shards, ServeError> {
        let gateway = Rest::new(self, Arc::new(Metrics::new()))?.gateway().await?;
        let shards = Shards::recommended(&gateway);
        check_logins(&gateway, shards.len()).map(|()| shards)
    }
}

pub(crate) struct Server {
    bot: Arc<Bot>,
}

impl Server {
    pub fn new(
        host: Host,
        access: &Access,
        limits: &Limits,
        metrics: Arc<Metrics>,
    ) -> Result<Self, ServeError> {
        let rest = Rest::new(access, Arc::clone(&metrics))?;
        Ok(Self {
            bot: Arc::new(Bot {
                host,
                rest,
                door: Door::new(limits),
                lateness: Lateness::default(),
                studio: Studio::new(),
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
        if timeout(TIME_TO_FINISH, self.bot.door.close()).await.is_err() {
            tracing::warn!("stopping with some replies unsent");
        }
        let _ = timeout(TIME_TO_CLOSE, self.bot.host.store().close()).await;
    }
}
