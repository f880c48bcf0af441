//! Replies as Discord's JSON.

use serde::Serialize;
use serde_json::json;
use serenity::all::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateAutocompleteResponse,
    CreateInputText, CreateInteractionResponse, CreateModal, InputTextStyle, MessageFlags,
};
use serenity::http::{Multipart, MultipartUpload, Request};

use super::components::{self, ActionRow};
use crate::view::{Field, File, Form, MESSAGE_LENGTH, Message, cut_to_length};

pub(crate) const COUNT_FIELD: &str = "count";
pub(crate) const PILE_FIELD: &str = "pile";

/// The callbacks that carry a message. serenity's builders for these cannot be given their files' ids.
#[derive(Clone, Copy)]
pub(crate) enum Callback {
    NewMessage = 4,
    UpdateMessage = 7,
}

/// A message, whole, so that an edit leaves nothing of the one before.
#[derive(Serialize)]
pub(crate) struct Body<'a> {
    content: &'a str,
    components: Vec<ActionRow<'a>>,
    allowed_mentions: CreateAllowedMentions,
    attachments: Vec<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
    #[serde(skip)]
    file: Option<&'a File>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

impl<'a> Body<'a> {
    pub fn for_edit(message: &'a Message, file: Option<&'a File>) -> Self {
        let content = cut_to_length(&message.text, MESSAGE_LENGTH);
        if content.len() < message.text.len() {
            tracing::error!("a message was too long, and has been cut");
        }
        let describe =
            |file: &File| json!({"id": 0, "filename": file.name, "description": file.description});
        Self {
            content,
            components: components::rows(&message.rows),
            allowed_mentions: CreateAllowedMentions::new()
                .users(message.pings.iter().map(|person| person.0)),
            attachments: file.map(describe).into_iter().collect(),
            flags: None,
            nonce: None,
            file,
        }
    }

    pub fn for_new(message: &'a Message, file: Option<&'a File>) -> Self {
        let mut flags = MessageFlags::SUPPRESS_EMBEDS;
        flags.set(MessageFlags::EPHEMERAL, message.private);
        Self { flags: Some(flags), ..Self::for_edit(message, file) }
    }

    /// Makes Discord post a channel message once, however often it is sent.
    pub fn once(self, nonce: String) -> Self {
        Self { nonce: Some(Nonce { nonce, enforce_nonce: true }), ..self }
    }

    pub fn in_request<'r>(&self, request: Request<'r>) -> Request<'r> {
        with_json(request, self, self.file)
    }

    pub fn in_callback<'r>(&self, request: Request<'r>, kind: Callback) -> Request<'r> {
        #[derive(Serialize)]
        struct Wrapped<'b, 'a> {
            r#type: u8,
            data: &'b Body<'a>,
        }
        with_json(request, &Wrapped { r#type: kind as u8, data: self }, self.file)
    }
}

pub(crate) fn with_json<'r>(
    request: Request<'r>,
    body: &impl Serialize,
    file: Option<&File>,
) -> Request<'r> {
    let json = serde_json::to_string(body).expect("every payload's keys are text");
    match file {
        None => request.body(Some(json.into_bytes())),
        Some(file) => request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(
                file.bytes.clone(),
                &file.name,
            )]),
            fields: Vec::new(),
            payload_json: Some(json),
        })),
    }
}

pub(crate) fn modal(form: &Form) -> CreateInteractionResponse {
    let field = |id: &str, Field { label, hint }: &Field| {
        CreateActionRow::InputText(
            CreateInputText::new(InputTextStyle::Short, label, id).placeholder(hint).max_length(40),
        )
    };
    let mut fields = vec![field(COUNT_FIELD, &form.count)];
    fields.extend(form.pile.iter().map(|pile| field(PILE_FIELD, pile)));
    CreateInteractionResponse::Modal(
        CreateModal::new(form.button.to_string(), &form.title).components(fields),
    )
}

pub(crate) fn choices(choices: &[(String, String)]) -> CreateInteractionResponse {
    let add = |response: CreateAutocompleteResponse, (label, value): &(String, String)| {
        response.add_string_choice(label, value)
    };
    CreateInteractionResponse::Autocomplete(
        choices.iter().fold(CreateAutocompleteResponse::new(), add),
    )
}
