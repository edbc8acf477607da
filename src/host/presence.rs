//! What happens to a chat's games when the bot comes, goes, restarts or is moved.

use super::news::Page;
use super::settle::add_points;
use super::visit::Visit;
use crate::game::{Event, Settings};
use crate::ids::ChatId;
use crate::store::{Board, Chat, ChatRecord, Row};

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
        let (topic, owed) = (self.place.topic, self.chat.owed.len());
        self.chat.owed.retain(|(owed_in, _)| barred == Barred::Topic && *owed_in != topic);
        self.changed |= owed != self.chat.owed.len();
        match barred {
            Barred::Topic => self.pass(Event::Abandon),
            Barred::Chat | Barred::Removed => {
                self.at_every_game(|visit| visit.pass(Event::Abandon))
            }
        }
        if barred == Barred::Removed {
            self.changed |= std::mem::take(&mut self.chat.welcomed);
        }
    }

    /// Takes up what was under way when the bot last stopped.
    pub fn recover(&mut self) {
        let games = self.chat.tables.iter_mut().filter_map(|table| table.game.as_mut());
        games.filter(|game| !game.is_at_rest()).for_each(|game| game.interrupt());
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
            self.place.topic = table.topic;
            self.table().last = self.last_hand().or(table.last);
            let Some(mut game) = table.game else { continue };
            if self.game().is_some() {
                self.play(game, Event::Abandon);
            } else {
                // The hand's message stayed behind, where nobody can reply to it.
                game.interrupt();
                self.table().game = Some(game);
            }
        }
    }
}
