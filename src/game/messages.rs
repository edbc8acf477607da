//! Which hand a message is about, and whether it is about a hand at all.

use super::event::{Message, Motion, Says};
use super::happening::{Happening, Miss, Remark, To};
use super::rules::Scoring;
use super::state::{Context, Game};
use crate::ids::MessageId;
use crate::puzzle::{Finding, claims_no_solution, rate, read};

/// In a group, a sum that does not reply to the bot must use this many of the hand's cards.
const CARDS_OF_AN_ATTEMPT: u8 = 3;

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
}

impl Game {
    pub(super) fn read(&mut self, message: Message, cx: &mut Context) {
        let to = To::Message(message.stamp.message);
        let player = &message.from.player;
        let intent = match &message.says {
            Says::Text { text, replies_to } => {
                let intent = self.intent(text, *replies_to);
                if !matches!(intent, Intent::Right(_))
                    && let Some(remark) = self.for_the_last_hand(text, *replies_to, cx)
                {
                    return cx.tell(player, to, remark);
                }
                intent
            }
            _ if self.ended.is_some() => return,
            Says::Move(Motion::Stop) => return self.propose(Motion::Stop, &message.from, to, cx),
            Says::Move(Motion::Skip) => Intent::Skip,
            Says::Hint if self.is_race() => return cx.tell(player, to, Remark::HintByButton),
            Says::Hint => Intent::Hint,
        };
        if self.ended.is_some() || (self.is_race() && matches!(intent, Intent::Talk)) {
            return;
        }

        let round = &mut self.round;
        let proves_seen = round.disturbed && !round.covered && matches!(intent, Intent::Right(_));
        match round.opened {
            _ if round.covered => return cx.report(Happening::Repeat(self.view(cx.now))),
            _ if round.is_late(message.stamp, cx.now) => return round.hold(message),
            _ if proves_seen => {}
            None => return round.hold(message),
            Some(opened) if message.stamp < opened => return,
            Some(_) => {}
        }

        match intent {
            Intent::Right(_) | Intent::Wrong(_) if self.rules.scoring == Scoring::Everyone => {
                cx.tell(player, to, Remark::AnswerByKeypad);
            }
            Intent::Right(sum) => self.right(player, sum, Some(message.stamp), to, cx),
            Intent::Wrong(miss) => self.wrong(player, miss, to, cx),
            Intent::Hear(remark) => cx.tell(player, to, remark),
            Intent::Hint => self.hint(player, to, cx),
            Intent::Skip => self.propose(Motion::Skip, &message.from, to, cx),
            Intent::Talk => {
                if !std::mem::replace(&mut self.round.seat(player.id).nudged, true) {
                    cx.tell(player, to, Remark::Nudge);
                }
            }
        }
    }

    fn intent(&self, text: &str, replies_to: Option<MessageId>) -> Intent {
        let hand = self.round.deal.hand();
        let addressed = !self.is_race() || replies_to.is_some();
        let reading = read(hand, text);
        match reading.finding {
            Finding::Right(sum) => Intent::Right(Some(sum.to_string())),
            Finding::NotAnAnswer if claims_no_solution(text) => match rate(hand) {
                None => Intent::Right(None),
                Some(_) if self.rules.traps => Intent::Wrong(Miss::FalseClaim),
                Some(_) if self.is_race() => Intent::Talk,
                Some(_) => Intent::Hear(Remark::AlwaysSolvable),
            },
            Finding::NotAnAnswer => Intent::Talk,
            finding if addressed || reading.cards_used >= CARDS_OF_AN_ATTEMPT => {
                Intent::Wrong(Miss::Sum(finding))
            }
            _ => Intent::Talk,
        }
    }

    fn for_the_last_hand(
        &self,
        text: &str,
        replies_to: Option<MessageId>,
        cx: &Context,
    ) -> Option<Remark> {
        let last = cx.last?;
        // "No solution" names no cards, so only its timing can say that it is about the last hand.
        let looks_back = self.ended.is_some()
            || self
                .round
                .opened
                .is_none_or(|opened| replies_to.is_some_and(|to| to < opened.message));
        if !looks_back && claims_no_solution(text) {
            return None;
        }
        last.remark_on(text, self.is_race())
    }
}
