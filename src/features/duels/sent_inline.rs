//! Invitations that are sent through the bot, to a chat that it knows nothing of.
//!
//! Nothing is stored while a query is typed, so a new invitation is all in its buttons:
//! `a:<inviter>:<made>:<duel>:<name>`. Clients can send any data they like, so the duel's id is
//! the signature of the rest.

use super::records::{Duel, DuelKind, Side, Stage};
use super::views::DuelView;
use super::{chat, invitations, news};
use crate::host::{
    Announcement, Article, Asker, Delivery, InlineTap, Job, Look, Origin, Replies, Served, View,
    refuse,
};
use crate::ids::{DuelId, Player, PlayerId, VenueId};
use crate::store::{Owed, PlayerRecord, Post, Posted, Record, Result, Txn};
use crate::text::{ChatMessage, Links, Notice, fit_name};
use crate::time::Moment;

/// What Telegram takes in a button, less our version.
const MOST_BYTES: usize = 62;

/// An invitation to anyone that only its buttons know of, until one of them is used.
#[derive(Clone)]
struct Unstored {
    id: DuelId,
    inviter: Player,
    made: Moment,
}

impl Unstored {
    /// The inviter's name is cut to fit a button, between words if it can be.
    fn new(links: &Links, inviter: &Player, made: Moment) -> Self {
        let nameless =
            Self { id: DuelId(0), inviter: Player { id: inviter.id, name: "".into() }, made };
        let mut name = fit_name(&inviter.name);
        while name.len() > MOST_BYTES - nameless.data("a").len() {
            let last_letter = name.char_indices().next_back().map_or(0, |(at, _)| at);
            name.truncate(name.rfind(' ').unwrap_or(last_letter));
        }
        Self::signed(links, Player { id: inviter.id, name: name.into() }, made)
    }

    fn signed(links: &Links, inviter: Player, made: Moment) -> Self {
        let signature =
            links.sign(&format!("duel {} {} {}", inviter.id.0, made.0, inviter.name), 16);
        Self { id: DuelId(u64::from_str_radix(&signature, 16).unwrap_or_default()), inviter, made }
    }

    fn data(&self, verb: &str) -> String {
        format!(
            "{verb}:{:x}:{:x}:{}:{}",
            self.inviter.id.0, self.made.0, self.id, self.inviter.name
        )
    }

    fn duel(&self, txn: &Txn) -> Result<Duel> {
        let Player { id, name } = &self.inviter;
        let name = txn.get::<PlayerRecord>(*id)?.is_none().then(|| name.clone());
        Ok(Duel::new(self.id, DuelKind::Friends, Side { name, ..Side::new(*id) }, self.made))
    }

    fn has_expired(&self, now: Moment) -> bool {
        now.since(self.made) >= Duel::INVITATION_LASTS
    }
}

/// A new invitation, or else one of the player's own that anyone may still accept.
pub fn article(look: &Look, links: &Links, id: Option<DuelId>) -> Served<Article> {
    let new = id.is_none().then(|| Unstored::new(links, &look.asker.player, look.now));
    let is_open = |duel: &Duel| {
        (duel.terms, duel.stage, duel.first.player)
            == (DuelKind::Friends, Stage::Open, look.reader())
            && duel.second.is_none()
            && duel.due().is_some_and(|due| due.time() > look.now)
    };
    let duel = match &new {
        Some(new) => new.duel(look.txn)?,
        None => look
            .txn
            .get(id.unwrap_or_default())?
            .filter(is_open)
            .ok_or(Notice::new("inline-no-duel"))?,
    };
    let view = DuelView::for_reader(look, &duel, None, false)?;
    // It is its sender's message, for people who may not know the game.
    let view = View::in_chat(move |chat| {
        let (name, time) =
            (view.first.name.html().into(), chat::time_left(chat.words, &view).into());
        let buttons = match &new {
            Some(new) => vec![
                vec![chat.button("button-accept", new.data("a"))],
                vec![chat.button("button-withdraw", new.data("w"))],
            ],
            None => chat::buttons(chat, &view),
        };
        ChatMessage::new(chat.with("inline-duel-sent", [("name", name), ("time", time)]), buttons)
    });
    let say = |key| look.words().worded(look.words().say(key));
    Ok(Article { title: say("inline-duel"), description: say("inline-duel-about"), view })
}

/// The duel, whether the button accepts or withdraws it, and how to store it if that may be needed.
fn read_button(links: &Links, data: &str) -> Option<(DuelId, bool, Option<Unstored>)> {
    match data.splitn(5, ':').collect::<Vec<_>>()[..] {
        ["duel", verb @ ("accept" | "withdraw"), id] => {
            Some((id.parse().ok()?, verb == "accept", None))
        }
        [verb @ ("a" | "w"), inviter, made, id, name] => {
            let inviter =
                Player { id: PlayerId(i64::from_str_radix(inviter, 16).ok()?), name: name.into() };
            let new = Unstored::signed(links, inviter, Moment(u64::from_str_radix(made, 16).ok()?));
            (id.parse().ok() == Some(new.id)).then(|| (new.id, verb == "a", Some(new)))
        }
        _ => None,
    }
}

/// The tapper has not acted in their own chat, so their game stays where it is.
pub fn tapped(job: &mut Job, tap: &InlineTap) -> Result<()> {
    let (home, button) = (VenueId::Player(tap.player.id), read_button(&tap.links, &tap.data));
    let chosen = job.txn.settings_of(home)?.chosen.language();
    let asker = Asker::alone(
        tap.player.clone(),
        home.general(),
        chosen.or(tap.language).unwrap_or_default(),
    );
    job.out = Replies::new(asker.place);
    (job.out.origin, job.out.speaker) = (Some(Origin::InlineTap(tap.id.clone())), tap.language);
    job.answer(tap.player.id, |job| {
        let (id, accepts, new) = button.clone().ok_or(Notice::new("inline-expired"))?;
        job.here(|games| {
            if let (Some(new), None) = (new, games.txn.get::<Duel>(id)?) {
                // A tap that changes nothing stores nothing.
                match (accepts, new.inviter.id == tap.player.id) {
                    _ if new.has_expired(games.now) => return refuse("duel-has-expired"),
                    (true, true) => return refuse("duel-your-own"),
                    (false, false) => return refuse("duel-not-inviter"),
                    _ => games.txn.put(&new.duel(games.txn)?)?,
                }
            }
            if accepts {
                invitations::accept(&mut games.change(), &asker, id)
            } else {
                invitations::withdraw(&mut games.change(), &asker, id)
            }
        })
    })?;
    let Some((id, _, new)) = button else { return Ok(()) };
    let post = Post { at: Posted::Inline(tap.message.clone()), language: asker.language };
    match (job.txn.get::<Duel>(id)?, new) {
        (Some(duel), _) if duel.terms == DuelKind::Friends => news::posted(job, id, post)?,
        (None, Some(new)) if new.has_expired(job.now) => {
            let duel = Duel { stage: Stage::Expired, ..new.duel(job.txn)? };
            let view =
                View::new(DuelView::for_reader(&job.look(&asker), &duel, None, false)?, chat::duel);
            // Another tap would send it again, so it needs no record.
            let owed = Owed::edit(post.clone(), String::new(), job.now).owed_id();
            job.deliver(Delivery::new(
                asker.place,
                asker.language,
                Announcement::Owed(owed, Some(post.at), view),
            ));
        }
        _ => {}
    }
    Ok(())
}
