//! Which hand a message is about, and whether it is about a hand at all.

use super::effect::{Miss, Remark, To};
use super::event::{Input, Message, Vote};
use super::round::Phase;
use super::rules::Scoring;
use super::state::{Context, Game};
use crate::ids::{MessageId, Stamp};
use crate::puzzle::{Finding, claims_no_solution, rate, read};
use crate::time::Moment;

/// What a message asks of the current hand.
enum Intent {
    /// The sum as printed, or `None` for "no solution".
    Right(Option<String>),
    Wrong(Miss),
    /// Only a word in return.
    Hear(Remark),
    Hint,
    Skip,
    Talk,
    /// Nothing: it is about the last hand, and has a word in return if it was right.
    Past(Option<Remark>),
}

/// Whether a message may act on the current hand.
enum Timing {
    Now,
    /// It waits until more is known.
    Unsure,
    TooOld,
    FaceDown,
}

impl Game {
    pub(super) fn read(&mut self, message: Message, cx: &mut Context) {
        let Some(message) = self.count_late(message, cx) else { return };
        let to = To::Message(message.stamp.message);
        let player = &message.from.player;
        let intent = match &message.input {
            Input::Text { .. } if self.is_gathering() => return,
            Input::Text { text, replies_to } => self.intent(text, message.stamp, *replies_to, cx),
            _ if self.ended.is_some() => return,
            Input::Hint if !self.rules.has_hints() => return cx.tell(player, to, Remark::NoHints),
            Input::Vote(Vote::Stop) => return self.propose(Vote::Stop, &message.from, to, cx),
            Input::Vote(Vote::Skip) => Intent::Skip,
            Input::Hint if !self.rules.is_solo() => {
                return cx.tell(player, to, Remark::HintByButton);
            }
            Input::Hint => Intent::Hint,
        };
        if !self.rules.is_solo() && matches!(intent, Intent::Talk) {
            return;
        }

        match self.timing(&intent, message.stamp, cx.now) {
            Timing::Now => {}
            Timing::Unsure => return self.round.hold(message),
            Timing::TooOld => return,
            Timing::FaceDown => return self.repeat(cx),
        }

        match intent {
            Intent::Right(_) | Intent::Wrong(_) if self.rules.scoring != Scoring::First => {
                cx.tell(player, to, Remark::AnswerByKeypad);
            }
            Intent::Right(sum) => self.right(player, sum, Some(message.stamp), to, cx),
            Intent::Wrong(miss) => self.wrong(player, miss, to, cx),
            Intent::Past(Some(remark)) => {
                let is_beaten = !self.rules.is_solo()
                    && self.rules.scoring == Scoring::First
                    && self.round.number > 1
                    && cx.last.is_some_and(|last| last.solved)
                    && !self.players.solved_last(player.id);
                if is_beaten && self.ended.is_none() {
                    self.players.enter(player).also_right = self.round.number;
                }
                cx.tell(player, to, remark)
            }
            Intent::Hear(remark) => cx.tell(player, to, remark),
            Intent::Past(None) => {}
            Intent::Hint => self.hint(player, to, cx),
            Intent::Skip => self.propose(Vote::Skip, &message.from, to, cx),
            Intent::Talk => {
                if !std::mem::replace(&mut self.seat(player).nudged, true) {
                    cx.tell(player, to, Remark::Nudge);
                }
            }
        }
    }

    fn timing(&self, intent: &Intent, stamp: Stamp, now: Moment) -> Timing {
        let round = &self.round;
        if matches!(intent, Intent::Past(_)) {
            return Timing::Now;
        }
        if round.face_down {
            return Timing::FaceDown;
        }
        // If the delay turns out to be an outage, the hand gets a fresh clock and this counts.
        if round.is_late(stamp, now) {
            return Timing::Unsure;
        }
        // Nobody solves a hand unseen, so the player had a copy that we know nothing of.
        if round.disturbed && matches!(intent, Intent::Right(_)) {
            return Timing::Now;
        }
        match round.opened {
            // It was shown where messages have no order.
            None if round.phase == Phase::Running => Timing::Now,
            // It may have outrun the report that it was shown, or be meant for the hand before.
            None => Timing::Unsure,
            Some(opened) if stamp < opened => Timing::TooOld,
            Some(_) => Timing::Now,
        }
    }

    fn intent(
        &self,
        text: &str,
        stamp: Stamp,
        replies_to: Option<MessageId>,
        cx: &Context,
    ) -> Intent {
        let for_the_last = || cx.last?.remark_on(text, !self.rules.is_solo());
        if self.ended.is_some() {
            return Intent::Past(for_the_last());
        }
        let reading = read(self.round.deal.hand(), text);
        // In a group, a sum that does not reply to the bot must use all the cards but one.
        let is_attempt = self.rules.is_solo()
            || replies_to.is_some()
            || usize::from(reading.cards_used) + 1 >= self.round.deal.cards().len();
        let intent = match reading.finding {
            Finding::Right(sum) => return Intent::Right(Some(sum.to_string())),
            Finding::NotAnAnswer if claims_no_solution(text) => {
                return self.claim(stamp, replies_to, for_the_last());
            }
            Finding::NotAnAnswer => Intent::Talk,
            finding if is_attempt => Intent::Wrong(Miss::Sum(finding)),
            _ => Intent::Talk,
        };
        for_the_last().map_or(intent, |remark| Intent::Past(Some(remark)))
    }

    /// "No solution" names no cards, so only its timing can say which hand it is about.
    fn claim(
        &self,
        stamp: Stamp,
        replies_to: Option<MessageId>,
        for_the_last: Option<Remark>,
    ) -> Intent {
        let round = &self.round;
        let looks_back = round.opened.map_or(round.face_down, |opened| {
            stamp < opened || replies_to.is_some_and(|to| to < opened.message)
        });
        match rate(round.deal.hand()) {
            // The player may have seen an earlier copy of the hand, and gets the benefit.
            None if round.disturbed || !looks_back => Intent::Right(None),
            _ if looks_back => Intent::Past(for_the_last),
            _ if self.options.traps => Intent::Wrong(Miss::FalseClaim),
            _ if !self.rules.is_solo() => Intent::Talk,
            _ => Intent::Hear(Remark::AlwaysSolvable),
        }
    }
}
