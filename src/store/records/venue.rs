//! What a venue keeps beside its games, in two records: what seldom changes, and what often does.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::cards::Ranks;
use super::record::Record;
use super::source::PracticeLevelRecord;
use crate::game::{PastHand, PracticeLevel, Settings};
use crate::ids::{MessageId, Place, PlayerId, RoomCode, TopicId, VenueId};
use crate::json::is_default;
use crate::language::Language;
use crate::puzzle::Preset;
use crate::replay::Replays;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;
use crate::time::{Moment, Zone};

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
    /// The same, of each preset but the standard one.
    #[serde(default, skip_serializing_if = "is_default")]
    other_practice: BTreeMap<Preset, PracticeLevelRecord>,
    /// Those whom the group's admins keep out of its games. Erasing does not let them back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shut_out: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub seasons_ended: u32,
    /// The group has been told that the bot may not delete players' messages.
    #[serde(default, skip_serializing_if = "is_default")]
    pub told_of_deleting: bool,
    /// A group's, in which its weeks end.
    #[serde(default, skip_serializing_if = "is_default")]
    pub zone: Zone,
}

/// A message that is to be deleted when its race is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MessageToDelete {
    Own(MessageId),
    Players(MessageId),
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
    /// When a group's last race ended.
    pub raced: Option<Moment>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub litter: Vec<(TopicId, MessageToDelete)>,
    #[serde(default)]
    pub replays: Replays,
    /// For each topic, the hand that was finished last, and whether it was solved.
    #[serde(default)]
    last: Vec<(TopicId, Ranks, bool)>,
}

impl SettingsRecord {
    pub fn new(venue: VenueId) -> Self {
        let (
            chosen,
            welcomed,
            practice,
            other_practice,
            shut_out,
            seasons_ended,
            told_of_deleting,
            zone,
        ) = Default::default();
        Self {
            venue,
            chosen,
            welcomed,
            practice,
            other_practice,
            shut_out,
            seasons_ended,
            told_of_deleting,
            zone,
        }
    }

    pub fn practice(&self, preset: Preset) -> PracticeLevel {
        match preset {
            Preset::Standard => self.practice.clone().into(),
            other => self.other_practice.get(&other).cloned().unwrap_or_default().into(),
        }
    }

    pub fn set_practice(&mut self, preset: Preset, level: &PracticeLevel) {
        match preset {
            Preset::Standard => self.practice = level.into(),
            other => _ = self.other_practice.insert(other, level.into()),
        }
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
            raced: None,
            litter: Vec::new(),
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

impl Txn<'_> {
    /// Blank ones if it has chosen nothing.
    pub fn settings_of(&self, venue: VenueId) -> Result<SettingsRecord> {
        Ok(self.get(venue)?.unwrap_or_else(|| SettingsRecord::new(venue)))
    }
}

impl Record for SettingsRecord {
    const NAME: &str = "settings";
    const LETTER: u8 = b'o';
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
    const NAME: &str = "venue";
    const LETTER: u8 = b'v';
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
