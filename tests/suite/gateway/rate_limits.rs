//! Waiting as long as Discord says.

use std::time::Duration;

use super::stage::Stage;
use crate::support::bot::Launch;
use crate::support::database::Database;
use crate::support::standin::{Discord, Fault, Route};
use crate::support::wait::eventually;

const AN_HOUR: Duration = Duration::from_hours(1);

#[tokio::test]
async fn start_up_waits_as_it_is_told_and_says_so() {
    for route in [Route::GatewayBot, Route::RegisterCommands] {
        let (discord, database) = (Discord::start(), Database::sqlite());
        discord.fail(route, Fault::rate_limit(AN_HOUR));
        let mut bot = Launch::new(&discord, &database).spawn();
        bot.wait_for_output("trying again in 3600 s").await;
        assert!(bot.terminate().await.success());
        assert_eq!(discord.calls(route), 1);
    }
}

#[tokio::test]
async fn a_post_waits_for_its_channels_limit_and_for_the_global_one() {
    for (fault, elsewhere) in
        [(Fault::last_call(AN_HOUR), 1), (Fault::global_rate_limit(AN_HOUR), 0)]
    {
        let stage = Stage::new().await;
        let other = stage.discord.channel(stage.discord.server(), "other");
        stage.discord.fail(Route::PostMessage, fault);
        for channel in [stage.general, stage.general, other] {
            stage.duel_in(channel).await;
            stage.let_pass(Duration::from_mins(6));
            eventually("the post to be tried", || {
                let soon = "(SELECT MAX(seen_at) FROM uptime) + 60000";
                let untried = format!("outbox WHERE due_at < {soon}");
                stage.database.count("seats") + stage.database.count(&untried) == 0
            })
            .await;
        }
        assert_eq!(stage.discord.calls(Route::PostMessage), 1 + elsewhere);
    }
}

#[tokio::test]
async fn a_limit_on_the_call_that_looks_for_an_outage_is_no_outage() {
    let stage = Stage::monitored("").await;
    stage.discord.fail(Route::CurrentUser, Fault::rate_limit(AN_HOUR));
    eventually("another way of asking", || stage.discord.calls(Route::GatewayBot) > 1).await;
    assert!(stage.get("/readyz").contains("200 OK"));
}
