//! What can be asked: a move in a game, a read or a command.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::screen::ScreenRequest;
use super::{Asker, Games, Job, Look, View};
use crate::features::ALL;
use crate::game::{Input, Move};
use crate::ids::{GameId, RoomCode};
use crate::store::{Result, StoreError};
use crate::text::{Links, Notice, key_of};
use crate::{game, pasted};

pub enum Action {
    Say(Input),
    Press {
        game: GameId,
        round: u32,
        key: game::Key,
    },
    Move {
        game: GameId,
        round: u32,
        action: Move,
    },
    Handle(Box<Handler>),
    /// Asks for nothing, and gets this line.
    Reply(Notice),
    /// A command's arguments, a link or a button that could not be read.
    Misuse(Notice),
    UnknownCommand,
    /// It gets no reply.
    Ignore,
}

/// A feature's own type of request.
pub trait Serve: fmt::Debug {
    fn handler(self) -> Handler;
}

pub struct Handler {
    pub work: HandlerWork,
    pub terms: Terms,
    /// The request that it came from, as that prints.
    #[cfg(test)]
    pub request: String,
}

pub enum HandlerWork {
    Read(Read),
    Command(Command),
    InVenue(InVenue),
}

type Command = Box<dyn FnOnce(&mut Job, &Asker) -> Served + Send + Sync>;
type InVenue = Box<dyn FnOnce(&mut Games, &Asker) -> Served + Send + Sync>;

pub type Read = Arc<dyn Fn(&Look) -> Served<View> + Send + Sync>;

/// What the core sees to before and around a handler.
#[derive(Clone, Copy, Default)]
pub struct Terms {
    pub in_private: bool,
    /// In a group.
    pub for_admins: bool,
    /// It starts something in a group, which may keep that to its admins.
    pub deals: bool,
    /// Quiet play deletes its message with the race's.
    pub starts_a_race: bool,
    /// Not for one whom the group has shut out.
    pub takes_part: bool,
    pub meets_strangers: bool,
    /// An edit of its message may mend it.
    pub is_mistyped: bool,
    /// A read that a chat has done away from the writer, and that a screen queues for.
    pub length: Length,
    /// The rest are for screens.
    pub stores: Stores,
    pub rate: Option<Rate>,
    /// It tries a code, which was wrong if the refusal has this key.
    pub wrong_code: Option<&'static str>,
    /// Its frame may be large.
    pub takes_a_list: bool,
    /// Doing it twice is harmless, so no receipt is kept.
    pub is_repeatable: bool,
    /// It is made in this room.
    pub room: Option<RoomCode>,
    /// The screen is to follow that room from now on.
    pub follows: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Length {
    #[default]
    Short,
    Long,
    File,
}

/// What a request may add to the data.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Stores {
    /// Nothing, or no more than what was begun or paid for before leads to.
    #[default]
    NothingNew,
    /// A place among others, which makes a [member](Feature::has_member).
    Entry,
    Something,
}

/// How often one player may ask for what has this name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rate {
    pub name: &'static str,
    pub a_minute: u32,
    pub at_once: u32,
}

/// Why a request was not served. A refusal takes back nothing, so a handler refuses before it writes.
#[derive(Debug)]
pub enum Unserved {
    Refused(Notice),
    /// A read has met a change that is half done, and is tried again.
    NotYet,
    Failed(StoreError),
}

pub type Served<T = ()> = std::result::Result<T, Unserved>;

/// It changes nothing, and a screen can watch it.
pub fn read(read: impl Fn(&Look) -> Served<View> + Send + Sync + 'static) -> Handler {
    Handler::new(HandlerWork::Read(Arc::new(read)))
}

pub fn command(act: impl FnOnce(&mut Job, &Asker) -> Served + Send + Sync + 'static) -> Handler {
    Handler::new(HandlerWork::Command(Box::new(act)))
}

/// A command that needs the games or the settings of the venue in which it is asked.
pub fn in_venue(act: impl FnOnce(&mut Games, &Asker) -> Served + Send + Sync + 'static) -> Handler {
    Handler::new(HandlerWork::InVenue(Box::new(act)))
}

pub fn refuse<T>(key: &'static str) -> Served<T> {
    Err(Notice::new(key).into())
}

/// Refuses with the text of `key` if `count` is over the limit.
pub fn at_most(most: usize, count: usize, key: &'static str) -> Served {
    if count > most { Err(Notice::new(key).with_number("most", most).into()) } else { Ok(()) }
}

/// For [`Feature::frame`].
pub fn parse<R: Serve + DeserializeOwned>(request: &Json) -> Option<Action> {
    R::deserialize(request).ok().map(Action::from)
}

