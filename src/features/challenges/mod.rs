//! Making challenges, and their results for the maker.

mod chat;
mod file;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::features::choosing::{HandChoice, Order, one_way_each, read_order};
use crate::features::sets;
use crate::features::sets::{Attempt, NO_SUCH_CHALLENGE, Results, Set};
use crate::features::solve::not_in_play;
use crate::game::{MOST_HANDS, Options, Recipe, SetId};
use crate::host::{
    Action, Asker, ChatCommand, Feature, Games, Handler, Job, Length, Look, Offered, Serve, Served,
    Told, View, command, in_venue, or_none, parse, read, refuse,
};
use crate::ids::{ChallengeId, PlayerId, VenueId};
use crate::pasted;
use crate::store::{Post, Posted, Result, Txn};
use crate::text::FileKind;
use crate::text::Notice;

/// More than a teacher needs, and few enough that spam fills no disk.
const MOST_PER_DAY: usize = 50;
/// The challenges on a page of the list, and the players it shows of each.
const LISTED: usize = 10;
const LISTED_PLAYERS: usize = 3;
/// Players on one challenge's own page.
const PAGE_PLAYERS: usize = 40;
const GROUP_PLAYERS: usize = 20;

pub struct Challenges;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum ChallengeRequest {
    /// Answered by `ChallengeResults`, and it has `made` the id.
    MakeChallenge {
        #[serde(flatten)]
        choice: HandChoice,
        title: Option<String>,
        timed: bool,
    },
    /// A read: `Challenges`. The page of the newest is 0.
    Challenges {
        #[serde(default)]
        page: u16,
    },
    /// A read: `ChallengeResults`.
    ChallengeResults {
        #[serde(deserialize_with = "or_none")]
        id: ChallengeId,
    },
    /// Answered by `File`.
    ChallengeCsv {
        #[serde(deserialize_with = "or_none")]
        id: ChallengeId,
        #[serde(default)]
        kind: FileKind,
    },
    /// Its maker has opened it, so it does not expire.
    KeepChallenge {
        #[serde(deserialize_with = "or_none")]
        id: ChallengeId,
    },
    #[serde(skip)]
    Make(Box<Order>),
    /// A chat keeps the challenge and reads it in one.
    #[serde(skip)]
    Open { id: ChallengeId, what: Opened },
    /// With the hand's index.
    #[serde(skip)]
    Swap { id: ChallengeId, index: usize },
    /// In the group in which it was made.
    #[serde(skip)]
    Board(ChallengeId),
}

#[derive(Clone, Copy, Debug)]
enum Opened {
    Results,
    File(FileKind),
    Hands,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Challenges")]
struct ChallengeList {
    challenges: Vec<Results>,
    page: u16,
    has_older: bool,
    /// That of the maker's settings, from which a new one is dealt unless they choose another.
    highest_card: u8,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
struct ChallengeResults {
    #[serde(flatten)]
    results: Results,
}

impl Feature for Challenges {
    fn commands(&self) -> &'static [ChatCommand] {
        &[
            ("challenge", Offered::UnderMore, |typed| {
                match read_order(
                    typed.arguments(),
                    Notice::new("usage-challenge").with_number("most", MOST_HANDS),
                    Recipe::default(),
                ) {
                    Ok(Order { next_stage: true, .. }) => {
                        Action::Misuse(Notice::new("stage-is-work"))
                    }
                    Ok(Order { due: Some(_), .. }) => {
                        Action::Misuse(Notice::new("challenge-never-due"))
                    }
                    Ok(order) => ChallengeRequest::Make(order.into()).into(),
                    Err(notice) => Action::Misuse(notice),
                }
            }),
            // People count pages from 1.
            ("challenges", Offered::UnderMoreInPrivate, |typed| match typed.arguments().parse() {
                Err(_) if !typed.arguments().is_empty() => {
                    Action::Misuse(Notice::new("usage-challenges"))
                }
                page => {
                    ChallengeRequest::Challenges { page: page.unwrap_or(0u16).saturating_sub(1) }
                        .into()
                }
            }),
        ]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(Action::from(match *fields {
            ["results", id] => {
                ChallengeRequest::Open { id: id.parse().ok()?, what: Opened::Results }
            }
            [kind @ ("csv" | "xlsx"), id] => ChallengeRequest::Open {
                id: id.parse().ok()?,
                what: Opened::File(FileKind::of(kind)?),
            },
            ["hands", id] => ChallengeRequest::Open { id: id.parse().ok()?, what: Opened::Hands },
            ["board", id] => ChallengeRequest::Board(id.parse().ok()?),
            ["challenges", page] => ChallengeRequest::Challenges { page: page.parse().ok()? },
            ["swap", id, at] => {
                ChallengeRequest::Swap { id: id.parse().ok()?, index: at.parse().ok()? }
            }
            _ => return None,
        }))
    }

