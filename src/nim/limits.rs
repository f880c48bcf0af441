//! How large a game may be.

/// The most piles that a position may have.
pub const MAX_PILES: usize = 12;

/// The most marbles that a pile may hold.
pub const MAX_PILE: u64 = 10u64.pow(15);

/// The most positions that a search may visit, counted as the product of every pile's size plus
/// one. It binds only rules for which [`Rules::needs_search`](super::Rules::needs_search) holds.
pub const SEARCH_LIMIT: u64 = 10u64.pow(6);

/// The largest member of a set of takes.
pub(crate) const LARGEST_MEMBER: u64 = 100;

/// With no member above this, a set's values are sure to repeat within a short table.
pub(super) const LARGEST_SMALL_MEMBER: u64 = 25;

/// The largest pile under takes whose values may not repeat, so that each must be worked out.
pub(crate) const LARGEST_TABULATED_PILE: u64 = 10_000;

/// Longer than anything a person types, in bytes. It bounds the work that one text can cause.
pub(super) const LONGEST_TEXT: usize = 10_000;
