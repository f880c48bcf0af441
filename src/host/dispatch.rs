//! Which host function answers each command and button.

use super::Outcome;
use super::scene::{Scene, Stop};
use crate::command::{Button, Command, Start, Take};

impl Scene<'_, '_> {
    pub(super) fn dispatch(&mut self) -> Result<Outcome, Stop> {
        match &self.request.command {
            Command::Start(start) => self.start(start),
            Command::Take(take) => self.take(*take),
            Command::Board => self.show_board(true),
            Command::Resign => self.resign(None),
            Command::Challenge { opponent, options } => self.challenge(opponent.as_ref(), options),
            Command::Hint => self.hint(None),
            Command::Solve(options) => self.solve(options),
            Command::Coach { opponent, options } => self.coach(opponent, options),
            Command::SaveRules { name, options } => self.save_rules(name, options),
            Command::ListRules => self.list_rules(0),
            Command::ShowRules(name) => Ok(Outcome::RulesShown(self.rule_set(name)?)),
            Command::DeleteRules(name) => self.ask_to_delete_rules(name),
            Command::Pause => self.pause(),
            Command::Games => self.list_games(0),
            Command::History(player) => self.history(player.as_ref()),
            Command::Review(game) => self.review(*game, false),
            Command::Leaderboard { scope, season } => self.leaderboard(*scope, *season, 0),
            Command::Stats(player) => self.stats(player.as_ref()),
            Command::Help => Ok(super::help(self.settings)),
            Command::Forget => self.ask_to_forget(),
            Command::Void(player) => self.void(player),
            Command::Remove(player, scope) => self.ask_to_remove(player, *scope),
            Command::CloseSeason(scope) => self.ask_to_close_season(*scope),
            Command::Export(scope) => self.export(*scope),
            Command::Press(button) => self.press(*button),
            Command::Suggest(source, typed) => self.suggest(*source, typed),
        }
    }

    fn press(&mut self, button: Button) -> Result<Outcome, Stop> {
        match button {
            Button::Take(stamp, take) => self.take(Take::pressed(stamp, take)),
            Button::Other(stamp) => self.move_form(stamp),
            Button::Undo(stamp) => self.undo(stamp),
            Button::Hint(game) => self.hint(Some(game)),
            Button::Resign(game) => self.ask_to_resign(game),
            Button::ShowBoard => self.show_board(false),
            Button::StartHouseGame => self.start(&Start::default()),
            Button::PlayAgain(game) => self.play_again(game),
            Button::PlayDeal(game) => self.play_deal(game),
            Button::Rematch(game) => self.rematch(game),
            Button::Accept(challenge) => self.accept(challenge),
            Button::Decline(challenge) | Button::Withdraw(challenge) => self.turn_down(challenge),
            Button::Resume(game) => self.resume(game),
            Button::Delete(game) => self.ask_to_delete_game(game),
            Button::Review(game) => self.review(Some(game), false),
            Button::Share(game) => self.review(Some(game), true),
            Button::Retry(game) => self.retry(game),
            Button::Replay(game) => self.replay(game),
            Button::Confirm(question) => self.confirm(question),
            Button::Cancel(question) => self.cancel(question),
            Button::RulesPage(page) => self.list_rules(page),
            Button::GamesPage(page) => self.list_games(page),
            Button::HistoryPage(player, page) => self.history_page(player, page),
            Button::LeaderboardPage { scope, season, page } => {
                self.leaderboard(scope, Some(season), page)
            }
        }
    }
}
