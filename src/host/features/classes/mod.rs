//! Classes: a roster, work with due dates, and a gradebook.
//!
//! [`serve`] is the one way in, and asks `access` who the player is to the class that a request
//! names. The other files are handed a class only once that is settled. Changes are made on the
//! writer's thread, and the page that answers them is read on another.

mod access;
mod chat;
mod holding;
mod joining;
mod live;
mod marks;
mod news;
mod playing;
mod reports;
mod request;
mod roster;
mod teacher_view;
mod teaching;
mod upkeep;
mod view;
mod work;

use access::{Role, may_take_a_role, role, role_in, row_of, taught};
pub use access::{belongs_to, is_pupils_browser, pupil_of, teaches};
pub use chat::{as_answer, read_command};
pub use holding::{held_hands, holds_back};
pub use joining::sign_in;
pub use live::{mark_live, record_live, set_room};
pub use playing::{game_ended, lets_play, result};
pub use request::*;
pub use roster::renew_code_of;
pub use teacher_view::*;
pub use upkeep::tidy;
pub use view::*;

use super::Page;
use crate::host::announcement::{Announcement, Argument, Delivery, Notice};
use crate::host::games::Games;
use crate::host::job::Job;
use crate::ids::{ClassId, Player, PlayerId, VenueId};
use crate::pasted;
use crate::store::{Result, StoreError, Txn};
use crate::time::Moment;

/// Classes that one player teaches or is in, archived ones too.
pub const MOST_CLASSES: usize = 100;
/// Of those, the ones that they are or were a pupil of. Each may hold back a hand that they ask about.
pub const MOST_AS_PUPIL: usize = 20;
pub const MOST_TEACHERS: usize = 10;
pub const MOST_PUPILS: usize = 500;
pub const MOST_WORK: usize = 500;

/// Also for a class that is somebody else's, so that an id tells nothing.
pub const NO_SUCH_CLASS: Notice = Notice::new("no-such-class");
pub const NO_SUCH_CODE: Notice = Notice::new("no-such-code");
const NO_SUCH_PUPIL: Notice = Notice::new("no-such-pupil");
const NO_SUCH_WORK: Notice = Notice::new("no-such-work");
const ARCHIVED: Notice = Notice::new("class-is-archived");

/// Why a request was not served. Each handler refuses before it writes.
enum Unserved {
    Refused(Notice),
    Failed(StoreError),
    /// A part of it is done, and this is the rest.
    GoesOn(Box<ClassRequest>),
}

impl From<Notice> for Unserved {
    fn from(notice: Notice) -> Self {
        Self::Refused(notice)
    }
}

