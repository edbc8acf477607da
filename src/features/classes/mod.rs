//! Classes: a roster, work with due dates, and a gradebook.
//!
//! Every request asks [`access`] who the player is to the class that it names. The other files are
//! handed a class only once that is settled. A command gives the [`Page`] that answers it.

mod access;
mod chat;
mod gradebook;
mod holding;
mod joining;
mod live;
mod marks;
mod migration;
mod news;
pub mod outside;
mod pasting;
mod planning;
mod playing;
mod progress;
mod pupil_records;
mod records;
mod reports;
mod requests;
mod roster;
mod teaching;
#[cfg(test)]
mod tests;
mod upkeep;
mod views;
mod work;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::features::rooms;
use crate::features::sets::{Attempt, paused_view};
use crate::game::{Event, Game, Input, Mode, Outcome, SetId, Vote};
use crate::host::{
    Action, Asker, Change, ChatCommand, Feature, Games, Job, Look, Offered, Served, Told, Venue,
    View, parse, refuse,
};
use crate::ids::{ClassId, Player, PlayerId, PupilId, RoomCode, VenueId, WorkId};
use crate::puzzle::{Preset, Puzzle};
use crate::store::{ChoreQueue, DueRecord, Item, Kind, Result, Txn};
use crate::text::{Links, Notice};
use crate::time::Moment;
use access::{Role, role_in};
use chat::Say;
use holding::{HeldWork, SharedBrowser};
use news::WorkNews;
use pupil_records::Pupil;
use records::Class;
use requests::{ClassRequest, PagePart, Question};
use views::WorkPart;

/// Classes that one player teaches or is in, archived ones too.
const MOST_CLASSES: usize = 100;
/// Of those, the ones that they are or were a pupil of. Each may hold back a hand that they ask about.
const MOST_AS_PUPIL: usize = 20;
const MOST_TEACHERS: usize = 10;
const MOST_PUPILS: usize = 250;
const MOST_WORK: usize = 250;

/// Also for a class that is somebody else's, so that an id tells nothing.
const NO_SUCH_CLASS: Notice = Notice::new("no-such-class");
const NO_SUCH_CODE: Notice = Notice::new("no-such-code");
const NO_SUCH_PUPIL: Notice = Notice::new("no-such-pupil");
const NO_SUCH_WORK: Notice = Notice::new("no-such-work");
const ARCHIVED: Notice = Notice::new("class-is-archived");

pub struct Classes;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    MarkLive {
        class: ClassId,
        work: WorkId,
        room: RoomCode,
        at: Moment,
    },
    /// The item's number is the work's.
    DeleteAnswers {
        class: ClassId,
    },
    /// For these two it is the pupil's.
    RenewCode {
        class: ClassId,
    },
    Tell {
        class: ClassId,
        work: WorkId,
        news: WorkNews,
    },
}

