//! The try at a puzzle, a daily or homework that advice on some rules would help with.

use std::mem::discriminant;

use crate::domain::{Game, Task, TaskKind, Variant};
use crate::host::context::Context;
use crate::host::games::find;
use crate::id::UserId;
use crate::nim::Taking;
use crate::store::StoreError;

/// Takes that agree this far, and at the largest pile, agree throughout.
const SIZES_COMPARED: u64 = 200;

/// The kind of this person's try, anywhere, that is open or paused under these rules.
pub(crate) fn with_rules(
    cx: &Context<'_>,
    person: UserId,
    rules: Variant,
) -> Result<Option<TaskKind>, StoreError> {
    let helped = find::open_tests(cx, person)?.into_iter().find(|game| would_help(rules, game));
    Ok(helped.and_then(|game| game.task()).map(Task::kind))
}

/// Both endings have the same Grundy values, and a take that no pile has room for changes nothing.
fn would_help(rules: Variant, game: &Game) -> bool {
    let (Taking::Subtraction(takes), Taking::Subtraction(own)) = (rules.takes, game.rules().takes)
    else {
        return discriminant(&rules.takes) == discriminant(&game.rules().takes);
    };
    let largest = game.start().position().piles().iter().copied().max().unwrap_or(0);
    let mut sizes = (1..=largest.min(SIZES_COMPARED)).chain([largest]);
    sizes.all(|size| takes.choices(size) == own.choices(size))
}
