//! Recognising a message or a tap that a chat has had before.
//!
//! Update ids cannot do this: they restart at a random value after a quiet week.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::ids::{MessageId, Stamp, TapId};

/// A message may be overtaken by this many, and still be told from a replay.
const WINDOW: i32 = 256;
/// A replay repeats at most one batch of updates.
const BATCH: usize = 100;
/// Taps on other buttons than the keypad's, and texts and commands that an edit is compared with.
const FEW: usize = 16;
/// How long Telegram keeps an update.
const DAY: i64 = 24 * 60 * 60;

/// The latest messages and taps of one chat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Replays {
    /// The message with the highest id.
    newest: Option<Stamp>,
    /// A bit for each id of the window that ends there, at the id modulo [`WINDOW`].
    seen: [u32; WINDOW as usize / 32],
    /// With a byte of the fingerprint, to tell apart two edits in one second.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    edits: Vec<(Stamp, u8)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    keypad_taps: Vec<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_taps: Vec<u32>,
    /// Never stored, since a short text could be guessed from its fingerprint.
    #[serde(skip)]
    texts: Vec<(MessageId, u32)>,
    /// Commands that could not be read. An edit may mend each once, also after a restart.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistyped: Vec<MessageId>,
    /// The commands that have run, of the messages from `tracked_from` on. Not stored, since a
    /// command that changes nothing is not saved, and a stored list would miss it.
    #[serde(skip)]
    ran: Vec<MessageId>,
    #[serde(skip)]
    tracked_from: Option<MessageId>,
}

impl Replays {
    /// Remembers a message, and says whether it is new. An edit that leaves the text as it was
    /// is not.
    pub fn admit_message(&mut self, stamp: Stamp, text: &str) -> bool {
        let print = fingerprint(text);
        let new = if stamp.edited {
            let before = self.texts.iter().rfind(|(message, _)| *message == stamp.message);
            let changed = before.is_none_or(|(_, before)| *before != print);
            admit(&mut self.edits, (stamp, print as u8), BATCH) && changed
        } else {
            self.admit_id(stamp)
        };
        if new {
            self.edits.retain(|(edit, _)| stamp.second.saturating_sub(edit.second) <= DAY);
            remember(&mut self.texts, (stamp.message, print), FEW);
        }
        new
    }

    /// Remembers a command, and says whether to act on it. An edit is acted on only if it can be
    /// read, and its message is known to have run no command yet.
    pub fn admit_command(&mut self, stamp: Stamp, is_mistyped: bool) -> bool {
        let id = stamp.message;
        let new =
            if stamp.edited { !is_mistyped && self.never_ran(id) } else { self.admit_id(stamp) };
        if new && is_mistyped {
            remember(&mut self.mistyped, id, FEW);
        } else if new {
            self.mistyped.retain(|mistyped| *mistyped != id);
            if let Some(MessageId(forgotten)) = remember(&mut self.ran, id, FEW) {
                let next = MessageId(forgotten.saturating_add(1));
                self.tracked_from = self.tracked_from.max(Some(next));
            }
        }
        new
    }

    /// Remembers a tap, and says whether it is new.
    pub fn admit_tap(&mut self, tap: &TapId, on_keypad: bool) -> bool {
        let (taps, most) =
            if on_keypad { (&mut self.keypad_taps, BATCH) } else { (&mut self.other_taps, FEW) };
        admit(taps, fingerprint(&tap.0), most)
    }

    /// For when every hand that was tapped on is over: a replay of those taps is merely stale.
    pub fn forget_keypad(&mut self) {
        self.keypad_taps = Vec::new();
    }

    fn never_ran(&self, id: MessageId) -> bool {
        let is_tracked = self.tracked_from.is_some_and(|from| id >= from);
        self.mistyped.contains(&id) || (is_tracked && !self.ran.contains(&id))
    }

    fn admit_id(&mut self, stamp: Stamp) -> bool {
        let id = stamp.message.0;
        let ahead = |newest: Stamp| id.saturating_sub(newest.message.0);
        match self.newest {
            Some(newest) if (1..WINDOW).contains(&ahead(newest)) => {
                (newest.message.0..id).for_each(|before| _ = self.mark(before + 1, false));
                self.newest = Some(stamp);
            }
            Some(newest) if ahead(newest) <= 0 && stamp.second <= newest.second => {
                return ahead(newest) > -WINDOW && !self.mark(id, true);
            }
            // Far ahead, or later than all though its id is lower: the chat counts anew.
            _ => (self.newest, self.seen) = (Some(stamp), Default::default()),
        }
        self.tracked_from.get_or_insert(stamp.message);
        !self.mark(id, true)
    }

