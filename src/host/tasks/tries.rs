//! Beginning a try at any task.

use crate::domain::{Conditions, First, Mode, Player, Purpose, Robo, Setup, State, Task, Terms};
use crate::host::context::{Actor, Transaction};
use crate::host::games::board::Board;
use crate::host::games::terms;
use crate::host::play::start;
use crate::host::stop::Stop;
use crate::time::Time;

pub(crate) fn begin(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    task: Task,
    start: &State,
    lapses_at: Option<Time>,
) -> Result<Board, Stop> {
    let players = [Player::Person(actor.person.clone()), Player::Robo(Robo::Chosen(Mode::Smart))];
    let terms = terms::agree(tx, actor, Purpose::Task, Setup::at(start, First::Me), players)?;
    let conditions = Conditions { lapses_at, ..terms.conditions };
    start::begin(tx, actor, Terms { task: Some(task), is_private: true, conditions, ..terms })
}
