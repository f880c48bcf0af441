//! An interaction is read whenever the fields that we use are there, and no JSON causes a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;
use serenity::all::Event;

use super::*;
use crate::command::{Button, PlayButton, Stamp};
use crate::domain::tests::seeded;
use crate::id::GameId;

const BOT: Option<Identity> =
    Some(Identity { user: UserId(9), application: ApplicationId::new(9) });

fn user(id: &str, name: &str) -> Value {
    json!({"id": id, "username": name, "global_name": null, "avatar": "0f".repeat(16), "discriminator": "0"})
}

/// A command, a suggestion, a press and a form, each whole enough for serenity.
fn events() -> [Value; 4] {
    let message = json!({
        "id": "6", "channel_id": "3", "author": user("9", "robonim"), "content": "Pile: 9", "flags": 64,
        "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [],
        "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0,
    });
    let slash = |word: &str, option: Value| {
        json!({
            "id": "8", "name": "nim", "type": 1, "resolved": {"users": {"7": user("7", "bob")}},
            "options": [{"name": word, "type": 1, "options": [option]}],
        })
    };
    let input = json!({"type": 4, "custom_id": "count", "value": "2"});
    [
        (2, slash("stats", json!({"name": "player", "type": 6, "value": "7"}))),
        (4, slash("start", json!({"name": "rules", "type": 3, "value": "cl", "focused": true}))),
        (3, json!({"custom_id": Button::Play(PlayButton::ShowBoard).to_string(), "component_type": 2})),
        (5, json!({"custom_id": form(), "components": [{"type": 1, "components": [input]}]})),
    ]
    .map(|(kind, data)| {
        json!({
            "id": "1", "application_id": "9", "type": kind, "token": "secret", "version": 1, "locale": "fr",
            "guild_id": "2", "channel_id": "3", "channel": {"id": "3", "type": 11, "parent_id": "4"},
            "entitlements": [], "attachment_size_limit": 1000, "data": data, "message": message,
            "member": {
                "user": user("5", "alice"), "nick": "Al", "permissions": "32",
                "roles": [], "deaf": false, "mute": false, "flags": 0,
            },
        })
    })
}

fn form() -> String {
    Button::Play(PlayButton::MoveForm(Stamp { game: GameId(1), step: 0 })).to_string()
}

/// The JSON pointer of everything below `value`.
fn pointers(value: &Value) -> Vec<String> {
    let below: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => (0..).map(|at: u8| at.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let with_descendants = |(key, child): (String, &Value)| {
        [String::new()].into_iter().chain(pointers(child)).map(move |rest| format!("/{key}{rest}"))
    };
    below.into_iter().flat_map(with_descendants).collect()
}

/// By way of serenity, as an event really comes.
fn received(event: &Value) -> Result<Incoming, Unreadable> {
    match serde_json::from_value(json!({"t": "INTERACTION_CREATE", "d": event})).unwrap() {
        Event::InteractionCreate(read) => Incoming::read(&as_json(read.interaction), BOT),
        Event::Unknown(unread) => Incoming::read(&unread.value, BOT),
        _ => unreachable!(),
    }
}

fn meaning(read: Result<Incoming, Unreadable>) -> String {
    let Ok(Incoming { address, actor, place, command }) = read else { panic!("unreadable") };
    let is_private = address.origin == Origin::Component { private: true };
    format!("{actor:?} {place:?} {:?} {is_private}", command.unwrap())
}

#[test]
fn an_event_means_the_same_whether_or_not_serenity_could_read_it() {
    for event in events() {
        let through_serenity = as_json(serde_json::from_value(event.clone()).unwrap());
        let [one, other] = [event, through_serenity].map(|it| meaning(Incoming::read(&it, BOT)));
        assert_eq!(one, other);
        for part in [r#"Name("Al")"#, "manages_server: true", "parent: ChannelId(4)"] {
            assert!(one.contains(part), "{one}");
        }
    }
}

#[test]
fn a_press_is_lost_only_to_a_field_that_is_needed_and_that_field_is_named() {
    let [_, _, press, _] = events();
    for odd in [json!(null), json!([{}])] {
        let mut lost = Vec::new();
        for pointer in pointers(&press) {
            let mut event = press.clone();
            *event.pointer_mut(&pointer).unwrap() = odd.clone();
            if let Err(Unreadable { field, address }) = received(&event) {
                assert_eq!(address.is_none(), ["id", "token"].contains(&&*field));
                lost.push(field);
            }
        }
        lost.retain(|field| field != "user.username");
        lost.dedup();
        let needed = ["data.custom_id", "guild_id", "id", "member.user.id", "token", "type"];
        assert_eq!(lost, needed);
    }
}

#[test]
fn a_subcommand_needs_no_list_of_options() {
    let [mut event, ..] = events();
    event["data"] = json!({"name": "nim", "options": [{"name": "help"}]});
    assert!(meaning(received(&event)).contains("Help"));
}

fn any_json() -> impl Strategy<Value = Value> {
    let edges =
        [json!(null), json!(0), json!("0"), json!(u64::MAX), json!(-1), json!("é".repeat(17))];
    let leaf = prop_oneof![
        select(edges.to_vec()),
        any::<bool>().prop_map(Value::from),
        (0..20).prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        "[0-9]{1,21}|(?s).{0,34}".prop_map(Value::from),
    ];
    leaf.prop_recursive(2, 8, 3, |inner| {
        let key = select(vec!["id", "name", "type", "value", "options", "components", "user"]);
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::vec((key, inner), 0..3).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_json_causes_a_panic(
        mut event in select(events().to_vec()),
        changes in prop::collection::vec((any::<Index>(), any_json()), 1..4),
    ) {
        for (which, value) in changes {
            let pointers = [vec![String::new()], pointers(&event)].concat();
            *event.pointer_mut(which.get(&pointers).as_str()).unwrap() = value;
        }
        if let Err(Unreadable { field, .. }) = received(&event) {
            prop_assert!(field.chars().all(|c| c.is_ascii_lowercase() || "._[]".contains(c)));
        }
    }
}
