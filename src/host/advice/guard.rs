//! Keeping the solver out of ranked play.

use super::outcome::AdviceRefusal;
use crate::host::context::{Actor, Context};
use crate::host::games::find;
use crate::host::stop::{Stop, refuse};

pub(crate) fn refuse_while_ranked(cx: &Context<'_>, actor: &Actor) -> Result<(), Stop> {
    match find::own(cx, actor)? {
        Some(game) if game.is_ranked() => refuse(AdviceRefusal::NoSolvingWhileRanked),
        _ => Ok(()),
    }
}
