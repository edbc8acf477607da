//! Requests that turn on whether their player is an admin. Such a request waits while the front
//! finds out, and later commands wait behind it. Answers are against the clock, and never wait.

use dashmap::mapref::one::RefMut;

use super::action::{Action, Terms};
use super::announcement::{Announcement, Delivery};
use super::{Job, Request, Rights, Venue};
use crate::game::Input;
use crate::ids::{Place, PlayerId, VenueId};
use crate::language::Language;
use crate::store::Result;
use crate::text::Notice;

/// Requests that may wait in one group. For more, the rights stay unknown.
const MOST_WAITING: usize = 64;

pub fn submit(job: &mut Job, mut request: Request) -> Result<()> {
    let mut venue = job.venue(request.place.venue())?;
    let thread = request.thread.filter(|thread| venue.has_played_in(*thread));
    if let (Place::Chat(place), Some(thread)) = (&mut request.place, thread) {
        place.topic = thread;
    }
    let is_move = matches!(request.action, Action::Say(Input::Text { .. }) | Action::Press { .. });
    let waiting = venue.awaiting_rights.len();
    let waits = (waiting > 0 && !is_move) || lacks_rights(&venue, &request);
    if !waits || waiting >= MOST_WAITING {
        return serve(job, venue, request);
    }
    if waiting == 0 {
        check(job, &request);
    }
    venue.awaiting_rights.push_back(request);
    Ok(())
}

/// Serves the requests that waited, up to the next one that needs a check.
pub fn checked(job: &mut Job, group: VenueId, player: PlayerId, rights: Rights) -> Result<()> {
    let mut answer = Some(rights);
    loop {
        let mut venue = job.venue(group)?;
        let Some(mut request) = venue.awaiting_rights.pop_front() else { return Ok(()) };
        match answer.take().filter(|_| request.player.id == player) {
            Some(rights) => request.rights = rights,
            None if lacks_rights(&venue, &request) => {
                check(job, &request);
                venue.awaiting_rights.push_front(request);
                return Ok(());
            }
            None => {}
        }
        serve(job, venue, request)?;
    }
}

fn check(job: &mut Job, request: &Request) {
    let check = Announcement::CheckRights(request.player.id);
    job.deliver(Delivery::new(request.place, Language::default(), check));
}

fn serve(job: &mut Job, venue: RefMut<VenueId, Box<Venue>>, mut request: Request) -> Result<()> {
    if lacks_rights(&venue, &request) {
        request.action = Action::Reply(Notice::new("rights-unknown"));
    }
    drop(venue);
    request.serve(job)
}

/// Whether the request would go otherwise for an admin, and that is not known.
fn lacks_rights(venue: &Venue, request: &Request) -> bool {
    if !venue.id.is_group() || matches!(request.rights, Rights::Admin | Rights::Member) {
        return false;
    }
    match (request.action.terms(), venue.game_in(request.place.topic())) {
        (Terms { for_admins: true, .. }, _) => true,
        (Terms { deals: true, starts_a_race: false, .. }, _)
        | (Terms { deals: true, .. }, None) => venue.settings.chosen.only_admins_deal(),
        (_, Some(game)) => request.event().is_some_and(|event| game.turns_on_rights(&event)),
        (_, None) => false,
    }
}
