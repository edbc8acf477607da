//! What can be asked about classes, from the page and from a chat. Names, titles, dates and zones
//! come as they were typed.

use std::sync::Arc;

use serde::Deserialize;

use super::access::{Role, role, taught};
use super::chat::Say;
use super::reports::Page;
use super::roster::RosterVerb;
use super::work::WorkVerb;
use super::{ARCHIVED, NO_SUCH_CLASS, NO_SUCH_CODE, joining, playing, queue, reports, teaching};
use crate::host::{
    Asker, Games, Handler, Job, Length, Part, Serve, Served, Stores, Terms, Unserved, View,
    command, or_none, read, refuse,
};
use crate::ids::{ClassId, Code, CodeKind, Player, PupilId, TeacherId, WorkId};
use crate::pasted::roster::Columns;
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

    /// Whoever came in by the old code is out.
    ResetCode {
        pupil: PupilId,
    },

    #[serde(untagged)]
    OfRoster(RosterVerb),
    #[serde(untagged)]
    OfWork(WorkVerb),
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
            ClassVerb::OfRoster(RosterVerb::AddPupils { .. }) => {
                handler.storing().with(|terms| terms.takes_a_list = true)
            }
            ClassVerb::OfWork(verb) => verb.with_terms(handler),
            ClassVerb::Visit => handler.with(|terms| terms.is_repeatable = true),
            // A go at work was paid for when that was set.
            _ => handler,
        }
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

pub(super) fn serve(job: &mut Job, asker: &Asker, request: ClassRequest, part: PagePart) -> Served {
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
        ClassRequest::MakeClass { name, zone } => {
            teaching::make(&mut games.change(), player, &name, &zone)
        }
        ClassRequest::JoinClass { code, name, ends_when_idle } => joining::join(
            &mut games.change(),
            player,
            &code.parse().or(Err(NO_SUCH_CODE))?,
            name,
            ends_when_idle,
        ),
        ClassRequest::Ask(question) => ask(games, player, question, None),
        ClassRequest::Classes | ClassRequest::ClassCode { .. } => Ok(page.ok_or(NO_SUCH_CLASS)?),
        ClassRequest::Class { id, request } => {
            let page = match (role(&mut games.change(), id, player.id)?, request, page) {
                (_, _, Some((_, page))) => page,
                (_, ClassVerb::Visit, _) => Page::Nothing,
                (Role::Pupil(class, pupil), ClassVerb::Play { work }, _) => {
                    playing::play(games, player.clone(), class, *pupil, work)?
                }
                (Role::Pupil(_, pupil), ClassVerb::Leave, _) => {
                    joining::leave(&mut games.change(), player.id, *pupil)?
                }
                (Role::Pupil(..), ..) => return refuse("class-teachers-only"),
                (Role::Teacher(class), verb, _) => {
                    teaching::serve(&mut games.change(), player.id, class, verb)?
                }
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
    let class =
        question.class().map(|class| taught(&mut games.change(), class, teacher.id)).transpose()?;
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
}
