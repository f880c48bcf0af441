//! Refusals. Each is private, and says what is wrong and what to do.

use super::reply::{Control, Message};
use super::{Style, board, words};
use crate::command::Button;
use crate::game::{ChallengeState, Game, Kind};
use crate::host::{Board, Refusal};

pub(crate) fn refusal(style: Style, refusal: &Refusal) -> Message {
    let nim = |command: &str| style.code(&format!("/nim {command}"));
    let text = match refusal {
        Refusal::BadInput(error) => style.quote(&error.0),
        Refusal::Unplayable(error) => error.to_string(),
        Refusal::NeedsExactSizes => format!("That needs the exact size of each pile, not a range. Add, say, {} or {}.", style.code("sizes:31"), style.code("sizes:3 5 7")),
        Refusal::NeedsServer => format!("That works only in a server. Here, {} plays ROBO.", nim("start")),

        Refusal::NoGame { just_ended, paused } => no_game(style, just_ended.as_deref(), *paused),
        Refusal::Occupied(game) => format!("You are already in {} here. Finish it first, or give it up with {}.", what(game), nim("resign")),
        Refusal::NotYourGame(game) => {
            let owners: Vec<String> = game.people().map(|(_, person)| style.name(&person.name)).collect();
            format!("That game belongs to {}. You can have one of your own in this channel too.", owners.join(" and "))
        }
        Refusal::NotYourTurn(game) => format!("It is not your turn. Wait for {} to move.\n{}", words::player(style, game, game.turn()), words::position(&game.position)),
        Refusal::OldBoard(board) => return old_board(style, board),
        Refusal::GameIsPaused(_) => "That game is paused. Resume it to play on.".into(),
        Refusal::GameIsElsewhere(_) => "That game has moved to another channel. Play it there, or bring it back.".into(),
        Refusal::GameIsGone => format!("That is no longer available here. {} shows your game, and {} deals a new one.", nim("board"), nim("start")),
        Refusal::IllegalTake { game, count, pile } => format!("{}\n{}", illegal_take(game, *count, *pile), words::position(&game.position)),
        Refusal::NoSuchPile { game, pile } => match game.position.piles().len() {
            1 => format!("There is no pile {pile}: this game has only one, so leave {} out.", style.code("pile")),
            piles => format!("There is no pile {pile}: they count from 1 to {piles}.\n{}", words::position(&game.position)),
        },
        Refusal::WhichPile { game, count, piles } => format!(
            "You could take {count} from pile {}. Say which, as in {}.\n{}",
            words::or_list(piles.iter().map(|pile| pile + 1)),
            nim(&format!("take {count} pile:{}", piles[0] + 1)),
            words::position(&game.position)
        ),
        Refusal::PrivateCrowd => format!("A crowd game is for everyone to see. Leave out {} or {}.", style.code("private"), style.code("crowd")),
        Refusal::CrowdGameRunning => "This channel already has a crowd game. Join in, or wait for it to end.".into(),
        Refusal::OwnGameFirst => "You have a game of your own here. Finish or pause it to join the crowd.".into(),
        Refusal::OnlyStarterResigns(game) => {
            let starter: String = game.people().map(|(_, person)| style.name(&person.name)).collect();
            format!("Only {starter}, who started this crowd game, may resign it. You can just stop playing.")
        }
        Refusal::CannotPause(game) => format!("Only practice against ROBO and coached games can be paused, and this is {}. Play on, or use {}.", what(game), nim("resign")),
        Refusal::NothingToUndo => "There is no move to undo.".into(),
        Refusal::NoHintsInDuels => format!("Duels have no hints. Afterwards, {} shows every best move.", nim("review")),
        Refusal::NoSolvingWhileRanked => "The solver and the coach are off while you are in a ranked game here. Finish it first.".into(),
        Refusal::TooManySavedGames(limit) => format!("That would pause your game here, and you may keep only {}. Delete one in {}, or use {}.", words::counted(*limit, "paused game"), nim("games"), nim("resign")),

        Refusal::ChallengedSelf => format!("You cannot challenge yourself. Name someone else, or leave {} out to invite anyone.", style.code("opponent")),
        Refusal::ChallengedBot => format!("Other bots cannot play. Challenge a person, or play ROBO with {}.", nim("start")),
        Refusal::OpponentOccupied(name) => format!("{} is in a ranked game or a duel here. Try again when it ends.", style.name(name)),
        Refusal::AlreadyChallenging(_) => "You already have an open challenge in this channel. Wait for an answer, or withdraw it.".into(),
        Refusal::NotYourChallenge => format!("That challenge is not yours to answer. Make your own with {}.", nim("challenge")),
        Refusal::OwnChallenge => "You cannot accept your own challenge. Wait for someone else to, or withdraw it.".into(),
        Refusal::ChallengeClosed(state) => {
            let how = if *state == ChallengeState::Accepted { "has already been" } else { "was" };
            format!("That challenge {how} {state}. Make a new one with {}.", nim("challenge"))
        }
        Refusal::ChallengeExpired => format!("That challenge has expired. Make a new one with {}.", nim("challenge")),
        Refusal::NoRematch => format!("Only the two who played can ask for a rematch. Make your own challenge with {}.", nim("challenge")),

        Refusal::NoSuchRules(name) => format!("There is no rule set named “{}”. {} shows them all.", style.name(name), nim("rules list")),
        Refusal::RulesNameTaken { name, built_in: true } => format!("“{}” is a built-in rule set. Choose another name.", style.name(name)),
        Refusal::RulesNameTaken { name, built_in: false } => format!("You already have a rule set named “{}”. Choose another name, or remove that one with {}.", style.name(name), nim("rules delete")),
        Refusal::BuiltInRules(name) => format!("“{}” is built in, so it cannot be deleted. {} shows which are yours.", style.name(name), nim("rules list")),
        Refusal::TooManyRuleSets(limit) => format!("You may keep only {}. Make room with {}.", words::counted(*limit, "rule set"), nim("rules delete")),

        Refusal::NothingToReview => "You have no finished game here to review yet.".into(),
        Refusal::NoSuchGame(id) => format!("There is no game #{id} that you can open here. {} lists yours.", nim("history")),
        Refusal::StillRunning => "That game is not over yet. It can be reviewed once it is.".into(),
        Refusal::NotAPlayer => "Bots have no games or ratings of their own. Name a person.".into(),
        Refusal::NoSuchSeason { current: 1 } => "There is no such season: this board is still in season 1.".into(),
        Refusal::NoSuchSeason { current } => format!("There is no such season: choose from 1 to {current}."),

        Refusal::QuestionClosed => "That question has been answered already, or has expired, so nothing was changed. Ask again if you still want to.".into(),
        Refusal::NeedsManageServer => format!("Changing the server's leaderboard needs the Manage Server permission. {} changes this channel's.", style.code("scope:channel")),
        Refusal::VoidedOwnGame => format!("You cannot void a game that you are playing in. Ask another moderator, or use {}.", nim("resign")),
        Refusal::NothingToVoid(name) => format!("{} has no game in this channel. Use the command where the game is.", style.name(name)),
        Refusal::NotOnBoard(name, scope) => format!("{} is not on this season's {scope} leaderboard, so there is nothing to remove.", style.name(name)),
        Refusal::EmptySeason => "Nobody is on this season's board yet, so there is nothing to close.".into(),
        Refusal::SeasonMovedOn => format!("That season has been closed since you were asked, so nothing was changed. See {}.", nim("leaderboard")),

        Refusal::TooFast { wait_seconds } => format!("You are going too fast, so nothing was changed. Try again in {}.", words::counted(*wait_seconds, "second")),
        Refusal::Busy => "I am too busy just now, so nothing was changed. Try again in a moment.".into(),
        Refusal::Unavailable => "I cannot use my database just now, so that move or change was not made. Your game is safe: try again in a moment.".into(),
        Refusal::Unconfirmed => format!("My database did not answer, so I cannot tell whether that went through. Look at {} before you try again.", nim("board")),
        Refusal::Bug => format!("Something went wrong on my side, and it has been logged. {} shows your game as it stands.", nim("board")),
    };
    Message::private(text).with_buttons(ways_forward(refusal))
}

