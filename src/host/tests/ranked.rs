//! Which games are ranked, what each result is worth, and that no trick gets round either.

use std::time::Duration;

use super::{Club, DIRECT, LOUNGE, THREAD};
use crate::command::{AdviceButton, Button, PlayButton, QuestionButton, RecordsButton};
use crate::config::Config;
use crate::domain::{
    Ending, First, Mode, Practice, Record, RuleOptions, RuleSet, Scope, Seat, Setup, Standing,
};
use crate::host::CommandOutcome;
use crate::name::Name;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    a_game_counts_once_for_the_parent_channel_and_once_for_the_server,
    ties_share_a_rank_and_provisional_ratings_come_last,
);

const ONE_LOSS: Record = Record { wins: 0, losses: 1, draws: 0 };

#[tokio::test]
async fn only_the_rule_sets_own_game_is_ranked_and_playing_again_keeps_that() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    alice.does("rules save copy rules:marbles").await;
    for (options, practice) in [
        ("", None),
        ("private:true", None),
        ("rules:classic", None),
        ("rules:marienbad", None),
        ("rules:chips", None),
        ("rules:twenty-one max:40", None),
        ("min:500", None),
        ("takes:half last:loses first:coin robo:hidden", None),
        ("min:9", Some(Practice::SmallPiles)),
        ("max:9", Some(Practice::SmallPiles)),
        ("rules:classic min:4", Some(Practice::ChangedRules)),
        ("sizes:20", Some(Practice::ChangedRules)),
        ("takes:1-3", Some(Practice::ChangedRules)),
        ("last:wins", Some(Practice::ChangedRules)),
        ("first:me", Some(Practice::ChangedRules)),
        ("robo:stupid", Some(Practice::ChosenRobo)),
        ("robo:smart", Some(Practice::ChosenRobo)),
        ("rules:copy", Some(Practice::UnrankedRules)),
        ("crowd:true", Some(Practice::Crowd)),
    ] {
        let game = alice.starts(&*format!("start {options}")).await;
        assert_eq!(game.setup().practice, practice, "{options}");
        alice.does("resign").await;

        let again = alice.does(PlayButton::PlayAgain(game.id())).await;
        let name = game.setup().name.clone().filter(|_| options != "rules:copy");
        assert_eq!(*again.board().game.setup(), Setup { name, ..game.setup().clone() });
        alice.does("resign").await;
    }
    let direct = alice.at(DIRECT).starts("start").await;
    assert_eq!(direct.setup().practice, Some(Practice::DirectMessage));
}

#[tokio::test]
async fn winning_an_easy_or_a_known_deal_gains_nothing() {
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let lost = bob.starts_ranked(Mode::Smart, Seat::Home).await;
    bob.does("resign").await;
    alice.is_refused(PlayButton::PlayDeal(lost.id()), "game_is_gone").await;

    let easy = alice.starts("start sizes:20 first:me robo:stupid").await;
    assert_eq!(alice.finishes(Mode::Smart).await.game.ending(), Some(Ending::Won(Seat::Home)));
    for button in
        [Button::from(PlayButton::PlayDeal(easy.id())), RecordsButton::Retry(lost.id()).into()]
    {
        let game = alice.starts(button).await;
        assert_eq!(alice.finishes(Mode::Smart).await.game.ending(), Some(Ending::Won(Seat::Home)));
        let again = alice.starts(PlayButton::PlayAgain(game.id())).await;
        assert_eq!((again.is_ranked(), again.start()), (false, game.start()));
        alice.finishes(Mode::Smart).await;
    }
    assert_eq!(alice.standing(Scope::Server).await, None);
}

async fn a_game_counts_once_for_the_parent_channel_and_once_for_the_server(database: Database) {
    let club = Club::on(database).await;
    let alice = club.visitor("alice");
    for place in [THREAD, LOUNGE] {
        alice.at(place).starts_ranked(Mode::Smart, Seat::Home).await;
        let last_board = alice.at(place).finishes(Mode::Smart).await;
        let change = last_board.results[0].change.unwrap();
        assert!(change.after > change.before);
        assert_eq!((change.rank_before, change.rank_after), (None, 1));
    }
    assert_eq!(alice.standing(Scope::Channel).await.unwrap().record.wins, 1);
    assert_eq!(alice.standing(Scope::Server).await.unwrap().record.wins, 2);

    let mut renamed = alice.at(LOUNGE);
    renamed.who.name = Name::new("Alicia");
    renamed.does("help").await;
    assert_eq!(club.visitor("bob").ranks("leaderboard").await, ["1 Alicia"]);
}

async fn ties_share_a_rank_and_provisional_ratings_come_last(database: Database) {
    let club = Club::on(database).await;
    let [alice, bob, carol, dave] =
        ["alice", "bob", "carol", "dave"].map(|name| club.visitor(name));
    for (loser, games) in [(&alice, 1), (&bob, 1), (&carol, 5), (&dave, 4)] {
        for _ in 0..games {
            loser.starts_ranked(Mode::Stupid, Seat::Home).await;
            loser.does("resign").await;
        }
    }
    let mut ranks = alice.ranks("leaderboard").await;
    ranks.sort();
    assert_eq!(ranks, ["1 carol", "2 alice", "2 bob", "4 dave"]);
}

