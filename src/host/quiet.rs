//! Quiet play: a race's messages are noted as they come, and deleted once its result is out. Until
//! then a hand must stay, since an answer that was sent in time may still reply to it.

use super::action::Action;
use super::announcement::Announcement;
use super::{Games, Origin, Request, Venue};
use crate::game::Input;
use crate::ids::TopicId;
use crate::puzzle::{claims_no_solution, rate, read};
use crate::store::{MessageToDelete, VenueRecord};
use crate::text::Notice;

/// In one group. Of a race with more, the earliest messages stay.
const MOST_NOTED: usize = 500;

/// A player's message, if it is a race's command or a right answer. The others that a race takes
/// for moves are noted as it remarks on them.
pub fn message_of(venue: &Venue, request: &Request) -> Option<MessageToDelete> {
    let Origin::Message(stamp) = request.origin else { return None };
    let hand = || venue.game_in(request.place.topic())?.live_hand();
    let is_a_move = match &request.action {
        _ if !venue.settings.chosen.is_quiet() => false,
        Action::Say(Input::Text { text, .. }) => hand().is_some_and(|hand| {
            read(hand, text).finding.is_right()
                || (rate(hand).is_none() && claims_no_solution(text))
        }),
        action => action.terms().starts_a_race || matches!(action, Action::Say(_)),
    };
    is_a_move.then_some(MessageToDelete::Players(stamp.message))
}

pub fn note(state: &mut VenueRecord, topic: TopicId, message: MessageToDelete) {
    if !state.litter.contains(&(topic, message)) {
        state.litter.push((topic, message));
        state.litter.drain(..state.litter.len().saturating_sub(MOST_NOTED));
    }
}

/// The bot has posted this. It may have been on its way while its race ended.
pub fn posted(games: &mut Games, message: MessageToDelete) {
    let topic = games.out.place.topic();
    note(&mut games.venue.state, topic, message);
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
    let messages: Vec<_> = all.extract_if(.., |one| one.0 == topic).map(|one| one.1).collect();
    if !messages.is_empty() {
        games.out.announce(Announcement::Delete(messages));
    }
}

/// The group is told once, and again whenever it switches quiet play on.
pub fn lacks_right(Games { venue, out, .. }: &mut Games) {
    let settings = &mut venue.settings;
    if settings.chosen.is_quiet() && !std::mem::replace(&mut settings.told_of_deleting, true) {
        out.notify(Notice::new("quiet-needs-right"));
    }
}

fn is_result_awaited(venue: &Venue, topic: TopicId) -> bool {
    venue.undelivered().any(|stored| stored.topic == topic)
}