/// For an id from an address: one that cannot be read is one that names nothing.
pub fn or_none<'de, D: serde::Deserializer<'de>, T: FromStr + Default>(
    from: D,
) -> std::result::Result<T, D::Error> {
    Ok(String::deserialize(from)?.parse().unwrap_or_default())
}

impl Handler {
    fn new(work: HandlerWork) -> Self {
        Self {
            work,
            terms: Terms::default(),
            #[cfg(test)]
            request: String::new(),
        }
    }

    pub fn with(mut self, change: impl FnOnce(&mut Terms)) -> Self {
        change(&mut self.terms);
        self
    }

    pub fn in_private(self) -> Self {
        self.with(|terms| terms.in_private = true)
    }

    pub fn for_admins(self) -> Self {
        self.with(|terms| terms.for_admins = true)
    }

    pub fn dealing(self) -> Self {
        self.with(|terms| (terms.deals, terms.takes_part) = (true, true))
    }

    pub fn among_strangers(self) -> Self {
        self.with(|terms| terms.meets_strangers = true)
    }

    pub fn storing(self) -> Self {
        self.with(|terms| terms.stores = Stores::Something)
    }

    pub fn long(self) -> Self {
        self.with(|terms| terms.length = Length::Long)
    }

    pub fn file(self) -> Self {
        self.with(|terms| terms.length = Length::File).limited("files", 6, 5)
    }

    pub fn limited(self, name: &'static str, a_minute: u32, at_once: u32) -> Self {
        self.with(|terms| terms.rate = Some(Rate { name, a_minute, at_once }))
    }
}

impl<R: Serve> From<R> for Action {
    fn from(request: R) -> Self {
        Self::Handle(Box::new(Handler {
            #[cfg(test)]
            request: format!("{request:?}"),
            ..request.handler()
        }))
    }
}

impl Action {
    pub fn terms(&self) -> Terms {
        match self {
            Self::Handle(handler) => handler.terms,
            Self::Say(_) | Self::Press { .. } => Terms { takes_part: true, ..Terms::default() },
            Self::Misuse(_) | Self::UnknownCommand => {
                Terms { is_mistyped: true, ..Terms::default() }
            }
            Self::Move { .. } | Self::Reply(_) | Self::Ignore => Terms::default(),
        }
    }

    /// `None` for data that no release has sent.
    pub fn of_button(data: &str) -> Option<Self> {
        let fields: Vec<&str> = data.split(':').collect();
        let hand = |game, round: &str| {
            Some((GameId(u64::from_str_radix(game, 16).ok()?), round.parse().ok()?))
        };
        match fields[..] {
            ["key", game, round, symbol] => {
                let (game, round) = hand(game, round)?;
                Some(Self::Press { game, round, key: key_of(symbol)? })
            }
            ["move", game, round, name] => {
                let (game, round) = hand(game, round)?;
                let moves = [("hint", Move::Hint), ("skip", Move::Skip), ("stop", Move::Stop)];
                Some(Self::Move {
                    game,
                    round,
                    action: moves.into_iter().find(|one| one.0 == name)?.1,
                })
            }
            _ => ALL.iter().find_map(|feature| feature.button(&fields)),
        }
    }

    pub fn of_link(start: &str, links: &Links) -> Option<Self> {
        let fields: Vec<&str> = start.split('_').collect();
        ALL.iter().find_map(|feature| feature.link(&fields, links))
    }

    pub fn of_frame(request: &Json) -> Option<Self> {
        parse::<ScreenRequest>(request)
            .or_else(|| ALL.iter().find_map(|feature| feature.frame(request)))
    }
}

impl From<Notice> for Unserved {
    fn from(notice: Notice) -> Self {
        Self::Refused(notice)
    }
}

impl From<pasted::Refusal> for Unserved {
    fn from(refusal: pasted::Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<StoreError> for Unserved {
    fn from(error: StoreError) -> Self {
        Self::Failed(error)
    }
}

impl From<csv::Error> for Unserved {
    fn from(error: csv::Error) -> Self {
        StoreError::Fault(format!("cannot write a file: {error}")).into()
    }
}

/// Parts what was refused from what went wrong.
pub fn refusal_of<T>(served: Served<T>) -> Result<std::result::Result<T, Notice>> {
    match served {
        Ok(value) => Ok(Ok(value)),
        Err(Unserved::Refused(notice)) => Ok(Err(notice)),
        Err(Unserved::NotYet) => Ok(Err(Notice::new("slow-down"))),
        Err(Unserved::Failed(error)) => Err(error),
    }
}
