//! Solves games in which running out of moves with marbles left is a draw.
//!
//! A win still means leaving a balanced position at every turn. But the loser now has a way out:
//! spoil one pile so that it can never be emptied. A pile is *safe* if the winner can always
//! prevent that while keeping the balance, and a position is lost exactly when it is balanced and
//! all its piles are safe.

use super::balance::Tally;
use super::endings::Last;
use super::limits::MAX_PILES;
use super::outcome::Outcome;
use super::pile_facts::{PileFacts, Values};

/// Whether a pile is safe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marking {
    Safe,
    Unsafe,
    /// It depends on the other piles, which only a search can settle.
    Unclear,
}

/// Judges a pile that is not empty, given the facts of the piles one move away.
pub(super) fn mark(
    last: Last,
    value: u8,
    safe_moves: Values,
    moves: impl Iterator<Item = PileFacts>,
) -> Marking {
    // Whatever the loser does to the pile must leave it safe, or be undone by the reply.
    let mut moves = moves.peekable();
    if moves.peek().is_none()
        || !moves.all(|next| next.is_safe || next.safe_moves.contains(value.into()))
    {
        return Marking::Unsafe;
    }
    // When the loser plays elsewhere, the winner may have to give this pile any lower value.
    let can_lower = safe_moves.least_missing() >= value;
    match (last, value) {
        // If the last marble loses, the endgame may call for a change between 0 and 1 either way.
        // Whether it will depends on the other piles.
        (Last::Loses, 0) if safe_moves.is_empty() => Marking::Unsafe,
        (Last::Loses, 0) if !safe_moves.contains(1) => Marking::Unclear,
        (Last::Loses, 1) if !can_lower => Marking::Unclear,
        _ if can_lower => Marking::Safe,
        _ => Marking::Unsafe,
    }
}

/// The outcome of some piles, under rules by which no pile is [`Marking::Unclear`].
pub(super) fn outcome(facts_of: impl Fn(u64) -> PileFacts, last: Last, piles: &[u64]) -> Outcome {
    if piles.iter().all(|&pile| pile == 0) {
        return last.for_next_player();
    }
    let mut all_facts = [PileFacts::default(); MAX_PILES];
    let all_facts = &mut all_facts[..piles.len()];
    for (facts, &pile) in all_facts.iter_mut().zip(piles) {
        *facts = facts_of(pile);
    }

    let tally = Tally::new(last, all_facts.iter().map(|facts| facts.value()));
    let can_balance_safely =
        |facts: &PileFacts| facts.safe_moves.contains(tally.target_for(facts.value()));
    let mut unsafe_piles = all_facts.iter().filter(|facts| !facts.is_safe);
    match (unsafe_piles.next(), unsafe_piles.next()) {
        (None, _) if tally.balance().is_balanced() => Outcome::Loss,
        (None, _) if all_facts.iter().any(can_balance_safely) => Outcome::Win,
        // A move mends only the pile that it takes from.
        (Some(only), None) if can_balance_safely(only) => Outcome::Win,
        _ => Outcome::Draw,
    }
}
