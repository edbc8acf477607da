//! "Tell me next time": one private message when a group's next race or cup starts.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::features::groups::is_shut_out;
use crate::game::{Destination, Game, Mode};
use crate::host::{
    Action, Asker, Feature, Handler, Job, Look, Serve, Served, Toast, Told, View, command, read,
    refuse,
};
use crate::ids::{ChatId, GameId, PlayerId, VenueId};
use crate::store::{
    Due, DueRecord, Index, IndexEntry, Item, Key, Kind, Record, Result, Txn, VenueRecord, unpack,
};
use crate::text::{Chat, ChatMessage, Links, Notice};
use crate::time::{DAY, Moment};

/// Group, player.
const FOLLOWERS_BY_GROUP: Index = Index(b'D');
const DAYS_KEPT: u32 = 90;

pub struct Followers;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Follower {
    player: PlayerId,
    group: ChatId,
    /// The group's, as it was when they asked.
    title: Arc<str>,
    since: Moment,
    /// They wait no more, and the record serves their message.
    has_started: bool,
}

#[derive(Debug)]
enum FollowRequest {
    Follow,
    /// In the private chat that the tap has opened.
    Confirm,
    Started(ChatId, GameId),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    /// It is 1 for the one who started it, who needs no telling.
    TellFollower { group: ChatId, game: GameId },
}

impl Record for Follower {
    const NAME: &str = "follower";
    const LETTER: u8 = 0x82;
    type Id = (PlayerId, ChatId);

    fn id(&self) -> Self::Id {
        (self.player, self.group)
    }

    fn key((player, group): Self::Id) -> Key {
        Self::keys().id(player.0).id(group.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.delete_all::<Self>(&Self::keys().id(player.0))
    }

    fn entries(&self) -> Vec<IndexEntry> {
        let key = FOLLOWERS_BY_GROUP.key().id(self.group.0).id(self.player.0);
        Vec::from_iter((!self.has_started).then(|| key.entry()))
    }

    fn due(&self) -> Option<Due> {
        Some(Due::After(self.since, DAY * if self.has_started { 1 } else { DAYS_KEPT }))
    }
}

impl Feature for Followers {
    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(Action::from(match *fields {
            ["follow"] => FollowRequest::Follow,
            ["follow", group, game] => {
                FollowRequest::Started(ChatId(group.parse().ok()?), GameId(game.parse().ok()?))
            }
            _ => return None,
        }))
    }

    fn link(&self, fields: &[&str], _: &Links) -> Option<Action> {
        (fields == ["follow"]).then(|| FollowRequest::Confirm.into())
    }

    fn records(&self) -> Vec<Kind> {
        vec![Kind::of::<Follower>()]
    }

    fn time_came(&self, job: &mut Job, due: &DueRecord) -> Result<()> {
        due.delete::<Follower>(job.txn)
    }

    fn game_started(&self, told: &mut Told) -> Result<()> {
        let (game, VenueId::Group(group)) = (told.game, told.venue) else {
            return Ok(());
        };
        let waiting = waiting_in(told.txn, group)?.into_iter();
        let items = waiting.map(|player| (player, (player == game.dealer.id).into()));
        told.txn.leave(None, Task::TellFollower { group, game: game.id }, items);
        Ok(())
    }

    fn do_chore(&self, job: &mut Job, task: &Json, (player, is_starter): Item) -> Result<()> {
        let Ok(Task::TellFollower { group, game }) = Task::deserialize(task) else { return Ok(()) };
        let follower = job.txn.get::<Follower>((player, group))?.filter(|one| !one.has_started);
        let Some(follower) = follower else { return Ok(()) };
        job.txn.put(&Follower { has_started: true, since: job.now, ..follower })?;
        if is_starter == 1 {
            return Ok(());
        }
        job.owe(VenueId::Player(player), format!("follow:{}:{}", group.0, game.0))
    }

    fn group_moved(&self, job: &mut Job, from: ChatId, to: ChatId) -> Result<()> {
        for player in waiting_in(job.txn, from)? {
            let follower = job.txn.get::<Follower>((player, from))?;
            job.txn.delete::<Follower>((player, from))?;
            follower.map_or(Ok(()), |follower| job.txn.put(&Follower { group: to, ..follower }))?;
        }
        Ok(())
    }

    fn result(&self, _: &Look, game: &Game) -> Result<Option<View>> {
        let offer = |chat: Chat| {
            ChatMessage::new(String::new(), [vec![chat.button("button-follow", "follow")]])
        };
        Ok((game.rules.results == Destination::GroupBoard).then(|| View::in_chat(offer)))
    }
}

impl Serve for FollowRequest {
    fn handler(self) -> Handler {
        match self {
            Self::Follow => command(follow).with(|terms| terms.takes_part = true),
            Self::Confirm => read(|_| Ok(View::in_chat(|chat| chat.say("follow-noted").into()))),
            Self::Started(group, game) => read(move |look| started(look, group, game)).in_private(),
        }
    }
}

fn follow(job: &mut Job, asker: &Asker) -> Served {
    let (player, VenueId::Group(group)) = (asker.player.id, asker.place.venue()) else {
        return refuse("groups-only");
    };
    let title = asker.labels.group_title.clone().unwrap_or_default();
    job.txn.put(&Follower { player, group, title, since: job.now, has_started: false })?;
    // A bot can write only to one who has written to it.
    match job.txn.get::<VenueRecord>(VenueId::Player(player))? {
        Some(own) if !own.blocked => job.out.notify(Notice::new("follow-noted")),
        _ => job.out.toast = Some(Toast::Open("follow".into())),
    }
    Ok(())
}

/// It is news only while that game is on.
fn started(look: &Look, group: ChatId, id: GameId) -> Served<View> {
    let games = look.txn.games_in(group.into())?;
    let game = games.iter().find(|stored| stored.game.id == id && stored.is_under_way());
    let is_shut_out = is_shut_out(look.txn, group, look.reader())?;
    let follower = look.txn.get::<Follower>((look.reader(), group))?.filter(|_| !is_shut_out);
    let Some((stored, Follower { title, .. })) = game.zip(follower) else {
        return refuse("expired");
    };
    let key = if stored.game.mode == Mode::Cup { "follow-cup" } else { "follow-race" };
    Ok(View::in_chat(move |chat| chat.with(key, [("group", chat.label(&title).into())]).into()))
}

fn waiting_in(txn: &Txn, group: ChatId) -> Result<Vec<PlayerId>> {
    let ids = txn.scan(&FOLLOWERS_BY_GROUP.key().id(group.0)).map(|entry| unpack(&entry?.0));
    ids.map(|id| id.map(|[id]| PlayerId(id.cast_signed()))).collect()
}
