//! What a right answer earns, and what a wrong one costs.

use std::time::Duration;

use super::effect::{Closing, Consequence, Effect, HandEnd, Miss, Outcome, Remark, Solve, To};
use super::rules::{Format, Scoring};
use super::state::{Context, Game};
use super::units::Points;
use crate::ids::{Player, Stamp};
use crate::puzzle::{Finding, Verdict};

/// Where everyone may score, how long the others have after the first solve.
pub const SCORING_WINDOW: Duration = Duration::from_secs(15);

pub const WRONG_ANSWERS_KEPT: usize = 3;

impl Game {
    pub(super) fn right(
        &mut self,
        player: &Player,
        sum: Option<String>,
        stamp: Option<Stamp>,
        to: To,
        cx: &mut Context,
    ) {
        if !self.may_score(player.id) {
            return cx.tell(player, to, Remark::ForFun);
        }
        if self.rules.every_way
            && sum.as_ref().is_some_and(|sum| !self.note_way(player, sum, to, cx))
        {
            return;
        }
        let seat = self.seat(player);
        if seat.out {
            return cx.tell(player, to, Remark::TurnLost);
        }
        seat.tries += 1;
        let hints = seat.hints;
        let mut prize = self.prize(hints);
        let shared = self.rules.scoring != Scoring::First && !self.is_play_off();
        let first = !self.round.in_window();
        if shared && first && !self.options.no_bonus {
            prize += Points::FIRST_BONUS;
        }
        let points = (!(cx.looked_up)(player.id, self.round.deal.hand())).then_some(prize);
        self.players.credit(player, points);
        if points.is_none() && !self.rules.is_solo() {
            self.seat(player).out = true;
            return cx.tell(player, to, Remark::LookedUp);
        }
        // Else looking a hand up would be a free skip.
        let is_rush = self.rules.format == Format::Rush;
        if points.is_none() && (self.options.lives.is_some() || is_rush) && !self.round.known_before
        {
            if to == To::Tap {
                cx.tell(player, to, Remark::Scored(None));
            }
            return self.give_up(if is_rush { HandEnd::Skipped } else { HandEnd::LookedUp }, cx);
        }

        let time = self.time_taken(&self.round, stamp, cx);
        let well_timed = !self.round.disturbed;
        if points.is_some() {
            let at_most = self.round.unseen_until.map(|unseen| cx.now.since(unseen));
            self.note_speed(self.round.deal.hand(), at_most, cx);
        }
        let solve = Solve { player: player.clone(), sum, time, well_timed, points };
        if self.rules.counts_solves_at_once() {
            let (hand, end) = (self.round.deal.hand(), HandEnd::Solved(vec![solve.clone()]));
            let closing = Closing { number: self.round.number, lasted: time, is_review: false };
            cx.report(Effect::Solved(Outcome { hand, end, is_held: false }, closing));
        }
        self.round.solves.push(solve);
        if to == To::Tap {
            let plain = points.is_some() && !self.rules.has_points();
            cx.tell(player, to, if plain { Remark::Cheer } else { Remark::Scored(points) });
        }
        if !shared || self.pass(player) {
            self.award(cx);
        } else if first && self.rules.scoring == Scoring::Everyone {
            // A clock that is not running will start from nothing.
            let used = self.round.deadline().map(|_| cx.now.since(self.round.started.at));
            self.round.allowed = Some(used.unwrap_or_default() + SCORING_WINDOW);
            cx.tell(player, To::Chat, Remark::OpenedWindow(SCORING_WINDOW));
        }
    }

    pub(super) fn wrong(&mut self, player: &Player, miss: Miss, to: To, cx: &mut Context) {
        let solo = self.rules.is_solo();
        self.players.credit(player, None);
        let seat = self.players.seat(player, self.round.number);
        if seat.out {
            return cx.tell(player, to, Remark::TurnLost);
        }
        // A room keeps no receipt for an answer, so one that is sent again must change nothing.
        seat.tries += u32::from(solo || to != To::Screen);
        if let Miss::Sum(Finding::WrongValue { read, value }) = &miss
            && self.rules.keeps_wrong_answers
        {
            let sum = format!("{read} = {value}");
            seat.wrong.retain(|earlier| *earlier != sum);
            seat.wrong.push(sum);
            seat.wrong.drain(..seat.wrong.len().saturating_sub(WRONG_ANSWERS_KEPT));
        }
        let costly = match &miss {
            Miss::Sum(finding) => self.options.strict && finding.verdict() == Verdict::WrongValue,
            // One slip of a finger can tap the button twice.
            Miss::FalseClaim => !std::mem::replace(&mut seat.called, true),
        };
        seat.out = costly && !solo;
        if costly && solo {
            self.lose_life();
        }
        let then = match self.lives_left() {
            _ if costly && !solo => Consequence::TurnLost,
            Some(lives) if costly => Consequence::LifeLost(lives),
            _ => Consequence::TryAgain(self.round.time_left(cx.now)),
        };
        let remark = Remark::Wrong { miss, then };
        cx.tell(player, to, remark.clone());
        if let Consequence::LifeLost(lives) = then {
            // A toast fades, and a lost life should stay in sight.
            if to == To::Tap {
                cx.tell(player, To::Chat, remark);
            }
            if lives.left == 0 {
                self.deal_on(HandEnd::StruckOut, cx);
            }
        }
    }
}