fn ways_forward(refusal: &Refusal) -> Vec<Control> {
    let button = match refusal {
        Refusal::NoGame { just_ended: Some(game), .. } => return board::after_buttons(game),
        Refusal::NoGame { .. } | Refusal::NothingToReview => {
            Control::new("Start a game", Button::StartHouseGame)
        }
        Refusal::NotYourGame(game) if game.kind() == Kind::Solo => {
            Control::new("Start my own game", Button::PlayAgain(game.id))
        }
        Refusal::NotYourGame(_) => Control::new("Start my own game", Button::StartHouseGame),
        Refusal::GameIsPaused(game) | Refusal::GameIsElsewhere(game) => {
            Control::new("Resume here", Button::Resume(*game))
        }
        Refusal::AlreadyChallenging(challenge) => {
            Control::new("Withdraw", Button::Withdraw(*challenge))
        }
        Refusal::Occupied(_)
        | Refusal::CrowdGameRunning
        | Refusal::OwnGameFirst
        | Refusal::NoSolvingWhileRanked
        | Refusal::Unconfirmed => Control::new("Show the board", Button::ShowBoard),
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

fn no_game(style: Style, just_ended: Option<&Game>, paused: u64) -> String {
    let mut sentences =
        vec![format!("You have no game in this channel. {} deals one.", style.code("/nim start"))];
    if paused > 0 {
        sentences.push(format!("{} resumes a saved one.", style.code("/nim games")));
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
