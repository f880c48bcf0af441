//! serenity understands all that people do, and people see what serenity sends.

use serde_json::json;
use serenity::all::{
    ActionRowComponent, ComponentInteractionDataKind, CreateActionRow, CreateAllowedMentions,
    CreateAttachment, CreateInputText, CreateInteractionResponse,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateModal,
    EditInteractionResponse, InputTextStyle, ResolvedValue,
};

use super::{Puppet, Stage, button, message_with, row, saying};
use crate::support::standin::{Callback, Discord, permission};

#[tokio::test]
async fn a_command_arrives_with_its_person_place_and_options() {
    let mut stage = Stage::new().await;
    let alice = stage.alice.clone().with_nickname("Al").with_permissions(permission::MANAGE_SERVER);
    let bob = stage.discord.person("bob").with_display_name("Robert");
    let thread = stage.discord.thread(stage.general, "side");
    alice.slash(thread, "/nim play sizes:3 5 7 count:2").naming("opponent", &bob).send().await;

    let command = stage.puppet.hear().await.command().unwrap();
    let member = command.member.as_ref().unwrap();
    assert_eq!((command.user.id.get(), member.nick.as_deref()), (alice.id, Some("Al")));
    assert!(member.permissions.unwrap().manage_guild());
    assert_eq!(command.channel.as_ref().unwrap().parent_id.unwrap(), stage.general.id);
    let ResolvedValue::SubCommand(options) = &command.data.options()[0].value else { panic!() };
    assert!(matches!(options[0].value, ResolvedValue::String("3 5 7")));
    assert!(matches!(options[1].value, ResolvedValue::Integer(2)));
    let ResolvedValue::User(opponent, Some(_)) = options[2].value else { panic!() };
    assert_eq!(opponent.display_name(), "Robert");

    alice.autocomplete(stage.discord.dm(&alice), "/nim play sizes:3 ").send().await;
    let typing = stage.puppet.hear().await.autocomplete().unwrap();
    assert_eq!((typing.guild_id, typing.data.autocomplete().unwrap().value), (None, "3 "));
}

#[tokio::test]
async fn a_menu_leads_to_a_form_and_the_form_edits_the_message() {
    let mut stage = Stage::new().await;
    let menu =
        json!({ "type": 3, "custom_id": "m", "options": [{ "label": "One", "value": "1" }] });
    let rows = json!([row([menu]), row([button("b")])]);
    let board = stage.answer(stage.command(), 4, message_with("components", rows)).await;
    stage.puppet.hear().await;

    let form = stage.alice.select(&board, "One").send().await;
    let pick = stage.puppet.hear().await.message_component().unwrap();
    let ComponentInteractionDataKind::StringSelect { values } = &pick.data.kind else { panic!() };
    assert_eq!(values, &["1"]);
    let input = CreateInputText::new(InputTextStyle::Short, "How many?", "count");
    let modal =
        CreateModal::new("form", "Take").components(vec![CreateActionRow::InputText(input)]);
    pick.create_response(&stage.puppet.http, CreateInteractionResponse::Modal(modal))
        .await
        .unwrap();

    let submit = stage.alice.submit(&form.settled().await, &["12"]);
    let edited = stage.answer(submit, 7, saying("edited")).await;
    let submitted = stage.puppet.hear().await.modal_submit().unwrap();
    let input = &submitted.data.components[0].components[0];
    assert!(matches!(input, ActionRowComponent::InputText(it) if it.value == Some("12".into())));
    assert_eq!((edited.message().id, edited.labels()), (board.message().id, vec!["Press"]));
    assert_eq!(stage.discord.messages(stage.general)[0].text, "edited");
    assert_eq!(board.text(), "hello", "a reply that is kept goes stale");
    stage.discord.assert_clean();
}

