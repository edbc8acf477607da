//! `/privacy`: going nameless, and erasing.

use super::{Page, duels, rooms};
use crate::game::SetId;
use crate::host::announcement::Notice;
use crate::host::job::Job;
use crate::host::replies::Replies;
use crate::host::venue::Venue;
use crate::ids::{Player, PlayerId, VenueId};
use crate::store::{Attempt, ErasedDaily, Result, Txn};
use crate::time::Moment;

/// How long the button that confirms an erasure works.
const CONFIRM_SECONDS: i64 = 10 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrivacyRequest {
    Show,
    Nameless(bool),
    AskToErase,
    /// `asked` is the Unix time of the question that this confirms.
    Erase {
        asked: i64,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum PrivacyPage {
    Overview { player: PlayerId, nameless: bool },
    ConfirmErase { asked: i64 },
    Erased,
}

pub(super) fn serve(
    txn: &mut Txn,
    out: &mut Replies,
    venue: &mut Venue,
    player: &Player,
    request: PrivacyRequest,
    now: Moment,
) -> Result<()> {
    let id = player.id;
    let is_fresh = |asked| (0..=CONFIRM_SECONDS).contains(&now.second().saturating_sub(asked));
    let overview = |nameless| Page::Privacy(PrivacyPage::Overview { player: id, nameless });
    match request {
        _ if venue.id.is_group() => out.notify(Notice::PRIVATE_ONLY),
        PrivacyRequest::Show => out.show(overview(txn.player(player)?.nameless)),
        PrivacyRequest::Nameless(nameless) => {
            txn.update_player(player, |record| record.nameless = nameless)?;
            out.show(overview(nameless));
        }
        PrivacyRequest::AskToErase => {
            out.show(Page::Privacy(PrivacyPage::ConfirmErase { asked: now.second() }))
        }
        PrivacyRequest::Erase { asked } if !is_fresh(asked) => out.notify(Notice::new("expired")),
        PrivacyRequest::Erase { .. } if !erase_history(txn, out, id, now)? => {
            let player = player.clone();
            out.later(move |games| serve(games.txn, games.out, games.venue, &player, request, now));
        }
        PrivacyRequest::Erase { .. } => {
            let mut old = venue.take()?;
            venue.state.replays = std::mem::take(&mut old.state.replays);
            out.speaker = old.language();
            out.show(Page::Privacy(PrivacyPage::Erased));
            out.then(move |job| erase(job, id));
        }
    }
    Ok(())
}

/// Erases one step's worth of what grows with a player's history, and says whether little is left.
fn erase_history(txn: &mut Txn, out: &mut Replies, player: PlayerId, now: Moment) -> Result<bool> {
    if !txn.erase_history(player, now.day())? {
        return Ok(false);
    }
    let [role @ (class, _), _, ..] = txn.classes_of(player)?[..] else { return Ok(true) };
    txn.erase_role(player, role)?;
    out.then(move |job| rooms::follow_class(job, class, &[]));
    Ok(false)
}

pub fn erase(job: &mut Job, player: PlayerId) -> Result<()> {
    let others = job.shared.venues.iter().filter(|venue| venue.id.is_group() && venue.is_live());
    for venue in others.map(|venue| venue.id).collect::<Vec<VenueId>>() {
        job.enter(venue, |games| {
            games.venue.games.iter_mut().for_each(|stored| stored.game.forget(player));
            Ok(())
        })?;
    }
    rooms::forget(job, player)?;
    job.shared.venues.remove_if(&VenueId::Player(player), |_, _| player.is_guest());
    let today = job.now.day();
    if job.txn.get::<Attempt>((player, SetId::Daily(today)))?.is_some() {
        job.txn.put(&ErasedDaily::of(player, today))?;
    }
    let classes = job.txn.classes_of(player)?;
    duels::forget(job, player, |txn| txn.erase_player(player))?;
    let mut taught = classes.into_iter().filter(|(_, row)| row.is_none());
    taught.try_for_each(|(class, _)| rooms::follow_class(job, class, &[]))
}
