//! Lessons and puzzles, and what every try has in common.

use std::time::Duration;

use super::{Club, ELSEWHERE, LOUNGE, Visitor};
use crate::command::{AdviceButton, Button, PlayButton, RecordsButton, Stamp, TaskButton};
use crate::domain::tests::legal_moves;
use crate::domain::{Ending, Exercise, Game, Mode, Scope, Status, Task, Variant};
use crate::host::{Board, CommandOutcome, LessonHint, Progress, RecordsOutcome, TaskOutcome};
use crate::nim::Outcome;
use crate::store::tests::{Database, contents, on_both_databases};
use crate::view::tests::{messages, shown};

on_both_databases!(
    a_perfect_player_finishes_the_course_and_leaves_no_record,
    a_streak_follows_its_player_until_one_mistake,
    a_try_cannot_be_taken_back,
    a_first_ranked_game_can_be_left_for_the_course_once,
    forgetting_erases_every_try,
);

impl Visitor<'_> {
    /// Plays the open try without a mistake.
    pub(crate) async fn solves(&self) -> Board {
        let game = self.game().await.expect("a try");
        if game.state().outcome() == Outcome::Loss {
            self.does(PlayButton::LetRoboStart(Stamp::of(&game))).await;
        }
        let last = self.finishes(Mode::Smart).await;
        assert!(last.game.is_solved());
        last
    }

    pub(crate) async fn misses(&self) -> Board {
        self.sees(mistake(&self.game().await.expect("a try"))).await
    }

    pub(crate) async fn progress(&self) -> Option<Progress> {
        let RecordsOutcome::Stats(stats) = self.looks_up("stats").await else { panic!("no stats") };
        stats.progress
    }
}

/// For a first board.
pub(super) fn mistake(game: &Game) -> PlayButton {
    let (stamp, state) = (Stamp::of(game), game.state());
    let wrong = legal_moves(state).into_iter().find(|it| !state.best_moves(99).contains(it));
    wrong.map_or(PlayButton::LetRoboStart(stamp), |take| PlayButton::Take(stamp, take))
}

/// The button with this label on a board.
pub(super) fn button(board: &Board, label: &str) -> Option<Button> {
    let reply = shown(&board.clone().into(), &[]);
    let mut all = messages(&reply).flat_map(|it| &it.rows).flat_map(|row| row.controls().to_vec());
    all.find(|control| control.label == label).map(|control| control.button)
}

pub(super) fn rule_options(game: &Game) -> String {
    format!("takes:{} last:{}", game.rules().takes, game.rules().last)
}

async fn a_perfect_player_finishes_the_course_and_leaves_no_record(database: Database) {
    let club = Club::on(database).await;
    let alice = club.visitor("alice");
    let (mut onward, mut met) = (Some(TaskButton::Learn.into()), Vec::new());
    while let Some(next) = onward {
        let first: Board = alice.sees(next).await;
        assert!(first.game.is_private() && button(&first, "Let ROBO start").is_some());
        met.extend(first.game.task());
        onward = button(&alice.solves().await, "Next");
    }
    assert!(met.into_iter().eq(Exercise::all().map(Task::Lesson)));
    assert!(matches!(
        alice.does("learn").await,
        CommandOutcome::Tasks(TaskOutcome::CourseFinished)
    ));
    assert_eq!(
        alice.at(ELSEWHERE).progress().await,
        Some(Progress { lessons: 12, exercises: 40, ..Progress::default() })
    );
    assert!(
        alice.lists("history").await.is_empty() && alice.standing(Scope::Server).await.is_none()
    );
    assert_eq!(alice.career("stats").await.games(), 0);
    let RecordsOutcome::Stats(seen) = club.visitor("bob").looks_up("stats alice").await else {
        panic!()
    };
    assert_eq!(seen.progress, None);
}

