//! Dealing, finding, saving, showing and finishing games, whatever their purpose.

pub(super) mod board;
pub(super) mod deal;
pub(super) mod find;
mod finish;
pub(super) mod first_ranked;
pub(super) mod first_win;
pub(super) mod former_seat;
pub(super) mod news;
pub(super) mod reminders;
pub(super) mod save;
pub(super) mod show;
pub(super) mod shown_boards;
pub(super) mod terms;
pub(super) mod time_out;
pub(super) mod unseen;
