//! The pictures: plain data in, the bytes of a PNG or GIF out.
//!
//! Drawing is synchronous, reads no file and keeps nothing between calls. Any input gives a
//! picture: a move that could not have been played is drawn as far as it makes sense.

mod board;
mod canvas;
mod chart;
mod encode;
mod heap;
mod marble;
mod name;
mod nim_sum;
mod number;
mod palette;
mod plot;
mod ratings;
mod replay;
mod sample;
mod seat;
#[cfg(test)]
pub(crate) mod specimens;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod theme;

pub(crate) use board::{Board, Status, Take};
pub(crate) use chart::{Chart, Mark, Point};
pub(crate) use nim_sum::{Change, NimSum};
pub(crate) use ratings::Ratings;
pub(crate) use replay::Replay;

/// Something to draw.
#[derive(Debug, Clone)]
pub(crate) enum Picture {
    Board(Board),
    Chart(Chart),
    Replay(Replay),
    NimSum(NimSum),
    Ratings(Ratings),
}

impl Picture {
    /// Draws the picture, in the format that [`Self::file_name`] names.
    pub(crate) fn draw(&self) -> Result<Vec<u8>, DrawError> {
        match self {
            Self::Board(board) => encode::png(&board.draw()?),
            Self::Chart(chart) => encode::png(&chart.draw()?),
            Self::Replay(replay) => replay.animate(),
            Self::NimSum(nim_sum) => encode::png(&nim_sum.draw()?),
            Self::Ratings(ratings) => encode::png(&ratings.draw()?),
        }
    }

    /// The name under which to attach or save it.
    pub(crate) fn file_name(&self) -> &'static str {
        match self {
            Self::Board(_) => "board.png",
            Self::Chart(_) => "review.png",
            Self::Replay(_) => "replay.gif",
            Self::NimSum(_) => "nim-sum.png",
            Self::Ratings(_) => "rating.png",
        }
    }
}

/// Why a picture could not be drawn.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DrawError {
    #[error("cannot make a canvas of {width} by {height} pixels")]
    Canvas { width: u32, height: u32 },
    #[error("cannot encode the PNG")]
    Png(#[from] png::EncodingError),
    #[error("cannot encode the GIF")]
    Gif(#[from] gif::EncodingError),
}
