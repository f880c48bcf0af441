//! Refusals about challenges, rule sets, records and moderation.

use crate::game::ChallengeState;
use crate::host::{AdminRefusal, DuelRefusal, RecordRefusal, RulesRefusal};
use crate::view::{Style, words};

pub(super) fn duel(style: Style, reason: &DuelRefusal) -> String {
    match reason {
        DuelRefusal::ChallengedSelf => format!(
            "You cannot challenge yourself. Name someone else, or leave {} out to \
             invite anyone.",
            style.code("opponent")
        ),
        DuelRefusal::ChallengedBot => format!(
            "Other bots cannot play. Challenge a person, or play ROBO with {}.",
            style.nim("start")
        ),
        DuelRefusal::OpponentOccupied(name) => format!(
            "{} is in a ranked game or a duel here. Try again when it ends.",
            style.name(name)
        ),
        DuelRefusal::AlreadyChallenging(_) => {
            "You already have an open challenge in this channel. Wait for an answer, \
             or withdraw it."
                .into()
        }
        DuelRefusal::NotYourChallenge => format!(
            "That challenge is not yours to answer. Make your own with {}.",
            style.nim("challenge")
        ),
        DuelRefusal::OwnChallenge => {
            "You cannot accept your own challenge. Wait for an answer, or withdraw it.".into()
        }
        DuelRefusal::ChallengeClosed(state) => {
            let how = if *state == ChallengeState::Accepted { "has already been" } else { "was" };
            format!("That challenge {how} {state}. Make a new one with {}.", style.nim("challenge"))
        }
        DuelRefusal::ChallengeExpired => {
            format!("That challenge has expired. Make a new one with {}.", style.nim("challenge"))
        }
        DuelRefusal::NoRematch => format!(
            "Only the two who played can ask for a rematch. Make your own challenge \
             with {}.",
            style.nim("challenge")
        ),
    }
}

pub(super) fn rules(style: Style, reason: &RulesRefusal) -> String {
    match reason {
        RulesRefusal::NoSuchRules(name) => format!(
            "There is no rule set named “{}”. {} shows them all.",
            style.name(name),
            style.nim("rules list")
        ),
        RulesRefusal::RulesNameTaken { name, built_in: true } => {
            format!("“{}” is a built-in rule set. Choose another name.", style.name(name))
        }
        RulesRefusal::RulesNameTaken { name, built_in: false } => format!(
            "You already have a rule set named “{}”. Choose another name, or remove \
             that one with {}.",
            style.name(name),
            style.nim("rules delete")
        ),
        RulesRefusal::BuiltInRules(name) => format!(
            "“{}” is built in, so it cannot be deleted. {} shows which are yours.",
            style.name(name),
            style.nim("rules list")
        ),
        RulesRefusal::TooManyRuleSets(limit) => format!(
            "You may keep only {}. Make room with {}.",
            words::counted(*limit, "rule set"),
            style.nim("rules delete")
        ),
    }
}

pub(super) fn record(style: Style, reason: &RecordRefusal) -> String {
    match reason {
        RecordRefusal::NothingToReview => "You have no finished game here to review yet.".into(),
        RecordRefusal::NoSuchGame(id) => format!(
            "There is no game #{id} that you can open here. {} lists yours.",
            style.nim("history")
        ),
        RecordRefusal::StillRunning => {
            "That game is not over yet. It can be reviewed once it is.".into()
        }
        RecordRefusal::NotAPlayer => {
            "Bots have no games or ratings of their own. Name a person.".into()
        }
        RecordRefusal::NoSuchSeason { current: 1 } => {
            "There is no such season: this board is still in season 1.".into()
        }
        RecordRefusal::NoSuchSeason { current } => {
            format!("There is no such season: choose from 1 to {current}.")
        }
    }
}

pub(super) fn admin(style: Style, reason: &AdminRefusal) -> String {
    match reason {
        AdminRefusal::QuestionClosed => {
            "That question has been answered already, or has expired, so nothing was \
             changed. Ask again if you still want to."
                .into()
        }
        AdminRefusal::NeedsManageServer => format!(
            "Changing the server's leaderboard needs the Manage Server permission. {} \
             changes this channel's.",
            style.code("scope:channel")
        ),
        AdminRefusal::VoidedOwnGame => format!(
            "You cannot void a game that you are playing in. Ask another moderator, or \
             use {}.",
            style.nim("resign")
        ),
        AdminRefusal::NothingToVoid(name) => format!(
            "{} has no game in this channel. Use the command where the game is.",
            style.name(name)
        ),
        AdminRefusal::NotOnBoard(name, scope) => format!(
            "{} is not on this season's {scope} leaderboard, so there is nothing to remove.",
            style.name(name)
        ),
        AdminRefusal::EmptySeason => {
            "Nobody is on this season's board yet, so there is nothing to close.".into()
        }
        AdminRefusal::SeasonMovedOn => format!(
            "That season has been closed since you were asked, so nothing was changed. \
             See {}.",
            style.nim("leaderboard")
        ),
    }
}
