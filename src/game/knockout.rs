//! A knockout: its players gather, and whoever has not solved a hand by its deadline is out.
//!
//! Nobody is marked as out. An entrant is in while the last hand that they passed is the last that
//! cut the field, so closing a hand rewrites no player's part.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::effect::{Effect, Remark, ShowReason, To};
use super::event::Actor;
use super::keypad::Key;
use super::participants::Participant;
use super::round::{Phase, Start};
use super::state::{Context, Game};
use super::units::Clock;
use crate::ids::{Player, PlayerId};
use crate::time::Moment;

/// The time to join, and what each extension adds.
pub const GATHERING: Duration = Duration::from_secs(60);
const LONGEST_GATHERING: Duration = Duration::from_secs(5 * 60);
pub const MOST_ENTRANTS: usize = 200;
pub const WINS_OF_A_FINAL: u8 = 3;
/// The first hand's clock is the chosen one, but no longer than this.
const LONGEST_CLOCK: u16 = 60;
/// A hand takes nine taps at most.
const SHORTEST_CLOCK: u16 = 10;
/// The stage that deals the hardest hands.
const HARDEST_STAGE: u8 = 10;
/// After so many seconds of hands only the quicker half of the field goes through, so that even 200
/// who never miss are down to two in seven more hands.
const HALVING_AFTER: u32 = 5 * 60;
/// It ends as it stands after so many seconds of hands, or so many in a row that nobody solves.
const LONGEST: u32 = 10 * 60;
const MOST_UNSOLVED: u8 = 3;

/// Stored as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knockout {
    has_begun: bool,
    /// The last hand that cut the field, and the one that had before the latest closed.
    cut: u32,
    cut_before: u32,
    /// Rises with each hand that is solved, and falls back after one that is not.
    stage: u8,
    unsolved: u8,
    seconds: u32,
    is_final: bool,
    /// It was played out, and somebody solved something.
    is_decided: bool,
}

/// Stored as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entrant {
    /// The last hand that they came through before the final.
    passed: u32,
    /// In the final.
    wins: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub enum KnockoutView {
    Gathering {
        entrants: usize,
        left: Duration,
    },
    /// `places` is given once only the quickest go through.
    Field {
        out: Vec<Player>,
        left: Vec<Player>,
        places: Option<usize>,
    },
    /// With each finalist's wins.
    Final {
        out: Vec<Player>,
        finalists: Vec<(Player, u8)>,
    },
}

impl Knockout {
    fn is_in(&self, participant: &Participant) -> bool {
        participant.entrant.is_some_and(|entrant| entrant.passed >= self.cut)
    }

    pub(super) fn height(&self) -> f32 {
        f32::from(self.stage) / f32::from(HARDEST_STAGE)
    }

    /// A sixth shorter at each stage.
    pub(super) fn clock(&self, chosen: Clock) -> Option<Clock> {
        let first = chosen.seconds().min(LONGEST_CLOCK);
        let seconds = f32::from(first) * (5.0f32 / 6.0).powi(self.stage.into());
        Clock::new((seconds.round() as u16).max(SHORTEST_CLOCK.min(first)))
    }

    pub(super) fn is_decided(&self) -> bool {
        self.is_decided
    }

    /// The greater has come further.
    pub(super) fn standing(&self, entrant: Entrant) -> Entrant {
        Entrant { passed: entrant.passed.min(self.cut), ..entrant }
    }
}

impl Game {
    pub fn is_gathering(&self) -> bool {
        self.knockout.as_ref().is_some_and(|knockout| !knockout.has_begun)
    }

    /// The first hand waits face down meanwhile. Whoever opened it is its first entrant.
    pub(super) fn open_gathering(&mut self) {
        self.knockout = Some(Box::default());
        (self.round.face_down, self.round.allowed) = (true, Some(GATHERING));
        if self.dealer.id != Player::NOBODY && !self.dealer.id.is_channel() {
            self.players.enter(&self.dealer).entrant = Some(Entrant::default());
        }
    }

    /// For players who are there already, and need not tap.
    pub fn enter_field(&mut self, players: &[Player]) {
        players.iter().for_each(|one| self.players.enter(one).entrant = Some(Entrant::default()));
    }

    pub(super) fn gathers_until(&self) -> Option<Moment> {
        let is_running = self.is_gathering() && self.round.phase == Phase::Running;
        self.round.allowed.filter(|_| is_running).map(|allowed| self.round.started.at + allowed)
    }

    /// A tap while the players gather.
    pub(super) fn gather(&mut self, from: &Actor, key: Key, cx: &mut Context) {
        let (player, entrants) = (&from.player, self.still_in().count());
        match key {
            Key::Join if self.is_still_in(player.id) => cx.tell(player, To::Tap, Remark::Entered),
            Key::Join if entrants >= MOST_ENTRANTS => cx.tell(player, To::Tap, Remark::FieldFull),
            Key::Join => {
                self.players.enter(player).entrant = Some(Entrant::default());
                cx.tell(player, To::Tap, Remark::Entered);
                cx.report(Effect::Relabel(self.view(cx.now)));
            }
            Key::Extend | Key::Next if !from.admin && player.id != self.dealer.id => {
                cx.tell(player, To::Tap, Remark::StarterOnly)
            }
            Key::Extend => {
                let longer = self.round.allowed.map(|allowed| allowed + GATHERING);
                let Some(longer) = longer.filter(|longer| *longer <= LONGEST_GATHERING) else {
                    return cx.tell(player, To::Tap, Remark::NoLonger);
                };
                self.round.allowed = Some(longer);
                cx.tell(player, To::Chat, Remark::Extended(self.time_to_join(cx.now)));
            }
            Key::Next if entrants < 2 => cx.tell(player, To::Tap, Remark::TooFew),
            Key::Next => self.begin_knockout(cx),
            _ => cx.tell(player, To::Tap, Remark::Stale),
        }
    }

