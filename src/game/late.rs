//! Answers that were sent in time, and reach the bot after their hand has timed out.

use super::effect::{Closing, Effect, HandEnd, Outcome, Remark, Solve, To};
use super::event::{Input, Message};
use super::past::right_answer;
use super::round::{Phase, Round};
use super::rules::Scoring;
use super::state::{Context, Game};
use crate::ids::Stamp;

/// The hand before this one, if it timed out and nobody has made that good.
#[derive(Clone, Debug, PartialEq)]
pub struct TimedOut {
    pub round: Round,
    /// The message that gave its solution away.
    pub announced: Option<Stamp>,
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
        let hints = self.players.seat_of(from.player.id, round.number).map_or(0, |seat| seat.hints);
        let (points, time) = (Some(self.prize(hints)), self.time_taken(&round, Some(stamp), cx));
        self.players.credit(&from.player, points);
        self.note_speed(round.deal.hand(), None, cx);
        self.lives_lost = self.lives_lost.saturating_sub(1);
        if let Some(result) = self.hands.0.last_mut() {
            (result.answer, result.time, result.tries) =
                (Some(sum.clone().unwrap_or_default()), time, result.tries + 1);
        }
        cx.last.iter_mut().for_each(|last| last.solved = true);

        let well_timed = !round.disturbed;
        let solve = Solve { player: from.player.clone(), sum, time, well_timed, points };
        let end = HandEnd::Solved(vec![solve.clone()]);
        let outcome = Outcome { hand: round.deal.hand(), end, is_held: false };
        let closing = Closing { number: round.number, lasted: time, is_review: false };
        cx.report(Effect::Corrected(outcome, closing));
        let remark = Remark::InTime {
            solve,
            target: round.deal.goal().target,
            lives: self.lives_left(),
            paid: self.rules.has_points(),
        };
        cx.tell(&from.player, To::Message(stamp.message), remark);
        None
    }

    fn late_answer(&self, message: &Message, cx: &Context) -> Option<Option<String>> {
        let (Input::Text { text, .. }, stamp) = (&message.input, message.stamp) else {
            return None;
        };
        let TimedOut { round, announced } = self.timed_out.as_deref()?;
        let (player, hand) = (message.from.player.id, round.deal.hand());
        let in_time = round.opened? < stamp
            && stamp.second <= round.last_second()?
            && announced.is_none_or(|announced| stamp < announced);
        let may_score = self.ended.is_none()
            && self.rules.scoring == Scoring::First
            && self.players.seat_of(player, round.number).is_none_or(|seat| !seat.out)
            && !(cx.looked_up)(player, hand);
        (in_time && may_score).then(|| right_answer(hand, text))?
    }
}
