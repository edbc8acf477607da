//! The wording: complete in both languages, harmless, and within Telegram's limits.

mod lengths;
mod locales;
mod names;
mod results;

use std::time::Duration;

use super::Words;
use crate::game::{Mark, Rules, SetId, Sheet};
use crate::host::{Entry, Results};
use crate::ids::{ChallengeId, Player, PlayerId};
use crate::language::Language;
use crate::time::Moment;

fn english() -> Words {
    Words::new(Language::English, false)
}

fn link(id: ChallengeId) -> String {
    format!("https://t.me/{}?start=c_{id}", "b".repeat(32))
}

fn mark(solved: bool, hints: u8, seconds: u64) -> Mark {
    Mark {
        hand: "3 3 8 8".parse().unwrap(),
        answer: solved.then(|| "8 ÷ (3 − 8 ÷ 3)".into()),
        tries: 2,
        hints,
        time: Duration::from_secs(seconds),
    }
}

fn entry(name: &str, marks: Vec<Mark>, finished: bool) -> Entry {
    Entry {
        player: Some(Player { id: PlayerId(1), name: name.into() }),
        id: None,
        sheet: Sheet(marks),
        finished,
    }
}

fn challenge(hands: u32, entries: Vec<Entry>) -> Results {
    Results {
        set: SetId::Challenge(ChallengeId(u64::MAX)),
        rules: Rules { hands: Some(hands), ..Rules::default() },
        made: Moment(0).day(),
        entries,
        more: 0,
    }
}
