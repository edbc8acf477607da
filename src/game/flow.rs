//! From hand to hand: the start, the close of a hand, the next deal and the end.

use super::happening::{Fate, Happening, Occasion, Outcome};
use super::late::TimedOut;
use super::past::PastHand;
use super::round::{Phase, Round, Seat};
use super::rules::{Mode, Rules};
use super::sheet::{Mark, Sheet};
use super::source::Source;
use super::state::{Context, Ending, Game};
use crate::ids::{GameId, Player};

/// What a game is made from.
pub struct Setup {
    pub mode: Mode,
    pub rules: Rules,
    pub source: Source,
}

impl Game {
    /// Deals the first hand; `None` if the source has none.
    pub fn start(id: GameId, setup: Setup, dealer: Player, cx: &mut Context) -> Option<Self> {
        let Setup { mode, rules, mut source } = setup;
        let deal = source.deal(1, &rules, cx.last.map(|last| last.hand), cx.rng)?;
        let mut game = Self {
            id,
            mode,
            rules,
            dealer,
            source,
            round: Round::new(1, deal, rules.clock, cx.now),
            timed_out: None,
            lives_lost: 0,
            hints_used: 0,
            scores: Vec::new(),
            sheet: Sheet::default(),
            ended: None,
        };
        game.round.known_before = (cx.looked_up)(game.dealer.id, deal.hand());
        game.show(Occasion::Start, cx);
        Some(game)
    }

    pub(super) fn show(&mut self, occasion: Occasion, cx: &mut Context) {
        self.round.phase = Phase::Dealt;
        self.round.serial = self.round.serial.wrapping_add(1);
        cx.report(Happening::Show(occasion, self.view(cx.now)));
    }

    /// Shows the hand once more, unless it is on its way already.
    pub(super) fn repeat(&self, cx: &mut Context) {
        if self.round.phase == Phase::Running {
            cx.report(Happening::Repeat(self.view(cx.now)));
        }
    }

    /// Gives the hand up. It costs a life unless somebody has solved it.
    pub(super) fn give_up(&mut self, fate: Fate, cx: &mut Context) {
        if self.round.in_window() {
            return self.award(cx);
        }
        self.lose_life();
        self.deal_on(fate, cx);
    }

    /// Closes the hand in favour of those who have solved it.
    pub(super) fn award(&mut self, cx: &mut Context) {
        let solves = std::mem::take(&mut self.round.solves);
        self.deal_on(Fate::Solved(solves), cx);
    }

    pub(super) fn lose_life(&mut self) {
        if self.rules.lives.is_some() {
            self.lives_lost += 1;
        }
    }

    /// Closes the hand, and deals the next or ends the game.
    pub(super) fn deal_on(&mut self, fate: Fate, cx: &mut Context) {
        let outcome = self.close(fate, cx);
        let number = self.round.number + 1;
        let alive = self.hearts().is_none_or(|hearts| hearts.left > 0);
        let deal = || self.source.deal(number, &self.rules, Some(outcome.hand), cx.rng);
        let Some(deal) = alive.then(deal).flatten() else {
            return self.end(Some(outcome), cx);
        };
        let shrinks = self.mode == Mode::Run;
        let clock = self.rules.clock.map(|c| if shrinks { c.shrunk_for(number) } else { c });
        let closed = std::mem::replace(&mut self.round, Round::new(number, deal, clock, cx.now));
        self.timed_out = (outcome.fate == Fate::TimedOut).then(|| Box::new(TimedOut::new(closed)));
        self.round.known_before = (cx.looked_up)(self.dealer.id, deal.hand());
        // In a set, one distraction must cost one hand and not all that follow.
        self.round.covered = matches!(self.mode, Mode::Set(_)) && outcome.fate == Fate::TimedOut;
        self.show(Occasion::After(outcome), cx);
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        if self.can_be_left() {
            self.put_aside(cx.now);
            return cx.report(Happening::Left);
        }
        self.abandon(cx);
    }

    pub(super) fn abandon(&mut self, cx: &mut Context) {
        let solves = std::mem::take(&mut self.round.solves);
        let fate = if solves.is_empty() { Fate::Stopped } else { Fate::Solved(solves) };
        let outcome = (!self.round.covered).then(|| self.close(fate, cx));
        self.end(outcome, cx);
    }

    fn end(&mut self, outcome: Option<Outcome>, cx: &mut Context) {
        self.ended = Some(Ending { at: cx.now, outcome });
        cx.report(Happening::Ended);
    }

    /// Records how the hand went.
    fn close(&mut self, fate: Fate, cx: &mut Context) -> Outcome {
        let hand = self.round.deal.hand();
        let earned = fate.solves().first().filter(|solve| solve.points.is_some());
        let seat = self.solo_seat();
        let (tries, hints) = seat.map_or((0, 0), |Seat { tries, hints, .. }| (*tries, *hints));

        if let Mode::Set(_) = self.mode {
            let answer = earned.and_then(|solve| solve.sum.clone());
            let time =
                earned.map_or_else(|| self.time_taken(&self.round, None, cx), |solve| solve.time);
            self.sheet.0.push(Mark { hand, answer, tries, hints, time });
        }
        if let Source::Tutor(_, pupil) = &mut self.source {
            match earned {
                Some(_) => pupil.solved(hand, hints),
                None if fate == Fate::Stopped => {}
                None => pupil.missed(hand),
            }
        }

        let outcome = Outcome { hand, fate };
        cx.report(Happening::Closed(outcome.clone()));
        cx.last = Some(PastHand { hand, solved: !outcome.fate.solves().is_empty() });
        outcome
    }
}
