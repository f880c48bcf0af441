//! `/nim-admin`.
//!
//! Discord decides who is offered these commands, as a server may override that. Only the extra
//! permission for the server's own board is checked here.

use super::scene::{Scene, Stop, refuse};
use super::{AdminRefusal, Outcome, Question, results};
use crate::command::Someone;
use crate::game::Ending;
use crate::id::UserId;
use crate::rating::{Scope, Season};
use crate::store::Deed;

const PODIUM_RANKS: u64 = 3;
/// Bounds a podium that ties have crowded.
const PODIUM_ROWS: u64 = 10;

impl Scene<'_, '_> {
    pub(super) fn void(&mut self, player: &Someone) -> Result<Outcome, Stop> {
        self.require_server()?;
        let (player, channel) = (self.subject(Some(player))?, self.request.place.channel);
        let game = match self.db.seated_game(player.id, channel)? {
            Some(own) => Some(own),
            None => self.db.crowd_game(channel)?.filter(|crowd| crowd.seat_of(player.id).is_some()),
        };
        let mut game = game.ok_or(AdminRefusal::NothingToVoid(player.name))?;
        if game.seat_of(self.me()).is_some() {
            return refuse(AdminRefusal::VoidedOwnGame);
        }
        game.end(Ending::Voided, self.request.at);
        results::save(self.db, self.table, &mut game)?;
        Ok(Outcome::Voided { by: self.request.who.name.clone(), game: game.into() })
    }

    pub(super) fn ask_to_remove(
        &mut self,
        player: &Someone,
        scope: Scope,
    ) -> Result<Outcome, Stop> {
        let (season, player) = (self.season_to_change(scope, None)?, self.subject(Some(player))?);
        if self.db.standing(season, player.id)?.is_none() {
            return refuse(AdminRefusal::NotOnBoard(player.name, scope));
        }
        let deed = Deed::Remove { scope, season: season.number, player: player.id };
        self.ask(deed, Question::Remove(player.name, scope))
    }

    pub(super) fn remove(
        &mut self,
        scope: Scope,
        season: u64,
        id: UserId,
    ) -> Result<Outcome, Stop> {
        let season = self.season_to_change(scope, Some(season))?;
        let player =
            self.db.name_of(id, self.request.place.server)?.ok_or(AdminRefusal::QuestionClosed)?;
        let Some(standing) = self.db.standing(season, id)? else {
            return refuse(AdminRefusal::NotOnBoard(player, scope));
        };
        self.db.replace_standing(season, id, Some(standing), None)?;
        if scope == Scope::Server {
            self.db.erase_rating_history(id, season)?;
        }
        Ok(Outcome::Removed { by: self.request.who.name.clone(), player, scope })
    }

    pub(super) fn ask_to_close_season(&mut self, scope: Scope) -> Result<Outcome, Stop> {
        let season = self.season_to_change(scope, None)?;
        if self.db.count_players(season)? == 0 {
            return refuse(AdminRefusal::EmptySeason);
        }
        self.ask(
            Deed::CloseSeason { scope, season: season.number },
            Question::CloseSeason(scope, season.number),
        )
    }

    pub(super) fn close_season(&mut self, scope: Scope, number: u64) -> Result<Outcome, Stop> {
        let season = self.season_to_change(scope, Some(number))?;
        self.db.close_season(season, self.request.at)?;
        let mut podium = self.db.entries(season, 0, PODIUM_ROWS)?;
        podium.retain(|entry| entry.rank <= PODIUM_RANKS);
        Ok(Outcome::SeasonClosed {
            by: self.request.who.name.clone(),
            scope,
            season: number,
            podium,
        })
    }

    pub(super) fn export(&mut self, scope: Scope) -> Result<Outcome, Stop> {
        self.require_server()?;
        let season = self.current_season(scope)?;
        let total = self.db.count_players(season)?;
        Ok(Outcome::Standings {
            scope,
            season: season.number,
            entries: self.db.entries(season, 0, total)?,
        })
    }

    /// The current season, if this person may change it and it is still the one they were asked about.
    fn season_to_change(&mut self, scope: Scope, asked_about: Option<u64>) -> Result<Season, Stop> {
        self.require_server()?;
        if scope == Scope::Server && !self.request.manages_server {
            return refuse(AdminRefusal::NeedsManageServer);
        }
        let season = self.current_season(scope)?;
        if asked_about.is_none_or(|number| number == season.number) {
            Ok(season)
        } else {
            refuse(AdminRefusal::SeasonMovedOn)
        }
    }
}
