//! What an export holds, and whether any of it is half made. Every game has the house rules.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;

/// The rows that play has written.
#[derive(Default)]
pub struct Stored {
    pub games: BTreeMap<u64, Game>,
    pairings: Vec<Value>,
}

#[derive(Debug, Default)]
pub struct Game {
    pub row: Value,
    /// Each move's count, by its number.
    moves: BTreeMap<u64, u64>,
    results: usize,
}

/// A position in which a person was to move.
#[derive(Debug)]
pub struct Turn {
    pub moves_before: u64,
    pub pile: u64,
    /// `None` while it is still their turn.
    pub take: Option<u64>,
}

impl Stored {
    pub fn read(export: &str) -> Self {
        let Self { mut games, mut pairings } = Self::default();
        for line in export.lines() {
            let line: Value = serde_json::from_str(line).expect("the export is JSON lines");
            let row = &line["row"];
            match line["table"].as_str() {
                Some("games") => games.entry(number(row, "id")).or_default().row = row.clone(),
                Some("results") => games.entry(number(row, "game")).or_default().results += 1,
                Some("pairings") => pairings.push(row.clone()),
                Some("moves") => {
                    let count =
                        row["take"].as_str().and_then(|take| take.strip_prefix("0:")?.parse().ok());
                    let moves = &mut games.entry(number(row, "game")).or_default().moves;
                    moves.insert(number(row, "number"), count.expect("a take from the one pile"));
                }
                _ => {}
            }
        }
        Self { games, pairings }
    }

    pub fn moves_by_purpose(&self) -> BTreeMap<String, usize> {
        let mut counts = BTreeMap::new();
        for game in self.games.values() {
            let purpose = game.row["purpose"].as_str().expect("a purpose");
            *counts.entry(purpose.to_owned()).or_default() += game.moves.len();
        }
        counts
    }

    /// Each first game of a match must lead to one second, and each pairing follow its match.
    pub fn check_matches(&self) {
        let mut seconds = HashMap::new();
        for game in self.games.values().filter(|game| !game.row["first_game"].is_null()) {
            let earlier = seconds.insert(number(&game.row, "first_game"), game);
            assert!(earlier.is_none(), "doubled: a match has two second games: {game:?}");
        }
        let dealt = self.pairings.iter().filter(|pairing| !pairing["game"].is_null());
        let pairings: HashMap<u64, &Value> = dealt.map(|it| (number(it, "game"), it)).collect();
        for (id, first) in self.games.iter().filter(|(_, game)| !game.row["next_deal"].is_null()) {
            let (second, pairing) = (seconds.get(id), pairings.get(id));
            first.check(first.is_over() == second.is_some(), "the second game follows the first");
            first.check(first.is_for("tournament") == pairing.is_some(), "a match has its pairing");
            let is_over = second.is_some_and(|game| game.is_over());
            let is_in_step = pairing.is_none_or(|pairing| pairing["winner"].is_null() != is_over);
            first.check(is_in_step, "a pairing is decided as its match ends");
        }
    }
}

impl Game {
    pub fn is_for(&self, purpose: &str) -> bool {
        self.row["purpose"] == purpose
    }

    /// Replays the game, checking that it is whole.
    pub fn turns(&self) -> Vec<Turn> {
        self.check(!self.row.is_null(), "moves and results have their game");
        let (mut pile, mut seat) = (number(&self.row, "start"), number(&self.row, "first_seat"));
        let people = if self.row["robo_mode"].is_null() { 2 } else { 1 };
        let mut turns = Vec::new();
        for (moves_before, (&number, &count)) in (0..).zip(&self.moves) {
            self.check(number == moves_before + 1, "the moves are numbered in order");
            self.check(pile > 0 && (1..=(pile / 2).max(1)).contains(&count), "a move is legal");
            turns.extend((seat < people).then_some(Turn { moves_before, pile, take: Some(count) }));
            (pile, seat) = (pile - count, 1 - seat);
        }
        let moves_before = number(&self.row, "move_count");
        let has_ended = pile == 0 || self.row["ending"] == "missed";
        let results = if has_ended && !self.is_for("task") { people } else { 0 };
        self.check(pile == number(&self.row, "state"), "the moves lead to the position");
        self.check(self.moves.len() as u64 == moves_before, "the count is that of the moves");
        self.check(self.is_over() == has_ended, "the status fits the position");
        self.check(self.results as u64 == results, "each person has one result, once it is over");
        if !has_ended {
            self.check(seat < people, "ROBO has answered");
            turns.push(Turn { moves_before, pile, take: None });
        }
        turns
    }

    fn is_over(&self) -> bool {
        self.row["status"] == "over"
    }

    fn check(&self, holds: bool, rule: &str) {
        assert!(holds, "half made, against the rule that {rule}: {self:?}");
    }
}

pub fn number(row: &Value, column: &str) -> u64 {
    let value = &row[column];
    let number = value.as_u64().or_else(|| value.as_str()?.parse().ok());
    number.unwrap_or_else(|| panic!("no number for {column} in {row}"))
}
