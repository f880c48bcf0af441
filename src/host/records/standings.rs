//! Leaderboards and statistics.

use super::outcome::{LeaderboardPage, RecordsOutcome, Stats};
use super::subject;
use crate::command::Someone;
use crate::domain::Scope;
use crate::host::context::{Actor, Context};
use crate::host::handler::Decision;
use crate::host::page::Page;
use crate::host::tasks::outcome::Progress;
use crate::host::tasks::progress;
use crate::store::records::{careers, standings};
use crate::store::tournaments::entrants;

const PAGE_SIZE: u64 = 10;

pub(super) fn leaderboard(
    cx: &Context<'_>,
    actor: &Actor,
    scope: Scope,
    number: Option<u64>,
    page: u64,
) -> Decision {
    let (season, is_closed) = subject::season(cx, scope, number)?;
    let total = standings::count_players(cx.db, season)?;
    let fetch = |skip: u64| standings::entries(cx.db, season, skip, PAGE_SIZE);
    let leaderboard = LeaderboardPage {
        scope,
        season: season.number,
        is_closed,
        page: Page::fetch(page, PAGE_SIZE, total, fetch)?,
        own: standings::entry(cx.db, season, &actor.person)?,
    };
    Ok(RecordsOutcome::Leaderboard(leaderboard).into())
}

pub(super) fn stats(cx: &Context<'_>, actor: &Actor, player: Option<&Someone>) -> Decision {
    let player = subject::person(cx, actor, player)?;
    let channel = subject::current_season(cx, Scope::Channel)?;
    let server = subject::current_season(cx, Scope::Server)?;
    let mut entries = Vec::new();
    for (scope, season) in [(Scope::Channel, channel), (Scope::Server, server)] {
        entries.extend(standings::entry(cx.db, season, &player)?.map(|entry| (scope, entry)));
    }
    let mut career = careers::find(cx.db, player.id, cx.place)?;
    career.enter_season(server.number);
    let own = (player.id == actor.id()).then(|| progress::of(cx, player.id)).transpose()?;
    let progress = own.filter(|&it| it != Progress::default());
    let titles = entrants::titles(cx.db, player.id, cx.place.server)?;
    let stats = Stats { player: player.name, career, entries, titles, progress };
    Ok(RecordsOutcome::Stats(Box::new(stats)).into())
}
