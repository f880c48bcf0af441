//! Beginning a game.

use super::scene::{Scene, Stop, board, refuse};
use super::{Board, DuelRefusal, Occasion, Outcome, PlayRefusal, Refusal, results};
use crate::command::Start;
use crate::game::{Deal, Game, Kind, Mode, Player, Practice, Robo, RuleOptions, Seat, Setup};
use crate::id::GameId;
use crate::name::{Name, Person};
use crate::nim::Solver;
use crate::settings::First;

impl Scene<'_, '_> {
    pub(super) fn start(&mut self, start: &Start) -> Result<Outcome, Stop> {
        let setup = self.setup(&start.options)?;
        match start {
            Start { crowd: true, private: true, .. } => refuse(PlayRefusal::PrivateCrowd),
            Start { crowd: true, robo, .. } => self.start_crowd(setup, *robo),
            Start { robo, private, .. } => self.start_solo(setup, *robo, *private),
        }
    }

    pub(super) fn coach(
        &mut self,
        opponent: &Name,
        options: &RuleOptions,
    ) -> Result<Outcome, Stop> {
        if opponent.poses_as_the_bot() {
            return refuse(Refusal::MisleadingName(opponent.clone()));
        }
        if opponent.key() == self.request.who.name.key() {
            return refuse(PlayRefusal::OpponentHasYourName);
        }
        let first = options.first.or(Some(First::Me));
        let setup = self.setup(&RuleOptions { first, ..options.clone() })?;
        setup.sizes.exact().ok_or(Refusal::NeedsExactSizes)?;
        self.start_coached(setup, opponent.clone())
    }

    /// The same kind of game on a new deal, for whoever asks.
    pub(super) fn play_again(&mut self, id: GameId) -> Result<Outcome, Stop> {
        let game = self.visible_game(id)?.ok_or(PlayRefusal::GameIsGone)?;
        let (setup, mode) = (self.setup_again(&game), game.robo().and_then(Robo::chosen));
        match &game.players {
            [_, Player::Guest(opponent)] => self.start_coached(setup, opponent.clone()),
            [Player::Crowd(_), _] => self.start_crowd(setup, mode),
            [_, Player::Robo(_)] => self.start_solo(setup, mode, game.private),
            _ => self.rematch(id),
        }
    }

    /// The very same start, as practice, for whoever asks.
    pub(super) fn play_deal(&mut self, id: GameId) -> Result<Outcome, Stop> {
        let game = self
            .visible_game(id)?
            .filter(|game| !game.is_ranked())
            .ok_or(PlayRefusal::GameIsGone)?;
        let first = if game.first == Seat::Home { First::Me } else { First::Opponent };
        self.start_solo(
            game.setup.at(&game.start, first),
            game.robo().and_then(Robo::chosen),
            false,
        )
    }

    pub(super) fn setup_again(&self, game: &Game) -> Setup {
        game.setup
            .again(game.setup.name.as_ref().and_then(|name| self.settings.rules.get(&name.key())))
    }

    pub(super) fn start_solo(
        &mut self,
        mut setup: Setup,
        mode: Option<Mode>,
        private: bool,
    ) -> Result<Outcome, Stop> {
        if mode.is_some() {
            setup.demote(Practice::ChosenRobo);
        }
        if self.request.place.is_direct() {
            setup.demote(Practice::DirectMessage);
        }
        let players = [
            Player::Person(self.request.who.clone()),
            Player::Robo(Robo::new(mode, &mut self.rng)),
        ];
        Ok(self.deal(setup, players, private)?.into())
    }

    fn start_crowd(&mut self, mut setup: Setup, mode: Option<Mode>) -> Result<Outcome, Stop> {
        self.require_server()?;
        if self.db.crowd_game(self.request.place.channel)?.is_some() {
            return refuse(PlayRefusal::CrowdGameRunning);
        }
        setup.practice = Some(Practice::Crowd);
        let players =
            [Player::Crowd(self.request.who.clone()), Player::Robo(Robo::new(mode, &mut self.rng))];
        Ok(self.deal(setup, players, false)?.into())
    }

    fn start_coached(&mut self, mut setup: Setup, opponent: Name) -> Result<Outcome, Stop> {
        self.refuse_while_ranked()?;
        setup.practice = Some(Practice::Coached);
        let players = [Player::Person(self.request.who.clone()), Player::Guest(opponent)];
        Ok(self.deal(setup, players, true)?.into())
    }

    /// Seats the players, deals, and lets ROBO open if it starts.
    pub(super) fn deal(
        &mut self,
        setup: Setup,
        players: [Player; 2],
        private: bool,
    ) -> Result<Board, Stop> {
        let (place, now) = (self.request.place, self.request.at);
        let (mut to_newcomer, mut paused) = (false, Vec::new());
        for person in players.iter().filter_map(Player::person) {
            to_newcomer |= !self.db.has_played(person.id)?;
            paused.extend(self.make_room(person)?);
            self.db.enrol(person, place.server, now)?;
        }
        let deal = Deal::new(&setup, &mut self.rng);
        let solver = Solver::new(setup.rules, &deal.position)?;
        let mut game =
            Game::new(self.db.next_game_id()?, place, setup, players, deal, &solver, now);
        game.private = private;
        if game.kind() != Kind::Duel && !paused.is_empty() {
            self.check_saved_games_limit()?;
        }
        let moves = Vec::from_iter(game.play_robo(&solver, &mut self.rng));
        self.restart_clock(&mut game);
        self.db.insert_game(&game)?;
        self.db.append_moves(game.id, &moves)?;
        results::record(self.db, &game)?;
        self.table.remember(&game);
        Ok(Board { paused, ..board(self.db, game, Occasion::Dealt { to_newcomer }, moves)? })
    }

    /// Frees a person's seat here by pausing their game. Returns their name if there was one.
    pub(super) fn make_room(&mut self, person: &Person) -> Result<Option<Name>, Stop> {
        let Some(mut game) = self.yielding_game(person)? else { return Ok(None) };
        game.pause();
        results::save(self.db, self.table, &mut game)?;
        Ok(Some(person.name.clone()))
    }

    /// A person's game here, which must be one that can give way to another.
    pub(super) fn yielding_game(&mut self, person: &Person) -> Result<Option<Game>, Stop> {
        match self.db.seated_game(person.id, self.request.place.channel)? {
            Some(game) if !game.can_pause() && person.id == self.me() => {
                refuse(PlayRefusal::Occupied(game.into()))
            }
            Some(game) if !game.can_pause() => {
                refuse(DuelRefusal::OpponentOccupied(person.name.clone()))
            }
            game => Ok(game),
        }
    }
}
