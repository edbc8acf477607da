//! What players may see of a game. No front shows anything of it but this.

use std::time::Duration;

use super::Ways;
use super::drawing::Deal;
use super::effect::{Remark, Score};
use super::event::ShowId;
use super::keypad::CardKey;
use super::knockout::KnockoutView;
use super::mode::Mode;
use super::options::Options;
use super::rules::{Format, Rules};
use super::state::Game;
use super::units::{Clock, LivesLeft, Points};
use crate::ids::Player;
use crate::puzzle::{Level, Puzzle, rate};
use crate::time::Moment;

/// The players whose running totals a race shows.
const LEADERS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct HandView {
    pub show_id: ShowId,
    pub mode: Mode,
    pub rules: Rules,
    pub options: Options,
    /// `None` while the cards lie face down, waiting on Next.
    pub deal: Option<Deal>,
    pub level: Option<Level>,
    pub ways: Option<Ways>,
    pub lives: Option<LivesLeft>,
    /// A solo player's score.
    pub points: Points,
    /// The time that is left.
    pub clock: Option<Clock>,
    /// The same exactly, and all that the hand is allowed.
    pub time: Option<(Duration, Duration)>,
    /// The hint that a solo player has had.
    pub hint: Option<Box<Remark>>,
    /// A race's best few so far.
    pub leaders: Vec<Score>,
    /// How many more are level with the last of those.
    pub level_with_leaders: usize,
    /// Who had the hand before the last right too, and was beaten to it.
    pub also_right: Vec<Player>,
    /// Those whom it is between, if this hand is a play-off.
    pub play_off: Vec<Player>,
    pub knockout: Option<Box<KnockoutView>>,
    /// By a solo player.
    pub solved: u32,
    /// What each card's key shows; in a race, always the card.
    pub card_keys: [CardKey; 4],

    /// Nobody dealt it.
    pub is_unasked: bool,
}

impl Game {
    /// Of the hand that lies face up, if its players are told it.
    pub fn shown_level(&self) -> Option<Level> {
        // With traps on, a level would give away that the hand has a solution. Hands of several
        // presets have no one scale.
        let has_levels = !self.options.traps && self.rules.format != Format::UntilMissed;
        self.live_hand().filter(|_| has_levels).and_then(rate).map(|rating| rating.level)
    }

    pub fn view(&self, now: Moment) -> HandView {
        let round = &self.round;
        let leaders = if self.rules.is_solo() { Vec::new() } else { self.players.standings() };
        let own_keys = self.solo_seat().map(|seat| seat.piles.card_keys(round.deal));
        HandView {
            show_id: self.show_id(),
            mode: self.mode,
            rules: self.rules,
            options: self.options,
            deal: (!round.face_down).then_some(round.deal),
            level: self.shown_level(),
            ways: self.ways(),
            lives: self.lives_left(),
            points: self.solo_score().0,
            clock: round.time_left(now),
            time: round.exact_time_left(now).zip(match self.rules.format {
                Format::Rush => self.options.clock.map(Clock::duration),
                _ => round.allowed,
            }),
            hint: self.hint_had().map(Box::new),
            level_with_leaders: (leaders.iter().skip(LEADERS))
                .take_while(|score| score.points == leaders[LEADERS - 1].points)
                .count(),
            leaders: leaders.into_iter().take(LEADERS).collect(),
            also_right: self.also_right(round.number - 1),
            play_off: if self.is_play_off() { self.level_leaders() } else { Vec::new() },
            knockout: self.knockout_view(now).map(Box::new),
            solved: self.solo_score().1,
            card_keys: own_keys.unwrap_or([CardKey::Card; 4]),

            is_unasked: self.dealer.id == Player::NOBODY,
        }
    }

    /// Whether this is its open hand, which its players have seen, be it hidden for a pause.
    pub fn has_shown(&self, hand: Puzzle) -> bool {
        (!self.round.face_down || self.round.paused) && hand.is_among(&[self.round.deal.hand()])
    }

    pub(super) fn show_id(&self) -> ShowId {
        ShowId { game: self.id, round: self.round.number, serial: self.round.serial }
    }
}
