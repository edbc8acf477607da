//! Word of a duel for those who are not the ones acting: its other player, and the chats in which
//! its invitation was posted.
//!
//! What is owed is part of the duel's record, so a restart sends it again.

use super::DuelPage;
use super::view::view;
use crate::host::announcement::{Announcement, Delivery};
use crate::host::features::Page;
use crate::host::games::Games;
use crate::host::job::Job;
use crate::host::replies::{Audience, Replies};
use crate::ids::{DuelId, Place, PlayerId, VenueId};
use crate::store::{Duel, Post, Posted, Result, SettingsRecord, Side, Stage, Txn, VenueRecord};

/// An invitation can be sent on any number of times. Only so many copies are edited.
const MOST_POSTS: usize = 4;

/// Whether the player has a chat, and will have messages there that they did not ask for.
pub fn is_wanted(txn: &Txn, player: PlayerId) -> Result<bool> {
    let home = VenueId::Player(player);
    Ok(!player.is_guest()
        && txn.get::<SettingsRecord>(home)?.is_none_or(|own| own.chosen.wants_duel_news())
        && txn.get::<VenueRecord>(home)?.is_none_or(|own| !own.blocked))
}

/// Notes that these sides are to have a message.
pub fn owe(txn: &Txn, duel: &mut Duel, is_owed: impl Fn(&Side) -> bool) -> Result<()> {
    for side in duel.sides_mut() {
        side.untold = is_owed(side) && !side.is_erased() && is_wanted(txn, side.player)?;
    }
    Ok(())
}

/// Has the duel [announced](announce) as it stands once this venue is left.
pub fn spread(out: &mut Replies, duel: &Duel, actor: Option<PlayerId>, has_new_stage: bool) {
    let id = duel.id;
    out.then(move |job| announce(job, id, actor, has_new_stage));
}

/// Tells its players but the `actor`: on their screens, and in their chats if that is owed.
pub fn announce(
    job: &mut Job,
    id: DuelId,
    actor: Option<PlayerId>,
    has_new_stage: bool,
) -> Result<()> {
    let Some(duel) = job.txn.get::<Duel>(id)? else { return Ok(()) };
    for side in duel.sides().filter(|side| !side.is_erased() && Some(side.player) != actor) {
        job.enter(VenueId::Player(side.player), |games| tell(games, &duel, side))?;
    }
    duel.posts.iter().filter(|_| has_new_stage).try_for_each(|post| edit(job, &duel, post))
}

/// The message that [`DuelPage::News`] was for has reached the player's chat.
pub fn told(txn: &mut Txn, id: DuelId, player: PlayerId, stage: Stage) -> Result<()> {
    // Word of an earlier stage is not the one that is owed now.
    let Some(mut duel) = txn.get::<Duel>(id)?.filter(|duel| duel.stage == stage) else {
        return Ok(());
    };
    duel.side_of_mut(player).into_iter().for_each(|side| side.untold = false);
    txn.save_duel(&duel)
}

/// An invitation has been posted. The duel may have gone on meanwhile.
pub fn posted(job: &mut Job, id: DuelId, post: Post) -> Result<()> {
    let Some(mut duel) = job.txn.get::<Duel>(id)? else { return Ok(()) };
    // One who has erased their data meanwhile leaves no chat behind.
    let is_gone = reader_of(&post).is_some_and(|reader| duel.side_of(reader).is_none());
    if !is_gone && add_post(job.txn, &mut duel, post.clone())? && duel.stage != Stage::Open {
        edit(job, &duel, &post)?;
    }
    Ok(())
}

/// Takes the message whose button was tapped for one of an open duel's invitations.
pub fn note_tapped(games: &mut Games, duel: &mut Duel) -> Result<()> {
    let (Some(message), Place::Chat(place)) = (games.out.tapped(), games.out.place) else {
        return Ok(());
    };
    let language = games.venue.language().or(games.out.speaker).unwrap_or_default();
    let post = Post { at: Posted::Message(place, message), language };
    // Any button can be made up under any message, so in a group only if word of the post was lost.
    let is_theirs =
        reader_of(&post).map_or(duel.posts.is_empty(), |reader| duel.side_of(reader).is_some());
    if duel.stage == Stage::Open && is_theirs {
        add_post(games.txn, duel, post)?;
    }
    Ok(())
}

/// Says whether it was added.
fn add_post(txn: &mut Txn, duel: &mut Duel, post: Post) -> Result<bool> {
    if duel.posts.len() >= MOST_POSTS || duel.posts.iter().any(|known| known.at == post.at) {
        return Ok(false);
    }
    duel.posts.push(post);
    txn.save_duel(duel).map(|()| true)
}

fn tell(games: &mut Games, duel: &Duel, side: &Side) -> Result<()> {
    let view = view(games.txn, duel, Some(side.player), games.now)?;
    let chat = games.venue.chat();
    for place in [Place::Screen(side.player)].into_iter().chain(side.untold.then_some(chat)) {
        let page = Box::new(Page::Duels(DuelPage::News(view.clone())));
        games.out.tell(Audience::Place(place), Announcement::Page(None, page));
    }
    Ok(())
}

fn edit(job: &mut Job, duel: &Duel, post: &Post) -> Result<()> {
    let view = Box::new(view(job.txn, duel, reader_of(post), job.now)?);
    let place = match post.at {
        Posted::Message(place, _) => place.into(),
        // It only has to reach the chats' front.
        Posted::Inline(_) => VenueId::Player(duel.first.player).general(),
    };
    let announcement = Announcement::EditPost(post.at.clone(), view);
    job.deliver(Delivery::new(place, post.language, announcement));
    Ok(())
}

/// The one who reads a post in a private chat.
fn reader_of(post: &Post) -> Option<PlayerId> {
    match post.at {
        Posted::Message(place, _) if !place.chat.is_group() => Some(PlayerId(place.chat.0)),
        _ => None,
    }
}
