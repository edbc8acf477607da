//! The race or the cup that a group has at its set time.

use std::time::Duration;

use super::MOST_IGNORED;
use super::records::Alarm;
use crate::features::play;
use crate::game::{ChatKind, Mode};
use crate::host::{
    Announcement, Asker, Audience, Games, Look, Served, Told, View, refusal_of, refuse,
};
use crate::ids::{ChatId, ChatTopic, GameId, Player, VenueId};
use crate::language::Language;
use crate::store::{Result, SettingsRecord};
use crate::text::Notice;

/// If the bot was away for longer, those who came for the race have gone.
const LATEST: Duration = Duration::from_secs(10 * 60);

/// A race that is on already takes its place.
pub(super) fn start(games: &mut Games, alarm: &mut Alarm, late: Duration) -> Result<()> {
    alarm.rang = Some(games.now);
    alarm.wind(games.now);
    let VenueId::Group(chat) = alarm.venue else { return Ok(()) };
    games.out.place = place_of(&games.venue.settings, chat, alarm).into();
    if late <= LATEST && games.here().is_none() {
        let asker = Asker {
            chat: ChatKind::Group,
            ..Asker::alone(Player::nobody(), games.out.place, Language::default())
        };
        _ = refusal_of(play::start(
            games,
            &asker,
            alarm.cup.then_some(Mode::Cup),
            None,
            |_, _| Ok(None),
        ))?;
        alarm.race = games.here().map(|game| game.id);
    }
    Ok(())
}

/// Tells the group what is about to start, unless that is all but here. It is not owed, since its
/// minutes are soon wrong, and the game announces itself.
pub(super) fn call(games: &mut Games, alarm: &mut Alarm, ahead: Duration) {
    alarm.called = true;
    let (VenueId::Group(chat), minutes @ 1..) = (alarm.venue, (ahead.as_secs() + 30) / 60) else {
        return;
    };
    let call = Notice::new(if alarm.cup { "call-cup" } else { "call-race" });
    let call = Announcement::Notice(None, call.with_number("minutes", minutes));
    games.out.tell(Audience::Place(place_of(&games.venue.settings, chat, alarm).into()), call);
}

/// Counts a scheduled race as played or not. One that was not `seen` could not be posted.
pub fn ended(told: &mut Told, race: GameId, played: bool, seen: bool) -> Result<()> {
    let alarm = told.txn.get::<Alarm>(told.venue)?;
    let (Some(mut alarm), VenueId::Group(chat)) = (alarm, told.venue) else { return Ok(()) };
    if alarm.race != Some(race) || alarm.time.is_none() {
        return Ok(());
    }
    alarm.ignored = if played { 0 } else { alarm.ignored.saturating_add(1) };
    alarm.refused = !seen;
    if alarm.ignored >= MOST_IGNORED {
        (alarm.time, alarm.due) = (None, None);
        let place = place_of(told.settings, chat, &alarm);
        // After the race's result.
        told.out.then(move |job| job.owe_group(place, "alarm:stopped:schedule".into()));
    }
    told.txn.put(&alarm)
}

pub(super) fn stopped(look: &Look) -> Served<View> {
    if look.txn.get::<Alarm>(look.venue())?.is_none_or(|alarm| alarm.ignored < MOST_IGNORED) {
        return refuse("expired");
    }
    Ok(View::in_chat(|chat| chat.with("schedule-stopped", [("count", MOST_IGNORED.into())]).into()))
}

/// The topic that the group keeps its games to, or else the one in which the time was set.
fn place_of(settings: &SettingsRecord, chat: ChatId, alarm: &Alarm) -> ChatTopic {
    ChatTopic { chat, topic: settings.chosen.home().unwrap_or(alarm.topic) }
}
