//! The list of somebody's finished games.

use super::outcome::RecordsOutcome;
use super::subject;
use crate::command::Someone;
use crate::domain::Shown;
use crate::host::context::{Actor, Context};
use crate::host::handler::Decision;
use crate::host::page::Page;
use crate::host::play::outcome::PlayRefusal;
use crate::id::UserId;
use crate::store::members;
use crate::store::records::results::{self, Listing};

const PAGE_SIZE: u64 = 10;

pub(super) fn first_page(cx: &Context<'_>, actor: &Actor, player: Option<&Someone>) -> Decision {
    history(cx, actor, player, 0)
}

pub(super) fn turn_page(cx: &Context<'_>, actor: &Actor, id: UserId, page: u64) -> Decision {
    let player = members::find(cx.db, id, cx.place.server)?.ok_or(PlayRefusal::GameIsGone)?;
    history(cx, actor, Some(&Someone::Person(player)), page)
}

fn history(cx: &Context<'_>, actor: &Actor, player: Option<&Someone>, page: u64) -> Decision {
    let player = subject::person(cx, actor, player)?;
    let with_personal = player.id == actor.id();
    let listing = Listing { person: player.id, place: cx.place, with_personal };
    let page = Page::fetch(page, PAGE_SIZE, results::count_games(cx.db, listing)?, |skip| {
        let games = results::games(cx.db, listing, skip, PAGE_SIZE);
        games.map(|games| games.into_iter().map(Shown::from).collect())
    })?;
    Ok(RecordsOutcome::History(player, page).into())
}
