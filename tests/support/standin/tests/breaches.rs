//! Each rule lets a bot go up to its limit, and catches one that goes past.

use serde_json::{Value, json};
use serenity::all::{ChannelId, CreateAllowedMentions, CreateAttachment, CreateMessage};

use super::{Stage, button, http, message_with, row, saying};
use crate::support::standin::limits::FILE_BYTES;
use crate::support::standin::{BOT_ID, Discord};

/// A limit, and how to make something that measures a given size against it.
type Limit = (usize, fn(usize) -> Value);

fn letters(count: usize) -> String {
    "é".repeat(count)
}

fn numbered(count: usize, item: impl Fn(&str) -> Value) -> Vec<Value> {
    (0..count).map(|index| item(&index.to_string())).collect()
}

fn in_a_row(controls: Vec<Value>) -> Value {
    message_with("components", json!([row(controls)]))
}

fn branch(name: &str, options: &[Value]) -> Value {
    json!({ "type": 1, "name": name, "description": "-", "options": options })
}

#[tokio::test]
async fn messages_are_held_to_each_limit() {
    let limits: [Limit; 7] = [
        (2000, |n| saying(&letters(n))),
        (25, |n| message_with("nonce", json!("n".repeat(n)))),
        (5, |n| message_with("components", numbered(n, |id| row([button(id)])).into())),
        (5, |n| in_a_row(numbered(n, button))),
        (100, |n| in_a_row(vec![button(&letters(n))])),
        (80, |n| {
            in_a_row(vec![json!({"type": 2, "style": 1, "label": letters(n), "custom_id": "a"})])
        }),
        (25, |n| {
            let options = numbered(n, |id| json!({ "label": id, "value": id }));
            in_a_row(vec![json!({ "type": 3, "custom_id": "menu", "options": options })])
        }),
    ];
    let stage = Stage::new().await;
    for (limit, sized) in limits {
        assert_eq!(stage.post(&sized(limit)).await, (200, 0));
        stage.discord.assert_clean();
        assert_eq!(stage.post(&sized(limit + 1)).await, (400, 50035));
        stage.assert_violation(&limit.to_string());
    }
}

#[tokio::test]
async fn malformed_messages_are_caught() {
    let stage = Stage::new().await;
    let both = json!({ "parse": ["users"], "users": ["1"] });
    for (message, words) in [
        (saying(" "), "empty"),
        (in_a_row(vec![button("same"), button("same")]), "used twice"),
        (message_with("flags", json!(64)), "private"),
        (message_with("allowed_mentions", both), "both parses and lists"),
        (message_with("attachments", json!([{ "id": 0 }])), "unknown file"),
        (json!({ "content": "hello" }), "no allowed_mentions"),
    ] {
        stage.post(&message).await;
        stage.assert_violation(words);
    }
}

#[tokio::test]
async fn a_file_may_be_too_large() {
    let stage = Stage::new().await;
    let send = |size| {
        let message = CreateMessage::new()
            .allowed_mentions(CreateAllowedMentions::new())
            .add_file(CreateAttachment::bytes(vec![0; size], "big.png"));
        ChannelId::new(stage.general.id).send_message(&stage.puppet.http, message)
    };
    send(FILE_BYTES).await.unwrap();
    send(FILE_BYTES + 1).await.unwrap_err();
    stage.assert_violation("too large");
}

#[tokio::test]
async fn registration_is_checked() {
    let option = |name: &str| json!({ "type": 3, "name": name, "description": letters(100) });
    let required = json!({ "type": 3, "name": "b", "description": "-", "required": true });
    let stage = Stage::new().await;
    for (options, words) in [
        (vec![option("Upper")], "lower-case"),
        (vec![option("a"), option("a")], "used twice"),
        (numbered(26, option), "26 items"),
        (vec![option("a"), required], "required option follows"),
        (vec![option("a"), branch("b", &[])], "mixed"),
        (vec![branch("a", &[branch("b", &[])])], "nested"),
        (numbered(4, |name| branch(name, &numbered(25, option))), "8000"),
    ] {
        let path = format!("applications/{BOT_ID}/commands");
        let commands = json!([branch("nim", &options)]);
        assert_eq!(stage.call("PUT", &path, &commands).await, (400, 50035));
        stage.assert_violation(words);
    }
}

#[tokio::test]
async fn a_callback_must_suit_its_interaction() {
    let stage = Stage::new().await;
    let command = stage.command().may_go_unanswered().send().await;
    let typing = stage.alice.autocomplete(stage.general, "/nim play sizes:3");
    let typing = typing.may_go_unanswered().send().await;
    let choices = numbered(26, |name| json!({ "name": name, "value": name }));
    for (reply, kind, data, words) in [
        (&command, 7, saying("hello"), "cannot answer"),
        (&command, 8, json!({ "choices": [] }), "cannot answer"),
        (&command, 9, json!({ "custom_id": "form", "title": letters(46) }), "46 characters"),
        (&typing, 5, json!({}), "cannot answer"),
        (&typing, 8, json!({ "choices": choices }), "26 items"),
    ] {
        assert_eq!(stage.callback(reply, kind, data).await, (400, 50035));
        stage.assert_violation(words);
    }
}

#[tokio::test]
async fn an_interaction_is_acknowledged_first_and_once() {
    let stage = Stage::new().await;
    let reply = stage.command().send().await;
    assert_eq!(stage.follow_up(&reply, &saying("early")).await, (404, 10015));
    stage.assert_violation("unacknowledged");
    stage.callback(&reply, 4, saying("one")).await;
    assert_eq!(stage.callback(&reply, 4, saying("two")).await, (400, 40060));
    stage.assert_violation("already been acknowledged");
}

#[tokio::test]
async fn three_seconds_of_silence_fail_the_interaction() {
    let stage = Stage::new().await;
    let reply = stage.command().await;
    assert_eq!(reply.callback, None);
    assert_eq!(stage.callback(&reply, 4, saying("late")).await, (404, 10062));
    stage.assert_violation("within 3 s");
}

#[tokio::test]
async fn privacy_cannot_be_added_after_a_deferral() {
    let stage = Stage::new().await;
    let reply = stage.answer(stage.command(), 5, json!({})).await;
    stage.follow_up(&reply, &message_with("flags", json!(64))).await;
    assert!(!reply.settled().await.private());
    stage.assert_violation("other eyes");
}

#[tokio::test]
async fn an_unknown_route_is_caught() {
    let stage = Stage::new().await;
    assert_eq!(stage.call("GET", "guilds/1", &Value::Null).await, (404, 0));
    stage.assert_violation("GET /api/v10/guilds/1");
}

#[tokio::test]
async fn a_wrong_token_is_unauthorized() {
    let discord = Discord::start();
    let error = http(&discord, "wrong").get_current_user().await.unwrap_err();
    assert!(error.to_string().contains("401"), "{error}");
}

#[tokio::test]
#[should_panic(expected = "does not accept 0")]
async fn a_test_cannot_send_what_the_picker_refuses() {
    let stage = Stage::new().await;
    stage.alice.slash(stage.general, "/nim play count:0").await;
}
