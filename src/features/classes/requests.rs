//! What can be asked about classes, from the page and from a chat. Names, titles, dates and zones
//! come as they were typed.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use super::access::{Role, role, taught};
use super::chat::Say;
use super::news::WorkNews;
use super::reports::Page;
use super::{
    ARCHIVED, NO_SUCH_CLASS, NO_SUCH_CODE, joining, news, playing, queue, reports, teaching,
};
use crate::features::choosing::HandChoice;
use crate::host::{
    Action, Asker, Games, Handler, Job, Length, Part, Serve, Served, Stores, Terms, Typed,
    Unserved, View, command, or_none, read, refuse,
};
use crate::ids::{ClassId, Code, CodeKind, Player, PupilId, TeacherId, WorkId};
use crate::pasted::roster::{Columns, NewPupil};
use crate::puzzle::Preset;
use crate::text::{FileKind, Notice};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClassRequest {
    /// A read: `Classes`.
    Classes,
    /// It makes a class. A guest is answered by its `ClassKey`.
    MakeClass { name: String, zone: String },
    /// A read of what a code of any kind would make of the player: `ClassInvitation`, or as `open`.
    ClassCode { code: String },
    /// `made` is the class. A personal code in a browser is answered by `PupilSession`.
    JoinClass {
        code: String,
        name: Option<String>,
        /// For a personal code on a shared computer.
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        ends_when_idle: bool,
    },
    Class {
        #[serde(deserialize_with = "or_none")]
        id: ClassId,
        request: ClassVerb,
    },
    /// Has the next message in the chat taken as the answer.
    #[serde(skip)]
    Ask(Question),
}

