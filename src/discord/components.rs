//! Rows of buttons and menus as Discord's JSON.
//!
//! serenity's builders copy every label and spell out every default, and a board has dozens.

use serde::{Serialize, Serializer};
use serenity::all::{ButtonStyle, ComponentType};

use crate::command::Button;
use crate::view::{Control, ControlRow, Look};

/// One row of controls.
#[derive(Serialize)]
pub(crate) struct ActionRow<'a> {
    r#type: ComponentType,
    components: Vec<Component<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Component<'a> {
    Button {
        r#type: ComponentType,
        custom_id: Id,
        label: &'a str,
        style: ButtonStyle,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        disabled: bool,
    },
    Menu {
        r#type: ComponentType,
        custom_id: String,
        placeholder: &'a str,
        options: Vec<Entry<'a>>,
    },
}

#[derive(Serialize)]
struct Entry<'a> {
    label: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
    value: Id,
}

struct Id(Button);

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

pub(crate) fn rows(rows: &[ControlRow]) -> Vec<ActionRow<'_>> {
    rows.iter().enumerate().map(|(index, each)| row(index, each)).collect()
}

fn row(index: usize, row: &ControlRow) -> ActionRow<'_> {
    let components = match row {
        ControlRow::Buttons(buttons) => buttons.iter().map(button).collect(),
        ControlRow::Menu { placeholder, entries } => vec![Component::Menu {
            r#type: ComponentType::StringSelect,
            // Each entry's value is a button's id, so the menu's own id need only be unique.
            custom_id: format!("menu:{index}"),
            placeholder,
            options: entries.iter().map(entry).collect(),
        }],
    };
    ActionRow { r#type: ComponentType::ActionRow, components }
}

fn button(control: &Control) -> Component<'_> {
    Component::Button {
        r#type: ComponentType::Button,
        custom_id: Id(control.button),
        label: &control.label,
        style: match control.look {
            Look::Primary => ButtonStyle::Primary,
            Look::Danger => ButtonStyle::Danger,
            Look::Plain | Look::Disabled => ButtonStyle::Secondary,
        },
        disabled: control.look == Look::Disabled,
    }
}

fn entry(control: &Control) -> Entry<'_> {
    Entry {
        label: &control.label,
        description: control.detail.as_deref(),
        value: Id(control.button),
    }
}