impl From<pasted::Refusal> for Unserved {
    fn from(refusal: pasted::Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<StoreError> for Unserved {
    fn from(error: StoreError) -> Self {
        Self::Failed(error)
    }
}

type Served<T = Answer> = std::result::Result<T, Unserved>;

type ReadPages = Box<dyn FnOnce(&Txn) -> Result<Vec<ClassPage>> + Send>;

/// What is read and announced once the request's changes are saved.
#[derive(Default)]
struct Answer {
    pages: Option<ReadPages>,
    news: Option<news::Mailing>,
}

impl Answer {
    fn read(read: impl FnOnce(&Txn) -> Result<ClassPage> + Send + 'static) -> Self {
        Self { pages: Some(Box::new(|txn| Ok(vec![read(txn)?]))), news: None }
    }

    fn page(page: ClassPage) -> Self {
        Self::read(|_| Ok(page))
    }
}

pub(super) fn serve(games: &mut Games, player: Player, request: ClassRequest) -> Result<()> {
    let in_group = games.venue.id.is_group();
    // So no request meets a class in the middle of a change.
    if !in_group && request.class().map_or(Ok(false), |class| games.txn.has_chores(class))? {
        games.out.later(move |games| serve(games, player, request));
        return Ok(());
    }
    let Some(turn) = games.shared.reader.turn().filter(|_| !in_group) else {
        games.out.notify(if in_group { Notice::PRIVATE_ONLY } else { Notice::new("classes-busy") });
        return Ok(());
    };
    let (part, request) = match request {
        ClassRequest::Part(part, request) => (Some(part), *request),
        request => (None, request),
    };
    // A question belongs to the chat, and a page leaves it open.
    let question = games.venue.question.take_if(|_| !games.out.place.is_direct());
    let id = player.id;
    let served = match (answer(games, player.clone(), request), question.as_deref()) {
        // These questions have buttons, which come again with the refusal.
        (
            Err(Unserved::Refused(notice)),
            Some(&asked @ (Question::Zone(_) | Question::Due(..))),
        ) => chat::ask(games, id, asked, Some(notice)),
        (served, _) => served,
    };
    let Answer { pages, news } = match served {
        Ok(answer) => answer,
        Err(Unserved::Failed(error)) => return Err(error),
        Err(Unserved::GoesOn(rest)) => {
            games.out.later(move |games| serve(games, player, *rest));
            return Ok(());
        }
        // A mistake in an answer leaves its question open.
        Err(Unserved::Refused(notice)) => {
            games.venue.question = question.or(games.venue.question.take());
            games.out.notify(notice);
            return Ok(());
        }
    };
    let (place, mut tapped) = (games.out.place, games.out.tapped());
    let language = games.venue.language().unwrap_or_default();
    let reading = turn.read(move |txn| {
        let pages = pages.map_or(Ok(Vec::new()), |read| read(txn))?.into_iter().map(|page| {
            let page = part.into_iter().fold(page, |all, part| ClassPage::Part(part, all.into()));
            let announcement = Announcement::Page(tapped.take(), Page::Classes(page.into()).into());
            Delivery::new(place, language, announcement)
        });
        Ok(pages.chain(news.map_or(Ok(Vec::new()), |news| news.deliveries(txn))?).collect())
    });
    games.out.then(|job| {
        job.read_later(reading);
        Ok(())
    });
    Ok(())
}

fn answer(games: &mut Games, player: Player, request: ClassRequest) -> Served {
    let (id, now) = (player.id, games.now);
    match request {
        ClassRequest::List => Ok(reports::list(id, now)),
        ClassRequest::Make { name, zone } => teaching::make(games, &player, &name, &zone),
        ClassRequest::Look(code) => joining::look(games.txn, id, code, now),
        ClassRequest::Join { code, name } => joining::join(games, &player, &code, name),
        ClassRequest::Open(class) => Ok(home(role(games, class, id)?, id, now)),
        ClassRequest::Learn(class, request) => match role(games, class, id)? {
            Role::Pupil(class, pupil) => playing::serve(games, player, class, pupil, request),
            Role::Teacher(_) => Err(Notice::new("class-pupils-only").into()),
        },
        ClassRequest::Teach(class, request) => {
            let class = taught(games, class, id)?;
            teaching::serve(games, id, class, request)
        }
        ClassRequest::Ask(question) => chat::ask(games, id, question, None),
        ClassRequest::Part(..) => Err(Notice::new("expired").into()),
    }
}

/// Has the class's rooms and the open work of these `players` follow a change in who belongs to it.
fn take_effect(games: &mut Games, class: ClassId, players: Vec<PlayerId>) {
    games.out.then(move |job| follow_change(job, class, players));
}

fn follow_change(job: &mut Job, class: ClassId, players: Vec<PlayerId>) -> Result<()> {
    super::rooms::follow_class(job, class, &players)?;
    let mut venues = players.into_iter().map(VenueId::Player);
    venues.try_for_each(|venue| job.enter(venue, playing::stop_shut_work))
}

fn home(role: Role, player: PlayerId, now: Moment) -> Answer {
    match role {
        Role::Teacher(class) => reports::class(class, player, now),
        Role::Pupil(class, pupil) => reports::desk(class, pupil, player, now),
    }
}

/// Refuses with the text of `key` if `count` is over the limit.
fn at_most(most: usize, count: usize, key: &'static str) -> Served<()> {
    let refusal = || Notice::new(key).with("most", Argument::Number(most as u64));
    if count > most { Err(refusal().into()) } else { Ok(()) }
}
