//! Set times: a group's scheduled game and daily post, and a player's reminder. All are chosen
//! on one page.

mod chat;
mod daily_post;
mod race;
mod records;
mod reminder;

use crate::game::{ChatKind, Choice, Game, Mode, SetId};
use crate::host::{
    Action, Asker, ChatCommand, Feature, Games, Handler, Job, Look, Offered, Serve, Served, Told,
    View, in_venue, read, refuse,
};
use crate::ids::{ChatId, ChatTopic, VenueId};
use crate::pasted;
use crate::store::{Cursor, DueRecord, Kind, Result, Txn};
use crate::text::{Chat, ChatMessage, Notice};
use crate::time::{TimeOfDay, Zone};
use daily_post::DailyPost;
use records::{Alarm, CALL_AHEAD};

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
    /// Reads of what is owed. Each refuses once its message is out of date.
    Reminder,
    MorningPost,
    PostsStopped,
    ScheduleStopped,
}

#[derive(Debug)]
enum Change {
    Zone(Zone),
    /// It switches the alarm on.
    Hour(u8),
    Minute(u8),
    /// Whether it rings on this day of the week.
    Day(u8, bool),
    /// Whether it is a cup.
    Cup(bool),
    DailyPost(bool),
    Off,
}

impl Feature for Alarms {
    fn commands(&self) -> &'static [ChatCommand] {
        &[("timezone", Offered::Nowhere, |typed| match pasted::zone(typed.arguments()) {
            _ if typed.arguments().is_empty() => AlarmRequest::AskZone(None).into(),
            Ok(zone) => AlarmRequest::Set(Change::Zone(zone)).into(),
            Err(refusal) => AlarmRequest::AskZone(Some(refusal.into())).into(),
        })]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        let below = |limit, number: &str| number.parse().ok().filter(|number| *number < limit);
        let change = match *fields.strip_prefix(&["alarm"])? {
            ["open"] => return Some(AlarmRequest::Open.into()),
            ["show"] => return Some(AlarmRequest::Show.into()),
            ["reminder"] => return Some(AlarmRequest::Reminder.into()),
            ["morning"] => return Some(AlarmRequest::MorningPost.into()),
            ["stopped", "posts"] => return Some(AlarmRequest::PostsStopped.into()),
            ["stopped", "schedule"] => return Some(AlarmRequest::ScheduleStopped.into()),
            ["zone"] => return Some(AlarmRequest::AskZone(None).into()),
            ["zone", ref name @ ..] => Change::Zone(name.join(":").parse().ok()?),
            ["hour", hour] => Change::Hour(below(24, hour)?),
            ["minute", minute] => Change::Minute(below(60, minute)?),
            ["on", day] => Change::Day(below(8, day)?, true),
            ["off", day] => Change::Day(below(8, day)?, false),
            ["cup", on] => Change::Cup(below(2, on)? == 1),
            ["daily", on] => Change::DailyPost(below(2, on)? == 1),
            ["off"] => Change::Off,
            _ => return None,
        };
        Some(AlarmRequest::Set(change).into())
    }

    fn records(&self) -> Vec<Kind> {
        vec![Kind::of::<Alarm>(), Kind::of::<DailyPost>()]
    }

    fn migrate_format_2(&self, txn: &mut Txn) -> Result<()> {
        let mut alarms = Cursor::<Alarm>::all();
        while let Some(alarm) = alarms.next(txn)? {
            if alarm.venue.is_group() {
                let mut settings = txn.settings_of(alarm.venue)?;
                settings.zone = alarm.zone;
                txn.put(&settings)?;
            }
        }
        txn.index_anew::<Alarm>()
    }

    /// It is wound on in the transaction that rings it, so no crash has it ring twice.
    fn time_came(&self, job: &mut Job, due: &DueRecord) -> Result<()> {
        if let Some(post) = due.of::<DailyPost>(job.txn)? {
            return post.ring(job);
        }
        let Some(mut alarm) = due.of::<Alarm>(job.txn)? else { return Ok(()) };
        let ahead = alarm.due.map(|due| due.since(job.now)).filter(|ahead| !ahead.is_zero());
        if let Some(ahead) =
            ahead.filter(|ahead| *ahead <= CALL_AHEAD && !alarm.called && alarm.venue.is_group())
        {
            job.enter(alarm.venue, |games| {
                race::call(games, &mut alarm, ahead);
                Ok(())
            })?;
            return job.txn.put(&alarm);
        }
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

    fn game_ended(&self, told: &mut Told, aloud: bool) -> Result<()> {
        let game = told.game;
        if let Mode::Set(SetId::Daily(day)) = game.mode {
            return daily_post::note_played(told.txn, &game.dealer, day);
        }
        let (id, played) = (game.id, game.players.iter().any(|one| one.answered));
        if told.venue.is_group() { race::ended(told, id, played, aloud) } else { Ok(()) }
    }

    fn group_moved(&self, job: &mut Job, from: ChatId, to: ChatId) -> Result<()> {
        if let Some(post) = job.txn.get::<DailyPost>(from)? {
            job.txn.delete::<DailyPost>(from)?;
            job.txn.put(&post.moved_to(to))?;
        }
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
        let page = |look: &Look| {
            Ok(chat::page(
                look.txn.get(look.venue())?,
                has_daily_post(look.txn, look.venue())?,
                None,
            ))
        };
        match self {
            Self::Open => read(move |look| page(look).map(View::posted)).for_admins(),
            Self::Show => read(page).for_admins(),
            Self::AskZone(None) => read(|_| Ok(chat::page(None, false, None))).for_admins(),
            Self::AskZone(Some(refusal)) => read(move |_| Ok(chat::zone_refused(refusal.clone())))
                .with(|terms| terms.is_mistyped = true),
            Self::Set(change) => in_venue(|games, asker| set(games, asker, change)).for_admins(),
            Self::Reminder => read(reminder::view).in_private(),
            Self::MorningPost => read(daily_post::morning_post).for_admins(),
            Self::PostsStopped => read(daily_post::stopped).for_admins(),
            Self::ScheduleStopped => read(race::stopped).for_admins(),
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
            out.show(chat::page(None, false, None));
            return Ok(());
        }
    };
    let time = alarm.time;
    match change {
        Change::Zone(zone) => {
            if let VenueId::Group(group) = venue.id {
                venue.settings.zone = zone.clone();
                let post = txn.get::<DailyPost>(group)?;
                post.map_or(Ok(()), |post| txn.put(&post.in_zone(&zone, *now)))?;
            }
            alarm.zone = zone;
        }
        Change::Cup(is_cup) => alarm.cup = is_cup,
        Change::DailyPost(is_wanted) => {
            let VenueId::Group(chat) = venue.id else { return refuse("groups-only") };
            if !is_wanted {
                txn.delete::<DailyPost>(chat)?;
            } else if !has_daily_post(txn, venue.id)? {
                txn.put(&DailyPost::new(
                    ChatTopic { chat, topic: out.place.topic() },
                    &alarm.zone,
                    *now,
                ))?;
            }
        }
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
    out.show(chat::page(Some(alarm), has_daily_post(txn, venue.id)?, zone_set_at));
    Ok(())
}

/// Gives up a message that is still owed, by how it begins, and says whether there was one. Nobody
/// has ignored such a one.
fn give_up(txn: &mut Txn, to: VenueId, what: &str) -> Result<bool> {
    let unsent = txn.owed_to(to)?.into_iter().find(|owed| owed.what.starts_with(what));
    unsent.map_or(Ok(false), |owed| txn.settle_owed(owed.owed_id()).map(|()| true))
}

fn has_daily_post(txn: &Txn, venue: VenueId) -> Result<bool> {
    let VenueId::Group(group) = venue else { return Ok(false) };
    Ok(txn.get::<DailyPost>(group)?.is_some())
}
