//! Fixed lists of hands, and players' attempts at them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as, skip_serializing_none};

use super::cards::{Cards, Ranks};
use super::record::Record;
use super::rules::RulesRecord;
use crate::game::{Deal, Mark, Mode, Rules, SetId, Setup, Sheet, Source};
use crate::ids::{ChallengeId, PlayerId};
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Shelf, unpack};
use crate::time::{Moment, millis};

#[serde_as]
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Set {
    #[serde_as(as = "DisplayFromStr")]
    pub id: SetId,
    pub maker: Option<PlayerId>,
    pub made: Moment,
    rules: RulesRecord,
    hands: Vec<Cards>,
}

impl Set {
    pub fn new(
        id: SetId,
        maker: Option<PlayerId>,
        made: Moment,
        rules: Rules,
        deals: Vec<Deal>,
    ) -> Self {
        Self { id, maker, made, rules: rules.into(), hands: deals.into_iter().map(Cards).collect() }
    }

    pub fn rules(&self) -> Rules {
        Rules { hands: Some(self.hands.len() as u32), ..self.rules.into() }
    }

    pub fn setup(&self) -> Setup {
        let source = Source::Fixed(self.hands.iter().map(|cards| cards.0).collect());
        Setup { mode: Mode::Set(self.id), rules: self.rules(), source }
    }

    fn key_by_maker(&self) -> Option<Key> {
        let SetId::Challenge(id) = self.id else { return None };
        Some(Shelf::ChallengesByMaker.key().id(self.maker?.0).number(!self.made.0).number(id.0))
    }
}

impl Record for Set {
    type Id = SetId;
    const SHELF: Shelf = Shelf::Sets;

    fn id(&self) -> SetId {
        self.id
    }

    fn key(id: SetId) -> Key {
        Self::SHELF.key().name(id)
    }

    fn index(&self, txn: &mut Txn) -> Result<()> {
        self.key_by_maker().map_or(Ok(()), |key| txn.mark(&key, true))
    }
}

/// One player's only go at a set, as far as it has come.
#[serde_as]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub player: PlayerId,
    #[serde_as(as = "DisplayFromStr")]
    pub set: SetId,
    pub finished: bool,
    pub at: Moment,
    marks: Vec<MarkRecord>,
}

impl Attempt {
    pub fn new(player: PlayerId, set: SetId, sheet: &Sheet, finished: bool, at: Moment) -> Self {
        Self { player, set, finished, at, marks: MarkRecord::list(sheet) }
    }

    pub fn sheet(&self) -> Sheet {
        MarkRecord::sheet(self.marks.clone())
    }

    /// Its score on the set's board: a billion for each hand solved, and what is left of one
    /// more after taking off the time in tenths of a second.
    pub fn score(&self) -> u64 {
        const HAND: u64 = 1_000_000_000;
        let sheet = self.sheet();
        u64::from(sheet.solved()) * HAND + (HAND - 1).saturating_sub(millis(sheet.time()) / 100)
    }
}

impl Record for Attempt {
    type Id = (PlayerId, SetId);
    const SHELF: Shelf = Shelf::Attempts;

    fn id(&self) -> Self::Id {
        (self.player, self.set)
    }

    fn key((player, set): Self::Id) -> Key {
        Self::SHELF.key().id(player.0).name(set)
    }
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkRecord {
    hand: Ranks,
    answer: Option<String>,
    tries: u32,
    hints: u8,
    ms: u32,
}

impl MarkRecord {
    pub fn list(sheet: &Sheet) -> Vec<Self> {
        let record = |mark: &Mark| Self {
            hand: Ranks(mark.hand),
            answer: mark.answer.clone(),
            tries: mark.tries,
            hints: mark.hints,
            ms: millis(mark.time).try_into().unwrap_or(u32::MAX),
        };
        sheet.0.iter().map(record).collect()
    }

    pub fn sheet(list: Vec<Self>) -> Sheet {
        let mark = |Self { hand: Ranks(hand), answer, tries, hints, ms }| {
            let time = Duration::from_millis(ms.into());
            Mark { hand, answer, tries, hints, time }
        };
        Sheet(list.into_iter().map(mark).collect())
    }
}

impl Txn<'_> {
    /// Newest first.
    pub fn challenges_of(&self, maker: PlayerId) -> impl Iterator<Item = Result<Set>> {
        let keys = self.scan(&Shelf::ChallengesByMaker.key().id(maker.0));
        let sets = keys.map(|entry| {
            let [id] = unpack(&entry?.0)?;
            self.get(SetId::Challenge(ChallengeId(id)))
        });
        sets.filter_map(Result::transpose)
    }

    /// The challenges stay, with no maker: their links were sent, and their results are others'.
    pub(super) fn disown_challenges(&mut self, maker: PlayerId) -> Result<()> {
        for set in self.challenges_of(maker).collect::<Result<Vec<_>>>()? {
            self.put(&Set { maker: None, ..set })?;
        }
        self.erase_all(&Shelf::ChallengesByMaker.key().id(maker.0))
    }
}
