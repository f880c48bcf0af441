//! Games that have been put aside.

use super::pages::paged;
use super::reply::{Control, Message, Reply};
use super::{Style, words};
use crate::command::Button;
use crate::game::{Game, Seat, Shown, Status};
use crate::host::Page;
use crate::name::Name;

pub(crate) fn paused(style: Style, game: &Game) -> Message {
    let text =
        format!("Game #{} is paused. {} resumes it in any channel.", game.id, style.nim("games"));
    Message::private(text).with_buttons([Control::new("Resume", Button::Resume(game.id)).primary()])
}

pub(crate) fn list(style: Style, page: &Page<Shown>) -> Reply {
    if page.items.is_empty() {
        let pause = style.nim("pause");
        return Message::private(format!(
            "You have no saved games. {pause} puts a practice or coached game aside."
        ))
        .into_update();
    }
    let mut lines = vec![style.bold("Your games, last played first")];
    lines.extend(page.items.iter().map(|game| {
        format!(
            "{} against {} · {} · {} · {} · {}",
            style.bold(&format!("#{}", game.id)),
            words::player(style, game, Seat::Away),
            words::rules_name(style, &game.setup, Name::MAX_CHARS),
            words::counted(game.move_count, "move"),
            if game.status == Status::Paused { "paused" } else { "in play" },
            style.when(game.played_at)
        )
    }));
    let ids = || page.items.iter().map(|game| game.id);
    let message = Message::private(lines.join("\n"))
        .with_buttons(
            ids().map(|id| Control::new(format!("Resume #{id}"), Button::Resume(id)).primary()),
        )
        .with_buttons(ids().map(|id| Control::new(format!("Delete #{id}"), Button::Delete(id))));
    paged(style, message, page, Button::GamesPage)
}
