//! One command in its transaction, and what all commands have in common.

use rand::rngs::StdRng;

use super::tables::Table;
use super::{Board, Handled, Occasion, Outcome, PlayRefusal, Refusal, Request, clocks};
use crate::command::Command;
use crate::game::{Advice, Game, Kind, Played, Status};
use crate::id::{GameId, UserId};
use crate::nim::{Solver, Unplayable};
use crate::settings::Settings;
use crate::store::{Db, StoreError};

/// What a command's transaction may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    Read,
    /// This server's things, and this person's.
    Server,
    Everything,
}

/// Why a command stops short of an outcome.
#[derive(Debug)]
pub(crate) enum Stop {
    Refused(Box<Refusal>),
    /// The interaction has a receipt already.
    Repeat,
    /// It must start over with this much reach.
    Needs(Reach),
    Store(StoreError),
}

impl<T: Into<Refusal>> From<T> for Stop {
    fn from(refusal: T) -> Self {
        Self::Refused(Box::new(refusal.into()))
    }
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

pub(crate) fn refuse<T>(refusal: impl Into<Refusal>) -> Result<T, Stop> {
    Err(Stop::from(refusal))
}

pub(crate) struct Scene<'a, 'db> {
    pub db: &'a mut Db<'db>,
    pub table: &'a mut Table,
    pub settings: &'a Settings,
    pub request: &'a Request,
    pub rng: StdRng,
    pub reach: Reach,
    pub news: Vec<Board>,
}

impl Scene<'_, '_> {
    pub fn run(mut self) -> Result<Handled, Stop> {
        let Request { id, command, .. } = self.request;
        if let Some(id) = id.filter(|_| !command.only_reads())
            && !self.db.store_receipt(id)?
        {
            return Err(Stop::Repeat);
        }
        let outcome = if let Some(outcome) = self.take_from_memory()? {
            outcome
        } else {
            // Autocompletion has no way to show news.
            if !matches!(command, Command::Suggest(..)) {
                self.catch_up()?;
            }
            self.attempt()?
        };
        Ok(Handled { outcome, news: self.news })
    }

    /// Runs the command. A refusal undoes its writes, but keeps the receipt and the catching up.
    fn attempt(&mut self) -> Result<Outcome, Stop> {
        if self.reach > Reach::Read {
            self.db.mark()?;
        }
        let refusal = match self.dispatch() {
            Err(Stop::Refused(refusal)) => *refusal,
            result => return result,
        };
        if self.reach > Reach::Read {
            self.db.undo_to_mark()?;
            *self.table = Table::default();
        }
        // Somebody who reaches for a game that has timed out needs its last board, not a refusal.
        let reached_for_it =
            matches!(refusal, Refusal::Play(PlayRefusal::NoGame { .. } | PlayRefusal::OldBoard(_)));
        Ok(self.news.pop_if(|_| reached_for_it).map_or(Outcome::Refused(refusal), Outcome::from))
    }

    /// Brings the person up to date: their name, their clock, and what ended while they were away.
    fn catch_up(&mut self) -> Result<(), Stop> {
        let Request { who, place, at, shard, .. } = self.request;
        let Some(known_as) = self.db.name_of(who.id, place.server)? else { return Ok(()) };
        if known_as != who.name {
            self.need(Reach::Server)?;
            self.db.enrol(who, place.server, *at)?;
            // Or an opponent's next move would be shown with the old name.
            *self.table = Table::default();
        }
        if let Some(mut game) =
            self.own_game()?.filter(|game| shard.is_some() && game.is_overdue(*at))
        {
            self.need(Reach::Server)?;
            clocks::time_out(self.db, self.table, &mut game, *at)?;
        }
        for id in self.db.notices(who.id, place.channel)? {
            self.need(Reach::Server)?;
            let game = self.stored_game(id)?;
            self.db.clear_notices(&game)?;
            self.news.push(board(self.db, game, Occasion::Ended, Vec::new())?);
        }
        Ok(())
    }

    pub fn need(&self, reach: Reach) -> Result<(), Stop> {
        if self.reach >= reach { Ok(()) } else { Err(Stop::Needs(reach)) }
    }

    pub fn me(&self) -> UserId {
        self.request.who.id
    }

    pub fn require_server(&self) -> Result<(), Stop> {
        if self.request.place.is_direct() { refuse(Refusal::NeedsServer) } else { Ok(()) }
    }

    /// The game in which this person has a seat here.
    pub fn own_game(&mut self) -> Result<Option<Game>, Stop> {
        Ok(self.db.seated_game(self.me(), self.request.place.channel)?)
    }

    pub fn stored_game(&mut self, id: GameId) -> Result<Game, Stop> {
        self.db.game(id)?.ok_or_else(|| PlayRefusal::GameIsGone.into())
    }

    /// A game that this person may look at from here: nothing from one server shows in another.
    pub fn visible_game(&mut self, id: GameId) -> Result<Option<Game>, Stop> {
        let place = self.request.place;
        let visible = |game: &Game| {
            let is_personal = place.is_direct() || game.kind() == Kind::Coached;
            game.place.server == place.server
                && (!is_personal || game.seat_of(self.request.who.id).is_some())
        };
        Ok(self.db.game(id)?.filter(visible))
    }

    /// The game as it stands, with its last two moves.
    pub fn recap(&mut self, game: Game, occasion: Occasion) -> Result<Board, Stop> {
        let moves = self.db.latest_moves(&game, 2)?;
        board(self.db, game, occasion, moves)
    }

    /// Saves a game that is still live, and keeps the table's copy in step.
    pub fn save_progress(&mut self, game: &mut Game) -> Result<(), Stop> {
        self.db.save_progress(game)?;
        self.table.remember(game);
        Ok(())
    }

    /// Gives the next turn its time.
    pub fn restart_clock(&self, game: &mut Game) {
        let clocks = &self.settings.clock;
        let allowance = if game.kind() == Kind::Duel { clocks.duel_turn } else { clocks.robo_turn };
        game.restart_clock(self.request.at, self.request.shard.map(|_| allowance));
    }
}

/// A new id that fits a BIGINT. It ignores the host's seed, which may be used again on one database.
pub(crate) fn random_id() -> u64 {
    rand::random::<u64>() >> 1
}

/// Cheap but for the one family of rules that needs a search, which is bounded and then cached.
pub(crate) fn solver(game: &Game) -> Result<Solver, Unplayable> {
    Solver::new(game.setup.rules, &game.start)
}

pub(crate) fn board(
    db: &mut Db<'_>,
    game: Game,
    occasion: Occasion,
    moves: Vec<Played>,
) -> Result<Board, Stop> {
    let mut rating_changes = Vec::new();
    for (seat, person) in game.people().filter(|_| game.is_ranked() && game.ending().is_some()) {
        rating_changes.extend(db.rating_change(&game, person.id)?.map(|change| (seat, change)));
    }
    let advice = match (game.kind(), game.status) {
        (Kind::Coached, Status::Live) => {
            Some(Advice::new(game.setup.rules, &solver(&game)?, &game.position))
        }
        _ => None,
    };
    let (game, paused) = (game.into(), Vec::new());
    Ok(Board { game, occasion, moves, advice, rating_changes, paused, had_a_twin: false })
}
