//! What stored rows hold, as literals. A round trip would still pass with two words swapped.

use std::fmt::Debug;

use crate::calendar::Zone;
use crate::domain::tests::HOUSE;
use crate::domain::{
    Career, ChallengeState, DailyTime, First, Hinting, Mode, Move, PendingAction, Phase, Pictures,
    Play, Practice, Presence, Purpose, Scope, Score, TaskKind, Variant, Weight,
};
use crate::id::{AssignmentId, GameId, TournamentId, UserId};
use crate::language::tests::language;
use crate::name::Name;
use crate::nim::{self, Last, Position, Sizes, Stuck, Takes, Taking};
use crate::store::value::{Column, Value};

#[track_caller]
fn are_stored_as<T: Column + PartialEq + Debug, const N: usize>(pairs: [(T, &str); N]) {
    for (value, text) in pairs {
        let stored = Value::Text(Some(text.into()));
        assert_eq!(value.to_value(), stored);
        assert_eq!(T::from_value(&stored), Some(value));
    }
}

#[test]
fn the_terms_of_a_game() {
    are_stored_as([
        (Purpose::RankedSolo, "ranked-solo"),
        (Purpose::PracticeSolo, "practice-solo"),
        (Purpose::Duel, "duel"),
        (Purpose::Match, "match"),
        (Purpose::Tournament, "tournament"),
        (Purpose::Crowd, "crowd"),
        (Purpose::Coached, "coached"),
        (Purpose::Task, "task"),
    ]);
    are_stored_as([
        (TaskKind::Lesson, "lesson"),
        (TaskKind::Puzzle, "puzzle"),
        (TaskKind::Daily, "daily"),
        (TaskKind::Homework, "homework"),
    ]);
    are_stored_as([
        (Practice::DirectMessage, "direct-message"),
        (Practice::UnrankedRules, "unranked-rules"),
        (Practice::ChangedRules, "changed-rules"),
        (Practice::SmallPiles, "small-piles"),
        (Practice::ChosenRobo, "chosen-robo"),
        (Practice::Crowd, "crowd"),
        (Practice::Coached, "coached"),
        (Practice::SetPosition, "set-position"),
        (Practice::PairCap, "pair-cap"),
        (Practice::UnrankedChannel, "unranked-channel"),
        (Practice::Banned, "banned"),
        (Practice::Tournament, "tournament"),
    ]);
    are_stored_as([(Mode::Stupid, "stupid"), (Mode::Sloppy, "sloppy"), (Mode::Smart, "smart")]);
    are_stored_as([(First::Coin, "coin"), (First::Me, "me"), (First::Opponent, "opponent")]);
    are_stored_as([(Last::Loses, "loses"), (Last::Wins, "wins")]);
    are_stored_as([(Stuck::LastMove, "last-move"), (Stuck::Draw, "draw")]);
}

#[test]
fn results_and_answers() {
    are_stored_as([(Score::Win, "win"), (Score::Loss, "loss"), (Score::Draw, "draw")]);
    are_stored_as([
        (Weight::Rated, "rated"),
        (Weight::Unwinnable, "unwinnable"),
        (Weight::Hinted, "hinted"),
        (Weight::Practice, "practice"),
        (Weight::NoResult, "no-result"),
        (Weight::FirstHalf, "first-half"),
        (Weight::Voided, "voided"),
    ]);
    are_stored_as([
        (ChallengeState::Open, "open"),
        (ChallengeState::Accepted, "accepted"),
        (ChallengeState::Declined, "declined"),
        (ChallengeState::Withdrawn, "withdrawn"),
    ]);
}

#[test]
fn tournaments() {
    are_stored_as([
        (Phase::SignUp, "sign-up"),
        (Phase::Running, "running"),
        (Phase::Finished, "finished"),
        (Phase::Cancelled, "cancelled"),
        (Phase::TooFew, "too-few"),
        (Phase::CutOff, "cut-off"),
    ]);
    are_stored_as([
        (Presence::In, "in"),
        (Presence::Withdrawn, "withdrawn"),
        (Presence::Removed, "removed"),
    ]);
}

#[test]
fn settings() {
    are_stored_as([(Play::Ranked, "ranked"), (Play::Practice, "practice"), (Play::Off, "off")]);
    are_stored_as([(Hinting::On, "on"), (Hinting::Off, "off")]);
    are_stored_as([(Pictures::OnRequest, "on-request"), (Pictures::Always, "always")]);
    are_stored_as([("europe/paris".parse::<Zone>().unwrap(), "Europe/Paris")]);
    are_stored_as([(language("en-GB"), "en"), (language("pt"), "pt-BR")]);
    are_stored_as([(DailyTime(None), "off"), ("9am".parse().unwrap(), "09:00")]);
}

