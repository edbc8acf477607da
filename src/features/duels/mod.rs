//! Duels: two attempts at one set, by invitation or for the rating.

mod chat;
mod dealing;
mod fair_play;
mod glicko;
mod invitations;
mod leaving;
mod matchmaking;
mod news;
mod opponent;
mod player_records;
mod playing;
mod ratings;
mod records;
mod sent_inline;
mod settling;
#[cfg(test)]
mod simulation;
mod views;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

pub use fair_play::{latest_rated, refund, release};
pub use glicko::ShownRating;
pub use leaving::leave_queue;
pub use ratings::{DuelRecord, rating_of, review_standing};
pub use sent_inline::article;
pub use settling::friends_among;

use crate::game::{Game, Mode, SetId, ShowReason};
use crate::host::{
    Action, Addressee, Asker, ChatCommand, Feature, Games, Handler, InlineTap, Job, Look, Offered,
    Serve, Served, Told, Typed, View, in_venue, or_none, parse, read,
};
use crate::ids::{DuelId, PlayerId};
use crate::store::{Cursor, DueRecord, Kind, Post, Result, Txn};
use crate::text::{Links, Notice};
use crate::time::Moment;
use invitations::Invitee;
use opponent::OpponentView;
use player_records::{Meetings, RatingRecord, Rivalry, SeenHands};
use ratings::RatingBoard;
use records::{Duel, DuelKind, Side, Stage};
use views::{DuelPart, DuelView};

const HANDS: u32 = 5;
const NO_SUCH_DUEL: Notice = Notice::new("no-such-duel");

pub struct Duels;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum DuelRequest {
    /// A read: `Duels`.
    Duels,
    /// A read: `RatingBoard`.
    RatingBoard {
        #[serde(default)]
        page: u16,
    },
    /// A read: `Opponent`, in the game that is under way.
    Opponent,
    /// It makes a duel.
    Invite {
        #[serde(skip)]
        to: Invitee,
    },
    /// `/duel` by itself: in a group it invites anyone, and in private it asks.
    #[serde(skip)]
    Choose,
    /// Starts a rated duel.
    FindOpponent,
    Duel {
        #[serde(deserialize_with = "or_none")]
        id: DuelId,
        request: DuelVerb,
    },
    /// Reads: what the links to a duel, to its rematch and to a rated duel show.
    #[serde(skip)]
    Offer(DuelId),
    #[serde(skip)]
    OfferRematch(DuelId),
    #[serde(skip)]
    OfferRated,
    #[serde(skip)]
    Refunded(u32),
    /// What is left of a group's invitation once the result has a message of its own.
    #[serde(skip)]
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum DuelVerb {
    /// A read: `Duel`.
    Show,
    /// A read of what is [owed](news).
    News,
    /// Takes the second seat, and starts nothing.
    Accept,
    /// Starts the player's attempt, after taking the second seat if they have none. After their go,
    /// it is answered by `Duel`.
    Play,
    Decline,
    Withdraw,
    /// As `play`, in the duel that follows this one.
    Rematch,
}

impl Feature for Duels {
    fn commands(&self) -> &'static [ChatCommand] {
        &[("duel", Offered::Everywhere, read_command)]
    }

