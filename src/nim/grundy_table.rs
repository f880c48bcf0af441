//! What there is to know about every pile size under a set of takes.
//!
//! Each row follows from the few before it, so the rows must end up repeating. A table keeps them
//! up to the end of the first repeat, which no set puts further than about ten thousand rows in.

use std::sync::Arc;

use super::cache::{Cache, Weigh};
use super::draws::{self, Marking};
use super::endings::Last;
use super::pile_facts::{PileFacts, Values};
use super::takes::Takes;

static TABLES: Cache<GrundyTable> = Cache::new(256, 2 << 20);

/// A row of [`PileFacts`] for every pile size.
pub(super) struct GrundyTable {
    takes: Takes,
    /// The ending that the rows' safety is judged for, in a game with draws.
    drawn_ending: Option<Last>,
    rows: Box<[PileFacts]>,
    /// The rows from here to the end repeat for ever.
    cycle_start: usize,
    needs_search: bool,
}

impl GrundyTable {
    /// The table for a set of takes, built now if it is not cached.
    pub fn of(takes: Takes, drawn_ending: Option<Last>) -> Arc<Self> {
        TABLES
            .find(|table| table.takes == takes && table.drawn_ending == drawn_ending)
            .unwrap_or_else(|| TABLES.insert(Self::build(takes, drawn_ending)))
    }

    pub fn row(&self, pile: u64) -> PileFacts {
        let (start, end) = (self.cycle_start as u64, self.rows.len() as u64);
        let index = if pile < end { pile } else { start + (pile - start) % (end - start) };
        self.rows[index as usize]
    }

    /// The legal counts that leave `pile` with the value `target`, in ascending order.
    pub fn counts_to(&self, pile: u64, target: u64) -> impl Iterator<Item = u64> {
        let legal = self.takes.members().take_while(move |&count| count <= pile);
        legal.filter(move |count| self.row(pile - count).value() == target)
    }

    /// Whether some pile's safety depends on the piles beside it, so that no row can state it.
    pub fn needs_search(&self) -> bool {
        self.needs_search
    }

    fn build(takes: Takes, drawn_ending: Option<Last>) -> Self {
        let members: Vec<usize> = takes.members().map(|count| count as usize).collect();
        let memory = members.last().copied().unwrap_or(1);
        let mut rows = vec![PileFacts { is_safe: true, ..PileFacts::default() }];
        let mut needs_search = false;

        // Brent's cycle detection: wait for the rows before a checkpoint to come round again, and
        // move the checkpoint twice as far out whenever they have not.
        let mut checkpoint = memory;
        let period = loop {
            let (row, marking) = next_row(&rows, &members, drawn_ending);
            rows.push(row);
            needs_search |= marking == Marking::Unclear;

            let end = rows.len();
            if end > checkpoint && rows[end - memory..] == rows[checkpoint - memory..checkpoint] {
                break end - checkpoint;
            }
            if end == 2 * checkpoint {
                checkpoint = end;
            }
        };

        let last_irregular = (0..checkpoint).rfind(|&pile| rows[pile] != rows[pile + period]);
        let cycle_start = last_irregular.map_or(0, |pile| pile + 1);
        let rows = rows[..cycle_start + period].into();
        Self { takes, drawn_ending, rows, cycle_start, needs_search }
    }
}

/// The row for the first pile size that `rows` does not cover.
fn next_row(
    rows: &[PileFacts],
    members: &[usize],
    drawn_ending: Option<Last>,
) -> (PileFacts, Marking) {
    let pile = rows.len();
    let moves = members.iter().take_while(|&&count| count <= pile).map(|count| rows[pile - count]);
    let value = Values::of(moves.clone()).least_missing();
    let Some(last) = drawn_ending else {
        return (PileFacts { value, is_safe: true, ..PileFacts::default() }, Marking::Safe);
    };
    let safe_moves = Values::of(moves.clone().filter(|row| row.is_safe));
    let marking = draws::mark(last, value, safe_moves, moves);
    (PileFacts { value, is_safe: marking == Marking::Safe, safe_moves }, marking)
}

impl Weigh for GrundyTable {
    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_ends_with_its_first_cycle() {
        for (set, cycle_start, period) in [
            ("1,3,4", 0, 7),
            ("2,4,7", 8, 3),
            ("1,4,5,6,10,11,13,14,15,19,20,21,22,24,25", 6_800, 2_688),
            ("2,3,5,6,9,13,16,17,19,20,22", 1_401, 4_464),
        ] {
            let table = GrundyTable::build(set.parse().unwrap(), None);
            assert_eq!((table.cycle_start, table.rows.len()), (cycle_start, cycle_start + period));
        }
    }

    #[test]
    fn inventing_sets_does_not_grow_the_cache_past_its_bounds() {
        let sets =
            (3..=12).flat_map(|a| (13..=18).flat_map(move |b| (19..=25).map(move |c| (a, b, c))));
        for (a, b, c) in sets {
            let takes = format!("{a},{b},{c}").parse().unwrap();
            GrundyTable::of(takes, Some(Last::Wins));
        }
        let (entries, bytes) = TABLES.usage();
        assert!((1..=256).contains(&entries) && bytes <= 2 << 20, "{entries} in {bytes} bytes");
    }
}
