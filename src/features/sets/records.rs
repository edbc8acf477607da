//! Fixed lists of hands, and players' attempts at them.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use sha2::{Digest, Sha256};

use crate::game::{Deal, Filter, HandResults, HandSource, Mode, Options, SetId, Setup};
use crate::ids::{ChallengeId, Player, PlayerId};
use crate::json::is_default;
use crate::pasted::Title;
use crate::puzzle::{Goal, Puzzle, Technique};
use crate::store::{
    Cards, Due, HandResultRecord, Index, IndexEntry, Key, Post, Record, Result, Txn, unpack,
};
use crate::time::{DAY, Day, Moment, millis};

/// Maker, inverted date, challenge.
const CHALLENGES_BY_MAKER: Index = Index(b'C');
/// A challenge is kept so long after it was last opened, by a player or by its maker.
const DAYS_IF_NEVER_BEGUN: u32 = 90;
const DAYS: u32 = 400;

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Set {
    pub id: SetId,
    pub maker: Option<PlayerId>,
    pub made: Moment,
    rules: Options,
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
    /// Its maker looked at its hands before they had finished their own go.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seen: bool,
    /// Of a challenge that was made in a group: the message that shows its board.
    pub post: Option<Post>,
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
            rules: options,
            hands: deals.into_iter().map(Cards).collect(),
            guest_hands: None,
            title: None,
            technique: None,
            listed: false,
            swappable: false,
            used: None,
            seen: false,
            post: None,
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
        Options { hands: Some(self.hands.len() as u32), ..self.rules }
    }

    pub fn filter(&self) -> Filter {
        Filter { technique: self.technique, ..self.options().filter() }
    }

    /// Keeps a challenge from expiring.
    pub fn note_use(&mut self, txn: &mut Txn, now: Moment) -> Result<()> {
        if self.used.unwrap_or(self.made).day() == now.day() {
            return Ok(());
        }
        self.used = Some(now);
        txn.put(self)
    }

    /// A player's challenges, newest first, without the `newest`, which are not read.
    pub fn made_by<'a>(
        txn: &'a Txn,
        maker: PlayerId,
        newest: usize,
    ) -> impl Iterator<Item = Result<Self>> + 'a {
        let keys = txn.scan(&CHALLENGES_BY_MAKER.key().id(maker.0)).skip(newest);
        keys.filter_map(|entry| {
            entry
                .and_then(|(key, _)| unpack(&key))
                .and_then(|[id]| txn.get(SetId::Challenge(ChallengeId(id))))
                .transpose()
        })
    }

    pub fn replace(&mut self, index: usize, deal: Deal) {
        self.hands[index] = Cards(deal);
    }

    pub fn hands(&self) -> impl Iterator<Item = Puzzle> {
        self.deals().map(Deal::hand)
    }

    /// Format 2 says only in a set's rules that its steps are whole.
    fn deals(&self) -> impl Iterator<Item = Deal> {
        let whole = self.options().no_fractions;
        self.hands.iter().map(move |Cards(deal)| {
            deal.with_goal(Goal { whole: whole || deal.goal().whole, ..deal.goal() })
        })
    }

    pub fn setup(&self) -> Setup {
        let source = HandSource::Fixed(self.deals().collect());
        Setup { mode: Mode::Set(self.id), options: self.options(), source }
    }

    pub(super) fn disown(self, txn: &mut Txn) -> Result<()> {
        txn.put(&Self { maker: None, ..self })
    }
}

impl Record for Set {
    const NAME: &str = "set";
    const LETTER: u8 = b's';
    type Id = SetId;

    fn id(&self) -> SetId {
        self.id
    }

    fn key(id: SetId) -> Key {
        Self::keys().name(id)
    }

    /// The challenges stay, with no maker: their links were sent, and their results are others'.
    fn erase(txn: &mut Txn, maker: PlayerId) -> Result<()> {
        let made = Self::made_by(txn, maker, 0).collect::<Result<Vec<_>>>()?;
        made.into_iter().try_for_each(|set| set.disown(txn))?;
        txn.erase_all(&CHALLENGES_BY_MAKER.key().id(maker.0))
    }

    fn entries(&self) -> Vec<IndexEntry> {
        let (SetId::Challenge(id), Some(maker)) = (self.id, self.maker) else { return Vec::new() };
        vec![CHALLENGES_BY_MAKER.key().id(maker.0).number(!self.made.0).number(id.0).entry()]
    }

    fn due(&self) -> Option<Due> {
        let days = if self.swappable { DAYS_IF_NEVER_BEGUN } else { DAYS };
        matches!(self.id, SetId::Challenge(_))
            .then(|| Due::After(self.used.unwrap_or(self.made), DAY * days))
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
    pub fn anonymous(mut self) -> Self {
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
    const NAME: &str = "attempt";
    const LETTER: u8 = b'a';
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

/// What keeps a player who has erased their go at the daily five from having a second. It holds no id, and is deleted when its day is over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ErasedDaily {
    day: Day,
    /// Short enough that many ids share each value.
    fingerprint: [u8; 3],
}

impl ErasedDaily {
    pub fn of(player: PlayerId, day: Day) -> Self {
        let hash = Sha256::digest(format!("{day} {}", player.0));
        Self { day, fingerprint: [hash[0], hash[1], hash[2]] }
    }

    pub fn has_spent(txn: &Txn, player: PlayerId, set: SetId) -> Result<bool> {
        let SetId::Daily(day) = set else { return Ok(false) };
        Ok(txn.get::<Self>(Self::of(player, day))?.is_some())
    }
}

impl Record for ErasedDaily {
    const NAME: &str = "erased_daily";
    const LETTER: u8 = b'e';
    type Id = Self;

    fn id(&self) -> Self {
        *self
    }

    fn key(Self { day, fingerprint: [a, b, c] }: Self) -> Key {
        Self::keys().name(day).number(u32::from_be_bytes([0, a, b, c]).into())
    }

    /// It is what erasing leaves.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }
    fn due(&self) -> Option<Due> {
        Some(Due::At(self.day.start() + DAY))
    }
}
