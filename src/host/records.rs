//! Leaderboards, statistics and history.

use super::scene::{Scene, Stop, refuse};
use super::{Leaderboard, Outcome, Page, PlayRefusal, RecordRefusal, Stats};
use crate::command::Someone;
use crate::game::Shown;
use crate::id::UserId;
use crate::name::Person;
use crate::rating::{Ladder, Scope, Season};
use crate::store::StoreError;

const PAGE_SIZE: u64 = 10;

impl Scene<'_, '_> {
    pub(super) fn current_season(&mut self, scope: Scope) -> Result<Season, Stop> {
        Ok(self.db.current_season(Ladder::of(self.request.place, scope))?)
    }

    pub(super) fn leaderboard(
        &mut self,
        scope: Scope,
        number: Option<u64>,
        page: u64,
    ) -> Result<Outcome, Stop> {
        self.require_server()?;
        let current = self.current_season(scope)?;
        let season = Season { number: number.unwrap_or(current.number), ..current };
        if !(1..=current.number).contains(&season.number) {
            return refuse(RecordRefusal::NoSuchSeason { current: current.number });
        }
        let total = self.db.count_players(season)?;
        Ok(Outcome::Leaderboard(Leaderboard {
            scope,
            season: season.number,
            is_closed: season != current,
            page: Page::fetch(page, PAGE_SIZE, total, |skip| {
                self.db.entries(season, skip, PAGE_SIZE)
            })?,
            own: self.db.entry(season, &self.request.who)?,
        }))
    }

    pub(super) fn stats(&mut self, player: Option<&Someone>) -> Result<Outcome, Stop> {
        let player = self.subject(player)?;
        let (channel, server) =
            (self.current_season(Scope::Channel)?, self.current_season(Scope::Server)?);
        let mut entries = Vec::new();
        for (scope, season) in [(Scope::Channel, channel), (Scope::Server, server)] {
            entries.extend(self.db.entry(season, &player)?.map(|entry| (scope, entry)));
        }
        let career = self.db.career(player.id, self.request.place.server, server.number)?;
        Ok(Outcome::Stats(Box::new(Stats { player: player.name, career, entries })))
    }

    pub(super) fn history(&mut self, player: Option<&Someone>) -> Result<Outcome, Stop> {
        let player = self.subject(player)?;
        self.history_of(player, 0)
    }

    pub(super) fn history_page(&mut self, id: UserId, page: u64) -> Result<Outcome, Stop> {
        let name =
            self.db.name_of(id, self.request.place.server)?.ok_or(PlayRefusal::GameIsGone)?;
        let player = self.subject(Some(&Someone::Person(Person { id, name })))?;
        self.history_of(player, page)
    }

    fn history_of(&mut self, player: Person, page: u64) -> Result<Outcome, Stop> {
        let (server, coached) = (self.request.place.server, player.id == self.me());
        let total = self.db.count_finished_games(player.id, server, coached)?;
        let page = Page::fetch(page, PAGE_SIZE, total, |skip| {
            let games = self.db.finished_games(player.id, server, coached, skip, PAGE_SIZE)?;
            Ok::<_, StoreError>(games.into_iter().map(Shown::from).collect())
        });
        Ok(Outcome::History(player, page?))
    }

    /// The person whom a command is about. Games in direct messages are nobody else's business.
    pub(super) fn subject(&self, named: Option<&Someone>) -> Result<Person, Stop> {
        match named {
            Some(Someone::Person(other)) if other.id != self.me() => {
                self.require_server().map(|()| other.clone())
            }
            Some(Someone::Robo | Someone::OtherBot) => refuse(RecordRefusal::NotAPlayer),
            Some(Someone::Person(_)) | None => Ok(self.request.who.clone()),
        }
    }
}
