//! `robonim solve`, with and without `--json`.

use insta::assert_snapshot;

use super::sandbox::{Sandbox, as_windows_saves, assert_says};

const QUESTIONS: &str = r#"{"takes":"any","last":"wins","piles":[3,4,5],"note":"ignored"}

{"takes":"half","last":"loses","stuck":"last-move","piles":[31]}
  {"takes":"2,3","last":"wins","stuck":"draw","piles":[1]}
{"takes":"any","last":"wins","piles":[0,1000000000000000]}"#;
const ANSWERS: &str = r#"{"outcome":"win","move":[1,2]}
{"outcome":"loss","move":null}
{"outcome":"draw","move":null}
{"outcome":"win","move":[2,1000000000000000]}
"#;

fn answers(questions: impl Into<Vec<u8>>) -> String {
    Sandbox::new().feed(&["solve", "--json"], questions).success()
}

#[test]
fn a_position_is_explained_and_nothing_is_stored() {
    let sandbox = Sandbox::new();
    let explained = [
        "solve 40",
        "solve 3 4 5 --rules classic",
        "solve 9 6 --takes 1,3,4 --last wins",
        "solve 30 --rules squares",
        "solve 17 --rules fibonacci",
        "solve 17 --takes fibonacci",
        "solve 6 9 --rules wythoff",
        "solve 7 4 --rules kayles",
        "solve 5 1 --takes kayles",
    ]
    .map(|line| {
        let args: Vec<&str> = line.split(' ').collect();
        format!("$ robonim {line}\n{}", sandbox.run(&args).success())
    });
    assert_snapshot!("explanations", explained.join("\n"));
    assert!(sandbox.is_untouched());
}

#[test]
fn a_rule_set_with_exact_sizes_needs_none_given() {
    let solved = Sandbox::new().run(&["solve", "--rules", "Marienbad"]).success();
    assert_says(&solved, &["Piles: 1 · 3 · 5 · 7", "No winning move"]);
}

#[test]
fn a_bad_position_is_refused_in_one_line() {
    for (args, named) in [
        (&["solve"][..], "robonim solve 3 5 7"),
        (&["solve", "3-9"], "exact size"),
        (&["solve", "-3"], "“-3”"),
        (&["solve", "1,000"], "“1000”"),
        (&["solve", "5", "--takes", "3"], "“exactly 3”"),
        (&["solve", "5", "--last", "draws"], "“draws”"),
        (&["solve", "5", "--rules", "chess"], "marienbad"),
    ] {
        Sandbox::new().run(args).fails_naming(&[named]);
    }
}

#[test]
fn each_line_gets_its_answer_however_it_was_saved() {
    assert_eq!(answers(QUESTIONS), ANSWERS);
    for saved in as_windows_saves(QUESTIONS) {
        assert_eq!(answers(saved), ANSWERS);
    }
    assert_eq!(answers(format!("\u{FEFF}{QUESTIONS}\n").repeat(2)), ANSWERS.repeat(2));
    assert_eq!(answers(""), "");
}

#[test]
fn values_may_be_written_as_other_programs_write_them() {
    for question in [
        r#"{"takes":"exactly 3","last":"wins","piles":[2,4]}"#,
        r#"{"takes":[3],"last":"Wins","stuck":null,"piles":[2.0,4.0]}"#,
        r#"{"takes":[3,5],"last":"wins","piles":["2","4"]}"#,
        r#"{"takes":"3, 5","last":"wins","piles":"2 4"}"#,
    ] {
        assert_eq!(answers(question), "{\"outcome\":\"win\",\"move\":[2,3]}\n", "{question}");
    }
}

#[test]
fn all_lists_every_best_move_in_the_games_own_form() {
    let all =
        |question: &str| Sandbox::new().feed(&["solve", "--json", "--all"], question).success();
    for (takes, piles, moves) in [
        ("any", "3 5 7", "[[1,1],[2,1],[3,1]]"),
        ("squares", "6", "[[1,1],[1,4]]"),
        ("fibonacci", "17", "[[1,1],[1,4]]"),
        ("fibonacci 3", "17", "[[1,1]]"),
        ("wythoff", "2 2", r#"[[1,1],[2,1],["both",2]]"#),
        ("kayles", "4", "[[1,2,2]]"),
    ] {
        let answer = all(&format!(r#"{{"takes":"{takes}","last":"wins","piles":"{piles}"}}"#));
        assert!(answer.ends_with(&format!(",\"moves\":{moves}}}\n")), "{takes}: {answer}");
    }
    let lost = all(r#"{"takes":"wythoff","last":"wins","piles":[3,5]}"#);
    assert_eq!(lost, "{\"outcome\":\"loss\",\"move\":null,\"moves\":[]}\n");
    let vast = all(r#"{"takes":"kayles","last":"wins","piles":[1000000000000000]}"#);
    let vast: serde_json::Value = serde_json::from_str(&vast).unwrap();
    assert_eq!(vast["moves"].as_array().unwrap().len(), 100);
}

#[test]
fn a_bad_line_gets_its_own_error_and_the_rest_are_answered() {
    let bad_lines: [(&[u8], &str); 6] = [
        (b"3 5 7", "not a JSON object"),
        (b"\xff\x00", "not a JSON object"),
        (br#"{"takes":"any","piles":[1]}"#, "last is missing"),
        (br#"{"takes":"any","last":"wins","piles":[1.5]}"#, "“1.5”"),
        (br#"{"takes":"any","last":"wins","piles":[]}"#, "1 to 12 piles"),
        (br#"{"takes":3,"last":"wins","piles":[9]}"#, "“exactly 3”"),
    ];
    for (bad, named) in bad_lines {
        let input = [QUESTIONS.as_bytes(), bad, QUESTIONS.as_bytes()].join(&b'\n');
        let ran = Sandbox::new().feed(&["solve", "--json"], input);
        assert_eq!((ran.code, &*ran.stderr), (Some(1), ""));
        let between = ran.stdout.strip_prefix(ANSWERS).and_then(|rest| rest.strip_suffix(ANSWERS));
        let error: serde_json::Value = serde_json::from_str(between.unwrap()).unwrap();
        assert_says(error["error"].as_str().unwrap(), &["line 6: ", named]);
    }
}
