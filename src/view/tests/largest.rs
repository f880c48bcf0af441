//! Each kind of message at its largest. Whatever a visitor is sent is checked against Discord's limits.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::discord::{messages, shown};
use crate::command::{Command, PlayButton, RecordsButton, RulesButton, Stamp, Suggestions};
use crate::domain::tests::{HOUSE, Sitting, altered, house_setup};
use crate::domain::{Mode, Player, Purpose, Recipe, Review, Scope, Setup, Variant};
use crate::host::tests::{Club, Visitor};
use crate::host::{CommandOutcome, Page, RecordsOutcome};
use crate::id::GameId;
use crate::language::Language;
use crate::name::{Name, Person};
use crate::nim::MAX_PILE;
use crate::store::tests::Database;
use crate::view::reply::Attachment;
use crate::view::style::Style;

/// Each is 32 characters that escaping or UTF-16 makes 64.
fn longest_name(number: usize) -> String {
    ["*", "😀", "\\", "𝕏", "`", "_"][number % 6].repeat(Name::MAX_CHARS)
}

fn longest_named(club: &Club, number: usize) -> Visitor<'_> {
    let mut visitor = club.visitor(&format!("player{number}"));
    visitor.who.name = Name::new(&longest_name(number));
    visitor.who.username = Some(Name::new(&format!("{number:_>32}")));
    visitor
}

/// The rule options that take the most room to describe, and to solve.
fn largest_options() -> Vec<String> {
    let sizes = format!("{} {}", MAX_PILE / 2, format!("{MAX_PILE} ").repeat(11));
    let longest_set =
        (2..=25).filter(|&n| n != 3).map(|n| n.to_string()).collect::<Vec<_>>().join(",");
    [
        "takes:any".to_owned(),
        "takes:half".to_owned(),
        format!("takes:1-{}", MAX_PILE - 1),
        format!("takes:{longest_set}"),
        format!("takes:{longest_set} stuck:draw last:wins"),
    ]
    .map(|rules| format!("sizes:{sizes} {rules}"))
    .into()
}

#[tokio::test]
async fn twelve_of_the_largest_piles_fit_every_message() {
    let club = Club::new().await;
    for (number, options) in largest_options().iter().enumerate() {
        let (alice, bob) = (longest_named(&club, 2 * number), longest_named(&club, 2 * number + 1));
        bob.does("start robo:smart").await;
        assert!(alice.reads(&*format!("solve {options}")).await.contains("nim-sum"));
        for start in
            [format!("coach {}", longest_name(2 * number + 2)), "start first:opponent".into()]
        {
            let game = alice.starts(&*format!("{start} {options}")).await;
            alice.does(PlayButton::MoveForm(Stamp::of(&game))).await;
            for _ in 0..4 {
                alice.moves(Mode::Stupid).await;
                alice.does("hint").await;
                alice.does("board").await;
                alice.is_refused(PlayButton::MoveForm(Stamp::of(&game)), "old_board").await;
            }
            alice.does("pause").await;
            alice.does(PlayButton::Resume(game.id())).await;
        }
        let duel = alice.duels(&bob, options).await;
        for moves in 0..24 {
            [&alice, &bob][duel.first().after(moves)].moves(Mode::Stupid).await;
        }
        for line in ["games", "resign", "review"] {
            alice.does(line).await;
        }
        alice.does(RecordsButton::Share(duel.id())).await;
        alice.does(RecordsButton::Replay(duel.id())).await;
        alice.does(Command::Suggest(Suggestions::FinishedGames, String::new())).await;
    }
}

/// As [`largest_options`], for the games with limits of their own.
fn largest_further_games() -> Vec<String> {
    let longest_set: Vec<String> = (1..=100).filter(|&n| n != 3).map(|n| n.to_string()).collect();
    let (tabulated, vast) = ("10000 ".repeat(12), format!("{MAX_PILE} ").repeat(12));
    let games = [
        format!("takes:{} sizes:{tabulated}", longest_set.join(",")),
        format!("takes:primes sizes:{tabulated}"),
        format!("takes:squares sizes:{tabulated}"),
        format!("takes:powers sizes:{vast}"),
        // The size with the longest Zeckendorf sum.
        "takes:fibonacci sizes:806515533049392".to_owned(),
        format!("takes:wythoff sizes:{} {MAX_PILE}", MAX_PILE - 7),
        "takes:kayles sizes:24".to_owned(),
        format!("takes:kayles sizes:{}", "2 ".repeat(12)),
    ];
    games.iter().flat_map(|game| ["wins", "loses"].map(|it| format!("{game} last:{it}"))).collect()
}

