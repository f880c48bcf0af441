//! What has been solved, and how each channel's daily post has gone. The tries are games.

pub(crate) mod daily_posts;
pub(crate) mod solved;
