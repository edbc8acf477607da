//! What a button carries. Buttons outlive releases, so the data starts with a version.

use super::class_button;
use super::group_button::{decode_alarm, decode_group, encode_alarm, encode_group};
use crate::game::{Choice, Edit, Key, Mode, Move, Slot};
use crate::host::Action;
use crate::host::features::boards::TopView;
use crate::host::features::challenges::ChallengeRequest;
use crate::host::features::coach::CoachRequest;
use crate::host::features::duels::DuelRequest;
use crate::host::features::guide::GuideRequest;
use crate::host::features::moderation::{Decision, ModerationRequest};
use crate::host::features::privacy::PrivacyRequest;
use crate::host::features::public_boards::PublicBoard;
use crate::host::features::reports::ReportRequest;
use crate::host::features::sets::SetRequest;
use crate::host::features::settings::Section;
use crate::ids::{DuelId, GameId, PlayerId};
use crate::puzzle::{Level, Op, Technique};

const VERSION: &str = "1";
const DECISIONS: [(&str, Decision); 3] =
    [("ban", Decision::Ban), ("release", Decision::Release), ("dismiss", Decision::Dismiss)];
const MOVES: [(&str, Move); 3] = [("hint", Move::Hint), ("skip", Move::Skip), ("stop", Move::Stop)];

/// The data for a button that asks for `action`, if a button can.
pub fn encode(action: &Action) -> Option<String> {
    let flag = |on: bool| u8::from(on);
    Some(match action {
        Action::Press { game, round, key } => {
            format!("{VERSION}:key:{:x}:{round}:{}", game.0, key_symbol(*key))
        }
        Action::Play(None, level) => format!("{VERSION}:deal:{}", level.map_or("", Level::name)),
        Action::Move { game, round, action } => {
            let (name, _) = MOVES.into_iter().find(|(_, known)| known == action)?;
            format!("{VERSION}:move:{:x}:{round}:{name}", game.0)
        }
        Action::Guide(GuideRequest::Open) => format!("{VERSION}:guide"),
        Action::Guide(GuideRequest::Tap(edit)) => {
            format!("{VERSION}:guide:{}", key_symbol(Key::Edit(*edit)))
        }
        Action::Alarm(request) => format!("{VERSION}:alarm:{}", encode_alarm(request)),
        Action::Group(request) => format!("{VERSION}:group:{}", encode_group(request)?),
        Action::Picture => format!("{VERSION}:picture"),
        Action::Invite => format!("{VERSION}:room"),
        Action::Play(Some(Mode::Drill(technique)), _) => {
            format!("{VERSION}:drill:{}", technique.name())
        }
        Action::Coach(CoachRequest::Show) => format!("{VERSION}:coach"),
        Action::Coach(CoachRequest::ListDrills) => format!("{VERSION}:drills"),
        Action::Play(Some(mode), _) => format!("{VERSION}:{}", mode.name()),
        Action::Sets(SetRequest::Join(id)) => format!("{VERSION}:join:{id}"),
        Action::Challenges(ChallengeRequest::Results(id)) => format!("{VERSION}:results:{id}"),
        Action::Challenges(ChallengeRequest::Spreadsheet(id)) => format!("{VERSION}:csv:{id}"),
        Action::Challenges(ChallengeRequest::List(page)) => format!("{VERSION}:challenges:{page}"),
        Action::Challenges(ChallengeRequest::Preview(id)) => format!("{VERSION}:hands:{id}"),
        Action::Challenges(ChallengeRequest::Swap(id, at)) => format!("{VERSION}:swap:{id}:{at}"),
        Action::Duels(request) => format!("{VERSION}:duel:{}", duel_data(request)?),
        Action::Classes(request) => format!("{VERSION}:class:{}", class_button::encode(request)?),
        Action::Top(Some(view)) => {
            format!("{VERSION}:top:{}:{}", flag(view.world), flag(view.weekly))
        }
        Action::Friends(board) => format!("{VERSION}:friends:{}", board.name()),
        Action::Report(ReportRequest::Choose(board)) => format!("{VERSION}:rows:{}", board.name()),
        Action::Report(ReportRequest::Make(row)) => format!("{VERSION}:report:{row}"),
        Action::Moderate(ModerationRequest::Decide(decision, Some(PlayerId(id)))) => {
            let (name, _) = DECISIONS.iter().find(|(_, known)| known == decision)?;
            format!("{VERSION}:case:{name}:{id}")
        }
        Action::Privacy(PrivacyRequest::Show) => format!("{VERSION}:privacy"),
        Action::Privacy(PrivacyRequest::Nameless(on)) => {
            format!("{VERSION}:nameless:{}", flag(*on))
        }
        Action::Privacy(PrivacyRequest::AskToErase) => format!("{VERSION}:erase"),
        Action::Privacy(PrivacyRequest::Erase { asked }) => format!("{VERSION}:erase:{asked}"),
        Action::Settings(None) => format!("{VERSION}:settings"),
        Action::Section(section) => format!("{VERSION}:settings:{}", section.name()),
        Action::Settings(Some(Choice { setting, value })) => {
            format!("{VERSION}:set:{setting}:{value}")
        }
        _ => return None,
    })
}

