//! Keeping ROBO's secret.

use std::ops::Deref;

use super::game::Game;

/// A game as people may see it. ROBO's hidden mode is not in it until the end, so no view can leak it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shown(Box<Game>);

impl From<Game> for Shown {
    fn from(mut game: Game) -> Self {
        game.conceal_robo();
        Self(Box::new(game))
    }
}

impl Deref for Shown {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.0
    }
}
