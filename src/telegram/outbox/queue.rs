//! One chat's waiting letters: what is merged, what is dropped, and what goes next.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

use super::letter::{Content, Kind, Letter};
use super::pace::Pace;
use crate::ids::TopicId;

/// Letters that may wait in one chat.
const DEPTH: usize = 64;
/// Lines in one merged remark.
const MOST_LINES: usize = 8;
/// A letter this fresh keeps its place before a hand, if it can go at once.
const COURTESY: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Queue(VecDeque<Letter>);

#[derive(Debug)]
pub enum Next {
    Send(Letter),
    WaitUntil(Instant),
    Empty,
}

impl Queue {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, letter: Letter, in_group: bool) {
        if letter.is_essential() {
            let shown_again = |old: &Letter| matches!(old.kind, Kind::Hand { again: true, .. });
            self.0.retain(|old| !(old.topic == letter.topic && shown_again(old)));
        }
        let alike = |old: &&mut Letter| old.topic == letter.topic && old.kind == letter.kind;
        // Whatever lies before a hand may be dropped with the hand that it is about.
        let mut since_hand =
            self.0.iter_mut().rev().take_while(|old| !old.is_essential()).filter(alike);
        let twin = match letter.kind {
            Kind::Reply | Kind::Aside => {
                since_hand.find(|old| same_words(&old.content, &letter.content))
            }
            Kind::Latest(_) | Kind::Remark => since_hand.next(),
            Kind::Hand { .. } | Kind::Result(_) | Kind::Reaction => None,
        };
        match twin {
            Some(twin) => merge(twin, letter, in_group),
            None => self.0.push_back(letter),
        }
        if self.0.len() > DEPTH
            && let Some(index) = self.least_needed()
        {
            self.0.remove(index);
        }
    }

    /// Returns a letter that could not be sent to the head of the queue.
    pub fn put_back(&mut self, letter: Letter) {
        self.0.push_front(letter);
    }

    /// From `spare` on, the bot as a whole has room for more than hands and results.
    pub fn next(&mut self, now: Instant, pace: &Pace, spare: Instant) -> Next {
        self.0.retain(|letter| !letter.is_stale(now));
        let Some(head) = self.0.front() else { return Next::Empty };
        let optional_at = || pace.optional_at(now).max(spare);
        let essential = self.0.iter().position(Letter::is_essential);
        let (index, due) = match essential {
            None => (0, optional_at()),
            Some(1..) if now <= head.queued + COURTESY && optional_at() <= now => (0, now),
            Some(index) => (index, pace.essential_at(self.0[index].queued, now)),
        };
        if due > now {
            return Next::WaitUntil(due);
        }
        let Some(letter) = self.0.remove(index) else { return Next::Empty };
        let mut overtaken = 0..index;
        self.0.retain(|old| {
            !(overtaken.next().is_some() && old.topic == letter.topic && old.is_about_the_hand())
        });
        Next::Send(letter)
    }

    /// Drops what waits for one topic, or for all.
    pub fn clear(&mut self, topic: Option<TopicId>) {
        self.0.retain(|letter| topic.is_some_and(|topic| letter.topic != topic));
    }

    /// The oldest letter that is not essential, or else a hand that a later one has replaced.
    fn least_needed(&self) -> Option<usize> {
        let is_hand = |letter: &Letter| matches!(letter.kind, Kind::Hand { .. });
        let replaced = |(index, hand): (usize, &Letter)| {
            is_hand(hand) && self.0.range(index + 1..).any(|later| later.topic == hand.topic)
        };
        let optional = self.0.iter().position(|letter| !letter.is_essential());
        optional.or_else(|| self.0.iter().enumerate().position(replaced))
    }
}

fn same_words(one: &Content, other: &Content) -> bool {
    match (one, other) {
        (Content::Message(one, _), Content::Message(other, _)) => one == other,
        (Content::Lines(one, _), Content::Lines(other, _)) => one == other,
        _ => one == other,
    }
}

fn merge(old: &mut Letter, mut new: Letter, in_group: bool) {
    if let (Content::Lines(earlier, _), Content::Lines(lines, reply_to)) =
        (&mut old.content, &mut new.content)
    {
        // In a crowd, each player's latest guess is the one that still matters.
        earlier
            .retain(|line| !lines.iter().any(|new| new == line || (in_group && new.0 == line.0)));
        *reply_to = reply_to.filter(|_| earlier.is_empty());
        lines.splice(..0, earlier.drain(earlier.len().saturating_sub(MOST_LINES - 1)..));
    }
    *old = new;
}
