//! The hand that was finished last, to which answers may still be on their way.

use super::happening::Remark;
use crate::puzzle::{Hand, claims_no_solution, rate, read};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastHand {
    pub hand: Hand,
    pub solved: bool,
}

impl PastHand {
    /// What to say to `text`, if it is a right answer to this hand.
    pub fn remark_on(self, text: &str, in_group: bool) -> Option<Remark> {
        let right = match rate(self.hand) {
            Some(_) => read(self.hand, text).finding.is_right(),
            None => claims_no_solution(text),
        };
        right.then_some(if in_group || self.solved { Remark::Cheer } else { Remark::TooLate })
    }
}