#[tokio::test]
async fn a_private_deferral_is_filled_and_followed_up_in_public() {
    let mut stage = Stage::new().await;
    let (reply, nobody) = (stage.command().send().await, CreateAllowedMentions::new);
    let command = stage.puppet.hear().await.command().unwrap();
    let http = &stage.puppet.http;
    command.defer_ephemeral(http).await.unwrap();
    let edit = EditInteractionResponse::new().content("secret").allowed_mentions(nobody());
    command.edit_response(http, edit).await.unwrap();
    let public =
        CreateInteractionResponseFollowup::new().content("news").allowed_mentions(nobody());
    command.create_followup(http, public).await.unwrap();

    let reply = reply.settled().await;
    assert_eq!((reply.callback, &*reply.text()), (Some(Callback::DeferredMessage), "secret\nnews"));
    let seen_by = |person| stage.discord.seen_by(person, stage.general).len();
    let bob = stage.discord.person("bob");
    assert_eq!((seen_by(&stage.alice), seen_by(&bob)), (2, 1));
    command.delete_response(http).await.unwrap();
    assert_eq!(seen_by(&stage.alice), 1);
    stage.discord.assert_clean();
}

#[tokio::test]
async fn files_arrive_and_an_update_that_lists_none_drops_them() {
    let mut stage = Stage::new().await;
    let message =
        CreateInteractionResponseMessage::new().content("look").allowed_mentions(<_>::default());
    let picture = CreateAttachment::bytes(*b"png", "board.png").description("Three marbles");

    let board = stage.command().send().await;
    let response = CreateInteractionResponse::Message(message.clone().add_file(picture));
    let command = stage.puppet.hear().await.command().unwrap();
    command.create_response(&stage.puppet.http, response).await.unwrap();
    let board = board.settled().await;
    let file = board.files()[0];
    assert_eq!((&*file.name, &*file.bytes), ("board.png", &b"png"[..]));
    assert_eq!(file.alt_text.as_deref(), Some("Three marbles"));

    let update = stage.alice.click_id(&board, "made-up").send().await;
    let click = stage.puppet.hear().await.message_component().unwrap();
    let response = CreateInteractionResponse::UpdateMessage(message);
    click.create_response(&stage.puppet.http, response).await.unwrap();
    assert!(update.settled().await.message().files.is_empty());
    stage.discord.assert_clean();
}

#[tokio::test]
async fn only_allowed_mentions_in_new_messages_ping() {
    let stage = Stage::new().await;
    let allowed = json!({ "parse": [], "users": ["1", "3"] });
    let message = json!({ "content": "<@1> <@2> @everyone", "allowed_mentions": allowed });
    let new = stage.answer(stage.command(), 4, message.clone()).await;
    assert_eq!((new.pinged(), new.message().pinged_many), (vec![1], false));
    let edit = stage.answer(stage.alice.click_id(&new, "any"), 7, message).await;
    assert!(edit.pinged().is_empty());
    let careless = stage.answer(stage.command(), 4, json!({ "content": "<@2> @here" })).await;
    assert_eq!((careless.pinged(), careless.message().pinged_many), (vec![2], true));
}

#[tokio::test]
async fn events_go_to_every_session_on_their_shard_and_to_no_other() {
    let mut stage = Stage::new().await;
    let mut odd = Puppet::connect(&stage.discord, 1, 2).await;
    let mut sent = Vec::new();
    for shard in [0, 1] {
        let channel = stage.discord.channel(stage.discord.server_on_shard(shard, 2), "hall");
        sent.push(stage.alice.slash(channel, "/nim play").send().await.interaction_id());
        assert_eq!(stage.puppet.hear().await.id(), sent[shard as usize]);
    }
    assert_eq!(odd.hear().await.id(), sent[1]);
    assert!(odd.heard.is_empty());
}

#[tokio::test]
async fn a_lean_stand_in_keeps_nothing() {
    let stage = Stage::on(Discord::lean()).await;
    let rows = json!([row([button("b")])]);
    let board = stage.answer(stage.command(), 4, message_with("components", rows)).await;
    let update = stage.answer(stage.alice.click(&board, "Press"), 7, saying("pressed")).await;
    assert_eq!((&*update.text(), update.labels()), ("pressed", vec!["Press"]));
    drop((board, update));
    let world = stage.discord.world();
    assert!(world.exchanges.is_empty() && world.messages.is_empty() && world.channels.is_empty());
}
