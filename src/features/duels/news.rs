//! Word of a duel for those who are not the ones acting: its other player, and the chats in which
//! its invitation was posted.

use super::chat;
use super::records::{Duel, Side, Stage};
use super::views::DuelView;
use crate::host::{Asker, Change, Headline, Job, Look, Replies, Served, View};
use crate::ids::{DuelId, Place, PlayerId, VenueId};
use crate::store::{Cursor, Owed, Post, Posted, Result, SettingsRecord, Txn};

/// An invitation can be sent on any number of times. Only so many copies are edited.
const MOST_POSTS: usize = 4;

/// Whether the player will have messages that they did not ask for.
pub fn is_wanted(txn: &Txn, player: PlayerId) -> Result<bool> {
    Ok(txn
        .get::<SettingsRecord>(VenueId::Player(player))?
        .is_none_or(|own| own.chosen.wants_duel_news()))
}

/// Notes that these sides are to have a message when the duel is next [announced](announce).
pub fn owe(txn: &Txn, duel: &mut Duel, is_owed: impl Fn(&Side) -> bool) -> Result<()> {
    for side in duel.sides_mut() {
        side.untold = is_owed(side) && !side.is_erased() && is_wanted(txn, side.player)?;
    }
    Ok(())
}

/// Has the duel announced as it stands once this venue is left.
pub fn spread(out: &mut Replies, &Duel { id, .. }: &Duel, has_new_stage: bool) {
    out.then(move |job| announce(job, id, has_new_stage));
}

pub fn announce(job: &mut Job, id: DuelId, has_new_stage: bool) -> Result<()> {
    let Some(mut duel) = job.txn.get::<Duel>(id)? else { return Ok(()) };
    let (players, posts) = take_owed(job.txn, &mut duel, has_new_stage)?;
    players.into_iter().try_for_each(|player| job.owe(player, format!("duel:news:{id}")))?;
    let (show, mut told) = (format!("duel:show:{id}"), None);
    for post in posts {
        match post.at {
            // An edit notifies nobody.
            Posted::Message(place, _) if place.chat.is_group() && duel.stage == Stage::Settled => {
                job.owe_edit(post, "duel:over".into())?;
                if told.replace(place.chat) != Some(place.chat) {
                    job.owe_group(place, show.clone())?;
                }
            }
            _ => job.owe_edit(post, show.clone())?,
        }
    }
    Ok(())
}

/// In format 2, a duel's own record said what had yet to arrive.
pub fn migrate(txn: &mut Txn) -> Result<()> {
    let mut all = Cursor::<Duel>::all();
    while let Some(mut duel) = all.next(txn)? {
        let (id, since, is_edited) = (duel.id, duel.since, duel.stage != Stage::Open);
        let (players, posts) = take_owed(txn, &mut duel, is_edited)?;
        players
            .into_iter()
            .try_for_each(|to| txn.put(&Owed::new(to, format!("duel:news:{id}"), None, since)))?;
        posts
            .into_iter()
            .try_for_each(|post| txn.put(&Owed::edit(post, format!("duel:show:{id}"), since)))?;
    }
    Ok(())
}

fn take_owed(
    txn: &mut Txn,
    duel: &mut Duel,
    has_new_stage: bool,
) -> Result<(Vec<VenueId>, Vec<Post>)> {
    let take =
        |side: &mut Side| std::mem::take(&mut side.untold).then_some(VenueId::Player(side.player));
    let players = Vec::from_iter(duel.sides_mut().filter_map(take));
    let posts = if has_new_stage { duel.posts.clone() } else { Vec::new() };
    if duel.stage == Stage::Settled {
        duel.posts.clear();
    }
    if !players.is_empty() || !posts.is_empty() {
        txn.rewrite(duel)?;
    }
    Ok((players, posts))
}

pub fn view(look: &Look, id: DuelId) -> Served<View> {
    let view = DuelView::find(look, id)?;
    let name = view.second.as_ref().map(|other| other.name.html()).unwrap_or_default();
    let text = look.words().worded(look.words().with("news-duel", [("name", name.into())]));
    Ok(View::new(view, chat::duel).and_on_page(Headline { text, address: format!("?duel={id}") }))
}

/// An invitation has been posted. The duel may have gone on meanwhile.
pub fn posted(job: &mut Job, id: DuelId, post: Post) -> Result<()> {
    let Some(mut duel) = job.txn.get::<Duel>(id)? else { return Ok(()) };
    // One who has erased their data meanwhile leaves no chat behind.
    let is_gone = reader_of(&post).is_some_and(|reader| duel.side_of(reader).is_none());
    if !is_gone
        && (duel.stage == Stage::Settled || add_post(job.txn, &mut duel, post.clone())?)
        && duel.stage != Stage::Open
    {
        job.owe_edit(post, format!("duel:show:{id}"))?;
    }
    Ok(())
}

/// Takes the message whose button was tapped for one of an open duel's invitations.
pub fn note_tapped(change: &mut Change, asker: &Asker, duel: &mut Duel) -> Result<()> {
    let (Some(message), Place::Chat(place)) = (change.out.tapped(), asker.place) else {
        return Ok(());
    };
    let post = Post { at: Posted::Message(place, message), language: asker.language };
    // Any button can be made up under any message, so in a group only if word of the post was lost.
    let is_theirs =
        reader_of(&post).map_or(duel.posts.is_empty(), |reader| duel.side_of(reader).is_some());
    if duel.stage == Stage::Open && is_theirs {
        add_post(change.txn, duel, post)?;
    }
    Ok(())
}

/// Says whether it was added.
fn add_post(txn: &mut Txn, duel: &mut Duel, post: Post) -> Result<bool> {
    if duel.posts.len() >= MOST_POSTS || duel.posts.iter().any(|known| known.at == post.at) {
        return Ok(false);
    }
    duel.posts.push(post);
    txn.put(duel).map(|()| true)
}

/// The one who reads a post in a private chat.
fn reader_of(post: &Post) -> Option<PlayerId> {
    match post.at {
        Posted::Message(place, _) if !place.chat.is_group() => Some(PlayerId(place.chat.0)),
        _ => None,
    }
}
