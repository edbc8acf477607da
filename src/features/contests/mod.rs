//! A school's contest: heats on the same hands, one table, and a knockout final.
//!
//! Each heat and the final is an ordinary room. This adds who may open one, and keeps its results.

mod access;
mod finals;
mod heats;
mod organising;
mod records;
mod table;
mod views;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::features::rooms::{Room, RoomContest, RoomRecord};
use crate::host::{
    Action, Feature, Games, Handler, Job, Parts, Serve, Served, Told, View, command, or_none,
    parse, read, refuse,
};
use crate::ids::{ClassId, ContestId, Player, PlayerId, RoomCode, VenueId};
use crate::puzzle::Puzzle;
use crate::store::{DueRecord, Item, Kind, Result, Txn};
use crate::text::{FileKind, Notice};
use crate::time::Moment;
use access::Teacher;
use organising::{ContestTerms, NewContest};
use records::{Contest, HeatResult, HeatSeat};
use views::ContestPage;

/// Also for one that is somebody else's.
const NO_SUCH_CONTEST: Notice = Notice::new("no-such-contest");
const NO_SUCH_CODE: Notice = Notice::new("no-such-contest-code");
const NO_SUCH_HEAT: Notice = Notice::new("stale");
const HEATS_CLOSED: Notice = Notice::new("heats-are-closed");

pub struct Contests;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum ContestRequest {
    /// A read: `Contests`.
    Contests,
    MakeContest {
        contest: NewContest,
    },
    /// A read: `ContestInvitation`.
    ContestCode {
        code: String,
    },
    /// `made` is the contest. A heat with no class has a name of its own.
    EnterContest {
        code: String,
        class: Option<ClassId>,
        name: String,
    },
    Contest {
        #[serde(deserialize_with = "or_none")]
        id: ContestId,
        request: ContestVerb,
    },
    /// A read, which is owed to each finalist.
    #[serde(skip)]
    FinalIsOpen(ContestId),
}

/// All but the first three are an organiser's.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum ContestVerb {
    /// Reads: `ContestPage` and `File`.
    Open,
    File {
        kind: FileKind,
    },
    /// From the heat's own teacher. `made` is its room.
    PlayHeat {
        heat: u32,
    },
    SetTerms {
        terms: ContestTerms,
    },
    CloseHeats,
    RenewCode,
    Void {
        heat: u32,
        on: bool,
    },
    /// Its results go, and it can be played again.
    Rerun {
        heat: u32,
    },
    RemoveHeat {
        heat: u32,
    },
    /// Best first.
    /// For one who is known by no class, and has another device now.
    MoveFinalist {
        from: HeatSeat,
    },
    SetFinalists {
        finalists: Vec<HeatSeat>,
    },
    /// The same, and `made` is a new room for them.
    OpenFinal {
        finalists: Vec<HeatSeat>,
    },
    Delete,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    #[serde(rename = "take_heat_result")]
    TakeResult { contest: ContestId, heat: u32, room: RoomCode },
    /// The item's number is the heat's.
    EndHeat { contest: ContestId },
    #[serde(rename = "invite_finalist")]
    Invite { contest: ContestId },
    #[serde(rename = "unseat_finalist")]
    Unseat { room: RoomCode },
}

impl Feature for Contests {
    fn button(&self, fields: &[&str]) -> Option<Action> {
        let ["contest", "final", id] = fields else { return None };
        Some(ContestRequest::FinalIsOpen(id.parse().ok()?).into())
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<ContestRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types
            .request::<ContestRequest>()
            .view::<views::Contests>()
            .view::<views::ContestInvitation>()
            .view::<ContestPage>();
    }

    fn records(&self) -> Vec<Kind> {
        vec![Kind::of::<Contest>(), Kind::of::<HeatResult>()]
    }

    fn time_came(&self, job: &mut Job, due: &DueRecord) -> Result<()> {
        due.of(job.txn)?.map_or(Ok(()), |contest| organising::time_came(job, contest))
    }

    fn do_chore(&self, job: &mut Job, task: &Json, (player, number): Item) -> Result<()> {
        match Task::deserialize(task) {
            Ok(Task::TakeResult { contest, heat, room }) => {
                heats::take_result(job.txn, contest, heat, room, player)
            }
            Ok(Task::EndHeat { contest }) => heats::end(job, contest, number as u32),
            Ok(Task::Invite { contest }) => finals::invite(job, contest, player),
            Ok(Task::Unseat { room }) => {
                job.enter(VenueId::Room(room), |games| finals::unseat(games, player))
            }
            Err(_) => Ok(()),
        }
    }

    fn game_ended(&self, told: &mut Told, _: bool) -> Result<()> {
        let Some(RoomContest { id, heat, .. }) = part_of(told.parts) else { return Ok(()) };
        match (Contest::get(told.txn, id)?, heat) {
            (Some(contest), Some(heat)) => heats::ended(told, contest, heat),
            (Some(contest), None) => finals::ended(told, contest),
            (None, _) => Ok(()),
        }
    }

