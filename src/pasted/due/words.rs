//! The words and numbers of a date, sorted by what they say.

use jiff::civil::{Time, Weekday};

use super::english::{MONTHS, WEEKDAYS, in_english};

/// Parts of a timestamp, an ordinal or an hour that add nothing.
const FILLERS: [&str; 6] = ["t", "st", "nd", "rd", "th", "oclock"];

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: i32,
    pub digits: usize,
    /// The `.`, `/` or `-` before it.
    pub mark: Option<char>,
}

#[derive(Debug, Default)]
pub struct Said {
    /// Those of the date.
    pub numbers: Vec<Number>,
    pub is_dotted: bool,
    ends_in_dot: bool,
    pub month: Option<i32>,
    pub weekday: Option<Weekday>,
    pub is_next: bool,
    pub is_this: bool,
    pub weeks_ahead: Option<i32>,
    pub days_ahead: Option<i32>,
    pub time: Option<Time>,
    /// `5:30` with no am or pm, which may well mean the afternoon.
    pub is_early_hour: bool,
}

#[derive(Default)]
struct Clock {
    hour_and_minute: Option<(i32, i32)>,
    is_afternoon: Option<bool>,
    is_about_noon: bool,
    is_night: bool,
    has_short_hour: bool,
}

impl Said {
    /// `None` if any of it is not understood, or is said twice.
    pub fn read(text: &str) -> Option<Self> {
        let text =
            in_english(text).replace("a.m", "am").replace("p.m", "pm").replace(['\'', '’'], "");
        let tokens = tokens(&text);
        let (mut said, mut clock, mut rest) = (Self::default(), Clock::default(), &tokens[..]);
        while !rest.is_empty() {
            rest = match rest[0].parse() {
                Ok(value) => {
                    let before = tokens[..tokens.len() - rest.len()].last();
                    let mark =
                        before.and_then(|mark| mark.parse().ok()).filter(|c| "./-".contains(*c));
                    let number = Number { value, digits: rest[0].len(), mark };
                    said.number(number, &rest[1..], &mut clock)
                }
                Err(_) => said.word(rest, &mut clock),
            }?;
        }
        said.ends_in_dot = said.weekday.is_none() && tokens.last() == Some(&".");
        said.time = match (clock.hour_and_minute, clock.is_afternoon) {
            (None, None) => clock.is_about_noon.then_some(Time::constant(12, 0, 0, 0)),
            (Some((24, 0)), _) => Some(Time::MAX),
            (Some((12, 0)), _) if clock.is_night => Some(Time::MAX),
            // The small hours of a night are on the next day's date.
            (Some((0..=4 | 12, _)), _) if clock.is_night => return None,
            (Some((hour, minute)), is_afternoon) => {
                let hour = match (hour, is_afternoon) {
                    (1..=2, None) if clock.is_about_noon => hour + 12,
                    (5..=11, None) if clock.is_night => hour + 12,
                    (1..=12, Some(is_afternoon)) => hour % 12 + 12 * i32::from(is_afternoon),
                    (13.., Some(false)) => return None,
                    _ => hour,
                };
                said.is_early_hour =
                    is_afternoon.is_none() && clock.has_short_hour && (1..=6).contains(&hour);
                Some(Time::new(hour.try_into().ok()?, minute.try_into().ok()?, 0, 0).ok()?)
            }
            (None, Some(_)) => return None,
        };
        if said.weekday.is_none() && said.weeks_ahead == Some(1) {
            once(&mut said.days_ahead, 7)?;
        }
        Some(said)
    }

    /// Whether a number of the date may as well be a time. Words such as "at" are not understood,
    /// so only the way in which the numbers are written can tell.
    pub fn may_hold_time(&self) -> bool {
        let is_clock = |hour: i32, minute: i32| hour < 24 && minute < 60;
        match (self.month, &self.numbers[..]) {
            _ if self.time.is_some() => false,
            // "The 15th at 9".
            (None, [_, Number { mark: None, .. }]) => true,
            // `14.05`, but not `14/05` or `14.05.`.
            (None, [one, Number { value, digits: 2, mark: Some('.' | '-') }]) => {
                is_clock(one.value, *value) && !self.ends_in_dot
            }
            (_, [first, ..]) if first.digits == 4 => false,
            // `15 Jan 1730`.
            (Some(_), [_, year]) | (None, [_, _, year]) if year.digits == 4 => {
                year.mark.is_none()
                    && year.value < 2000
                    && is_clock(year.value / 100, year.value % 100)
            }
            // A short year is joined to its date: `15-Jan-27`, `1/15/27`.
            (Some(_), [_, _]) | (None, [_, _, _]) => {
                self.numbers[1..].iter().any(|number| number.mark.is_none())
            }
            _ => false,
        }
    }

