//! What still works in a channel where play is off.

use super::outcome::AdminRefusal;
use crate::command::{
    AdviceCommand, Button, ClassButton, ClassCommand, Command, DuelButton, PlayButton, PlayCommand,
    RecordsButton,
};
use crate::domain::Play;
use crate::host::context::{Actor, Context};
use crate::host::play::in_play;
use crate::host::stop::{Stop, refuse};
use crate::store::admin::settings;

const CHANNELS_NAMED: u64 = 10;

#[derive(PartialEq, Eq)]
enum Works {
    Always,
    InAGameUnderWay,
    Never,
}

fn works(command: &Command) -> Works {
    use PlayButton::{LetRoboStart, MoveForm, Resign, ShowBoard, Take, Undo};
    match command {
        Command::Admin(_)
        | Command::Class(
            ClassCommand::Results(_) | ClassCommand::Close(_) | ClassCommand::Delete(_),
        )
        | Command::Tournaments(_)
        | Command::Forget
        | Command::Help
        | Command::Suggest(..)
        | Command::Press(
            Button::Help(_)
            | Button::Language(_)
            | Button::Records(RecordsButton::Review(_) | RecordsButton::Replay(_))
            | Button::Class(
                ClassButton::Solutions(..)
                | ClassButton::ResultsPage(..)
                | ClassButton::Refresh(..),
            )
            | Button::Tournaments(_)
            | Button::Questions(_)
            | Button::Duels(DuelButton::Decline(_) | DuelButton::Withdraw(_)),
        ) => Works::Always,
        Command::Play(
            PlayCommand::Take(..) | PlayCommand::Board | PlayCommand::Resign | PlayCommand::Pause,
        )
        | Command::Advice(AdviceCommand::Hint)
        | Command::Press(
            Button::Advice(_)
            | Button::Play(
                Take(..) | LetRoboStart(_) | MoveForm(_) | Undo(_) | Resign(_) | ShowBoard,
            ),
        ) => Works::InAGameUnderWay,
        _ => Works::Never,
    }
}

pub(crate) fn check(cx: &Context<'_>, actor: &Actor, command: &Command) -> Result<(), Stop> {
    let works = works(command);
    if works == Works::Always {
        return Ok(());
    }
    let (channel, server) = settings::at(cx.db, cx.place)?;
    if channel.overriding(server).play != Some(Play::Off)
        || works == Works::InAGameUnderWay && in_play::current(cx, actor.id())?.is_some()
    {
        return Ok(());
    }
    let open = settings::open_channels(cx.db, cx.place.server, CHANNELS_NAMED)?;
    refuse(AdminRefusal::PlayIsOff { open, in_the_server: server.play == Some(Play::Off) })
}