impl Feature for Classes {
    fn commands(&self) -> &'static [ChatCommand] {
        &[
            ("class", Offered::UnderMoreInPrivate, chat::reading::read_command),
            ("classes", Offered::Nowhere, chat::reading::read_command),
        ]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        chat::reading::read_button(fields.strip_prefix(&["class"])?)
    }

    fn link(&self, fields: &[&str], _: &Links) -> Option<Action> {
        let ["k", code] = fields else { return None };
        Some(chat::reading::look_up(code, NO_SUCH_CODE))
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<ClassRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        use views::*;
        types
            .request::<ClassRequest>()
            .view::<ClassList>()
            .view::<Invitation>()
            .view::<PupilSession>()
            .view::<Desk>();
        types
            .view::<OwnWork>()
            .view::<ClassView>()
            .view::<ClassKey>()
            .view::<Roster>()
            .view::<WorkReport>();
        types
            .view::<pasting::Paste>()
            .view::<Answers>()
            .view::<PupilProgress>()
            .view::<Gradebook>()
            .part::<WorkPart>();
    }

    fn records(&self) -> Vec<Kind> {
        vec![
            Kind::of::<Class>(),
            Kind::of::<Pupil>(),
            Kind::of::<HeldWork>(),
            Kind::of::<planning::Plan>(),
            Kind::of::<SharedBrowser>(),
        ]
    }

    fn migrate_format_2(&self, txn: &mut Txn) -> Result<()> {
        migration::from_format_2(txn)
    }

    fn time_came(&self, job: &mut Job, due: &DueRecord) -> Result<()> {
        due.delete::<HeldWork>(job.txn)?;
        due.of(job.txn)?.map(|plan| planning::carry_out(job.txn, plan, job.now)).transpose()?;
        due.of(job.txn)?.map_or(Ok(()), |class| upkeep::delete(job, class))
    }

    fn do_chore(&self, job: &mut Job, task: &Json, (player, number): Item) -> Result<()> {
        match Task::deserialize(task) {
            Ok(Task::MarkLive { class, work, room, at }) => {
                live::mark(job.txn, class, work, room, player, at)
            }
            Ok(Task::DeleteAnswers { class }) => {
                job.txn.delete::<Attempt>((player, SetId::Work(class, WorkId(number as u32))))
            }
            Ok(Task::RenewCode { class }) => {
                roster::renew_code_of(job, class, PupilId(number as u32))
            }
            Ok(Task::Tell { class, work, news }) => {
                news::tell(job, class, work, PupilId(number as u32), news)
            }
            Err(_) => Ok(()),
        }
    }

    fn may_hand_over(&self, games: &Games, from: PlayerId, to: PlayerId) -> Served {
        live::may_hand_over(games, from, to)
    }

    fn venue_used(&self, games: &mut Games) -> Result<()> {
        live::begin_rush_s_column(games)
    }

    fn hand_closed(&self, told: &mut Told, outcome: &Outcome) -> Result<()> {
        let (game, room) = (told.game.id, told.parts.get_mut());
        room.map_or(Ok(()), |room| {
            live::record_closed(told.txn, room, game, Some(outcome), told.now)
        })
    }

    fn game_ended(&self, Told { game, parts, txn, now, .. }: &mut Told, _: bool) -> Result<()> {
        let last = game.ended.as_ref().and_then(|ending| ending.outcome.as_ref());
        match parts.get_mut() {
            Some(room) => live::record_closed(txn, room, game.id, last, *now),
            None => playing::ended(txn, game, *now),
        }
    }

    fn erase_some(&self, job: &mut Job, player: PlayerId) -> Result<()> {
        for role @ (class, row) in job.txn.classes_of(player)? {
            if job.txn.has_written_enough() {
                break;
            }
            job.txn.erase_role(player, role)?;
            match job.txn.get::<Class>(class)?.filter(|_| row.is_none()) {
                Some(class) if class.is_deleted() => upkeep::delete(job, class)?,
                Some(_) => live::follow_class(job, class, &[player])?,
                None => {}
            }
        }
        Ok(())
    }

    /// Makes a request of a message that answers a question. Anything else withdraws the question.
    fn before_request(&self, venue: &mut Venue, _: &Asker, action: &mut Action) -> Served {
        match (venue.parts.get::<Question>(), &*action) {
            (Some(question), Action::Say(Input::Text { text, .. })) => {
                *action = question.answered(text.clone())
            }
            (Some(_), Action::Say(Input::Vote(Vote::Stop))) => {
                venue.parts.take::<Question>();
                *action = Action::Reply(Notice::new("cancelled"));
            }
            _ => _ = venue.parts.take::<Question>(),
        }
        Ok(())
    }

    fn admit_to_room(&self, games: &mut Games, player: &mut Player) -> Served {
        live::admit(games, player)
    }

    /// So that a go at work follows its class as that is now.
    fn lets_play(&self, games: &mut Games, game: usize, event: &Event) -> Result<bool> {
        match event {
            Event::Shown(_) | Event::HintShown(_) | Event::Pause | Event::Abandon => Ok(true),
            _ => playing::follow_class(games, game),
        }
    }

    fn held_hands(&self, txn: &Txn, venue: VenueId, now: Moment) -> Result<Vec<Puzzle>> {
        holding::held_in(txn, venue, now)
    }

    /// Of several classes, the one with the simplest.
    fn preset_for(&self, txn: &Txn, player: PlayerId) -> Result<Option<Preset>> {
        let mut simplest = Preset::Standard;
        for (class, _) in txn.classes_of(player)?.into_iter().filter(|(_, row)| row.is_some()) {
            if let Some(Role::Pupil(class, _)) = role_in(txn, class, player)?
                && !class.archived
            {
                simplest = simplest.min(class.preset);
            }
        }
        Ok(simplest.is_for_children().then_some(simplest))
    }

    fn may_meet_strangers(&self, txn: &Txn, player: PlayerId, now: Moment) -> Served {
        if holding::is_pupils_browser(txn, player, now)? {
            refuse("not-for-pupils")
        } else {
            Ok(())
        }
    }

    fn has_member(&self, txn: &Txn, player: PlayerId) -> Result<bool> {
        Ok(!txn.classes_of(player)?.is_empty())
    }

    fn keeps_guest(&self, txn: &Txn, guest: PlayerId) -> Result<bool> {
        self.has_member(txn, guest)
    }

    fn paused(&self, game: &Game) -> Option<View> {
        let Mode::Set(SetId::Work(class, work)) = game.mode else { return None };
        Some(paused_view(format!("class::play:{class}:{}", work.0)))
    }

    fn result(&self, look: &Look, game: &Game) -> Result<Option<View>> {
        let Mode::Set(SetId::Work(class, work)) = game.mode else { return Ok(None) };
        let work = match role_in(look.txn, class, look.reader())? {
            Some(Role::Pupil(class, pupil)) => class
                .work(work)
                .map(|work| reports::own_work(look, &class, &pupil, work))
                .transpose()?,
            _ => None,
        };
        Ok(Some(View::new(WorkPart { work }, |chat, part| match &part.work {
            Some(work) => Say { chat, part: PagePart::Whole }.review(work),
            None => chat.notice(&NO_SUCH_WORK).into(),
        })))
    }
}

fn queue(class: ClassId) -> ChoreQueue {
    ChoreQueue(class.0)
}

/// Has the class's rooms and the open work of these `players` follow a change in who belongs to it.
fn take_effect(change: &mut Change, class: ClassId, players: Vec<PlayerId>) {
    change.out.then(move |job| follow_change(job, class, players));
}

fn follow_change(job: &mut Job, class: ClassId, players: Vec<PlayerId>) -> Result<()> {
    live::follow_class(job, class, &players)?;
    players.iter().try_for_each(|player| rooms::check_seats(job, *player))?;
    players
        .into_iter()
        .try_for_each(|player| job.enter(VenueId::Player(player), playing::stop_shut_work))
}
