//! What the buttons of a group's players and seasons carry, and those of a set time.

use crate::host::features::alarms::{AlarmRequest, Change};
use crate::host::features::groups::GroupRequest;
use crate::ids::PlayerId;

pub fn encode_group(request: &GroupRequest) -> Option<String> {
    Some(match request {
        GroupRequest::Players(page) => format!("players:{page}"),
        GroupRequest::ShutOut(player, page) => format!("out:{}:{page}", player.0),
        GroupRequest::LetBack(player, page) => format!("back:{}:{page}", player.0),
        GroupRequest::Season => "season".into(),
        GroupRequest::EndSeason(number) => format!("season:{number}"),
        GroupRequest::ShutOutAuthor(_) => return None,
    })
}

pub fn decode_group(fields: &[&str]) -> Option<GroupRequest> {
    let player = |id: &str| id.parse().ok().map(PlayerId);
    Some(match *fields {
        ["players", page] => GroupRequest::Players(page.parse().ok()?),
        ["out", id, page] => GroupRequest::ShutOut(player(id)?, page.parse().ok()?),
        ["back", id, page] => GroupRequest::LetBack(player(id)?, page.parse().ok()?),
        ["season"] => GroupRequest::Season,
        ["season", number] => GroupRequest::EndSeason(number.parse().ok()?),
        _ => return None,
    })
}

pub fn encode_alarm(request: &AlarmRequest) -> String {
    match request {
        AlarmRequest::Open => "open".into(),
        AlarmRequest::Show => "show".into(),
        AlarmRequest::AskZone => "zone".into(),
        AlarmRequest::Set(Change::Zone(zone)) => format!("zone:{zone}"),
        AlarmRequest::Set(Change::Hour(hour)) => format!("hour:{hour}"),
        AlarmRequest::Set(Change::Minute(minute)) => format!("minute:{minute}"),
        AlarmRequest::Set(Change::Day(day, true)) => format!("on:{day}"),
        AlarmRequest::Set(Change::Day(day, false)) => format!("off:{day}"),
        AlarmRequest::Set(Change::Off) => "off".into(),
    }
}

pub fn decode_alarm(fields: &[&str]) -> Option<AlarmRequest> {
    let below = |limit, number: &str| number.parse().ok().filter(|number| *number < limit);
    Some(AlarmRequest::Set(match *fields {
        ["open"] => return Some(AlarmRequest::Open),
        ["show"] => return Some(AlarmRequest::Show),
        ["zone"] => return Some(AlarmRequest::AskZone),
        ["zone", ref name @ ..] => Change::Zone(name.join(":").parse().ok()?),
        ["hour", hour] => Change::Hour(below(24, hour)?),
        ["minute", minute] => Change::Minute(below(60, minute)?),
        ["on", day] => Change::Day(below(8, day)?, true),
        ["off", day] => Change::Day(below(8, day)?, false),
        ["off"] => Change::Off,
        _ => return None,
    }))
}
