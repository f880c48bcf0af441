//! Autocompletion's labels, sent back in place of their values.

use super::discord::shown;
use crate::command::{Args, COMMANDS, Command, Opt, OptKind, Spec, Suggestions, Value};
use crate::host::tests::{Club, Visitor};
use crate::view::reply::Answer;

/// Each label, with its value.
async fn offered(to: &Visitor<'_>, source: Suggestions, typed: &str) -> Vec<(String, String)> {
    match shown(&to.does(Command::Suggest(source, typed.into())).await, &[]).answer {
        Answer::Choices(choices) => choices,
        other => panic!("{other:?} offers nothing"),
    }
}

/// The command that comes of giving one option, with the text that any other needs.
fn read(spec: &Spec, option: &str, text: &str) -> String {
    let mut args = Args::default();
    args.insert(option, Value::Text(text.into()));
    let is_needed = |it: &&Opt| it.required && it.kind == OptKind::Text || it.name == "count";
    for other in spec.options.iter().filter(is_needed) {
        args.insert(other.name, Value::Text("1".into()));
    }
    format!("{:?}", (spec.read)(&args).expect(text))
}

#[tokio::test]
async fn every_label_reads_as_its_value_in_every_option() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    let (longest, sizes) = ("😀".repeat(32), "1000000-2000000 ".repeat(3));
    for name in ["Dr", "Dr: No", "Dr:", "a: sizes 7, takes any, last wins", "שלום: עולם", &longest]
    {
        alice.does(&*format!("rules save \"{name}\" sizes:{sizes}")).await;
    }
    alice.does("rules save a sizes:7 takes:any last:wins").await;
    for opponent in ["Dr: No", &longest] {
        alice.does(&*format!("coach \"{opponent}\" sizes:9")).await;
        alice.does("resign").await;
        alice.does(&*format!("nim-class assign \"{opponent}\" count:1")).await;
    }
    let odd_takes = "2,3,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,25";

    let mut cut = 0;
    for spec in COMMANDS {
        for option in spec.options {
            let OptKind::Suggested(source) = option.kind else { continue };
            let mut choices = offered(&alice, source, "").await;
            choices.extend(offered(&alice, source, odd_takes).await);
            assert!(choices.len() > 1);
            for (label, value) in choices {
                assert_eq!(read(spec, option.name, &label), read(spec, option.name, &value));
                let again = offered(&alice, source, &label).await;
                assert!(again.contains(&(label.clone(), value)), "{label}: {again:?}");
                cut += usize::from(label.ends_with('…'));
            }
        }
    }
    assert!(cut > 0);
    assert!(alice.reads(r#"rules show "Dr: No""#).await.starts_with("Dr: No (yours"));
    assert_eq!(offered(&alice, Suggestions::RuleSets, "classic: siz").await[0].1, "classic");
}

#[test]
fn numbers_with_a_colon_between_are_no_label() {
    let mut args = Args::default();
    args.insert("takes", Value::Text("1: 3".into()));
    assert!(args.rule_options().is_err());
}
