//! What a moderator has done. Each change is public, and names who made it.

use crate::domain::LeaderboardEntry;
use crate::domain::{Ending, Game, Scope};
use crate::host::AdminOutcome;
use crate::language::{Count, say};
use crate::name::Person;
use crate::view::admin::csv;
use crate::view::play::ending;
use crate::view::players;
use crate::view::records::leaderboard::{self, scope_selector};
use crate::view::reply::{Attachment, File, Message};
use crate::view::style::Style;

pub(crate) fn message(style: Style, outcome: &AdminOutcome) -> Message {
    match outcome {
        AdminOutcome::Voided { by, game } => voided(style, by, game),
        AdminOutcome::Removed { by, player, scope } => {
            removed(style.among(&[by, player]), by, player, *scope)
        }
        AdminOutcome::SeasonClosed { by, scope, season, podium } => {
            season_closed(style, by, *scope, *season, podium)
        }
        AdminOutcome::Standings { scope, season, entries } => {
            exported(style, *scope, *season, entries)
        }
    }
}

fn voided(style: Style, by: &Person, game: &Game) -> Message {
    let company = players::company([game], [by]);
    let style = style.among(&company);
    // Only people are named, since who a coached game is against is private to its owner.
    let (moderator, people) = (style.person(by), players::people(style, game));
    Message::public(ending::verdict(style, game, Ending::Voided)).preceded_by(&say!(
        style,
        "admin-voided",
        moderator,
        people
    ))
}

fn removed(style: Style, by: &Person, player: &Person, scope: Scope) -> Message {
    let (moderator, name) = (style.person(by), style.person(player));
    Message::public(say!(style, "admin-removed", moderator, name, scope = scope_selector(scope)))
}

fn season_closed(
    style: Style,
    by: &Person,
    scope: Scope,
    season: u64,
    podium: &[LeaderboardEntry],
) -> Message {
    let company: Vec<_> = podium.iter().map(|entry| &entry.person).chain([by]).collect();
    let style = style.among(&company);
    let moderator = style.person(by);
    let title =
        say!(style, "admin-season-closed", moderator, season, scope = scope_selector(scope));
    let mut lines = vec![style.bold(&title)];
    lines.extend(podium.iter().map(|entry| {
        let medal = [" 🥇", " 🥈", " 🥉"].get(entry.rank as usize - 1);
        let medal = medal.filter(|_| entry.standing.rated_games > 0).unwrap_or(&"");
        format!("{}{medal}", leaderboard::line(style, entry))
    }));
    let look_back = style.nim(&format!("leaderboard scope:{scope} season:{season}"));
    lines.push(say!(style, "admin-season-begins", season = season + 1, look_back));
    Message::public(lines.join("\n"))
}

fn exported(style: Style, scope: Scope, season: u64, entries: &[LeaderboardEntry]) -> Message {
    let players = Count(entries.len() as u64);
    let text = say!(style, "admin-standings", scope = scope_selector(scope), season, players);
    let file = File {
        name: format!("standings-{scope}-season-{season}.csv"),
        bytes: csv::standings(entries).expect("writing to memory does not fail"),
        description: text.clone(),
    };
    Message { attachment: Some(Attachment::File(file)), ..Message::private(text) }
}
