//! One attempt at each day's puzzle.

use std::time::Duration;

use super::tasks::{button, mistake, rule_options};
use super::{Club, DIRECT, ELSEWHERE};
use crate::calendar::Day;
use crate::calendar::tests::at;
use crate::command::{PlayButton, TaskButton};
use crate::domain::{Ending, Task};
use crate::host::CommandOutcome;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    there_are_three_tries_wherever_they_are_played,
    a_double_click_uses_one_try,
    a_try_belongs_to_its_day_until_the_next_one_ends,
    a_solution_ends_the_attempt_even_where_that_day_goes_on,
);

const DAY: Duration = Duration::from_hours(24);

async fn late_on_the_twelfth(database: Database) -> Club {
    let club = Club::on(database).await;
    club.now.set(at("2026-12-12T23:50Z"));
    club
}

fn try_at(day: i32, which_try: u64) -> Task {
    Task::Daily(Day(day), which_try)
}

async fn there_are_three_tries_wherever_they_are_played(database: Database) {
    let club = late_on_the_twelfth(database).await;
    let alice = club.visitor("alice");
    let mut last = None;
    for (which_try, place) in (1..).zip([alice.place, ELSEWHERE, DIRECT]) {
        alice.is_refused(TaskButton::ShareDaily(Day(12)), "nothing_to_share").await;
        assert_eq!(alice.at(place).starts("daily").await.task(), Some(try_at(12, which_try)));
        let missed = alice.at(place).misses().await;
        assert_eq!(missed.task.as_ref().unwrap().miss.is_some(), which_try == 3);
        assert_eq!(button(&missed, "Try again").is_some(), which_try < 3);
        last = Some(missed.game.id());
    }
    for again in
        [TaskButton::Daily, TaskButton::RetryDaily(Day(12)), TaskButton::RetryDaily(Day(13))]
    {
        assert_eq!(Some(alice.starts(again).await.id()), last);
    }
    assert!(alice.reads(TaskButton::ShareDaily(Day(12))).await.contains("Not won, after 3 tries"));

    let bob = club.visitor("bob");
    bob.does("daily").await;
    let solved = bob.solves().await.game.id();
    assert_eq!(bob.at(ELSEWHERE).starts("daily").await.id(), solved);
}

async fn a_double_click_uses_one_try(database: Database) {
    let club = late_on_the_twelfth(database).await;
    let (alice, away) = (club.visitor("alice"), club.visitor("alice").at(ELSEWHERE));
    let wrong = mistake(&alice.starts("daily").await);
    tokio::join!(alice.tries(wrong), alice.tries(wrong));
    let retry = TaskButton::RetryDaily(Day(12));
    tokio::join!(alice.does(retry), away.does(retry), alice.does(retry));
    alice.is_refused(wrong, "old_board").await;
    assert_eq!(club.numbers("SELECT task_step FROM games ORDER BY id").await, [[1], [2]]);
}

async fn a_try_belongs_to_its_day_until_the_next_one_ends(database: Database) {
    let club = late_on_the_twelfth(database).await;
    let [alice, bob, carol, dave] = ["alice", "bob", "carol", "dave"].map(|it| club.visitor(it));
    for player in [&alice, &bob, &carol, &dave] {
        player.does("daily").await;
    }
    let (paused, seated) = (carol.game().await.unwrap(), dave.game().await.unwrap());
    carol.does("pause").await;

    club.wait(Duration::from_mins(20)).await;
    assert_eq!(alice.starts("daily").await.task(), Some(try_at(12, 1)));
    let retry = button(&alice.misses().await, "Try again").unwrap();
    assert_eq!(alice.starts(retry).await.task(), Some(try_at(12, 2)));
    alice.solves().await;
    assert_eq!(alice.starts("daily").await.task(), Some(try_at(13, 1)));
    alice.solves().await;
    assert_eq!(bob.starts(TaskButton::Daily).await.task(), Some(try_at(13, 1)));

    let solve = format!("solve 30 {}", rule_options(&paused));
    club.now.set(at("2026-12-13T23:59:59Z"));
    carol.is_refused(&*solve, "no_help_during_a_try").await;
    club.wait(Duration::from_secs(1)).await;
    carol.does(&*solve).await;
    assert_eq!(
        carol.sees(PlayButton::Resume(paused.id())).await.game.ending(),
        Some(Ending::Abandoned)
    );
    let too_late = dave.sees(mistake(&seated)).await.game;
    assert_eq!((too_late.ending(), too_late.move_count()), (Some(Ending::Abandoned), 0));
    assert_eq!(dave.starts(TaskButton::RetryDaily(Day(12))).await.task(), Some(try_at(14, 1)));

    assert_eq!(alice.progress().await.map(|it| (it.dailies, it.run)), Some((2, 2)));
    club.wait(DAY).await;
    assert_eq!(alice.progress().await.map(|it| (it.dailies, it.run)), Some((2, 0)));
}

async fn a_solution_ends_the_attempt_even_where_that_day_goes_on(database: Database) {
    let club = late_on_the_twelfth(database).await;
    let (alice, bob) = (club.visitor("alice").managing_the_server(), club.visitor("bob"));
    alice.does("nim-admin settings timezone:Asia/Tokyo").await;
    assert_eq!(bob.starts("daily").await.task(), Some(try_at(13, 1)));
    let open = alice.at(DIRECT).starts("daily").await;
    assert_eq!(open.task(), Some(try_at(12, 1)));
    for (place, day) in [(DIRECT, 12), (alice.place, 13), (alice.place, i32::MAX)] {
        alice.at(place).is_refused(TaskButton::Solution(Day(day)), "solution_is_secret").await;
    }
    let carol = club.visitor("carol");
    for player in [&alice, &carol] {
        assert!(player.reads(TaskButton::Solution(Day(12))).await.contains("Look again at"));
    }
    assert!(alice.at(DIRECT).starts("daily").await.ending().is_some());
    assert!(matches!(carol.at(DIRECT).does("daily").await, CommandOutcome::Tasks(_)));
    alice.does(TaskButton::Solution(Day(i32::MIN))).await;
}
