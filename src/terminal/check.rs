//! `make24 check`.

use std::io::{self, BufRead, BufReader, Write};

use serde::{Deserialize, Serialize};

use super::user::{input, language};
use crate::puzzle::{Hand, Verdict, read};
use crate::text::{Words, plain};

#[derive(Deserialize)]
struct Question {
    hand: Cards,
    answer: String,
}

/// As people write a hand, or as `make24 solve --json` does.
#[derive(Deserialize)]
#[serde(untagged, expecting = "\"hand\" must be four cards, such as \"3 3 8 8\"")]
enum Cards {
    Text(String),
    Values([u8; 4]),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Judged { verdict: &'static str, detail: String },
    Unreadable { error: String },
}

/// Prints the verdict and why. Returns whether the answer is right.
pub fn check_one(hand: Hand, answer: &str) -> io::Result<bool> {
    let (verdict, detail) = judge(hand, answer);
    writeln!(io::stdout(), "{}: {detail}", verdict.name())?;
    Ok(verdict == Verdict::Right)
}

/// Answers each line of standard input with one line. Returns whether all could be read.
pub fn check_batch() -> io::Result<bool> {
    let mut out = io::stdout().lock();
    let mut all_read = true;
    for (line, number) in BufReader::new(input()).split(b'\n').zip(1..) {
        let line = line?;
        if line.trim_ascii().is_empty() {
            continue;
        }
        let reply = match question(&line) {
            Ok((hand, answer)) => {
                let (verdict, detail) = judge(hand, &answer);
                Reply::Judged { verdict: verdict.name(), detail }
            }
            Err(problem) => {
                all_read = false;
                let error = format!("line {number}: {problem}");
                eprintln!("make24: {error}");
                Reply::Unreadable { error }
            }
        };
        writeln!(out, "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(all_read)
}

fn question(line: &[u8]) -> anyhow::Result<(Hand, String)> {
    let Question { hand, answer } = serde_json::from_slice(line).map_err(|error| {
        let problem = error.to_string().replace(" line 1", "");
        anyhow::anyhow!(r#"{problem}; give one {{"hand":"…","answer":"…"}} a line, in UTF-8"#)
    })?;
    let hand = match hand {
        Cards::Text(text) => text,
        Cards::Values(values) => values.map(|value| value.to_string()).join(" "),
    };
    Ok((hand.parse()?, answer))
}

fn judge(hand: Hand, answer: &str) -> (Verdict, String) {
    let finding = read(hand, answer).finding;
    (finding.verdict(), plain(&Words::new(language(), false).finding(&finding)))
}
