//! Which puzzles a game or a set may have.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::options::Deck;
use crate::puzzle::{
    Goal, Level, Op, Preset, Puzzle, Rating, Signs, Solution, Target, Technique, rate, solve,
};

/// The pools that are kept worked out. Players can ask for any target, so there is a bound.
const POOLS_KEPT: usize = 32;
/// How many solutions a hand has when every way is to be found.
const WAYS_TO_FIND: RangeInclusive<usize> = 2..=4;

/// A preset, with what was chosen in place of its target and its signs. Stored as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Recipe {
    pub preset: Preset,
    pub target: Option<Target>,
    pub signs: Option<Signs>,
}

/// The default lets every standard puzzle pass that has a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub recipe: Recipe,
    pub level: Option<Level>,
    /// It can only make the preset's deck smaller.
    pub deck: Option<Deck>,
    /// The hand can be solved in no other way.
    pub technique: Option<Technique>,
    /// Steps must be whole, whatever the preset.
    pub no_fractions: bool,
    /// The hand has a few different solutions.
    pub every_way: bool,
}

/// All that passes a filter, but for its level and its deck.
pub(super) struct Pool {
    /// Easiest first.
    pub ladder: Vec<Rating>,
    /// Those with no solution.
    pub traps: Vec<Puzzle>,
}

impl Recipe {
    /// It has none of its own if it only repeats its preset's.
    pub fn new(preset: Preset, target: Option<Target>, signs: Option<Signs>) -> Self {
        let target = target.filter(|target| preset.targets() != [*target]);
        Self { preset, target, signs: signs.filter(|signs| *signs != preset.signs()) }
    }

    pub fn is_standard(&self) -> bool {
        *self == Self::default()
    }

    pub fn targets(self) -> Vec<Target> {
        self.target.map_or_else(|| self.preset.targets(), |target| vec![target])
    }
}

impl From<Preset> for Filter {
    fn from(preset: Preset) -> Self {
        Self { recipe: Recipe { preset, ..Recipe::default() }, ..Self::default() }
    }
}

impl Filter {
    /// What its hands have, if their target is this one. Adding up is done without × and ÷.
    pub fn goal(self, target: Target) -> Goal {
        let Recipe { preset, signs, .. } = self.recipe;
        let signs = signs.unwrap_or(preset.signs());
        let adding = signs.shared_with(Signs::PLUS_AND_MINUS);
        let signs = adding.filter(|_| self.technique == Some(Technique::AddingUp)).unwrap_or(signs);
        Goal { target, signs, whole: self.no_fractions || preset.is_for_children() }
    }

    pub fn allows(self, hand: Puzzle) -> bool {
        self.hands().contains(&hand)
    }

    /// Easiest first.
    pub fn hands(self) -> Vec<Puzzle> {
        let pool = self.pool();
        pool.ladder.iter().filter(|one| self.keeps(one)).map(|one| one.hand).collect()
    }

    pub fn is_empty(self) -> bool {
        !self.pool().ladder.iter().any(|one| self.keeps(one))
    }

    fn keeps(self, rating: &Rating) -> bool {
        self.level.is_none_or(|level| level == rating.level)
            && self.deck.is_none_or(|deck| deck.holds(rating.hand))
    }

    pub(super) fn pool(self) -> Arc<Pool> {
        static KEPT: Mutex<VecDeque<(Filter, Arc<Pool>)>> = Mutex::new(VecDeque::new());
        let key = Self { level: None, deck: None, ..self };
        let known =
            KEPT.lock().iter().find(|(known, _)| *known == key).map(|(_, pool)| Arc::clone(pool));
        known.unwrap_or_else(|| {
            let pool = Arc::new(key.work_out_pool());
            let mut kept = KEPT.lock();
            kept.truncate(POOLS_KEPT - 1);
            kept.push_front((key, Arc::clone(&pool)));
            pool
        })
    }

    fn work_out_pool(self) -> Pool {
        let (preset, mut ladder, mut traps) = (self.recipe.preset, Vec::new(), Vec::new());
        let cards =
            Vec::from_iter(Puzzle::all(preset.cards(), preset.highest_card(), Goal::STANDARD));
        for goal in self.recipe.targets().into_iter().map(|target| self.goal(target)) {
            for hand in cards.iter().map(|cards| cards.with_goal(goal)) {
                match rate(hand) {
                    Some(rating) => ladder.extend(self.suits(hand).then_some(rating)),
                    None => traps.push(hand),
                }
            }
        }
        ladder.sort_by(|a, b| a.difficulty.total_cmp(&b.difficulty));
        Pool { ladder, traps }
    }

    fn suits(self, hand: Puzzle) -> bool {
        let multiplies = |solution: &Solution| {
            let mut steps = solution.program().steps().into_iter();
            steps.any(|step| step.op == Op::Mul && step.left.min(step.right) > 1.into())
        };
        let is_of_tables =
            self.recipe.preset == Preset::TimesTables && hand.goal.signs.allow(Op::Mul);
        self.technique.is_none_or(|one| hand.of_24().is_some_and(|hand| one.is_needed_by(hand)))
            && (!is_of_tables || solve(hand).iter().all(multiplies))
            && (!self.every_way || WAYS_TO_FIND.contains(&solve(hand).len()))
    }
}
