//! A pairing's one message and its clock, whatever becomes of replies, posts and the process.

use std::collections::HashSet;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::venue::{LONG, QUICK, SECOND, Venue};
use super::{Club, HALL, ONE};
use crate::command::{PlayButton, Stamp, TournamentAction};
use crate::domain::{Format, Game, Phase, Score};
use crate::host::{PostResult, WaitingChannel};
use crate::id::MessageId;
use crate::store::games;
use crate::view::Answer;
use crate::view::tests::{messages, shown};

#[tokio::test]
async fn a_typed_move_is_answered_in_private_and_the_next_turn_waits_for_the_edit() {
    let club = Club::new().await;
    let venue = Venue::running(&club, "", LONG, 2).await;
    let [p0, p1] = &venue.players[..] else { unreachable!() };
    let reply = shown(&p1.does("take 1").await, &[]);
    assert!(messages(&reply).all(|it| it.private));
    p1.does("board").await;
    club.wait(500 * SECOND).await;
    club.run_jobs().await;
    assert_eq!(p0.game().await.unwrap().clock(), None);

    assert!(p0.reads("take 1").await.contains("was not played"));
    assert!(p0.game().await.unwrap().clock().is_some(), "they have seen it now");
    club.wait(3 * SECOND).await;
    p0.does("take 1").await;
    venue.pass(SECOND).await;
    let (_, board) = venue.said("this is your match");
    assert!(board.contains("p0 takes 1") && board.contains("Thinking time: p0 0:03.0"), "{board}");
}

#[tokio::test]
async fn a_match_has_three_turns_of_time() {
    let club = Club::new().await;
    let venue = Venue::running(&club, "turn:10s", LONG, 2).await;
    for _ in 0..3 {
        venue.pass(9 * SECOND).await;
        venue.click(0).await;
        venue.click(0).await;
    }
    venue.pass(2 * SECOND).await;
    assert!(venue.saying("forfeit").is_empty());
    venue.pass(SECOND).await;
    assert!(venue.said("Match over: p0 wins by forfeit").1.contains("p1 ran out of time"));
}

#[tokio::test]
async fn slow_players_share_a_nudge_once_each_turn_and_never_within_fifteen_seconds() {
    let club = Club::new().await;
    let venue = Venue::running(&club, "turn:5m", LONG, 8).await;
    let nudges = || venue.saying("It is your move");
    club.wait(5 * SECOND).await;
    venue.click(0).await;
    venue.pass(94 * SECOND).await;
    assert!(nudges().is_empty());
    venue.click(1).await;
    venue.pass(SECOND).await;
    let (first, text) = venue.said("It is your move");
    assert_eq!(venue.pings(first), venue.ids(&[5, 4]));
    let board = venue.said("p2 against p5").0;
    assert!(text.contains(&format!(
        "<@{}> https://discord.com/channels/8388608/10/{board}\n",
        venue.ids(&[5])[0]
    )));

    venue.pass(14 * SECOND).await;
    assert_eq!(nudges().len(), 1);
    venue.pass(SECOND).await;
    assert_eq!(venue.pings(nudges()[1].0), venue.ids(&[0]));
    venue.pass(60 * SECOND).await;
    assert_eq!((nudges().len(), venue.saying("this is your match").len()), (2, 4));
}

#[tokio::test]
async fn a_nudge_for_every_match_names_everybody_and_fits() {
    let club = Club::new().await;
    let venue = Venue::running(&club, "", QUICK, 128).await;
    venue.pass(20 * SECOND).await;
    assert_eq!(venue.pings(venue.said("It is your move").0).len(), 64);
}

#[tokio::test]
async fn a_deleted_board_is_posted_again_with_a_whole_turn() {
    let club = Club::new().await;
    let venue = Venue::running(&club, "", LONG, 2).await;
    venue.click(0).await;
    venue.pass(59 * SECOND).await;
    venue.messages.borrow_mut().fill_with(|| None);
    venue.pass(SECOND).await;
    assert_eq!(venue.pings(venue.said("p1 takes 1").0), venue.ids(&[0, 1]));
    venue.pass(59 * SECOND).await;
    venue.click(0).await;
    assert!(venue.saying("It is under way").is_empty(), "the sign-up post is not put back");
}

