//! `make24 solve`.

use std::io;
use std::io::{BufWriter, Write};

use serde::Serialize;

use super::user::language;
use crate::puzzle::{Hand, Technique, rate, solve, techniques};
use crate::text::{Words, code, plain};

#[derive(Serialize)]
struct Line {
    hand: [u8; 4],
    solutions: Vec<String>,
    difficulty: Option<f64>,
    level: Option<&'static str>,
    techniques: &'static [Technique],
}

/// Prints the solutions of one hand, or of all. Returns whether there were any.
pub fn solve_hands(only: Option<Hand>, json: bool) -> io::Result<bool> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut any = false;
    for hand in Hand::all().filter(|hand| only.is_none_or(|only| only == *hand)) {
        let solutions: Vec<String> = solve(hand).iter().map(ToString::to_string).collect();
        any |= !solutions.is_empty();
        if json {
            let rating = rate(hand);
            let difficulty =
                rating.map(|rating| (f64::from(rating.difficulty) * 1e4).round() / 1e4);
            let level = rating.map(|rating| rating.level.name());
            let techniques = techniques(hand);
            let line = Line { hand: hand.values(), solutions, difficulty, level, techniques };
            writeln!(out, "{}", serde_json::to_string(&line)?)?;
        } else if only.is_none() {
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
