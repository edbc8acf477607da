//! Set times: a group's scheduled race, and a player's reminder of the daily five. Both are chosen
//! on one page.

mod chat;
mod race;
mod records;
mod reminder;

use crate::game::{ChatKind, Choice, Game, Mode, SetId};
use crate::host::{
    Action, Asker, ChatCommand, Feature, Games, Handler, Job, Look, Offered, Serve, Served, View,
    in_venue, read,
};
use crate::ids::{ChatId, VenueId};
use crate::pasted;
use crate::store::{DueRecord, Kind, Result, Txn};
use crate::text::{Chat, ChatMessage, Notice};
use crate::time::{TimeOfDay, Zone};
use records::Alarm;

/// After this many in a row that nobody has played, it switches itself off.
const MOST_IGNORED: u8 = 3;

pub struct Alarms;

#[derive(Debug)]
enum AlarmRequest {
    /// In a message of its own.
    Open,
    Show,
    /// With why the zone that was typed will not do.
    AskZone(Option<Notice>),
    Set(Change),
}

#[derive(Debug)]
enum Change {
    Zone(Zone),
    /// It switches the alarm on.
    Hour(u8),
    Minute(u8),
    /// Whether it rings on this day of the week.
    Day(u8, bool),
    Off,
}

impl Feature for Alarms {
    fn commands(&self) -> &'static [ChatCommand] {
        &[("timezone", Offered::Nowhere, |typed| match pasted::zone(typed.arguments) {
            _ if typed.arguments.is_empty() => AlarmRequest::AskZone(None).into(),
            Ok(zone) => AlarmRequest::Set(Change::Zone(zone)).into(),
            Err(refusal) => AlarmRequest::AskZone(Some(refusal.into())).into(),
        })]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        let below = |limit, number: &str| number.parse().ok().filter(|number| *number < limit);
        let change = match *fields.strip_prefix(&["alarm"])? {
            ["open"] => return Some(AlarmRequest::Open.into()),
            ["show"] => return Some(AlarmRequest::Show.into()),
            ["zone"] => return Some(AlarmRequest::AskZone(None).into()),
            ["zone", ref name @ ..] => Change::Zone(name.join(":").parse().ok()?),
            ["hour", hour] => Change::Hour(below(24, hour)?),
            ["minute", minute] => Change::Minute(below(60, minute)?),
            ["on", day] => Change::Day(below(8, day)?, true),
            ["off", day] => Change::Day(below(8, day)?, false),
            ["off"] => Change::Off,
            _ => return None,
        };
        Some(AlarmRequest::Set(change).into())
    }

    fn records(&self) -> Vec<Kind> {
        vec![Kind::of::<Alarm>()]
    }

    fn migrate_format_2(&self, txn: &mut Txn) -> Result<()> {
        txn.index_anew::<Alarm>()
    }

    /// It is wound on in the transaction that rings it, so no crash has it ring twice.
    fn time_came(&self, job: &mut Job, due: &DueRecord) -> Result<()> {
        let Some(mut alarm) = due.of::<Alarm>(job.txn)? else { return Ok(()) };
        match alarm.due.filter(|due| *due <= job.now).map(|due| job.now.since(due)) {
            Some(late) if job.shared.config.has_chats => {
                job.enter(alarm.venue, |games| match alarm.venue.is_group() {
                    true => race::start(games, &mut alarm, late),
                    false => reminder::send(games, &mut alarm, late),
                })?
            }
            // A wrong clock has wound it, or there is no chat for it to ring in.
            _ => alarm.wind(job.now),
        }
        job.txn.put(&alarm)
    }

    fn game_ended(&self, games: &mut Games, game: usize, aloud: bool) -> Result<()> {
        let game = &games.venue.games[game].game;
        let (id, played) = (game.id, game.players.iter().any(|one| one.answered));
        if games.venue.id.is_group() { race::ended(games, id, played, aloud) } else { Ok(()) }
    }

    fn group_moved(&self, job: &mut Job, from: ChatId, to: ChatId) -> Result<()> {
        let Some(alarm) = job.txn.get::<Alarm>(from.into())? else { return Ok(()) };
        job.txn.delete::<Alarm>(alarm.venue)?;
        job.txn.put(&Alarm { venue: VenueId::Group(to), ..alarm })
    }

    /// The daily five offer a reminder to one who has never had one.
    fn result(&self, look: &Look, game: &Game) -> Result<Option<View>> {
        let is_offered = matches!(game.mode, Mode::Set(SetId::Daily(_)))
            && look.txn.get::<Alarm>(look.venue())?.is_none();
        let offer = |chat: Chat| {
            ChatMessage::new(
                String::new(),
                [vec![chat.button("button-settings-reminder", "alarm:open")]],
            )
        };
        Ok(is_offered.then(|| View::in_chat(offer)))
    }
}

impl Serve for AlarmRequest {
    fn handler(self) -> Handler {
        let page = |look: &Look| Ok(chat::page(look.txn.get(look.venue())?, None));
        match self {
            Self::Open => read(move |look| page(look).map(View::posted)).for_admins(),
            Self::Show => read(page).for_admins(),
            Self::AskZone(None) => read(|_| Ok(chat::page(None, None))).for_admins(),
            Self::AskZone(Some(refusal)) => read(move |_| Ok(chat::zone_refused(refusal.clone())))
                .with(|terms| terms.is_mistyped = true),
            Self::Set(change) => in_venue(|games, asker| set(games, asker, change)).for_admins(),
        }
    }
}

fn set(
    Games { venue, txn, out, shared, now, .. }: &mut Games,
    asker: &Asker,
    change: Change,
) -> Served {
    let (mut alarm, zone_set_at) = match (&change, txn.get::<Alarm>(venue.id)?) {
        (Change::Zone(zone), known) => {
            (known.unwrap_or_else(|| Alarm::new(venue.id, zone.clone())), Some(*now))
        }
        (_, Some(alarm)) => (alarm, None),
        (_, None) => {
            out.show(chat::page(None, None));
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
            if asker.chat == ChatKind::Group {
                venue.settings.chosen.choose(Choice::new("home", ""), shared.config.standard);
            }
        }
        Change::Minute(_) if time.is_none() => out.notify(Notice::new("alarm-hour-first")),
        Change::Minute(minute) => {
            alarm.time = time.and_then(|time| TimeOfDay::new(time.hour(), minute))
        }
        Change::Day(day, rings) => alarm.days = alarm.days.with(day, rings),
        Change::Off => alarm.time = None,
    }
    (alarm.ignored, alarm.refused) = (0, false);
    alarm.wind(*now);
    txn.put(&alarm)?;
    // Nobody will be speaking when it rings.
    venue.state.language.get_or_insert(out.speaker.unwrap_or_default());
    out.show(chat::page(Some(alarm), zone_set_at));
    Ok(())
}
