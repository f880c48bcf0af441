//! Brackets and standings.

use super::parts::{awkward_names, names};
use crate::picture::{
    BracketPicture, BracketPlace, DrawnName, Picture, StandingsPicture, StandingsRow,
};

fn title() -> DrawnName {
    DrawnName { name: "Friday Cup".into(), fallback: "Tournament".into() }
}

fn name(number: usize) -> DrawnName {
    [names(), awkward_names()].concat().swap_remove(number % 4)
}

pub(super) fn bracket(rounds: u32) -> Picture {
    let place = |(level, index): (u32, usize)| BracketPlace {
        name: Some(name(index + level as usize)),
        is_out: index % 2 == 1,
        is_own: index == 0,
    };
    let column = |level: u32| (0..1 << level).map(|index| place((level, index))).collect();
    let columns = (0..=rounds).rev().map(column).collect();
    Picture::Bracket(BracketPicture { title: title(), subtitle: None, columns })
}

pub(super) fn standings(players: usize) -> Picture {
    let row = |index: usize| {
        let points = 6 * (players - index - 1) as u64;
        StandingsRow {
            name: name(index),
            points,
            label: format!("{points} points"),
            is_own: index == 1,
        }
    };
    Picture::Standings(StandingsPicture { title: title(), rows: (0..players).map(row).collect() })
}
