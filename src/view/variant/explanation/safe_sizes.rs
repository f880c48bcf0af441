//! One pile, explained by the sizes that are safe to leave.

use crate::domain::variant::subtraction::NimSum;
use crate::domain::{Advice, State, Working};
use crate::language::say;
use crate::nim::{Family, Last, Outcome, Rules};
use crate::view::style::Style;

const MOST_LISTED: usize = 8;
/// More levels than this, evenly spaced, would crowd a chart.
const MOST_CHARTED: u64 = 8;

/// The sizes to head for, in a game that is won or lost.
pub(super) fn reason(style: Style, advice: &NimSum) -> Option<String> {
    let (size, later) = advice.safe_sizes.split_first()?;
    Some(match (advice.outcome, later) {
        (Outcome::Win, []) => say!(style, "safe-size-settles-it", size),
        (Outcome::Win, _) => {
            say!(style, "safe-size-reached", size, sizes = list(style, &advice.safe_sizes))
        }
        (_, []) => say!(style, "safe-size-faced", size),
        (_, _) => say!(style, "safe-size-faced-with-hope", size, sizes = list(style, later)),
    })
}

/// Those from a lost position down, if it is one pile.
pub(crate) fn all_of(style: Style, advice: &Advice) -> Option<String> {
    let Working::NimSum(NimSum { safe_sizes, .. }) = &advice.working else { return None };
    (!safe_sizes.is_empty()).then(|| say!(style, "safe-sizes-are", sizes = list(style, safe_sizes)))
}

/// How to find the safe sizes of any pile.
pub(super) fn secret(style: Style, rules: Rules) -> String {
    match (rules.takes.family(), rules.last) {
        (Family::Half, Last::Loses) => say!(style, "secret-half-loses"),
        (Family::Half, Last::Wins) => say!(style, "secret-half-wins"),
        (Family::Any, Last::Loses) => say!(style, "secret-any-loses"),
        (Family::Any, Last::Wins) => say!(style, "secret-any-wins"),
        (Family::Cap(cap), Last::Loses) => say!(style, "secret-cap-loses", round = cap + 1),
        (Family::Cap(cap), Last::Wins) => say!(style, "secret-cap-wins", round = cap + 1),
        (Family::Set, _) => say!(style, "secret-set"),
        (Family::Squares | Family::Primes, _) => say!(style, "secret-no-pattern"),
        (Family::Powers, Last::Loses) => say!(style, "secret-powers-loses"),
        (Family::Powers, Last::Wins) => say!(style, "secret-powers-wins"),
    }
}

/// The `sizes` from `start` down, smallest first, or none if a chart could not show them all.
pub(crate) fn for_a_chart(start: &State, sizes: &[u64]) -> Vec<u64> {
    let is_apart = |pair: &[u64]| (pair[0] - pair[1]) * MOST_CHARTED >= start.position().total();
    let is_clear = sizes.len() > 1 && sizes.windows(2).all(is_apart);
    // Under `half` there are at most fifty, which a logarithmic scale spaces evenly.
    let is_shown = is_clear || start.pile_rules().takes.family() == Family::Half;
    sizes.iter().rev().copied().filter(|_| is_shown).collect()
}

/// `17, 13, 9, 5, 1`
fn list(style: Style, sizes: &[u64]) -> String {
    let listed: Vec<String> = sizes.iter().take(MOST_LISTED).map(u64::to_string).collect();
    let listed = listed.join(", ");
    if sizes.len() > MOST_LISTED { say!(style, "safe-sizes-and-more", listed) } else { listed }
}