    /// Sets an id's bit, and returns what it was.
    fn mark(&mut self, id: i32, seen: bool) -> bool {
        let place = id.rem_euclid(WINDOW) as usize;
        let (word, bit) = (&mut self.seen[place / 32], 1 << (place % 32));
        let was_seen = *word & bit != 0;
        *word = if seen { *word | bit } else { *word & !bit };
        was_seen
    }
}

fn admit<T: PartialEq>(latest: &mut Vec<T>, item: T, most: usize) -> bool {
    let new = !latest.contains(&item);
    if new {
        remember(latest, item, most);
    }
    new
}

/// Returns the oldest item, if it had to make room.
fn remember<T>(latest: &mut Vec<T>, item: T, most: usize) -> Option<T> {
    let oldest = (latest.len() >= most).then(|| latest.remove(0));
    latest.push(item);
    oldest
}

/// The same in every release, since it is stored.
fn fingerprint(text: &str) -> u32 {
    let hash = Sha256::digest(text);
    u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sent(second: i64, id: i32) -> Stamp {
        Stamp { second, edited: false, message: MessageId(id) }
    }

    fn restarted(replays: &Replays) -> Replays {
        serde_json::from_str(&serde_json::to_string(replays).unwrap()).unwrap()
    }

    #[test]
    fn every_message_is_admitted_once_however_long_ago_it_came() {
        for gap in [1, 3, 255, 256, 257] {
            let mut replays = Replays::default();
            let stamps = || (0..1000).map(|n| sent(i64::from(n / 3), n * gap));
            assert!(stamps().all(|stamp| replays.admit_message(stamp, "/skip")));
            let mut replays = restarted(&replays);
            assert!(stamps().all(|stamp| !replays.admit_message(stamp, "/skip")));
        }
    }

    #[test]
    fn messages_may_overtake_each_other_by_hours() {
        let mut replays = Replays::default();
        (0..300).for_each(|id| assert!(replays.admit_message(sent(0, id), "a")));
        let backwards = || (300..556).rev().map(|id| sent(i64::from(id) * 60, id));
        assert!(backwards().all(|stamp| replays.admit_message(stamp, "a")));
        assert!(backwards().all(|stamp| !replays.admit_message(stamp, "a")));
    }

    #[test]
    fn a_later_message_is_new_though_its_id_was_used_before() {
        let mut replays = Replays::default();
        for second in [0, 1] {
            assert!((1..5).all(|id| replays.admit_message(sent(second, id), "")));
        }
    }

    #[test]
    fn an_edit_is_new_only_if_the_text_is() {
        let mut replays = Replays::default();
        let edit = |second| Stamp { edited: true, ..sent(second, 1) };
        assert!(replays.admit_message(sent(0, 1), "8*3+1"));
        assert!(!replays.admit_message(edit(1), "8*3+1"));
        assert!(replays.admit_message(edit(2), "8*3-1"));
        assert!(replays.admit_message(edit(2), "8*3*1"));
        assert!(replays.admit_message(edit(3), "8*3+1"));
        let mut replays = restarted(&replays);
        assert!(!replays.admit_message(edit(2), "8*3-1"));
        assert!(!replays.admit_message(sent(0, 1), "8*3+1"));
    }

    #[test]
    fn no_edit_runs_a_command_again_however_many_came_since() {
        let mut replays = Replays::default();
        let edit = |id| Stamp { edited: true, ..sent(1, id) };
        assert!((1..100).all(|id| replays.admit_command(sent(0, id), false)));
        assert!((1..100).all(|id| !replays.admit_command(edit(id), false)));
        // The bot was never told of this one as it was first written.
        assert!(replays.admit_command(edit(100), false));
        let mut replays = restarted(&replays);
        assert!(replays.admit_command(sent(2, 101), false));
        assert!((1..=101).all(|id| !replays.admit_command(edit(id), false)));
    }

    #[test]
    fn what_is_stored_of_a_message_does_not_depend_on_its_text() {
        let stored = |text| {
            let mut replays = Replays::default();
            replays.admit_message(sent(0, 1), text);
            restarted(&replays)
        };
        assert_eq!(stored("my code is 123456"), stored("hello"));
    }

    #[test]
    fn a_whole_batch_of_taps_is_admitted_once() {
        let mut replays = Replays::default();
        let taps = || (0..100).map(|id| TapId(id.to_string()));
        assert!(taps().all(|tap| replays.admit_tap(&tap, true)));
        assert!(taps().all(|tap| !replays.admit_tap(&tap, true)));
    }

    #[test]
    fn play_again_is_remembered_when_the_keypad_is_forgotten() {
        let (mut replays, tap) = (Replays::default(), TapId("1".into()));
        assert!(replays.admit_tap(&tap, false));
        replays.forget_keypad();
        assert!(!replays.admit_tap(&tap, false));
    }
}
