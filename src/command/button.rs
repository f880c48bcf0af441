//! What each button means, to and from the id that Discord keeps for it.
//!
//! Old messages keep their ids for ever, so a released id must always read the same. An id is its
//! format, a word and the word's arguments, with colons between. Each feature spells its own.

use std::fmt;
use std::str::FromStr;

use super::advice::AdviceButton;
use super::bad_input::BadInput;
use super::class::ClassButton;
use super::duels::DuelButton;
use super::help::{HelpButton, LanguagePick};
use super::play::PlayButton;
use super::questions::QuestionButton;
use super::records::RecordsButton;
use super::rules::RulesButton;
use super::tasks::TaskButton;
use super::tournaments::TournamentButton;

const FORMAT: &str = "n1";

/// What pressing a button, or choosing a menu entry, asks for. Pages count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub(crate) enum Button {
    Play(PlayButton),
    Advice(AdviceButton),
    Duels(DuelButton),
    Tasks(TaskButton),
    Class(ClassButton),
    Tournaments(TournamentButton),
    Rules(RulesButton),
    Records(RecordsButton),
    Questions(QuestionButton),
    Help(HelpButton),
    Language(LanguagePick),
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own: &dyn fmt::Display = match self {
            Self::Play(button) => button,
            Self::Advice(button) => button,
            Self::Duels(button) => button,
            Self::Tasks(button) => button,
            Self::Class(button) => button,
            Self::Tournaments(button) => button,
            Self::Rules(button) => button,
            Self::Records(button) => button,
            Self::Questions(button) => button,
            Self::Help(button) => button,
            Self::Language(button) => button,
        };
        write!(f, "{FORMAT}:{own}")
    }
}

impl FromStr for Button {
    type Err = BadInput;

