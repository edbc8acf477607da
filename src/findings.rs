//! What `make24 doctor` finds, printed as it is found.

use std::io::{self, Write};

#[derive(Default)]
pub struct Findings {
    pub faults: usize,
}

impl Findings {
    pub fn fine(&mut self, subject: &str, text: impl AsRef<str>) {
        print("ok", subject, text.as_ref());
    }

    /// What works, but may not be what the operator wants.
    pub fn note(&mut self, subject: &str, text: impl AsRef<str>) {
        print("note", subject, text.as_ref());
    }

    pub fn fault(&mut self, subject: &str, text: impl AsRef<str>) {
        self.faults += 1;
        print("FAULT", subject, text.as_ref());
    }
}

/// A text may quote another server, so it is kept to one line.
fn print(verdict: &str, subject: &str, text: &str) {
    _ = writeln!(io::stdout(), "{verdict:<5} {subject}: {}", text.replace(char::is_control, " "));
}
