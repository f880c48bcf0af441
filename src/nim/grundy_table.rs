//! What there is to know about every pile size, under takes that have no formula.
//!
//! Each row follows from as many before it as the largest take, so a set's rows must end up
//! repeating. A table keeps them up to the end of the first repeat, which no small set puts further
//! than about ten thousand rows in. Under other takes it stops at their largest pile.

use std::sync::Arc;

use super::cache::{Cache, Weigh};
use super::draws::{self, Marking};
use super::endings::Last;
use super::period::Period;
use super::pile_facts::{PileFacts, Values};
use super::takes::Takes;

static TABLES: Cache<GrundyTable> = Cache::new(256, 2 << 20);

/// A row of [`PileFacts`] for every pile size.
pub(super) struct GrundyTable {
    takes: Takes,
    /// The ending that the rows' safety is judged for, in a game with draws.
    drawn_ending: Option<Last>,
    /// Every legal count, in ascending order.
    counts: Box<[usize]>,
    rows: Box<[PileFacts]>,
    period: Option<Period>,
    needs_search: bool,
}

impl GrundyTable {
    /// The table for some takes, built now if it is not cached.
    pub fn of(takes: Takes, drawn_ending: Option<Last>) -> Arc<Self> {
        TABLES
            .find(|table| table.takes == takes && table.drawn_ending == drawn_ending)
            .unwrap_or_else(|| TABLES.insert(Self::build(takes, drawn_ending)))
    }

    pub fn row(&self, pile: u64) -> PileFacts {
        match self.period {
            Some(period) if pile >= self.rows.len() as u64 => self.row(period.first_like(pile)),
            _ => *self.rows.get(pile as usize).expect("the pile is too large for these takes"),
        }
    }

    /// The legal counts that leave `pile` with the value `target`, in ascending order.
    pub fn counts_to(&self, pile: u64, target: u64) -> Vec<u64> {
        let legal = self.counts.iter().map(|&count| count as u64).take_while(|&it| it <= pile);
        legal.filter(|count| self.row(pile - count).value() == target).collect()
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// Whether some pile's safety depends on the piles beside it, so that no row can state it.
    pub fn needs_search(&self) -> bool {
        self.needs_search
    }

    fn build(takes: Takes, drawn_ending: Option<Last>) -> Self {
        let largest = takes.largest_pile();
        let counts: Box<[usize]> = takes.counts(largest).map(|count| count as usize).collect();
        let memory = counts.last().copied().unwrap_or(1);
        let mut rows = vec![PileFacts { is_safe: true, ..PileFacts::default() }];
        let (mut period, mut needs_search) = (None, false);
        while period.is_none() && rows.len() as u64 <= largest {
            // Doubling keeps the looks for a repeat few.
            for _ in 0..(rows.len() as u64).min(largest + 1 - rows.len() as u64) {
                let (row, marking) = next_row(&rows, &counts, drawn_ending);
                rows.push(row);
                needs_search |= marking == Marking::Unclear;
            }
            period = repeat(&rows, memory);
        }
        rows.truncate(period.map_or(rows.len(), |it| (it.start + it.length) as usize));
        Self { takes, drawn_ending, counts, rows: rows.into(), period, needs_search }
    }
}

/// The rows repeat for ever once the latest `memory` of them have come before.
fn repeat(rows: &[PileFacts], memory: usize) -> Option<Period> {
    let mut newest_first = rows.windows(memory).rev();
    let latest = newest_first.next()?;
    let length = 1 + newest_first.position(|earlier| earlier == latest)?;
    let last_irregular = (0..rows.len() - length).rfind(|&pile| rows[pile] != rows[pile + length]);
    Some(Period { start: last_irregular.map_or(0, |pile| pile as u64 + 1), length: length as u64 })
}

/// The row for the first pile size that `rows` does not cover.
fn next_row(
    rows: &[PileFacts],
    counts: &[usize],
    drawn_ending: Option<Last>,
) -> (PileFacts, Marking) {
    let pile = rows.len();
    let legal = &counts[..counts.partition_point(|&count| count <= pile)];
    let moves = legal.iter().map(|count| rows[pile - count]);
    let mut is_one_move_away = [false; 1 << u8::BITS];
    moves.clone().for_each(|row| is_one_move_away[usize::from(row.value)] = true);
    let value = is_one_move_away.iter().take_while(|&&is_there| is_there).count() as u8;
    let Some(last) = drawn_ending else {
        return (PileFacts { value, is_safe: true, ..PileFacts::default() }, Marking::Safe);
    };
    let safe_moves = Values::of(moves.clone().filter(|row| row.is_safe));
    let marking = draws::mark(last, value, safe_moves, moves);
    (PileFacts { value, is_safe: marking == Marking::Safe, safe_moves }, marking)
}

impl Weigh for GrundyTable {
    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.counts) + size_of_val(&*self.rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_ends_with_its_first_cycle() {
        for (set, start, length) in [
            ("1,3,4", 0, 7),
            ("2,4,7", 8, 3),
            ("exactly 100", 0, 200),
            ("1,4,5,6,10,11,13,14,15,19,20,21,22,24,25", 6_800, 2_688),
            ("2,3,5,6,9,13,16,17,19,20,22", 1_401, 4_464),
        ] {
            let table = GrundyTable::build(set.parse().unwrap(), None);
            assert_eq!(table.period, Some(Period { start, length }));
            assert_eq!(table.rows.len() as u64, start + length);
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
        // These repeat late or never, so a few dozen outweigh the cache.
        let large_sets = (26..100).map(|member| {
            format!("5,6,8,17,18,27,33,50,56,69,75,83,87,88,90,91,92,94,98,100,{member}")
        });
        let tables = large_sets.map(|set| GrundyTable::of(set.parse().unwrap(), None));
        assert!(tables.map(|table| table.bytes()).sum::<usize>() > 2 << 20);
        let (entries, bytes) = TABLES.usage();
        assert!((1..=256).contains(&entries) && bytes <= 2 << 20, "{entries} in {bytes} bytes");
    }
}
