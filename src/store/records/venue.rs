//! What a venue keeps beside its games, in two records: what seldom changes, and what often does.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::cards::Ranks;
use super::record::{Listed, Record, is_default};
use super::source::PracticeLevelRecord;
use crate::game::{PastHand, PracticeLevel, Settings};
use crate::ids::{Place, PlayerId, RoomCode, TopicId, VenueId};
use crate::language::Language;
use crate::replay::Replays;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;

/// Each channel post that is played under is a topic, so only the latest are remembered.
const MOST_TOPICS: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SettingsRecord {
    venue: VenueId,
    #[serde(default)]
    pub chosen: Settings,
    /// The group has been told how to play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub welcomed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    practice: PracticeLevelRecord,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VenueRecord {
    venue: VenueId,
    /// The player's own language; in a group, the first dealer's.
    pub language: Option<Language>,
    /// Where a player last acted, unless that was their private chat's General topic.
    pub place: Option<Place>,
    /// The room that was made here last.
    pub room: Option<RoomCode>,
    /// The player has blocked the bot, or has never let it write to them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocked: bool,
    #[serde(default)]
    pub replays: Replays,
    /// For each topic, the hand that was finished last, and whether it was solved.
    #[serde(default)]
    last: Vec<(TopicId, Ranks, bool)>,
}

impl SettingsRecord {
    pub fn new(venue: VenueId) -> Self {
        Self { venue, chosen: Settings::default(), welcomed: false, practice: Default::default() }
    }

    pub fn practice(&self) -> PracticeLevel {
        self.practice.clone().into()
    }

    pub fn set_practice(&mut self, level: &PracticeLevel) {
        self.practice = level.into();
    }
}

impl VenueRecord {
    pub fn new(venue: VenueId) -> Self {
        Self {
            venue,
            language: None,
            place: None,
            room: None,
            blocked: false,
            replays: Replays::default(),
            last: Vec::new(),
        }
    }

    pub fn last_hand(&self, topic: TopicId) -> Option<PastHand> {
        let &(_, Ranks(hand), solved) = self.last.iter().find(|last| last.0 == topic)?;
        Some(PastHand { hand, solved })
    }

    pub fn set_last_hand(&mut self, topic: TopicId, PastHand { hand, solved }: PastHand) {
        self.last.retain(|last| last.0 != topic);
        self.last.truncate(MOST_TOPICS - 1);
        self.last.reserve_exact(1);
        self.last.insert(0, (topic, Ranks(hand), solved));
    }
}

impl Record for SettingsRecord {
    type Id = VenueId;

    fn id(&self) -> VenueId {
        self.venue
    }

    fn key(venue: VenueId) -> Key {
        Self::keys().venue(venue)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Self::key(VenueId::Player(player)))
    }
}

impl Record for VenueRecord {
    type Id = VenueId;

    fn id(&self) -> VenueId {
        self.venue
    }

    fn key(venue: VenueId) -> Key {
        Self::keys().venue(venue)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Self::key(VenueId::Player(player)))
    }
}
