//! Every command, as plain data.
//!
//! Discord's registration, the terminal's parser and completion, `/nim help` and the command
//! reference all derive from this table.

use super::args::required;
use super::{Args, BadInput, Command, Start, Take};
use crate::rating::Scope;

pub(crate) struct Spec {
    /// The words that name it, such as `nim rules save`.
    pub path: &'static str,
    pub about: &'static str,
    /// Required options come first.
    pub options: &'static [Opt],
    pub read: fn(&Args) -> Result<Command, BadInput>,
}

/// The words that several commands begin with.
pub(crate) struct Group {
    pub path: &'static str,
    pub about: &'static str,
    /// Offered only in servers, and by default only to those who may Manage Messages.
    pub for_moderators: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Opt {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: OptKind,
    pub required: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OptKind {
    Text,
    Suggested(Suggestions),
    Choice(&'static [&'static str]),
    Integer,
    Flag,
    Person,
}

/// Where autocompletion finds its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestions {
    RuleSets,
    SavedRuleSets,
    Takes,
    FinishedGames,
}

impl Spec {
    pub fn find(path: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|spec| spec.path == path)
    }

    pub fn is_for_moderators(&self) -> bool {
        let top = self.path.split(' ').next();
        GROUPS.iter().any(|group| group.for_moderators && Some(group.path) == top)
    }

    pub fn option(&self, name: &str) -> Option<&'static Opt> {
        self.options.iter().find(|option| option.name == name)
    }
}

impl Opt {
    const fn new(name: &'static str, kind: OptKind, about: &'static str) -> Self {
        Self { name, about, kind, required: false }
    }

    const fn required(self) -> Self {
        Self { required: true, ..self }
    }
}

use OptKind::{Choice, Flag, Integer, Person, Suggested, Text};

pub(super) const FIRSTS: &[&str] = &["coin", "me", "opponent"];
const MODES: &[&str] = &["hidden", "stupid", "sloppy", "smart"];
const SCOPES: &[&str] = &["channel", "server"];

const RULES: Opt = Opt::new(
    "rules",
    Suggested(Suggestions::RuleSets),
    "A built-in or saved rule set (default: marbles)",
);
const MIN: Opt = Opt::new("min", Integer, "The fewest marbles that a pile may be dealt");
const MAX: Opt = Opt::new("max", Integer, "The most marbles that a pile may be dealt");
const SIZES: Opt =
    Opt::new("sizes", Text, "1 to 12 pile sizes or ranges, such as 3 5 7 or 1-9 1-9");
const EXACT_SIZES: Opt = Opt::new("sizes", Text, "The size of each pile, such as 3 5 7");
const TAKES: Opt = Opt::new(
    "takes",
    Suggested(Suggestions::Takes),
    "What a move may take: half, any, a cap such as 1-3, or a set such as 1,3,4",
);
const LAST: Opt =
    Opt::new("last", Choice(&["loses", "wins"]), "The fate of whoever takes the last marble");
const STUCK: Opt = Opt::new(
    "stuck",
    Choice(&["last-move", "draw"]),
    "When marbles remain but nobody can move: the last move decides, or it is a draw",
);
const FIRST: Opt = Opt::new("first", Choice(FIRSTS), "Who starts");
const SCOPE: Opt =
    Opt::new("scope", Choice(SCOPES), "This channel's leaderboard (default) or the server's");
const PLAYER: Opt = Opt::new("player", Person, "Whose (default: yours)");

pub(crate) const GROUPS: &[Group] = &[
    Group { path: "nim", about: "Play Nim", for_moderators: false },
    Group { path: "nim rules", about: "Your own rule sets", for_moderators: false },
    Group {
        path: "nim-admin",
        about: "Look after Nim games and leaderboards",
        for_moderators: true,
    },
];

