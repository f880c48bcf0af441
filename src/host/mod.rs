//! Who may do what, and when: a [`Request`] in, a [`CommandOutcome`] out.
//!
//! Each command or job is decided and stored in one transaction, by plain functions in the folder
//! of its feature. Nobody hears of its outcome until that transaction is on disk.

mod announcement;
mod arrivals;
mod catch_up;
mod channels;
mod choices;
mod clocks;
mod context;
mod errands;
mod handler;
mod jobs;
mod languages;
mod outbox;
mod outcome;
mod page;
mod refusal;
mod requests;
mod route;
mod runner;
mod showings;
mod stop;
mod upkeep;
mod uptime;

/// What every feature does with games.
mod games;

mod admin;
mod advice;
mod class;
mod duels;
mod help;
mod play;
mod privacy;
mod questions;
mod records;
mod rules;
mod suggest;
mod tasks;
mod tournaments;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use self::admin::outcome::{AdminOutcome, AdminRefusal, SettingsPage};
pub(crate) use self::advice::outcome::{AdviceOutcome, AdviceRefusal};
pub(crate) use self::advice::{size_table, solution};
pub(crate) use self::announcement::{Announcement, Errand};
pub(crate) use self::class::outcome::{
    ClassOutcome, ClassRefusal, ClassResults, Homework, Solutions,
};
pub(crate) use self::context::Actor;
pub(crate) use self::duels::outcome::{DuelOutcome, DuelRefusal};
pub(crate) use self::duels::pair_cap::RANKED_DUELS_A_DAY;
pub(crate) use self::games::board::{Board, Occasion};
pub(crate) use self::games::first_win::FirstWin;
pub(crate) use self::languages::Languages;
pub(crate) use self::outbox::{PostResult, WaitingChannel};
pub(crate) use self::outcome::{CommandOutcome, FirstPage, Suggestion};
pub(crate) use self::page::Page;
pub(crate) use self::play::outcome::{PlayOutcome, PlayRefusal, RefusedMove};
pub(crate) use self::questions::question::Question;
pub(crate) use self::records::outcome::{LeaderboardPage, RecordsOutcome, RecordsRefusal, Stats};
pub(crate) use self::refusal::Refusal;
pub(crate) use self::requests::{Handled, Request};
pub(crate) use self::rules::outcome::{NamedRules, RulesOutcome, RulesRefusal};
pub(crate) use self::runner::Host;
pub(crate) use self::showings::Showing;
pub(crate) use self::tasks::outcome::{
    DailyPost, LessonHint, Progress, TaskOutcome, TaskRefusal, TaskReport, TaskStanding,
};
pub(crate) use self::tournaments::outcome::{
    PairingReport, TournamentNews, TournamentOutcome, TournamentPage, TournamentRefusal,
    TournamentState, UndealtPairing,
};
pub(crate) use self::uptime::TICK;
