//! Finished runs, bans, and the cases that wait for an operator.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Game, Mode, Options, Speed};
use crate::ids::{GameId, PlayerId};
use crate::json::is_default;
use crate::store::{Key, Record, Result, SpeedRecord, Txn};
use crate::time::{Day, Moment, millis};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub player: PlayerId,
    pub game: GameId,
    pub points: u32,
    pub hands: u32,
    pub at: Moment,
    rules: Options,
    /// It was too fast for a person, and enters no board until an operator releases it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    speed: SpeedRecord,
    /// Given if it was a rush.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rush: Option<RushScore>,
}

/// Ten thousand for each hand solved, and what is left of ten thousand more after taking off the
/// tenths of a second to the last solve. So the greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RushScore(pub u32);

impl RushScore {
    const HAND: u32 = 10_000;

    fn new(solved: u32, last_solve: Duration) -> Self {
        Self(
            solved * Self::HAND
                + (Self::HAND - 1).saturating_sub((millis(last_solve) / 100) as u32),
        )
    }

    pub fn solved(self) -> u32 {
        self.0 / Self::HAND
    }

    pub fn last_solve(self) -> Duration {
        Duration::from_millis(100) * (Self::HAND - 1 - self.0 % Self::HAND)
    }
}

impl Run {
    pub fn of(game: &Game, at: Moment) -> Self {
        let (player, points, hands) = (game.dealer.id, game.solo_score().0.0, game.round.number);
        let (held, speed) = (game.is_too_fast(), game.speed.clone().into());
        let rush =
            (game.mode == Mode::Rush).then(|| RushScore::new(game.solo_score().1, game.last_solve));
        let (game, rules) = (game.id, game.options);
        Self { player, game, points, hands, at, rules, held, speed, rush }
    }

    pub fn speed(&self) -> Speed {
        self.speed.clone().into()
    }

    pub fn is_ranked(&self) -> bool {
        self.rules.ranked && self.points > 0
    }
}

impl Record for Run {
    const NAME: &str = "run";
    const LETTER: u8 = b'u';
    type Id = (PlayerId, GameId);

    fn id(&self) -> Self::Id {
        (self.player, self.game)
    }

    fn key((player, game): Self::Id) -> Key {
        Self::keys().id(player.0).number(game.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Self::keys().id(player.0))
    }
}

impl Run {
    pub fn all_of(txn: &Txn, player: PlayerId) -> Result<Vec<Self>> {
        txn.all(&Self::keys().id(player.0))
    }
}

/// The operator keeps this player off the world's boards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ban {
    pub player: PlayerId,
}

impl Record for Ban {
    const NAME: &str = "ban";
    const LETTER: u8 = b'b';
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.player
    }

    fn key(player: PlayerId) -> Key {
        Self::keys().id(player.0)
    }

    /// Erasing must not lift a ban.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }
}

/// One of a player's results on the public boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Played {
    /// The one that ended then.
    Run(Moment),
    Daily(Day),
    /// Their rated games as a whole.
    Rating,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub player: PlayerId,
    /// Earlier reports have been decided.
    pub opened: Moment,
    /// The latest of each kind that was held, newest first.
    pub held: Vec<Played>,
}

impl Record for Case {
    const NAME: &str = "case";
    const LETTER: u8 = b'j';
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.player
    }

    fn key(player: PlayerId) -> Key {
        Self::keys().id(player.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Self::key(player))
    }
}