    fn typed_buttons(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("button-ratings", "duel:board"),
            ("button-invite-friend", "duel:invite"),
            ("button-find-opponent", "duel:find"),
        ]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(Action::from(match *fields {
            ["duel", "find"] => DuelRequest::FindOpponent,
            ["duel", "invite"] => DuelRequest::Invite { to: Invitee::Anyone },
            ["duel", "over"] => DuelRequest::Over,
            ["duel", "board"] => DuelRequest::RatingBoard { page: 0 },
            ["duel", "board", page] => DuelRequest::RatingBoard { page: page.parse().ok()? },
            // Its time tells it from another of as many points.
            ["duel", "refunded", points, _] => DuelRequest::Refunded(points.parse().ok()?),
            ["duel", verb, id] => DuelRequest::Duel {
                id: id.parse().ok()?,
                request: DuelVerb::deserialize(json!(verb)).ok()?,
            },
            _ => return None,
        }))
    }

    fn link(&self, fields: &[&str], _: &Links) -> Option<Action> {
        Some(Action::from(match *fields {
            ["rated"] => DuelRequest::OfferRated,
            ["d", id] => DuelRequest::Offer(id.parse().unwrap_or_default()),
            ["m", id] => DuelRequest::OfferRematch(id.parse().unwrap_or_default()),
            _ => return None,
        }))
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<DuelRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types
            .request::<DuelRequest>()
            .view::<DuelView>()
            .view::<DuelRecord>()
            .view::<RatingBoard>();
        types.view::<OpponentView>().part::<DuelPart>();
    }

    fn records(&self) -> Vec<Kind> {
        vec![
            Kind::of::<Duel>(),
            Kind::of::<RatingRecord>(),
            Kind::of::<Rivalry>(),
            Kind::of::<Meetings>(),
            Kind::of::<SeenHands>(),
        ]
    }

    fn migrate_format_2(&self, txn: &mut Txn) -> Result<()> {
        txn.index_anew::<Duel>()?;
        txn.index_anew::<RatingRecord>()?;
        txn.index_anew::<Meetings>()?;
        let mut ratings = Cursor::<RatingRecord>::all();
        while let Some(rating) = ratings.next(txn)? {
            review_standing(txn, rating.player, Moment::now())?;
        }
        news::migrate(txn)
    }

    fn time_came(&self, job: &mut Job, due: &DueRecord) -> Result<()> {
        due.delete::<Meetings>(job.txn)?;
        if let Some(rating) = due.of::<RatingRecord>(job.txn)? {
            review_standing(job.txn, rating.player, job.now)?;
        }
        match due.of::<Duel>(job.txn)? {
            Some(duel) if duel.stage.is_over() => job.txn.delete_duel(&duel),
            Some(mut duel) => {
                settling::call_off(job.txn, &mut duel, Stage::Expired, None, job.now)?;
                news::announce(job, duel.id, true)
            }
            None => Ok(()),
        }
    }

    fn game_ended(&self, told: &mut Told, _: bool) -> Result<()> {
        playing::ended(told)
    }

    fn message_posted(&self, job: &mut Job, tag: &str, post: &Post) -> Result<()> {
        let id = tag.strip_prefix("duel:").and_then(|id| id.parse().ok());
        id.map_or(Ok(()), |id| news::posted(job, id, post.clone()))
    }

    fn player_leaves(&self, job: &mut Job, player: PlayerId) -> Result<()> {
        leaving::leave_all(job, player)
    }

    fn inline_tap(&self, job: &mut Job, tap: &InlineTap) -> Result<()> {
        sent_inline::tapped(job, tap)
    }

    fn above_hand(&self, look: &Look, game: &Game, reason: &ShowReason) -> Result<String> {
        let Mode::Set(SetId::Duel(_)) = game.mode else { return Ok(String::new()) };
        Ok(OpponentView::of(look, Some(game))?.in_chat(look.words(), game, reason))
    }

    fn result(&self, look: &Look, game: &Game) -> Result<Option<View>> {
        let Mode::Set(SetId::Duel(id)) = game.mode else { return Ok(None) };
        // A screen may ask after the duel has been deleted.
        let deleted = || Duel {
            stage: Stage::Expired,
            ..Duel::new(id, DuelKind::Friends, Side::new(look.reader()), look.now)
        };
        let duel = DuelView::of(look, &look.txn.get(id)?.unwrap_or_else(deleted))?;
        Ok(Some(View::new(DuelPart { duel }, |chat, part| chat::duel(chat, &part.duel))))
    }
}

