//! The questions that come before anything is destroyed or closed.

use super::reply::{Answer, Control, Message, Reply};
use super::{Style, words};
use crate::command::Button;
use crate::game::Seat;
use crate::host::Question;
use crate::id::ConfirmationId;

pub(crate) fn question(style: Style, id: ConfirmationId, question: &Question) -> Message {
    let text = match question {
        Question::Resign { ranked: true } => {
            "Resign this game? It goes on the leaderboard as a loss.".into()
        }
        Question::Resign { ranked: false } => "Resign this game? No rating is at stake.".into(),
        Question::Hint => "Take a hint? After one, winning this game counts for nothing, and \
            losing it still counts."
            .into(),
        Question::DeleteGame(game) => format!(
            "Delete game #{} against {} ({} made)? That cannot be undone.",
            game.id,
            words::player(style, game, Seat::Away),
            words::counted(game.move_count, "move")
        ),
        Question::DeleteRules(name) => {
            format!(
                "Delete your rule set “{}”? Games that began with it keep their rules.",
                style.name(name)
            )
        }
        Question::Forget => "Erase all that is stored about you, in every server? Your games are \
            resigned, and your ratings, history, saved games and rule sets go for good. \
            Opponents keep their results, against “a former player”."
            .into(),
        Question::Remove(name, scope) => format!(
            "Take {} off this season's {scope} leaderboard? Their rating and record \
             there are erased, and everyone here is told that you did it.",
            style.name(name)
        ),
        Question::CloseSeason(scope, season) => format!(
            "Close season {season} of the {scope} leaderboard? Its podium is posted, \
             and everyone starts afresh."
        ),
    };
    let buttons = [
        Control::new("Confirm", Button::Confirm(id)).danger(),
        Control::new("Cancel", Button::Cancel(id)),
    ];
    Message::private(text).with_buttons(buttons)
}

/// A private result takes the question's place. A public one has to follow it.
pub(crate) fn confirmed(mut reply: Reply) -> Reply {
    reply.answer = match reply.answer {
        Answer::New(result) if result.private => Answer::Update(result),
        Answer::New(result) => {
            reply.follow_ups.insert(0, result);
            Answer::Update(Message::private("Confirmed."))
        }
        other => other,
    };
    reply
}
