//! Every command and button once, so that each statement meets each database.

use std::time::Duration;

use crate::command::{Button, Command, DuelButton, PlayButton, RecordsButton, Stamp, Suggestions};
use crate::domain::{Mode, Scope, Seat};
use crate::host::CommandOutcome;
use crate::host::tests::Club;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(every_command_is_answered);

async fn every_command_is_answered(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice").managing_the_server(), club.visitor("bob"));

    let won = alice.starts_ranked(Mode::Stupid, Seat::Home).await;
    alice.finishes(Mode::Smart).await;
    let duel = alice.duels(&bob, "opponent:bob").await;
    bob.confirms(PlayButton::Resign(duel.id())).await;
    let (rematch, _) = bob.offers(DuelButton::Rematch(duel.id())).await;
    alice.does(DuelButton::Decline(rematch)).await;
    alice.does("rules save mine sizes:3 5 7 takes:any").await;
    let coached = alice.starts("coach Gran rules:mine").await;
    let moved = alice.moves(Mode::Smart).await;
    alice.does(PlayButton::Undo(Stamp::of(&moved.game))).await;

    for (line, expected) in [
        ("board", "Piles: 3 · 5 · 7"),
        ("hint", "Best move: take 1 from pile"),
        ("solve 31", "No winning move"),
        ("table rules:chips sizes:3 9", "Lost sizes: 0, 2, 7, 9\n"),
        ("rules list", "mine (yours, practice)"),
        ("rules show mine", "piles of 3, 5 and 7"),
        ("pause", "is paused"),
        ("games", "against Gran · mine · 0 moves · paused"),
        ("history", "Won against bob · ranked marbles"),
        ("review", "bob resigned"),
        ("leaderboard", "#1 alice"),
        ("leaderboard scope:server", "#2 bob"),
        ("stats", "Against people: 1–0"),
        ("help", "/nim start"),
        ("nim-admin export", "2 players"),
    ] {
        let text = alice.reads(line).await;
        assert!(text.contains(expected), "{line}: {text}");
    }
    for (button, expected) in [
        (Button::from(RecordsButton::Share(won.id())), "Shared by alice"),
        (RecordsButton::Replay(won.id()).into(), "In turn they took"),
        (RecordsButton::HistoryPage(bob.who.id, 9).into(), "Lost to alice"),
        (
            RecordsButton::LeaderboardPage { scope: Scope::Channel, season: 1, page: 9 }.into(),
            "#2 bob",
        ),
        (PlayButton::Resume(coached.id()).into(), "Resumed"),
        (PlayButton::PlayAgain(coached.id()).into(), "is paused"),
    ] {
        let text = alice.reads(button).await;
        assert!(text.contains(expected), "{button}: {text}");
    }
    for source in [Suggestions::RuleSets, Suggestions::SavedRuleSets, Suggestions::FinishedGames] {
        let outcome = alice.does(Command::Suggest(source, String::new())).await;
        assert!(matches!(outcome, CommandOutcome::Suggestions(found) if !found.is_empty()));
    }

    alice.confirms(PlayButton::Delete(coached.id())).await;
    alice.confirms("rules delete mine").await;
    let moderator = club.visitor("mod").managing_the_server();
    let voided = moderator.confirms(&*format!("nim-admin void game:{}", won.id())).await.text();
    assert!(voided.contains("rating points are handed back"), "{voided}");
    assert!(alice.reads("history").await.contains(" · voided · "));
    for (line, expected) in [
        ("nim-admin settings scope:server turn:36h", "(`turn:1d 12h`, set for the server)"),
        ("nim-admin settings reset:true scope:server", "(`turn:5m`, the default)"),
        ("nim-admin ban carol", "mod banned carol"),
        ("nim-admin unban carol", "mod unbanned carol"),
    ] {
        let text = moderator.reads(line).await;
        assert!(text.contains(expected), "{line}: {text}");
    }
    alice.confirms("nim-admin remove bob").await;
    assert!(alice.confirms("nim-admin season scope:server").await.text().contains("#1 alice"));
    alice.duels(&bob, "").await;
    club.restart_after(Duration::from_hours(1)).await;
    club.wait(Duration::from_mins(6)).await;
    assert_eq!(club.sweep().await.len(), 1);
    assert!(alice.confirms("forget").await.text().contains("erased"));
}