#[test]
fn questions() {
    are_stored_as([
        (PendingAction::Resign(GameId(3)), r#"{"resign":3}"#),
        (PendingAction::CallOff(GameId(3)), r#"{"call-off":3}"#),
        (PendingAction::Hint(GameId(3)), r#"{"hint":3}"#),
        (PendingAction::DeleteGame(GameId(3)), r#"{"delete-game":3}"#),
        (PendingAction::DeleteRules(Name::new("a \"b\"")), r#"{"delete-rules":"a \"b\""}"#),
        (PendingAction::DeleteAssignment(AssignmentId(3)), r#"{"delete-assignment":3}"#),
        (PendingAction::CancelTournament(TournamentId(3)), r#"{"cancel-tournament":3}"#),
        (PendingAction::Forget, r#""forget""#),
        (PendingAction::VoidResult(GameId(3)), r#"{"void-result":3}"#),
        (
            PendingAction::Remove { scope: Scope::Server, season: 4, player: UserId(5) },
            r#"{"remove":{"scope":"server","season":4,"player":5}}"#,
        ),
        (
            PendingAction::CloseSeason { scope: Scope::Channel, season: 4 },
            r#"{"close-season":{"scope":"channel","season":4}}"#,
        ),
    ]);
}

#[test]
fn a_careers_subtotal() {
    let career = Career { streak: 1, season: 2, ratings: vec![1662], ..Career::default() };
    let none = r#"{"wins":0,"losses":0,"draws":0}"#;
    let json = format!(
        r#"{{"smart":{none},"sloppy":{none},"stupid":{none},"people":{none},"streak":1,"best_streak":0,"tally":{{"held_win":false,"chances":0,"best_moves":0}},"season":2,"ratings":[1662]}}"#
    );
    are_stored_as([(career, json.as_str())]);
}

/// The parsers of typed text read these too, so none may come to be refused as ambiguous.
#[test]
fn notations() {
    are_stored_as([(Move::Pile(nim::Move { pile: 2, count: 15 }), "2:15")]);
    are_stored_as([(Move::Both(3), "both:3")]);
    are_stored_as([(Move::Row(nim::KaylesMove { pile: 0, count: 2, at: 3 }), "0:2:3")]);
    are_stored_as([
        (Taking::Subtraction(Takes::HALF), "half"),
        (Taking::Fibonacci(None), "fibonacci"),
        (Taking::Fibonacci(Some(8)), "fibonacci 8"),
        (Taking::Wythoff, "wythoff"),
        (Taking::Kayles, "kayles"),
    ]);
    for takes in [
        "any",
        "1-3",
        "1-1000",
        "1,3,4",
        "2,25",
        "exactly 3",
        "2,100",
        "squares",
        "primes",
        "powers",
    ] {
        are_stored_as([(takes.parse::<Taking>().unwrap(), takes)]);
    }
    for sizes in ["21", "10-99", "1 500", "1-100 100-200", "1000000000000000"] {
        are_stored_as([(sizes.parse::<Sizes>().unwrap(), sizes)]);
    }
    are_stored_as([(
        ["1 500", "20"].map(|it| it.parse::<Position>().unwrap()).to_vec(),
        "1 500 / 20",
    )]);
    let rules = crate::domain::tests::house_setup().recipe.rules().unwrap();
    for (piles, text) in [
        (&[0][..], "0"),
        (&[3, 0, 7], "3 0 7"),
        (&[1, 500], "1 500"),
        (&[12, 345, 678], "12 345 678"),
    ] {
        let state = rules.start(Position::new(piles).unwrap()).unwrap();
        assert_eq!((state.notation().as_str(), rules.read_state(text)), (text, Some(state)));
    }
}

#[test]
fn a_state_holds_whatever_its_sizes_do_not_say() {
    for (takes, piles, moves, text) in [
        ("fibonacci", "20", &[][..], "20"),
        ("fibonacci", "20", &["0:2"], "18/4"),
        ("fibonacci 8", "20", &[], "20/8"),
        ("wythoff", "5 7", &["both:3"], "2 4"),
        ("kayles", "7 9", &["0:2:3", "2:1:0"], "7 9/0:2:3/2:1:0"),
    ] {
        let rules = Variant { takes: takes.parse().unwrap(), ..HOUSE.into() };
        let start = rules.start(piles.parse().unwrap()).unwrap();
        let state = moves
            .iter()
            .fold(start, |it, take| it.after(Move::from_notation(take).unwrap()).unwrap());
        assert_eq!((state.notation().as_str(), rules.read_state(text)), (text, Some(state)));
    }
}
