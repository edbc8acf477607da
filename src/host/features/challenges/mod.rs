//! Making challenges, and their results for the maker.

mod expiry;
mod spreadsheet;

pub use expiry::{expire, note_use};
pub use spreadsheet::{Spreadsheet, Spreadsheets};

use super::sets::{self, NO_SUCH_CHALLENGE, Order, Preview, Results, challenge_results};
use super::solve::{IN_PLAY, is_in_play};
use super::{Action, Page};
use crate::game::{Deck, MOST_HANDS, Options, SetId, Standard};
use crate::host::announcement::{Announcement, Argument, Notice};
use crate::host::replies::Replies;
use crate::host::shared::Shared;
use crate::host::venue::Venue;
use crate::ids::{ChallengeId, PlayerId, VenueId};
use crate::store::{Result, Set, SettingsRecord, Txn};
use crate::time::Moment;

/// More than a teacher needs, and few enough that spam fills no disk.
const MOST_PER_DAY: usize = 50;
/// The challenges on a page of `/challenges`, and the players it shows of each.
pub const LISTED: usize = 10;
const LISTED_PLAYERS: usize = 3;
/// Players on one challenge's own page.
const PAGE_PLAYERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChallengeRequest {
    Make(Box<Order>),
    /// The page, from 0 for the newest.
    List(u16),
    Results(ChallengeId),
    Spreadsheet(ChallengeId),
    Preview(ChallengeId),
    /// With the hand's index.
    Swap(ChallengeId, usize),
}

#[derive(Clone, Debug)]
pub enum ChallengePage {
    Made(Results),
    List(ChallengeList),
    Results(Results),
    Preview(ChallengeId, Preview),
}

#[derive(Clone, Debug)]
pub struct ChallengeList {
    pub challenges: Vec<Results>,
    pub page: u16,
    pub has_older: bool,
    /// That of the maker's settings, from which a new one is dealt unless they choose another.
    pub deck: Deck,
}

pub(super) fn read_order(arguments: &str) -> Action {
    let usage = Notice::new("usage-challenge").with("most", Argument::Number(MOST_HANDS.into()));
    match sets::read_order(arguments, usage) {
        Ok(Order { due: Some(_), .. }) => Action::Misuse(Notice::new("challenge-never-due")),
        Ok(order) => Action::Challenges(ChallengeRequest::Make(order.into())),
        Err(notice) => Action::Misuse(notice),
    }
}

/// A page as people count them, from 1.
pub(super) fn read_page(number: &str) -> Action {
    let page = number.parse::<u16>().map_or(0, |number| number.saturating_sub(1));
    Action::Challenges(ChallengeRequest::List(page))
}

pub(super) fn serve(
    txn: &mut Txn,
    out: &mut Replies,
    shared: &Shared,
    venue: &Venue,
    maker: PlayerId,
    request: ChallengeRequest,
    now: Moment,
) -> Result<()> {
    use ChallengeRequest::{List, Make, Swap};
    // A channel has no private chat in which to see the results.
    let may_ask = match request {
        Make(_) => !maker.is_channel(),
        _ => !out.place.venue().is_group(),
    };
    if !may_ask {
        out.notify(Notice::PRIVATE_ONLY);
        return Ok(());
    }
    match request {
        Make(order)
            if order.selection.listed.iter().flatten().any(|hand| is_in_play(venue, *hand)) =>
        {
            out.notify(IN_PLAY)
        }
        Make(order) => match make(txn, maker, *order, shared.standard, now)? {
            Ok(set) => {
                out.post(Page::Challenges(ChallengePage::Made(challenge_results(txn, &set, 0)?)))
            }
            Err(notice) => out.announce(Announcement::Notice(None, notice)),
        },
        List(page) => out.show(Page::Challenges(ChallengePage::List(list(
            txn,
            maker,
            page,
            shared.standard,
        )?))),
        ChallengeRequest::Results(id)
        | ChallengeRequest::Spreadsheet(id)
        | ChallengeRequest::Preview(id)
        | Swap(id, _) => match own(txn, maker, id)? {
            Some(mut set) => {
                note_use(txn, &mut set, now)?;
                serve_one(txn, out, shared, id, set, request)?
            }
            None => out.announce(Announcement::Notice(None, NO_SUCH_CHALLENGE)),
        },
    }
    Ok(())
}

fn serve_one(
    txn: &mut Txn,
    out: &mut Replies,
    shared: &Shared,
    id: ChallengeId,
    mut set: Set,
    request: ChallengeRequest,
) -> Result<()> {
    let preview = |set: &Set| Page::Challenges(ChallengePage::Preview(id, Preview::of(set)));
    match request {
        ChallengeRequest::Spreadsheet(_) => {
            let under_way = Announcement::Notice(None, Notice::new("file-under-way"));
            out.announce(
                shared.spreadsheets.begin(id, &set).map_or(under_way, Announcement::Spreadsheet),
            );
        }
        ChallengeRequest::Preview(_) => out.post(preview(&set)),
        ChallengeRequest::Swap(_, index) => match sets::swap(txn, &mut set, index)? {
            Some(refusal) => out.notify(refusal),
            None => out.show(preview(&set)),
        },
        _ => out.post(Page::Challenges(ChallengePage::Results(challenge_results(
            txn,
            &set,
            PAGE_PLAYERS,
        )?))),
    }
    Ok(())
}

fn make(
    txn: &mut Txn,
    maker: PlayerId,
    Order { mut selection, title, timed, .. }: Order,
    standard: Standard,
    now: Moment,
) -> Result<std::result::Result<Set, Notice>> {
    let oldest = txn.challenges_after(maker, MOST_PER_DAY - 1).next().transpose()?;
    if oldest.is_some_and(|set| set.made.day() == now.day()) {
        return Ok(Err(Notice::new("too-many-challenges")));
    }
    let Options { clock, deck, .. } = own_options(txn, maker, standard)?;
    selection.filter.deck.get_or_insert(deck);
    let id = SetId::Challenge(ChallengeId(rand::random()));
    let mut made = sets::lay_out(id, Some(maker), &selection, clock.filter(|_| timed), now);
    if let Ok(set) = &mut made {
        set.title = title;
        txn.put(set)?;
    }
    Ok(made)
}

/// A page past the last gives the first.
fn list(txn: &Txn, maker: PlayerId, page: u16, standard: Standard) -> Result<ChallengeList> {
    let sets = txn.challenges_after(maker, usize::from(page) * LISTED).take(LISTED + 1);
    let sets = sets.collect::<Result<Vec<_>>>()?;
    if sets.is_empty() && page > 0 {
        return list(txn, maker, 0, standard);
    }
    let results = sets.iter().take(LISTED).map(|set| challenge_results(txn, set, LISTED_PLAYERS));
    Ok(ChallengeList {
        challenges: results.collect::<Result<_>>()?,
        page,
        has_older: sets.len() > LISTED,
        deck: own_options(txn, maker, standard)?.deck,
    })
}

fn own_options(txn: &Txn, maker: PlayerId, standard: Standard) -> Result<Options> {
    let settings = txn.get::<SettingsRecord>(VenueId::Player(maker))?;
    Ok(settings.map(|own| own.chosen).unwrap_or_default().options(standard))
}

/// Everyone with the link knows a challenge's id, but only its maker may see all answers.
fn own(txn: &Txn, maker: PlayerId, id: ChallengeId) -> Result<Option<Set>> {
    Ok(txn.get::<Set>(SetId::Challenge(id))?.filter(|set| set.maker == Some(maker)))
}
