//! Quiet play: a race's messages are noted as they come, and deleted once its result is out. Until
//! then a hand must stay, since an answer that was sent in time may still reply to it.

use crate::game::Input;
use crate::host::announcement::{Announcement, Notice};
use crate::host::features::Action;
use crate::host::games::Games;
use crate::host::request::{Origin, Request};
use crate::host::venue::Venue;
use crate::ids::TopicId;
use crate::puzzle::{claims_no_solution, rate, read};
use crate::store::{Litter, Result, VenueRecord};

/// In one group. Of a race with more, the earliest messages stay.
const MOST_LITTER: usize = 500;

/// A player's message, if it is a race's command or a right answer. The others that a race takes
/// for moves are noted as it remarks on them.
pub fn litter_of(venue: &Venue, request: &Request) -> Option<Litter> {
    let Origin::Message(stamp) = request.origin else { return None };
    let hand = || venue.game_in(request.place.topic())?.live_hand();
    let is_a_move = match &request.action {
        _ if !venue.settings.chosen.is_quiet() => false,
        Action::Say(Input::Text { text, .. }) => hand().is_some_and(|hand| {
            read(hand, text).finding.is_right()
                || (rate(hand).is_none() && claims_no_solution(text))
        }),
        action => matches!(action, Action::Play(..) | Action::Say(_)),
    };
    is_a_move.then_some(Litter::Players(stamp.message))
}

pub fn note(state: &mut VenueRecord, topic: TopicId, litter: Litter) {
    if !state.litter.contains(&(topic, litter)) {
        state.litter.push((topic, litter));
        state.litter.drain(..state.litter.len().saturating_sub(MOST_LITTER));
    }
}

/// The bot has posted this. It may have been on its way while its race ended.
pub fn posted(games: &mut Games, litter: Litter) {
    let topic = games.out.place.topic();
    note(&mut games.venue.state, topic, litter);
    if games.here().is_none() && !is_result_awaited(games.venue, topic) {
        sweep(games);
    }
}

/// After a result. If the next race is on already, they go with its own.
pub fn sweep(games: &mut Games) {
    if games.here().is_some() {
        return;
    }
    let (topic, all) = (games.out.place.topic(), &mut games.venue.state.litter);
    let litter: Vec<_> = all.extract_if(.., |one| one.0 == topic).map(|one| one.1).collect();
    if !litter.is_empty() {
        games.out.announce(Announcement::Delete(litter));
    }
}

/// The group is told once, and again whenever it switches quiet play on.
pub fn lacks_right(Games { venue, out, .. }: &mut Games) -> Result<()> {
    let settings = &mut venue.settings;
    if settings.chosen.is_quiet() && !std::mem::replace(&mut settings.told_of_deleting, true) {
        out.notify(Notice::new("quiet-needs-right"));
    }
    Ok(())
}

fn is_result_awaited(venue: &Venue, topic: TopicId) -> bool {
    venue.undelivered().any(|stored| stored.topic == topic)
}
