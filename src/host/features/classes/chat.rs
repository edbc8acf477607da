//! `/class`, and the messages that answer its questions.

use super::{
    ARCHIVED, Answer, Asking, ClassPage, ClassRequest, NO_SUCH_CODE, Question, Served,
    TeacherRequest, taught,
};
use crate::game::Input;
use crate::host::announcement::Notice;
use crate::host::features::Action;
use crate::host::games::Games;
use crate::host::venue::Venue;
use crate::ids::{ClassId, PlayerId};

/// Nothing, `new` and a name, or a code.
pub fn read_command(arguments: &str) -> Action {
    let (word, rest) = arguments.split_once(char::is_whitespace).unwrap_or((arguments, ""));
    let look = |code: &str, refusal| {
        code.parse().map(ClassRequest::Look).map_or(Action::Misuse(refusal), Action::Classes)
    };
    Action::Classes(match (word.to_lowercase().as_str(), rest.trim()) {
        ("", _) => ClassRequest::List,
        ("new" | "新建", "") => ClassRequest::Ask(Question::NewClass),
        ("new" | "新建", name) => Question::NewClass.answered(name.into()),
        ("join" | "加入", code) => return look(code, NO_SUCH_CODE),
        _ => return look(arguments, Notice::new("usage-class")),
    })
}

/// Makes a request of a message that answers a question. Anything else withdraws the question.
pub fn as_answer(venue: &mut Venue, action: Action) -> Action {
    match (venue.question.as_deref(), action) {
        (Some(question), Action::Say(Input::Text { text, .. })) => {
            Action::Classes(question.answered(text))
        }
        (_, action) => {
            venue.question = None;
            action
        }
    }
}

pub(super) fn ask(
    games: &mut Games,
    teacher: PlayerId,
    question: Question,
    refusal: Option<Notice>,
) -> Served {
    let class = question.class().map(|class| taught(games, class, teacher)).transpose()?;
    if class.as_ref().is_some_and(|class| class.archived) {
        return Err(ARCHIVED.into());
    }
    let today = class.map(|class| class.zone).unwrap_or_default().local(games.now).0.date();
    games.venue.question = Some(question.into());
    Ok(Answer::page(ClassPage::Question(Asking { question, today, refusal })))
}

impl Question {
    pub fn class(self) -> Option<ClassId> {
        match self {
            Self::NewClass => None,
            Self::Name(class) | Self::Zone(class) | Self::Work(class) => Some(class),
            Self::Due(class, _) | Self::PupilName(class, _) => Some(class),
        }
    }

    fn answered(self, text: String) -> ClassRequest {
        let (class, request) = match self {
            Self::NewClass => return ClassRequest::Make { name: text, zone: String::new() },
            Self::Name(class) => (class, TeacherRequest::Rename(text)),
            Self::Zone(class) => (class, TeacherRequest::SetZone(text)),
            Self::Work(class) => (class, TeacherRequest::Draft(text)),
            Self::Due(class, work) => (class, TeacherRequest::SetDue(work, text)),
            Self::PupilName(class, pupil) => (class, TeacherRequest::RenamePupil(pupil, text)),
        };
        ClassRequest::Teach(class, request)
    }
}
