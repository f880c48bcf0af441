//! What stops nothing, but is probably not what the host meant.

use super::environment::{BOT_DATABASE, Environment};
use crate::config::Config;

/// None of them repeats a variable's value, which may hold a password.
pub(super) fn about(environment: &Environment, config: &Config) -> Vec<String> {
    let mut warnings = Vec::new();
    // To use it would hide the games of a host who has it set for some other program.
    if environment.variable("DATABASE_URL").is_some()
        && environment.database(config, BOT_DATABASE).is_ok_and(|it| it.own_folder.is_some())
    {
        warnings.push(
            "DATABASE_URL is set, but robonim reads only ROBONIM_DATABASE_URL; until that is set, \
             games are kept in a SQLite file, which a deploy may wipe"
                .into(),
        );
    }
    let listening = environment.metrics_address(config).ok().flatten().map(|it| it.port());
    if environment.variable("PORT").is_some_and(|port| port.trim().parse().ok() != listening) {
        warnings.push(
            "PORT is set, but robonim does not listen on it; run it as a worker, or serve \
             /healthz there with ROBONIM_METRICS_LISTEN=0.0.0.0:$PORT"
                .into(),
        );
    }
    warnings.extend(environment.setting("RUST_LOG").err().map(|quotes| quotes.to_string()));
    warnings
}
