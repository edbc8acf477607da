//! A game's state, and what can be read from it.

use std::time::Duration;

use rand::RngCore;

use super::event::Showing;
use super::happening::{Fate, HandView, Happening, Outcome, Remark, Score, Solve, To};
use super::keypad::Face;
use super::late::TimedOut;
use super::past::PastHand;
use super::round::{Phase, Round, Seat};
use super::rules::{Mode, Rules};
use super::sheet::Sheet;
use super::source::Source;
use super::units::{Hearts, Points};
use crate::ids::{GameId, Player, PlayerId};
use crate::puzzle::{Hand, rate};
use crate::time::Moment;

/// The players whose running totals a race shows.
const LEADERS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    pub mode: Mode,
    pub rules: Rules,
    pub dealer: Player,
    pub source: Source,
    pub round: Round,
    pub timed_out: Option<Box<TimedOut>>,
    pub lives_lost: u8,
    pub hints_used: u32,
    /// Everyone who has answered, in the order in which they reached their scores.
    pub scores: Vec<Score>,
    /// Filled in sets only.
    pub sheet: Sheet,
    pub ended: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub at: Moment,
    /// How the last hand went, unless that has been told already.
    pub outcome: Option<Outcome>,
}

/// All that a game needs from outside, and the list of what it reports.
pub struct Context<'a> {
    pub now: Moment,
    pub rng: &'a mut dyn RngCore,
    /// Whether a player has lately had a hand solved for them.
    pub looked_up: &'a dyn Fn(PlayerId, Hand) -> bool,
    /// For how long, between a moment and now, the bot could not hear.
    pub unheard_since: &'a dyn Fn(Moment) -> Duration,
    /// The hand that was finished last in this place, in this game or an earlier one.
    pub last: Option<PastHand>,
    pub happenings: Vec<Happening>,
}

impl Context<'_> {
    pub(super) fn report(&mut self, happening: Happening) {
        self.happenings.push(happening);
    }

    pub(super) fn tell(&mut self, player: &Player, to: To, remark: Remark) {
        self.report(Happening::Remark(player.clone(), to, remark));
    }
}

impl Game {
    pub fn is_race(&self) -> bool {
        self.mode == Mode::Race
    }

    /// The hand that is face up.
    pub fn live_hand(&self) -> Option<Hand> {
        (!self.round.covered).then(|| self.round.deal.hand())
    }

    /// Nothing will happen until a player acts, so the game need not be in memory.
    pub fn is_at_rest(&self) -> bool {
        self.round.phase == Phase::Running && self.round.deadline().is_none()
    }

    /// The game can be put aside and taken up again.
    pub fn can_be_left(&self) -> bool {
        matches!(self.mode, Mode::Set(_)) && self.rules.clock.is_none()
    }

    pub fn hearts(&self) -> Option<Hearts> {
        let lost = self.lives_lost;
        self.rules.lives.map(|lives| Hearts { left: lives.count().saturating_sub(lost), lost })
    }

    pub fn score_of(&self, player: PlayerId) -> Option<&Score> {
        self.scores.iter().find(|score| score.player.id == player)
    }

    /// A solo player's points.
    pub fn points(&self) -> Points {
        self.score_of(self.dealer.id).map_or(Points::NONE, |score| score.points)
    }

    /// Those who scored, best first; whoever got there first wins a tie.
    pub fn standings(&self) -> Vec<Score> {
        let scored = self.scores.iter().filter(|score| score.points > Points::NONE);
        let mut standings: Vec<Score> = scored.cloned().collect();
        standings.sort_by_key(|score| std::cmp::Reverse(score.points));
        standings
    }

    /// Calls a player by their present name, and says whether that is a new one.
    pub fn rename(&mut self, player: &Player) -> bool {
        let scorers = self.scores.iter_mut().map(|score| &mut score.player);
        let solvers = self.round.solves.iter_mut().map(|solve| &mut solve.player);
        let known = scorers.chain(solvers).chain([&mut self.dealer]);
        let outdated = known.filter(|known| known.id == player.id && known.name != player.name);
        outdated.map(|known| *known = player.clone()).count() > 0
    }

    /// Removes every trace of a player, and says whether there was one.
    pub fn forget(&mut self, player: PlayerId) -> bool {
        let before = self.clone();
        if self.dealer.id == player {
            self.dealer = Player::nobody();
        }
        self.scores.retain(|score| score.player.id != player);
        self.round.seats.retain(|seat| seat.player != player);
        if let Some(timed_out) = &mut self.timed_out {
            timed_out.round.seats.retain(|seat| seat.player != player);
        }
        self.round.held.retain(|message| message.from.player.id != player);
        anonymise(&mut self.round.solves, player);
        let outcome = self.ended.as_mut().and_then(|ending| ending.outcome.as_mut());
        if let Some(Outcome { fate: Fate::Solved(solves), .. }) = outcome {
            anonymise(solves, player);
        }
        *self != before
    }

    /// The one player's seat, outside a race.
    pub(super) fn solo_seat(&self) -> Option<&Seat> {
        self.round.seat_of(self.dealer.id).filter(|_| !self.is_race())
    }

    pub(super) fn showing(&self) -> Showing {
        Showing { game: self.id, round: self.round.number, serial: self.round.serial }
    }

    pub(super) fn view(&self, now: Moment) -> HandView {
        let round = &self.round;
        // With traps on, a level would give away that the hand has a solution.
        let rated = self.live_hand().filter(|_| !self.rules.traps).and_then(rate);
        let leaders = if self.is_race() { self.standings() } else { Vec::new() };
        HandView {
            showing: self.showing(),
            mode: self.mode,
            rules: self.rules,
            deal: (!round.covered).then_some(round.deal),
            level: rated.map(|rating| rating.level),
            hearts: self.hearts(),
            points: self.points(),
            clock: round.time_left(now),
            leaders: leaders.into_iter().take(LEADERS).collect(),
            faces: self.solo_seat().map_or([Face::Card; 4], |seat| seat.working.faces(round.deal)),
        }
    }
}

fn anonymise(solves: &mut [Solve], player: PlayerId) {
    for solve in solves.iter_mut().filter(|solve| solve.player.id == player) {
        solve.player = Player::nobody();
    }
}