pub(crate) const COMMANDS: &[Spec] = &[
    Spec {
        path: "nim start",
        about: "Play ROBO COMPUTER",
        options: &[
            RULES,
            MIN,
            MAX,
            SIZES,
            TAKES,
            LAST,
            STUCK,
            FIRST,
            Opt::new(
                "robo",
                Choice(MODES),
                "How ROBO plays (default: hidden, which is smart or stupid in secret)",
            ),
            Opt::new("private", Flag, "Only you see the boards"),
            Opt::new(
                "crowd",
                Flag,
                "One shared practice game, in which anyone in the channel may move",
            ),
        ],
        read: |args| {
            Ok(Command::Start(Start {
                options: args.rule_options()?,
                robo: args.choice("robo", MODES)?,
                private: args.flag("private")?,
                crowd: args.flag("crowd")?,
            }))
        },
    },
    Spec {
        path: "nim take",
        about: "Make a move",
        options: &[
            Opt::new("count", Integer, "How many marbles").required(),
            Opt::new(
                "pile",
                Integer,
                "Which pile, counting from 1; not needed when only one allows the take",
            ),
        ],
        read: |args| {
            let count = required("count", args.number("count")?)?;
            Ok(Command::Take(Take { count, pile: args.number("pile")?, stamp: None }))
        },
    },
    Spec {
        path: "nim board",
        about: "Show your game again, with a picture",
        options: &[],
        read: |_| Ok(Command::Board),
    },
    Spec {
        path: "nim resign",
        about: "Give up your game at once",
        options: &[],
        read: |_| Ok(Command::Resign),
    },
    Spec {
        path: "nim challenge",
        about: "Challenge someone, or anyone, to a duel",
        options: &[
            Opt::new("opponent", Person, "Who (default: anyone may accept)"),
            RULES,
            MIN,
            MAX,
            SIZES,
            TAKES,
            LAST,
            STUCK,
            FIRST,
        ],
        read: |args| {
            Ok(Command::Challenge {
                opponent: args.someone("opponent"),
                options: args.rule_options()?,
            })
        },
    },
    Spec {
        path: "nim hint",
        about: "See the best move, and why",
        options: &[],
        read: |_| Ok(Command::Hint),
    },
    Spec {
        path: "nim solve",
        about: "See who wins any position, with the working",
        options: &[EXACT_SIZES, RULES, TAKES, LAST, STUCK],
        read: |args| Ok(Command::Solve(args.rule_options()?)),
    },
    Spec {
        path: "nim coach",
        about: "Get advice through a game against someone off Discord",
        options: &[
            Opt::new("opponent", Text, "Their name").required(),
            RULES,
            EXACT_SIZES,
            TAKES,
            LAST,
            STUCK,
            Opt { about: "Who starts (default: me)", ..FIRST },
        ],
        read: |args| {
            let opponent = required("opponent", args.name("opponent")?)?;
            Ok(Command::Coach { opponent, options: args.rule_options()? })
        },
    },
    Spec {
        path: "nim rules save",
        about: "Save a rule set of your own",
        options: &[
            Opt::new("name", Text, "What to call it").required(),
            RULES,
            MIN,
            MAX,
            SIZES,
            TAKES,
            LAST,
            STUCK,
            FIRST,
        ],
        read: |args| {
            let name = required("name", args.name("name")?)?;
            Ok(Command::SaveRules { name, options: args.rule_options()? })
        },
    },
    Spec {
        path: "nim rules list",
        about: "List the rule sets that you can play",
        options: &[],
        read: |_| Ok(Command::ListRules),
    },
    Spec {
        path: "nim rules show",
        about: "Show one rule set",
        options: &[Opt::new("name", Suggested(Suggestions::RuleSets), "Which rule set").required()],
        read: |args| Ok(Command::ShowRules(required("name", args.name("name")?)?)),
    },
    Spec {
        path: "nim rules delete",
        about: "Delete one of your rule sets",
        options: &[
            Opt::new("name", Suggested(Suggestions::SavedRuleSets), "Which rule set").required()
        ],
        read: |args| Ok(Command::DeleteRules(required("name", args.name("name")?)?)),
    },
    Spec {
        path: "nim pause",
        about: "Put your practice or coached game aside",
        options: &[],
        read: |_| Ok(Command::Pause),
    },
    Spec {
        path: "nim games",
        about: "Resume or delete your saved games",
        options: &[],
        read: |_| Ok(Command::Games),
    },
    Spec {
        path: "nim history",
        about: "List finished games in this server",
        options: &[PLAYER],
        read: |args| Ok(Command::History(args.someone("player"))),
    },
    Spec {
        path: "nim review",
        about: "See where a finished game turned",
        options: &[Opt::new(
            "game",
            Suggested(Suggestions::FinishedGames),
            "Its number in /nim history (default: your last game)",
        )],
        read: |args| Ok(Command::Review(args.game("game")?)),
    },
    Spec {
        path: "nim leaderboard",
        about: "See who leads this channel or server",
        options: &[
            SCOPE,
            Opt::new("season", Integer, "Which season, counting from 1 (default: this one)"),
        ],
        read: |args| {
            Ok(Command::Leaderboard { scope: scope(args)?, season: args.number("season")? })
        },
    },
    Spec {
        path: "nim stats",
        about: "See rating, record, streaks and accuracy",
        options: &[PLAYER],
        read: |args| Ok(Command::Stats(args.someone("player"))),
    },
    Spec {
        path: "nim help",
        about: "See the rules and the commands",
        options: &[],
        read: |_| Ok(Command::Help),
    },
    Spec {
        path: "nim forget",
        about: "Erase all that is stored about you",
        options: &[],
        read: |_| Ok(Command::Forget),
    },
    Spec {
        path: "nim-admin void",
        about: "End someone's game here with no result",
        options: &[Opt::new("player", Person, "Whose game").required()],
        read: |args| Ok(Command::Void(required("player", args.someone("player"))?)),
    },
    Spec {
        path: "nim-admin remove",
        about: "Take someone off this season's leaderboard",
        options: &[Opt::new("player", Person, "Who").required(), SCOPE],
        read: |args| Ok(Command::Remove(required("player", args.someone("player"))?, scope(args)?)),
    },
    Spec {
        path: "nim-admin season",
        about: "Close the season, post its podium and begin the next",
        options: &[SCOPE],
        read: |args| Ok(Command::CloseSeason(scope(args)?)),
    },
    Spec {
        path: "nim-admin export",
        about: "Download the standings as CSV",
        options: &[SCOPE],
        read: |args| Ok(Command::Export(scope(args)?)),
    },
];

fn scope(args: &Args) -> Result<Scope, BadInput> {
    Ok(args.choice("scope", SCOPES)?.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::settings::First;

    /// A choice that did not parse would silently mean the default, as `hidden` does.
    #[test]
    fn every_other_choice_stands_for_a_value() {
        assert!(FIRSTS.iter().all(|choice| choice.parse::<First>().is_ok()));
        assert!(SCOPES.iter().all(|choice| choice.parse::<Scope>().is_ok()));
        assert!(MODES.iter().all(|&choice| choice.parse::<Mode>().is_ok() != (choice == "hidden")));
    }
}
