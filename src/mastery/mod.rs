//! How well a player has each technique, from their own hands. `docs/hands.md` has the method.

mod drills;
mod path;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use drills::{DRILL_HANDS, Drill, Drills, PASS_MARK, PASSES_TO_HOLD, Stars};
pub use path::{PLACING, Stage};

use crate::puzzle::{Puzzle, Technique, rate, techniques};

/// With fewer hands in all, nothing is named.
pub const FEWEST_HANDS: u32 = 10;
/// With fewer hands of a technique, it is not named.
const FEWEST_OF_ONE: u32 = 2;
/// Beyond this many hands' worth, each new one pushes older ones out.
const MOST_WEIGHT: f32 = 20.0;
/// The latest hands of a technique that are counted as solved or missed.
pub const COUNTED_HANDS: u32 = 20;
/// Each technique starts with so many hands' worth of the player's average.
const PRIOR_WEIGHT: f32 = 1.5;
/// What a solve is worth however slow it was, and what it is worth after a hint.
const SLOW: f32 = 0.3;
const HINTED: f32 = 0.25;
/// What a solve loses for each factor of e by which it was slower than usual.
const SLOWNESS: f32 = 0.35;
/// How much weaker practice takes a technique to be if it has no evidence, or a drill that is due.
const DOUBT: f32 = 0.4;
/// So far below the player's average, practice takes it to be weak.
const BEHIND: f32 = 0.05;
/// Scores that are all within this name no strongest and no weakest.
const EVEN: f32 = 0.02;

/// One player's go at one hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayedHand {
    pub hand: Puzzle,
    /// `None` for a miss.
    pub solved_in: Option<Duration>,
    /// That of their answer.
    pub technique: Option<Technique>,
    pub hints: u8,
    /// They had missed it before, and been shown its solution.
    pub is_review: bool,
    /// It was counted as missed, and then their answer came.
    pub corrects_a_miss: bool,
}

/// Stored as it is, in the order of [`Technique::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mastery([Evidence; Technique::COUNT]);

/// All its hands; their weight and how much of that was earned, in thousandths of a hand; and how
/// the latest went, which is known only of hands since format 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Evidence(u32, u16, u16, #[serde(default, skip_serializing_if = "Latest::is_empty")] Latest);

/// So many hands, and a bit for each that was solved, the newest lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Latest(u32, u32);

/// What happened on the latest hands of a technique. It is all that a player is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Count {
    pub solved: u32,
    pub played: u32,
}

/// What the coach makes of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assessment {
    /// About this many more hands are needed.
    TooFew(u32),
    /// No technique stands out from the others that are known.
    Even,
    Named {
        strongest: Technique,
        weakest: Technique,
    },
}

/// A technique for practice to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lean {
    pub technique: Technique,
    /// It is behind the others or due, and not just little known.
    pub is_weak: bool,
}

impl Mastery {
    /// A solve speaks of its own technique alone. A miss is shared among all that would have done.
    pub fn add(&mut self, played: &PlayedHand) {
        let hand = played.hand.of_24().filter(|_| !played.is_review);
        let Some((ways, rating)) = hand.map(techniques).zip(hand.and_then(rate)) else { return };
        // Nearly everyone needs help with the hardest hands, so that says little.
        let surprise = 1.0 - 0.9 * rating.difficulty.powi(8);
        for way in ways {
            let (evidence, share) = (&mut self.0[*way as usize], surprise / ways.len() as f32);
            match played.solved_in {
                None => evidence.add(share, 0.0),
                Some(_) if played.corrects_a_miss => evidence.take_back_miss(share),
                Some(_) => {}
            }
        }
        let Some((time, technique)) = played.solved_in.zip(played.technique) else { return };
        let slowness = (time.as_secs_f32() / usual_seconds(rating.difficulty)).ln();
        let (weight, worth) = match played.hints {
            0 => (1.0, (1.0 - SLOWNESS * slowness).clamp(SLOW, 1.0)),
            hints => (surprise, HINTED / f32::from(hints)),
        };
        self.0[technique as usize].add(weight, worth);
    }

    pub fn count(&self, technique: Technique) -> Count {
        let Latest(hands, solves) = self.0[technique as usize].latest();
        let played = hands.min(COUNTED_HANDS);
        Count { solved: (solves & ((1 << played) - 1)).count_ones(), played }
    }

