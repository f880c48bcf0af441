//! The Discord bot. Only this module names serenity.

mod admission;
mod application;
mod background;
mod bot;
mod check;
mod close_codes;
mod components;
mod credentials;
mod delivery;
mod error;
mod gateway;
mod incoming;
mod lateness;
mod patience;
mod payload;
mod pictures;
mod posts;
mod rate_limits;
mod reachability;
mod register;
mod responder;
mod rest;
mod rest_error;
mod server;
mod shards;
mod socket;
mod watchdog;

pub(crate) use self::check::check;
pub(crate) use self::close_codes::CloseCodes;
pub(crate) use self::credentials::Credentials;
pub(crate) use self::error::ServeError;
pub(crate) use self::server::Server;
pub(crate) use self::shards::Shards;
