//! The reminder of the daily five.

use std::time::Duration;

use super::records::Alarm;
use super::{MOST_IGNORED, chat};
use crate::features::sets::Attempt;
use crate::game::{Game, SetId};
use crate::host::{Announcement, Audience, Games};
use crate::ids::VenueId;
use crate::store::Result;
use crate::time::Moment;

/// Any later, and it might come in the night.
const LATEST: Duration = Duration::from_secs(2 * 60 * 60);
/// It would push a hand up the screen, so it waits for a game against the clock.
const SNOOZE: Duration = Duration::from_secs(5 * 60);

pub(super) fn send(games: &mut Games, alarm: &mut Alarm, late: Duration) -> Result<()> {
    let (VenueId::Player(player), now) = (alarm.venue, games.now) else { return Ok(()) };
    let is_on_the_clock = |game: &Game| game.options.clock.is_some() && !game.round.face_down;
    if late <= LATEST && games.venue.playing().any(|stored| is_on_the_clock(&stored.game)) {
        alarm.due = Some(now + SNOOZE);
        return Ok(());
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
        games.out.tell(
            Audience::ChatOf(player),
            Announcement::View(None, chat::reminder(alarm.ignored == MOST_IGNORED)),
        );
    }
    alarm.wind(now);
    Ok(())
}