#[tokio::test]
async fn the_course_resumes_where_it_was_left_and_comes_back_for_what_was_skipped() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    let exercise = |number, step| Some(Task::Lesson(Exercise::new(number, step).unwrap()));
    alice.does("learn").await;
    alice.solves().await;
    assert_eq!(alice.starts("learn").await.task(), exercise(1, 2));
    assert!(button(&alice.misses().await, "Try again").is_some());
    alice.is_refused("take 1", "old_board").await;
    alice.at(ELSEWHERE).is_refused("take 1", "no_game").await;
    let open = alice.starts("learn").await;
    assert_eq!(open.task(), exercise(1, 2));
    assert_eq!(alice.at(ELSEWHERE).starts("learn").await.id(), open.id());

    alice.does("learn kayles").await;
    assert!(alice.at(ELSEWHERE).game().await.is_none());
    for _ in 0..4 {
        alice.solves().await;
        alice.does("learn").await;
    }
    assert_eq!(alice.game().await.unwrap().task(), exercise(1, 2));
    assert_eq!(alice.progress().await.unwrap().lessons, 1);
}

#[tokio::test]
async fn a_lessons_hints_come_in_steps_unless_they_are_off() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    let game = alice.starts("learn 3").await;
    let hint = async || match alice.does(AdviceButton::Hint(game.id())).await {
        CommandOutcome::Tasks(TaskOutcome::Hint(hint)) => hint,
        other => panic!("{other:?}"),
    };
    assert!(matches!(hint().await, LessonHint::Nudge(_)));
    assert!(matches!(hint().await, LessonHint::Idea(_)));
    assert!(matches!(hint().await, LessonHint::Move(advice) if advice.best.unwrap().count() == 2));
    alice.solves().await;

    alice.does("nim-admin settings hints:off").await;
    assert!(button(&alice.sees("learn").await, "Hint").is_none());
    alice.is_refused("hint", "hints_are_off").await;
}

#[tokio::test]
async fn robo_replies_alike_to_everyone() {
    let club = Club::new().await;
    for line in ["learn 5", "learn wythoff", "daily"] {
        let mut games = Vec::new();
        for name in ["alice", "bob"] {
            let player = club.visitor(name);
            player.does(line).await;
            let last = player.solves().await.game;
            games.push(club.read(move |db| crate::store::games::moves::all(db, &last)).await);
        }
        assert_eq!(games[0], games[1]);
    }
}

async fn a_streak_follows_its_player_until_one_mistake(database: Database) {
    let club = Club::on(database).await;
    let alice = club.visitor("alice");
    for (number, place) in (1..=4).zip([alice.place, ELSEWHERE].into_iter().cycle()) {
        assert_eq!(alice.at(place).starts("puzzle").await.task(), Some(Task::Puzzle(number)));
        alice.at(place).solves().await;
    }
    let fifth = alice.starts(TaskButton::Puzzle).await;
    assert_eq!(alice.starts(TaskButton::Puzzle).await.id(), fifth.id());
    let missed = alice.misses().await;
    assert_eq!((missed.game.ending(), missed.game.move_count() <= 1), (Some(Ending::Missed), true));
    let miss = missed.task.unwrap().miss.unwrap();
    assert_eq!(miss.advice.state, *fifth.start());
    assert_eq!(miss.punishment[0].1.outcome(), Outcome::Loss);

    assert_eq!(alice.starts("puzzle").await.task(), Some(Task::Puzzle(1)));
    alice.solves().await;
    alice.does("puzzle").await;
    alice.does("resign").await;
    assert_eq!(alice.starts("puzzle").await.task(), Some(Task::Puzzle(1)));
    assert_eq!(alice.progress().await.unwrap().best_streak, 4);
}

async fn a_try_cannot_be_taken_back(database: Database) {
    let club = Club::with_settings(database, "limits.saved_games = 1").await;
    let alice = club.visitor("alice");
    let id = alice.starts("puzzle").await.id();
    if alice.game().await.unwrap().state().outcome() == Outcome::Loss {
        alice.does(PlayButton::LetRoboStart(Stamp::of(&club.game(id).await))).await;
    }
    let state = alice.moves(Mode::Smart).await.game.state().clone();
    alice.is_refused(PlayButton::Undo(Stamp::of(&club.game(id).await)), "nothing_to_undo").await;
    alice
        .is_refused(PlayButton::LetRoboStart(Stamp::of(&club.game(id).await)), "game_is_gone")
        .await;
    club.visitor("mod").is_refused("nim-admin void alice", "nothing_to_void").await;

    for leave in ["pause", "start robo:smart", "learn"] {
        alice.does(leave).await;
        assert_eq!(club.game(id).await.status(), Status::Paused);
        alice.is_refused(PlayButton::Delete(id), "game_is_gone").await;
        assert_eq!(*alice.starts("puzzle").await.state(), state);
    }
    club.restart_after(Duration::from_hours(1)).await;
    club.wait(Duration::from_hours(24 * 30)).await;
    club.run_jobs().await;
    assert_eq!(*alice.at(ELSEWHERE).starts("puzzle").await.state(), state);

    alice.at(ELSEWHERE).does("resign").await;
    for button in [RecordsButton::Review, RecordsButton::Replay, RecordsButton::Retry] {
        alice.at(ELSEWHERE).is_refused(button(id), "no_such_game").await;
    }
    alice.at(ELSEWHERE).is_refused(PlayButton::PlayDeal(id), "game_is_gone").await;
    alice.does("start").await;
    alice.is_refused("puzzle", "occupied").await;
}

