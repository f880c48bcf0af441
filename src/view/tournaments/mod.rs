//! Tournaments: their posts, their pages and their matches' boards.

pub(super) mod board;
mod calls;
mod page;
mod pictures;
mod post;
mod standings;

use crate::command::TournamentAction;
use crate::domain::{Contest, Phase};
use crate::host::{TournamentNews, TournamentOutcome, TournamentRefusal, TournamentState};
use crate::language::say;
use crate::view::access;
use crate::view::reply::{Awaited, Message, Reply};
use crate::view::style::Style;

pub(super) fn reply(style: Style, outcome: &TournamentOutcome) -> Reply {
    match outcome {
        TournamentOutcome::Opened(state) => {
            let awaited = Some(Awaited::SignUp(state.tournament.id));
            Message { awaited, ..post::sign_up(style, state) }.into()
        }
        TournamentOutcome::Shown(page) => page::message(style, page).into_update(),
        TournamentOutcome::PressedOnThePost(action, page) => {
            let mut reply = post::sign_up(style, &page.state).into_update();
            // A long list of entrants may not show the change.
            let own = match action {
                TournamentAction::Join => Some(page::own_part(style, page)),
                TournamentAction::Leave => Some(say!(style, "tournament-you-have-left")),
                _ => None,
            };
            reply.follow_ups.extend(own.map(Message::private));
            reply
        }
        TournamentOutcome::Cancelled { by, name } => {
            let (moderator, title) = (style.person(by), style.title(name));
            Message::public(say!(style, "tournament-cancelled-by", moderator, title)).into()
        }
        TournamentOutcome::Withdrawn { by, player, name: title } => {
            let (company, title) = ([by, player], style.title(title));
            let [moderator, name] = company.map(|person| style.among(&company).person(person));
            Message::public(say!(style, "tournament-withdrawn-by", moderator, name, title)).into()
        }
    }
}

pub(super) fn news(style: Style, news: &TournamentNews) -> Message {
    match news {
        TournamentNews::SignUp(state) => post::sign_up(style, state),
        TournamentNews::Reminder(tournament, people) => calls::reminder(style, tournament, people),
        TournamentNews::Undealt(undealt) => board::undealt(style, undealt),
        TournamentNews::Nudge(tournament, slow) => calls::nudge(style, tournament, slow),
        TournamentNews::End(state) => end(style, state),
    }
}

fn end(style: Style, state: &TournamentState) -> Message {
    let heading = post::heading(style, &state.tournament);
    if state.tournament.phase != Phase::Finished {
        return Message::public(post::status(style, state)).preceded_by(&heading);
    }
    let message = Message::public(standings::podium(style, &state.contest).join("\n"));
    Message { attachment: Some(standings::csv(style, state)), ..message.preceded_by(&heading) }
        .with_buttons([post::button(style, &state.tournament, TournamentAction::Show)])
}

pub(super) fn refusal(style: Style, reason: &TournamentRefusal) -> Message {
    let tournament = style.nim("tournament");
    Message::private(match reason {
        TournamentRefusal::TournamentNeedsClocks => {
            say!(style, "refused-tournament-needs-clocks", duel = style.nim("match"))
        }
        TournamentRefusal::TournamentNeedsPosting(lacks) => {
            let permissions = access::names(style, lacks.iter().copied());
            say!(style, "refused-tournament-needs-posting", permissions)
        }
        TournamentRefusal::SecondTournament(name) => {
            say!(style, "refused-second-tournament", title = style.title(name), tournament)
        }
        TournamentRefusal::NoTournament => {
            say!(style, "refused-no-tournament", organise = style.command("nim-admin tournament"))
        }
        TournamentRefusal::TournamentIsOver => {
            say!(style, "refused-tournament-is-over", tournament)
        }
        TournamentRefusal::TournamentHasBegun => {
            say!(style, "refused-tournament-has-begun", tournament)
        }
        TournamentRefusal::TournamentIsClosed => {
            say!(style, "refused-tournament-is-closed", tournament)
        }
        TournamentRefusal::TournamentIsFull => {
            say!(style, "refused-tournament-is-full", most = Contest::MOST_ENTRANTS)
        }
        TournamentRefusal::AlreadyEntered => say!(style, "refused-already-entered"),
        TournamentRefusal::NotEntered => say!(style, "refused-not-entered"),
        TournamentRefusal::BannedFromTournaments => say!(style, "refused-banned-from-tournaments"),
        TournamentRefusal::TooFewEntrants => say!(style, "refused-too-few-entrants"),
        TournamentRefusal::NotAnOrganiser => say!(style, "refused-not-an-organiser"),
    })
}
