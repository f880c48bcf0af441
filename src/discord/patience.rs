//! How long a call to Discord may take.

use std::time::Duration;

use tokio::time::Instant;

/// Discord wants an interaction acknowledged within this long.
pub(super) const ACKNOWLEDGE_WITHIN: Duration = Duration::from_secs(3);
/// An answer may be this slow, and the call still have had its effect at once.
pub(super) const SLOWEST_ANSWER: Duration = Duration::from_secs(10);
/// Short enough that a callback which hangs leaves time for another.
const CALLBACK_TRY: Duration = Duration::from_secs(2);
/// What one more try needs.
const MARGIN: Duration = Duration::from_millis(500);
/// 100 kbit/s.
const SLOWEST_UPLOAD_BYTES_A_SECOND: u64 = 12_500;

/// When tries may begin, and how long each is waited for.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    each_try: Duration,
    /// For a try that leaves no time for another, since giving up on it would gain nothing.
    last_try: Duration,
    until: Instant,
}

impl Patience {
    /// For a call that is harmless to repeat.
    pub fn usual() -> Self {
        Self {
            each_try: SLOWEST_ANSWER / 2,
            last_try: SLOWEST_ANSWER,
            until: Instant::now() + SLOWEST_ANSWER,
        }
    }

    /// For a call that must not be repeated after silence, or that carries this many bytes.
    pub fn unhurried(bytes: usize) -> Self {
        let upload = Duration::from_secs(bytes as u64 / SLOWEST_UPLOAD_BYTES_A_SECOND);
        Self::one_wait(SLOWEST_ANSWER + upload)
    }

    /// For finding out quickly whether Discord answers.
    pub fn brief() -> Self {
        Self::one_wait(ACKNOWLEDGE_WITHIN)
    }

    pub fn callback(arrived: Instant) -> Self {
        Self {
            each_try: CALLBACK_TRY,
            last_try: SLOWEST_ANSWER,
            until: arrived + ACKNOWLEDGE_WITHIN,
        }
    }

    /// It keeps time back to send the text alone.
    pub fn callback_with_file(arrived: Instant) -> Self {
        let time_left =
            (arrived + ACKNOWLEDGE_WITHIN - MARGIN).saturating_duration_since(Instant::now());
        Self::one_wait(time_left.min(CALLBACK_TRY))
    }

    /// The real answer follows whatever comes of it, so it is not waited for long.
    pub fn deferral(arrived: Instant) -> Self {
        Self { last_try: CALLBACK_TRY, ..Self::callback(arrived) }
    }

    fn one_wait(time: Duration) -> Self {
        Self { each_try: time, last_try: time, until: Instant::now() + time }
    }

    pub fn for_next_try(self) -> Duration {
        if self.allows(self.each_try + MARGIN) { self.each_try } else { self.last_try }
    }

    /// Whether a try may begin after this pause.
    pub fn allows(self, pause: Duration) -> bool {
        pause < self.until.saturating_duration_since(Instant::now())
    }
}
