//! `/top`, and `/friends`: the public boards, cut down to those whom a player has played with.

mod public;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub use public::{BoardRow, PublicBoard};

use crate::features::friends::friends_of;
use crate::features::groups::Season;
use crate::features::scores::{ROWS, Ranking, Run, friends_and_report};
use crate::game::{Destination, Game, Points};
use crate::host::{
    Action, ChatCommand, Feature, Handler, InTerminal, Look, Offered, Serve, Typed, View, parse,
    read,
};
use crate::ids::VenueId;
use crate::store::{Board, Result, Row, SettingsRecord};
use crate::text::{Chat, ChatMessage, Notice, Sending, dotted, lines, paragraphs};

pub struct Boards;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum BoardRequest {
    /// A read: `Top`. In a group it is of the group's points, unless it is the `world`'s.
    Top {
        weekly: bool,
        #[serde(skip)]
        world: bool,
        #[serde(default)]
        page: u16,
    },
    /// A read: `Rushes`.
    Rushes {
        #[serde(default)]
        page: u16,
    },
    /// A read: `Friends`.
    Friends {
        board: PublicBoard,
        #[serde(default)]
        page: u16,
    },
    /// The terminal's top list.
    #[serde(skip)]
    OwnRuns,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
struct Top {
    weekly: bool,
    /// The list is of guests, and not the world's.
    guests: bool,
    #[serde(flatten)]
    ranking: Ranking,
    #[serde(skip)]
    world: bool,
    /// Of a group that has had one.
    #[serde(skip)]
    last_season: Option<Season>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Friends")]
struct FriendsBoard {
    board: PublicBoard,
    has_friends: bool,
    /// A page of ten, and the reader if they are on another.
    rows: Vec<BoardRow>,
    page: u16,
    has_more: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
struct Rushes {
    guests: bool,
    #[serde(flatten)]
    ranking: Ranking,
}

impl Feature for Boards {
    fn commands(&self) -> &'static [ChatCommand] {
        &[
            ("top", Offered::Everywhere, read_top),
            ("leaderboard", Offered::Nowhere, read_top),
            ("friends", Offered::UnderMoreInPrivate, |typed| {
                match PublicBoard::read(typed.arguments()) {
                    None if !typed.arguments().is_empty() => {
                        Action::Misuse(Notice::new("usage-friends"))
                    }
                    board => {
                        BoardRequest::Friends { board: board.unwrap_or(PublicBoard::Runs), page: 0 }
                            .into()
                    }
                }
            }),
        ]
    }

    fn in_terminal(&self, command: &str, arguments: &str) -> InTerminal {
        // It has only the player's own runs.
        if command != "friends" && arguments.is_empty() {
            InTerminal::Works
        } else {
            InTerminal::Lacking
        }
    }

    fn typed_buttons(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("button-runs", "top:1:0"),
            ("button-rush-board", "top:rush"),
            ("button-friends", "friends:runs"),
        ]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        // Buttons for a first page may name none.
        let page = |page: &[&str]| page.first().map_or(Some(0), |page| page.parse().ok());
        Some(Action::from(match *fields {
            ["top", world @ ("0" | "1"), weekly @ ("0" | "1"), ref rest @ ..] => {
                BoardRequest::Top { weekly: weekly == "1", world: world == "1", page: page(rest)? }
            }
            ["top", "rush", ref rest @ ..] => BoardRequest::Rushes { page: page(rest)? },
            ["friends", board, ref rest @ ..] => {
                BoardRequest::Friends { board: PublicBoard::named(board)?, page: page(rest)? }
            }
            _ => return None,
        }))
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<BoardRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types.request::<BoardRequest>().view::<Top>().view::<Rushes>().view::<FriendsBoard>();
    }