/// `None` for data that no release has sent. Clients can send any data they like.
pub fn decode(data: &str) -> Option<Action> {
    let fields: Vec<&str> = data.strip_prefix(VERSION)?.strip_prefix(':')?.split(':').collect();
    Some(match fields[..] {
        ["key", game, round, symbol] => Action::Press {
            game: GameId(u64::from_str_radix(game, 16).ok()?),
            round: round.parse().ok()?,
            key: key_of(symbol)?,
        },
        ["move", game, round, name] => Action::Move {
            game: GameId(u64::from_str_radix(game, 16).ok()?),
            round: round.parse().ok()?,
            action: MOVES.into_iter().find(|(known, _)| *known == name)?.1,
        },
        ["deal", ""] => Action::Play(None, None),
        ["deal", level] => Action::Play(None, Some(Level::named(level)?)),
        ["drill", name] => Action::Play(Some(Mode::Drill(Technique::named(name)?)), None),
        ["coach"] => Action::Coach(CoachRequest::Show),
        ["drills"] => Action::Coach(CoachRequest::ListDrills),
        ["join", id] => Action::Sets(SetRequest::Join(id.parse().ok()?)),
        ["results", id] => Action::Challenges(ChallengeRequest::Results(id.parse().ok()?)),
        ["csv", id] => Action::Challenges(ChallengeRequest::Spreadsheet(id.parse().ok()?)),
        ["challenges", page] => Action::Challenges(ChallengeRequest::List(page.parse().ok()?)),
        ["hands", id] => Action::Challenges(ChallengeRequest::Preview(id.parse().ok()?)),
        ["swap", id, at] => {
            Action::Challenges(ChallengeRequest::Swap(id.parse().ok()?, at.parse().ok()?))
        }
        ["duel", "find"] => Action::Duels(DuelRequest::Find),
        ["duel", "board"] => Action::Duels(DuelRequest::Board),
        ["duel", verb, id] => Action::Duels(duel_request(verb, id.parse().ok()?)?),
        ["class", ref rest @ ..] => Action::Classes(class_button::decode(rest)?),
        ["top", world, weekly] => {
            Action::Top(Some(TopView { world: flag(world)?, weekly: flag(weekly)? }))
        }
        ["friends", board] => Action::Friends(PublicBoard::named(board)?),
        ["rows", board] => Action::Report(ReportRequest::Choose(PublicBoard::named(board)?)),
        ["report", row] => Action::Report(ReportRequest::Make(row.parse().ok()?)),
        ["case", name, id] => {
            let (_, decision) = DECISIONS.into_iter().find(|(known, _)| *known == name)?;
            Action::Moderate(ModerationRequest::Decide(decision, Some(PlayerId(id.parse().ok()?))))
        }
        ["privacy"] => Action::Privacy(PrivacyRequest::Show),
        ["nameless", on] => Action::Privacy(PrivacyRequest::Nameless(flag(on)?)),
        ["erase"] => Action::Privacy(PrivacyRequest::AskToErase),
        ["erase", asked] => Action::Privacy(PrivacyRequest::Erase { asked: asked.parse().ok()? }),
        ["settings"] => Action::Settings(None),
        ["settings", name] => Action::Section(Section::named(name)?),
        // The host takes only a choice that it offers.
        ["set", setting, value] => Action::Settings(Some(Choice::new(setting, value))),
        ["guide"] => Action::Guide(GuideRequest::Open),
        ["guide", symbol] => match key_of(symbol)? {
            Key::Edit(edit) => Action::Guide(GuideRequest::Tap(edit)),
            _ => return None,
        },
        ["alarm", ref rest @ ..] => Action::Alarm(decode_alarm(rest)?),
        ["group", ref rest @ ..] => Action::Group(decode_group(rest)?),
        ["picture"] => Action::Picture,
        ["room"] => Action::Invite,
        [mode] => Action::Play(Some(Mode::named(mode)?), None),
        _ => return None,
    })
}

