//! Fixed lists of hands, and players' attempts at them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::cards::{Cards, Ranks};
use super::options::OptionsRecord;
use super::record::{Listed, Record, is_default};
use crate::game::{Deal, Filter, HandResult, HandResults, HandSource, Mode, Options, SetId, Setup};
use crate::ids::{ChallengeId, Player, PlayerId};
use crate::pasted::Title;
use crate::puzzle::{Hand, Technique};
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Prefix, unpack};
use crate::time::{Moment, millis};

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Set {
    pub id: SetId,
    pub maker: Option<PlayerId>,
    pub made: Moment,
    rules: OptionsRecord,
    hands: Vec<Cards>,
    /// What guests play in their place, of a daily set. Anyone can be a guest, and look.
    guest_hands: Option<Vec<Cards>>,
    pub title: Option<Title>,
    /// What all its hands were chosen to need.
    pub technique: Option<Technique>,
    /// Its maker named its very hands.
    #[serde(default, skip_serializing_if = "is_default")]
    pub listed: bool,
    /// Nobody has begun it, so its maker may still change its hands.
    #[serde(default, skip_serializing_if = "is_default")]
    pub swappable: bool,
    /// Of a challenge: when it was last opened, if that was after the day of its making.
    pub used: Option<Moment>,
    /// Of a class's work whose solutions are held back.
    pub(super) held_until: Option<Moment>,
}

impl Set {
    pub fn new(
        id: SetId,
        maker: Option<PlayerId>,
        made: Moment,
        options: Options,
        deals: Vec<Deal>,
    ) -> Self {
        Self {
            id,
            maker,
            made,
            rules: options.into(),
            hands: deals.into_iter().map(Cards).collect(),
            guest_hands: None,
            title: None,
            technique: None,
            listed: false,
            swappable: false,
            used: None,
            held_until: None,
        }
    }

    pub fn has_guest_hands(&self) -> bool {
        self.guest_hands.is_some()
    }

    /// `None` if a guest would see one of the others' hands.
    pub fn with_guest_hands(&self, deals: Vec<Deal>) -> Option<Self> {
        let is_taken = |deal: &Deal| self.hands.iter().any(|own| own.0.hand() == deal.hand());
        (!deals.iter().any(is_taken)).then(|| Self {
            guest_hands: Some(deals.into_iter().map(Cards).collect()),
            ..self.clone()
        })
    }

    /// The set as this player gets it.
    pub fn dealt_to(mut self, player: PlayerId) -> Self {
        self.hands = self.guest_hands.take().filter(|_| player.is_guest()).unwrap_or(self.hands);
        self
    }

    pub fn options(&self) -> Options {
        Options { hands: Some(self.hands.len() as u32), ..self.rules.into() }
    }

    pub fn filter(&self) -> Filter {
        let Options { level, deck, no_fractions, .. } = self.options();
        Filter { level, deck: Some(deck), technique: self.technique, no_fractions }
    }

    /// Fixes its hands. Says whether that is a change, to be saved.
    pub fn begin(&mut self) -> bool {
        std::mem::take(&mut self.swappable)
    }

    pub fn replace(&mut self, index: usize, deal: Deal) {
        self.hands[index] = Cards(deal);
    }

    pub fn hands(&self) -> impl Iterator<Item = Hand> {
        self.hands.iter().map(|cards| cards.0.hand())
    }

    pub fn setup(&self) -> Setup {
        let source = HandSource::Fixed(self.hands.iter().map(|cards| cards.0).collect());
        Setup { mode: Mode::Set(self.id), options: self.options(), source }
    }

    pub(super) fn disown(txn: &mut Txn, set: Self) -> Result<()> {
        set.key_by_maker().inspect(|key| txn.erase(key));
        txn.put(&Self { maker: None, ..set })
    }

    fn key_by_maker(&self) -> Option<Key> {
        let SetId::Challenge(id) = self.id else { return None };
        Some(Prefix::ChallengesByMaker.key().id(self.maker?.0).number(!self.made.0).number(id.0))
    }
}

impl Record for Set {
    type Id = SetId;