/// A command is answered by the view of what it has changed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClassVerb {
    /// A read: `Class` for a teacher, and `Desk` for a pupil.
    Open,
    /// A teacher's visit keeps the class from expiring.
    Visit,

    /// A pupil's. It starts the work or goes on with it. Once that is done, it is as `review`.
    Play {
        work: WorkId,
    },
    /// A read: `OwnWork`.
    Review {
        work: WorkId,
    },
    /// Their row and its marks stay, and joining again leads back to it.
    Leave,

    /// The rest are a teacher's. These are reads: `Pupils`, `Work`, `Answers`, `PupilProgress`,
    /// `Gradebook` and `File`.
    Pupils,
    Work {
        work: WorkId,
    },
    Answers {
        work: WorkId,
        pupil: PupilId,
    },
    Progress {
        pupil: PupilId,
    },
    Gradebook,
    Csv {
        #[serde(default)]
        kind: FileKind,
    },
    /// A read: `Paste`. With no columns, it guesses them.
    ReadPaste {
        text: String,
        columns: Option<Columns>,
    },

    Rename {
        name: String,
    },
    SetZone {
        zone: String,
    },
    SetPreset {
        preset: Preset,
    },
    /// Pupils see each other's marks.
    Board {
        on: bool,
    },
    /// The class's code lets nobody else in.
    Lock {
        on: bool,
    },
    /// It can be read, and nothing more.
    Archive {
        on: bool,
    },
    RenewCode,
    /// Answers the offer that follows a teacher's going.
    RenewAllCodes {
        renew: bool,
    },
    RemoveTeacher {
        teacher: TeacherId,
    },
    /// These two are answered by `ClassKey`. A key makes an owner, and an invitation one teacher.
    NewKey,
    InviteTeacher,
    Delete,

    /// A name on each line, and after a tab any id.
    AddPupils {
        names: String,
    },
    /// Removes those of the latest paste who have not come in.
    UndoPaste,
    /// They are not the pupil under whose name they joined.
    KeepApart {
        pupil: PupilId,
    },
    /// The rest of a long list, with how many have been added and passed over so far.
    #[serde(skip)]
    AddMorePupils {
        pupils: Vec<NewPupil>,
        counts: (usize, usize),
    },
    RenamePupil {
        pupil: PupilId,
        name: String,
    },
    /// Up to 100. It holds for work that they begin from then on, and in a room at once.
    GiveExtraTime {
        pupil: PupilId,
        percent: u32,
    },
    /// `from` leaves the roster. Where both have had a go at some work, the earlier counts.
    Merge {
        from: PupilId,
        into: PupilId,
    },
    RemovePupil {
        pupil: PupilId,
    },
    /// Whoever came in by the old code is out.
    ResetCode {
        pupil: PupilId,
    },

    /// These two make work.
    SetWork {
        terms: WorkTerms,
        /// With none, each pupil plays their next stage of the path.
        choice: Option<HandChoice>,
        /// If it is not for all.
        pupils: Option<Vec<PupilId>>,
    },
    /// The hands, title and clock of the `work` of the class `from`.
    Reuse {
        #[serde(deserialize_with = "or_none")]
        from: ClassId,
        work: WorkId,
        due: String,
    },
    /// The clock stays as it is once somebody has begun.
    EditWork {
        work: WorkId,
        terms: WorkTerms,
    },
    /// Once for each piece of work, to those who have not finished it.
    Remind {
        work: WorkId,
    },
    /// It will not count as late, and after a go that is over there is a second.
    Reopen {
        work: WorkId,
        pupil: PupilId,
    },
    DeleteWork {
        work: WorkId,
    },
    /// Work in a chat's words, which is shown to be looked over before it is set.
    #[serde(skip)]
    Draft(String),
    #[serde(skip)]
    ChangeDraft {
        work: WorkId,
        change: DraftChange,
    },
    #[serde(skip)]
    SetDraft(WorkId),
    #[serde(skip)]
    SetDue {
        work: WorkId,
        due: String,
    },
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkTerms {
    pub title: String,
    /// In the class's time zone. Empty for work that has no due date.
    pub due: String,
    /// The same, for work that starts at once.
    #[serde(default)]
    pub starts: String,
    #[serde(default)]
    pub weekly: bool,
    pub timed: bool,
    /// No hint and no solution until it is due.
    pub holds_solutions: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum DraftChange {
    /// Another hand in place of the one at this index.
    Swap(usize),
    HoldSolutions(bool),
}

/// What a chat has asked somebody to type.
#[derive(Clone, Debug)]
pub enum Question {
    /// Of one who is joining by this code.
    OwnName(Code),
    NewClass,
    Name(ClassId),
    Zone(ClassId),
    Work(ClassId),
    Due(ClassId, WorkId),
    PupilName(ClassId, PupilId),
}

impl Part for Question {}

/// A message holds less than a screen, so a chat asks for a part of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PagePart {
    Whole,
    /// Of a long list, from 0.
    Page(usize),
    /// Of the class, its link. Of work, its hands and what was hardest.
    Details,
    Settings,
    /// The question before the class, the work or the pupil is deleted, or a pupil leaves.
    Confirm,
}

#[derive(Debug)]
struct InChat(PagePart, ClassRequest);

impl Serve for ClassRequest {
    fn handler(self) -> Handler {
        let code = |terms: &mut Terms| terms.wrong_code = Some(NO_SUCH_CODE.key);
        let is_paste = matches!(self, Self::Class { request: ClassVerb::ReadPaste { .. }, .. });
        let is_file = matches!(self, Self::Class { request: ClassVerb::Csv { .. }, .. });
        if let Some((class, page)) = self.page() {
            let (is_code, handler) = (
                matches!(page, Page::Code(_)),
                read(move |look| reports::read(look, class, &page, PagePart::Whole)),
            );
            let handler = if is_file { handler.file() } else { handler.long() };
            let handler = handler.with(|terms| terms.takes_a_list = is_paste);
            return if is_code { handler.with(code) } else { handler };
        }
        let request = self.clone();
        let handler = command(|job, asker| serve(job, asker, request, PagePart::Whole));
        let Self::Class { request, .. } = self else {
            return match self {
                Self::JoinClass { code: typed, .. } => handler.with(code).with(|terms| {
                    // A receipt cannot give the token again, and a teacher's invitation works once.
                    let is_personal = |code: Code| code.kind() == CodeKind::Personal;
                    terms.is_repeatable = typed.parse().is_ok_and(is_personal);
                    terms.stores = Stores::Entry;
                }),
                _ => handler.storing().limited("classes", 1, 20),
            };
        };
        match request {
            ClassVerb::AddPupils { .. } | ClassVerb::SetWork { .. } => {
                handler.storing().with(|terms| terms.takes_a_list = true)
            }
            ClassVerb::Reuse { .. } | ClassVerb::Reopen { .. } => handler.storing(),
            ClassVerb::Visit => handler.with(|terms| terms.is_repeatable = true),
            // A go at work was paid for when that was set.
            _ => handler,
        }
    }
}

