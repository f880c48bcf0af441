//! Playing a game: moves, undo, the board and resigning.

use std::time::Duration;

use super::scene::{Reach, Scene, Stop, board, refuse, solver};
use super::{Board, Occasion, Outcome, PlayRefusal, Question, results};
use crate::command::{Stamp, Take};
use crate::game::{Ending, Game, Kind, Seat, Status};
use crate::id::GameId;
use crate::nim::Move;
use crate::store::{Deed, StoreError};

/// For this long, somebody with no game is reminded how their last one ended, in case they never saw.
const JUST_ENDED: Duration = Duration::from_mins(15);

impl Scene<'_, '_> {
    /// Makes a move on the table's copy of the game, without reading anything.
    ///
    /// `None`, with nothing written, unless that works: only the database may be grounds to refuse.
    pub(super) fn take_from_memory(&mut self) -> Result<Option<Outcome>, Stop> {
        let Some(take) = self.request.command.as_take() else { return Ok(None) };
        let Some(game) = self.table.take_game_of(self.me()) else { return Ok(None) };
        let is_routine = game.kind() != Kind::Crowd
            && !game.is_overdue(self.request.at)
            && game.people().any(|(_, person)| *person == self.request.who)
            && take.stamp.is_none_or(|stamp| stamp == Stamp::of(&game));
        if !is_routine {
            return Ok(None);
        }
        match self.play(game, take) {
            Err(Stop::Refused(_) | Stop::Store(StoreError::Conflict)) => Ok(None),
            result => result.map(Some),
        }
    }

    pub(super) fn take(&mut self, take: Take) -> Result<Outcome, Stop> {
        let game = match take.stamp {
            Some(stamp) => self.stamped_game(stamp)?,
            None => self.game_in_play(None)?,
        };
        self.play(game, take)
    }

    /// The move and ROBO's answer. Its first write is the one that catches a stale `game`.
    fn play(&mut self, mut game: Game, take: Take) -> Result<Outcome, Stop> {
        self.check_turn(&game)?;
        let (chosen, solver) = (choose_pile(&game, take)?, solver(&game)?);
        let had_a_twin = game.reshown;
        let Ok(played) = game.play(chosen, &solver) else {
            return refuse(PlayRefusal::IllegalTake {
                game: game.into(),
                count: take.count,
                pile: Some(chosen.pile),
            });
        };
        let mut moves = vec![played];
        moves.extend(game.play_robo(&solver, &mut self.rng));
        self.restart_clock(&mut game);
        if game.status == Status::Live {
            self.save_progress(&mut game)?;
        } else {
            results::save(self.db, self.table, &mut game)?;
        }
        self.db.append_moves(game.id, &moves)?;
        let occasion = Occasion::Moved(self.request.who.name.clone());
        Ok(Board { had_a_twin, ..board(self.db, game, occasion, moves)? }.into())
    }

    fn check_turn(&self, game: &Game) -> Result<(), Stop> {
        if game.kind() == Kind::Duel && game.seat_of(self.me()) != Some(game.turn()) {
            return refuse(PlayRefusal::NotYourTurn(game.clone().into()));
        }
        Ok(())
    }

    pub(super) fn move_form(&mut self, stamp: Stamp) -> Result<Outcome, Stop> {
        let game = self.stamped_game(stamp)?;
        self.check_turn(&game)?;
        Ok(Outcome::MoveForm(stamp, game.into()))
    }

    pub(super) fn undo(&mut self, stamp: Stamp) -> Result<Outcome, Stop> {
        let (mut game, paused) = match self.reopenable_game(stamp)? {
            Some(finished) => {
                self.db.delete_result(&finished, self.me())?;
                (finished, Vec::from_iter(self.make_room(&self.request.who)?))
            }
            None => (self.stamped_game(stamp)?, Vec::new()),
        };
        if !paused.is_empty() {
            self.check_saved_games_limit()?;
        }
        let latest = self.db.latest_moves(&game, 1)?.pop().filter(|_| game.can_undo());
        let latest = latest.ok_or(PlayRefusal::NothingToUndo)?;
        game.undo(latest);
        self.restart_clock(&mut game);
        results::save(self.db, self.table, &mut game)?;
        self.db.delete_move(game.id, latest)?;
        Ok(Board { paused, ..board(self.db, game, Occasion::Undone, Vec::new())? }.into())
    }

    /// This person's coached game, if it was here that the stamped move ended it.
    fn reopenable_game(&mut self, stamp: Stamp) -> Result<Option<Game>, Stop> {
        Ok(self.visible_game(stamp.game)?.filter(|game| {
            let is_here = game.place == self.request.place;
            game.ending().is_some() && game.can_undo() && game.step == stamp.step && is_here
        }))
    }