    fn id(&self) -> SetId {
        self.id
    }

    fn key(id: SetId) -> Key {
        Self::keys().name(id)
    }

    /// The challenges stay, with no maker: their links were sent, and their results are others'.
    fn erase(txn: &mut Txn, maker: PlayerId) -> Result<()> {
        for set in txn.challenges_of(maker).collect::<Result<Vec<_>>>()? {
            Self::disown(txn, set)?;
        }
        txn.erase_all(&Prefix::ChallengesByMaker.key().id(maker.0))
    }

    fn index(&self, txn: &mut Txn) -> Result<()> {
        txn.index_held_hands(self);
        self.key_by_maker().map_or(Ok(()), |key| txn.mark(&key, true))
    }
}

/// One player's only go at a set, as far as it has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub player: PlayerId,
    pub set: SetId,
    pub finished: bool,
    pub at: Moment,
    marks: Vec<HandResultRecord>,
    /// It was too fast for a person, and enters no board until an operator releases it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: bool,
}

impl Attempt {
    pub fn new(
        player: PlayerId,
        set: SetId,
        hands: &HandResults,
        finished: bool,
        at: Moment,
    ) -> Self {
        Self { player, set, finished, at, marks: HandResultRecord::list(hands), held: false }
    }

    pub fn hands(&self) -> HandResults {
        HandResultRecord::results(self.marks.clone())
    }

    /// As nobody's, with how each hand went but not the answers.
    pub(super) fn anonymous(mut self) -> Self {
        self.marks.iter_mut().flat_map(|mark| &mut mark.answer).for_each(String::clear);
        Self { player: Player::NOBODY, ..self }
    }

    /// Its score on the set's board: a billion for each hand solved, and what is left of one
    /// more after taking off the time in tenths of a second.
    pub fn score(&self) -> u64 {
        const HAND: u64 = 1_000_000_000;
        let hands = self.hands();
        u64::from(hands.solved()) * HAND + (HAND - 1).saturating_sub(millis(hands.time()) / 100)
    }
}

impl Record for Attempt {
    type Id = (PlayerId, SetId);

    fn id(&self) -> Self::Id {
        (self.player, self.set)
    }

    fn key((player, set): Self::Id) -> Key {
        Self::keys().id(player.0).name(set)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Self::keys().id(player.0))
    }
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandResultRecord {
    hand: Ranks,
    answer: Option<String>,
    tries: u32,
    hints: u8,
    ms: u32,
}

impl HandResultRecord {
    pub fn list(hands: &HandResults) -> Vec<Self> {
        let record = |result: &HandResult| Self {
            hand: Ranks(result.hand),
            answer: result.answer.clone(),
            tries: result.tries,
            hints: result.hints,
            ms: millis(result.time).try_into().unwrap_or(u32::MAX),
        };
        hands.0.iter().map(record).collect()
    }

    pub fn results(list: Vec<Self>) -> HandResults {
        let result = |Self { hand: Ranks(hand), answer, tries, hints, ms }| {
            let time = Duration::from_millis(ms.into());
            HandResult { hand, answer, tries, hints, time, is_held: false }
        };
        HandResults(list.into_iter().map(result).collect())
    }
}

impl Txn<'_> {
    pub fn delete_challenge(&mut self, set: &Set) {
        set.key_by_maker().inspect(|key| self.erase(key));
        self.delete::<Set>(set.id);
    }

    /// Newest first.
    pub fn challenges_of(&self, maker: PlayerId) -> impl Iterator<Item = Result<Set>> {
        self.challenges_after(maker, 0)
    }

    /// The same without the `newest`, which are not read.
    pub fn challenges_after(
        &self,
        maker: PlayerId,
        newest: usize,
    ) -> impl Iterator<Item = Result<Set>> {
        let keys = self.scan(&Prefix::ChallengesByMaker.key().id(maker.0)).skip(newest);
        let sets = keys.map(|entry| {
            let [id] = unpack(&entry?.0)?;
            self.get(SetId::Challenge(ChallengeId(id)))
        });
        sets.filter_map(Result::transpose)
    }
}
