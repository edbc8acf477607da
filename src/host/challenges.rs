//! Making challenges, and their results for the maker.

use std::sync::Arc;

use dashmap::DashSet;

use super::boards::named;
use super::news::{Entry, News, Notice, Page};
use super::request::ChallengeSpec;
use super::results::{challenge_results, entry};
use super::visit::Visit;
use crate::game::{Rules, SetId, Source};
use crate::ids::{ChallengeId, Player, PlayerId};
use crate::store::{Board, Result, Set, Store, Txn};
use crate::time::Day;

/// More than a teacher needs, and few enough that spam fills no disk.
const MOST_PER_DAY: usize = 50;
/// The newest challenges that `/challenges` lists, and the players it shows of each.
const LISTED: usize = 10;
const LISTED_PLAYERS: usize = 3;
/// Players on one challenge's own page, and in its spreadsheet.
const PAGE_PLAYERS: usize = 40;
const SPREADSHEET_PLAYERS: usize = 10_000;

/// A challenge's results, too many to hold: they are read as the file is written. That waits
/// for the disk, so it needs a thread of its own. There is one at a time for each challenge.
pub struct Spreadsheet {
    pub challenge: ChallengeId,
    pub made: Day,
    pub hands: usize,
    store: Arc<Store>,
    under_way: Arc<DashSet<ChallengeId>>,
}

impl Spreadsheet {
    /// Best first.
    pub fn players(&self) -> Result<Vec<Player>> {
        self.store.read(|txn| {
            let rows = txn.rows(Board::Set(SetId::Challenge(self.challenge)));
            let players = rows.take(SPREADSHEET_PLAYERS).map(|row| named(txn, row?.player, false));
            players.filter_map(Result::transpose).collect()
        })
    }

    pub fn entry(&self, player: PlayerId) -> Result<Option<Entry>> {
        self.store.read(|txn| entry(txn, SetId::Challenge(self.challenge), player, false))
    }
}

impl Drop for Spreadsheet {
    fn drop(&mut self) {
        self.under_way.remove(&self.challenge);
    }
}

impl std::fmt::Debug for Spreadsheet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the spreadsheet of {}", self.challenge)
    }
}

impl Visit<'_> {
    pub fn make_challenge(&mut self, maker: PlayerId, spec: ChallengeSpec) {
        let (standard, now) = (self.shared.standard, self.now);
        // Saves this message as handled, so that a replay makes no second challenge.
        self.changed = true;
        self.report(move |txn| {
            let oldest = txn.challenges_of(maker).nth(MOST_PER_DAY - 1).transpose()?;
            if oldest.is_some_and(|set| set.made.day() == now.day()) {
                return Ok(News::Notice(None, Notice::TooManyChallenges));
            }
            let settings = txn.chat(maker.private_chat())?.settings;
            let rules = Rules {
                clock: spec.timed.then_some(settings.clock(standard)),
                hands: Some(spec.hands),
                level: spec.level,
                deck: settings.deck,
                ..Rules::default()
            };
            let id = ChallengeId(rand::random());
            let deals = Source::lay_out(&rules, &mut rand::rng());
            txn.put(&Set::new(SetId::Challenge(id), Some(maker), now, rules, deals))?;
            Ok(News::Page(None, Box::new(Page::NewChallenge(id, rules))))
        });
    }

    pub fn list_challenges(&mut self, maker: PlayerId) {
        self.turn_to(move |txn| {
            let sets = txn.challenges_of(maker).take(LISTED);
            let results = sets.map(|set| challenge_results(txn, &set?, LISTED_PLAYERS));
            Ok(Page::Challenges(results.collect::<Result<_>>()?))
        });
    }

    pub fn challenge_results(&mut self, asker: PlayerId, id: ChallengeId) {
        self.for_maker(asker, id, |txn, set| {
            let page = Page::Results(challenge_results(txn, set, PAGE_PLAYERS)?);
            Ok(News::Page(None, Box::new(page)))
        });
    }

    pub fn challenge_spreadsheet(&mut self, asker: PlayerId, id: ChallengeId) {
        let (store, under_way) = (self.shared.store.clone(), self.shared.spreadsheets.clone());
        self.for_maker(asker, id, move |_, set| {
            if !under_way.insert(id) {
                return Ok(News::Notice(None, Notice::FileUnderWay));
            }
            let (made, hands) = (set.made.day(), set.rules().hands.unwrap_or(0) as usize);
            Ok(News::Spreadsheet(Box::new(Spreadsheet {
                challenge: id,
                made,
                hands,
                store,
                under_way,
            })))
        });
    }

    /// Everyone with the link knows a challenge's id, but only its maker may see all answers.
    fn for_maker(
        &mut self,
        asker: PlayerId,
        id: ChallengeId,
        draw: impl FnOnce(&Txn, &Set) -> Result<News> + Send + 'static,
    ) {
        self.report(move |txn| match txn.get::<Set>(SetId::Challenge(id))? {
            Some(set) if set.maker == Some(asker) => draw(txn, &set),
            _ => Ok(News::Notice(None, Notice::NoSuchChallenge)),
        });
    }
}
