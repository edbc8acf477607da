//! A chat's settings, and the rules that follow from them.

use super::rules::{Deck, Rules, Scoring, Standard};
use super::units::{Clock, Lives};
use crate::ids::TopicId;
use crate::language::Language;
use crate::puzzle::Level;

const CLOCKS: [u16; 5] = [15, 30, 60, 120, 300];
const LIVES: [u8; 3] = [1, 3, 5];
const RACE_LENGTHS: [u32; 3] = [5, 10, 20];
const USUAL_RACE_LENGTH: u32 = 10;

/// What a chat has chosen. `None` leaves the matter to the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub language: Option<Language>,
    pub clock: Option<Clock>,
    pub lives: Option<Lives>,
    pub race_length: Option<u32>,
    pub level: Option<Level>,
    pub deck: Deck,
    pub strict: bool,
    pub traps: bool,
    pub scoring: Scoring,
    pub admins_deal: bool,
    /// The one topic in which games are played.
    pub home: Option<TopicId>,
}

/// One value of one setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Language(Option<Language>),
    Clock(Clock),
    Lives(Lives),
    RaceLength(u32),
    Level(Option<Level>),
    Deck(Deck),
    Strict(bool),
    Traps(bool),
    Scoring(Scoring),
    AdminsDeal(bool),
    Home(Option<TopicId>),
}

/// The kind of chat that settings are offered in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Private,
    Group,
    Forum(TopicId),
}

impl Settings {
    /// What can be chosen here, one list for each setting.
    pub fn offers(venue: Venue, standard: Standard) -> Vec<Vec<Choice>> {
        let clocks = including(standard.clock, CLOCKS.map(Clock::new));
        let lives = including(standard.lives, LIVES.map(Lives::new));
        let mut offers = vec![
            or_none(Language::ALL).map(Choice::Language).collect(),
            clocks.map(Choice::Clock).collect(),
            lives.map(Choice::Lives).collect(),
            or_none(Level::ALL).map(Choice::Level).collect(),
            Deck::ALL.map(Choice::Deck).into(),
            [false, true].map(Choice::Strict).into(),
            [false, true].map(Choice::Traps).into(),
        ];
        if venue != Venue::Private {
            offers.push(RACE_LENGTHS.map(Choice::RaceLength).into());
            offers.push([Scoring::First, Scoring::Everyone].map(Choice::Scoring).into());
            offers.push([false, true].map(Choice::AdminsDeal).into());
        }
        if let Venue::Forum(here) = venue {
            offers.push([None, Some(here)].map(Choice::Home).into());
        }
        offers
    }

    /// These settings with `choice` made. Choosing a default keeps following that default.
    pub fn with(mut self, choice: Choice, standard: Standard) -> Self {
        match choice {
            Choice::Language(language) => self.language = language,
            Choice::Clock(clock) => self.clock = unless(standard.clock, clock),
            Choice::Lives(lives) => self.lives = unless(standard.lives, lives),
            Choice::RaceLength(hands) => self.race_length = unless(USUAL_RACE_LENGTH, hands),
            Choice::Level(level) => self.level = level,
            Choice::Deck(deck) => self.deck = deck,
            Choice::Strict(on) => self.strict = on,
            Choice::Traps(on) => self.traps = on,
            Choice::Scoring(scoring) => self.scoring = scoring,
            Choice::AdminsDeal(on) => self.admins_deal = on,
            Choice::Home(topic) => self.home = topic,
        }
        self
    }

    pub fn has(self, choice: Choice, standard: Standard) -> bool {
        let plain = self
            .with(Choice::Clock(self.clock(standard)), standard)
            .with(Choice::Lives(self.lives.unwrap_or(standard.lives)), standard);
        plain.with(choice, standard) == plain
    }

    pub fn clock(self, standard: Standard) -> Clock {
        self.clock.unwrap_or(standard.clock)
    }

    /// The rules of a solo run; `level` overrides the chat's own.
    pub fn run(self, level: Option<Level>, standard: Standard) -> Rules {
        let rules = self.timed(level, standard);
        Rules { ranked: rules == Self::default().timed(None, standard), ..rules }
    }

    pub fn race(self, level: Option<Level>, standard: Standard) -> Rules {
        let hands = Some(self.race_length.unwrap_or(USUAL_RACE_LENGTH));
        Rules { hands, scoring: self.scoring, ..self.timed(level, standard) }
    }

    pub fn practice(self) -> Rules {
        Rules { deck: self.deck, traps: self.traps, ..Rules::default() }
    }

    fn timed(self, level: Option<Level>, standard: Standard) -> Rules {
        Rules {
            clock: Some(self.clock(standard)),
            lives: Some(self.lives.unwrap_or(standard.lives)),
            level: level.or(self.level),
            level_asked: level.is_some(),
            strict: self.strict,
            ..self.practice()
        }
    }
}

fn unless<T: PartialEq>(default: T, value: T) -> Option<T> {
    (value != default).then_some(value)
}

fn or_none<T, const N: usize>(values: [T; N]) -> impl Iterator<Item = Option<T>> {
    std::iter::once(None).chain(values.map(Some))
}

fn including<T: Ord, const N: usize>(one: T, others: [Option<T>; N]) -> impl Iterator<Item = T> {
    others.into_iter().flatten().chain([one]).collect::<std::collections::BTreeSet<_>>().into_iter()
}
