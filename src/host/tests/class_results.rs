//! What a teacher is shown of a class's homework.

use super::class::EASY;
use super::{Club, Visitor};
use crate::command::{ClassButton, Command, Suggestions};
use crate::domain::{Assignment, Mode};
use crate::id::AssignmentId;
use crate::name::Title;
use crate::nim::MAX_PILE;
use crate::store::tests::{Database, on_both_databases};
use crate::view::tests::{messages, shown};
use crate::view::{Attachment, File};

on_both_databases!(the_commonest_mistakes_count_each_pupil_once);

async fn csv(teacher: &Visitor<'_>) -> File {
    let mut reply = shown(&teacher.does("nim-class results").await, &[]);
    assert!(messages(&reply).all(|message| message.private));
    match reply.follow_ups.pop().and_then(|message| message.attachment) {
        Some(Attachment::File(file)) => file,
        other => panic!("{other:?} is no file"),
    }
}

/// Every page, once each.
async fn pages(reader: &Visitor<'_>, turn_to: impl Fn(u64) -> ClassButton) -> Vec<String> {
    let mut pages = Vec::new();
    for page in 0..=*Assignment::TASKS.end() {
        pages.push(reader.reads(turn_to(page)).await);
    }
    pages.dedup();
    pages
}

async fn the_commonest_mistakes_count_each_pupil_once(database: Database) {
    let club = Club::on(database).await;
    let teacher = club.visitor("teacher");
    let set = teacher.assigns("Week 3 rules:classic positions:3 5 7 / 1 4 5 / 20").await;
    for (name, tries) in [
        ("Zoe", &["3 from 1", "3 from 1", "3 from 1"][..]),
        ("alice", &["2 from 3", "1 from 2"]),
        ("bob", &["2 from 3", "4 from 2"]),
        ("carol", &["2 from 3", "4 from 2"]),
    ] {
        for take in tries {
            club.visitor(name).does(ClassButton::CarryOn(set.id, 1)).await;
            club.visitor(name).does(*take).await;
        }
    }
    club.visitor("bob").wins(&set, 2).await;
    club.visitor("bob").waits(&set, 3).await;
    let expected = "Results: Week 3 · open
4 pupils have started: alice, bob, carol and Zoe.
Nobody has finished yet.
Task 1 (3 · 5 · 7): solved by 0 of 4 who tried
- At 3 · 5 · 7, 3 pupils wrongly took 2 from pile 3.
- At 3 · 5 · 7, 2 pupils wrongly took 4 from pile 2.
Task 2 (1 · 4 · 5): solved by 1 of 1 who tried
Task 3 (20): solved by 0 of 1 who tried
- At 20, 1 pupil wrongly let ROBO start.";
    assert_eq!(teacher.reads(ClassButton::Refresh(set.key, 0)).await, expected);
}

#[tokio::test]
async fn a_mistake_is_shown_in_the_position_where_it_was_made() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    for (options, take, expected) in [
        (
            "rules:kayles positions:7",
            "take count:2 at:3",
            "At 7, 1 pupil wrongly took 2 from pile 1 at 3",
        ),
        (
            "rules:wythoff positions:4 9",
            "take count:3 both:true",
            "At 4 · 9, 1 pupil wrongly took 3 from both",
        ),
        ("rules:fibonacci positions:20", "take 9", "At 20, 1 pupil wrongly took 9"),
        ("positions:1", "take 1", "At 1, 1 pupil wrongly took 1"),
    ] {
        let set = alice.assigns(&format!("\"{options}\" {options}")).await;
        alice.does(ClassButton::CarryOn(set.id, 1)).await;
        alice.does(take).await;
        let results = alice.reads("nim-class results").await;
        assert!(results.contains(expected), "{results}");
    }
    let set = alice.assigns("Later positions:40").await;
    alice.does(ClassButton::CarryOn(set.id, 1)).await;
    let faced = alice.moves(Mode::Smart).await.piles()[0];
    let wrong = if faced == 16 { 2 } else { 1 };
    alice.does(&*format!("take {wrong}")).await;
    let expected = format!("Task 1 (40): solved by 0 of 1 who tried\n- At {faced}, 1 pupil");
    assert!(alice.reads("nim-class results").await.contains(&expected));
}

