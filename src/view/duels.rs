//! Challenges.

use super::reply::{Answer, Control, Message, Reply};
use super::{Style, board, words};
use crate::command::Button;
use crate::game::{Challenge, ChallengeState};
use crate::host::Board;
use crate::settings::First;

pub(crate) fn challenge(style: Style, challenge: &Challenge, ping: bool) -> Message {
    let Challenge { id, challenger, opponent, setup, clock, .. } = challenge;
    let challenger = style.name(&challenger.name);
    let (invited, first) = match opponent {
        Some(person) if ping => (style.mention(person), style.name(&person.name)),
        Some(person) => (style.name(&person.name), style.name(&person.name)),
        None => ("anyone here".into(), "whoever accepts".into()),
    };
    let first = match setup.first {
        First::Coin => "A coin decides who starts.".into(),
        First::Me => format!("The first move goes to {challenger}."),
        First::Opponent => format!("The first move goes to {first}."),
    };
    let kind = board::kind_of_game(style, setup);
    let mut lines = vec![
        format!("{kind} duel: {challenger} challenges {invited}."),
        format!("{} {first}", words::terms(setup.rules, &setup.sizes)),
    ];
    lines.extend(board::why_practice(style, setup));
    lines.extend(clock.map(|clock| {
        style.aside(&format!("The challenge expires {}.", style.when(clock.deadline)))
    }));
    let buttons = [
        Some(Control::new("Accept", Button::Accept(*id)).primary()),
        opponent.as_ref().map(|_| Control::new("Decline", Button::Decline(*id))),
        Some(Control::new("Withdraw", Button::Withdraw(*id))),
    ];
    let pings = opponent.iter().filter(|_| ping).map(|person| person.id).collect();
    Message { pings, ..Message::public(lines.join("\n")) }
        .with_buttons(buttons.into_iter().flatten())
}

pub(crate) fn closed(style: Style, challenge: &Challenge) -> Message {
    let challenger = style.name(&challenge.challenger.name);
    Message::public(match (&challenge.opponent, challenge.state) {
        (Some(opponent), ChallengeState::Accepted | ChallengeState::Declined) => {
            format!(
                "{} {} the challenge from {challenger}.",
                style.name(&opponent.name),
                challenge.state
            )
        }
        _ => format!("{challenger} withdrew the challenge."),
    })
}

/// The board is a new message, since an edit would ping nobody.
pub(crate) fn accepted(style: Style, challenge: &Challenge, first_board: &Board) -> Reply {
    let mut message = board::message(style, first_board);
    board::ping(style, &mut message, [&challenge.challenger].into_iter(), "your duel is on.");
    Reply { answer: Answer::Update(closed(style, challenge)), follow_ups: vec![message] }
}