    fn message_posted(&self, job: &mut Job, tag: &str, post: &Post) -> Result<()> {
        let id = tag.strip_prefix("challenge:").and_then(|id| id.parse().ok());
        let set = id.map(|id| job.txn.get::<Set>(SetId::Challenge(id))).transpose()?.flatten();
        let Some(mut set) = set else { return Ok(()) };
        set.post = Some(post.clone());
        job.txn.put(&set)
    }

    fn game_ended(&self, told: &mut Told, _: bool) -> Result<()> {
        let Some(set @ SetId::Challenge(id)) = told.game.mode.set() else {
            return Ok(());
        };
        if let Some(post) = told.txn.get::<Set>(set)?.and_then(|set| set.post) {
            told.out.then(move |job| job.owe_edit(post, format!("board:{id}")));
        }
        Ok(())
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<ChallengeRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types.request::<ChallengeRequest>().view::<ChallengeList>().view::<ChallengeResults>();
    }
}

impl Serve for ChallengeRequest {
    fn handler(self) -> Handler {
        let handler = match self {
            Self::Make(order) => return in_venue(move |games, asker| make(games, asker, *order)),
            Self::Board(id) => return read(move |look| in_group(look, id)),
            Self::MakeChallenge { choice, title, timed } => in_venue(move |games, asker| {
                let title = title.as_deref().map(pasted::title).transpose()?;
                make(
                    games,
                    asker,
                    Order { title, timed: Some(timed), ..Order::of(choice.selection()?) },
                )
            })
            .storing()
            .with(|terms| terms.takes_a_list = true),
            Self::Challenges { page } => {
                read(move |look| Ok(View::new(list(look, page)?, chat::list)))
            }
            Self::ChallengeResults { id } => read(move |look| open(look, id, Opened::Results)),
            Self::ChallengeCsv { id, kind } => Self::Open { id, what: Opened::File(kind) }
                .handler()
                .file()
                .with(|terms| terms.is_repeatable = true),
            Self::KeepChallenge { id } => command(move |job, asker| keep(job, asker, id).map(drop)),
            Self::Open { id, what: opened } => command(move |job, asker| {
                let set = keep(job, asker, id)?;
                if !matches!(opened, Opened::Results) {
                    note_seen(job.txn, set, asker.player.id)?;
                }
                let length =
                    if let Opened::File(_) = opened { Length::File } else { Length::Short };
                job.show_read(asker, length, Arc::new(move |look| open(look, id, opened)))
            }),
            Self::Swap { id, index } => command(move |job, asker| {
                let mut set = keep(job, asker, id)?;
                sets::swap(job.txn, &mut set, index)?;
                note_seen(job.txn, set.clone(), asker.player.id)?;
                job.out.show(chat::hands(id, set));
                Ok(())
            }),
        };
        handler.in_private()
    }
}

fn make(
    games: &mut Games,
    asker: &Asker,
    Order { mut selection, title, timed, .. }: Order,
) -> Served {
    let (maker, id, now) = (asker.player.id, ChallengeId::random(), games.now);
    // A channel has no private chat in which to see the results.
    if maker.is_channel() {
        return Err(Notice::PRIVATE_ONLY.into());
    }
    one_way_each(&selection)?;
    selection.listed.iter().flatten().try_for_each(|hand| not_in_play(games.venue, *hand))?;
    if Set::made_by(games.txn, maker, MOST_PER_DAY - 1)
        .next()
        .transpose()?
        .is_some_and(|set| set.made.day() == now.day())
    {
        return refuse("too-many-challenges");
    }
    let Options { clock, deck, .. } = own_options(&games.look(asker))?;
    selection.filter.deck.get_or_insert(deck);
    let mut set = sets::lay_out(
        SetId::Challenge(id),
        Some(maker),
        &selection,
        clock.filter(|_| timed != Some(false)),
        now,
    )?;
    set.title = title;
    games.txn.put(&set)?;
    let results = Results::of(&games.look(asker), set.id, &[], 0)?;
    games.out.made(id);
    games.out.show(View::new(ChallengeResults { results }, chat::made).posted());
    Ok(())
}

/// A page past the last gives the first.
fn list(look: &Look, page: u16) -> Result<ChallengeList> {
    let sets = Set::made_by(look.txn, look.reader(), usize::from(page) * LISTED).take(LISTED + 1);
    let sets = sets.collect::<Result<Vec<_>>>()?;
    if sets.is_empty() && page > 0 {
        return list(look, 0);
    }
    let challenges = sets
        .iter()
        .take(LISTED)
        .map(|set| Results::of(look, set.id, &[], LISTED_PLAYERS))
        .collect::<Result<_>>()?;
    Ok(ChallengeList {
        challenges,
        page,
        has_older: sets.len() > LISTED,
        highest_card: own_options(look)?.deck.highest(),
    })
}

fn open(look: &Look, id: ChallengeId, opened: Opened) -> Served<View> {
    let set = own(look.txn, look.reader(), id)?;
    let view = match opened {
        Opened::Results => {
            let results = Results::of(look, set.id, &[], PAGE_PLAYERS)?;
            View::new(ChallengeResults { results }, |chat, view| {
                chat::own_results(chat, &view.results)
            })
        }
        Opened::File(kind) => file::of(look, &set, kind)?,
        Opened::Hands => chat::hands(id, set),
    };
    Ok(view.posted())
}

fn in_group(look: &Look, id: ChallengeId) -> Served<View> {
    let post = look.txn.get::<Set>(SetId::Challenge(id))?.and_then(|set| set.post);
    if !matches!(post, Some(Post { at: Posted::Message(place, _), .. }) if look.venue() == place.chat.into())
    {
        return Err(NO_SUCH_CHALLENGE.into());
    }
    let results =
        Results::of(look, SetId::Challenge(id), &look.settings()?.shut_out, GROUP_PLAYERS)?;
    Ok(View::in_chat(move |chat| chat::in_group(chat, &results)))
}

fn note_seen(txn: &mut Txn, mut set: Set, maker: PlayerId) -> Result<()> {
    if set.seen || txn.get::<Attempt>((maker, set.id))?.is_some_and(|own| own.finished) {
        return Ok(());
    }
    set.seen = true;
    txn.put(&set)
}

fn keep(job: &mut Job, asker: &Asker, id: ChallengeId) -> Served<Set> {
    let mut set = own(job.txn, asker.player.id, id)?;
    set.note_use(job.txn, job.now)?;
    Ok(set)
}

fn own_options(look: &Look) -> Result<Options> {
    let settings = look.txn.settings_of(VenueId::Player(look.reader()))?;
    Ok(settings.chosen.options(look.shared.config.standard))
}

/// Everyone with the link knows a challenge's id, but only its maker may see all answers.
fn own(txn: &Txn, maker: PlayerId, id: ChallengeId) -> Served<Set> {
    Ok(txn
        .get::<Set>(SetId::Challenge(id))?
        .filter(|set| set.maker == Some(maker))
        .ok_or(NO_SUCH_CHALLENGE)?)
}
