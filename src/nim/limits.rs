//! How large a game may be.

/// The most piles that a position may have.
pub const MAX_PILES: usize = 12;

/// The most marbles that a pile may hold.
pub const MAX_PILE: u64 = 10u64.pow(15);

/// The most positions that a search may visit, counted as the product of every pile's size plus
/// one. It binds only rules for which [`Rules::needs_search`](super::Rules::needs_search) holds.
pub const SEARCH_LIMIT: u64 = 10u64.pow(6);

/// The largest member of a set of takes. It keeps every set's table of values short.
pub(super) const LARGEST_MEMBER: u64 = 25;

/// Longer than anything a person types, in bytes. It bounds the work that one text can cause.
pub(super) const LONGEST_TEXT: usize = 10_000;
