//! The application's settings in the Developer Portal, as far as they concern the bot.

use serde::Deserialize;
use serde_json::{Map, Value};
use serenity::all::ApplicationId;
use serenity::http::Route;

use super::error::ServeError;
use super::rest::Rest;
use super::rest_error::RestError;

/// The keys for installing to a server, and to a person's own account.
pub(super) const GUILD_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

/// Only the fields that we use.
#[derive(Deserialize)]
pub(super) struct Application {
    pub id: ApplicationId,
    interactions_endpoint_url: Option<String>,
    bot_require_code_grant: Option<bool>,
    integration_types_config: Option<Map<String, Value>>,
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        rest.get(Route::Oauth2ApplicationCurrent).await
    }

    pub fn allows_user_installs(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|all| all.contains_key(USER_INSTALL))
    }

    pub fn faults(&self) -> impl Iterator<Item = ServeError> {
        let has_endpoint =
            self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty());
        let installs =
            self.integration_types_config.as_ref().filter(|installs| !installs.is_empty());
        [
            (has_endpoint, "no command will arrive until you empty the Interactions Endpoint URL, under General Information"),
            (
                self.bot_require_code_grant == Some(true),
                "the bot cannot join a server until you turn Requires OAuth2 Code Grant off, under Bot",
            ),
            (
                installs.is_some_and(|installs| !installs.contains_key(GUILD_INSTALL)),
                "the bot cannot join a server until you turn Guild Install on, under Installation",
            ),
        ]
        .into_iter()
        .filter_map(|(is_wrong, fault)| is_wrong.then_some(ServeError::Portal(fault)))
    }
}
