//! The reminder of the daily five.

use std::time::Duration;

use super::records::Alarm;
use super::{MOST_IGNORED, chat, give_up};
use crate::features::sets::Attempt;
use crate::game::{Game, SetId};
use crate::host::{Games, Look, Served, View, refuse};
use crate::ids::VenueId;
use crate::store::Result;
use crate::time::Moment;

/// Any later, and it might come in the night.
const LATEST: Duration = Duration::from_secs(2 * 60 * 60);
/// It would push a hand up the screen, so it waits for a game against the clock.
const SNOOZE: Duration = Duration::from_secs(5 * 60);
const REMINDER: &str = "alarm:reminder";

pub(super) fn send(games: &mut Games, alarm: &mut Alarm, late: Duration) -> Result<()> {
    let (VenueId::Player(player), now) = (alarm.venue, games.now) else { return Ok(()) };
    let is_on_the_clock = |game: &Game| game.options.clock.is_some() && !game.round.face_down;
    if late <= LATEST && games.venue.playing().any(|stored| is_on_the_clock(&stored.game)) {
        alarm.due = Some(now + SNOOZE);
        return Ok(());
    }
    if give_up(games.txn, alarm.venue, REMINDER)? {
        alarm.ignored = alarm.ignored.saturating_sub(1);
    }
    let played_on = |moment: Moment| -> Result<bool> {
        Ok(games.txn.get::<Attempt>((player, SetId::Daily(moment.day())))?.is_some())
    };
    let has_played = played_on(now)?;
    if has_played || played_on(alarm.rang.unwrap_or(now))? {
        alarm.ignored = 0;
    }
    if alarm.ignored >= MOST_IGNORED || games.venue.state.blocked {
        alarm.time = None;
    } else if !has_played && late <= LATEST {
        (alarm.rang, alarm.ignored) = (Some(now), alarm.ignored + 1);
        games.out.then(move |job| job.owe(VenueId::Player(player), REMINDER.into()));
    }
    alarm.wind(now);
    Ok(())
}

pub(super) fn view(look: &Look) -> Served<View> {
    let is_timely = |alarm: &Alarm| {
        alarm.time.is_some() && alarm.rang.is_some_and(|rang| look.now.since(rang) <= LATEST)
    };
    let attempt = look.txn.get::<Attempt>((look.reader(), SetId::Daily(look.today())))?;
    match look.txn.get(look.venue())?.filter(is_timely) {
        Some(alarm) if attempt.is_none() => Ok(chat::reminder(alarm.ignored == MOST_IGNORED)),
        _ => refuse("expired"),
    }
}