impl Serve for InChat {
    fn handler(self) -> Handler {
        command(move |job, asker| serve(job, asker, self.1, self.0)).in_private()
    }
}

impl ClassRequest {
    /// What it reads, if that is all that it does.
    fn page(&self) -> Option<(ClassId, Page)> {
        let (id, request) = match self {
            Self::Classes => return Some((ClassId::default(), Page::List)),
            Self::ClassCode { code } => {
                return Some((ClassId::default(), Page::Code(code.clone())));
            }
            Self::Class { id, request } => (*id, request),
            _ => return None,
        };
        let page = match *request {
            ClassVerb::Open => Page::Home,
            ClassVerb::Review { work } => Page::Review(work),
            ClassVerb::Pupils => Page::Roster(None),
            ClassVerb::Work { work } => Page::Work(work),
            ClassVerb::Answers { work, pupil } => Page::Answers(work, pupil),
            ClassVerb::Progress { pupil } => Page::Progress(pupil),
            ClassVerb::Gradebook => Page::Gradebook,
            ClassVerb::Csv { kind } => Page::File(kind),
            ClassVerb::ReadPaste { ref text, ref columns } => {
                Page::Paste(text.clone(), columns.clone())
            }
            _ => return None,
        };
        Some((id, page))
    }
}

fn serve(job: &mut Job, asker: &Asker, request: ClassRequest, part: PagePart) -> Served {
    // So no request meets a class in the middle of a change.
    if let ClassRequest::Class { id, .. } = request
        && job.txn.has_chores(queue(id))?
    {
        return job.go_on(asker, move |job, asker| serve(job, asker, request, part));
    }
    let (id, page) = job.here(|games| {
        // A question belongs to the chat, and a screen leaves it open.
        let question =
            (!asker.place.is_direct()).then(|| games.venue.parts.take::<Question>()).flatten();
        match (act(games, &asker.player, request), question) {
            (Ok((id, Page::Asks(_))), _) if asker.place.is_direct() => Ok((id, Page::Home)),
            (Ok((_, Page::Asks(next))), _) => ask(games, &asker.player, next, None),
            // These questions have buttons, which come again with the refusal.
            (
                Err(Unserved::Refused(notice)),
                Some(asked @ (Question::Zone(_) | Question::Due(..))),
            ) => ask(games, &asker.player, asked, Some(notice)),
            (served, question) => {
                // A mistake in an answer leaves its question open.
                question
                    .filter(|_| served.is_err())
                    .into_iter()
                    .for_each(|question| games.venue.parts.set(question));
                served
            }
        }
    })?;
    let length = match page {
        Page::Nothing => return Ok(()),
        Page::GoesOn(request) => {
            return job.go_on(asker, move |job, asker| {
                serve(job, asker, ClassRequest::Class { id, request }, part)
            });
        }
        Page::File(_) => Length::File,
        _ => Length::Long,
    };
    job.show_read(asker, length, Arc::new(move |look| reports::read(look, id, &page, part)))
}

fn act(games: &mut Games, player: &Player, request: ClassRequest) -> Served<(ClassId, Page)> {
    let page = request.page();
    match request {
        ClassRequest::MakeClass { name, zone } => teaching::make(games, player, &name, &zone),
        ClassRequest::JoinClass { code, name, ends_when_idle } => {
            joining::join(games, player, &code.parse().or(Err(NO_SUCH_CODE))?, name, ends_when_idle)
        }
        ClassRequest::Ask(question) => ask(games, player, question, None),
        ClassRequest::Classes | ClassRequest::ClassCode { .. } => Ok(page.ok_or(NO_SUCH_CLASS)?),
        ClassRequest::Class { id, request } => {
            let page = match (role(games, id, player.id)?, request, page) {
                (_, _, Some((_, page))) => page,
                (_, ClassVerb::Visit, _) => Page::Nothing,
                (Role::Pupil(class, pupil), ClassVerb::Play { work }, _) => {
                    playing::play(games, player.clone(), class, *pupil, work)?
                }
                (Role::Pupil(_, pupil), ClassVerb::Leave, _) => {
                    joining::leave(games, player.id, *pupil)?
                }
                (Role::Pupil(..), ..) => return refuse("class-teachers-only"),
                (Role::Teacher(class), verb, _) => teaching::serve(games, player.id, class, verb)?,
            };
            Ok((id, page))
        }
    }
}

