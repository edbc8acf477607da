//! What a group's admins do from `/settings`, besides choosing its rules.

pub mod quiet;
mod seasons;
mod shutting_out;

pub use seasons::{Season, season};
pub use shutting_out::{PlayerList, is_shut_out, turns_away};

use crate::host::announcement::Notice;
use crate::host::games::Games;
use crate::ids::{Player, PlayerId, VenueId};
use crate::store::Result;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GroupRequest {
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

#[derive(Clone, Debug)]
pub enum GroupPage {
    Players(PlayerList),
    /// With its leaders, and the question whether to end it.
    Season(Season),
    SeasonEnded(Season),
}

pub(super) fn serve(games: &mut Games, request: GroupRequest) -> Result<()> {
    let VenueId::Group(group) = games.venue.id else {
        games.out.notify(Notice::new("groups-only"));
        return Ok(());
    };
    match request {
        GroupRequest::Players(page) => shutting_out::list(games, group, page),
        GroupRequest::ShutOut(player, page) => {
            shutting_out::shut_out(games, player)?;
            shutting_out::list(games, group, page)
        }
        GroupRequest::LetBack(player, page) => {
            games.venue.settings.shut_out.retain(|other| *other != player);
            games.out.notify(Notice::new("let-back"));
            shutting_out::list(games, group, page)
        }
        GroupRequest::ShutOutAuthor(player) => {
            games.txn.enrol(&player)?;
            shutting_out::shut_out(games, player.id)
        }
        GroupRequest::Season => seasons::show(games, group),
        GroupRequest::EndSeason(number) => seasons::end(games, group, number),
    }
}
