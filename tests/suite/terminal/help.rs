//! `help COMMAND`.

use crate::cli::sandbox::{Sandbox, assert_says};

#[test]
fn a_command_is_described_with_its_options_and_their_choices() {
    for (line, parts) in [
        ("help start", ["\n/nim start · Play ROBO", "\nlast:loses|wins · The fate of"]),
        ("help /nim start", ["\nmin:… · The fewest", "\ncrowd:true|false · One shared"]),
        ("HELP rules save", ["\n/nim rules save name:… · Save", "\nname:… · What to call it"]),
        ("/nim help take", ["\n/nim take count:… · Make a move", "\npile:… · Which pile"]),
        ("help nim-admin void", ["\n/nim-admin void · End", "\nplayer:… · Whose game"]),
    ] {
        assert_says(&Sandbox::new().play(1, &[line]), &parts);
    }
}

#[test]
fn what_is_not_in_the_table_gets_the_usual_answer() {
    let transcript = Sandbox::new().play(1, &["help dance", "help rules", "help /as"]);
    assert_says(
        &transcript,
        &["“dance” is neither a command", "/nim rules is followed by", "help /as\nEnter deals"],
    );
}