fn ask(
    games: &mut Games,
    teacher: &Player,
    question: Question,
    refusal: Option<Notice>,
) -> Served<(ClassId, Page)> {
    let class = question.class().map(|class| taught(games, class, teacher.id)).transpose()?;
    if class.as_ref().is_some_and(|class| class.archived) {
        return Err(ARCHIVED.into());
    }
    let today = class.map(|class| class.zone).unwrap_or_default().local(games.now).0.date();
    games.venue.parts.set(question.clone());
    let view = View::in_chat(move |chat| {
        Say { chat, part: PagePart::Whole }.question(&question, today, refusal.as_ref())
    });
    Ok((ClassId::default(), Page::Ready(view)))
}

impl Question {
    pub fn class(&self) -> Option<ClassId> {
        match *self {
            Self::NewClass | Self::OwnName(_) => None,
            Self::Name(class)
            | Self::Zone(class)
            | Self::Work(class)
            | Self::Due(class, _)
            | Self::PupilName(class, _) => Some(class),
        }
    }

    pub fn answered(&self, text: String) -> Action {
        let (id, request) = match *self {
            Self::OwnName(ref code) => {
                let (code, name) = (code.to_string(), Some(text));
                return in_chat(ClassRequest::JoinClass { code, name, ends_when_idle: false });
            }
            Self::NewClass => {
                return in_chat(ClassRequest::MakeClass { name: text, zone: String::new() });
            }
            Self::Name(class) => (class, ClassVerb::Rename { name: text }),
            Self::Zone(class) => (class, ClassVerb::SetZone { zone: text }),
            Self::Work(class) => (class, ClassVerb::Draft(text)),
            Self::Due(class, work) => (class, ClassVerb::SetDue { work, due: text }),
            Self::PupilName(class, pupil) => (class, ClassVerb::RenamePupil { pupil, name: text }),
        };
        in_chat(ClassRequest::Class { id, request })
    }
}

fn in_chat(request: ClassRequest) -> Action {
    InChat(PagePart::Whole, request).into()
}

pub fn look_up(code: &str, refusal: Notice) -> Action {
    code.parse::<Code>()
        .map_or(Action::Misuse(refusal), |_| in_chat(ClassRequest::ClassCode { code: code.into() }))
}

/// Nothing, `new` and a name, or a code.
pub fn read_command(typed: &Typed) -> Action {
    let arguments = typed.arguments();
    let (word, rest) = arguments.split_once(char::is_whitespace).unwrap_or((arguments, ""));
    match (word.to_lowercase().as_str(), rest.trim()) {
        ("", _) => in_chat(ClassRequest::Classes),
        ("new" | "新建", "") => in_chat(ClassRequest::Ask(Question::NewClass)),
        ("new" | "新建", name) => Question::NewClass.answered(name.into()),
        ("join" | "加入", code) => look_up(code, NO_SUCH_CODE),
        _ => look_up(arguments, Notice::new("usage-class")),
    }
}