    pub(super) fn show_board(&mut self, picture: bool) -> Result<Outcome, Stop> {
        let mut game = self.game_in_play(None)?;
        if game.kind() == Kind::Duel && game.clock.is_some() && !game.reshown {
            self.need(Reach::Server)?;
            game.reshown = true;
            self.save_progress(&mut game)?;
        }
        Ok(self.recap(game, Occasion::Shown { picture })?.into())
    }

    pub(super) fn ask_to_resign(&mut self, id: GameId) -> Result<Outcome, Stop> {
        let (game, _) = self.resignable_game(Some(id))?;
        self.ask(Deed::Resign(id), Question::Resign { ranked: game.is_ranked() })
    }

    pub(super) fn resign(&mut self, id: Option<GameId>) -> Result<Outcome, Stop> {
        let (mut game, seat) = self.resignable_game(id)?;
        game.end(Ending::Resigned(seat), self.request.at);
        results::save(self.db, self.table, &mut game)?;
        Ok(board(self.db, game, Occasion::Ended, Vec::new())?.into())
    }

    fn resignable_game(&mut self, id: Option<GameId>) -> Result<(Game, Seat), Stop> {
        let game = self.game_in_play(id)?;
        match game.seat_of(self.me()) {
            Some(seat) => Ok((game, seat)),
            None => refuse(PlayRefusal::OnlyStarterResigns(game.into())),
        }
    }

    /// The live game that this person may play here: their own, or else the crowd's.
    ///
    /// A button names the game that it belongs to, and then it must be that one.
    pub(super) fn game_in_play(&mut self, named: Option<GameId>) -> Result<Game, Stop> {
        let current = match self.own_game()? {
            Some(own) => Some(own),
            // Somebody who has yet to hear that their game has ended meant that one.
            None if named.is_none() && !self.news.is_empty() => None,
            None => self.db.crowd_game(self.request.place.channel)?,
        };
        match (current, named) {
            (Some(game), None) => Ok(game),
            (Some(game), Some(id)) if game.id == id => Ok(game),
            (_, Some(id)) => refuse(self.why_not_in_play(id)?),
            (None, None) => refuse(self.no_game()?),
        }
    }

    fn stamped_game(&mut self, stamp: Stamp) -> Result<Game, Stop> {
        let game = self.game_in_play(Some(stamp.game))?;
        if game.step == stamp.step { Ok(game) } else { refuse(self.old_board(game)?) }
    }

    fn old_board(&mut self, game: Game) -> Result<PlayRefusal, Stop> {
        Ok(PlayRefusal::OldBoard(Box::new(self.recap(game, Occasion::Shown { picture: false })?)))
    }

    fn why_not_in_play(&mut self, id: GameId) -> Result<PlayRefusal, Stop> {
        let game = self.stored_game(id)?;
        let is_mine = game.seat_of(self.me()).is_some();
        let is_here = game.place.channel == self.request.place.channel;
        Ok(match game.status {
            Status::Paused if is_mine => PlayRefusal::GameIsPaused(id),
            Status::Live if is_mine && !is_here && game.can_pause() => {
                PlayRefusal::GameIsElsewhere(id)
            }
            _ if !is_here || (game.private && !is_mine) => PlayRefusal::GameIsGone,
            Status::Over(_) => self.old_board(game)?,
            _ if game.kind() == Kind::Crowd => PlayRefusal::OwnGameFirst,
            Status::Live | Status::Paused => PlayRefusal::NotYourGame(game.into()),
        })
    }

    fn no_game(&mut self) -> Result<PlayRefusal, Stop> {
        let (place, now) = (self.request.place, self.request.at);
        let last = self.last_finished_game()?;
        let just_ended =
            last.filter(|game| game.place == place && game.played_at + JUST_ENDED > now);
        let last_saved = self.db.saved_games(self.me(), 0, 1)?.pop();
        Ok(PlayRefusal::NoGame {
            just_ended: just_ended.map(Into::into),
            last_saved: last_saved.map(Into::into),
        })
    }
}

/// The pile that was named, or else the only one that allows the take.
fn choose_pile(game: &Game, take: Take) -> Result<Move, PlayRefusal> {
    let (piles, count) = (game.position.piles(), take.count);
    let shown = || game.clone().into();
    if let Some(pile) = take.pile {
        let exists = (1..=piles.len() as u64).contains(&pile);
        return if exists {
            Ok(Move { pile: pile as usize - 1, count })
        } else {
            Err(PlayRefusal::NoSuchPile { game: shown(), pile })
        };
    }
    let allowing: Vec<usize> = (0..piles.len())
        .filter(|&pile| game.setup.rules.takes.allows(piles[pile], count))
        .collect();
    match allowing[..] {
        [pile] => Ok(Move { pile, count }),
        [] => Err(PlayRefusal::IllegalTake { game: shown(), count, pile: None }),
        _ => Err(PlayRefusal::WhichPile { game: shown(), count, piles: allowing }),
    }
}
