//! What a chat's commands, buttons and typed answers ask of a class.

use serde::Deserialize;
use serde_json::json;

use crate::features::classes::news::WorkNews;
use crate::features::classes::requests::ClassVerb::{OfRoster, OfWork};
use crate::features::classes::requests::{ClassRequest, ClassVerb, PagePart, Question, serve};
use crate::features::classes::roster::RosterVerb;
use crate::features::classes::work::{DraftChange, WorkVerb};
use crate::features::classes::{NO_SUCH_CODE, news};
use crate::host::{Action, Handler, Serve, Typed, command};
use crate::ids::{ClassId, Code, PupilId, TeacherId, WorkId};
use crate::puzzle::Preset;
use crate::text::{FileKind, Notice};

#[derive(Debug)]
struct InChat(PagePart, ClassRequest);

impl Serve for InChat {
    fn handler(self) -> Handler {
        command(move |job, asker| serve(job, asker, self.1, self.0)).in_private()
    }
}

impl Question {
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
            Self::Work(class) => (class, OfWork(WorkVerb::Draft(text))),
            Self::Due(class, work) => (class, OfWork(WorkVerb::SetDue { work, due: text })),
            Self::PupilName(class, pupil) => {
                (class, OfRoster(RosterVerb::RenamePupil { pupil, name: text }))
            }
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
        ["by", class, work, day] => of(
            class,
            OfWork(WorkVerb::SetDue { work: WorkId(work.parse().ok()?), due: day.into() }),
        )?,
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
        ("merge", &[from, into]) => {
            OfRoster(RosterVerb::Merge { from: PupilId(from), into: PupilId(into) })
        }
        ("apart", &[pupil]) => OfRoster(RosterVerb::KeepApart { pupil: PupilId(pupil) }),
        ("remove", &[pupil]) => OfRoster(RosterVerb::RemovePupil { pupil: PupilId(pupil) }),
        ("swap", &[work, index]) => OfWork(WorkVerb::ChangeDraft {
            work: WorkId(work),
            change: DraftChange::Swap(index as usize),
        }),
        ("hold", &[work, on @ (0 | 1)]) => OfWork(WorkVerb::ChangeDraft {
            work: WorkId(work),
            change: DraftChange::HoldSolutions(on == 1),
        }),
        ("set", &[work]) => OfWork(WorkVerb::SetDraft(WorkId(work))),
        ("work", &[work]) => ClassVerb::Work { work: WorkId(work) },
        ("remind", &[work]) => OfWork(WorkVerb::Remind { work: WorkId(work) }),
        ("delete", &[work]) => OfWork(WorkVerb::DeleteWork { work: WorkId(work) }),
        ("answers", &[work, pupil]) => {
            ClassVerb::Answers { work: WorkId(work), pupil: PupilId(pupil) }
        }
        ("reopen", &[work, pupil]) => {
            OfWork(WorkVerb::Reopen { work: WorkId(work), pupil: PupilId(pupil) })
        }
        ("csv" | "xlsx", []) => ClassVerb::Csv { kind: FileKind::of(verb)? },
        _ => return None,
    };
    Some(ClassRequest::Class { id, request })
}
