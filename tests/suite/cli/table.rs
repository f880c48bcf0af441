//! `robonim table`.

use insta::assert_snapshot;

use super::sandbox::{Sandbox, assert_says};

fn table(flags: &str) -> String {
    let args: Vec<&str> = ["table"].into_iter().chain(flags.split_whitespace()).collect();
    Sandbox::new().run(&args).success()
}

#[test]
fn each_kind_of_game_has_its_table() {
    let tables = [
        "--to 40",
        "--takes 1,3,4 --last wins --to 15",
        "--takes 2,4,7 --last wins --stuck draw --to 15",
        "--rules squares --to 29",
        "--rules kayles",
        "--rules fibonacci",
        "--rules wythoff --to 20",
        "--to 0",
    ];
    let shown = tables.map(|flags| format!("$ robonim table {flags}\n{}", table(flags)));
    assert_snapshot!("tables", shown.join("\n"));
}

#[test]
fn published_patterns_are_found() {
    for (flags, expected) in [
        ("--takes 1,3,4 --last wins --to 9", "Lost sizes: 0, 2, 7, 9\n"),
        ("--takes 1,3,4 --to 0", "Period 7 from size 0\n"),
        ("--takes 2,4,7", "Period 3 from size 8\n"),
        ("--takes 2,4,7 --stuck draw", "Period 3 from size 8\n"),
        ("--takes 1-3 --to 13", "Lost sizes: 1, 5, 9, 13\n"),
        ("--takes powers", "Period 3 from size 0\n"),
        ("--takes primes --last wins --to 40", "Lost sizes: 0, 1, 9, 10, 25, 34, 35\n"),
        ("--takes kayles", "Lost sizes: 1, 4, 9, 12, 20\n"),
        ("--takes kayles", "Period 12 from size 71\n"),
        ("--takes wythoff --to 7", "Lost pairs: (0, 1), (2, 2), (3, 5), (4, 7)\n"),
    ] {
        assert_says(&table(flags), &[expected]);
    }
}

#[test]
fn a_spreadsheet_gets_a_row_for_each_size() {
    for (flags, csv) in [
        ("--takes 1-2 --to 2", "size,grundy,outcome\n0,0,win\n1,1,loss\n2,2,win\n"),
        ("--rules fibonacci --to 1", "size,grundy,outcome\n0,,loss\n1,,loss\n"),
        ("--rules wythoff --to 5", "smaller,larger\n0,0\n1,2\n3,5\n"),
    ] {
        assert_eq!(table(&format!("{flags} --csv")), csv);
    }
    assert_eq!(table("--takes squares --to 10000 --csv").lines().count(), 10_002);
}

#[test]
fn a_table_that_cannot_be_made_is_refused_in_one_line() {
    for (args, named) in [
        (&["table", "--to", "10001"][..], "10000"),
        (&["table", "--takes", "1,101"], "100"),
        (&["table", "--takes", "primes", "--stuck", "draw"], "draw"),
        (&["table", "--rules", "shuffle"], "draws its rules"),
    ] {
        Sandbox::new().run(args).fails_naming(&[named]);
    }
}
