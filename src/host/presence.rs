//! What happens to a chat's games when the bot comes, goes, restarts or is moved.

use super::news::Page;
use super::settle::add_points;
use super::visit::Visit;
use crate::game::{Event, Settings};
use crate::ids::{ChatId, TopicId};
use crate::store::{Board, Chat, ChatRecord, Row, Table};

/// How much of a chat the bot cannot write to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barred {
    Topic,
    Chat,
    /// It is no longer a member.
    Removed,
}

impl Visit<'_> {
    /// Telegram tells of one joining in two ways, and the group is greeted once.
    pub fn joined(&mut self) {
        if !std::mem::replace(&mut self.chat.welcomed, true) {
            self.changed = true;
            self.post(Page::Welcome);
        }
    }

    /// Ends the games that nobody can see any more, quietly and with their scores kept.
    pub fn barred(&mut self, barred: Barred) {
        let (here, owed) = (self.place.topic, self.chat.owed.len());
        let is_barred = |topic: &TopicId| barred != Barred::Topic || *topic == here;
        self.chat.owed.retain(|(topic, _)| !is_barred(topic));
        self.changed |= owed != self.chat.owed.len();
        let playing = self.chat.games().map(|(topic, _)| topic);
        for topic in playing.filter(is_barred).collect::<Vec<_>>() {
            self.in_topic(topic, |visit| visit.pass(Event::Abandon));
        }
        if barred == Barred::Removed {
            self.changed |= std::mem::take(&mut self.chat.welcomed);
        }
    }

    /// Takes up what was under way when the bot last stopped.
    pub fn recover(&mut self) {
        self.chat.games_mut().filter(|game| !game.is_at_rest()).for_each(|game| game.interrupt());
        self.announce_owed(&self.chat.owed.clone());
    }

    /// Takes over all that a group had before it became this supergroup.
    pub fn inherit(&mut self, old_id: ChatId, old: Chat) {
        let new_id = self.place.chat;
        self.changed = true;
        self.record(move |txn| {
            for row in txn.rows_of_group(old_id)? {
                let Board::Group(_, week) = row.board else { continue };
                txn.unplace(row.board, row.player)?;
                add_points(txn, Row { board: Board::Group(new_id, week), ..row })?;
            }
            txn.move_members(old_id, new_id)?;
            txn.put(&ChatRecord::new(old_id, &Chat::default()))
        });

        if self.chat.settings == Settings::default() {
            self.chat.settings = old.settings;
        }
        self.chat.language = old.language.or(self.chat.language);
        self.chat.welcomed |= old.welcomed;
        self.announce_owed(&old.owed);
        self.chat.owed.extend(old.owed);
        for table in old.tables {
            self.in_topic(table.topic, |visit| visit.inherit_table(table));
        }
    }

    fn inherit_table(&mut self, old: Table) {
        self.table().last = self.last_hand().or(old.last);
        let Some(mut game) = old.game else { return };
        if self.game().is_some() {
            return self.play(game, Event::Abandon);
        }
        // The hand's message stayed behind, where nobody can reply to it.
        game.interrupt();
        self.table().game = Some(game);
    }
}
