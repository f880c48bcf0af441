//! A whole game as an animation.

use std::collections::BTreeSet;

use super::DrawError;
use super::board::{self, LINE_HEIGHT, Status, Take};
use super::canvas::{Area, Canvas};
use super::encode::Animation;
use super::number::{counted, grouped};
use super::sample;
use super::seat::{Players, Seat};
use super::table::Table;
use super::theme::{BODY, GLASS, MARGIN, MUTED, NOTE, RIGHT, RULE};

/// A longer game is sampled.
const MOST_MOVES_SHOWN: usize = 48;
/// The endgame is never skipped through.
const LAST_MOVES_SHOWN: usize = 8;

// How long frames stay up, in hundredths of a second.
const OPENING_PAUSE: u16 = 140;
const MOVE_PAUSE: u16 = 110;
const HURRIED_PAUSE: u16 = 45;
const CLOSING_PAUSE: u16 = 400;

/// A game from its deal to its end.
#[derive(Debug, Clone)]
pub(crate) struct Replay {
    pub(crate) names: [String; 2],
    pub(crate) start: Vec<u64>,
    /// The seat that moved first. Seats alternate.
    pub(crate) first: usize,
    /// Every move, however many.
    pub(crate) moves: Vec<Take>,
    pub(crate) end: Status,
}

impl Replay {
    pub(super) fn animate(&self) -> Result<Vec<u8>, DrawError> {
        let stage = Stage::new(self)?;
        let mut animation = Animation::new(stage.backdrop.size())?;
        let mut piles = self.start.clone();
        animation.show(&stage.frame(&piles, 0), self.pause_after(0))?;
        let shown = self.moves_shown();
        for (index, take) in self.moves.iter().enumerate() {
            if let Some(size) = piles.get_mut(take.pile) {
                *size = size.saturating_sub(take.count);
            }
            if shown.contains(&index) {
                animation.show(&stage.frame(&piles, index + 1), self.pause_after(index + 1))?;
            }
        }
        animation.finish()
    }

    fn moves_shown(&self) -> BTreeSet<usize> {
        let endgame = self.moves.len().saturating_sub(LAST_MOVES_SHOWN);
        let mut shown = sample::evenly(endgame, MOST_MOVES_SHOWN - LAST_MOVES_SHOWN);
        shown.extend(endgame..self.moves.len());
        shown
    }

    fn pause_after(&self, played: usize) -> u16 {
        let is_long = self.moves.len() > MOST_MOVES_SHOWN / 2;
        match self.moves.len() - played {
            0 => CLOSING_PAUSE,
            _ if played == 0 => OPENING_PAUSE,
            left if is_long && left >= LAST_MOVES_SHOWN => HURRIED_PAUSE,
            _ => MOVE_PAUSE,
        }
    }

    fn seat_after(&self, played: usize) -> usize {
        (self.first % 2 + played) % 2
    }
}

/// What all the frames have in common.
struct Stage<'a> {
    replay: &'a Replay,
    players: Players,
    table: Table,
    backdrop: Canvas,
    title_room: f32,
}

impl<'a> Stage<'a> {
    fn new(replay: &'a Replay) -> Result<Self, DrawError> {
        let table = Table::new(&replay.start)?;
        let mut backdrop = Canvas::card(table.bottom() + 2.0 * LINE_HEIGHT + MARGIN + 4.0)?;
        let title_room = board::draw_scale_note(&mut backdrop, &table);
        table.draw_trays(&mut backdrop);
        Ok(Self { replay, players: Players::new(&replay.names), table, backdrop, title_room })
    }

    /// The frame for the piles as they are once so many moves have been played.
    fn frame(&self, piles: &[u64], played: usize) -> Canvas {
        let Self { replay, players, table, .. } = self;
        let mut canvas = self.backdrop.clone();
        let latest = played.checked_sub(1);
        let latest = latest.map(|index| (Seat::new(replay.seat_after(index)), replay.moves[index]));
        if played == replay.moves.len() {
            board::draw_status(&mut canvas, players, replay.end, self.title_room);
        } else {
            players.draw_title(&mut canvas, self.title_room);
        }
        table.draw_piles(&mut canvas, piles, latest.as_slice());
        if let Some(latest) = latest {
            board::draw_move(&mut canvas, players, table, latest, 0);
        } else {
            BODY.coloured(MUTED).write(&mut canvas, "The deal", (MARGIN, table.bottom() + 34.0));
        }
        self.draw_progress(&mut canvas, played);
        canvas
    }

    fn draw_progress(&self, canvas: &mut Canvas, played: usize) {
        let total = self.replay.moves.len();
        let y = self.table.bottom() + 36.0 + LINE_HEIGHT;
        let label =
            |played: usize| format!("{} of {}", grouped(played as u64), counted(total, "move"));
        NOTE.write_before(canvas, &label(played), (RIGHT, y));
        let length = RIGHT - NOTE.width(&label(total)) - 20.0 - MARGIN;
        let track = Area::new(MARGIN, y - 4.0, length, 8.0);
        let share = played as f32 / total.max(1) as f32;
        canvas.rounded(track, 4.0, RULE);
        if played > 0 {
            canvas.rounded(Area { width: (length * share).max(8.0), ..track }, 4.0, GLASS);
        }
    }
}