#[tokio::test]
async fn the_largest_of_each_further_game_fits_every_message() {
    let club = Club::new().await;
    for (number, options) in largest_further_games().iter().enumerate() {
        let (alice, bob) = (longest_named(&club, 2 * number), longest_named(&club, 2 * number + 1));
        alice.does(&*format!("solve {options}")).await;
        alice.does(&*format!("rules save largest {options}")).await;
        alice.does("rules show largest").await;
        let game =
            alice.starts(&*format!("coach {} {options}", longest_name(2 * number + 2))).await;
        alice.does(PlayButton::MoveForm(Stamp::of(&game))).await;
        for _ in 0..3 {
            alice.does("hint").await;
            alice.moves(Mode::Stupid).await;
        }
        alice.does("resign").await;
        let duel = alice.duels(&bob, options).await;
        for moves in 0..3 {
            [&alice, &bob][duel.first().after(moves)].moves(Mode::Stupid).await;
        }
        alice.does("resign").await;
        alice.does(RecordsButton::Share(duel.id())).await;
        alice.does(RecordsButton::Replay(duel.id())).await;
    }
    let rows = format!("{MAX_PILE} ").repeat(11);
    assert!(
        club.visitor("alice").reads(&*format!("solve {rows} takes:kayles")).await.contains(" at ")
    );
}

#[tokio::test]
async fn a_table_too_long_for_a_message_comes_as_a_file() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    for options in largest_further_games().into_iter().chain(largest_options()) {
        let rules = options.split(' ').filter(|it| it.contains(':') && !it.starts_with("sizes"));
        let line = format!("table max:10000 {}", rules.collect::<Vec<_>>().join(" "));
        let reply = shown(&alice.does(&*line).await, &[]);
        let message = messages(&reply).next().unwrap();
        match &message.attachment {
            Some(Attachment::File(file)) => {
                assert!(message.text.contains("0 to 99 marbles") && file.bytes.len() > 30_000);
            }
            _ => assert!(options.contains("fibonacci") && message.text.contains("0 to 10000")),
        }
    }
}

#[tokio::test]
async fn a_short_game_of_the_largest_piles_fits_its_review() {
    let club = Club::new().await;
    let players = [0, 1].map(|number| longest_named(&club, number));
    for options in largest_options() {
        for moves in 0..4 {
            let duel = players[0].duels(&players[1], &options).await;
            for played in 0..moves {
                players[duel.first().after(played)].moves(Mode::Stupid).await;
            }
            players[duel.first().after(moves)].does("resign").await;
            players[0].does(RecordsButton::Share(duel.id())).await;
        }
    }
}

#[tokio::test]
async fn the_longest_rule_sets_fit_every_page_and_suggestion() {
    let club = Club::new().await;
    let (alice, options) = (club.visitor("alice"), largest_options());
    let ranges = format!("sizes:{}", format!("{}-{MAX_PILE} ", MAX_PILE / 2).repeat(12));
    for number in 0..30 {
        let name = format!("{}{number}", longest_name(number).chars().skip(2).collect::<String>());
        let options = if number == 0 { &ranges } else { &options[4] };
        alice.does(&*format!("rules save {name} {options}")).await;
    }
    alice.offers(&*format!("challenge {ranges}")).await;
    let mut list = alice.reads("rules list").await;
    assert!(list.contains("Page 1 of 4"), "{list}");
    for page in 1..4 {
        list += &alice.reads(RulesButton::Page(page)).await;
    }
    assert_eq!(list.matches("(yours").count(), 30);
    for typed in ["", "😀"] {
        alice.does(Command::Suggest(Suggestions::SavedRuleSets, typed.into())).await;
    }
}

#[tokio::test]
async fn two_hundred_awkward_names_fit_every_page_and_ping_nobody() {
    let club = Club::new().await;
    let players = (0..200).map(|number| longest_named(&club, number)).collect::<Vec<_>>();
    for pair in players.chunks(2) {
        pair[0].duels(&pair[1], "").await;
        pair[1].does("resign").await;
    }
    for page in 0..20 {
        let turn = RecordsButton::LeaderboardPage { scope: Scope::Channel, season: 1, page };
        let outcome = players[199].does(turn).await;
        assert!(outcome.text().matches("? · ").count() >= 10);
        assert!(messages(&shown(&outcome, &[])).all(|message| message.pings.is_empty()));
    }
    players[0].does("stats").await;
    assert!(players[0].confirms("nim-admin season").await.text().contains("🥇"));
}

#[tokio::test]
async fn help_fits_with_the_longest_settings() {
    let (url, contact) = (format!("https://{}", "😀".repeat(142)), "😀".repeat(150));
    for about in [format!("about.privacy_url = '{url}'"), String::new()] {
        let settings = format!("{about}\nabout.contact = '{contact}'");
        let club = Club::with_settings(Database::sqlite(), &settings).await;
        let text = club.visitor("alice").reads("help").await;
        assert!(text.contains(&contact));
        assert_eq!(text.contains(&url), !about.is_empty());
    }
}

