//! What every paged list ends with.

use crate::command::Button;
use crate::host::Page;
use crate::language::say;
use crate::view::reply::{Control, Message, Reply};
use crate::view::style::Style;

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