/// The part of the page, a verb, the class, and up to two numbers, a zone or a day. None of it is
/// a secret or a right.
pub fn read_button(fields: &[&str]) -> Option<Action> {
    let part = match *fields.first()? {
        "" => PagePart::Whole,
        "d" => PagePart::Details,
        "s" => PagePart::Settings,
        "c" => PagePart::Confirm,
        page => PagePart::Page(page.parse().ok()?),
    };
    let of = |class: &str, request| Some(ClassRequest::Class { id: class.parse().ok()?, request });
    let request = match fields[1..] {
        ["list"] => ClassRequest::Classes,
        ["new"] => ClassRequest::Ask(Question::NewClass),
        ["join", code] => {
            ClassRequest::JoinClass { code: code.into(), name: None, ends_when_idle: false }
        }
        ["in", class, zone] => of(class, ClassVerb::SetZone { zone: zone.into() })?,
        ["by", class, work, day] => {
            of(class, ClassVerb::SetDue { work: WorkId(work.parse().ok()?), due: day.into() })?
        }
        ["news", class, work, news] => {
            return Some(
                news::Letter(
                    class.parse().ok()?,
                    WorkId(work.parse().ok()?),
                    WorkNews::deserialize(json!(news)).ok()?,
                )
                .into(),
            );
        }
        [verb, class, ref numbers @ ..] => {
            let numbers =
                numbers.iter().map(|one| one.parse().ok()).collect::<Option<Vec<u32>>>()?;
            numbered(verb, class.parse().ok()?, &numbers)?
        }
        _ => return None,
    };
    Some(InChat(part, request).into())
}

fn numbered(verb: &str, id: ClassId, numbers: &[u32]) -> Option<ClassRequest> {
    let ask = |question| Some(ClassRequest::Ask(question));
    let request = match (verb, numbers) {
        ("name", []) => return ask(Question::Name(id)),
        ("name", &[pupil]) => return ask(Question::PupilName(id, PupilId(pupil))),
        ("zone", []) => return ask(Question::Zone(id)),
        ("draft", []) => return ask(Question::Work(id)),
        ("due", &[work]) => return ask(Question::Due(id, WorkId(work))),
        ("open", []) => ClassVerb::Open,
        ("play", &[work]) => ClassVerb::Play { work: WorkId(work) },
        ("leave", []) => ClassVerb::Leave,
        ("renew", []) => ClassVerb::RenewCode,
        ("renew", &[on @ (0 | 1)]) => ClassVerb::RenewAllCodes { renew: on == 1 },
        ("board", &[on @ (0 | 1)]) => ClassVerb::Board { on: on == 1 },
        ("lock", &[on @ (0 | 1)]) => ClassVerb::Lock { on: on == 1 },
        ("archive", &[on @ (0 | 1)]) => ClassVerb::Archive { on: on == 1 },
        ("preset", &[index]) => ClassVerb::SetPreset { preset: *Preset::ALL.get(index as usize)? },
        ("invite", []) => ClassVerb::InviteTeacher,
        ("dismiss", &[teacher]) => ClassVerb::RemoveTeacher { teacher: TeacherId(teacher) },
        ("delete", []) => ClassVerb::Delete,
        ("roster", []) => ClassVerb::Pupils,
        ("pupil", &[pupil]) => ClassVerb::Progress { pupil: PupilId(pupil) },
        ("merge", &[from, into]) => ClassVerb::Merge { from: PupilId(from), into: PupilId(into) },
        ("apart", &[pupil]) => ClassVerb::KeepApart { pupil: PupilId(pupil) },
        ("remove", &[pupil]) => ClassVerb::RemovePupil { pupil: PupilId(pupil) },
        ("swap", &[work, index]) => {
            ClassVerb::ChangeDraft { work: WorkId(work), change: DraftChange::Swap(index as usize) }
        }
        ("hold", &[work, on @ (0 | 1)]) => ClassVerb::ChangeDraft {
            work: WorkId(work),
            change: DraftChange::HoldSolutions(on == 1),
        },
        ("set", &[work]) => ClassVerb::SetDraft(WorkId(work)),
        ("work", &[work]) => ClassVerb::Work { work: WorkId(work) },
        ("remind", &[work]) => ClassVerb::Remind { work: WorkId(work) },
        ("delete", &[work]) => ClassVerb::DeleteWork { work: WorkId(work) },
        ("answers", &[work, pupil]) => {
            ClassVerb::Answers { work: WorkId(work), pupil: PupilId(pupil) }
        }
        ("reopen", &[work, pupil]) => {
            ClassVerb::Reopen { work: WorkId(work), pupil: PupilId(pupil) }
        }
        ("csv" | "xlsx", []) => ClassVerb::Csv { kind: FileKind::of(verb)? },
        _ => return None,
    };
    Some(ClassRequest::Class { id, request })
}