    fn result(&self, look: &Look, game: &Game) -> Result<Option<View>> {
        let is_wanted = look.words().in_terminal() && game.rules.results == Destination::WorldBoard;
        is_wanted.then(|| own_runs(look)).transpose()
    }
}

impl Serve for BoardRequest {
    fn handler(self) -> Handler {
        match self {
            Self::Top { weekly, world, page } => {
                read(move |look| Ok(View::new(top(look, weekly, world, page)?, top_in_chat)))
                    .among_strangers()
            }
            Self::Rushes { page } => read(move |look| {
                let ranking = Ranking::of(look, Board::of_rushes(look.reader()), &[], page)?;
                Ok(View::new(Rushes { guests: look.reader().is_guest(), ranking }, rushes_in_chat))
            })
            .among_strangers(),
            // It shows names that are hidden from strangers, so it is for the reader's eyes only.
            Self::Friends { board, page } => {
                read(move |look| Ok(View::new(friends(look, board, page)?, friends_in_chat)))
                    .in_private()
                    .long()
            }
            Self::OwnRuns => read(|look| Ok(own_runs(look)?)),
        }
    }
}

/// A word after it does what that board's button does.
fn read_top(typed: &Typed) -> Action {
    let word = typed.arguments().to_lowercase();
    let button = match PublicBoard::read(&word) {
        _ if word.is_empty() && typed.in_terminal => return BoardRequest::OwnRuns.into(),
        _ if word.is_empty() => "top:0:0",
        _ if word == "league" => "league:now:0",
        Some(PublicBoard::Runs) => "top:1:0",
        Some(PublicBoard::Week) => "top:0:1",
        Some(PublicBoard::Daily) => "top:daily:0",
        Some(PublicBoard::Rating) => "duel:board",
        Some(PublicBoard::Rush) => "top:rush",
        None => "",
    };
    Action::of_button(button).unwrap_or(Action::Misuse(Notice::new("usage-top")))
}

fn rushes_in_chat(chat: Chat, Rushes { ranking, .. }: &Rushes) -> ChatMessage {
    let (rows, own) = ranking.in_chat(chat.words, false, "top-rush-empty");
    let buttons = [
        ranking.turns(chat, "top:rush"),
        vec![chat.button("button-runs", "top:1:0")],
        friends_and_report(chat, "rush"),
    ];
    ChatMessage::new(paragraphs([lines([chat.say("top-rush"), rows]), own]), buttons)
}

fn top(look: &Look, weekly: bool, world: bool, page: u16) -> Result<Top> {
    let guests = look.reader().is_guest();
    let (VenueId::Group(group), false) = (look.venue(), world) else {
        let week = weekly.then(|| look.today().monday());
        let ranking = Ranking::of(look, Board::of_runs(look.reader(), week), &[], page)?;
        return Ok(Top { weekly, guests, ranking, world: true, last_season: None });
    };
    let SettingsRecord { shut_out, seasons_ended, zone, .. } = look.settings()?;
    let week = weekly.then(|| zone.day(look.now).monday());
    let last_season = (seasons_ended > 0)
        .then(|| Season::of(look, seasons_ended, Board::Winners(group), &shut_out));
    let ranking = Ranking::of(look, Board::Group(group, week), &shut_out, page)?;
    Ok(Top { weekly, guests, ranking, world, last_season: last_season.transpose()? })
}

fn top_in_chat(
    chat: Chat,
    &Top { weekly, world, ref ranking, ref last_season, .. }: &Top,
) -> ChatMessage {
    let season = last_season.as_ref().filter(|_| !weekly);
    let title = dotted([
        chat.say(if world { "top-world" } else { "top-group" }),
        match season {
            Some(last) => chat.with("top-season", [("number", (last.number + 1).into())]),
            None => chat.say(if weekly { "top-week" } else { "top-all-time" }),
        },
    ]);
    let (rows, own) = ranking.in_chat(chat.words, world, "top-empty");
    let winners = season.map(|last| last.winners(chat.words)).unwrap_or_default();

    let to = |key, world, weekly| {
        chat.button(key, format!("top:{}:{}", u8::from(world), u8::from(weekly)))
    };
    let period = match (weekly, last_season) {
        (false, _) => "button-week",
        (true, None) => "button-all-time",
        (true, Some(_)) => "button-whole-season",
    };
    let scope = to(if world { "button-group" } else { "button-world" }, !world, weekly);
    let buttons = [
        ranking.turns(chat, &format!("top:{}:{}", u8::from(world), u8::from(weekly))),
        vec![to(period, world, !weekly), scope.filter(|_| chat.in_group())],
        match world {
            true => vec![
                chat.button("button-ratings", "duel:board"),
                chat.button("button-rush-board", "top:rush"),
            ],
            false => vec![
                chat.button("button-league", "league:now:0"),
                chat.button("button-workbook", "league:xlsx"),
            ],
        },
        friends_and_report(chat, if weekly { "week" } else { "runs" }),
    ];
    // Each asker's copy differs by a line only, and the newest will do for all.
    ChatMessage::new(paragraphs([lines([title, rows]), own, winners]), buttons)
        .sent(Sending::Latest("top"))
}

fn friends(look: &Look, board: PublicBoard, page: u16) -> Result<FriendsBoard> {
    let (friends, mut rows) = (friends_of(look.txn, look.reader())?, Vec::new());
    for &player in friends.iter().chain([&look.reader()]) {
        rows.extend(board.row_among_friends(look, player)?);
    }
    rows.sort_by_key(|row| (Reverse(row.score), row.at));
    let (first, last) = (u64::from(page) * ROWS as u64, (u64::from(page) + 1) * ROWS as u64);
    let wanted =
        |row: &Row, rank| (first + 1..=last).contains(&rank) || row.player == look.reader();
    Ok(FriendsBoard {
        page,
        has_more: rows.len() as u64 > last,
        board,
        has_friends: !friends.is_empty(),
        rows: board.shown(look, &rows, wanted, false)?,
    })
}

fn friends_in_chat(
    chat: Chat,
    FriendsBoard { board, has_friends, rows, page, has_more }: &FriendsBoard,
) -> ChatMessage {
    let title = dotted([chat.say("friends-title"), board.title(chat.words)]);
    let html = paragraphs([
        lines([title, BoardRow::in_chat(chat.words, rows, false)]),
        chat.say_if(!has_friends, "friends-none"),
    ]);
    let turns = chat.turns(&format!("friends:{}", board.name()), *page, *has_more);
    ChatMessage::new(html, [turns].into_iter().chain(board.to_others(chat, "friends")))
}

/// The best on the standard rules.
fn own_runs(look: &Look) -> Result<View> {
    let mut runs = Run::all_of(look.txn, look.reader())?;
    runs.retain(Run::is_ranked);
    runs.sort_by_key(|run| (Reverse(run.points), run.at));
    Ok(View::in_chat(move |chat| {
        let line = |(run, rank): (&Run, u32)| {
            dotted([
                format!("{rank}. {}", chat.points(Points(run.points))),
                chat.notation(run.at.day()),
            ])
        };
        let rows = lines(runs.iter().take(ROWS).zip(1..).map(line));
        lines([chat.say("top-own-runs"), rows, chat.say_if(runs.is_empty(), "top-empty")]).into()
    }))
}
