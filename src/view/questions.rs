//! The questions that come before anything is destroyed or closed.

use crate::command::QuestionButton;
use crate::domain::Seat;
use crate::host::Question;
use crate::id::QuestionId;
use crate::language::say;
use crate::view::play::stakes::kind_selector;
use crate::view::players;
use crate::view::records::history;
use crate::view::records::leaderboard::scope_selector;
use crate::view::reply::{Answer, Control, Message, Reply};
use crate::view::style::Style;
use crate::view::tasks::titles;

pub(crate) fn question(style: Style, id: QuestionId, question: &Question) -> Message {
    let text = match question {
        Question::Resign(game) => match game.in_match() {
            _ if game.can_be_called_off() => say!(style, "question-call-off-match"),
            _ if let Some(task) = game.task() => {
                format!(
                    "{}\n{}",
                    titles::of(style, task),
                    say!(style, "question-give-up", task = task.kind())
                )
            }
            Some(_) if game.is_in_a_tournament() => say!(style, "question-resign-pairing"),
            Some(_) => say!(style, "question-resign-match"),
            None if game.is_ranked() => say!(style, "question-resign-ranked"),
            None => say!(style, "question-resign-practice"),
        },
        Question::Hint => say!(style, "question-hint"),
        Question::DeleteGame(game) => {
            let (opponent, moves) = (players::name(style, game, Seat::Away), game.move_count());
            say!(style, "question-delete-game", game = game.id(), opponent, moves)
        }
        Question::DeleteRules(name) => {
            say!(style, "question-delete-rules", name = style.name(name))
        }
        Question::DeleteAssignment { title, pupils } => {
            let (title, pupils) = (style.title(title), *pupils);
            say!(style, "question-delete-assignment", title, pupils)
        }
        Question::CancelTournament(name) => {
            say!(style, "question-cancel-tournament", title = style.title(name))
        }
        Question::Forget => say!(style, "question-forget"),
        Question::VoidResult(game) => {
            say!(
                style,
                "question-void-result",
                kind = kind_selector(game.purpose()),
                game = game.id(),
                result = history::result(style, game)
            )
        }
        Question::Remove(name, scope) => {
            say!(style, "question-remove", name = style.name(name), scope = scope_selector(*scope))
        }
        Question::CloseSeason(scope, season) => {
            say!(style, "question-close-season", season, scope = scope_selector(*scope))
        }
    };
    Message::private(text).with_buttons([
        Control::new(say!(style, "button-confirm"), QuestionButton::Confirm(id)).danger(),
        Control::new(say!(style, "button-cancel"), QuestionButton::Cancel(id)),
    ])
}

/// A private result takes the question's place. A public one has to follow it.
pub(crate) fn confirmed(style: Style, mut reply: Reply) -> Reply {
    reply.answer = match reply.answer {
        Answer::New(result) if result.private => Answer::Update(result),
        Answer::New(result) => {
            reply.follow_ups.insert(0, result);
            Answer::Update(Message::private(say!(style, "question-confirmed")))
        }
        other => other,
    };
    reply
}

pub(crate) fn cancelled(style: Style) -> Reply {
    Message::private(say!(style, "question-cancelled")).into_update()
}
