//! Refusals about a game in play.

use crate::command::Button;
use crate::game::{Game, Kind, Status};
use crate::host::{Board, PlayRefusal};
use crate::view::reply::{Control, Message};
use crate::view::{Style, board, words};

pub(super) fn message(style: Style, refusal: &PlayRefusal) -> Message {
    let text = match refusal {
        PlayRefusal::NoGame { just_ended, last_saved } => {
            no_game(style, just_ended.as_deref(), last_saved.as_deref())
        }
        PlayRefusal::Occupied(game) => format!(
            "You are already in {} here. Finish it first, or give it up with {}.",
            what(game),
            style.nim("resign")
        ),
        PlayRefusal::NotYourGame(game) => format!(
            "That game belongs to {}. You can have one of your own in this channel too.",
            words::people(style, game)
        ),
        PlayRefusal::NotYourTurn(game) => format!(
            "It is not your turn. Wait for {} to move.\n{}",
            words::player(style, game, game.turn()),
            words::position(&game.position)
        ),
        PlayRefusal::OldBoard(board) => return old_board(style, board),
        PlayRefusal::GameIsPaused(_) => "That game is paused. Resume it to play on.".into(),
        PlayRefusal::GameIsElsewhere(_) => {
            "That game has moved to another channel. Play it there, or bring it back.".into()
        }
        PlayRefusal::GameIsGone => format!(
            "That is no longer available here. {} shows your game, and {} deals a new one.",
            style.nim("board"),
            style.nim("start")
        ),
        PlayRefusal::IllegalTake { game, count, pile } => {
            format!("{}\n{}", illegal_take(game, *count, *pile), words::position(&game.position))
        }
        PlayRefusal::NoSuchPile { game, pile } => no_such_pile(style, game, *pile),
        PlayRefusal::WhichPile { game, count, piles } => format!(
            "You could take {count} from pile {}. Say which, as in {}.\n{}",
            words::or_list(piles.iter().map(|pile| pile + 1)),
            style.nim(&format!("take {count} pile:{}", piles[0] + 1)),
            words::position(&game.position)
        ),
        PlayRefusal::PrivateCrowd => format!(
            "A crowd game is for everyone to see. Leave out {} or {}.",
            style.code("private"),
            style.code("crowd")
        ),
        PlayRefusal::CrowdGameRunning => {
            "This channel already has a crowd game. Anyone with no game of their own \
             here can join in."
                .into()
        }
        PlayRefusal::OwnGameFirst => {
            "You have a game of your own here. The crowd's buttons work again once \
             that one is out of play."
                .into()
        }
        PlayRefusal::OnlyStarterResigns(game) => format!(
            "Only {}, who started this crowd game, may resign it. You can just stop playing.",
            words::people(style, game)
        ),
        PlayRefusal::CannotPause(game) if game.kind() == Kind::Crowd => {
            "A crowd game cannot be paused. You can leave it whenever you like.".into()
        }
        PlayRefusal::CannotPause(game) => format!(
            "Only practice against ROBO and coached games can be paused, and this is \
             {}. Play on, or use {}.",
            what(game),
            style.nim("resign")
        ),
        PlayRefusal::OpponentHasYourName => {
            "That is your own name, so no board could say whose turn it is. Give your \
             opponent another, or add an initial."
                .into()
        }
        PlayRefusal::NothingToUndo => "There is no move to undo.".into(),
        PlayRefusal::NoHintsInDuels => {
            format!(
                "Duels have no hints. Afterwards, {} shows every best move.",
                style.nim("review")
            )
        }
        PlayRefusal::NoSolvingWhileRanked => {
            "The solver and the coach are off while you are in a ranked game here. \
             Finish it first."
                .into()
        }
        PlayRefusal::TooManySavedGames(limit) => format!(
            "That would pause your game here, and you may keep only {}. Delete one in \
             {}, or use {}.",
            words::counted(*limit, "paused game"),
            style.nim("games"),
            style.nim("resign")
        ),
    };
    Message::private(text).with_buttons(ways_forward(refusal))
}

fn ways_forward(refusal: &PlayRefusal) -> Vec<Control> {
    let button = match refusal {
        PlayRefusal::NoGame { just_ended, last_saved } => {
            let start = || vec![Control::new("Start a game", Button::StartHouseGame).primary()];
            let mut buttons = just_ended.as_deref().map_or_else(start, board::after_buttons);
            buttons.extend(
                last_saved.iter().map(|game| Control::new("Resume here", Button::Resume(game.id))),
            );
            return buttons;
        }
        PlayRefusal::NotYourGame(game) if game.kind() == Kind::Solo => {
            Control::new("Start my own game", Button::PlayAgain(game.id))
        }
        PlayRefusal::NotYourGame(_) => Control::new("Start my own game", Button::StartHouseGame),
        PlayRefusal::GameIsPaused(game) | PlayRefusal::GameIsElsewhere(game) => {
            Control::new("Resume here", Button::Resume(*game))
        }
        PlayRefusal::Occupied(_)
        | PlayRefusal::CrowdGameRunning
        | PlayRefusal::OwnGameFirst
        | PlayRefusal::NoSolvingWhileRanked => Control::new("Show the board", Button::ShowBoard),
        _ => return Vec::new(),
    };
    vec![button.primary()]
}

fn old_board(style: Style, board: &Board) -> Message {
    let why = match board.game.ending() {
        Some(_) => "That game has finished, so nothing was changed. This is how it ended.",
        None => "That board is out of date, so nothing was changed. This is the game now.",
    };
    let current = board::message(style, board);
    Message { text: format!("{why}\n{}", current.text), private: true, ..current }
}

fn no_game(style: Style, just_ended: Option<&Game>, last_saved: Option<&Game>) -> String {
    let mut sentences =
        vec![format!("You have no game in this channel. {} deals one.", style.nim("start"))];
    if let Some(game) = last_saved {
        let state = if game.status == Status::Paused { "paused" } else { "in another channel" };
        let games = style.nim("games");
        sentences.push(format!("Your game #{} is {state}, and {games} lists any others.", game.id));
    }
    if let Some((game, Some(ending))) = just_ended.map(|game| (game, game.ending())) {
        sentences.push(format!(
            "Your last one has just ended:\n{}",
            board::verdict(style, game, ending)
        ));
    }
    sentences.join(" ")
}

fn what(game: &Game) -> &'static str {
    match game.kind() {
        Kind::Duel => "a duel",
        Kind::Crowd => "a crowd game",
        Kind::Solo | Kind::Coached => "a ranked game",
    }
}

fn illegal_take(game: &Game, count: u64, pile: Option<usize>) -> String {
    let (takes, sizes) = (game.setup.rules.takes, game.position.piles());
    match pile.filter(|_| sizes.len() > 1) {
        Some(pile) if takes.choices(sizes[pile]) == 0 => {
            format!("Nothing can be taken from pile {}. Choose another.", pile + 1)
        }
        Some(pile) => format!(
            "You cannot take {count} from pile {}: take {}.",
            pile + 1,
            words::counts(takes, sizes[pile])
        ),
        None if sizes.len() > 1 => {
            format!("No pile lets you take {count}: {}.", words::allowed(takes, &game.position))
        }
        None => format!("You cannot take {count}: {}.", words::allowed(takes, &game.position)),
    }
}

fn no_such_pile(style: Style, game: &Game, pile: u64) -> String {
    let instead = match game.position.piles().len() {
        1 => format!("this game has only one, so leave {} out.", style.code("pile")),
        piles => format!("they count from 1 to {piles}.\n{}", words::position(&game.position)),
    };
    format!("There is no pile {pile}: {instead}")
}
