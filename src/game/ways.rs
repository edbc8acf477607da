//! Finding every way: a hand stays open until each of its different solutions has been given.

use super::effect::{Remark, Solve, To};
use super::keypad::Piles;
use super::state::{Context, Game};
use crate::ids::Player;
use crate::puzzle::{Finding, Solution, read, solve};

/// How far a solo player has come with the open hand.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ways {
    /// Their own sums, as printed.
    pub found: Vec<String>,
    pub all: u8,
}

impl Game {
    pub(super) fn ways(&self) -> Option<Ways> {
        let all = self.rules.every_way.then(|| solve(self.round.deal.hand()).len() as u8)?;
        Some(Ways {
            found: self.solo_seat().map(|seat| seat.found.clone()).unwrap_or_default(),
            all,
        })
    }

    /// The simplest that the player has not given.
    pub(super) fn unfound_solution(&self) -> Option<Solution> {
        let found = self.solo_seat().map_or(&[][..], |seat| &seat.found);
        let mut solutions = solve(self.round.deal.hand()).into_iter();
        solutions.find(|solution| found.iter().all(|sum| !self.is_same(solution, sum)))
    }

    /// Notes a right answer, and says whether it was the last way.
    pub(super) fn note_way(
        &mut self,
        player: &Player,
        sum: &str,
        to: To,
        cx: &mut Context,
    ) -> bool {
        let solutions = solve(self.round.deal.hand());
        let solution = solutions.iter().find(|solution| self.is_same(solution, sum));
        let found = self.seat(player).found.clone();
        let earlier =
            found.into_iter().find(|known| solution.is_some_and(|one| self.is_same(one, known)));
        let seat = self.seat(player);
        seat.found.extend(earlier.is_none().then(|| sum.to_owned()));
        let left = solutions.len().saturating_sub(seat.found.len());
        if left > 0 {
            (seat.piles, seat.tries) = (Piles::default(), seat.tries + 1);
            let remark = Remark::Way { sum: sum.into(), earlier, left };
            cx.tell(player, to, remark.clone());
            // A toast fades, and what has been found should stay in sight.
            if to == To::Tap {
                cx.tell(player, To::Chat, remark);
            }
        }
        left == 0
    }

    /// As a hand is left: with any way found, it was solved.
    pub(super) fn count_ways_found(&mut self, cx: &mut Context) {
        let Some(sum) = self.solo_seat().and_then(|seat| seat.found.first().cloned()) else {
            return;
        };
        let (player, time) = (self.dealer.clone(), self.time_taken(&self.round, None, cx));
        let points = (!(cx.looked_up)(player.id, self.round.deal.hand())).then(|| self.prize(0));
        self.players.credit(&player, points);
        self.round.solves.push(Solve { player, sum: Some(sum), time, well_timed: false, points });
    }

    fn is_same(&self, solution: &Solution, sum: &str) -> bool {
        matches!(read(self.round.deal.hand(), sum).finding, Finding::Right(sum) if solution.is_same_as(&sum))
    }
}
