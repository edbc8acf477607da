//! `make24 solve`.

use std::io;
use std::io::{BufWriter, Write};

use serde::Serialize;

use super::user::language;
use crate::puzzle::{Puzzle, Technique, rate, solve, techniques};
use crate::text::{Words, code, plain};

#[derive(Serialize)]
struct Line {
    hand: Puzzle,
    solutions: Vec<String>,
    difficulty: Option<f64>,
    level: Option<&'static str>,
    techniques: Vec<Technique>,
}

/// Prints the solutions of one hand, or as a table of `all`. Returns whether there were any.
pub fn solve_hands(
    hands: impl IntoIterator<Item = Puzzle>,
    all: bool,
    json: bool,
) -> io::Result<bool> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut any = false;
    for hand in hands {
        let found = solve(hand);
        let solutions: Vec<String> = found.iter().map(ToString::to_string).collect();
        any |= !solutions.is_empty();
        if json {
            let rating = rate(hand);
            let difficulty =
                rating.map(|rating| (f64::from(rating.difficulty) * 1e4).round() / 1e4);
            let level = rating.map(|rating| rating.level.name());
            let is_used =
                |one: &Technique| found.iter().any(|solution| Technique::of(solution) == *one);
            let techniques = hand
                .of_24()
                .map(techniques)
                .unwrap_or_default()
                .iter()
                .copied()
                .filter(is_used)
                .collect();
            let line = Line { hand, solutions, difficulty, level, techniques };
            writeln!(out, "{}", serde_json::to_string(&line)?)?;
        } else if all {
            writeln!(out, "{hand}\t{}", solutions.join(" "))?;
        } else if solutions.is_empty() {
            let arguments = [("hand", code(hand).into()), ("count", 0.into())];
            eprintln!("{}", plain(&Words::for_terminal(language()).with("solutions", arguments)));
        } else {
            writeln!(out, "{}", solutions.join("\n"))?;
        }
    }
    out.flush()?;
    Ok(any)
}
