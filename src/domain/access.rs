//! What Discord lets the bot do in one place, beyond answering those who ask.

/// How the bot stands where it was asked. The default lacks nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Access {
    /// Whether it is among people only through somebody's own install, and is no member there.
    pub is_visitor: bool,
    /// In a server that it is a member of.
    pub lacks: Vec<Permission>,
}

/// One that the bot needs for what it posts unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
}

impl Access {
    pub fn can_post(&self) -> bool {
        !self.is_visitor && self.lacks_to_post().next().is_none()
    }

    pub fn lacks_to_post(&self) -> impl Iterator<Item = Permission> {
        self.lacks.iter().copied().filter(|&lacking| lacking != Permission::AttachFiles)
    }
}
