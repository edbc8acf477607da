//! Answers that were sent in time, and reach the bot after their hand has timed out.

use super::event::{Message, Says};
use super::happening::{Fate, Happening, Outcome, Remark, Solve, To};
use super::past::right_answer;
use super::round::{Phase, Round};
use super::rules::Scoring;
use super::state::{Context, Game};
use super::units::Points;
use crate::ids::Stamp;

/// The hand before this one, if it timed out and nobody has made that good.
#[derive(Clone, Debug, PartialEq)]
pub struct TimedOut {
    pub round: Round,
    /// The message that gave its solution away.
    pub announced: Option<Stamp>,
}

impl TimedOut {
    pub(super) fn new(mut round: Round) -> Self {
        round.seats.retain(|seat| seat.hints > 0 || seat.out);
        Self { round, announced: None }
    }
}

impl Game {
    /// Counts `message` if it answers the hand that timed out, rightly and in time. Returns it
    /// if it does not.
    pub(super) fn count_late(&mut self, message: Message, cx: &mut Context) -> Option<Message> {
        let Some(sum) = self.late_answer(&message, cx) else { return Some(message) };
        let TimedOut { round, announced } = self.timed_out.as_deref()?;
        // In the deadline's own second, only the order of the messages tells.
        let unsure = announced.is_none() && round.last_second() == Some(message.stamp.second);
        if unsure && self.round.phase == Phase::Dealt {
            self.round.hold(message);
            return None;
        }

        let TimedOut { round, .. } = *self.timed_out.take()?;
        let Message { from, stamp, .. } = message;
        let hints = round.seat_of(from.player.id).map_or(0, |seat| seat.hints);
        let (points, time) = (Some(Points::prize(hints)), self.time_taken(&round, Some(stamp), cx));
        self.credit(&from.player, points);
        self.lives_lost = self.lives_lost.saturating_sub(1);
        if let Some(mark) = self.sheet.0.last_mut() {
            (mark.answer, mark.time, mark.tries) = (sum.clone(), time, mark.tries + 1);
        }
        cx.last.iter_mut().for_each(|last| last.solved = true);

        let well_timed = !round.disturbed;
        let solve = Solve { player: from.player.clone(), sum, time, well_timed, points };
        let outcome = Outcome { hand: round.deal.hand(), fate: Fate::Solved(vec![solve.clone()]) };
        cx.report(Happening::Corrected(outcome));
        let remark = Remark::InTime { solve, hearts: self.hearts(), paid: self.mode.has_points() };
        cx.tell(&from.player, To::Message(stamp.message), remark);
        None
    }

    fn late_answer(&self, message: &Message, cx: &Context) -> Option<Option<String>> {
        let (Says::Text { text, .. }, stamp) = (&message.says, message.stamp) else { return None };
        let TimedOut { round, announced } = self.timed_out.as_deref()?;
        let (player, hand) = (message.from.player.id, round.deal.hand());
        let in_time = round.opened? < stamp
            && stamp.second <= round.last_second()?
            && announced.is_none_or(|announced| stamp < announced);
        let may_score = self.ended.is_none()
            && self.rules.scoring == Scoring::First
            && round.seat_of(player).is_none_or(|seat| !seat.out)
            && !(cx.looked_up)(player, hand);
        (in_time && may_score).then(|| right_answer(hand, text))?
    }
}
