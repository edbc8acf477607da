//! A time zone, by its IANA name, its city or its offset.

use super::{Refusal, Result, fold};
use crate::language::Language;
use crate::puzzle::letters;
use crate::time::Zone;

const LONGEST: usize = 100;

/// Names that the database lacks, or has without the clock changes that people mean by them.
/// `CST`, `IST` and `BST` each stand for several zones, so they are not here.
const ALIASES: [(&str, &[&str]); 12] = [
    ("Asia/Shanghai", &["beijing", "china", "北京", "上海", "中国"]),
    ("Asia/Hong_Kong", &["香港"]),
    ("Asia/Taipei", &["taiwan", "台北", "台湾"]),
    ("Asia/Singapore", &["新加坡"]),
    ("Asia/Tokyo", &["jst", "东京"]),
    ("Asia/Kolkata", &["india", "delhi", "new_delhi", "mumbai"]),
    ("Europe/London", &["uk", "伦敦"]),
    ("Europe/Brussels", &["cet", "cest"]),
    ("America/New_York", &["et", "est", "edt", "eastern", "纽约"]),
    ("America/Chicago", &["ct", "cdt", "central"]),
    ("America/Denver", &["mdt", "mountain"]),
    ("America/Los_Angeles", &["pst", "pdt", "pacific", "洛杉矶"]),
];

/// Places of the database whose name another large place has, in another zone.
const NAMESAKES: &str = "belem boa_vista grenada jersey kingston la_paz merida norfolk santarem \
    santiago santo_domingo st_johns stanley tripoli victoria north south west";

/// Where the name of a zone's city is known around the world.
const REGIONS: &str = "Africa America Asia Atlantic Australia Europe Indian Pacific";

pub fn zone(text: &str) -> Result<Zone> {
    let unknown = || Refusal::NoSuchZone(text.chars().take(LONGEST).collect());
    if text.len() > LONGEST {
        return Err(unknown());
    }
    let typed = fold(text);
    let place = typed.trim_end_matches(" time").trim_end_matches("时间");
    let place = without_accents(place).replace(" / ", "/").replace(' ', "_");
    let alias = || ALIASES.iter().find(|(_, names)| names.contains(&&*place))?.0.parse().ok();
    let zone = offset(&typed.replace(' ', "")).or_else(alias).or_else(|| place.parse().ok());
    let in_own_words = || {
        let mut cities = Language::all().flat_map(Language::cities);
        cities.find(|(city, _)| letters(city) == letters(text))?.1.parse().ok()
    };
    if let Some(zone) = zone.or_else(in_own_words) {
        return Ok(zone);
    }
    let names = zones_of(&place);
    let zone = names.iter().max_by_key(|name| name.len()).and_then(|name| name.parse().ok());
    let zone = zone.ok_or_else(unknown)?;
    // A zone inside a country or a state is often named after a town with namesakes elsewhere.
    let is_known = |name: &String| {
        name.rsplit_once('/').is_some_and(|(region, _)| REGIONS.split(' ').any(|one| one == region))
    };
    match names.iter().all(is_known) && NAMESAKES.split(' ').all(|name| name != place) {
        true => Ok(zone),
        false => Err(Refusal::SeveralPlaces(text.into(), zone)),
    }
}

/// `UTC+8`, `GMT-3:30`, `+0530`.
fn offset(text: &str) -> Option<Zone> {
    let text = text.trim_matches(['(', ')']);
    let signed = text.strip_prefix("utc").or(text.strip_prefix("gmt")).unwrap_or(text);
    let digits = signed.strip_prefix(['+', '-'])?;
    let packed = || digits.split_at_checked(digits.len().checked_sub(2).filter(|at| *at > 0)?);
    let (hours, minutes) = digits.split_once(':').or_else(packed).unwrap_or((digits, "0"));
    let minutes = minutes.parse::<u8>().ok().filter(|minutes| matches!(minutes, 0 | 30 | 45))?;
    let all = i32::from(hours.parse::<u8>().ok()?) * 60 + i32::from(minutes);
    Zone::ahead_of_utc(if signed.starts_with('-') { -all } else { all })
}

/// The names of the database that end in this place.
fn zones_of(place: &str) -> Vec<String> {
    let is_it = |name: &String| {
        let (region, city) = name.rsplit_once('/').unwrap_or_default();
        // The signs of `Etc/GMT+8` are the other way round.
        !matches!(region, "" | "Etc") && city.eq_ignore_ascii_case(place)
    };
    jiff::tz::db().available().map(|name| name.to_string()).filter(is_it).collect()
}

fn without_accents(text: &str) -> String {
    use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
    text.nfd().filter(|c| !is_combining_mark(*c)).collect()
}
