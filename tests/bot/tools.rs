//! `make24 solve` and `make24 check`.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Hand, make24};

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_prints_the_solutions_and_exits_1_if_there_are_none() {
    let solved = make24(&["solve", "3", "3", "8", "8"]).run();
    assert_eq!((solved.code, solved.stdout.as_str()), (Some(0), "8/(3-8/3)\n"));
    assert_eq!(make24(&["solve", "a, 2, 3, 4"]).run().stdout.lines().count(), 3);

    let unsolved = make24(&["solve", "1", "1", "1", "1"]).run();
    assert_eq!((unsolved.code, unsolved.stdout.as_str()), (Some(1), ""));
    assert!(unsolved.stderr.contains("no solution"));
}

#[test]
fn what_is_no_hand_is_a_misuse() {
    for arguments in [
        &["solve"][..],
        &["solve", "1", "2", "3"],
        &["solve", "1", "2", "3", "14"],
        &["check", "1 2 3 4 5", "1*2*3*4"],
        &["check", "1 2 3 4"],
    ] {
        let output = make24(arguments).run();
        assert_eq!((output.code, output.stdout.as_str()), (Some(2), ""), "{arguments:?}");
    }
}

#[test]
fn solve_all_agrees_with_another_solver_and_check_accepts_all_that_it_prints() {
    let lines = json_lines(&make24(&["solve", "--all", "--json"]).run().stdout);
    assert_eq!(lines.len(), 1820);
    let mut questions = String::new();
    for line in &lines {
        let values = serde_json::from_value(line["hand"].clone()).unwrap();
        let solvable = Hand { values, suits: ['♠'; 4] }.is_solvable();
        let solutions = line["solutions"].as_array().unwrap();
        let given = [!solutions.is_empty(), line["difficulty"].is_f64(), line["level"].is_string()];
        assert_eq!(given, [solvable; 3], "{line}");
        for answer in solutions {
            questions += &format!("{}\n", json!({ "hand": values, "answer": answer }));
        }
    }
    let verdicts = json_lines(&make24(&["check", "--batch"]).run_with_input(questions).stdout);
    assert_eq!(verdicts.len(), 3017);
    assert!(verdicts.iter().all(|line| line["verdict"] == "right"));
}

#[test]
fn check_gives_the_verdict_and_why_and_exits_0_only_if_right() {
    for (answer, code, said) in [
        ("8/(3-8/3)", 0, "right: 8 ÷ (3 − 8 ÷ 3) makes 24."),
        ("-8/(8/3-3)", 0, "right: "),
        ("8/3+8+3", 1, "wrong_value: 8 ÷ 3 + 8 + 3 makes 41/3."),
        (
            "5+5+7+8",
            1,
            "wrong_cards: There is no spare 5 or 7: this hand has none. You left out the 3, 3 and 8.",
        ),
        (
            "8*3+8-8",
            1,
            "wrong_cards: There is no spare 8: this hand has only two. You left out the 3.",
        ),
        ("8*8/(3-3)", 1, "division_by_zero: "),
        ("8/(3-8/3", 1, "malformed: A bracket is left open"),
        ("good morning", 1, "not_an_answer: "),
    ] {
        let output = make24(&["check", "3 3 8 8", answer]).run();
        assert_eq!(output.code, Some(code), "{answer}");
        assert!(output.stdout.starts_with(said), "{}", output.stdout);
    }
}

#[test]
fn a_batch_answers_line_for_line_and_names_those_it_cannot_read() {
    let lines: [&[u8]; 6] = [
        b"\xEF\xBB\xBF{\"hand\":\"3 3 8 8\",\"answer\":\"8/(3-8/3)\",\"id\":7}",
        b"",
        b"not JSON",
        br#"{"hand":"3 3 8","answer":"3*8"}"#,
        b"{\"hand\":\"3 3 8 8\",\"answer\":\"3\xD78\"}",
        br#"{"hand":"3 3 8 8","answer":"3*8"}"#,
    ];
    let output = make24(&["check", "--batch"]).run_with_input(lines.join(&b"\r\n"[..]));
    let replies = json_lines(&output.stdout);
    assert_eq!((output.code, replies.len()), (Some(2), 5));
    assert_eq!(replies[0], json!({ "verdict": "right", "detail": "8 ÷ (3 − 8 ÷ 3) makes 24." }));
    for (reply, line) in replies[1..4].iter().zip(3..) {
        assert!(reply["error"].as_str().unwrap().starts_with(&format!("line {line}: ")));
    }
    assert!(output.stderr.contains(r#"give one {"hand":"…","answer":"…"} a line"#));
    assert_eq!(replies[4]["verdict"], "wrong_cards");
}

#[test]
fn a_batch_answers_each_line_before_it_reads_the_next() {
    let mut batch = make24(&["check", "--batch"]).spawn();
    batch.type_line(r#"{"hand":"1 2 3 4","answer":"1*2*3*4"}"#);
    assert!(batch.read_until(|text| text.ends_with('\n')).contains("\"right\""));
}

#[test]
fn output_that_nobody_reads_is_a_failure_except_for_the_list_of_all_hands() {
    let play = make24(&["play"]);
    play.run();
    for (arguments, code) in [
        (&["solve", "--all"][..], 0),
        (&["check", "3 3 8 8", "3*8"], 1),
        (&["export", "--data-dir", "make24-data/terminal"], 1),
    ] {
        let (_, unread) = std::io::pipe().unwrap();
        let mut command = Command::new(crate::support::binary());
        command.args(arguments).env_clear().current_dir(play.dir()).stdin(Stdio::null());
        let output = command.stdout(unread).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(code), "{arguments:?}: {said}");
        assert_eq!(said.contains("the output was closed"), code == 1, "{said}");
    }
}
