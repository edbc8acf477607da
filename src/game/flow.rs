//! From hand to hand: the start, the close of a hand, the next deal and the end.

use std::time::Duration;

use super::effect::{Closing, Effect, HandEnd, Outcome, ShowReason};
use super::late::TimedOut;
use super::mode::Mode;
use super::options::Options;
use super::participants::{Participants, Seat};
use super::past::PastHand;
use super::results::{HandResult, HandResults};
use super::round::{Phase, Round, Start};
use super::rules::{Destination, Format, NextHand, Tally, WhenLeft};
use super::source::HandSource;
use super::speed::Speed;
use super::state::{Context, Ending, Game};
use super::units::Clock;
use crate::ids::{GameId, Player};

/// A longer game is reviewed from its end. No set is as long.
const MOST_REVIEWED: usize = 100;

/// What a game is made from.
pub struct Setup {
    pub mode: Mode,
    pub options: Options,
    pub source: HandSource,
}

impl Game {
    /// Deals the first hand; `None` if the source has none.
    pub fn start(id: GameId, setup: Setup, dealer: Player, cx: &mut Context) -> Option<Self> {
        let Setup { mode, options, mut source } = setup;
        let deal = source.deal(1, &options, cx.last.map(|last| last.hand), cx.rng)?;
        let mut game = Self {
            id,
            mode,
            rules: mode.rules(&options),
            options,
            dealer,
            source,
            round: Round::new(1, deal, options.clock, cx.now),
            timed_out: None,
            last: None,
            lives_lost: 0,
            hints_used: 0,
            players: Participants::default(),
            hands: HandResults::default(),
            speed: Speed::default(),
            knockout: None,
            last_solve: Duration::ZERO,
            ended: None,
        };
        if game.rules.format == Format::Knockout {
            game.open_gathering();
        }
        game.round.known_before = (cx.looked_up)(game.dealer.id, deal.hand());
        game.show(ShowReason::Start, cx);
        Some(game)
    }

    pub(super) fn show(&mut self, reason: ShowReason, cx: &mut Context) {
        self.round.phase = Phase::Dealt;
        self.round.serial = self.round.serial.wrapping_add(1);
        cx.report(Effect::Show(reason, self.view(cx.now)));
    }

    /// Shows the hand once more, unless it is on its way already.
    pub(super) fn repeat(&self, cx: &mut Context) {
        if self.round.phase == Phase::Running {
            cx.report(Effect::Repeat(self.view(cx.now)));
        }
    }

    /// Gives the hand up. It costs a life unless somebody has solved it.
    pub(super) fn give_up(&mut self, end: HandEnd, cx: &mut Context) {
        self.count_ways_found(cx);
        if self.round.in_window() {
            return self.award(cx);
        }
        self.lose_life();
        self.deal_on(end, cx);
    }

    /// Closes the hand in favour of those who have solved it.
    pub(super) fn award(&mut self, cx: &mut Context) {
        let solves = std::mem::take(&mut self.round.solves);
        self.deal_on(HandEnd::Solved(solves), cx);
    }

    pub(super) fn lose_life(&mut self) {
        if self.options.lives.is_some() {
            self.lives_lost += 1;
        }
    }

    /// Closes the hand, and deals the next or ends the game.
    pub(super) fn deal_on(&mut self, end: HandEnd, cx: &mut Context) {
        if self.is_shared_rush() {
            return self.end(None, cx);
        }
        let lasted = self.time_taken(&self.round, None, cx);
        let (outcome, number) = (self.close(end, cx), self.round.number + 1);
        let (mut options, last, mut time_left) = (self.options, Some(outcome.hand), None);
        let goes_on = match self.rules.format {
            _ if self.lives_left().is_some_and(|lives| lives.left == 0) => false,
            Format::Together => true,
            Format::UntilMissed => !outcome.end.solves().is_empty(),
            Format::PlayedOff => {
                if options.hands == Some(number - 1) && self.level_leaders().len() > 1 {
                    options.hands = Some(number);
                }
                true
            }
            Format::Rush => {
                let solved_in = outcome.end.solves().first().map(|solve| solve.time);
                time_left = self.spend_time(&outcome.end, solved_in.unwrap_or(lasted));
                time_left.is_some()
            }
            Format::Knockout => self.cut_field(!outcome.end.solves().is_empty(), lasted),
        };
        let leaning = || (cx.leaning)(self.dealer.id);
        let deal = || match &self.knockout {
            Some(knockout) if options.hands.is_none() => {
                self.source.deal_at(knockout.height(), &options, last, cx.rng)
            }
            _ => (self.source.lean(number, &options, last, leaning, cx.rng))
                .or_else(|| self.source.deal(number, &options, last, cx.rng)),
        };
        let Some(deal) = goes_on.then(deal).flatten() else {
            return self.end(Some(outcome), cx);
        };
        let mut next = Round::new(number, deal, self.clock_for(number), cx.now);
        next.allowed = time_left.or(next.allowed);
        let closed = std::mem::replace(&mut self.round, next);
        let timed_out = outcome.end == HandEnd::TimedOut;
        self.timed_out = timed_out.then(|| Box::new(TimedOut { round: closed, announced: None }));
        self.round.known_before = (cx.looked_up)(self.dealer.id, deal.hand());
        self.round.face_down = match self.rules.next_hand {
            NextHand::AtOnce => timed_out && cx.at_table,
            NextHand::WaitsAfterTimeout(_) => timed_out,
            NextHand::Waits(_) => true,
        };
        self.last = cx.at_table.then(|| outcome.clone().into());
        self.show(ShowReason::After(outcome), cx);
    }