    /// The strongest has been solved, and no less often than the weakest.
    pub fn assess(&self) -> Assessment {
        if self.hands_wanted() > 0 {
            return Assessment::TooFew(self.hands_wanted());
        }
        let mut known = Technique::ALL.to_vec();
        known.retain(|technique| self.hands(*technique) >= FEWEST_OF_ONE);
        known.sort_by(|a, b| self.standing(*a).total_cmp(&self.standing(*b)));
        let Some(&weakest) = known.first() else { return Assessment::Even };
        let stands_out = |other: &Technique| {
            self.standing(*other) - self.standing(weakest) >= EVEN
                && self.solve_rate(*other) >= self.solve_rate(weakest).max(f32::EPSILON)
        };
        let strongest = known.into_iter().rfind(stands_out);
        strongest.map_or(Assessment::Even, |strongest| Assessment::Named { strongest, weakest })
    }

    /// What practice should deal, the most useful first: what is weak, little known or `due`.
    pub fn leaning(&self, due: Option<Technique>) -> [Lean; Technique::COUNT] {
        let at_worst = |technique: &Technique| {
            let doubt = 1.0 / (1.0 + self.0[*technique as usize].weight()).sqrt();
            self.score(*technique) - DOUBT * if due == Some(*technique) { 1.0 } else { doubt }
        };
        let mut all = Technique::ALL;
        all.sort_by(|a, b| at_worst(a).total_cmp(&at_worst(b)));
        all.map(|technique| {
            let is_behind = self.score(technique) < self.average() - BEHIND;
            Lean { technique, is_weak: is_behind || due == Some(technique) }
        })
    }

    /// A miss is in the counts of several techniques, but its weight is shared out.
    fn hands_wanted(&self) -> u32 {
        let weight: f32 = self.0.iter().map(|evidence| evidence.weight()).sum();
        let most = self.0.iter().map(|evidence| evidence.0).max().unwrap_or(0);
        FEWEST_HANDS.saturating_sub(most.max(weight.round() as u32))
    }

    fn hands(&self, technique: Technique) -> u32 {
        self.0[technique as usize].0
    }

    /// With no count, the share that was earned stands in.
    fn solve_rate(&self, technique: Technique) -> f32 {
        let own = self.0[technique as usize];
        self.count(technique).share().unwrap_or(own.earned() / own.weight().max(f32::EPSILON))
    }

    /// Misses of the hardest hands hardly move the score, so it is held down to what was solved.
    fn standing(&self, technique: Technique) -> f32 {
        let hands = self.hands(technique).min(COUNTED_HANDS) as f32;
        let solved = self.solve_rate(technique) * hands + PRIOR_WEIGHT * self.average();
        self.score(technique).min(solved / (hands + PRIOR_WEIGHT))
    }

    fn average(&self) -> f32 {
        let total = |part: fn(Evidence) -> f32| self.0.into_iter().map(part).sum::<f32>();
        total(Evidence::earned) / total(Evidence::weight).max(1.0)
    }

    fn score(&self, technique: Technique) -> f32 {
        let (own, average) = (self.0[technique as usize], self.average());
        ((own.earned() + PRIOR_WEIGHT * average) / (own.weight() + PRIOR_WEIGHT)).min(1.0)
    }
}

impl Evidence {
    fn weight(self) -> f32 {
        f32::from(self.1) / 1000.0
    }

    fn earned(self) -> f32 {
        f32::from(self.2) / 1000.0
    }

    /// Every solve earns something, so with nothing earned all its hands were missed.
    fn latest(self) -> Latest {
        if self.2 == 0 { Latest(self.0, 0) } else { self.3 }
    }

    fn add(&mut self, weight: f32, worth: f32) {
        let Latest(hands, solves) = self.latest();
        let latest = Latest(hands.saturating_add(1), solves << 1 | u32::from(worth > 0.0));
        let kept = ((MOST_WEIGHT - weight) / self.weight()).min(1.0);
        let (weight, earned) =
            (self.weight() * kept + weight, self.earned() * kept + weight * worth);
        *self = Self(self.0.saturating_add(1), thousandths(weight), thousandths(earned), latest);
    }

    fn take_back_miss(&mut self, weight: f32) {
        let weight = self.1.saturating_sub(thousandths(weight)).max(self.2);
        let latest = match self.latest() {
            Latest(hands @ 1.., solves) if solves & 1 == 0 => Latest(hands - 1, solves >> 1),
            other => other,
        };
        *self = Self(self.0.saturating_sub(1), weight, self.2, latest);
    }
}

impl Latest {
    fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl Count {
    /// From 0 to 1; `None` with no hands.
    pub fn share(self) -> Option<f32> {
        (self.played > 0).then(|| self.solved as f32 / self.played as f32)
    }
}

fn thousandths(hands: f32) -> u16 {
    (hands * 1000.0).round() as u16
}

/// People's median time at this place on the ladder: a slow rise, and a wall at the very top.
pub fn usual_seconds(difficulty: f32) -> f32 {
    5.3 + 6.0 * difficulty + 50.0 * difficulty.powi(14)
}
