//! `/nim help`.

use super::reply::{Control, Message};
use super::{Style, words};
use crate::command::{Button, COMMANDS, GROUPS, Spec};
use crate::settings::{About, RuleSet};

const TAKE_HALF: &str = "There is a pile of marbles. On your turn, take at least one and at \
    most half (a lone marble must be taken).\n\
    Whoever takes the last marble loses.";
const ROBO: &str = "ROBO COMPUTER plays smart or stupid, and you find out which only at the end.";
const PRIVACY: &str =
    "Stored: your id, display name, games, ratings and rule sets, and never your messages.";

pub(crate) fn help(style: Style, about: &About, house: &RuleSet) -> Message {
    let piles = house.sizes.ranges().len();
    let rules = if words::is_house_game(house.rules, piles) {
        TAKE_HALF.into()
    } else {
        words::rules(house.rules, piles)
    };
    let mut lines = vec![style.bold("Nim"), rules, ROBO.into(), String::new()];
    let (admin, others): (Vec<&Spec>, Vec<&Spec>) =
        COMMANDS.iter().partition(|spec| spec.is_for_moderators());
    lines.extend(
        others
            .iter()
            .map(|spec| format!("{} · {}", style.code(&format!("/{}", spec.path)), spec.about)),
    );
    for group in GROUPS.iter().filter(|group| group.for_moderators) {
        let names: Vec<&str> = admin
            .iter()
            .filter_map(|spec| spec.path.strip_prefix(group.path))
            .map(str::trim)
            .collect();
        lines.push(format!(
            "{} · {}",
            style.code(&format!("/{} {}", group.path, names.join("|"))),
            group.about
        ));
    }
    lines.push(String::new());
    lines.push(match &about.privacy_url {
        Some(url) => format!("Privacy policy: {url}"),
        None => format!("{PRIVACY} {} erases it all.", style.nim("forget")),
    });
    lines.extend(about.contact.iter().map(|contact| format!("Contact: {contact}")));
    Message::private(lines.join("\n")).with_buttons([Control::new(
        "Play now",
        Button::StartHouseGame,
    )
    .primary()])
}