#[tokio::test]
async fn an_edit_that_covers_a_click_holds_the_clock_until_it_is_mended() {
    let club = Club::new().await;
    let venue = Venue::running(&club, "", LONG, 2).await;
    venue.pass(2 * SECOND).await;
    let game = venue.players[1].game().await.unwrap();
    let mut click = venue.players[1].request(PlayButton::Take(Stamp::of(&game), ONE));
    click.actor.pressed = venue.board_of(&game).map(|id| MessageId(id as u64));
    // Its answer arrives, but the host never hears of that, and so edits the board.
    let answer = shown(&club.host().handle(click).await.unwrap().outcome, &[]).answer;
    let Answer::Update(board) = answer else { panic!("a new message") };
    let id = venue.board_of(&game).unwrap();
    venue.messages.borrow_mut()[id] = Some(board);
    club.wait(5 * SECOND).await;
    let channel = WaitingChannel { place: HALL, shard: club.shard_of(HALL) };
    let edit = club.host().claim_post(channel, club.now.get()).await.unwrap();
    venue.click(0).await;
    let result = venue.take(&edit.errand);
    club.host().settle_post(channel, edit, result, club.now.get()).await;
    venue.pass(100 * SECOND).await;
    venue.click(0).await;
}

#[tokio::test]
async fn a_stale_click_that_shows_the_position_starts_the_thinking_time() {
    let club = Club::new().await;
    let venue = Venue::running(&club, "", LONG, 2).await;
    let stale = PlayButton::Take(Stamp::of(&venue.players[0].game().await.unwrap()), ONE);
    venue.players[1].does("take 1").await;
    assert!(venue.players[0].tries(stale).await.outcome.text().contains("Pile: 19"));
    club.wait(7 * SECOND).await;
    assert!(venue.players[0].reads("take 1").await.contains("Thinking time: p0 0:07.0"));
}

#[tokio::test]
async fn a_nudge_that_a_server_filters_out_cancels_nothing() {
    let club = Club::new().await;
    let venue = Venue::running(&club, "", LONG, 2).await;
    venue.pass(2 * SECOND).await;
    club.wait(18 * SECOND).await;
    club.run_jobs().await;
    assert!(venue.send(Some(PostResult::Rejected)).await && !venue.send(None).await);
    venue.said("It is your move");
    venue.click(0).await;
}

#[tokio::test]
async fn a_lost_reply_is_mended_by_an_edit() {
    let club = Club::new().await;
    let venue = Venue::running(&club, "", LONG, 2).await;
    let game = venue.players[1].game().await.unwrap();
    let mut click = venue.players[1].request(PlayButton::Take(Stamp::of(&game), ONE));
    click.actor.pressed = venue.board_of(&game).map(|id| MessageId(id as u64));
    let showing = club.host().handle(click).await.unwrap().showings.remove(0);
    club.host().note_lost(HALL, club.shard_of(HALL), showing, club.now.get()).await;
    venue.pass(100 * SECOND).await;
    assert_eq!(venue.said("this is your match"), venue.said("p1 takes 1"));
    venue.click(0).await;
}

#[tokio::test]
async fn a_channel_that_is_gone_cancels_it_and_is_asked_no_more() {
    let club = Club::new().await;
    let venue = Venue::open(&club, "", LONG, 8).await;
    venue.start().await;
    club.run_jobs().await;
    assert!(venue.send(Some(PostResult::Refused)).await);
    club.wait(600 * SECOND).await;
    club.run_jobs().await;
    assert!(!venue.send(None).await);
    assert_eq!(venue.tournament().await.phase, Phase::CutOff);
    assert_eq!(club.numbers("SELECT COUNT(*) FROM seats").await, [[0]]);
}

/// One thing that could happen at a tournament, by chance.
async fn something_happens(venue: &Venue<'_>, rng: &mut StdRng) {
    let (club, number) = (venue.club, rng.random_range(0..venue.players.len()));
    let player = &venue.players[number];
    match rng.random_range(0..40) {
        0 => drop(player.tries(venue.button(TournamentAction::Leave).await).await),
        1 => drop(player.tries(venue.button(TournamentAction::Join).await).await),
        2 => venue.pass(rng.random_range(1..40) * SECOND).await,
        3 => {
            club.wait(SECOND).await;
            club.run_jobs().await;
            // The process dies with a post that Discord has taken.
            let channel = WaitingChannel { place: HALL, shard: club.shard_of(HALL) };
            if let Some(claimed) = club.host().claim_post(channel, club.now.get()).await {
                venue.take(&claimed.errand);
            }
            club.restart_after(rng.random_range(1..900) * SECOND).await;
            club.tick().await;
        }
        4..8 => drop(venue.send(Some(PostResult::Unknown)).await),
        8..14 => drop(player.tries("take 1").await),
        14..18 => venue.pass(rng.random_range(500..2000) * SECOND / 1000).await,
        _ => {
            for number in (number..venue.players.len()).take(4) {
                let game = venue.players[number].game().await;
                let is_in_time = |game: &Game| {
                    game.clock().is_none_or(|it| it.earliest_deadline() > club.now.get())
                };
                if game.is_some_and(|game| is_in_time(&game) && venue.board_of(&game).is_some()) {
                    venue.click(number).await;
                }
            }
        }
    }
}

