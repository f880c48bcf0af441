//! What every paged list ends with.

use crate::command::Button;
use crate::host::Page;
use crate::language::say;
use crate::view::length::{MESSAGE_LENGTH, length};
use crate::view::reply::{Control, Message, Reply};
use crate::view::style::Style;

/// For the line with the page's number.
const ROOM_FOR_A_FOOTER: usize = 50;

/// The page asked for, where each has the `heading` and then as many whole `blocks` as fit.
pub(crate) fn by_length(heading: &str, blocks: Vec<String>, asked: u64) -> Page<String> {
    let mut pages = vec![heading.to_owned()];
    for block in blocks {
        match pages.last_mut() {
            Some(page) if length(page) + length(&block) + ROOM_FOR_A_FOOTER < MESSAGE_LENGTH => {
                *page = format!("{page}\n{block}");
            }
            _ => pages.push(format!("{heading}\n{block}")),
        }
    }
    Page::of(pages, asked, 1)
}

/// Adds the page's number and [Previous] [Next], if there is more than one page.
pub(crate) fn paged<T, B: Into<Button>>(
    style: Style,
    mut message: Message,
    page: &Page<T>,
    turn_to: impl Fn(u64) -> B,
) -> Reply {
    let Page { number, pages, .. } = *page;
    if pages > 1 {
        let footer = style.aside(&say!(style, "page-number", page = number + 1, pages));
        message.text = format!("{}\n{footer}", message.text);
        let previous =
            Control::new(say!(style, "button-previous"), turn_to(number.saturating_sub(1)));
        let next = Control::new(say!(style, "button-next"), turn_to(number + 1));
        message = message
            .with_buttons([previous.enabled_if(number > 0), next.enabled_if(number + 1 < pages)]);
    }
    message.into_update()
}
