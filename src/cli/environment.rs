//! What the program learns from its surroundings: variables, `.env`, settings and the data folder.

use std::collections::HashMap;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use etcetera::BaseStrategy;

use crate::config::Config;
use crate::discord::{Credentials, ServeError};
use crate::language::Language;
use crate::store::{Location, Store};
use crate::text_file;
use crate::view::{Markup, Style};

pub(crate) const BOT_DATABASE: &str = "robonim.db";
pub(crate) const TERMINAL_DATABASE: &str = "terminal.db";

/// The variables and the settings file. It has no `Debug`, because it may hold the token.
pub(crate) struct Environment {
    dot_env: HashMap<String, String>,
    config_flag: Option<PathBuf>,
}

impl Environment {
    pub fn load(config_flag: Option<PathBuf>) -> Result<Self> {
        let text = match text_file::read(Path::new(".env")) {
            // A folder of that name is usually Python's.
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) => {
                String::new()
            }
            read => read.context(".env")?,
        };
        let dot_env = dotenvy::from_read_iter(text.as_bytes()).collect::<Result<_, _>>();
        Ok(Self { dot_env: dot_env.map_err(|error| bad_line(&text, &error))?, config_flag })
    }

    /// A real variable wins over `.env`, and an empty one counts as unset.
    pub fn variable(&self, name: &str) -> Option<String> {
        let real = std::env::var_os(name).map(|value| value.to_string_lossy().into_owned());
        real.into_iter()
            .chain(self.dot_env.get(name).cloned())
            .find(|value| !value.trim().is_empty())
    }

    pub fn config(&self) -> Result<Config> {
        let file =
            self.config_flag.clone().or_else(|| self.variable("ROBONIM_CONFIG").map(PathBuf::from));
        Ok(Config::load(file.as_deref())?)
    }

    pub fn discord(&self) -> Result<Credentials, ServeError> {
        Credentials::new(
            self.variable("DISCORD_TOKEN").as_deref(),
            self.variable("DISCORD_API_URL").as_deref(),
        )
    }

    pub fn style(&self) -> Style<'static> {
        let is_wanted = self.variable("NO_COLOR").is_none()
            && self.variable("TERM").is_none_or(|term| term != "dumb");
        let markup =
            if is_wanted && io::stdout().is_terminal() { Markup::Colour } else { Markup::Plain };
        Style::new(Language::English, markup)
    }

    /// The database that is asked for, or else `default_file` in the data folder.
    pub fn database(&self, config: &Config, default_file: &str) -> Result<Database> {
        Ok(
            match self
                .variable("ROBONIM_DATABASE_URL")
                .unwrap_or_else(|| config.database.url.clone())
                .trim()
            {
                "" => {
                    let folder = data_folder()?;
                    Database {
                        location: Location::Sqlite(folder.join(default_file)),
                        own_folder: Some(folder),
                    }
                }
                url => Database {
                    location: Location::parse(url, config.database.connections)?,
                    own_folder: None,
                },
            },
        )
    }
}

/// The database that the settings lead to, not yet opened.
pub(crate) struct Database {
    pub location: Location,
    /// The data folder is made when needed. A folder in a URL is not, as it may be a slip.
    pub own_folder: Option<PathBuf>,
}

impl Database {
    pub async fn open(&self) -> Result<Store> {
        self.make_own_folder()?;
        Store::open(&self.location).await.with_context(|| self.cannot_open())
    }

    pub async fn open_for_import(&self) -> Result<Store> {
        self.make_own_folder()?;
        Store::open_for_import(&self.location).await.with_context(|| self.cannot_open())
    }

    fn make_own_folder(&self) -> Result<()> {
        if let Some(folder) = &self.own_folder {
            std::fs::create_dir_all(folder).with_context(|| self.cannot_open())?;
        }
        Ok(())
    }

    pub fn cannot_open(&self) -> String {
        format!("cannot open the database {}", self.location)
    }
}

pub(crate) fn data_folder() -> Result<PathBuf> {
    let strategy = etcetera::choose_base_strategy()
        .context("there is no home folder; set ROBONIM_DATABASE_URL")?;
    Ok(strategy.data_dir().join("robonim"))
}

/// dotenvy's own message quotes the line, which may hold the token.
fn bad_line(text: &str, error: &dotenvy::Error) -> anyhow::Error {
    let number = match error {
        dotenvy::Error::LineParse(part, _) => {
            text.find(part.trim()).map(|at| text[..at].split('\n').count())
        }
        _ => None,
    };
    let line = number.map_or_else(|| "a line".into(), |number| format!("line {number}"));
    anyhow!(
        ".env: {line} is not NAME=value; put a value with spaces or backslashes in 'single quotes'"
    )
}