#[tokio::test]
async fn a_game_of_ten_thousand_moves_fits_its_review_its_replay_and_the_history() {
    let (club, rng) = (Club::new().await, &mut StdRng::seed_from_u64(8));
    let people = [0, 1].map(|number| longest_named(&club, number).who);
    let setup = Setup {
        name: Some(Name::new(&longest_name(5))),
        recipe: Recipe::Fixed {
            rules: Variant { takes: "1-2".parse().unwrap(), ..HOUSE.into() },
            sizes: "8000 8000".parse().unwrap(),
        },
        ..house_setup()
    };
    let Sitting { game, moves } =
        Sitting::new(Purpose::Duel, setup, people.clone().map(Player::Person), rng)
            .finished(Mode::Stupid, rng);
    assert!(moves.len() >= 10_000);
    let game = altered(&game, |data| data.played_at = club.now.get());

    let review = Box::new(Review::new(&game, &moves).unwrap());
    let shared_by = Some(people[0].clone());
    let text = CommandOutcome::from(RecordsOutcome::Review {
        game: game.clone().into(),
        review,
        shared_by,
        allows_hints: true,
    })
    .text();
    assert!(text.contains("earlier mistakes") && text.contains("Best move: "), "{text}");
    assert!(
        CommandOutcome::from(RecordsOutcome::Replay(game.clone().into(), moves))
            .text()
            .contains(" more")
    );

    let copies =
        (0..10).map(|copy| altered(&game, |data| data.id = GameId(1_000_000_000 + copy)).into());
    let page = Page { items: copies.collect(), number: 998, pages: 1000, total: 10_000 };
    let text = CommandOutcome::from(RecordsOutcome::History(people[0].clone(), page)).text();
    assert_eq!(text.matches(&Style::discord(Language::ENGLISH).name(&people[1].name)).count(), 10);
}

#[tokio::test]
async fn namesakes_fit_a_history_whatever_their_usernames() {
    let (club, rng) = (Club::new().await, &mut StdRng::seed_from_u64(8));
    let rules = Name::new(&format!("ש{}", longest_name(0)));
    for username in ["x".into(), "x".repeat(32), "_".repeat(32), "xx.x".repeat(8)] {
        let people = [0, 6].map(|number| Person {
            name: rules.clone(),
            username: Some(Name::new(&username)),
            ..longest_named(&club, number).who
        });
        let setup = Setup { name: Some(rules.clone()), ..house_setup() };
        let duel = Sitting::new(Purpose::Duel, setup, people.clone().map(Player::Person), rng);
        let game = altered(&duel.finished(Mode::Stupid, rng).game, |data| {
            (data.id, data.played_at) = (GameId(1_000_000_000), club.now.get());
        });
        let copies = (0..10).map(|copy| altered(&game, |data| data.id.0 += copy).into());
        let page = Page { items: copies.collect(), number: 998, pages: 1000, total: 10_000 };
        let text = CommandOutcome::from(RecordsOutcome::History(people[0].clone(), page)).text();
        assert_eq!(text.replace('\\', "").matches(&format!("@{username}")).count(), 11);
    }
}

#[tokio::test]
async fn the_csv_keeps_every_name_in_its_cell_and_runs_none() {
    let names = [
        ("=HYPERLINK(\"x\")", "'=HYPERLINK(\"x\")"),
        ("@everyone", "'@everyone"),
        ("+1", "'+1"),
        ("-2+3", "'-2+3"),
        ("007", "'007"),
        ("1/2", "'1/2"),
        ("May 5", "'May 5"),
        ("5 PM", "'5 PM"),
        ("#N/A", "'#N/A"),
        ("Mary 5", "Mary 5"),
        ("TRUE", "'TRUE"),
        ("a,b;\"c\"", "a,b;\"c\""),
        ("line\nbreak", "line break"),
        ("Zoë 李 😀", "Zoë 李 😀"),
    ];
    let club = Club::new().await;
    let winner = club.visitor("winner");
    for (number, (name, _)) in names.iter().enumerate() {
        let mut loser = longest_named(&club, number);
        loser.who.name = Name::new(name);
        loser.duels(&winner, "").await;
        loser.does("resign").await;
    }
    let reply = shown(&winner.does("nim-admin export").await, &[]);
    let Some(Attachment::File(file)) = &messages(&reply).next().unwrap().attachment else {
        panic!("no file in {reply:?}");
    };
    assert!(file.bytes.starts_with("\u{FEFF}".as_bytes()));
    let rows: Vec<_> =
        csv::Reader::from_reader(&*file.bytes).records().map(Result::unwrap).collect();
    assert_eq!(&rows[0][8], format!("'{}", winner.who.id), "a spreadsheet would round an id");
    for (_, cell) in names {
        assert!(rows.iter().any(|row| &row[1] == cell), "{cell} in {rows:?}");
    }
}
