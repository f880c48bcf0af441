//! What a board and a replay ask of any way of setting marbles out.

use super::canvas::Canvas;
use super::step::Step;

/// The part of a picture between its headline and its moves.
///
/// It is laid out for the piles at their largest, so that nothing shifts in play.
pub(super) trait Scene {
    fn bottom(&self) -> f32;

    /// Whether every marble is accounted for.
    fn is_exact(&self) -> bool {
        true
    }

    /// Draws what never changes.
    fn draw_empty(&self, canvas: &mut Canvas);

    /// Draws the piles, with ghosts for what the `marked` moves took, oldest first.
    fn draw_piles(&self, canvas: &mut Canvas, piles: &[u64], marked: &[Step]);
}