    fn admit_to_room(&self, games: &mut Games, player: &mut Player) -> Served {
        let Some(RoomContest { id, heat, .. }) = part_of(&games.venue.parts) else { return Ok(()) };
        let contest = Contest::get(games.txn, id)?.ok_or(NO_SUCH_CONTEST)?;
        match games.venue.parts.get().filter(|_| heat.is_some()) {
            Some(room) => heats::admit(room, player.id),
            None => finals::admit(games, contest, player),
        }
    }

    /// In a final, each seat is another finalist's.
    fn may_hand_over(&self, games: &Games, _: PlayerId, _: PlayerId) -> Served {
        match part_of(&games.venue.parts) {
            Some(RoomContest { heat: None, .. }) => refuse("final-another-finalist"),
            _ => Ok(()),
        }
    }

    /// Only from those who have seen the hands. To hold them from anyone else would tell which they are.
    fn held_hands(&self, txn: &Txn, venue: VenueId, _: Moment) -> Result<Vec<Puzzle>> {
        let player = match venue {
            VenueId::Group(_) => return Ok(Vec::new()),
            VenueId::Player(player) => player,
            VenueId::Room(code) => match txn.get::<RoomRecord>(code)? {
                // A final deals none of the heats' hands.
                Some(RoomRecord { contest: Some(part), .. }) => {
                    let contest = Contest::get(txn, part.id)?
                        .filter(|one| one.is_open() || part.heat.is_none());
                    return Ok(contest.map(|contest| contest.hands.0).unwrap_or_default());
                }
                room => room.map_or(Player::NOBODY, |room| room.maker),
            },
        };
        let mut hands = Vec::new();
        for (id, _) in HeatResult::ids_of(txn, player)? {
            hands.extend(
                Contest::get(txn, id)?
                    .filter(Contest::is_open)
                    .into_iter()
                    .flat_map(|one| one.hands.0),
            );
        }
        Ok(hands)
    }

    fn player_leaves(&self, job: &mut Job, player: PlayerId) -> Result<()> {
        organising::follow_erasing(job, player)
    }

    fn has_member(&self, txn: &Txn, player: PlayerId) -> Result<bool> {
        Ok(!Contest::ids_of_player(txn, player)?.is_empty())
    }

    fn keeps_guest(&self, txn: &Txn, guest: PlayerId) -> Result<bool> {
        self.has_member(txn, guest)
    }
}

impl Serve for ContestRequest {
    fn handler(self) -> Handler {
        let tries_a_code =
            |handler: Handler| handler.with(|terms| terms.wrong_code = Some(NO_SUCH_CODE.key));
        match self {
            Self::Contests => read(views::list).long(),
            Self::MakeContest { contest } => {
                command(|job, asker| organising::make(job, asker, contest))
                    .storing()
                    .limited("contests", 1, 10)
                    .with(|terms| terms.takes_a_list = true)
            }
            Self::ContestCode { code } => {
                tries_a_code(read(move |look| views::invitation(look, &code)).long())
            }
            Self::EnterContest { code, class, name } => tries_a_code(
                command(move |job, asker| heats::enter(job, asker, &code, class, &name)).storing(),
            ),
            Self::FinalIsOpen(id) => read(move |look| finals::invitation(look, id)).in_private(),
            Self::Contest { id, request: ContestVerb::Open } => {
                read(move |look| Ok(View::on_page(ContestPage::of(look, id)?))).long()
            }
            Self::Contest { id, request: ContestVerb::File { kind } } => {
                read(move |look| ContestPage::of(look, id)?.file(look, kind)).file()
            }
            Self::Contest { id, request } => {
                let makes_a_room =
                    matches!(request, ContestVerb::PlayHeat { .. } | ContestVerb::OpenFinal { .. });
                let handler = command(move |job, asker| {
                    let teacher = Teacher::of(job.txn, asker.player.id)?;
                    match (teacher.contest(job.txn, id)?, request) {
                        (contest, ContestVerb::PlayHeat { heat }) => {
                            heats::play(job, asker, &teacher, contest, heat)
                        }
                        (contest, _) if !teacher.organises(&contest) => {
                            refuse("contest-organisers-only")
                        }
                        (contest, verb) => organising::serve(job, asker, contest, verb),
                    }
                });
                if makes_a_room { handler.storing().limited("rooms", 1, 10) } else { handler }
            }
        }
    }
}

fn part_of(parts: &Parts) -> Option<RoomContest> {
    parts.get::<Room>()?.record.contest.clone()
}

/// `None` if the room has expired, after which its code may be another's.
fn open_room(txn: &Txn, contest: ContestId, room: Option<RoomCode>) -> Result<Option<RoomCode>> {
    let record = room.map(|code| txn.get::<RoomRecord>(code)).transpose()?.flatten();
    Ok(record.and_then(|record| record.contest).filter(|part| part.id == contest).and(room))
}
