//! Drawing, kept off the async threads and out of the way of moves.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::view::{Attachment, File};

const MOST_AT_ONCE: usize = 4;
/// An answer that would queue longer than this goes without its picture.
const LONGEST_QUEUE: Duration = Duration::from_secs(4);

/// A file that is ready to go with a message.
pub(crate) struct Upload {
    pub file: File,
    /// Whether the file is what was asked for. A picture only illustrates its text.
    pub is_the_answer: bool,
}

/// Draws a few pictures at a time.
pub(crate) struct PictureQueue(Arc<Semaphore>);

impl PictureQueue {
    /// Leaves a core free, where there is one to leave.
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self(Arc::new(Semaphore::new((cores - 1).clamp(1, MOST_AT_ONCE))))
    }

    pub async fn prepare(&self, attachment: Option<Attachment>) -> Option<Upload> {
        let picture = match attachment? {
            Attachment::File(file) => return Some(Upload { file, is_the_answer: true }),
            picture @ Attachment::Picture(..) => picture,
        };
        let permit =
            timeout(LONGEST_QUEUE, Arc::clone(&self.0).acquire_owned()).await.ok()?.ok()?;
        let drawing = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            picture.into_file()
        });
        Some(Upload { file: drawing.await.ok()??, is_the_answer: false })
    }
}
