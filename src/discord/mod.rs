//! The Discord bot. Only this module names serenity.

mod admission;
mod background;
mod bot;
mod close_codes;
mod components;
mod credentials;
mod error;
mod gateway;
mod incoming;
mod lateness;
mod payload;
mod pictures;
mod posts;
mod register;
mod responder;
mod rest;
mod rest_error;
mod server;
mod shards;
mod watchdog;

pub(crate) use self::close_codes::CloseCodes;
pub(crate) use self::credentials::Credentials;
pub(crate) use self::error::ServeError;
pub(crate) use self::server::{Server, check};
pub(crate) use self::shards::Shards;