impl Serve for DuelRequest {
    fn handler(self) -> Handler {
        match self {
            Self::Duels => read(|look| Ok(View::on_page(DuelRecord::of(look)?))).among_strangers(),
            Self::Over => read(|_| Ok(View::in_chat(|chat| chat.say("duel-over").into()))),
            Self::Choose => for_a_person(|games, asker| {
                if asker.in_group() {
                    return invitations::invite(games, asker, Invitee::Anyone);
                }
                games.out.show(View::in_chat(chat::choice));
                Ok(())
            })
            .dealing()
            .among_strangers(),
            Self::RatingBoard { page } => {
                read(move |look| Ok(View::new(RatingBoard::of(look, page)?, chat::rating_board)))
                    .among_strangers()
            }
            Self::Opponent => read(|look| {
                let games = look.txn.games_in(look.venue())?;
                let game =
                    games.iter().find(|stored| stored.is_under_way()).map(|stored| &stored.game);
                Ok(View::on_page(OpponentView::of(look, game)?))
            }),
            Self::Invite { to } => {
                for_a_person(move |games, asker| invitations::invite(games, asker, to))
                    .dealing()
                    .among_strangers()
                    .limited("invitations", 2, 10)
            }
            Self::Refunded(points) => read(move |look| {
                Ok(View::line(
                    look.notice(&Notice::new("refunded").with_number("count", points)),
                    "?at=duels".into(),
                ))
            }),
            Self::Offer(id) => read(move |look| invitations::offer(look, id)).in_private(),
            Self::OfferRematch(id) => read(move |look| invitations::offer_rematch(look, id))
                .in_private()
                .among_strangers(),
            Self::OfferRated => {
                read(|_| Ok(View::in_chat(chat::offer_rated))).in_private().among_strangers()
            }
            Self::FindOpponent => for_a_person(playing::find).in_private().among_strangers(),
            Self::Duel { id, request } => match request {
                DuelVerb::Show => {
                    read(move |look| Ok(View::new(DuelView::find(look, id)?, chat::duel)))
                }
                DuelVerb::News => read(move |look| news::view(look, id)),
                DuelVerb::Accept => for_a_person(move |games, asker| {
                    invitations::accept(&mut games.change(), asker, id)
                })
                .with(|terms| terms.takes_part = true),
                DuelVerb::Decline => for_a_person(move |games, asker| {
                    invitations::decline(&mut games.change(), asker, id)
                }),
                DuelVerb::Withdraw => for_a_person(move |games, asker| {
                    invitations::withdraw(&mut games.change(), asker, id)
                }),
                // No hand of a duel is ever shown in a group.
                DuelVerb::Play => {
                    for_a_person(move |games, asker| playing::play(games, asker, id, true))
                        .in_private()
                }
                DuelVerb::Rematch => {
                    for_a_person(move |games, asker| invitations::rematch(games, asker, id))
                        .in_private()
                        .among_strangers()
                }
            },
        }
    }
}

fn read_command(typed: &Typed) -> Action {
    let is_username = |name: &&str| {
        (4..=32).contains(&name.len())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    let words = typed.arguments();
    let to = match (&typed.replies_to, words.strip_prefix('@').filter(is_username)) {
        (Addressee::Mentioned(player), _) => Invitee::Player(player.clone()),
        (_, Some(username)) => Invitee::Username(username.into()),
        (Addressee::Anyone, _) if words.is_empty() => return DuelRequest::Choose.into(),
        (Addressee::Player(player), _) if words.is_empty() => Invitee::Player(player.clone()),
        (Addressee::NoPerson, _) if words.is_empty() => Invitee::NoPerson,
        _ if words.eq_ignore_ascii_case("friend") => Invitee::Anyone,
        _ => return Action::Misuse(Notice::new("usage-duel")),
    };
    DuelRequest::Invite { to }.into()
}

/// A channel has no private chat to play in.
fn for_a_person(act: impl FnOnce(&mut Games, &Asker) -> Served + Send + Sync + 'static) -> Handler {
    in_venue(|games, asker| {
        if asker.player.id.is_channel() {
            Err(Notice::PRIVATE_ONLY.into())
        } else {
            act(games, asker)
        }
    })
    .storing()
}
