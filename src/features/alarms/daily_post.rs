//! The daily five in a group: posted each morning, with the group's table in the evening.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{MOST_IGNORED, give_up, has_daily_post};
use crate::features::groups::is_shut_out;
use crate::features::sets::play_daily;
use crate::host::{Job, Look, Served, View, refuse};
use crate::ids::{ChatId, ChatTopic, Player, PlayerId, TopicId, VenueId};
use crate::store::{Due, Key, Record, Result, Txn};
use crate::text::{ChatMessage, Sending};
use crate::time::{Day, Moment, Zone};

/// By the group's clocks.
pub const MORNING: i8 = 9;
pub const EVENING: i8 = 21;
/// If the bot was away for longer, the post is left out.
const LATEST: Duration = Duration::from_secs(2 * 60 * 60);
const MORNING_POST: &str = "alarm:morning";
const TABLE: &str = "top:";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DailyPost {
    pub group: ChatId,
    topic: TopicId,
    due: Moment,
    is_evening: bool,
    /// The last two days of whose five one of the group's players has had a go.
    played: Vec<Day>,
    /// Evenings in a row with nobody on the table.
    ignored: u8,
}

impl Record for DailyPost {
    const NAME: &str = "daily_post";
    const LETTER: u8 = 0x83;
    type Id = ChatId;

    fn id(&self) -> ChatId {
        self.group
    }

    fn key(group: ChatId) -> Key {
        Self::keys().id(group.0)
    }

    /// It holds nothing of any player.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }

    fn due(&self) -> Option<Due> {
        Some(Due::At(self.due))
    }
}

impl DailyPost {
    /// It begins with the next morning.
    pub fn new(ChatTopic { chat: group, topic }: ChatTopic, zone: &Zone, now: Moment) -> Self {
        Self {
            group,
            topic,
            due: next(morning, zone, now),
            is_evening: false,
            played: Vec::new(),
            ignored: 0,
        }
    }

    pub fn in_zone(self, zone: &Zone, now: Moment) -> Self {
        Self { due: next(if self.is_evening { evening } else { morning }, zone, now), ..self }
    }

    pub fn moved_to(self, group: ChatId) -> Self {
        Self { group, ..self }
    }

    pub fn ring(mut self, job: &mut Job) -> Result<()> {
        let (settings, now) = (job.txn.settings_of(self.group.into())?, job.now);
        let place =
            ChatTopic { chat: self.group, topic: settings.chosen.home().unwrap_or(self.topic) };
        let is_timely =
            self.due <= now && now.since(self.due) <= LATEST && job.shared.config.has_chats;
        let day = five_of(settings.zone.day(self.due), &settings.zone);
        let was_unsent = give_up(job.txn, self.group.into(), MORNING_POST)?;
        if is_timely && !self.is_evening {
            job.owe_group(place, MORNING_POST.into())?;
        } else if is_timely && self.played.contains(&day) {
            self.ignored = 0;
            give_up(job.txn, self.group.into(), TABLE)?;
            job.owe_group(place, format!("{TABLE}{day}:0"))?;
        } else if is_timely && !was_unsent {
            self.ignored += 1;
        }
        if self.ignored >= MOST_IGNORED {
            job.owe_group(place, "alarm:stopped:posts".into())?;
            return job.txn.delete::<Self>(self.group);
        }
        // An evening follows only a morning that was posted.
        self.is_evening = is_timely && !self.is_evening;
        job.txn.put(&self.in_zone(&settings.zone, now))
    }
}

pub fn morning_post(look: &Look) -> Served<View> {
    let (VenueId::Group(group), zone) = (look.venue(), look.settings()?.zone) else {
        return refuse("groups-only");
    };
    let is_timely = |post: DailyPost| {
        post.is_evening && look.now.since(morning(zone.day(post.due), &zone)) <= LATEST
    };
    if !look.txn.get(group)?.is_some_and(is_timely) {
        return refuse("expired");
    }
    Ok(View::in_chat(|chat| {
        ChatMessage::new(chat.say("daily-post"), [vec![play_daily(chat)]]).sent(Sending::Unhurried)
    }))
}

pub fn stopped(look: &Look) -> Served<View> {
    if has_daily_post(look.txn, look.venue())? {
        return refuse("expired");
    }
    Ok(View::in_chat(|chat| {
        chat.with("daily-post-stopped", [("count", MOST_IGNORED.into())]).into()
    }))
}

/// The five change at midnight UTC. A group's day has those that cover most of it.
fn five_of(day: Day, zone: &Zone) -> Day {
    zone.hour_of(day, (MORNING + EVENING) / 2).day()
}

/// Not before they are dealt.
fn morning(day: Day, zone: &Zone) -> Moment {
    zone.hour_of(day, MORNING).max(five_of(day, zone).start())
}

fn evening(day: Day, zone: &Zone) -> Moment {
    zone.hour_of(day, EVENING)
}

fn next(time_on: fn(Day, &Zone) -> Moment, zone: &Zone, now: Moment) -> Moment {
    let today = zone.day(now);
    Some(time_on(today, zone)).filter(|time| *time > now).unwrap_or(time_on(today.days_on(1), zone))
}

pub fn note_played(txn: &mut Txn, player: &Player, day: Day) -> Result<()> {
    for group in txn.player(player)?.groups {
        if let Some(mut post) =
            txn.get::<DailyPost>(group)?.filter(|post| !post.played.contains(&day))
            && !is_shut_out(txn, group, player.id)?
        {
            post.played.insert(0, day);
            post.played.truncate(2);
            txn.put(&post)?;
        }
    }
    Ok(())
}
