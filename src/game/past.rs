//! The hand that was finished last, to which answers may still be on their way.

use super::effect::Remark;
use crate::puzzle::{Finding, Puzzle, claims_no_solution, rate, read};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastHand {
    pub hand: Puzzle,
    pub solved: bool,
}

impl PastHand {
    /// What to say to `text`, if it is a right answer to this hand.
    pub fn remark_on(self, text: &str, in_group: bool) -> Option<Remark> {
        right_answer(self.hand, text)?;
        Some(if in_group || self.solved { Remark::Cheer } else { Remark::TooLate })
    }
}

/// If `text` is right: its sum as printed, or `None` for "no solution".
pub(super) fn right_answer(hand: Puzzle, text: &str) -> Option<Option<String>> {
    if rate(hand).is_none() {
        return claims_no_solution(text).then_some(None);
    }
    let Finding::Right(sum) = read(hand, text).finding else { return None };
    Some(Some(sum.to_string()))
}
