//! Group tools: seasons, and shutting players out.

mod seasons;
mod shutting_out;

use serde::Deserialize;
use serde_json::Value as Json;

pub use seasons::Season;

use crate::game::Input;
use crate::host::{
    Action, Addressee, Asker, ChatCommand, Feature, Handler, Job, Offered, Serve, Served, Venue,
    View, in_venue, read, refuse,
};
use crate::ids::{ChatId, Player, PlayerId, VenueId};
use crate::store::{Item, Result, Txn};
use crate::text::Notice;

pub struct Groups;

#[derive(Debug)]
enum GroupRequest {
    /// A page of the list, from 0.
    Players(u16),
    /// From the list, which stays on this page.
    ShutOut(PlayerId, u16),
    LetBack(PlayerId, u16),
    /// The author of the message that the command replies to.
    ShutOutAuthor(Player),
    Season,
    /// It names the season, so that a second tap ends no second one.
    EndSeason(u32),
}

/// The news that the season of this number is over.
#[derive(Debug)]
struct SeasonNews(u32);

impl Serve for SeasonNews {
    fn handler(self) -> Handler {
        read(move |look| seasons::news(look, self.0))
    }
}

impl Feature for Groups {
    fn commands(&self) -> &'static [ChatCommand] {
        &[("shutout", Offered::Nowhere, |typed| match &typed.replies_to {
            Addressee::Player(author) => GroupRequest::ShutOutAuthor(author.clone()).into(),
            Addressee::Mentioned(player) if !typed.arguments().is_empty() => {
                GroupRequest::ShutOutAuthor(player.clone()).into()
            }
            _ => GroupRequest::Players(0).into(),
        })]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        let player = |id: &str| id.parse().ok().map(PlayerId);
        Some(Action::from(match *fields {
            ["group", "players", page] => GroupRequest::Players(page.parse().ok()?),
            ["group", "out", id, page] => GroupRequest::ShutOut(player(id)?, page.parse().ok()?),
            ["group", "back", id, page] => GroupRequest::LetBack(player(id)?, page.parse().ok()?),
            ["group", "winners", number] => return Some(SeasonNews(number.parse().ok()?).into()),
            ["group", "season"] => GroupRequest::Season,
            ["group", "season", number] => GroupRequest::EndSeason(number.parse().ok()?),
            _ => return None,
        }))
    }

    fn do_chore(&self, job: &mut Job, task: &Json, item: Item) -> Result<()> {
        seasons::Task::deserialize(task).map_or(Ok(()), |task| task.perform(job.txn, item))
    }

    /// What one who is shut out types may be mere talk, and gets no reply.
    fn before_request(&self, venue: &mut Venue, asker: &Asker, action: &mut Action) -> Served {
        if action.terms().takes_part && venue.settings.shut_out.contains(&asker.player.id) {
            let Action::Say(Input::Text { .. }) = action else { return refuse("shut-out") };
            *action = Action::Ignore;
        }
        Ok(())
    }
}

impl Serve for GroupRequest {
    fn handler(self) -> Handler {
        let serve = in_venue(move |games, asker| {
            let VenueId::Group(group) = games.venue.id else { return refuse("groups-only") };
            let page = match self {
                Self::Players(page) => page,
                Self::ShutOut(player, page) => {
                    shutting_out::shut_out(games.venue, games.out, player).map(|()| page)?
                }
                Self::LetBack(player, page) => {
                    games.venue.settings.shut_out.retain(|other| *other != player);
                    games.out.notify(Notice::new("let-back"));
                    page
                }
                Self::ShutOutAuthor(player) => {
                    games.txn.enrol(&player)?;
                    return shutting_out::shut_out(games.venue, games.out, player.id);
                }
                Self::Season => {
                    let season =
                        seasons::present(&games.look(asker), &games.venue.settings, group)?;
                    games.out.show(View::in_chat(move |chat| season.with_question(chat)));
                    return Ok(());
                }
                Self::EndSeason(number) => return seasons::end(games, asker, group, number),
            };
            games.out.show(shutting_out::list(games.txn, games.venue, group, page)?);
            Ok(())
        });
        serve.for_admins()
    }
}

/// For what happens outside the group's own venue.
pub fn is_shut_out(txn: &Txn, group: ChatId, player: PlayerId) -> Result<bool> {
    Ok(txn.settings_of(group.into())?.shut_out.contains(&player))
}
