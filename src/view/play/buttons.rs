//! A board's buttons, apart from its moves.

use crate::command::{AdviceButton, DuelButton, PlayButton, RecordsButton, Stamp, TaskButton};
use crate::domain::{Game, Hints, Match, Purpose, Stage, Task};
use crate::host::Board;
use crate::id::GameId;
use crate::language::say;
use crate::view::reply::Control;
use crate::view::style::Style;
use crate::view::tasks;

pub(super) fn during_play(style: Style, board: &Board) -> Vec<Control> {
    let (game, policy) = (&*board.game, board.game.policy());
    let mut buttons = Vec::from_iter(policy.can_undo.then(|| undo(style, game)));
    if game.can_let_robo_start() {
        let button = PlayButton::LetRoboStart(Stamp::of(game));
        buttons.push(Control::new(say!(style, "button-let-robo-start"), button).primary());
    }
    let has_hints = policy.hints != Hints::Refused && !game.task().is_some_and(Task::is_a_test);
    if has_hints && game.conditions().allows_hints {
        buttons.push(Control::new(say!(style, "button-hint"), AdviceButton::Hint(game.id())));
    }
    buttons
        .push(Control::new(say!(style, "button-resign"), PlayButton::Resign(game.id())).danger());
    if board.is_first_ranked {
        buttons.push(Control::new(
            say!(style, "button-learn-first"),
            TaskButton::LearnFirst(game.id()),
        ));
    }
    buttons.extend(
        board.task.as_ref().and_then(|it| tasks::buttons::during_a_try(style, &it.standing)),
    );
    buttons.extend(play_this_deal(style, game));
    buttons
}

pub(super) fn after_the_end(style: Style, game: &Game) -> Vec<Control> {
    let id = game.id();
    let review = |label: String, game: GameId| Control::new(label, RecordsButton::Review(game));
    let offer = |label: String, button: DuelButton| {
        Control::new(label, button).enabled_if(game.people().count() == 2)
    };
    let rematch = || offer(say!(style, "button-rematch"), DuelButton::Rematch(id));
    let mut buttons = match game.purpose() {
        // Its review would be a hint in the second game.
        _ if game.is_half_time() => return Vec::new(),
        // A try has buttons of its own.
        Purpose::Task => return Vec::new(),
        Purpose::Tournament => Vec::new(),
        Purpose::Match => vec![rematch()],
        Purpose::Duel => {
            vec![rematch(), offer(say!(style, "button-play-a-match"), DuelButton::PlayMatch(id))]
        }
        Purpose::RankedSolo | Purpose::PracticeSolo | Purpose::Crowd | Purpose::Coached => {
            vec![
                Control::new(say!(style, "button-play-again"), PlayButton::PlayAgain(id)).primary(),
            ]
        }
    };
    buttons.push(review(say!(style, "button-review"), id));
    if let Some(Match { stage: Stage::Second { first_game, .. }, .. }) = game.in_match() {
        buttons.push(review(say!(style, "button-review-first-game"), *first_game));
    }
    buttons.extend(play_this_deal(style, game));
    buttons.extend(game.can_undo().then(|| undo(style, game)));
    buttons
}

/// For a refusal whose way forward is the person's game in play.
pub(crate) fn show_board(style: Style) -> Control {
    Control::new(say!(style, "button-show-board"), PlayButton::ShowBoard).primary()
}

fn undo(style: Style, game: &Game) -> Control {
    Control::new(say!(style, "button-undo"), PlayButton::Undo(Stamp::of(game)))
        .enabled_if(game.can_undo())
}

fn play_this_deal(style: Style, game: &Game) -> Option<Control> {
    (!game.is_ranked() && !game.is_private() && !game.is_in_a_tournament()).then(|| {
        Control::new(say!(style, "button-play-this-deal"), PlayButton::PlayDeal(game.id()))
    })
}
