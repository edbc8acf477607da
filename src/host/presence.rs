//! What happens to a venue's games when the bot comes, goes, restarts or is moved.

use super::{Audience, Games, Job, Venue, View, owed};
use crate::features::ALL;
use crate::game::{Event, Settings};
use crate::ids::{ChatId, GameId, Place, TopicId, VenueId};
use crate::language::Language;
use crate::store::{Board, PlayerRecord, Result, Row, SettingsRecord, StoredGame, VenueRecord};
use crate::time::Zone;

/// How much of a chat the bot cannot write to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreachable {
    Topic,
    Chat,
    /// It is no longer a member.
    Removed,
}

/// Telegram tells of one joining in two ways, and the group is greeted once.
pub fn joined(job: &mut Job, group: ChatId, language: Option<Language>) -> Result<()> {
    let is_new = job.enter(group.into(), |games| {
        let is_new = !std::mem::replace(&mut games.venue.settings.welcomed, true);
        if is_new {
            games.out.speaker = language;
            games.out.show(View::in_chat(|chat| chat.welcome()));
        }
        Ok(is_new)
    })?;
    if is_new { owed::send_again(job, group.into()) } else { Ok(()) }
}

/// Ends the games that nobody can see any more, quietly and with their scores kept.
pub fn unreachable(games: &mut Games, place: Place, extent: Unreachable) -> Result<()> {
    let venue = &*games.venue;
    let is_cut_off = |stored: &&StoredGame| {
        let shown_in = match venue.audience_of(stored) {
            Audience::Place(place) => place,
            Audience::Player(_) | Audience::ChatOf(_) => venue.whereabouts(),
        };
        shown_in == place || (extent != Unreachable::Topic && matches!(shown_in, Place::Chat(_)))
    };
    let cut_off = ids(venue.playing().chain(venue.undelivered()).filter(is_cut_off));
    cut_off.iter().try_for_each(|game| games.play(*game, Event::Abandon))?;
    games.venue.discard(|stored| cut_off.contains(&stored.game.id));
    games.venue.settings.welcomed &= extent != Unreachable::Removed;
    // Of one who has no record, this leaves none either.
    if let (VenueId::Player(player), false) = (games.venue.id, extent == Unreachable::Topic) {
        games.venue.state.blocked = games.txn.get::<PlayerRecord>(player)?.is_some();
    }
    Ok(())
}

/// Takes up what was under way when the bot last stopped.
pub fn recover(games: &mut Games) -> Result<()> {
    games.venue.playing_mut().filter(|game| !game.is_at_rest()).for_each(|game| game.interrupt());
    ids(games.venue.undelivered()).into_iter().try_for_each(|game| games.announce_result(game))
}

/// Gives a supergroup all that it had as a group.
pub fn migrate(job: &mut Job, from: ChatId, to: ChatId) -> Result<()> {
    let mut old = job.enter(from.into(), |games| {
        let old = games.venue.take()?;
        // A refused welcome can tell of the upgrade before the second word of the joining is read.
        games.venue.settings.welcomed = old.settings.welcomed;
        Ok(old)
    })?;
    old.games.iter_mut().try_for_each(|stored| stored.delete(job.txn, from.into()))?;
    job.txn.delete::<SettingsRecord>(from.into())?;
    job.txn.delete::<VenueRecord>(from.into())?;
    for row in job.txn.rows_of_group(from)? {
        let board = match row.board {
            Board::Group(_, week) => Board::Group(to, week),
            Board::League(_, week) => Board::League(to, week),
            _ => Board::Winners(to),
        };
        job.txn.unplace(row.board, row.player)?;
        job.txn.add_points(Row { board, ..row })?;
    }
    job.txn.move_members(from, to)?;
    ALL.iter().try_for_each(|feature| feature.group_moved(job, from, to))?;
    job.enter(to.into(), |games| inherit(games, &mut old))
}

fn inherit(games: &mut Games, old: &mut Venue) -> Result<()> {
    let Venue { settings, state, .. } = &mut *games.venue;
    if settings.chosen == Settings::default() {
        settings.chosen = std::mem::take(&mut old.settings.chosen);
    }
    if settings.zone == Zone::default() {
        settings.zone = old.settings.zone.clone();
    }
    settings.welcomed |= old.settings.welcomed;
    settings.shut_out.append(&mut old.settings.shut_out);
    settings.seasons_ended = settings.seasons_ended.max(old.settings.seasons_ended);
    state.raced = state.raced.max(old.state.raced);
    state.language = old.state.language.or(state.language);
    if let Some(last) = state.last_hand(TopicId::GENERAL).or(old.state.last_hand(TopicId::GENERAL))
    {
        state.set_last_hand(TopicId::GENERAL, last);
    }
    for StoredGame { mut game, topic, .. } in std::mem::take(&mut old.games) {
        let (id, ended, is_displaced) =
            (game.id, game.ended.is_some(), games.venue.game_in(topic).is_some());
        // The hand's message stayed behind, where nobody can reply to it.
        game.interrupt();
        games.venue.add(StoredGame::new(game, topic));
        if ended {
            games.announce_result(id)?;
        } else if is_displaced {
            games.play(id, Event::Abandon)?;
        }
    }
    Ok(())
}

fn ids<'a>(games: impl Iterator<Item = &'a StoredGame>) -> Vec<GameId> {
    games.map(|stored| stored.game.id).collect()
}
