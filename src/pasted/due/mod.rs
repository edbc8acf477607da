//! A due date, in a class's time zone.

mod english;
mod words;

use jiff::ToSpan;
use jiff::civil::{Date, Time, Weekday};

use super::{DueFault, Refusal, Result};
use crate::time::{LocalTime, Moment, Zone};
use words::{Number, Said};

pub const MOST_DAYS_AHEAD: i32 = 400;
const LONGEST: usize = 100;
/// A date without a year that went by within so many days is past, and not next year's.
const LATELY_DAYS: i32 = 90;

/// With no time, the end of that day. With no day, today.
pub fn due(text: &str, zone: &Zone, now: Moment) -> Result<Moment> {
    read(text, zone, now).map_err(|fault| Refusal::Due(fault, text.chars().take(LONGEST).collect()))
}

fn read(text: &str, zone: &Zone, now: Moment) -> std::result::Result<Moment, DueFault> {
    let said = Some(text).filter(|text| text.chars().nth(LONGEST).is_none()).and_then(Said::read);
    let said = said.ok_or(DueFault::Unreadable)?;
    if said.is_early_hour {
        return Err(DueFault::TwoTimes);
    }
    if said.may_hold_time() {
        return Err(DueFault::DateOrTime);
    }
    let today = zone.local(now).0.date();
    let day = day(&said, today)?;
    if said.weekday.is_some_and(|weekday| weekday != day.weekday()) {
        return Err(DueFault::WrongWeekday);
    }
    if day > today.saturating_add(MOST_DAYS_AHEAD.days()) {
        return Err(DueFault::TooFar);
    }
    let time = said.time.unwrap_or(Time::MAX);
    let at = |time| zone.moment(LocalTime(day.to_datetime(time)));
    // Greenland's clocks skip the last hour of a day.
    let moment = at(time).or_else(|| at(time - 1.hour()).filter(|_| time == Time::MAX));
    Some(moment.ok_or(DueFault::Skipped)?).filter(|due| *due > now).ok_or(DueFault::Past)
}

fn day(said: &Said, today: Date) -> std::result::Result<Date, DueFault> {
    let date = |year: Option<Number>, month, day| date(year, month, day, today);
    let is_year = |number: &Number| number.digits == 4;
    let is_dated = !said.numbers.is_empty() || said.month.is_some();
    match (said.month, &said.numbers[..], said.days_ahead) {
        (.., Some(_)) if is_dated => Err(DueFault::Unreadable),
        (.., Some(days)) => Ok(today.saturating_add(days.days())),
        (None, [], _) => match (said.weekday, said.time) {
            (Some(weekday), _) => coming(weekday, said, today),
            (None, Some(_)) if !said.is_next => Ok(today),
            _ => Err(DueFault::Unreadable),
        },
        (Some(month), &[day], _) if !is_year(&day) => date(None, month, day.value),
        (Some(month), &[year, day], _) if is_year(&year) => date(Some(year), month, day.value),
        (Some(month), &[day, year], _) => date(Some(year), month, day.value),
        (None, &[all @ Number { value, digits: 8, .. }], _) => date(
            Some(Number { value: value / 10_000, digits: 4, ..all }),
            value / 100 % 100,
            value % 100,
        ),
        (None, &[year, month, day], _) if is_year(&year) => {
            date(Some(year), month.value, day.value)
        }
        (None, &[one, other, ref year @ ..], _) if year.len() < 2 => {
            let year = year.first().copied();
            let day_first = date(year, other.value, one.value);
            let month_first = date(year, one.value, other.value);
            let fits = |day: &Date| said.weekday.is_none_or(|weekday| weekday == day.weekday());
            match (day_first, month_first) {
                // Whoever writes dots and a year puts the day first.
                (Ok(day), _) if said.is_dotted && year.is_some() => Ok(day),
                (Ok(one), Ok(other)) if one != other && fits(&one) == fits(&other) => {
                    Err(DueFault::TwoDays)
                }
                (Ok(one), Ok(other)) => Ok(if fits(&one) { one } else { other }),
                _ => day_first.or(month_first),
            }
        }
        _ => Err(DueFault::Unreadable),
    }
}

fn date(
    year: Option<Number>,
    month: i32,
    day: i32,
    today: Date,
) -> std::result::Result<Date, DueFault> {
    let in_year = |year: i32| {
        Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok()
    };
    let found = match year {
        Some(Number { value, digits: 2, .. }) => in_year(2000 + value),
        Some(Number { value, digits: 4, .. }) => in_year(value),
        Some(_) => return Err(DueFault::Unreadable),
        None => {
            let years = (-1..=1).map(|offset| i32::from(today.year()) + offset);
            years.filter_map(in_year).find(|day| *day >= today.saturating_sub(LATELY_DAYS.days()))
        }
    };
    found.ok_or(DueFault::NoSuchDay)
}

/// "Friday" is the first after today. "Next Friday" is next week's to some, and the first to others.
fn coming(weekday: Weekday, said: &Said, today: Date) -> std::result::Result<Date, DueFault> {
    let first = today.nth_weekday(1, weekday).or(Err(DueFault::NoSuchDay))?;
    let offset = weekday.to_monday_zero_offset() - today.weekday().to_monday_zero_offset();
    let in_week = |weeks: i32| today.saturating_add((7 * weeks + i32::from(offset)).days());
    match said.weeks_ahead {
        Some(weeks) => Ok(in_week(weeks)),
        None if said.is_this && offset == 0 => Ok(today),
        None if said.is_next && first != in_week(1) => Err(DueFault::TwoDays),
        None => Ok(first),
    }
}
