//! What a button carries. Buttons outlive releases, so the data starts with a version.

use crate::game::{Choice, Clock, Deck, Edit, Key, Lives, Scoring, Slot};
use crate::host::{Action, TopView};
use crate::ids::{GameId, TopicId};
use crate::language::Language;
use crate::puzzle::{Level, Op};

const VERSION: &str = "1";

/// The data for a button that asks for `action`, if a button can.
pub fn encode(action: &Action) -> Option<String> {
    let flag = |on: bool| u8::from(on);
    let data = match *action {
        Action::Press { game, round, key } => {
            format!("key:{:x}:{round}:{}", game.0, key_symbol(key))
        }
        Action::Deal(level) => format!("deal:{}", level.map_or("", Level::name)),
        Action::Practice => "practice".into(),
        Action::Join(id) => format!("join:{id}"),
        Action::Results(id) => format!("results:{id}"),
        Action::Spreadsheet(id) => format!("csv:{id}"),
        Action::Top(Some(view)) => format!("top:{}:{}", flag(view.world), flag(view.weekly)),
        Action::Privacy => "privacy".into(),
        Action::Nameless(on) => format!("nameless:{}", flag(on)),
        Action::AskToErase => "erase".into(),
        Action::Erase { asked } => format!("erase:{asked}"),
        Action::Choose(choice) => match choice {
            Choice::Language(language) => {
                format!("set:language:{}", language.map_or("", Language::code))
            }
            Choice::Clock(clock) => format!("set:clock:{}", clock.seconds()),
            Choice::Lives(lives) => format!("set:lives:{}", lives.count()),
            Choice::RaceLength(hands) => format!("set:hands:{hands}"),
            Choice::Level(level) => format!("set:level:{}", level.map_or("", Level::name)),
            Choice::Deck(deck) => format!("set:deck:{}", deck.highest()),
            Choice::Strict(on) => format!("set:strict:{}", flag(on)),
            Choice::Traps(on) => format!("set:traps:{}", flag(on)),
            Choice::Scoring(scoring) => {
                format!("set:everyone:{}", flag(scoring == Scoring::Everyone))
            }
            Choice::AdminsDeal(on) => format!("set:admins:{}", flag(on)),
            Choice::Home(None) => "set:home:".into(),
            Choice::Home(Some(topic)) => format!("set:home:{}", topic.0),
        },
        _ => return None,
    };
    Some(format!("{VERSION}:{data}"))
}

/// `None` for data that no release has sent. Clients can send any data they like.
pub fn decode(data: &str) -> Option<Action> {
    let fields: Vec<&str> = data.strip_prefix(VERSION)?.strip_prefix(':')?.split(':').collect();
    Some(match fields[..] {
        ["key", game, round, symbol] => Action::Press {
            game: GameId(u64::from_str_radix(game, 16).ok()?),
            round: round.parse().ok()?,
            key: keys().find(|key| symbol.parse() == Ok(key_symbol(*key)))?,
        },
        ["deal", name] => Action::Deal(optional(name, level)?),
        ["practice"] => Action::Practice,
        ["join", id] => Action::Join(id.parse().ok()?),
        ["results", id] => Action::Results(id.parse().ok()?),
        ["csv", id] => Action::Spreadsheet(id.parse().ok()?),
        ["top", world, weekly] => {
            Action::Top(Some(TopView { world: flag(world)?, weekly: flag(weekly)? }))
        }
        ["privacy"] => Action::Privacy,
        ["nameless", on] => Action::Nameless(flag(on)?),
        ["erase"] => Action::AskToErase,
        ["erase", asked] => Action::Erase { asked: asked.parse().ok()? },
        ["set", setting, value] => Action::Choose(choice(setting, value)?),
        _ => return None,
    })
}

