//! The token, and where it is sent.

use secrecy::SecretString;

use super::error::ServeError;

/// How to reach Discord.
pub(crate) struct Credentials {
    pub(super) token: SecretString,
    /// In place of Discord's own. When it is set, nothing goes to Discord's hosts.
    pub(super) api_url: Option<String>,
}

impl Credentials {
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
}
