//! Telling pupils of work without their asking.

use serde::{Deserialize, Serialize};

use super::access::{Role, role_in};
use super::chat::Say;
use super::marks::cell;
use super::pupil_records::Pupil;
use super::records::Class;
use super::reports::Page;
use super::requests::PagePart;
use super::views::{Heading, WorkView};
use super::{NO_SUCH_CLASS, NO_SUCH_WORK, Task};
use crate::host::{Change, Handler, Headline, Job, Serve, Served, View, read};
use crate::ids::{ClassId, Player, PupilId, VenueId, WorkId};
use crate::store::{Result, Txn};

/// About what a go takes on disk, and each of its hands.
const BYTES_OF_A_GO: usize = 300;
const BYTES_OF_A_HAND: usize = 100;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WorkNews {
    Set,
    Reminder,
    Reopened,
}

impl WorkNews {
    fn name(self) -> &'static str {
        ["set", "reminder", "reopened"][self as usize]
    }
}

/// To one pupil, or else to all. The teacher is charged for the goes that it opens, so that no
/// pupil is refused one.
pub fn send(
    change: &mut Change,
    news: WorkNews,
    class: &Class,
    work: WorkId,
    only: Option<PupilId>,
) -> Served<Page> {
    let pupils = match only {
        Some(pupil) => vec![pupil],
        None => change.txn.roster(class.id)?.iter().map(|row| row.id).collect(),
    };
    let go = BYTES_OF_A_GO + BYTES_OF_A_HAND * class.work(work).ok_or(NO_SUCH_WORK)?.hands as usize;
    let bytes = if matches!(news, WorkNews::Reminder) { 0 } else { go * pupils.len() };
    change.out.then(move |job| {
        job.prepay(bytes);
        Ok(())
    });
    if class.work(work).is_some_and(|work| work.has_started(change.now)) || only.is_some() {
        tell_some(change.txn, Task::Tell { class: class.id, work, news }, pupils);
    }
    Ok(Page::Work(work))
}

pub(super) fn tell_all(txn: &mut Txn, news: WorkNews, class: ClassId, work: WorkId) -> Result<()> {
    let pupils = txn.roster(class)?.iter().map(|row| row.id).collect();
    tell_some(txn, Task::Tell { class, work, news }, pupils);
    Ok(())
}

fn tell_some(txn: &mut Txn, task: Task, pupils: Vec<PupilId>) {
    txn.leave(None, task, pupils.iter().map(|pupil| (Player::NOBODY, pupil.0.into())));
}

pub fn tell(
    job: &mut Job,
    class: ClassId,
    work: WorkId,
    pupil: PupilId,
    news: WorkNews,
) -> Result<()> {
    let players =
        job.txn.get::<Pupil>((class, pupil))?.map(|pupil| Vec::from_iter(pupil.players()));
    let what = format!("class::news:{class}:{}:{}", work.0, news.name());
    players
        .into_iter()
        .flatten()
        .try_for_each(|player| job.owe(VenueId::Player(player), what.clone()))
}

/// It is read only by one who has the work still to do.
#[derive(Debug)]
pub struct Letter(pub ClassId, pub WorkId, pub WorkNews);

impl Serve for Letter {
    fn handler(self) -> Handler {
        let Self(id, work, news) = self;
        read(move |look| {
            let Some(Role::Pupil(class, pupil)) = role_in(look.txn, id, look.reader())? else {
                return Err(NO_SUCH_CLASS.into());
            };
            let work = class
                .work(work)
                .filter(|work| cell(&pupil, work, look.now).to_do)
                .ok_or(NO_SUCH_WORK)?;
            let (work, class, words) = (
                WorkView::for_pupil(look, &class, work, &pupil),
                Heading::from(&class),
                look.words(),
            );
            let names = [
                ("class", words.quote(&class.name).into()),
                ("title", words.quote(&work.title).into()),
            ];
            let text = words.worded(words.with(&format!("table-work-{}", news.name()), names));
            let view = View::in_chat(move |chat| {
                Say { chat, part: PagePart::Whole }.work_news(news.name(), &class, &work)
            });
            Ok(view.and_on_page(Headline { text, address: format!("?classes={id}") }))
        })
        .in_private()
        .long()
    }
}
