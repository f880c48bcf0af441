//! Hints, solutions and tables.

pub(super) mod guard;
pub(super) mod open_try;
pub(super) mod outcome;

use self::outcome::{AdviceOutcome, AdviceRefusal};
use super::context::{Actor, Context, Transaction};
use super::games::save;
use super::handler::{Decision, Handler, change, look};
use super::play::in_play;
use super::questions::ask::ask;
use super::questions::question::Question;
use super::refusal::Refusal;
use super::rules::lookup;
use super::stop::{Stop, refuse};
use super::tasks;
use crate::command::{AdviceButton, AdviceCommand};
use crate::domain::{Advice, Game, Hints, PendingAction, RuleOptions, Setup, SizeTable, Task};
use crate::id::GameId;
use crate::nim::Sizes;

pub(super) fn command(command: &AdviceCommand) -> Handler<'_> {
    match command {
        AdviceCommand::Hint => change(|tx, actor| hint(tx, actor, None)),
        AdviceCommand::Solve(options) => look(|cx, actor| solve(cx, actor, options)),
        AdviceCommand::Table(options) => look(|cx, actor| table(cx, actor, options)),
    }
}

pub(super) fn button(button: AdviceButton) -> Handler<'static> {
    match button {
        AdviceButton::Hint(game) => change(move |tx, actor| hint(tx, actor, Some(game))),
    }
}

/// The solution of the one position that `setup` describes.
pub(crate) fn solution(setup: &Setup) -> Result<Advice, Refusal> {
    let rules = setup.recipe.rules().ok_or(Refusal::RulesAreDrawn)?;
    let position = setup.recipe.sizes().and_then(Sizes::exact).ok_or(Refusal::NeedsExactSizes)?;
    Ok(Advice::on(&rules.opening(position)?))
}

/// The table of the rules that `setup` describes, whatever its sizes.
pub(crate) fn size_table(setup: &Setup, largest: Option<u64>) -> Result<SizeTable, Refusal> {
    let rules = setup.recipe.rules().ok_or(Refusal::RulesAreDrawn)?;
    match largest.unwrap_or(SizeTable::USUAL_LARGEST) {
        largest @ ..=SizeTable::LIMIT => Ok(SizeTable::new(rules, largest)?),
        _ => Err(AdviceRefusal::TableTooLong.into()),
    }
}

fn solve(cx: &Context<'_>, actor: &Actor, options: &RuleOptions) -> Decision {
    Ok(AdviceOutcome::Solution(solution(&allowed_setup(cx, actor, options)?)?).into())
}

fn table(cx: &Context<'_>, actor: &Actor, options: &RuleOptions) -> Decision {
    let largest_size = |sizes: &Sizes| sizes.largest().piles().iter().copied().max();
    let largest = options.max.or_else(|| largest_size(options.sizes.as_ref()?));
    Ok(AdviceOutcome::Table(size_table(&allowed_setup(cx, actor, options)?, largest)?).into())
}

fn allowed_setup(cx: &Context<'_>, actor: &Actor, options: &RuleOptions) -> Result<Setup, Stop> {
    let setup = lookup::setup(cx, actor, options)?;
    guard::require_the_solver(cx, actor, setup.recipe.rules())?;
    Ok(setup)
}

fn hint(tx: &mut Transaction<'_>, actor: &Actor, id: Option<GameId>) -> Decision {
    let game = hintable_game(tx, actor, id)?;
    if let Some(Task::Lesson(exercise)) = game.task() {
        return tasks::hint(tx, game, exercise);
    } else if game.policy().hints == Hints::AtACost && !game.is_hinted() {
        return ask(tx, actor, &PendingAction::Hint(game.id()), Question::Hint);
    }
    give_hint(tx, game)
}

/// The first hint of a ranked game, once it has been confirmed.
pub(super) fn costly_hint(tx: &mut Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    let game = hintable_game(tx, actor, Some(id))?;
    give_hint(tx, game)
}

fn hintable_game(cx: &Context<'_>, actor: &Actor, id: Option<GameId>) -> Result<Game, Stop> {
    let game = in_play::game(cx, actor, id)?;
    if game.is_in_a_tournament() {
        return refuse(AdviceRefusal::NoSolvingInATournament);
    } else if game.policy().hints == Hints::Refused {
        return refuse(AdviceRefusal::NoHintsInDuels);
    } else if !game.conditions().allows_hints {
        return refuse(AdviceRefusal::HintsAreOff);
    } else if !game.is_ranked() {
        // Practice in a thread can be set up to look like the ranked game beside it.
        guard::refuse_while_it_counts(cx, actor)?;
    }
    guard::refuse_during_a_try(cx, actor, game.rules())?;
    Ok(game)
}

fn give_hint(tx: &mut Transaction<'_>, mut game: Game) -> Decision {
    if !game.is_hinted() {
        game.note_hint();
        save::without_a_move(tx, &mut game)?;
    }
    Ok(AdviceOutcome::Hint { advice: Advice::on(game.state()), game: game.into() }.into())
}
