//! What stops the bot from serving.

use super::rest_error::RestError;

/// Why the bot cannot start or go on. Each displays as one line for whoever hosts it.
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
    #[error("cannot reach Discord's gateway at {url}: {cause}")]
    NoSocket { url: String, cause: String },
    #[error("in the Developer Portal: {0}")]
    Portal(&'static str),
    #[error("this machine's clock is over an hour fast; no turn's clock will run until it is set")]
    FastClock,
    #[error(
        "only {left} of today's gateway logins are left, and running out would \
         reset the token; try again in {minutes} minutes"
    )]
    OutOfLogins { left: u64, minutes: u64 },
}