    /// That of the hand in play, before any was added or used.
    pub fn hand_clock(&self) -> Option<Clock> {
        self.clock_for(self.round.number)
    }

    pub(super) fn clock_for(&self, hand: u32) -> Option<Clock> {
        let clock = self.options.clock?;
        match &self.knockout {
            Some(knockout) => knockout.clock(clock),
            None => Some(if self.rules.shrinking_clock { clock.shrunk_for(hand) } else { clock }),
        }
    }

    pub(super) fn turn_over(&mut self, cx: &mut Context) {
        let round = &mut self.round;
        (round.face_down, round.paused, round.on_hold) = (false, false, false);
        round.started = Start::local(cx.now);
        self.show(ShowReason::Asked, cx);
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        match self.rules.when_left {
            WhenLeft::Pauses => self.pause(cx),
            _ => self.abandon(cx),
        }
    }

    pub(super) fn abandon(&mut self, cx: &mut Context) {
        self.count_ways_found(cx);
        let solves = std::mem::take(&mut self.round.solves);
        let end = if solves.is_empty() { HandEnd::Stopped } else { HandEnd::Solved(solves) };
        let is_open = (!self.round.face_down || self.round.paused) && !self.is_shared_rush();
        let outcome = is_open.then(|| self.close(end, cx));
        self.end(outcome, cx);
    }

    fn end(&mut self, outcome: Option<Outcome>, cx: &mut Context) {
        self.ended = Some(Ending { at: cx.now, outcome });
        cx.report(Effect::Ended);
    }

    /// Records how the hand went.
    fn close(&mut self, end: HandEnd, cx: &mut Context) -> Outcome {
        let hand = self.round.deal.hand();
        let earned = end.solves().first().filter(|solve| solve.points.is_some());
        let seat = self.solo_seat();
        let (tries, hints) = seat.map_or((0, 0), |Seat { tries, hints, .. }| (*tries, *hints));
        let wrong = seat.map(|seat| seat.wrong.clone()).unwrap_or_default();
        let lasted = self.time_taken(&self.round, None, cx);
        let mut closing = Closing { number: self.round.number, lasted, is_review: false };

        let is_drill = self.rules.results == Destination::Path;
        if self.rules.tally == Tally::SolvesAndTime || is_drill || self.options.review {
            let answer = earned.map(|solve| solve.sum.clone().unwrap_or_default());
            let time = earned.map_or(lasted, |solve| solve.time);
            let ways = self
                .ways()
                .map(|ways| (if earned.is_some() { ways.found.len() as u8 } else { 0 }, ways.all));
            self.hands.0.push(HandResult {
                hand,
                answer,
                ways,
                tries,
                hints,
                wrong,
                time,
                is_held: false,
            });
            self.hands.0.drain(..self.hands.0.len().saturating_sub(MOST_REVIEWED));
        }
        if let HandSource::Adaptive(_, level) = &mut self.source {
            closing.is_review = level.missed.contains(&hand);
            match earned {
                Some(_) => level.solved(hand, hints),
                None if end == HandEnd::Stopped => {}
                None => level.missed(hand),
            }
        }

        let outcome = Outcome { hand, end, is_held: (cx.is_held)(hand) };
        cx.report(Effect::Closed(outcome.clone(), closing));
        self.round.opened.into_iter().for_each(|stamp| cx.report(Effect::Outdated(stamp.message)));
        cx.last = Some(PastHand { hand, solved: !outcome.end.solves().is_empty() });
        outcome
    }
}
