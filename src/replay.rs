//! Recognising a message or a tap that a chat has had before.
//!
//! Update ids cannot do this: they restart at a random value after a quiet week.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::ids::{Stamp, TapId};

/// Messages may arrive out of order by this many seconds, and still be told from replays.
const REORDERING: i64 = 10;
const FEWEST_MESSAGES: usize = 4;
const MOST_MESSAGES: usize = 256;
/// In a group, one whole batch of updates; alone, several hands' worth.
const GROUP_TAPS: usize = 100;
const PRIVATE_TAPS: usize = 32;

/// The latest messages and taps of one chat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Replays {
    /// Everything up to here has been handled and forgotten.
    floor: Option<Stamp>,
    /// Oldest first, each with its text's fingerprint.
    messages: Vec<(Stamp, u32)>,
    taps: Vec<u32>,
}

impl Replays {
    /// Remembers a message, and says whether it is new. An edit that leaves the text as it was
    /// is not.
    pub fn admit_message(&mut self, stamp: Stamp, text: &str) -> bool {
        let print = fingerprint(text);
        let mut versions = self.messages.iter().filter(|(seen, _)| seen.message == stamp.message);
        let unchanged =
            stamp.edited && versions.next_back().is_some_and(|(_, seen)| *seen == print);
        if unchanged || Some(stamp) <= self.floor || self.messages.contains(&(stamp, print)) {
            return false;
        }
        let place = self.messages.partition_point(|(seen, _)| *seen <= stamp);
        self.messages.reserve_exact(1);
        self.messages.insert(place, (stamp, print));

        let settled = self.messages.partition_point(|(s, _)| s.second < stamp.second - REORDERING);
        let kept = (self.messages.len() - settled).clamp(FEWEST_MESSAGES, MOST_MESSAGES);
        let forgotten = self.messages.drain(..self.messages.len().saturating_sub(kept));
        // An edit sorts last in its second, so as a floor it would shut out that whole second.
        let newest = forgotten.rev().map(|(seen, _)| seen).find(|seen| !seen.edited);
        self.floor = self.floor.max(newest);
        true
    }

    /// Remembers a tap, and says whether it is new.
    pub fn admit_tap(&mut self, tap: &TapId, in_group: bool) -> bool {
        let print = fingerprint(&tap.0);
        if self.taps.contains(&print) {
            return false;
        }
        if self.taps.len() >= if in_group { GROUP_TAPS } else { PRIVATE_TAPS } {
            self.taps.remove(0);
        }
        self.taps.push(print);
        true
    }
}

/// The same in every release, since it is stored.
fn fingerprint(text: &str) -> u32 {
    let hash = Sha256::digest(text);
    u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::MessageId;

    fn sent(second: i64, id: i32) -> Stamp {
        Stamp { second, edited: false, message: MessageId(id) }
    }

    #[test]
    fn every_message_is_admitted_once_however_long_ago_it_came() {
        let mut replays = Replays::default();
        let stamps = || (0..1000).map(|id| sent(i64::from(id / 3), id));
        assert!(stamps().all(|stamp| replays.admit_message(stamp, "/skip")));
        assert!(stamps().all(|stamp| !replays.admit_message(stamp, "/skip")));
        assert!(replays.messages.len() < 40);
    }

    #[test]
    fn messages_may_overtake_each_other() {
        let mut replays = Replays::default();
        assert!((0..100).rev().all(|id| replays.admit_message(sent(i64::from(id / 20), id), "a")));
    }

    #[test]
    fn an_edit_is_new_only_if_the_text_is() {
        let mut replays = Replays::default();
        let edit = |second| Stamp { edited: true, ..sent(second, 1) };
        assert!(replays.admit_message(sent(0, 1), "8*3+1"));
        assert!(!replays.admit_message(edit(1), "8*3+1"));
        assert!(replays.admit_message(edit(2), "8*3-1"));
        assert!(replays.admit_message(edit(2), "8*3*1"));
        assert!(!replays.admit_message(edit(2), "8*3-1"));
        assert!(!replays.admit_message(sent(0, 1), "8*3+1"));
    }

    #[test]
    fn a_tap_is_admitted_once() {
        let mut replays = Replays::default();
        let taps = || (0..100).map(|id| TapId(id.to_string()));
        assert!(taps().all(|tap| replays.admit_tap(&tap, true)));
        assert!(taps().all(|tap| !replays.admit_tap(&tap, true)));
    }
}