    /// Takes a number with what belongs to it, and gives the tokens after.
    fn number<'a>(
        &mut self,
        number: Number,
        after: &'a [&'a str],
        clock: &mut Clock,
    ) -> Option<&'a [&'a str]> {
        let has_day = self.weekday.is_some()
            || self.days_ahead.is_some()
            || self.numbers.len() + usize::from(self.month.is_some()) >= 2;
        let (minute, rest) = match after {
            [":", minute, ":", _, ".", _, rest @ ..] | [":", minute, ":", _, rest @ ..] => {
                (*minute, rest)
            }
            [":" | "h" | "点" | "时", minute, rest @ ..] if minute.parse::<u8>().is_ok() => {
                (*minute, rest)
            }
            [".", minute, rest @ ..] if matches!(rest, ["am" | "pm", ..]) => (*minute, rest),
            // After a whole date, `17.30` is a time. After a weekday alone it may be the date.
            [".", minute]
                if has_day
                    && (self.weekday.is_none()
                        || !self.numbers.is_empty()
                        || !matches!(minute.parse(), Ok(1..=12))) =>
            {
                (*minute, &[][..])
            }
            ["h" | "点" | "时" | "oclock", rest @ ..] => ("0", rest),
            ["am" | "pm", ..] => ("0", after),
            ["day" | "days", rest @ ..] => {
                return once(&mut self.days_ahead, number.value.min(9999)).map(|()| rest);
            }
            ["week" | "weeks", rest @ ..] => {
                return once(&mut self.days_ahead, 7 * number.value.min(999)).map(|()| rest);
            }
            ["月", rest @ ..] => return once(&mut self.month, number.value).map(|()| rest),
            _ => {
                self.numbers.push(number);
                self.is_dotted |= after.first() == Some(&".");
                return Some(after);
            }
        };
        clock.has_short_hour = number.digits == 1;
        once(&mut clock.hour_and_minute, (number.value, minute.parse().ok()?)).map(|()| rest)
    }

    fn word<'a>(&mut self, tokens: &'a [&'a str], clock: &mut Clock) -> Option<&'a [&'a str]> {
        let [word, rest @ ..] = tokens else { return None };
        let among = |names: &[&str]| {
            names
                .iter()
                .position(|name| word.len() >= 3 && name.starts_with(word))
                .map(|at| at as i8)
        };
        match (*word, rest) {
            ("next" | "this", ["week", rest @ ..]) => {
                return once(&mut self.weeks_ahead, i32::from(*word == "next")).map(|()| rest);
            }
            ("a" | "one", ["week", rest @ ..]) => {
                return once(&mut self.days_ahead, 7).map(|()| rest);
            }
            ("next", _) => self.is_next = true,
            ("this", _) => self.is_this = true,
            ("today", _) => once(&mut self.days_ahead, 0)?,
            ("tonight", _) => (self.days_ahead, clock.is_night) = (Some(0), true),
            ("night" | "evening", _) => clock.is_night = true,
            ("tomorrow", _) => once(&mut self.days_ahead, 1)?,
            ("am" | "pm", _) => once(&mut clock.is_afternoon, *word == "pm")?,
            ("noon" | "midday", _) => clock.is_about_noon = true,
            ("midnight", _) => once(&mut clock.hour_and_minute, (24, 0))?,
            ("." | "/" | "-" | "," | "(" | ")" | "年" | "日" | "号", _) => {}
            _ if FILLERS.contains(word) => {}
            _ => match among(&MONTHS) {
                Some(month) => once(&mut self.month, i32::from(month) + 1)?,
                None => once(
                    &mut self.weekday,
                    Weekday::from_monday_zero_offset(among(&WEEKDAYS)?).ok()?,
                )?,
            },
        }
        Some(rest)
    }
}

fn once<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}

/// Runs of digits, runs of ASCII letters, and each other character by itself.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let goes_on = |c: char| {
            first.is_ascii_digit() && c.is_ascii_digit()
                || first.is_ascii_alphabetic() && c.is_ascii_alphabetic()
        };
        let end = rest.find(|c| !goes_on(c)).unwrap_or(rest.len()).max(first.len_utf8());
        tokens.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    tokens
}
