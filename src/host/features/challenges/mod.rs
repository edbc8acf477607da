//! Making challenges, and their results for the maker.

mod spreadsheet;

pub use spreadsheet::{Spreadsheet, Spreadsheets};

use super::play::read_level;
use super::sets::{NO_SUCH_CHALLENGE, Results, challenge_results};
use super::{Action, Page};
use crate::game::{HandSource, Options, SetId, Standard};
use crate::host::announcement::{Announcement, Argument, Notice};
use crate::host::replies::Replies;
use crate::host::shared::Shared;
use crate::ids::{ChallengeId, PlayerId, VenueId};
use crate::puzzle::Level;
use crate::store::{Result, Set, SettingsRecord, Txn};
use crate::time::Moment;

pub const MOST_HANDS: u32 = 50;
/// More than a teacher needs, and few enough that spam fills no disk.
const MOST_PER_DAY: usize = 50;
/// The newest challenges that `/challenges` lists, and the players it shows of each.
const LISTED: usize = 10;
const LISTED_PLAYERS: usize = 3;
/// Players on one challenge's own page.
const PAGE_PLAYERS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeRequest {
    Make(Terms),
    List,
    Results(ChallengeId),
    Spreadsheet(ChallengeId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub hands: u32,
    pub level: Option<Level>,
    pub timed: bool,
}

#[derive(Clone, Debug)]
pub enum ChallengePage {
    Made(ChallengeId, Options),
    List(Vec<Results>),
    Results(Results),
}

/// A count, a level and `untimed`, each optional, in any order.
pub(super) fn read_terms(arguments: &str) -> Action {
    let mut terms = Terms { hands: 5, level: None, timed: true };
    for word in arguments.split_whitespace() {
        match (word.parse(), read_level(word)) {
            (Ok(hands @ 1..=MOST_HANDS), _) => terms.hands = hands,
            (_, Some(level)) => terms.level = Some(level),
            _ if word.eq_ignore_ascii_case("untimed") || word == "不限时" => terms.timed = false,
            _ => {
                let most = Argument::Number(MOST_HANDS.into());
                return Action::Misuse(Notice::new("usage-challenge").with("most", most));
            }
        }
    }
    Action::Challenges(ChallengeRequest::Make(terms))
}

pub(super) fn serve(
    txn: &mut Txn,
    out: &mut Replies,
    shared: &Shared,
    maker: PlayerId,
    request: ChallengeRequest,
    now: Moment,
) -> Result<()> {
    let page = |page| Announcement::Page(None, Box::new(Page::Challenges(page)));
    let notice = |notice| Announcement::Notice(None, notice);
    // A channel has no private chat in which to see the results.
    let may_ask = match request {
        ChallengeRequest::Make(_) => !maker.is_channel(),
        _ => !out.place.venue().is_group(),
    };
    if !may_ask {
        out.notify(Notice::PRIVATE_ONLY);
        return Ok(());
    }
    out.announce(match request {
        ChallengeRequest::Make(terms) => match make(txn, maker, terms, shared.standard, now)? {
            Some(made) => page(made),
            None => notice(Notice::new("too-many-challenges")),
        },
        ChallengeRequest::List => {
            let sets = txn.challenges_of(maker).take(LISTED);
            let results = sets.map(|set| challenge_results(txn, &set?, LISTED_PLAYERS));
            page(ChallengePage::List(results.collect::<Result<_>>()?))
        }
        ChallengeRequest::Results(id) => match own(txn, maker, id)? {
            Some(set) => page(ChallengePage::Results(challenge_results(txn, &set, PAGE_PLAYERS)?)),
            None => notice(NO_SUCH_CHALLENGE),
        },
        ChallengeRequest::Spreadsheet(id) => match own(txn, maker, id)? {
            Some(set) => shared
                .spreadsheets
                .begin(id, &set)
                .map_or(notice(Notice::new("file-under-way")), Announcement::Spreadsheet),
            None => notice(NO_SUCH_CHALLENGE),
        },
    });
    Ok(())
}

/// `None` if the maker has made enough for one day.
fn make(
    txn: &mut Txn,
    maker: PlayerId,
    terms: Terms,
    standard: Standard,
    now: Moment,
) -> Result<Option<ChallengePage>> {
    let oldest = txn.challenges_of(maker).nth(MOST_PER_DAY - 1).transpose()?;
    if oldest.is_some_and(|set| set.made.day() == now.day()) {
        return Ok(None);
    }
    let settings = txn.get::<SettingsRecord>(VenueId::Player(maker))?;
    let Options { clock, deck, .. } =
        settings.map(|own| own.chosen).unwrap_or_default().options(standard);
    let Terms { hands, level, timed } = terms;
    let options = Options {
        clock: clock.filter(|_| timed),
        hands: Some(hands),
        level,
        deck,
        ..Options::default()
    };
    let (id, deals) =
        (ChallengeId(rand::random()), HandSource::lay_out(&options, &mut rand::rng()));
    txn.put(&Set::new(SetId::Challenge(id), Some(maker), now, options, deals))?;
    Ok(Some(ChallengePage::Made(id, options)))
}

/// Everyone with the link knows a challenge's id, but only its maker may see all answers.
fn own(txn: &Txn, maker: PlayerId, id: ChallengeId) -> Result<Option<Set>> {
    Ok(txn.get::<Set>(SetId::Challenge(id))?.filter(|set| set.maker == Some(maker)))
}
