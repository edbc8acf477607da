//! A game's state, and what can be read from it.

use std::time::Duration;

use rand::RngCore;

use super::effect::{Effect, HandEnd, Outcome, Remark, Solve, To};
use super::knockout::Knockout;
use super::late::TimedOut;
use super::mode::{Mode, SetId};
use super::options::Options;
use super::participants::{Headway, Participant, Participants, Seat};
use super::past::PastHand;
use super::results::HandResults;
use super::round::{Phase, Round};
use super::rules::{Destination, Rules, WhenLeft};
use super::source::HandSource;
use super::speed::Speed;
use super::units::{LivesLeft, Points};
use crate::ids::{GameId, Player, PlayerId};
use crate::mastery::{Lean, Stage};
use crate::puzzle::Puzzle;
use crate::time::{Day, Moment};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    pub mode: Mode,
    /// They follow from the mode and the options.
    pub rules: Rules,
    pub options: Options,
    pub dealer: Player,
    pub source: HandSource,
    pub round: Round,
    pub timed_out: Option<Box<TimedOut>>,
    /// At the table: how the hand before this one ended.
    pub last: Option<Box<Outcome>>,
    pub lives_lost: u8,
    pub hints_used: u32,
    pub players: Participants,
    /// Kept where the time on each hand is part of the result.
    pub hands: HandResults,
    /// Kept where strangers see the result.
    pub speed: Speed,
    pub knockout: Option<Box<Knockout>>,
    /// How far into a rush its latest solve came.
    pub last_solve: Duration,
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
    pub looked_up: &'a dyn Fn(PlayerId, Puzzle) -> bool,
    /// Whether a hand's solutions are held back from this game's player.
    pub is_held: &'a dyn Fn(Puzzle) -> bool,
    /// The techniques that a player's practice should deal, the most useful first.
    pub leaning: &'a dyn Fn(PlayerId) -> Vec<Lean>,
    /// For how long, between a moment and now, the bot could not hear.
    pub unheard_since: &'a dyn Fn(Moment) -> Duration,
    /// A solve in less is quicker than a person's.
    pub hold_under: Duration,
    /// A player is alone at a screen, where nothing tells whether they are still looking.
    pub at_table: bool,
    /// The hand that was finished last in this place, in this game or an earlier one.
    pub last: Option<PastHand>,
    pub effects: Vec<Effect>,
}

impl Context<'_> {
    pub(super) fn report(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn tell(&mut self, player: &Player, to: To, remark: Remark) {
        self.report(Effect::Remark(player.clone(), to, remark));
    }
}

impl Game {
    /// The hand that is face up.
    pub fn live_hand(&self) -> Option<Puzzle> {
        (!self.round.face_down).then(|| self.round.deal.hand())
    }

    /// The stage of the path that it counts for.
    pub fn stage(&self) -> Option<Stage> {
        if let Mode::Drill(stage) = self.mode { Some(stage) } else { self.options.stage }
    }

    /// Nothing will happen until a player acts, so the game need not be in memory.
    pub fn is_at_rest(&self) -> bool {
        self.round.phase == Phase::Running && self.waits_until().is_none()
    }

    /// An earlier day's five that was left between two hands makes way for anything.
    pub fn when_left(&self, today: Day) -> WhenLeft {
        match self.rules.results {
            Destination::Set(SetId::Daily(day)) if day < today && self.is_at_rest() => {
                WhenLeft::Ends
            }
            _ => self.rules.when_left,
        }
    }

    pub fn lives_left(&self) -> Option<LivesLeft> {
        let lost = self.lives_lost;
        self.options.lives.map(|lives| LivesLeft { left: lives.count().saturating_sub(lost), lost })
    }

    /// A solo player's points and solves.
    pub fn solo_score(&self) -> (Points, u32) {
        self.players.get(self.dealer.id).map_or((Points::NONE, 0), |one| (one.points, one.solved))
    }

    /// Calls a player by their present name.
    pub fn rename(&mut self, player: &Player) {
        self.players.rename(player);
        let solvers = self.round.solves.iter_mut().map(|solve| &mut solve.player);
        for known in solvers.chain([&mut self.dealer]).filter(|known| known.id == player.id) {
            known.clone_from(player);
        }
    }

    /// Removes every trace of a player.
    pub fn forget(&mut self, player: PlayerId) {
        if self.dealer.id == player {
            self.dealer = Player::nobody();
        }
        self.players.remove(player);
        self.round.held.retain(|message| message.from.player.id != player);
        anonymise(&mut self.round.solves, player);
        let outcome = self.ended.as_mut().and_then(|ending| ending.outcome.as_mut());
        if let Some(Outcome { end: HandEnd::Solved(solves), .. }) = outcome {
            anonymise(solves, player);
        }
    }

    pub fn headway(&self, player: PlayerId) -> Headway {
        let of = |&Participant { entrant, pace, reached, .. }| Headway { entrant, pace, reached };
        self.players.get(player).map(of).unwrap_or_default()
    }

    /// Gives a player who was [forgotten](Self::forget) what their solves had paid, and how far they
    /// had come. `open` is the time of the solve that was of the open hand.
    pub fn readmit(
        &mut self,
        player: &Player,
        paid: &[Points],
        come: Headway,
        open: Option<Duration>,
    ) {
        paid.iter().for_each(|points| self.players.credit(player, Some(*points)));
        if come != Headway::default() {
            let part = self.players.enter(player);
            (part.entrant, part.pace, part.reached) = (come.entrant, come.pace, come.reached);
        }
        let is_theirs = |one: &Solve| one.player.id == Player::NOBODY && Some(one.time) == open;
        if let Some(index) = self.round.solves.iter().position(is_theirs) {
            self.round.solves[index].player = player.clone();
            self.seat(player);
        }
    }

    /// Makes a solo game another player's, in another chat, with its hints and its results.
    pub fn hand_to(&mut self, player: Player) {
        let part = self.players.get(self.dealer.id).cloned();
        let part = part.map(|part| Participant { player: player.clone(), ..part });
        self.players = Participants::new(part.into_iter().collect());
        (self.dealer, self.round.opened, self.timed_out) = (player, None, None);
    }

    pub(super) fn seat(&mut self, player: &Player) -> &mut Seat {
        self.players.seat(player, self.round.number)
    }

    pub(super) fn seat_of(&self, player: PlayerId) -> Option<&Seat> {
        self.players.seat_of(player, self.round.number)
    }

    pub(super) fn solo_seat(&self) -> Option<&Seat> {
        self.seat_of(self.dealer.id).filter(|_| self.rules.is_solo())
    }
}

fn anonymise(solves: &mut [Solve], player: PlayerId) {
    for solve in solves.iter_mut().filter(|solve| solve.player.id == player) {
        solve.player = Player::nobody();
    }
}
