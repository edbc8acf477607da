//! Drawing hands: by difficulty, and without repeats.

use rand::seq::SliceRandom;
use rand::{Rng, RngCore};

use super::Slot;
use super::filter::Pool;
use super::options::Options;
use crate::puzzle::{Card, Goal, Level, PerCard, Preset, Puzzle, Suit};

/// How often a hand has no solution when traps are on.
const TRAP_ODDS: f64 = 0.2;
/// The share of the ladder within which chance picks a hand.
const SPREAD: f32 = 0.15;

/// A puzzle as it lies on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    cards: PerCard<Card>,
    hand: Puzzle,
}

impl Deal {
    /// `None` unless there are three cards or four.
    pub fn new(cards: &[Card], goal: Goal) -> Option<Self> {
        let cards = PerCard::try_from(cards).ok().filter(|cards| cards.len() > 2)?;
        Some(Self {
            cards,
            hand: Puzzle::new(&PerCard::from_iter(cards.iter().map(|card| card.rank)), goal)?,
        })
    }

    /// Gives a hand suits and an order, as one 52-card deck could.
    pub fn of(hand: Puzzle, rng: &mut dyn RngCore) -> Self {
        let ranks = hand.ranks();
        let mut suits = Suit::ALL;
        let mut cards = PerCard::from_iter((0..ranks.len()).map(|i| {
            if i == 0 || ranks[i] != ranks[i - 1] {
                suits.shuffle(rng);
            }
            Card { rank: ranks[i], suit: suits[i] }
        }));
        cards.shuffle(rng);
        Self { cards, hand }
    }

    pub fn cards(self) -> PerCard<Card> {
        self.cards
    }

    pub fn hand(self) -> Puzzle {
        self.hand
    }

    pub fn goal(self) -> Goal {
        self.hand.goal
    }

    pub fn with_goal(self, goal: Goal) -> Self {
        Self { hand: self.hand.with_goal(goal), ..self }
    }

    /// Its cards show their numbers and nothing else.
    pub fn is_plain(self, preset: Preset) -> bool {
        preset.is_for_children() || self.cards.len() < preset.cards()
    }

    /// Those that hold a card.
    pub fn slots(self) -> impl Iterator<Item = Slot> + Clone {
        Slot::ALL.into_iter().take(self.cards.len())
    }
}

/// Remembers what a game has dealt, so that nothing repeats until all has been seen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DealtHands {
    /// Sorted, and each [unrestricted](Puzzle::unrestricted).
    seen: Vec<Puzzle>,
}

impl DealtHands {
    pub fn having_seen(mut seen: Vec<Puzzle>) -> Self {
        seen.iter_mut().for_each(|hand| *hand = hand.unrestricted());
        seen.sort_unstable();
        seen.dedup();
        Self { seen }
    }

    pub fn seen(&self) -> &[Puzzle] {
        &self.seen
    }

    /// A hand that `options` allow, about `height` (0 to 1) of the way from easiest to hardest.
    /// It is not `last` while there is any other, not even when all have been seen and the drawing
    /// starts afresh. Where targets change, it has another than `last`.
    pub(super) fn draw(
        &mut self,
        options: &Options,
        height: f32,
        last: Option<Puzzle>,
        rng: &mut dyn RngCore,
    ) -> Option<Puzzle> {
        let pool = options.filter().pool();
        let changes_target = options.recipe.targets().len() > 1;
        let is_like_last = |hand: Puzzle| {
            last.is_some_and(|last| {
                hand.is_among(&[last]) || changes_target && hand.goal.target == last.goal.target
            })
        };
        for may_repeat in [false, false, true] {
            let may_deal = |hand: &Puzzle| {
                (may_repeat || !is_like_last(*hand))
                    && !self.has(*hand)
                    && options.deck.holds(*hand)
            };
            let trap_first = options.traps && rng.random_bool(TRAP_ODDS);
            let trap = if options.traps { pool.traps(rng).find(may_deal) } else { None };
            let solvable = pool.solvable(options.level, height, rng).find(may_deal);
            if let Some(hand) = if trap_first { trap.or(solvable) } else { solvable.or(trap) } {
                self.note(hand);
                return Some(hand);
            }
            self.seen.clear();
        }
        None
    }

    pub(super) fn has(&self, hand: Puzzle) -> bool {
        self.seen.binary_search(&hand.unrestricted()).is_ok()
    }

    pub(super) fn note(&mut self, hand: Puzzle) {
        let hand = hand.unrestricted();
        self.seen.insert(self.seen.partition_point(|seen| *seen < hand), hand);
    }
}

impl Pool {
    /// The solvable hands of a level, or of all, starting near `height`.
    pub(super) fn solvable(
        &self,
        level: Option<Level>,
        height: f32,
        rng: &mut dyn RngCore,
    ) -> impl Iterator<Item = Puzzle> + use<'_> {
        let mut rungs = &self.ladder[..];
        if let Some(level) = level {
            rungs = &rungs[rungs.partition_point(|rung| rung.level < level)..];
            rungs = &rungs[..rungs.partition_point(|rung| rung.level == level)];
        }
        let aim = height.clamp(0.0, 1.0) * (1.0 - SPREAD) + rng.random::<f32>() * SPREAD;
        outward(rungs, (aim * rungs.len() as f32) as usize).map(|rung| rung.hand)
    }

    /// The hands with no solution, starting anywhere.
    fn traps(&self, rng: &mut dyn RngCore) -> impl Iterator<Item = Puzzle> + use<'_> {
        outward(&self.traps, rng.random_range(0..self.traps.len().max(1))).copied()
    }
}

/// Every item, nearest to `start` first.
fn outward<T>(items: &[T], start: usize) -> impl Iterator<Item = &T> {
    let (below, above) = items.split_at(start.min(items.len()));
    let down = move |distance: usize| below.get(below.len().checked_sub(distance + 1)?);
    (0..below.len().max(above.len())).flat_map(move |d| [above.get(d), down(d)]).flatten()
}
