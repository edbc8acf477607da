//! Set times: a group's scheduled race, and a player's reminder of the daily five. Both are chosen
//! on one page.

mod race;
mod reminder;

pub use race::race_ended;

use super::{Action, Page};
use crate::game::{ChatKind, Choice};
use crate::host::announcement::Notice;
use crate::host::games::Games;
use crate::host::job::Job;
use crate::ids::{ChatId, VenueId};
use crate::pasted;
use crate::store::{Alarm, Result, Txn};
use crate::time::{Moment, TimeOfDay, Zone};

/// After this many in a row that nobody has played, it switches itself off.
pub const MOST_IGNORED: u8 = 3;
/// Of each kind, in a second. Together they stay under what Telegram takes from a bot.
const AT_ONCE: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AlarmRequest {
    /// In a message of its own.
    Open,
    Show,
    AskZone,
    Set(Change),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Zone(Zone),
    /// It switches the alarm on.
    Hour(u8),
    Minute(u8),
    /// Whether it rings on this day of the week.
    Day(u8, bool),
    Off,
}

#[derive(Clone, Debug)]
pub enum AlarmPage {
    AskZone,
    /// With the present moment, if the zone has just been chosen.
    Set(Box<Alarm>, Option<Moment>),
    /// With whether it is the last, unless the player plays.
    Reminder(bool),
}

/// `/timezone London`.
pub fn read_zone(arguments: &str) -> Action {
    match pasted::zone(arguments) {
        _ if arguments.is_empty() => Action::Alarm(AlarmRequest::AskZone),
        Ok(zone) => Action::Alarm(AlarmRequest::Set(Change::Zone(zone))),
        Err(refusal) => Action::Misuse(refusal.into()),
    }
}

pub(super) fn serve(games: &mut Games, request: AlarmRequest, chat: ChatKind) -> Result<()> {
    let Games { venue, txn, out, shared, now, .. } = games;
    let known = txn.get::<Alarm>(venue.id)?;
    let zone_set_at = matches!(request, AlarmRequest::Set(Change::Zone(_))).then_some(*now);
    let page = |alarm: Option<Alarm>| {
        Page::Alarm(
            alarm.map_or(AlarmPage::AskZone, |alarm| AlarmPage::Set(alarm.into(), zone_set_at)),
        )
    };
    let (change, mut alarm) = match (request, known) {
        (AlarmRequest::Set(Change::Zone(zone)), None) => {
            (Change::Zone(zone.clone()), Alarm::new(venue.id, zone))
        }
        (AlarmRequest::Set(change), Some(alarm)) => (change, alarm),
        (request, known) => {
            match request {
                AlarmRequest::Open => out.post(page(known)),
                AlarmRequest::AskZone => out.show(page(None)),
                _ => out.show(page(known)),
            }
            return Ok(());
        }
    };
    let time = alarm.time;
    match change {
        Change::Zone(zone) => alarm.zone = zone,
        Change::Hour(hour) => {
            alarm.time = TimeOfDay::new(hour, time.map_or(0, TimeOfDay::minute));
            alarm.topic = out.place.topic();
            // A group that has switched its topics off can no longer unchoose one.
            if chat == ChatKind::Group {
                venue.settings.chosen.choose(Choice::new("home", ""), shared.standard);
            }
        }
        Change::Minute(_) if time.is_none() => out.notify(Notice::new("alarm-hour-first")),
        Change::Minute(minute) => alarm.time = time.and_then(|t| TimeOfDay::new(t.hour(), minute)),
        Change::Day(day, rings) => alarm.days = alarm.days.with(day, rings),
        Change::Off => alarm.time = None,
    }
    (alarm.ignored, alarm.refused) = (0, false);
    alarm.wind(*now);
    txn.replace(&alarm)?;
    // Nobody will be speaking when it rings.
    venue.state.language.get_or_insert(out.speaker.unwrap_or_default());
    out.show(page(Some(alarm)));
    Ok(())
}

/// Rings some of those that are due. Each is wound on in the transaction that rings it, so no
/// crash has it ring twice.
pub fn ring(job: &mut Job) -> Result<()> {
    for of_groups in [true, false] {
        for mut alarm in job.txn.alarms_due(of_groups, job.now, AT_ONCE)? {
            let late = job.now.since(alarm.due.unwrap_or_default());
            job.enter(alarm.venue, |games| match of_groups {
                true => race::start(games, &mut alarm, late),
                false => reminder::send(games, &mut alarm, late),
            })?;
            job.txn.replace(&alarm)?;
        }
    }
    Ok(())
}

pub fn is_any_due(txn: &Txn, now: Moment) -> Result<bool> {
    Ok(txn.alarms_due(true, now, 1)?.len() + txn.alarms_due(false, now, 1)?.len() > 0)
}

/// Gives a supergroup the schedule that it had as a group.
pub fn follow_group(txn: &mut Txn, from: ChatId, to: ChatId) -> Result<()> {
    let Some(alarm) = txn.get::<Alarm>(from.into())? else { return Ok(()) };
    txn.remove(&alarm);
    txn.replace(&Alarm { venue: VenueId::Group(to), ..alarm })
}
