//! How Grundy values repeat.

/// From the size `start` on, each size has the value of the one `length` above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub start: u64,
    pub length: u64,
}

impl Period {
    /// The least size that stands where `size` does in the pattern.
    pub(super) fn first_like(self, size: u64) -> u64 {
        size.checked_sub(self.start).map_or(size, |past| self.start + past % self.length)
    }
}
