//! A bounded search over the places where a text can be read in two ways.
//!
//! A right reading wins, so only a place where the writer could mean either may ask.

use std::collections::VecDeque;

/// One way to decide every ambiguity, and the ways still to try: the likeliest first.
#[derive(Default)]
pub(super) struct Ambiguities {
    /// A bit for each ambiguity, in the order met, that takes its less likely side.
    unlikely: u32,
    met: u32,
    untried: VecDeque<u32>,
    is_last_resort: bool,
}

impl Ambiguities {
    /// Whether this reading takes the less likely side of the ambiguity just met.
    pub fn otherwise(&mut self) -> bool {
        if self.met == u32::BITS {
            return false;
        }
        self.met += 1;
        self.unlikely >> (self.met - 1) & 1 == 1
    }

    pub fn either<T>(&mut self, likely: T, unlikely: T) -> T {
        if self.otherwise() { unlikely } else { likely }
    }

    /// As [`Self::otherwise`], for a side too unlikely to base a reproach on.
    pub fn last_resort(&mut self) -> bool {
        let is_taken = self.otherwise();
        self.is_last_resort |= is_taken;
        is_taken
    }

    /// Whether this reading counts only if it is right.
    pub fn is_last_resort(&self) -> bool {
        self.is_last_resort
    }

    /// Moves on to the next reading, if there is one.
    pub fn advance(&mut self) -> bool {
        let later = u32::BITS - self.unlikely.leading_zeros()..self.met;
        self.untried.extend(later.map(|place| self.unlikely | 1 << place));
        (self.met, self.is_last_resort) = (0, false);
        self.untried.pop_front().map(|next| self.unlikely = next).is_some()
    }
}
