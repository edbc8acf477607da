//! Requests that turn on whether their player is an admin. Such a request waits while the front
//! finds out, and later commands wait behind it. Answers are against the clock, and never wait.

use super::announcement::{Announcement, Notice};
use super::features::Action;
use super::features::duels::DuelRequest;
use super::games::Games;
use super::job::Job;
use super::request::{Request, Rights};
use super::venue::Venue;
use crate::game::Input;
use crate::ids::{Place, PlayerId, VenueId};
use crate::store::Result;

/// Requests that may wait in one group. For more, the rights stay unknown.
const MOST_WAITING: usize = 64;

pub fn submit(job: &mut Job, mut request: Request) -> Result<()> {
    job.enter(request.place.venue(), |games| {
        let thread = request.thread.filter(|thread| games.venue.has_played_in(*thread));
        if let (Place::Chat(place), Some(thread)) = (&mut request.place, thread) {
            place.topic = thread;
        }
        let is_move =
            matches!(request.action, Action::Say(Input::Text { .. }) | Action::Press { .. });
        let waiting = games.venue.awaiting_rights.len();
        let waits = (waiting > 0 && !is_move) || lacks_rights(games.venue, &request);
        if !waits || waiting >= MOST_WAITING {
            return serve(games, request);
        }
        if waiting == 0 {
            games.out.announce(Announcement::CheckRights(request.player.id));
        }
        games.venue.awaiting_rights.push_back(request);
        Ok(())
    })
}

/// Serves the requests that waited, up to the next one that needs a check.
pub fn checked(job: &mut Job, group: VenueId, player: PlayerId, rights: Rights) -> Result<()> {
    let mut answer = Some(rights);
    let mut serve_next = |games: &mut Games| {
        let Some(mut request) = games.venue.awaiting_rights.pop_front() else { return Ok(false) };
        match answer.take().filter(|_| request.player.id == player) {
            Some(rights) => request.rights = rights,
            None if lacks_rights(games.venue, &request) => {
                games.out.announce(Announcement::CheckRights(request.player.id));
                games.venue.awaiting_rights.push_front(request);
                return Ok(false);
            }
            None => {}
        }
        serve(games, request).map(|()| true)
    };
    while job.enter(group, &mut serve_next)? {}
    Ok(())
}

fn serve(games: &mut Games, mut request: Request) -> Result<()> {
    if lacks_rights(games.venue, &request) {
        request.action = Action::Reply(Notice::new("rights-unknown"));
    }
    request.serve(games)
}

/// Whether the request would go otherwise for an admin, and that is not known.
fn lacks_rights(venue: &Venue, request: &Request) -> bool {
    if !venue.id.is_group() || matches!(request.rights, Rights::Admin | Rights::Member) {
        return false;
    }
    match (&request.action, venue.game_in(request.place.topic())) {
        (action, _) if action.is_for_admins() => true,
        (Action::Play(..), None) | (Action::Invite | Action::Duels(DuelRequest::Invite(_)), _) => {
            venue.settings.chosen.only_admins_deal()
        }
        (_, Some(game)) => request.event().is_some_and(|event| game.turns_on_rights(&event)),
        (_, None) => false,
    }
}
