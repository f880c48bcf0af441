//! What every paged list ends with.

use super::Style;
use super::reply::{Control, Message, Reply};
use crate::command::Button;
use crate::host::Page;

/// Adds the page's number and [Previous] [Next], if there is more than one page.
pub(crate) fn paged<T>(
    style: Style,
    mut message: Message,
    page: &Page<T>,
    turn_to: impl Fn(u64) -> Button,
) -> Reply {
    if page.pages > 1 {
        let footer = style.aside(&format!("Page {} of {}", page.number + 1, page.pages));
        message.text = format!("{}\n{footer}", message.text);
        message = message.with_buttons([
            Control::new("Previous", turn_to(page.number.saturating_sub(1)))
                .enabled_if(page.number > 0),
            Control::new("Next", turn_to(page.number + 1)).enabled_if(page.number + 1 < page.pages),
        ]);
    }
    message.into_update()
}