#[tokio::test]
async fn only_a_loss_that_nobody_could_have_avoided_spares_the_rating() {
    let club = Club::new().await;
    for (name, mode, holder, rated_games) in [
        ("alice", Mode::Smart, Seat::Away, 0),
        ("bob", Mode::Smart, Seat::Home, 1),
        ("carol", Mode::Stupid, Seat::Away, 1),
    ] {
        let [quitter, walker] =
            ["quits", "walks"].map(|how| club.visitor(&format!("{name} {how}")));
        quitter.starts_ranked(mode, holder).await;
        quitter.does("resign").await;
        walker.starts_ranked(mode, holder).await;
        club.wait(Duration::from_hours(24)).await;
        club.sweep().await;

        let standing = quitter.standing(Scope::Channel).await.unwrap();
        assert_eq!((standing.record, standing.rated_games), (ONE_LOSS, rated_games), "{name}");
        assert_eq!(standing.rating() < Standing::default().rating(), rated_games == 1);
        assert_eq!(walker.standing(Scope::Channel).await, Some(standing));
    }
}

#[tokio::test]
async fn a_duel_lost_from_the_deal_moves_no_rating_unless_it_is_given_up() {
    let club = Club::new().await;
    let players = [club.visitor("alice"), club.visitor("bob")];
    // Whoever starts from 21 loses to best play.
    let duel = players[0].duels(&players[1], "rules:twenty-one").await;
    while let Some(game) = players[0].game().await {
        players[game.turn()].moves(Mode::Smart).await;
    }
    let standing = players[duel.first()].standing(Scope::Channel).await;
    assert_eq!(standing, Some(Standing { record: ONE_LOSS, ..Standing::default() }));

    let duel = players[0].duels(&players[1], "rules:twenty-one").await;
    players[duel.first()].does("resign").await;
    for player in players {
        assert_eq!(player.standing(Scope::Channel).await.unwrap().rated_games, 1);
    }
}

#[tokio::test]
async fn after_a_hint_a_win_counts_for_nothing_and_a_loss_still_counts() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    alice.starts_ranked(Mode::Smart, Seat::Home).await;
    alice.does(QuestionButton::Cancel(alice.is_asked("hint").await)).await;
    assert!(!alice.game().await.unwrap().is_hinted());
    alice.confirms("hint").await;
    assert!(
        matches!(alice.does("hint").await, CommandOutcome::Advice(_)),
        "only the first is asked about"
    );
    assert_eq!(alice.finishes(Mode::Smart).await.game.ending(), Some(Ending::Won(Seat::Home)));
    assert_eq!(alice.standing(Scope::Channel).await, None);

    alice.starts_ranked(Mode::Stupid, Seat::Away).await;
    alice.confirms("hint").await;
    alice.does("resign").await;
    let standing = alice.standing(Scope::Channel).await.unwrap();
    assert_eq!((standing.record, standing.rated_games), (ONE_LOSS, 1));
}

#[tokio::test]
async fn a_ranked_game_can_be_neither_escaped_nor_solved() {
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let crowd = bob.starts("start crowd:true").await;
    let coached = alice.starts("coach Gran sizes:20").await;
    let ranked = alice.starts("start").await;
    for (line, reason) in [
        ("pause", "cannot_pause"),
        ("start robo:stupid", "occupied"),
        ("challenge", "occupied"),
        ("challenge robo", "occupied"),
        ("nim-admin void alice", "voided_own_game"),
        ("solve 20", "no_solving_while_ranked"),
        ("coach Gran sizes:20", "no_solving_while_ranked"),
    ] {
        alice.is_refused(line, reason).await;
    }
    for (button, reason) in [
        (PlayButton::Resume(coached.id()), "occupied"),
        (PlayButton::PlayDeal(crowd.id()), "occupied"),
        (PlayButton::PlayAgain(ranked.id()), "occupied"),
        (PlayButton::PlayAgain(coached.id()), "no_solving_while_ranked"),
        (PlayButton::Delete(ranked.id()), "game_is_gone"),
    ] {
        alice.is_refused(button, reason).await;
    }
    alice.is_refused(AdviceButton::Hint(crowd.id()), "own_game_first").await;
    alice.at(LOUNGE).is_refused(PlayButton::Resume(ranked.id()), "game_is_gone").await;
}

#[tokio::test]
async fn a_lost_game_that_is_dragged_past_a_seasons_end_counts_in_the_next() {
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    alice.duels(&bob, "").await;
    bob.does("resign").await;
    alice.at(THREAD).starts_ranked(Mode::Stupid, Seat::Home).await;
    bob.confirms("nim-admin season").await;
    alice.at(THREAD).does("resign").await;
    assert_eq!(alice.standing(Scope::Channel).await.unwrap().record, ONE_LOSS);
}

#[test]
fn playing_again_does_not_keep_a_first_move_that_the_rule_set_no_longer_gives() {
    let now = &Config::with_overrides("").unwrap().rules["twenty-one"];
    let before = RuleSet { first: First::Me, ..now.clone() };
    let old = Setup::new(Name::new("twenty-one"), &before, &RuleOptions::default()).unwrap();
    let again = old.again(Some(now));
    assert_eq!((again.first, again.practice), (First::Coin, None));
}