fn duel_data(request: &DuelRequest) -> Option<String> {
    Some(match request {
        DuelRequest::Find => "find".into(),
        DuelRequest::Board => "board".into(),
        DuelRequest::Accept(id) => format!("accept:{id}"),
        DuelRequest::Play(id) => format!("play:{id}"),
        DuelRequest::Decline(id) => format!("decline:{id}"),
        DuelRequest::Withdraw(id) => format!("withdraw:{id}"),
        DuelRequest::Rematch(id) => format!("rematch:{id}"),
        _ => return None,
    })
}

fn duel_request(verb: &str, id: DuelId) -> Option<DuelRequest> {
    Some(match verb {
        "accept" => DuelRequest::Accept(id),
        "play" => DuelRequest::Play(id),
        "decline" => DuelRequest::Decline(id),
        "withdraw" => DuelRequest::Withdraw(id),
        "rematch" => DuelRequest::Rematch(id),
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

fn key_of(symbol: &str) -> Option<Key> {
    keys().find(|key| symbol.parse() == Ok(key_symbol(*key)))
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

fn flag(digit: &str) -> Option<bool> {
    ["0", "1"].contains(&digit).then_some(digit == "1")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{ChatKind, Clock, Lives, Settings, Standard};
    use crate::host::features::alarms::{AlarmRequest, Change};
    use crate::host::features::groups::GroupRequest;
    use crate::ids::{ChallengeId, TopicId};

    #[test]
    fn every_key_and_setting_reads_back_and_fits_a_button() {
        let standard =
            Standard { clock: Clock::new(3600).unwrap(), lives: Lives::new(10).unwrap() };
        let choices = Settings::offers(ChatKind::Forum(TopicId(i32::MAX)), standard).concat();
        let presses =
            keys().map(|key| Action::Press { game: GameId(u64::MAX), round: u32::MAX, key });
        for action in
            presses.chain(choices.into_iter().map(|choice| Action::Settings(Some(choice))))
        {
            let data = encode(&action).unwrap();
            assert!(data.len() <= 64, "{data}");
            assert_eq!(decode(&data), Some(action));
        }
    }

    #[test]
    fn buttons_already_sent_keep_their_meaning() {
        let key = Key::Edit(Edit::Sign(Op::Div));
        let set = |change| Action::Alarm(AlarmRequest::Set(change));
        let sent = [
            ("1:key:ff:7:/", Action::Press { game: GameId(255), round: 7, key }),
            ("1:deal:", Action::Play(None, None)),
            ("1:deal:hard", Action::Play(None, Some(Level::Hard))),
            ("1:practice", Action::Play(Some(Mode::Practice), None)),
            ("1:drill:fraction", Action::Play(Some(Mode::Drill(Technique::Fraction)), None)),
            ("1:coach", Action::Coach(CoachRequest::Show)),
            ("1:drills", Action::Coach(CoachRequest::ListDrills)),
            ("1:join:00000000000000ab", Action::Sets(SetRequest::Join(ChallengeId(171)))),
            (
                "1:results:00000000000000ab",
                Action::Challenges(ChallengeRequest::Results(ChallengeId(171))),
            ),
            (
                "1:csv:00000000000000ab",
                Action::Challenges(ChallengeRequest::Spreadsheet(ChallengeId(171))),
            ),
            ("1:challenges:2", Action::Challenges(ChallengeRequest::List(2))),
            (
                "1:hands:00000000000000ab",
                Action::Challenges(ChallengeRequest::Preview(ChallengeId(171))),
            ),
            (
                "1:swap:00000000000000ab:4",
                Action::Challenges(ChallengeRequest::Swap(ChallengeId(171), 4)),
            ),
            ("1:duel:accept:00000000000000ab", Action::Duels(DuelRequest::Accept(DuelId(171)))),
            ("1:duel:play:00000000000000ab", Action::Duels(DuelRequest::Play(DuelId(171)))),
            ("1:duel:decline:00000000000000ab", Action::Duels(DuelRequest::Decline(DuelId(171)))),
            ("1:duel:withdraw:00000000000000ab", Action::Duels(DuelRequest::Withdraw(DuelId(171)))),
            ("1:duel:rematch:00000000000000ab", Action::Duels(DuelRequest::Rematch(DuelId(171)))),
            ("1:duel:find", Action::Duels(DuelRequest::Find)),
            ("1:duel:board", Action::Duels(DuelRequest::Board)),
            ("1:top:1:0", Action::Top(Some(TopView { world: true, weekly: false }))),
            ("1:friends:daily", Action::Friends(PublicBoard::Daily)),
            ("1:rows:week", Action::Report(ReportRequest::Choose(PublicBoard::Week))),
            ("1:report:runs.3.5", Action::Report(ReportRequest::Make("runs.3.5".parse().unwrap()))),
            ("1:case:ban:7", Decision::Ban.read("7")),
            ("1:case:release:7", Decision::Release.read("7")),
            ("1:case:dismiss:7", Decision::Dismiss.read("7")),
            ("1:set:deck:9", Action::Settings(Some(Choice::new("deck", 9)))),
            ("1:settings", Action::Settings(None)),
            ("1:settings:house", Action::Section(Section::House)),
            ("1:move:2a:3:stop", Action::Move { game: GameId(42), round: 3, action: Move::Stop }),
            ("1:guide", Action::Guide(GuideRequest::Open)),
            ("1:guide:u", Action::Guide(GuideRequest::Tap(Edit::Undo))),
            ("1:alarm:open", Action::Alarm(AlarmRequest::Open)),
            ("1:alarm:show", Action::Alarm(AlarmRequest::Show)),
            ("1:alarm:zone", Action::Alarm(AlarmRequest::AskZone)),
            ("1:alarm:zone:Asia/Tehran", set(Change::Zone("Asia/Tehran".parse().unwrap()))),
            ("1:alarm:hour:9", set(Change::Hour(9))),
            ("1:alarm:minute:45", set(Change::Minute(45))),
            ("1:alarm:on:7", set(Change::Day(7, true))),
            ("1:alarm:off:1", set(Change::Day(1, false))),
            ("1:alarm:off", set(Change::Off)),
            ("1:group:players:1", Action::Group(GroupRequest::Players(1))),
            ("1:group:out:7:0", Action::Group(GroupRequest::ShutOut(PlayerId(7), 0))),
            ("1:group:back:-7:2", Action::Group(GroupRequest::LetBack(PlayerId(-7), 2))),
            ("1:group:season", Action::Group(GroupRequest::Season)),
            ("1:group:season:2", Action::Group(GroupRequest::EndSeason(2))),
            ("1:picture", Action::Picture),
            ("1:privacy", Action::Privacy(PrivacyRequest::Show)),
            ("1:nameless:1", Action::Privacy(PrivacyRequest::Nameless(true))),
            ("1:erase", Action::Privacy(PrivacyRequest::AskToErase)),
            ("1:erase:5", Action::Privacy(PrivacyRequest::Erase { asked: 5 })),
        ];
        for (data, action) in sent {
            assert_eq!(encode(&action).as_deref(), Some(data));
            assert_eq!(decode(data), Some(action));
        }
    }

    #[test]
    fn made_up_data_means_nothing() {
        for data in ["", "1", "2:practice", "1:key:ff:7:9", "1:set", "1:top:2:0", "1:deal:x"] {
            assert_eq!(decode(data), None, "{data}");
        }
    }
}
