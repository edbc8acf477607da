//! What a player can send to any chat through the bot. Asking stores nothing but a look-up.

use super::duels::{self, DuelView, UnstoredInvitation};
use super::sets::{Results, SetResult, challenge_results, set_result};
use super::solve;
use crate::game::SetId;
use crate::host::announcement::{Announcement, Delivery, Notice};
use crate::host::games::Games;
use crate::host::job::Job;
use crate::ids::{ChallengeId, DuelId, PlayerId, QueryId, VenueId};
use crate::language::Language;
use crate::puzzle::Hand;
use crate::store::{Attempt, Result, Set, SettingsRecord, Txn};
use crate::time::Moment;

const NOT_PLAYED: Notice = Notice::new("inline-not-played");

#[derive(Clone, Debug)]
pub struct Query {
    pub id: QueryId,
    pub player: PlayerId,
    /// The player's own language, if it is known.
    pub language: Option<Language>,
    /// None, for a query that cannot be read.
    pub wanted: Vec<Wanted>,
}

#[derive(Clone, Debug)]
pub enum Wanted {
    NewDuel(UnstoredInvitation),
    /// An invitation that the player has made before.
    Duel(DuelId),
    /// With no set, at today's five.
    Result(Option<SetId>),
    NewestChallenge,
    Puzzle(Hand),
}

#[derive(Clone, Debug)]
pub enum Offer {
    NewDuel(UnstoredInvitation, DuelView),
    Duel(DuelView),
    Result(SetResult),
    Challenge(ChallengeId, Results),
    Puzzle(Hand),
    /// With no solution, since a race has this hand. A query does not say which chat it is for.
    RacedPuzzle(Hand),
}

/// What there is to send, or why there is nothing.
pub type Offers = std::result::Result<Vec<Offer>, Notice>;

pub fn answer(job: &mut Job, Query { id, player, language, wanted }: Query) -> Result<()> {
    let (mut offers, mut refusal) = (Vec::new(), Notice::new("inline-unreadable"));
    for wanted in wanted {
        match offer(job, player, wanted)? {
            Ok(offer) => offers.push(offer),
            Err(notice) => refusal = notice,
        }
    }
    let offers = if offers.is_empty() { Err(refusal) } else { Ok(offers) };
    let home = VenueId::Player(player);
    let chosen = job.txn.get::<SettingsRecord>(home)?.and_then(|own| own.chosen.language());
    let language = chosen.or(language).unwrap_or_default();
    job.deliver(Delivery::new(home.general(), language, Announcement::Offers(id, offers)));
    Ok(())
}

fn offer(
    job: &mut Job,
    player: PlayerId,
    wanted: Wanted,
) -> Result<std::result::Result<Offer, Notice>> {
    let (txn, now) = (&*job.txn, job.now);
    Ok(match wanted {
        Wanted::NewDuel(invitation) => {
            let view = invitation.view(txn, now)?;
            Ok(Offer::NewDuel(invitation, view))
        }
        Wanted::Duel(id) => duels::open_invitation(txn, id, player, now)?
            .map(Offer::Duel)
            .ok_or(Notice::new("inline-no-duel")),
        Wanted::Result(set) => {
            let set = set.unwrap_or(SetId::Daily(now.day()));
            result(txn, player, set, now)?.map(Offer::Result).ok_or(NOT_PLAYED)
        }
        Wanted::NewestChallenge => match txn.challenges_of(player).next().transpose()? {
            Some(set @ Set { id: SetId::Challenge(id), .. }) => {
                Ok(Offer::Challenge(id, challenge_results(txn, &set, 0)?))
            }
            _ => Err(Notice::new("inline-no-challenge")),
        },
        Wanted::Puzzle(hand) if job.shared.raced.contains(hand) => Ok(Offer::RacedPuzzle(hand)),
        Wanted::Puzzle(hand) => {
            let look_up = |games: &mut Games| {
                solve::note_lookup(games.txn, games.venue, player, hand, games.now)
            };
            let may_see = job.enter(VenueId::Player(player), look_up)?.is_none();
            may_see.then_some(Offer::Puzzle(hand)).ok_or(Notice::new("inline-live-hand"))
        }
    })
}

/// Only of an attempt that is over. A duel's is for its two players, and work for its class.
fn result(txn: &Txn, player: PlayerId, set: SetId, now: Moment) -> Result<Option<SetResult>> {
    let attempt = txn.get::<Attempt>((player, set))?;
    let is_open = matches!(set, SetId::Daily(_) | SetId::Challenge(_));
    let attempt = attempt.filter(|attempt| attempt.finished && is_open);
    attempt.map(|_| set_result(txn, set, player, false, now)).transpose()
}
