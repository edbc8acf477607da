//! Making challenges, and their results for the maker.

use super::news::{News, Notice, Page};
use super::request::ChallengeSpec;
use super::results::challenge_results;
use super::visit::Visit;
use crate::game::{Rules, SetId, Source};
use crate::ids::{ChallengeId, PlayerId};
use crate::store::{Result, Set, Txn};

/// More than a teacher needs, and few enough that spam fills no disk.
const MOST_PER_DAY: usize = 50;
/// The newest challenges that `/challenges` lists, and the players it shows of each.
const LISTED: usize = 10;
const LISTED_PLAYERS: usize = 3;
/// Players on one challenge's own page. The spreadsheet has all.
const PAGE_PLAYERS: usize = 40;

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
        self.for_maker(asker, id, |txn, set| {
            Ok(News::Spreadsheet(Box::new(challenge_results(txn, set, usize::MAX)?)))
        });
    }

    /// Everyone with the link knows a challenge's id, but only its maker may see all answers.
    fn for_maker(
        &mut self,
        asker: PlayerId,
        id: ChallengeId,
        draw: fn(&Txn, &Set) -> Result<News>,
    ) {
        self.report(move |txn| match txn.get::<Set>(SetId::Challenge(id))? {
            Some(set) if set.maker == Some(asker) => draw(txn, &set),
            _ => Ok(News::Notice(None, Notice::NoSuchChallenge)),
        });
    }
}
