//! All that a review gives away of how to win. Without it, a review only names the mistakes.

use crate::domain::{Game, Review};
use crate::view::advice::best_move;
use crate::view::style::Style;
use crate::view::variant::explanation;

/// The default gives nothing away.
#[derive(Default)]
pub(super) struct Lesson {
    /// The best move where the game turned, why, and the general secret.
    pub lines: Vec<String>,
    /// For the chart of one pile.
    pub safe_sizes: Vec<u64>,
    /// For several piles: at the deal, and after each move.
    pub nim_sums: Vec<u64>,
}

impl Lesson {
    pub fn of(style: Style, game: &Game, review: &Review) -> Self {
        let mut lines = Vec::new();
        if let Some(point) = &review.turning_point {
            lines.push(best_move(style, &point.advice));
            lines.extend(explanation::reason(style, &point.advice));
        }
        lines.push(explanation::secret_of_a_game(style, game.start()));
        Self {
            lines,
            safe_sizes: explanation::safe_sizes::for_a_chart(game.start(), &review.safe_sizes),
            nim_sums: review.nim_sums.clone(),
        }
    }
}
