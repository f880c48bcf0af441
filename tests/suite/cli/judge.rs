//! `robonim judge`, on programs as pupils write them.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use insta::assert_snapshot;

use super::sandbox::{Ran, Sandbox, as_windows_saves, assert_says};
use crate::support::installed::is_there;
use crate::support::wait::eventually;

const PYTHON_STARTER: &str = include_str!("../../../docs/starters/player.py");
const JAVA_STARTER: &str = include_str!("../../../docs/starters/Player.java");

/// The house game's strategy: leave one less than a power of two.
const SMART: &str = "def smart(n): return max(1, min(n // 2, n + 1 - 2 ** (n.bit_length() - 1)))\n";

/// It and a child of its own each hold a lock for as long as they live.
const HOLDS_A_LOCK: &str = "import fcntl, os, time
lock = open('lock', 'a'); fcntl.flock(lock, fcntl.LOCK_SH)
if os.fork() == 0: time.sleep(600)
lock.write('.'); lock.flush()
";

/// `None` unless `program` is installed.
fn with(program: &str) -> Option<Sandbox> {
    let sandbox = Sandbox::new().env("PATH", &std::env::var("PATH").unwrap_or_default());
    let works = Command::new(program).arg("--version").output().is_ok_and(|it| it.status.success());
    is_there(program, works).then_some(sandbox)
}

fn judge(sandbox: &Sandbox, flags: &str, programs: &[(&str, &str)]) -> Ran {
    for (file, source) in programs {
        sandbox.write(file, source);
    }
    let (flags, files) = (shlex::split(flags).unwrap(), programs.iter().map(|(file, _)| *file));
    let flags = flags.iter().map(String::as_str);
    sandbox.run(&["judge"].into_iter().chain(flags).chain(files).collect::<Vec<_>>())
}

fn smart(rest: &str) -> String {
    format!("{SMART}{rest}\n")
}

async fn assert_no_process_is_left(sandbox: &Sandbox) {
    let lock = File::open(sandbox.home().join("lock")).unwrap();
    eventually("every program to end", || lock.try_lock().is_ok()).await;
}

#[test]
fn a_right_program_passes_however_it_reads_and_prints() {
    let Some(sandbox) = with("python3") else { return };
    let programs = [
        ("it's \"plain\" $x.py", smart("print(smart(int(input())))")),
        ("LOOP.PY", smart("while True: print(smart(int(input('Pile (1-99)? '))))")),
        ("chatty.py", smart("print('Nim é!\\n'); print('I take', smart(int(input()))); print(0)")),
        ("unended.py", smart("print(float(smart(int(input()))), end='')")),
        ("random.py", smart("import random; print(random.choice([smart(int(input()))]))")),
        ("lingers.py", smart("print(smart(int(input())))\nwhile True: pass")),
    ];
    let programs = programs.each_ref().map(|(file, source)| (*file, source.as_str()));
    let ran = judge(&sandbox, "--sizes 8", &programs);
    assert_says(&ran.stderr, &["no sandbox"]);
    assert_eq!(ran.success(), programs.map(|(file, _)| format!("{file}: 8 of 8 right\n")).concat());
}

#[test]
fn any_winning_move_is_right() {
    let Some(sandbox) = with("python3") else { return };
    let player = |choose| {
        format!(
            "a, b, c = piles = list(map(int, input().split())); print(a, b, c)
moves = [(n, i + 1) for i, p in enumerate(piles) for n in range(1, p + 1)]
wins = [(n, i) for n, i in moves if a ^ b ^ c ^ piles[i - 1] == piles[i - 1] - n]
print('%d from %d' % {choose}(wins or moves))"
        )
    };
    let programs = [("min.py", &*player("min")), ("max.py", &*player("max"))];
    let said = judge(&sandbox, "--rules classic --sizes '1 1 3'", &programs).success();
    assert_eq!(said, "min.py: 15 of 15 right\nmax.py: 15 of 15 right\n");
}

#[test]
fn each_fault_is_named_at_its_smallest_position() {
    let Some(sandbox) = with("python3") else { return };
    let programs = [
        ("one-size.py", &*smart("n = int(input()); print(1 if n == 6 else smart(n))")),
        ("pile-of-1.py", &smart("n = int(input()); print(min(smart(n), n // 2))")),
        ("prompt.py", &smart("n = int(input()); print('The pile is', n); print(smart(n))")),
        ("silent.py", "input()"),
        ("wordy.py", "print('I take 1 marble\\x1b[2J')"),
        ("crash.py", &smart("n = int(input()); 1 / (n % 4); print(smart(n))")),
        ("=exit.py", "raise SystemExit(3)"),
    ];
    let ran = judge(&sandbox, "--sizes 8 --csv marks.csv", &programs);
    assert_eq!(ran.code, Some(1));
    let csv = fs::read_to_string(sandbox.home().join("marks.csv")).unwrap();
    assert_snapshot!("faults", ran.stdout + &csv.replace('\u{FEFF}', "\n").replace('\r', ""));
}

