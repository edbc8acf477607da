//! From what a page asks about classes to the host's requests.

use std::time::Duration;

use super::{Client, Outcome, SLOW_DOWN};
use crate::game::Selection;
use crate::host::features::classes::{
    ClassRequest, NO_SUCH_CLASS, NO_SUCH_CODE, PupilRequest, Switch, TeacherRequest, WorkTerms,
};
use crate::host::{Action, Notice};
use crate::ids::{ClassId, Code, CodeKind, PupilId, TeacherId, WorkId};
use crate::text::Words;
use crate::time::Moment;
use crate::web::hub::Visitor;
use crate::web::protocol::{self, Refusal, ToPage};
use crate::web::{present, session};

/// A pupil who did not ask to stay signed in is signed out after this long.
const LONGEST_IDLE: Duration = Duration::from_secs(30 * 60);
/// Putting that off by less is not worth a write.
const LEAST_PROLONGING: Duration = Duration::from_secs(30);

impl Client {
    pub(super) fn make_class(&self, name: String, zone: String) -> Asked {
        match self.table.limits.new_classes.admit(self.player) {
            true => Ok(ask(ClassRequest::Make { name, zone })),
            false => Err(SLOW_DOWN),
        }
    }

    pub(super) fn look_up_code(&self, code: &str) -> Asked {
        Ok(ask(ClassRequest::Look(self.try_code(code)?)))
    }

    pub(super) fn join_class(
        &self,
        code: &str,
        name: Option<String>,
        ends_when_idle: bool,
    ) -> Asked {
        let code = self.try_code(code)?;
        Ok(match code.kind() {
            CodeKind::Personal if self.player.is_guest() => {
                Outcome::SignInPupil { code, ends_when_idle }
            }
            _ => ask(ClassRequest::Join { code, name }),
        })
    }

    pub(super) fn ask_class(&self, id: &str, request: protocol::ClassRequest) -> Asked {
        if matches!(request, protocol::ClassRequest::Csv)
            && !self.table.limits.files.admit(self.player)
        {
            return Err(SLOW_DOWN);
        }
        Ok(ask(class_request(class_id(id)?, request)?))
    }

    /// Gives this socket a token of the pupil's, and signs out the computer that had the last one.
    pub(super) async fn sign_in_pupil(
        &self,
        visitor: &Visitor,
        code: Code,
        ends_when_idle: bool,
    ) -> Result<(), Refusal> {
        let (table, words) = (&self.table, Words::new(visitor.language, false));
        let ends = ends_when_idle.then(|| Moment::now() + LONGEST_IDLE);
        match session::sign_in_pupil(&table.host, self.player, code, ends)
            .await
            .or(Err(Refusal::TooMany))?
        {
            Some((token, pupil, class)) => {
                self.outbound
                    .send(&(&ToPage::PupilSession { token, class: class.to_string() }).into());
                table.hub.send(pupil, None, &(&present::refused(words, Refusal::SignedOut)).into());
            }
            None => {
                table.limits.note_wrong_code(self.player, visitor);
                self.outbound.send(&(&present::notice(words, &NO_SUCH_CODE)).into());
            }
        }
        Ok(())
    }

    pub(super) async fn prolong_sign_in(&self, visitor: &Visitor) -> Result<(), Refusal> {
        let later = Moment::now() + LONGEST_IDLE;
        if visitor.sign_in_ends.is_none_or(|end| later.since(end) < LEAST_PROLONGING) {
            return Ok(());
        }
        self.table.hub.change(self.player, |visitor| visitor.sign_in_ends = Some(later));
        self.table.host.prolong_sign_in(self.player, later).await.or(Err(Refusal::TooMany))
    }

    /// One who has been guessing learns nothing of any code, and the host is not asked.
    fn try_code(&self, code: &str) -> Result<Code, Notice> {
        match self.table.limits.may_try_a_code(self.player) {
            true => code.parse().or(Err(NO_SUCH_CODE)),
            false => Err(SLOW_DOWN),
        }
    }
}

type Asked = Result<Outcome, Notice>;

fn ask(request: ClassRequest) -> Outcome {
    Outcome::Ask(Action::Classes(request))
}

pub(super) fn class_id(id: &str) -> Result<ClassId, Notice> {
    id.parse().or(Err(NO_SUCH_CLASS))
}

fn class_request(class: ClassId, request: protocol::ClassRequest) -> Result<ClassRequest, Notice> {
    use TeacherRequest as Teach;
    use protocol::ClassRequest as Page;
    let learn = |request| Ok(ClassRequest::Learn(class, request));
    let request = match request {
        Page::Open => return Ok(ClassRequest::Open(class)),
        Page::Play { work } => return learn(PupilRequest::Play(WorkId(work))),
        Page::Review { work } => return learn(PupilRequest::Review(WorkId(work))),
        Page::Rename { name } => Teach::Rename(name),
        Page::SetZone { zone } => Teach::SetZone(zone),
        Page::Board { on } => Teach::Switch(Switch::Board, on),
        Page::Lock { on } => Teach::Switch(Switch::Locked, on),
        Page::Archive { on } => Teach::Switch(Switch::Archived, on),
        Page::RenewCode => Teach::RenewCode,
        Page::RenewAllCodes { renew } => Teach::RenewAllCodes(renew),
        Page::RemoveTeacher { teacher } => Teach::RemoveTeacher(TeacherId(teacher)),
        Page::DeleteWork { work } => Teach::DeleteWork(WorkId(work)),
        Page::NewKey => Teach::NewKey,
        Page::InviteTeacher => Teach::InviteTeacher,
        Page::Delete => Teach::Delete,
        Page::Pupils => Teach::Roster,
        Page::AddPupils { names } => Teach::AddPupils(names),
        Page::RenamePupil { pupil, name } => Teach::RenamePupil(PupilId(pupil), name),
        Page::Merge { from, into } => Teach::Merge { from: PupilId(from), into: PupilId(into) },
        Page::RemovePupil { pupil } => Teach::RemovePupil(PupilId(pupil)),
        Page::ResetCode { pupil } => Teach::ResetCode(PupilId(pupil)),
        Page::Work { work } => Teach::Work(WorkId(work)),
        Page::SetWork { terms, choice } => {
            Teach::SetWork(terms.into(), Selection::try_from(choice)?)
        }
        Page::Reuse { from, work, due } => {
            Teach::Reuse { from: (class_id(&from)?, WorkId(work)), due }
        }
        Page::EditWork { work, terms } => Teach::EditWork(WorkId(work), terms.into()),
        Page::Remind { work } => Teach::Remind(WorkId(work)),
        Page::Reopen { work, pupil } => Teach::Reopen(WorkId(work), PupilId(pupil)),
        Page::Answers { work, pupil } => Teach::Answers(WorkId(work), PupilId(pupil)),
        Page::Progress { pupil } => Teach::Progress(PupilId(pupil)),
        Page::Gradebook => Teach::Gradebook,
        Page::Csv => Teach::GradebookFile,
    };
    Ok(ClassRequest::Teach(class, request))
}

impl From<protocol::WorkTerms> for WorkTerms {
    fn from(terms: protocol::WorkTerms) -> Self {
        let protocol::WorkTerms { title, due, timed, holds_solutions } = terms;
        Self { title, due, timed, holds_solutions }
    }
}
