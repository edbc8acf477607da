//! `make24 check`.

use std::io;
use std::io::{BufRead, BufReader, Read, Write};

use serde::{Deserialize, Serialize};

use super::GoalFlags;
use super::user::{input, language};
use crate::puzzle::{Puzzle, Verdict, read};
use crate::text::{Words, plain};

/// The most bytes in a line of a batch, without its line feed.
const MAX_LINE: usize = 1 << 20;

#[derive(Deserialize)]
struct Question {
    hand: Cards,
    answer: String,
    #[serde(flatten)]
    goal: GoalFlags,
}

/// As people write a hand, or as `make24 solve --json` does.
#[derive(Deserialize)]
#[serde(untagged, expecting = "\"hand\" must be four cards, such as \"3 3 8 8\"")]
enum Cards {
    Text(String),
    Values(Vec<u8>),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Judged { verdict: &'static str, detail: String },
    Unreadable { error: String },
}

/// Prints the verdict and why. Returns whether the answer is right.
pub fn check_one(hand: Puzzle, answer: &str) -> io::Result<bool> {
    let (verdict, detail) = judge(hand, answer);
    writeln!(io::stdout(), "{}: {detail}", verdict.name())?;
    Ok(verdict == Verdict::Right)
}

/// Answers each line of standard input with one line. Returns whether all could be read.
pub fn check_batch() -> io::Result<bool> {
    let mut out = io::stdout().lock();
    let mut all_read = true;
    let mut input = BufReader::new(input());
    let mut line = Vec::new();
    for number in 1_u64.. {
        if !next_line(&mut input, &mut line)? {
            break;
        }
        if line.len() <= MAX_LINE && line.trim_ascii().is_empty() {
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

/// Returns whether there was a line. Of one that is too long, only enough is kept to show that.
fn next_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    let length = input.take(MAX_LINE as u64 + 1).read_until(b'\n', line)?;
    if line.pop_if(|last| *last == b'\n').is_none() && length > MAX_LINE {
        input.skip_until(b'\n')?;
    }
    Ok(length > 0)
}

fn question(line: &[u8]) -> anyhow::Result<(Puzzle, String)> {
    anyhow::ensure!(line.len() <= MAX_LINE, "too long; a line may have {} MiB", MAX_LINE >> 20);
    let Question { hand, answer, goal } = serde_json::from_slice(line).map_err(|error| {
        let problem = error.to_string().replace(" line 1", "");
        anyhow::anyhow!(r#"{problem}; give one {{"hand":"…","answer":"…"}} a line, in UTF-8"#)
    })?;
    let hand = match hand {
        Cards::Text(text) => text,
        Cards::Values(values) => values.iter().map(|value| format!("{value}, ")).collect(),
    };
    Ok((goal.puzzle(&hand)?, answer))
}

fn judge(hand: Puzzle, answer: &str) -> (Verdict, String) {
    let finding = read(hand, answer).finding;
    (finding.verdict(), plain(&Words::for_terminal(language()).finding(&finding)))
}