#[test]
fn an_illegal_move_among_several_piles_is_explained() {
    let Some(sandbox) = with("python3") else { return };
    let programs = [("index.py", "print('1 from 0')"), ("greedy.py", "print('2 from 2')")];
    let said = judge(&sandbox, "--rules classic --sizes '0 1'", &programs).stdout;
    assert_says(&said, &["0, but the piles count from 1 to 2.", "2 from 2, but may take 1."]);
}

#[tokio::test]
async fn a_program_that_hangs_or_floods_is_stopped_with_its_children() {
    let Some(sandbox) = with("python3") else { return };
    let above_2 = |then| format!("{HOLDS_A_LOCK}if int(input()) <= 2: print(1)\n{then}");
    let programs = [
        ("endless.py", &*above_2("time.sleep(600)")),
        ("flood.py", &above_2("while True: print('1' * 999, end='')")),
        ("errors.py", &above_2("time.sleep(0.5)\nwhile True: os.write(2, b'no\\n' * 999)")),
    ];
    assert_snapshot!("runaways", judge(&sandbox, "", &programs).stdout);
    assert_no_process_is_left(&sandbox).await;
}

#[tokio::test]
async fn stopping_the_judge_stops_the_programs() {
    let Some(sandbox) = with("python3") else { return };
    sandbox.write("endless.py", format!("{HOLDS_A_LOCK}time.sleep(600)"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_robonim"));
    command.args(["judge", "endless.py"]).current_dir(sandbox.home()).env_remove("ROBONIM_CONFIG");
    let running = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let has_begun = || fs::read(sandbox.home().join("lock")).is_ok_and(|it| !it.is_empty());
    eventually("a program to begin", has_begun).await;
    Command::new("sh").args(["-c", &format!("kill -INT {}", running.id())]).status().unwrap();
    let stderr = String::from_utf8(running.wait_with_output().unwrap().stderr).unwrap();
    assert_says(&stderr, &["stopped before all were marked"]);
    assert_no_process_is_left(&sandbox).await;
}

#[test]
fn the_python_starter_is_legal_but_not_yet_smart() {
    let Some(sandbox) = with("python3") else { return };
    let starter = [("my player.txt", PYTHON_STARTER)];
    let run = |flags| judge(&sandbox, &format!("--sizes 7 --run 'python3 {{}}' {flags}"), &starter);
    assert_eq!(run("--expect legal").success(), "my player.txt: 7 of 7 right\n");
    assert_says(&run("").stdout, &["5 of 7 right", "at 5: a losing move"]);
}

#[test]
fn the_java_starter_runs_however_it_was_saved_and_named() {
    let Some(sandbox) = with("javac") else { return };
    let solved = JAVA_STARTER.replace("return 1;", "return pile == 5 ? 2 : 1;");
    let [.., utf_16] = as_windows_saves(&format!("package week3;\n{solved}"));
    sandbox.write("Zoë's work (2).java", utf_16);
    let programs = [
        ("Player.java", JAVA_STARTER),
        ("Broken.java", &JAVA_STARTER.replace("return 1;", "return one;")),
        ("Crash.java", &JAVA_STARTER.replace("return 1;", "return 1 / (pile - 1);")),
        ("Pile.java", "class Pile {}"),
    ];
    let ran = judge(&sandbox, "--sizes 5 \"Zoë's work (2).java\"", &programs);
    assert_snapshot!("java", ran.stdout);
}

#[test]
fn a_program_that_cannot_start_spoils_no_others_score() {
    let sandbox = Sandbox::new();
    for (file, script) in [("crlf", "#!/bin/sh\r\necho 1\r\n"), ("good", "#!/bin/sh\necho 1\n")] {
        sandbox.write(file, script);
        fs::set_permissions(sandbox.home().join(file), Permissions::from_mode(0o755)).unwrap();
    }
    let said = judge(&sandbox, "--sizes 4 --run {} crlf good", &[]).stdout;
    assert_says(&said, &["crlf: 0 of 4 right", "a crash. No such file", "good: 4 of 4 right"]);
}

#[test]
fn what_cannot_be_judged_is_named_before_anything_runs() {
    let sandbox = Sandbox::new().env("PATH", "/nowhere");
    for file in ["a.py", "a.java", "a.js"] {
        sandbox.write(file, ": > ran");
    }
    for (args, named) in [
        ("--run '/bin/sh {}' a.py gone.py", "cannot run gone.py: No such file"),
        ("--run '/bin/sh {}' --csv no/marks.csv a.py", "cannot write no/marks.csv"),
        ("--run '/bin/sh {}' --csv a.py a.js", "would replace a.py"),
        ("--run 'node {}' a.js", "needs node"),
        ("a.py", "needs python3"),
        ("a.java", "needs javac"),
        ("a.js", "--run"),
        (".", "folder"),
        ("--rules kayles a.py", "Kayles cannot be judged"),
        ("--takes fibonacci a.py", "cannot be judged"),
        ("--rules shuffle a.py", "draws its rules"),
        ("--sizes 0 a.py", "move"),
    ] {
        judge(&sandbox, args, &[]).fails_naming(&[named]);
    }
    assert_says(&judge(&sandbox, "--run node a.js", &[]).stderr, &["put {} where the file goes"]);
    assert!(!sandbox.home().join("ran").exists());
}