#[tokio::test]
async fn nothing_helps_with_an_open_try_anywhere() {
    const REFUSED: &str = "no_help_during_a_try";
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let (away, game) = (alice.at(ELSEWHERE), bob.starts("daily").await);
    let (rules, takes) = (rule_options(&game), game.rules().takes);
    bob.does("resign").await;
    alice.at(LOUNGE).does(&*format!("coach Gran sizes:30 {rules}")).await;

    alice.does("daily").await;
    alice.is_refused("hint", REFUSED).await;
    alice.does("pause").await;
    for line in [
        format!("solve 30 {rules}"),
        format!("table takes:{takes} last:wins"),
        format!("table takes:{takes} last:loses"),
        format!("table takes:{takes},99"),
        format!("coach Gran sizes:30 {rules}"),
    ] {
        away.is_refused(&*line, REFUSED).await;
        bob.does(&*line).await;
    }
    assert!(alice.at(LOUNGE).sees("board").await.advice.is_none());
    away.does(&*format!("start sizes:30 {rules}")).await;
    away.is_refused("hint", REFUSED).await;
    away.does("resign").await;
    assert!(matches!(
        away.looks_up("review").await,
        RecordsOutcome::Review { allows_hints: false, .. }
    ));
    away.does("solve 30 takes:half").await;

    assert_eq!(away.confirms("resign").await.board().game.task(), game.task());
    away.does(&*format!("solve 30 {rules}")).await;
    assert_eq!(
        Variant::of(&alice.at(LOUNGE).sees("board").await.advice.unwrap().state),
        game.rules()
    );
}

async fn a_first_ranked_game_can_be_left_for_the_course_once(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let first = alice.sees("start").await;
    let learn_first = button(&alice.sees("board").await, "Learn first").unwrap();
    bob.is_refused(learn_first, "not_your_game").await;
    let left = alice.sees(learn_first).await;
    assert_eq!((left.game.id(), left.game.ending()), (first.game.id(), Some(Ending::CalledOff)));
    assert_eq!(left.next.unwrap().game.task(), Some(Task::Lesson(Exercise::FIRST)));
    assert!(alice.standing(Scope::Server).await.is_none());

    let second = alice.sees("start").await;
    assert!(button(&second, "Learn first").is_none());
    alice.is_refused(TaskButton::LearnFirst(second.game.id()), "too_late_to_learn_first").await;
    let id = bob.starts("start min:90").await.id();
    assert!(button(&bob.sees("take 1").await, "Learn first").is_none());
    bob.is_refused(TaskButton::LearnFirst(id), "too_late_to_learn_first").await;
}

async fn forgetting_erases_every_try(database: Database) {
    let club = Club::on(database).await;
    let zelda = club.visitor("zelda");
    for line in ["learn", "puzzle", "daily"] {
        zelda.does(line).await;
        zelda.solves().await;
        zelda.at(ELSEWHERE).does(line).await;
    }
    zelda.does(TaskButton::Solution(crate::calendar::Day(1))).await;
    assert!(zelda.progress().await.is_some());
    zelda.confirms("forget").await;
    assert_eq!(zelda.progress().await, None);
    let stored = contents(club.host().store()).await;
    assert!(stored["games"].is_empty() && stored["moves"].is_empty());
    let stored = format!("{stored:#?}");
    assert!(!stored.contains("zelda") && !stored.contains(&zelda.who.id.to_string()), "{stored}");
}
