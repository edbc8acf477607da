//! Each player's part in a game. A move touches its own player's part alone, so it costs the same
//! however many play.

use serde::{Deserialize, Serialize};

use super::effect::Score;
use super::event::Vote;
use super::keypad::Piles;
use super::knockout::Entrant;
use super::rush::Pace;
use super::units::Points;
use crate::ids::{Player, PlayerId};

/// Telegram repeats one batch of updates at most.
const TAPS_REMEMBERED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Participants {
    /// In the order of their ids.
    list: Vec<Participant>,
    /// Solves so far, by anyone.
    solves: u32,
    /// Those who were handed out for change, or removed, since [`Self::take_touched`].
    touched: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    pub player: Player,
    /// They have given an answer, right or wrong.
    pub answered: bool,
    pub points: Points,
    pub solved: u32,
    /// Their latest solve was the game's so-manyth. Of those who are level, the earlier is listed first.
    pub reached: u32,
    /// The hand during which they last gave a right answer to the one before; 0 if never.
    pub also_right: u32,
    pub entrant: Option<Entrant>,
    pub pace: Pace,
    pub seat: Seat,
    /// Their seat at the hand before, if an answer that comes late would be the worse for it.
    pub earlier: Option<Box<Seat>>,
}

/// How far a player has come, beyond what their solves say. The greater is further. Stored as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Headway {
    pub(super) entrant: Option<Entrant>,
    pub(super) pace: Pace,
    pub(super) reached: u32,
}

/// What one player has done with one hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seat {
    /// The hand's number.
    pub round: u32,
    pub piles: Piles,
    /// Where every way is to be found: the sums that they have given, as printed.
    pub found: Vec<String>,
    /// Where they are kept: the last few sums that made something else.
    pub wrong: Vec<String>,
    /// Those that have reached the player.
    pub hints: u8,
    pub tries: u32,
    /// They have lost their turn at this hand.
    pub out: bool,
    /// They have called "no solution" falsely, and paid for it.
    pub called: bool,
    /// Their last tap was on Skip.
    pub skip_armed: bool,
    pub nudged: bool,
    pub votes: Vec<Vote>,
    /// Fingerprints of their latest taps.
    pub taps: Vec<u32>,
}

impl Participants {
    pub fn new(mut list: Vec<Participant>) -> Self {
        list.sort_by_key(|participant| participant.player.id);
        let solves = list.iter().map(|participant| participant.reached).max().unwrap_or(0);
        Self { list, solves, touched: Vec::new() }
    }

    /// The same game's best few, without the others.
    pub fn only(&self, players: &[Score]) -> Self {
        Self::new(players.iter().filter_map(|score| self.get(score.player.id)).cloned().collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Participant> + Clone {
        self.list.iter()
    }

    pub fn get(&self, player: PlayerId) -> Option<&Participant> {
        self.position(player).ok().map(|index| &self.list[index])
    }

    pub fn seat_of(&self, player: PlayerId, round: u32) -> Option<&Seat> {
        let Participant { seat, earlier, .. } = self.get(player)?;
        [seat].into_iter().chain(earlier.as_deref()).find(|seat| seat.round == round)
    }

    /// Those who scored, best first.
    pub fn standings(&self) -> Vec<Score> {
        let mut scored: Vec<_> = self.iter().filter(|one| one.points > Points::NONE).collect();
        scored.sort_by_key(|one| (std::cmp::Reverse(one.points), one.reached));
        let score = |one: &Participant| Score { player: one.player.clone(), points: one.points };
        scored.into_iter().map(score).collect()
    }

    /// The players whose parts may differ from when this was last asked.
    pub fn take_touched(&mut self) -> Vec<PlayerId> {
        std::mem::take(&mut self.touched)
    }

    /// The player's seat at a hand, which they take by first acting.
    pub(super) fn seat(&mut self, player: &Player, round: u32) -> &mut Seat {
        let participant = self.enter(player);
        if participant.seat.round != round {
            let last = std::mem::replace(&mut participant.seat, Seat { round, ..Seat::default() });
            let Seat { round, hints, out, .. } = last;
            let earlier = || Box::new(Seat { round, hints, out, ..Seat::default() });
            participant.earlier = (hints > 0 || out).then(earlier);
        }
        &mut participant.seat
    }

    /// Notes an answer, and a solve if it earned `points`.
    pub(super) fn credit(&mut self, player: &Player, points: Option<Points>) {
        self.solves += u32::from(points.is_some());
        let (solves, participant) = (self.solves, self.enter(player));
        participant.answered = true;
        if let Some(points) = points {
            participant.points += points;
            participant.solved += 1;
            participant.reached = solves;
        }
    }

    pub(super) fn rename(&mut self, player: &Player) {
        if self.get(player.id).is_some_and(|known| known.player != *player) {
            self.enter(player).player = player.clone();
        }
    }

    pub(super) fn remove(&mut self, player: PlayerId) {
        if let Ok(index) = self.position(player) {
            self.list.remove(index);
            self.touched.push(player);
        }
    }

    /// Whether the game's latest solve was theirs.
    pub(super) fn solved_last(&self, player: PlayerId) -> bool {
        self.get(player).is_some_and(|one| one.solved > 0 && one.reached == self.solves)
    }

    pub(super) fn enter(&mut self, player: &Player) -> &mut Participant {
        let index = self.position(player.id).unwrap_or_else(|index| {
            // Most games have one player, and a vector would make room for four.
            self.list.reserve_exact(usize::from(self.list.is_empty()));
            self.list.insert(index, Participant::new(player.clone()));
            index
        });
        if self.touched.last() != Some(&player.id) {
            self.touched.push(player.id);
        }
        &mut self.list[index]
    }

    fn position(&self, player: PlayerId) -> Result<usize, usize> {
        self.list.binary_search_by_key(&player, |participant| participant.player.id)
    }
}

impl Participant {
    pub fn new(player: Player) -> Self {
        let (answered, points, solved, reached, also_right, entrant, seat, earlier) =
            Default::default();
        let pace = Pace::default();
        Self { player, answered, points, solved, reached, also_right, entrant, pace, seat, earlier }
    }
}

impl Seat {
    /// Remembers a tap, and says whether it is new.
    pub(super) fn admit_tap(&mut self, fingerprint: u32) -> bool {
        crate::replay::admit(&mut self.taps, fingerprint, TAPS_REMEMBERED)
    }
}