#[tokio::test]
async fn the_csv_of_200_pupils_at_20_tasks_is_what_they_did() {
    let club = Club::new().await;
    let (teacher, sizes) = (club.visitor("teacher"), (1..=20).map(|size| size.to_string()));
    let positions = sizes.collect::<Vec<_>>().join("/");
    let set = teacher.assigns(&format!("Année 9: Nim! positions:{positions} {EASY} tries:2")).await;
    let header =
        (1..=20).fold("name,user_id,solved,of".to_owned(), |it, task| format!("{it},{task}"));
    let mut expected = vec![header];
    for number in 0..200_u64 {
        let pupil = club.member(&format!("pupil{number}"), &format!("=Zoë;\"{number:03}\""));
        let mut cells = Vec::new();
        for task in 1..=20 {
            let kind = (number * 7 + task * task) % 23;
            let (misses, cell) = [(0, "1"), (1, "2"), (1, "0"), (2, "0")]
                .get(kind as usize)
                .map_or(if task == number % 20 + 1 { (0, "1") } else { (0, "") }, |it| *it);
            for _ in 0..misses {
                pupil.waits(&set, task).await;
            }
            if matches!(cell, "1" | "2") {
                pupil.wins(&set, task).await;
            }
            cells.push(cell);
        }
        let solved = cells.iter().filter(|cell| matches!(**cell, "1" | "2")).count();
        let (name, id) = (pupil.who.name.as_typed(), pupil.who.id);
        expected.push(format!("'{name},'{id},{solved},20,{}", cells.join(",")));
    }
    let file = csv(&teacher).await;
    assert_eq!((&*file.name, &file.bytes[..3]), ("results-annee-9-nim.csv", "\u{FEFF}".as_bytes()));
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(&*file.bytes);
    let rows = reader.into_records().map(|row| Vec::from_iter(&row.unwrap()).join(","));
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    let all = pages(&teacher, |page| ClassButton::ResultsPage(set.key, page)).await.concat();
    assert!(all.contains("200 pupils have started") && all.matches("who tried").count() == 20);
}

/// Whatever a visitor is sent is checked against Discord's limits.
#[tokio::test]
async fn the_largest_assignments_fit_every_message() {
    let club = Club::new().await;
    let teacher = club.visitor("teacher");
    let longest_set: Vec<String> = (1..=100).filter(|&n| n != 3).map(|n| n.to_string()).collect();
    let vast = format!("{} {}/", MAX_PILE / 2, format!("{MAX_PILE} ").repeat(11)).repeat(20);
    let tabulated = format!("{}/", "10000 ".repeat(12)).repeat(20);
    for (sign, options) in [
        ("*", format!("takes:1-{} positions:{vast}", MAX_PILE - 1)),
        ("😀", format!("takes:{} positions:{tabulated}", longest_set.join(","))),
        ("\\", format!("takes:fibonacci positions:{}", "806515533049392/".repeat(20))),
        ("_", format!("takes:kayles positions:{}", "2 2 2 2 2 2 2 2 2 2 2 2/".repeat(20))),
        ("`", "rules:shuffle count:20".into()),
    ] {
        let title = sign.repeat(Title::MAX_CHARS);
        let set = teacher.assigns(&format!("{title} {options} tries:10 due:300d")).await;
        for (number, task) in (0..2).flat_map(|number| (1..=20).map(move |task| (number, task))) {
            let pupil = club.member(&format!("{number:_>32}"), &"*".repeat(32));
            pupil.does(ClassButton::CarryOn(set.id, task)).await;
            for manner in [Mode::Smart, Mode::Stupid].into_iter().skip(number) {
                if pupil.game().await.is_some() {
                    pupil.moves(manner).await;
                }
            }
            pupil.tries("resign").await;
        }
        teacher.does("nim-class close").await;
        let pupil = club.member(&format!("{:_>32}", 0), &"*".repeat(32));
        let results = pages(&teacher, |page| ClassButton::ResultsPage(set.key, page)).await;
        let solutions = pages(&pupil, |page| ClassButton::Solutions(set.id, page)).await;
        for all in [results, solutions] {
            assert_eq!(all.concat().matches("\nTask ").count(), 20);
        }
        pupil.does("homework").await;
        teacher.does(Command::Suggest(Suggestions::Assignments, String::new())).await;
        teacher.is_asked(&*format!("nim-class delete {title}")).await;
    }
}

#[tokio::test]
async fn a_title_is_text_in_every_message() {
    let club = Club::new().await;
    let (teacher, typed) = (club.visitor("teacher"), "Solved ||x|| <@1> [a](b)");
    let mut texts = vec![teacher.reads(&*format!("nim-class assign {typed} count:1")).await];
    texts.push(teacher.reads(ClassButton::CarryOn(AssignmentId(1), 1)).await);
    texts.push(teacher.reads("homework").await);
    for command in ["results", "close", "close", "delete"] {
        texts.push(teacher.tries(&*format!("nim-class {command} {typed}")).await.outcome.text());
    }
    texts.push(teacher.confirms(&*format!("nim-class delete {typed}")).await.text());
    texts.push(teacher.tries(&*format!("nim-class results {typed}")).await.outcome.text());
    for text in texts {
        assert!(text.contains(r"Solved \|\|x\|\| \<@1\> \[a\]\(b\)"), "{text}");
        assert!(!text.lines().any(|line| line.starts_with("Solved")), "{text}");
    }
}