    pub(super) fn begin_knockout(&mut self, cx: &mut Context) {
        let entrants = self.still_in().count();
        let Some(knockout) = self.knockout.as_mut().filter(|_| entrants > 1) else {
            return self.abandon(cx);
        };
        (knockout.has_begun, knockout.is_final) = (true, entrants == 2);
        self.round.allowed = self.clock_for(1).map(Clock::duration);
        let round = &mut self.round;
        (round.face_down, round.disturbed, round.started) = (false, false, Start::local(cx.now));
        let gathered_at = round.opened.take();
        self.show(ShowReason::Start, cx);
        gathered_at.into_iter().for_each(|stamp| cx.report(Effect::Outdated(stamp.message)));
    }

    /// For the one that has just closed.
    pub fn was_in_for_last_hand(&self, participant: &Participant) -> bool {
        let both = self.knockout.as_ref().zip(participant.entrant);
        both.is_some_and(|(knockout, entrant)| entrant.passed >= knockout.cut_before)
    }

    pub(super) fn is_still_in(&self, player: PlayerId) -> bool {
        let both = self.knockout.as_ref().zip(self.players.get(player));
        both.is_some_and(|(knockout, participant)| knockout.is_in(participant))
    }

    /// Notes a solve, and says whether that ends the hand.
    pub(super) fn pass(&mut self, player: &Player) -> bool {
        let (number, Some(knockout)) = (self.round.number, &self.knockout) else { return false };
        let entrant = self.players.enter(player).entrant.get_or_insert_default();
        if knockout.is_final {
            entrant.wins += 1;
            return true;
        }
        entrant.passed = number;
        let through = self.still_in().filter(|one| self.round.solved_by(one.player.id)).count();
        through >= self.places().unwrap_or(self.still_in().count())
    }

    /// As a hand closes. Says whether another follows.
    pub(super) fn cut_field(&mut self, is_solved: bool, lasted: Duration) -> bool {
        let number = self.round.number;
        let has_passed = |one: &Participant| one.entrant.is_some_and(|own| own.passed == number);
        let has_cut = self.players.iter().any(has_passed);
        let Some(knockout) = &mut self.knockout else { return true };
        (knockout.cut_before, knockout.seconds) =
            (knockout.cut, knockout.seconds + lasted.as_secs() as u32);
        knockout.cut = if has_cut { number } else { knockout.cut };
        (knockout.stage, knockout.unsolved) = match is_solved {
            true => (HARDEST_STAGE.min(knockout.stage + 1), 0),
            false => (knockout.stage.saturating_sub(2), knockout.unsolved + 1),
        };
        let left = self.players.iter().filter(|one| knockout.is_in(one));
        let wins = Vec::from_iter(left.filter_map(|one| Some(one.entrant?.wins)));
        knockout.is_final = wins.len() == 2;
        let goes_on = wins.len() > 1
            && !wins.contains(&WINS_OF_A_FINAL)
            && knockout.unsolved < MOST_UNSOLVED
            && knockout.seconds < LONGEST;
        knockout.is_decided = !goes_on && self.players.iter().any(|one| one.solved > 0);
        goes_on
    }

    pub fn knockout_view(&self, now: Moment) -> Option<KnockoutView> {
        let knockout = self.knockout.as_ref()?;
        if !knockout.has_begun {
            let (entrants, left) = (self.still_in().count(), self.time_to_join(now));
            return Some(KnockoutView::Gathering { entrants, left });
        }
        let is_just_out = |one: &&Participant| {
            one.entrant.is_some_and(|own| (knockout.cut_before..knockout.cut).contains(&own.passed))
        };
        let out = self.players.iter().filter(is_just_out).map(|one| one.player.clone()).collect();
        Some(if knockout.is_final {
            let with_wins = |one: &Participant| Some((one.player.clone(), one.entrant?.wins));
            KnockoutView::Final { out, finalists: self.still_in().filter_map(with_wins).collect() }
        } else {
            let left = self.still_in().map(|one| one.player.clone()).collect();
            KnockoutView::Field { out, left, places: self.places() }
        })
    }

    fn still_in(&self) -> impl Iterator<Item = &Participant> {
        self.players.iter().filter(|one| self.knockout.as_ref().is_some_and(|own| own.is_in(one)))
    }

    /// How many go through, if not all who solve. After an outage nobody can say who was quicker.
    fn places(&self) -> Option<usize> {
        let halves = self.knockout.as_ref()?.seconds >= HALVING_AFTER && !self.round.disturbed;
        halves.then(|| self.still_in().count().div_ceil(2).max(2))
    }

    fn time_to_join(&self, now: Moment) -> Duration {
        let running = self.gathers_until().map(|until| until.since(now));
        running.or(self.round.allowed).unwrap_or_default()
    }
}
