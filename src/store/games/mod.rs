//! Games, their moves, who is seated at them, and what their players have been shown.

pub(crate) mod delivery;
pub(crate) mod firsts;
pub(crate) mod former_seats;
pub(crate) mod moves;
mod queries;
mod row;
mod writes;

pub(crate) use self::queries::{
    crowds, find, following, is_in_a_ranked_game, latest_try, seated, tries_at_a_daily,
    tries_at_homework, unfinished,
};
pub(super) use self::row::{read_state, read_task};
pub(crate) use self::writes::{delete, insert, next_id, save_progress, save_status};
