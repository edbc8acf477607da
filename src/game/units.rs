//! What a game counts: seconds, lives and points.

use std::num::NonZeroU8;
use std::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// The time allowed for a hand: from 1 to 3600 whole seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clock(u16);

impl Clock {
    pub const USUAL: Self = Self(60);
    pub const LONGEST: u16 = 3600;
    /// The hands of a solo run that get the whole clock.
    pub const WHOLE_FOR: u32 = 20;

    pub const fn new(seconds: u16) -> Option<Self> {
        if seconds >= 1 && seconds <= Self::LONGEST { Some(Self(seconds)) } else { None }
    }

    pub fn seconds(self) -> u16 {
        self.0
    }

    pub fn duration(self) -> Duration {
        Duration::from_secs(self.0.into())
    }

    /// The clock for a solo run's hand: whole at first, then a thirtieth shorter with each
    /// hand, down to a sixth. A run then ends where skill does, and not where patience does.
    pub(super) fn shrunk_for(self, hand: u32) -> Self {
        let thirtieths = 30u32.saturating_sub(hand.saturating_sub(Self::WHOLE_FOR)).max(5);
        Self((u32::from(self.0) * thirtieths).div_ceil(30) as u16)
    }
}

impl<'de> Deserialize<'de> for Clock {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let clock = Self::new(u16::deserialize(from)?);
        clock.ok_or_else(|| D::Error::custom("a clock is from 1 to 3600 seconds"))
    }
}

/// What a player is given beyond the clock, in hundredths of it: at most as much again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExtraTime(u8);

impl ExtraTime {
    pub fn new(percent: u32) -> Option<Self> {
        (percent <= 100).then_some(Self(percent as u8))
    }

    /// In whole seconds, rounded up.
    pub fn beyond(self, clock: Clock) -> Duration {
        Duration::from_secs((u64::from(clock.0) * u64::from(self.0)).div_ceil(100))
    }

    /// What a time would have been with none.
    pub fn allowed_for(self, ms: u64) -> u64 {
        ms * 100 / (100 + u64::from(self.0))
    }

    pub fn added_to(self, clock: Clock) -> Clock {
        Clock(Clock::LONGEST.min(clock.0 + self.beyond(clock).as_secs() as u16))
    }
}

/// The lives that a game starts with: from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Lives(NonZeroU8);

impl Lives {
    pub const USUAL: Self = Self::new(3).expect("three is in range");
    const MOST: u8 = 10;

    pub const fn new(count: u8) -> Option<Self> {
        match NonZeroU8::new(count) {
            Some(lives) if count <= Self::MOST => Some(Self(lives)),
            _ => None,
        }
    }

    pub fn count(self) -> u8 {
        self.0.get()
    }
}

impl<'de> Deserialize<'de> for Lives {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let lives = Self::new(u8::deserialize(from)?);
        lives.ok_or_else(|| D::Error::custom("not a possible number of lives"))
    }
}

/// The lives of a game under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LivesLeft {
    pub left: u8,
    pub lost: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Points(pub u32);

/// The place of each of these scores, which come best first. Equal scores share one: 1, 2, 2, 4.
pub fn places<T: Copy + PartialEq>(
    scores: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = usize> {
    scores.into_iter().zip(1..).scan(None, |ahead, (score, place)| {
        *ahead = ahead.filter(|(more, _)| *more == score).or(Some((score, place)));
        ahead.map(|(_, place)| place)
    })
}

impl Points {
    pub const NONE: Self = Self(0);
    /// What the first solver gets on top, where everyone may score.
    pub const FIRST_BONUS: Self = Self(5);

    /// What a hand pays after so many hints.
    pub fn prize(hints: u8) -> Self {
        match hints {
            0 => Self(10),
            1 => Self(5),
            _ => Self(2),
        }
    }
}

impl std::ops::AddAssign for Points {
    fn add_assign(&mut self, more: Self) {
        self.0 = self.0.saturating_add(more.0);
    }
}
