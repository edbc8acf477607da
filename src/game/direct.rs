//! Moves from a screen, and the controls of a room. Each names its hand, so none needs a date.

use std::time::Duration;

use super::effect::{HandEnd, Miss, Remark, ShowReason, To};
use super::event::{Control, Move};
use super::round::Start;
use super::rules::Format;
use super::state::{Context, Game};
use super::units::Clock;
use crate::ids::Player;
use crate::puzzle::{Finding, claims_no_solution, rate, read};

impl Game {
    pub(super) fn make_move(
        &mut self,
        player: &Player,
        round: u32,
        action: Move,
        cx: &mut Context,
    ) {
        if self.is_shared_rush() {
            return self.move_at_own_pace(player, round, action, cx);
        }
        let is_open = round == self.round.number && self.round.face_down == (action == Move::Next);
        match action {
            Move::Stop if self.rules.is_solo() => self.stop(cx),
            Move::Answer(_)
                if self.timed_out.as_ref().is_some_and(|last| last.round.number == round) =>
            {
                cx.tell(player, To::Screen, Remark::TooLate)
            }
            _ if !is_open => cx.tell(player, To::Screen, Remark::Stale),
            _ if self.round.solved_by(player.id) => {
                cx.tell(player, To::Screen, Remark::AlreadySolved)
            }
            Move::Answer(text) => match read(self.round.deal.hand(), &text).finding {
                Finding::Right(sum) => {
                    self.right(player, Some(sum.to_string()), None, To::Screen, cx)
                }
                Finding::NotAnAnswer if claims_no_solution(&text) => {
                    self.call_no_solution(player, cx)
                }
                finding => self.wrong(player, Miss::Sum(finding), To::Screen, cx),
            },
            Move::NoSolution => self.call_no_solution(player, cx),
            Move::Hint => self.hint(player, To::Screen, cx),
            Move::Skip if self.rules.is_solo() => self.give_up(HandEnd::Skipped, cx),
            Move::Next if self.rules.is_solo() => self.turn_over(cx),
            Move::Skip | Move::Next | Move::Stop => cx.tell(player, To::Screen, Remark::Stale),
        }
    }

    pub(super) fn control(&mut self, control: Control, cx: &mut Context) {
        let (is_gathering, round) = (self.is_gathering(), &mut self.round);
        match control {
            Control::TurnOver if is_gathering => self.begin_knockout(cx),
            Control::Hold if round.face_down => round.on_hold = true,
            Control::Hold => {
                // A rush's clock is taken down by `carry_time_over`.
                if self.rules.format != Format::Rush {
                    round.allowed = round.exact_time_left(cx.now);
                }
                self.carry_time_over(cx);
                let round = &mut self.round;
                (round.face_down, round.paused, round.on_hold) = (true, true, true);
                self.show(ShowReason::Asked, cx);
            }
            Control::Release if round.paused => self.turn_over(cx),
            Control::Release if round.on_hold => {
                (round.on_hold, round.started) = (false, Start::local(cx.now));
            }
            Control::TurnOver if round.face_down => self.turn_over(cx),
            Control::Close(number)
                if number == round.number && (round.paused || !round.face_down) =>
            {
                self.give_up(HandEnd::Skipped, cx);
            }
            Control::Extend(number, by) | Control::Overtime(number, by)
                if number == round.number && (round.paused || !round.face_down) =>
            {
                let longest = Duration::from_secs(Clock::LONGEST.into());
                round.allowed = round.allowed.map(|allowed| longest.min(allowed + by));
                if let Control::Overtime(..) = control {
                    round.overtime += by;
                }
            }
            Control::Finish => self.abandon(cx),
            _ => {}
        }
    }

    fn call_no_solution(&mut self, player: &Player, cx: &mut Context) {
        match rate(self.round.deal.hand()) {
            None => self.right(player, None, None, To::Screen, cx),
            Some(_) if self.options.traps => self.wrong(player, Miss::FalseClaim, To::Screen, cx),
            Some(_) => cx.tell(player, To::Screen, Remark::AlwaysSolvable),
        }
    }
}
