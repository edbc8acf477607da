//! Why something pasted or typed was not read, as a notice.

use Argument::Quote;

use super::{Argument, Notice};
use crate::game::{MOST_HANDS, TooFewHands};
use crate::pasted;
use crate::pasted::{BadLine, DueFault, LineFault, Refusal};

const MOST_LINES_NAMED: usize = 5;

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        let limit = |key, most| Self::new(key).with("most", number(most));
        match refusal {
            Refusal::Lines(lines) => {
                let more = lines.len().saturating_sub(MOST_LINES_NAMED);
                let named = lines.into_iter().take(MOST_LINES_NAMED).map(bad_line).collect();
                Self::new("bad-lines")
                    .with("lines", Argument::Lines(named))
                    .with("more", number(more))
            }
            Refusal::TooMuchText(bytes) => limit("list-too-long", bytes >> 10),
            Refusal::NoNames => Self::new("no-names"),
            Refusal::TooManyNames(count) => {
                limit("too-many-names", pasted::MOST_NAMES).with("count", number(count))
            }
            Refusal::NoHands => Self::new("no-hands"),
            Refusal::TooManyHands(count) => {
                limit("too-many-hands", MOST_HANDS as usize).with("count", number(count))
            }
            Refusal::Due(fault, text) => due(fault).with("text", Quote(text)),
            Refusal::NoSuchZone(text) => Self::new("no-such-zone").with("text", Quote(text)),
            Refusal::SeveralPlaces(text, zone) => Self::new("several-places")
                .with("text", Quote(text))
                .with("zone", Argument::Text(zone.to_string())),
            Refusal::BlankTitle => Self::new("title-blank"),
            Refusal::LongTitle => limit("title-too-long", pasted::LONGEST_TITLE),
        }
    }
}

impl From<TooFewHands> for Notice {
    fn from(TooFewHands(count): TooFewHands) -> Self {
        Self::new("too-few-hands").with_number("count", count)
    }
}

fn bad_line(BadLine { number: line, text, fault }: BadLine) -> Notice {
    let cause = match fault {
        LineFault::NotAHand => Notice::new("line-not-a-hand"),
        LineFault::NotThreeCards => Notice::new("line-not-three-cards"),
        LineFault::NoSolution => Notice::new("line-no-solution"),
        LineFault::SameHand(first) => Notice::new("line-same-hand").with("first", number(first)),
        LineFault::NoName => Notice::new("line-no-name"),
        LineFault::LongName => {
            Notice::new("line-long-name").with("most", number(pasted::LONGEST_NAME))
        }
    };
    cause.with("line", number(line)).with("text", Quote(text))
}

fn due(fault: DueFault) -> Notice {
    match fault {
        DueFault::Unreadable => Notice::new("due-unreadable"),
        DueFault::NoSuchDay => Notice::new("due-no-such-day"),
        DueFault::TwoDays => Notice::new("due-two-days"),
        DueFault::TwoTimes => Notice::new("due-two-times"),
        DueFault::DateOrTime => Notice::new("due-date-or-time"),
        DueFault::WrongWeekday => Notice::new("due-wrong-weekday"),
        DueFault::Skipped => Notice::new("due-skipped"),
        DueFault::Past => Notice::new("due-past"),
        DueFault::TooFar => {
            Notice::new("due-too-far").with("most", number(pasted::MOST_DAYS_AHEAD as usize))
        }
    }
}

fn number(number: usize) -> Argument {
    Argument::Number(number as u64)
}