fn choice(setting: &str, value: &str) -> Option<Choice> {
    let language = |code: &str| Language::ALL.into_iter().find(|language| language.code() == code);
    Some(match setting {
        "language" => Choice::Language(optional(value, language)?),
        "clock" => Choice::Clock(Clock::new(value.parse().ok()?)?),
        "lives" => Choice::Lives(Lives::new(value.parse().ok()?)?),
        "hands" => Choice::RaceLength(value.parse().ok()?),
        "level" => Choice::Level(optional(value, level)?),
        "deck" => Choice::Deck(Deck::up_to(value.parse().ok()?)?),
        "strict" => Choice::Strict(flag(value)?),
        "traps" => Choice::Traps(flag(value)?),
        "everyone" => {
            Choice::Scoring(if flag(value)? { Scoring::Everyone } else { Scoring::First })
        }
        "admins" => Choice::AdminsDeal(flag(value)?),
        "home" => Choice::Home(optional(value, |topic| topic.parse().ok().map(TopicId))?),
        _ => return None,
    })
}

fn keys() -> impl Iterator<Item = Key> {
    let edits = Slot::ALL.map(Edit::Card).into_iter().chain(Op::ALL.map(Edit::Sign));
    edits.chain([Edit::Undo]).map(Key::Edit).chain([
        Key::Hint,
        Key::Skip,
        Key::NoSolution,
        Key::Next,
    ])
}

fn key_symbol(key: Key) -> char {
    match key {
        Key::Edit(Edit::Card(slot)) => ['0', '1', '2', '3'][slot.index()],
        Key::Edit(Edit::Sign(op)) => op.ascii(),
        Key::Edit(Edit::Undo) => 'u',
        Key::Hint => 'h',
        Key::Skip => 's',
        Key::NoSolution => 'x',
        Key::Next => 'n',
    }
}

fn level(name: &str) -> Option<Level> {
    Level::ALL.into_iter().find(|level| level.name() == name)
}

fn flag(digit: &str) -> Option<bool> {
    ["0", "1"].contains(&digit).then_some(digit == "1")
}

/// An empty field is a valid "none".
fn optional<T>(field: &str, parse: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if field.is_empty() { Some(None) } else { parse(field).map(Some) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Settings, Standard, Venue};
    use crate::ids::ChallengeId;

    #[test]
    fn every_key_and_setting_reads_back_and_fits_a_button() {
        let standard =
            Standard { clock: Clock::new(3600).unwrap(), lives: Lives::new(10).unwrap() };
        let choices = Settings::offers(Venue::Forum(TopicId(i32::MAX)), standard).concat();
        let presses =
            keys().map(|key| Action::Press { game: GameId(u64::MAX), round: u32::MAX, key });
        for action in presses.chain(choices.into_iter().map(Action::Choose)) {
            let data = encode(&action).unwrap();
            assert!(data.len() <= 64, "{data}");
            assert_eq!(decode(&data), Some(action));
        }
    }

    #[test]
    fn buttons_already_sent_keep_their_meaning() {
        let key = Key::Edit(Edit::Sign(Op::Div));
        let sent = [
            ("1:key:ff:7:/", Action::Press { game: GameId(255), round: 7, key }),
            ("1:deal:", Action::Deal(None)),
            ("1:deal:hard", Action::Deal(Some(Level::Hard))),
            ("1:practice", Action::Practice),
            ("1:join:00000000000000ab", Action::Join(ChallengeId(171))),
            ("1:results:00000000000000ab", Action::Results(ChallengeId(171))),
            ("1:csv:00000000000000ab", Action::Spreadsheet(ChallengeId(171))),
            ("1:top:1:0", Action::Top(Some(TopView { world: true, weekly: false }))),
            ("1:set:deck:9", Action::Choose(Choice::Deck(Deck::ToNine))),
            ("1:privacy", Action::Privacy),
            ("1:nameless:1", Action::Nameless(true)),
            ("1:erase", Action::AskToErase),
            ("1:erase:5", Action::Erase { asked: 5 }),
        ];
        for (data, action) in sent {
            assert_eq!(encode(&action).as_deref(), Some(data));
            assert_eq!(decode(data), Some(action));
        }
    }

    #[test]
    fn made_up_data_means_nothing() {
        for data in
            ["", "1", "2:practice", "1:key:ff:7:9", "1:set:lives:0", "1:top:2:0", "1:deal:x"]
        {
            assert_eq!(decode(data), None, "{data}");
        }
    }
}
