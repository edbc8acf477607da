//! The pacing and the queue, on a paused clock.

mod pacing;
mod queueing;
mod races;

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::letter::{Content, Kind, Letter, Subject, Text};
use super::pace::{Gate, Pace};
use super::queue::{Next, Queue};
use crate::game::Showing;
use crate::ids::{GameId, MessageId, PlayerId, TopicId};

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

fn letter(kind: Kind, html: &str) -> Letter {
    let text = Text { html: html.into(), keyboard: None };
    Letter::new(TopicId::GENERAL, kind, Content::Message(text, None))
}

fn showing(round: u32) -> Showing {
    Showing { game: GameId(1), round, serial: 1 }
}

fn hand(round: u32) -> Letter {
    letter(Kind::Hand { showing: showing(round), again: false }, &format!("hand {round}"))
}

fn remark(player: i64, line: &str) -> Letter {
    let lines = Content::Lines(vec![(PlayerId(player), line.into())], Some(MessageId(1)));
    Letter::new(TopicId::GENERAL, Kind::Remark, lines)
}

fn reaction(message: i32) -> Letter {
    Letter::new(TopicId::GENERAL, Kind::Reaction, Content::Reaction(MessageId(message)))
}

/// The most of `times`, which are in order, that any `window` holds.
fn fullest(times: &[Instant], window: Duration) -> usize {
    let held = |(index, start): (usize, &Instant)| {
        times[index..].partition_point(|time| *time <= *start + window)
    };
    times.iter().enumerate().map(held).max().unwrap_or(0)
}
