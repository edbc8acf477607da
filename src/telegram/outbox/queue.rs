//! One chat's messages: what is merged, what is dropped, and what goes next.
//!
//! A message stays in the queue until its call has ended for good, so neither a failure nor a
//! panic can lose it.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

use super::outgoing::{Content, Kind, Outgoing, Priority};
use crate::ids::TopicId;

/// Messages that may wait in one chat.
const DEPTH: usize = 64;
/// Lines in one merged remark.
const MOST_LINES: usize = 8;
/// For this long a message keeps its place before a more urgent one, so that a chat reads in
/// order whenever nothing holds it up.
pub const KEEPS_ORDER: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Queue(VecDeque<Outgoing>);

#[derive(Debug)]
pub enum Next {
    Send(Outgoing),
    WaitUntil(Instant),
    /// Until a message is posted or a call ends.
    Wait,
}

impl Queue {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, new: Outgoing) {
        if matches!(new.kind, Kind::Owed(_) | Kind::Unhurried(_))
            && self.0.iter().any(|old| old.in_flight && old.kind == new.kind)
        {
            return;
        }
        if new.is_essential() {
            let shown_again = |old: &Outgoing| matches!(old.kind, Kind::Hand { again: true, .. });
            self.0.retain(|old| !(old.topic == new.topic && shown_again(old)));
        }
        let alike = |old: &&mut Outgoing| {
            !old.in_flight && old.topic == new.topic && old.kind.is_like(new.kind)
        };
        // Whatever lies before a hand may be dropped with the hand that it is about.
        let mut since_hand =
            self.0.iter_mut().rev().take_while(|old| !old.is_essential()).filter(alike);
        let twin = match new.kind {
            Kind::Reply | Kind::HandNotice | Kind::Hint(_) => {
                since_hand.find(|old| same_words(&old.content, &new.content))
            }
            Kind::Latest(_) | Kind::Remark | Kind::Owed(_) | Kind::Unhurried(_) => {
                since_hand.next()
            }
            Kind::Hand { .. }
            | Kind::Result(_)
            | Kind::Reaction
            | Kind::Tidying
            | Kind::Tracked => None,
        };
        match twin {
            Some(twin) => {
                twin.kind = new.kind;
                merge(twin, new)
            }
            None => self.0.push_back(new),
        }
        if self.0.len() > DEPTH
            && let Some(index) = self.least_needed()
        {
            self.0.remove(index);
        }
    }

    /// Picks the oldest message that may go now. `allowed_at` gives `None` for one that must
    /// wait for a call to end, and never allows a priority sooner than a higher one.
    pub fn next(
        &mut self,
        now: Instant,
        allowed_at: impl Fn(&Outgoing) -> Option<Instant>,
    ) -> Next {
        self.0.retain(|message| message.in_flight || !message.is_expired(now));
        let game_waits = self.0.iter().any(Outgoing::is_essential);
        let gives_way = |message: &Outgoing| {
            game_waits && !message.is_essential() && now > message.queued + KEEPS_ORDER
        };
        let candidates = self.0.iter().enumerate().filter(|(_, message)| !gives_way(message));
        let soonest = candidates
            .filter_map(|(index, message)| {
                Some((allowed_at(message)?.max(now), message.kind == Kind::Tidying, index))
            })
            .min();
        match soonest {
            None => Next::Wait,
            Some((due, ..)) if due > now => Next::WaitUntil(due),
            Some((.., index)) => Next::Send(self.start(index)),
        }
    }

    fn start(&mut self, index: usize) -> Outgoing {
        self.0[index].in_flight = true;
        let message = self.0[index].clone();
        if message.is_essential() {
            let mut overtaken = 0..index;
            self.0.retain(|old| {
                overtaken.next().is_none() || old.topic != message.topic || !old.is_about_the_hand()
            });
        }
        message
    }

    /// Removes the message of this priority that was in flight.
    pub fn finish(&mut self, priority: Priority) {
        self.0.retain(|message| !(message.in_flight && message.priority() == priority));
    }

    /// Makes the message of this priority that was in flight wait again, in its old place.
    /// `None` if it has been dropped meanwhile.
    pub fn retry(&mut self, priority: Priority) -> Option<&mut Outgoing> {
        let message = self.0.iter_mut().find(|old| old.in_flight && old.priority() == priority)?;
        message.in_flight = false;
        Some(message)
    }

    /// Drops what waits for one topic, or for all.
    pub fn clear(&mut self, topic: Option<TopicId>) {
        self.0.retain(|message| topic.is_some_and(|topic| message.topic != topic));
    }

    /// Keeps only hands and results. The one in flight goes again, unless this is its second
    /// panic: then it is given up, and returned.
    pub fn recover_from_panic(&mut self) -> Option<Outgoing> {
        self.0.retain(Outgoing::is_essential);
        let index = self.0.iter().position(|message| message.in_flight)?;
        let message = &mut self.0[index];
        if message.panicked {
            return self.0.remove(index);
        }
        (message.in_flight, message.panicked, message.may_have_arrived) = (false, true, true);
        None
    }

    /// The oldest message that is not essential, or else a hand that a later one has replaced.
    fn least_needed(&self) -> Option<usize> {
        let is_hand = |message: &Outgoing| matches!(message.kind, Kind::Hand { .. });
        let replaced = |(index, hand): (usize, &Outgoing)| {
            is_hand(hand) && self.0.range(index + 1..).any(|later| later.topic == hand.topic)
        };
        let tidying =
            self.0.iter().position(|message| message.kind == Kind::Tidying && !message.in_flight);
        let optional =
            tidying.or_else(|| self.0.iter().position(|message| !message.is_essential()));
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

fn merge(old: &mut Outgoing, mut new: Outgoing) {
    if let (Content::Lines(earlier, _), Content::Lines(lines, reply_to)) =
        (&mut old.content, &mut new.content)
    {
        new.queued = old.queued;
        earlier.retain(|line| !lines.contains(line));
        *reply_to = reply_to.filter(|_| earlier.is_empty());
        lines.splice(..0, earlier.drain(..));
        if lines.len() > MOST_LINES {
            // So that one player's many guesses do not push out the others'.
            let has_a_later =
                |&at: &usize| lines[at + 1..].iter().any(|later| later.0 == lines[at].0);
            lines.remove((0..lines.len()).find(has_a_later).unwrap_or(0));
        }
    }
    *old = new;
}
