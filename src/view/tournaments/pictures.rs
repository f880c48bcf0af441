//! A tournament's bracket or standings as a picture, with its alt text.

use super::{board, standings};
use crate::domain::{Bracket, Contest, Format, Placing, Slot};
use crate::host::TournamentState;
use crate::language::say;
use crate::picture::{
    BracketPicture, BracketPlace, DrawnName, MOST_ROUNDS, MOST_STANDINGS, Picture,
    StandingsPicture, StandingsRow,
};
use crate::view::style::Style;

/// How many of the leaders the alt text names. The message has more.
const NAMED_IN_ALT_TEXT: usize = 8;

/// `own` is the reader's place among the entrants.
pub(super) fn picture(
    style: Style,
    state: &TournamentState,
    own: Option<usize>,
) -> (Picture, String) {
    let (contest, company) = (&state.contest, standings::namesakes(&state.contest));
    let style = Style::plain(style.language).among(&company);
    let title = DrawnName {
        name: state.tournament.name.as_typed().into(),
        fallback: say!(style, "picture-tournament"),
    };
    let all = contest.standings();
    let leaders = all.iter().take(NAMED_IN_ALT_TEXT).map(|&placing| {
        let name = standings::name(style, contest, placing.entrant);
        say!(style, "alt-placing", name, wins = placing.wins, losses = placing.losses)
    });
    let leaders = style.language.and_list(leaders);
    match contest.format {
        Format::Knockout => {
            (bracket(style, title, contest, own), say!(style, "alt-bracket", leaders))
        }
        Format::Arena(_) => {
            let row = |&placing: &Placing| StandingsRow {
                name: drawn_name(style, contest, placing.entrant),
                points: placing.points,
                label: standings::points(style, placing),
                is_own: Some(placing.entrant) == own,
            };
            let rows = all.iter().take(MOST_STANDINGS).map(row).collect();
            (
                Picture::Standings(StandingsPicture { title, rows }),
                say!(style, "alt-standings", leaders),
            )
        }
    }
}

/// One that is too large to draw shows the reader's own part, until its last rounds are all known.
fn bracket(style: Style, title: DrawnName, contest: &Contest, own: Option<usize>) -> Picture {
    let bracket = contest.bracket();
    let depth = bracket.rounds().min(MOST_ROUNDS);
    let row = |root: usize, level: u32| root << level..(root + 1) << level;
    let is_early = row(Bracket::FINAL, depth).any(|node| bracket.slot(node) == Slot::Undecided);
    let root = if is_early { bracket.start_of(own.unwrap_or(0)) >> depth } else { Bracket::FINAL };
    let place = |node: usize| match bracket.slot(node) {
        Slot::Entrant(entrant) => {
            let next = (node > Bracket::FINAL).then(|| bracket.slot(node / 2));
            let is_out =
                next.is_some_and(|it| it != Slot::Undecided && it != Slot::Entrant(entrant));
            let name = Some(drawn_name(style, contest, entrant));
            BracketPlace { name, is_out, is_own: Some(entrant) == own }
        }
        Slot::Nobody => BracketPlace { is_out: true, ..BracketPlace::default() },
        Slot::Undecided => BracketPlace::default(),
    };
    let [first, last] =
        [root << (depth - 1), root].map(|it| board::round(style, Bracket::round_of(it)));
    Picture::Bracket(BracketPicture {
        title,
        subtitle: (bracket.rounds() > depth).then(|| say!(style, "picture-rounds", first, last)),
        columns: (0..=depth).rev().map(|level| row(root, level).map(place).collect()).collect(),
    })
}

fn drawn_name(style: Style, contest: &Contest, entrant: usize) -> DrawnName {
    match &contest.entrants[entrant].person {
        Some(person) => DrawnName {
            // A bracket has no room for both, so a namesake goes by their username alone.
            name: style.person_against(person, None, 0),
            fallback: style.handle(person),
        },
        None => {
            DrawnName { name: say!(style, "player-former-capitalised"), fallback: String::new() }
        }
    }
}
