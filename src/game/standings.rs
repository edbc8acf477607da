//! Who has come where in a race or a cup, and who may still score.

use std::cmp::Reverse;

use super::participants::Participant;
use super::state::Game;
use super::units::{Points, places};
use crate::ids::{Player, PlayerId};

/// A race that ends sooner says too little for a league.
const FEWEST_HANDS: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub player: Player,
    /// From 1. Those who are level share one.
    pub place: usize,
    pub points: Points,
    /// They had a right answer, if only after somebody else.
    pub was_right: bool,
}

impl Game {
    /// Best first: a knockout's entrants, or all who gave an answer in a race.
    pub fn placings(&self) -> Vec<Placing> {
        let standing = |one: &Participant| match &self.knockout {
            Some(knockout) => Some((knockout.standing(one.entrant?), Points::NONE)),
            None => (one.answered || one.also_right > 0).then(|| (Default::default(), one.points)),
        };
        let mut all =
            Vec::from_iter(self.players.iter().filter_map(|one| Some((standing(one)?, one))));
        all.sort_by_key(|(standing, one)| (Reverse(*standing), one.reached));
        let placing = |((_, one), place): (&(_, &Participant), usize)| Placing {
            player: one.player.clone(),
            place,
            points: one.points,
            was_right: one.solved > 0 || one.also_right > 0,
        };
        all.iter().zip(places(all.iter().map(|(standing, _)| *standing))).map(placing).collect()
    }

    /// Whether those who are first have won, which takes somebody to win against.
    pub fn is_won(&self) -> bool {
        let placings = self.placings();
        let is_decided = match &self.knockout {
            Some(knockout) => {
                knockout.is_decided() && placings.get(1).is_some_and(|next| next.place > 1)
            }
            None => placings.first().is_some_and(|first| first.points > Points::NONE),
        };
        is_decided && placings.len() > 1
    }

    /// Whether it was won, and played far enough for its places to mean something.
    pub fn is_full_contest(&self) -> bool {
        self.is_won() && (self.knockout.is_some() || self.round.number >= FEWEST_HANDS)
    }

    /// The one hand after a race's last, for those who are level at the top.
    pub fn is_play_off(&self) -> bool {
        self.options.hands.is_some_and(|hands| self.round.number > hands)
    }

    pub(super) fn level_leaders(&self) -> Vec<Player> {
        let standings = self.players.standings();
        let level = standings.chunk_by(|one, other| one.points == other.points).next();
        level.into_iter().flatten().map(|score| score.player.clone()).collect()
    }

    /// The others can answer for fun.
    pub fn may_score(&self, player: PlayerId) -> bool {
        if self.knockout.is_some() {
            return self.is_still_in(player);
        }
        !self.is_play_off() || self.level_leaders().iter().any(|leader| leader.id == player)
    }

    /// Those whose right answers to the hand before came while the hand of this number was open.
    pub fn also_right(&self, during: u32) -> Vec<Player> {
        let seconds = self.players.iter().filter(|one| during > 0 && one.also_right == during);
        seconds.map(|one| one.player.clone()).collect()
    }
}
