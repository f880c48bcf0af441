//! Which permissions the bot lacks, and what is different without them.

use crate::domain::{Access, Permission};
use crate::language::say;
use crate::view::style::Style;

/// A warning for a server's channel in which the bot may answer, but not post.
pub(crate) fn cannot_post(style: Style, access: &Access) -> Option<String> {
    let permissions = names(style, access.lacks_to_post());
    (!permissions.is_empty()).then(|| style.aside(&say!(style, "lacks-posting", permissions)))
}

pub(crate) fn names(style: Style, permissions: impl Iterator<Item = Permission>) -> String {
    style.language.and_list(permissions.map(|it| name(style, it)))
}

fn name(style: Style, permission: Permission) -> String {
    match permission {
        Permission::ViewChannel => say!(style, "permission-view-channel"),
        Permission::SendMessages => say!(style, "permission-send-messages"),
        Permission::SendMessagesInThreads => say!(style, "permission-send-messages-in-threads"),
        Permission::AttachFiles => say!(style, "permission-attach-files"),
    }
}