    fn from_str(id: &str) -> Result<Self, BadInput> {
        let parts: Vec<&str> = id.split(':').collect();
        let [FORMAT, parts @ ..] = &parts[..] else { return Err(BadInput::UnknownButton) };
        (PlayButton::read(parts).map(Self::Play))
            .or_else(|| AdviceButton::read(parts).map(Self::Advice))
            .or_else(|| DuelButton::read(parts).map(Self::Duels))
            .or_else(|| TaskButton::read(parts).map(Self::Tasks))
            .or_else(|| ClassButton::read(parts).map(Self::Class))
            .or_else(|| TournamentButton::read(parts).map(Self::Tournaments))
            .or_else(|| RulesButton::read(parts).map(Self::Rules))
            .or_else(|| RecordsButton::read(parts).map(Self::Records))
            .or_else(|| QuestionButton::read(parts).map(Self::Questions))
            .or_else(|| HelpButton::read(parts).map(Self::Help))
            .or_else(|| LanguagePick::read(parts).map(Self::Language))
            .ok_or(BadInput::UnknownButton)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calendar::Day;
    use crate::command::{Stamp, Topic, TournamentAction};
    use crate::domain::{Exercise, Move, Scope};
    use crate::id::{
        AssignmentId, ChallengeId, GameId, QuestionId, ResultsKey, TournamentId, UserId,
    };
    use crate::nim;

    /// Add to this list, but never change it: these ids are in people's channels.
    #[test]
    fn each_released_id_keeps_its_meaning() {
        let (game, challenge, question) = (GameId(7), ChallengeId(8), QuestionId(9));
        let (stamp, take) = (Stamp { game, step: 3 }, Move::Pile(nim::Move { pile: 1, count: 5 }));
        let from_a_row = Move::Row(nim::KaylesMove { pile: 1, count: 2, at: 4 });
        let leaderboard = |scope| RecordsButton::LeaderboardPage { scope, season: 2, page: 1 };
        let tournament = |action| TournamentButton(action, TournamentId(4));
        let released: &[(&str, Button)] = &[
            ("n1:take:7:3:1:5", PlayButton::Take(stamp, take).into()),
            ("n1:take:7:3:both:5", PlayButton::Take(stamp, Move::Both(5)).into()),
            ("n1:take:7:3:1:2:4", PlayButton::Take(stamp, from_a_row).into()),
            ("n1:other:7:3", PlayButton::MoveForm(stamp).into()),
            ("n1:undo:7:3", PlayButton::Undo(stamp).into()),
            ("n1:resign:7", PlayButton::Resign(game).into()),
            ("n1:board", PlayButton::ShowBoard.into()),
            ("n1:start", PlayButton::StartHouseGame.into()),
            ("n1:again:7", PlayButton::PlayAgain(game).into()),
            ("n1:deal:7", PlayButton::PlayDeal(game).into()),
            ("n1:next-rules:7", PlayButton::PlayNextRules(game).into()),
            ("n1:resume:7", PlayButton::Resume(game).into()),
            ("n1:delete:7", PlayButton::Delete(game).into()),
            ("n1:games:1", PlayButton::GamesPage(1).into()),
            ("n1:hint:7", AdviceButton::Hint(game).into()),
            ("n1:rematch:7", DuelButton::Rematch(game).into()),
            ("n1:match:7", DuelButton::PlayMatch(game).into()),
            ("n1:accept:8", DuelButton::Accept(challenge).into()),
            ("n1:decline:8", DuelButton::Decline(challenge).into()),
            ("n1:withdraw:8", DuelButton::Withdraw(challenge).into()),
            ("n1:robo-starts:7:3", PlayButton::LetRoboStart(stamp).into()),
            ("n1:learn", TaskButton::Learn.into()),
            ("n1:learn-first:7", TaskButton::LearnFirst(game).into()),
            ("n1:lesson:2:3", TaskButton::Exercise(Exercise::new(2, 3).unwrap()).into()),
            ("n1:puzzle", TaskButton::Puzzle.into()),
            ("n1:daily", TaskButton::Daily.into()),
            ("n1:daily:12", TaskButton::RetryDaily(Day(12)).into()),
            ("n1:share-daily:12", TaskButton::ShareDaily(Day(12)).into()),
            ("n1:solution:12", TaskButton::Solution(Day(12)).into()),
            ("n1:homework:6:2", ClassButton::CarryOn(AssignmentId(6), 2).into()),
            ("n1:solutions:6:1", ClassButton::Solutions(AssignmentId(6), 1).into()),
            ("n1:assignments:1", ClassButton::HomeworkPage(1).into()),
            ("n1:results:5:1", ClassButton::ResultsPage(ResultsKey(5), 1).into()),
            ("n1:refresh-results:5:1", ClassButton::Refresh(ResultsKey(5), 1).into()),
            ("n1:tournament:join:4", tournament(TournamentAction::Join).into()),
            ("n1:tournament:leave:4", tournament(TournamentAction::Leave).into()),
            ("n1:tournament:start:4", tournament(TournamentAction::Start).into()),
            ("n1:tournament:cancel:4", tournament(TournamentAction::Cancel).into()),
            ("n1:tournament:show:4", tournament(TournamentAction::Show).into()),
            ("n1:help:teaching", HelpButton::Topic(Topic::Teaching).into()),
            ("n1:help:learning", HelpButton::Topic(Topic::Learning).into()),
            ("n1:help", HelpButton::FirstPage.into()),
            ("n1:help:playing", HelpButton::Topic(Topic::Playing).into()),
            ("n1:help:duels", HelpButton::Topic(Topic::Duels).into()),
            ("n1:help:advice", HelpButton::Topic(Topic::Advice).into()),
            ("n1:help:rules", HelpButton::Topic(Topic::Rules).into()),
            ("n1:help:records", HelpButton::Topic(Topic::Records).into()),
            ("n1:help:moderating", HelpButton::Topic(Topic::Moderating).into()),
            ("n1:help:privacy", HelpButton::Topic(Topic::Privacy).into()),
            ("n1:language", LanguagePick(None).into()),
            ("n1:language:pt-BR", LanguagePick("pt-BR".parse().ok()).into()),
            ("n1:rules:1", RulesButton::Page(1).into()),
            ("n1:review:7", RecordsButton::Review(game).into()),
            ("n1:share:7", RecordsButton::Share(game).into()),
            ("n1:retry:7", RecordsButton::Retry(game).into()),
            ("n1:replay:7", RecordsButton::Replay(game).into()),
            ("n1:history:42:1", RecordsButton::HistoryPage(UserId(42), 1).into()),
            ("n1:channel-board:2:1", leaderboard(Scope::Channel).into()),
            ("n1:server-board:2:1", leaderboard(Scope::Server).into()),
            ("n1:confirm:9", QuestionButton::Confirm(question).into()),
            ("n1:cancel:9", QuestionButton::Cancel(question).into()),
        ];
        for &(id, button) in released {
            assert_eq!((id.parse(), button.to_string()), (Ok(button), id.to_owned()));
        }
    }

    #[test]
    fn ids_that_the_bot_never_made_are_refused() {
        for id in [
            "",
            "n1",
            "n1:",
            "n2:hint:7",
            "n1:hint",
            "n1:hint:-1",
            "n1:hint:7:7",
            "n1:take:7:3:12:5",
            "n1:x-board:1:1",
            "n1:language:xx",
            "n1:lesson:0:1",
            "n1:lesson:1:9",
        ] {
            assert!(id.parse::<Button>().is_err(), "{id}");
        }
    }
}
