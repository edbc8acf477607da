//! Hands that teach something: a stage's, those that place a newcomer, and every third one in practice.

use std::collections::HashSet;

use rand::RngCore;

use super::Filter;
use super::drawing::Deal;
use super::options::{Deck, Options};
use super::results::HandResults;
use super::selection::one_of_each;
use super::source::HandSource;
use crate::mastery::{DRILL_HANDS, Lean, PASSES_TO_HOLD, PLACING, Stage};
use crate::puzzle::{Level, Puzzle, Rating, Signs, Technique, rate};

/// Practice leans on hands 2, 5, 8 and so on, each just before one that may be a review.
const LEAN_EVERY: u32 = 3;
/// How far from the player's level on the ladder it may reach for one. For a technique that they
/// are weak in, it goes as far down as it must.
const REACH_UP: f32 = 0.15;
const REACH_DOWN: f32 = 0.3;
/// A drill's hands are drawn from a quarter of those that there are, or at least from so many.
const DRILL_CHOICE: usize = 15;
/// Where on the ladder the last stage starts.
const HARDEST: f32 = 0.93;

impl HandSource {
    /// Easiest first, and from further up with each of the player's `passes`. A deck with too few
    /// such hands gives way to the full one. `None` if too few are neither `barred` nor the
    /// lesson's example.
    pub fn drill(
        stage: Stage,
        passes: u8,
        deck: Deck,
        barred: &[Puzzle],
        rng: &mut dyn RngCore,
    ) -> Option<Self> {
        let count = DRILL_HANDS as usize;
        let barred: HashSet<_> = barred.iter().map(|hand| hand.unrestricted()).collect();
        let example = stage.technique().map(Technique::example);
        let mut hands = hands_of(stage);
        hands.retain(|hand| {
            !barred.contains(&hand.unrestricted())
                && example.is_none_or(|example| hand.values()[..] != example)
        });
        if hands.iter().filter(|hand| deck.holds(**hand)).count() >= count {
            hands.retain(|hand| deck.holds(*hand));
        }
        if hands.len() < count {
            return None;
        }
        let choice = (hands.len() / 4).max(DRILL_CHOICE).min(hands.len());
        let steps = usize::from(PASSES_TO_HOLD);
        let start = (hands.len() - choice) * usize::from(passes).min(steps) / (steps + 1);
        let stretch =
            |nth: usize| &hands[start + nth * choice / count..start + (nth + 1) * choice / count];
        Some(Self::of(&one_of_each((0..count).map(stretch), rng), rng))
    }

    /// One hand for each [step](PLACING) by which a newcomer can be placed higher.
    pub fn placing(barred: &[Puzzle], rng: &mut dyn RngCore) -> Option<Self> {
        let one = |(stage, _): (Stage, _)| match Self::drill(stage, 1, Deck::Full, barred, rng)? {
            Self::Fixed(deals) => deals.first().copied(),
            _ => None,
        };
        PLACING.map(one).into_iter().collect::<Option<_>>().map(Self::Fixed)
    }

    /// In practice, if it is the turn for one: a new hand near the player's level that needs the
    /// first technique of `leaning` that has one.
    pub(super) fn lean(
        &mut self,
        number: u32,
        options: &Options,
        last: Option<Puzzle>,
        leaning: impl FnOnce() -> Vec<Lean>,
        rng: &mut dyn RngCore,
    ) -> Option<Deal> {
        let (Self::Adaptive(dealt, level), 2) = (self, number % LEAN_EVERY) else { return None };
        let height = f32::from(level.skill) / 100.0;
        let is_new = |hand: &Puzzle| {
            let is_seen = Some(*hand) == last || dealt.has(*hand);
            !is_seen && !level.missed.contains(hand) && options.deck.holds(*hand)
        };
        let pool = options.filter().pool();
        let hand = leaning().into_iter().find_map(|Lean { technique, is_weak }| {
            let reach = if is_weak { 0.0 } else { height - REACH_DOWN }..=height + REACH_UP;
            let in_reach = |hand| rate(hand).is_some_and(|one| reach.contains(&one.difficulty));
            let fits = |hand: &Puzzle| {
                hand.of_24().is_some_and(|cards| in_reach(*hand) && technique.is_needed_by(cards))
            };
            pool.solvable(options.level, height, rng).filter(fits).find(is_new)
        })?;
        dealt.note(hand);
        Some(Deal::of(hand, rng))
    }
}

impl From<Stage> for Filter {
    fn from(stage: Stage) -> Self {
        let mut filter = Self { technique: stage.technique(), ..stage.preset().into() };
        filter.recipe.signs = (stage == Stage::Adding).then_some(Signs::PLUS);
        filter
    }
}

/// Easiest first.
fn hands_of(stage: Stage) -> Vec<Puzzle> {
    let takes_away =
        |hand: Puzzle| u16::from(hand.values().iter().sum::<u8>()) != hand.goal.target.number();
    let is_of_stage = |&&Rating { hand, level, difficulty }: &&Rating| match stage {
        Stage::TakingAway => takes_away(hand) && hand.goal.target.number() <= 10,
        Stage::UpToTwenty => takes_away(hand) && hand.goal.target.number() > 10,
        Stage::Times | Stage::FourCards => level == Level::Easy,
        Stage::TimesAndMore => level != Level::Easy,
        Stage::Hardest => difficulty >= HARDEST,
        _ => true,
    };
    Filter::from(stage).pool().ladder.iter().filter(is_of_stage).map(|one| one.hand).collect()
}

impl HandResults {
    pub fn solved_without_hints(&self) -> u32 {
        self.0.iter().filter(|hand| hand.answer.is_some() && hand.hints == 0).count() as u32
    }
}