/// Checks the pairings against their games, the channel against both, and the champion.
async fn audit(venue: &Venue<'_>) {
    let (club, contest) = (venue.club, venue.contest().await);
    let matches = club.numbers("SELECT id FROM games WHERE first_game IS NULL ORDER BY id").await;
    let dealt: Vec<_> = contest.pairings.iter().filter(|it| it.game.is_some()).collect();
    let counted: HashSet<u64> = dealt.iter().map(|it| it.game.unwrap().0).collect();
    assert_eq!((dealt.len(), counted), (matches.len(), matches.concat().into_iter().collect()));
    let (mut boards, mut had_a_move) = (HashSet::new(), false);
    for pairing in dealt {
        let first = club.game(pairing.game.unwrap()).await;
        let id = first.id();
        let last = club.read(move |db| games::following(db, id)).await.unwrap_or(first);
        let has_won = |it: &usize| {
            let seat = last.seat_of(venue.players[*it].who.id).unwrap();
            last.score(seat) == Some(Score::Win)
        };
        let [home, _] = pairing.pair.entrants;
        assert_eq!(
            pairing.winner(),
            pairing.pair.entrants.into_iter().find(has_won).or(Some(home))
        );
        had_a_move |= !last.is_in_an_unplayed_match();
        assert!(
            pairing.message.is_some() || last.is_in_an_unplayed_match(),
            "a match has no board"
        );
        boards.extend(pairing.message.map(|it| it.0 as usize));
    }
    let ended: HashSet<usize> = venue.saying("Match over").into_iter().map(|(id, _)| id).collect();
    assert_eq!(ended, boards, "each match has one board, which shows its end");
    assert_eq!(venue.saying("this is your match").len(), boards.len());

    let is_unbeaten =
        |&it: &usize| contest.pairings_of(it).all(|pairing| pairing.winner() == Some(it));
    let champion = match contest.format {
        Format::Knockout => {
            (0..venue.players.len()).find(|it| is_unbeaten(it) && contest.is_in(*it))
        }
        Format::Arena(_) => contest.standings().first().map(|it| it.entrant),
    };
    let champion = champion.filter(|_| had_a_move);
    let crowned = club.numbers("SELECT number FROM entrants WHERE is_champion = 1").await.concat();
    assert_eq!(crowned, Vec::from_iter(champion.map(|it| it as u64)));
    venue.said(&champion.map_or("no champion".into(), |it| format!("Champion: p{it}\n")));
}

#[tokio::test]
async fn any_tournament_ends_rightly_through_leaving_time_outs_and_restarts() {
    let sizes = [2, 2, 3, 3, 4, 5, 6, 7, 9, 12, 17, 33, 128];
    let all = sizes.into_iter().flat_map(|size| [(size, ""), (size, "format:arena minutes:2")]);
    for (seed, (size, options)) in (0..).zip(all) {
        let (club, mut rng) = (Club::new().await, StdRng::seed_from_u64(seed));
        let venue = Venue::open(&club, options, QUICK, size).await;
        venue.start().await;
        for step in 0.. {
            assert!(step < 5000, "{size} {options} does not end");
            something_happens(&venue, &mut rng).await;
            let contest = venue.contest().await;
            let playing: Vec<usize> =
                contest.open_pairings().flat_map(|it| it.pair.entrants).collect();
            assert_eq!(playing.iter().collect::<HashSet<_>>().len(), playing.len());
            if venue.tournament().await.phase == Phase::Finished {
                break;
            }
        }
        venue.pass(Duration::from_mins(1)).await;
        audit(&venue).await;
    }
}
