//! What a class's button carries: the part of the page, a verb, the class, and up to two numbers,
//! a zone or a day.
//! None of it is a secret or a right: the host asks who has tapped.

use crate::host::features::classes::{
    ClassRequest, DraftChange, Part, PupilRequest, Question, Switch, TeacherRequest,
};
use crate::ids::{ClassId, PupilId, TeacherId, WorkId};

const PARTS: [(&str, Part); 3] =
    [("d", Part::Details), ("s", Part::Settings), ("c", Part::Confirm)];
const SWITCHES: [(&str, Switch); 3] =
    [("board", Switch::Board), ("lock", Switch::Locked), ("archive", Switch::Archived)];

pub fn encode(request: &ClassRequest) -> Option<String> {
    let ClassRequest::Part(part, request) = request else {
        return Some(format!(":{}", encode_whole(request)?));
    };
    let part = match part {
        Part::Page(page) => page.to_string(),
        _ => PARTS.iter().find(|(_, known)| known == part)?.0.into(),
    };
    Some(format!("{part}:{}", encode_whole(request)?))
}

pub fn decode(fields: &[&str]) -> Option<ClassRequest> {
    let (part, fields) = fields.split_first()?;
    let request = decode_whole(fields)?;
    let part = match PARTS.iter().find(|(name, _)| name == part) {
        Some((_, part)) => *part,
        None if part.is_empty() => return Some(request),
        None => Part::Page(part.parse().ok()?),
    };
    Some(ClassRequest::Part(part, request.into()))
}

fn encode_whole(request: &ClassRequest) -> Option<String> {
    let (class, (verb, numbers)) = match request {
        ClassRequest::List => return Some("list".into()),
        ClassRequest::Ask(Question::NewClass) => return Some("new".into()),
        ClassRequest::Join { code, name: None } => return Some(format!("join:{code}")),
        ClassRequest::Teach(class, TeacherRequest::SetZone(zone)) => {
            return Some(format!("in:{class}:{zone}"));
        }
        ClassRequest::Teach(class, TeacherRequest::SetDue(work, day)) => {
            return Some(format!("by:{class}:{}:{day}", work.0));
        }
        ClassRequest::Open(class) => (class, ("open", vec![])),
        ClassRequest::Learn(class, PupilRequest::Play(work)) => (class, ("play", vec![work.0])),
        ClassRequest::Learn(class, PupilRequest::Leave) => (class, ("leave", vec![])),
        ClassRequest::Ask(Question::Name(class)) => (class, ("name", vec![])),
        ClassRequest::Ask(Question::Zone(class)) => (class, ("zone", vec![])),
        ClassRequest::Ask(Question::Work(class)) => (class, ("draft", vec![])),
        ClassRequest::Ask(Question::Due(class, work)) => (class, ("due", vec![work.0])),
        ClassRequest::Ask(Question::PupilName(class, pupil)) => (class, ("name", vec![pupil.0])),
        ClassRequest::Teach(class, request) => (class, encode_teaching(request)?),
        _ => return None,
    };
    Some(numbers.iter().fold(format!("{verb}:{class}"), |data, number| format!("{data}:{number}")))
}

fn encode_teaching(request: &TeacherRequest) -> Option<(&'static str, Vec<u32>)> {
    use TeacherRequest as Teach;
    Some(match *request {
        Teach::Switch(switch, on) => {
            (SWITCHES.iter().find(|(_, known)| *known == switch)?.0, vec![on.into()])
        }
        Teach::RenewCode => ("renew", vec![]),
        Teach::RenewAllCodes(renew) => ("renew", vec![renew.into()]),
        Teach::InviteTeacher => ("invite", vec![]),
        Teach::RemoveTeacher(teacher) => ("dismiss", vec![teacher.0]),
        Teach::Delete => ("delete", vec![]),
        Teach::Roster => ("roster", vec![]),
        Teach::Progress(pupil) => ("pupil", vec![pupil.0]),
        Teach::RemovePupil(pupil) => ("remove", vec![pupil.0]),
        Teach::ChangeDraft(work, DraftChange::Swap(index)) => {
            ("swap", vec![work.0, index.try_into().ok()?])
        }
        Teach::ChangeDraft(work, DraftChange::HoldSolutions(on)) => {
            ("hold", vec![work.0, on.into()])
        }
        Teach::SetDraft(work) => ("set", vec![work.0]),
        Teach::Work(work) => ("work", vec![work.0]),
        Teach::Remind(work) => ("remind", vec![work.0]),
        Teach::DeleteWork(work) => ("delete", vec![work.0]),
        Teach::Answers(work, pupil) => ("answers", vec![work.0, pupil.0]),
        Teach::Reopen(work, pupil) => ("reopen", vec![work.0, pupil.0]),
        Teach::GradebookFile => ("csv", vec![]),
        _ => return None,
    })
}

fn decode_whole(fields: &[&str]) -> Option<ClassRequest> {
    let (verb, class, numbers): (_, ClassId, _) = match *fields {
        ["list"] => return Some(ClassRequest::List),
        ["new"] => return Some(ClassRequest::Ask(Question::NewClass)),
        ["join", code] => return Some(ClassRequest::Join { code: code.parse().ok()?, name: None }),
        ["in", class, zone] => {
            let request = TeacherRequest::SetZone(zone.into());
            return Some(ClassRequest::Teach(class.parse().ok()?, request));
        }
        ["by", class, work, day] => {
            let request = TeacherRequest::SetDue(WorkId(work.parse().ok()?), day.into());
            return Some(ClassRequest::Teach(class.parse().ok()?, request));
        }
        [verb, class, ref numbers @ ..] => (verb, class.parse().ok()?, numbers),
        _ => return None,
    };
    let numbers: Vec<u32> = numbers.iter().map(|one| one.parse().ok()).collect::<Option<_>>()?;
    Some(match (verb, &numbers[..]) {
        ("open", []) => ClassRequest::Open(class),
        ("play", &[work]) => ClassRequest::Learn(class, PupilRequest::Play(WorkId(work))),
        ("leave", []) => ClassRequest::Learn(class, PupilRequest::Leave),
        ("name", []) => ClassRequest::Ask(Question::Name(class)),
        ("name", &[pupil]) => ClassRequest::Ask(Question::PupilName(class, PupilId(pupil))),
        ("zone", []) => ClassRequest::Ask(Question::Zone(class)),
        ("draft", []) => ClassRequest::Ask(Question::Work(class)),
        ("due", &[work]) => ClassRequest::Ask(Question::Due(class, WorkId(work))),
        _ => ClassRequest::Teach(class, decode_teaching(verb, &numbers)?),
    })
}

fn decode_teaching(verb: &str, numbers: &[u32]) -> Option<TeacherRequest> {
    use TeacherRequest as Teach;
    Some(match (verb, numbers) {
        ("renew", []) => Teach::RenewCode,
        ("renew", &[renew @ (0 | 1)]) => Teach::RenewAllCodes(renew == 1),
        ("invite", []) => Teach::InviteTeacher,
        ("dismiss", &[teacher]) => Teach::RemoveTeacher(TeacherId(teacher)),
        ("delete", []) => Teach::Delete,
        ("roster", []) => Teach::Roster,
        ("pupil", &[pupil]) => Teach::Progress(PupilId(pupil)),
        ("remove", &[pupil]) => Teach::RemovePupil(PupilId(pupil)),
        ("swap", &[work, index]) => {
            Teach::ChangeDraft(WorkId(work), DraftChange::Swap(index as usize))
        }
        ("hold", &[work, on @ (0 | 1)]) => {
            Teach::ChangeDraft(WorkId(work), DraftChange::HoldSolutions(on == 1))
        }
        ("set", &[work]) => Teach::SetDraft(WorkId(work)),
        ("work", &[work]) => Teach::Work(WorkId(work)),
        ("remind", &[work]) => Teach::Remind(WorkId(work)),
        ("delete", &[work]) => Teach::DeleteWork(WorkId(work)),
        ("answers", &[work, pupil]) => Teach::Answers(WorkId(work), PupilId(pupil)),
        ("reopen", &[work, pupil]) => Teach::Reopen(WorkId(work), PupilId(pupil)),
        ("csv", []) => Teach::GradebookFile,
        (_, &[on @ (0 | 1)]) => {
            Teach::Switch(SWITCHES.iter().find(|(name, _)| *name == verb)?.1, on == 1)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use crate::telegram::button::{decode, encode};

    #[test]
    fn every_button_reads_back_and_fits() {
        let sent = "open name zone draft renew invite delete roster csv play:N name:N due:N \
            dismiss:N pupil:N remove:N set:N work:N remind:N delete:N answers:N:N reopen:N:N \
            by:N:2027-01-15 in:America/Argentina/Buenos_Aires leave swap:N:49 hold:N:1 board:1 lock:0 archive:1 renew:1";
        let of_a_class = sent.split(' ').map(|data| {
            let (verb, numbers) = data.split_at(data.find(':').unwrap_or(data.len()));
            format!("{verb}:00000000000000ab{}", numbers.replace('N', &u32::MAX.to_string()))
        });
        for request in of_a_class.chain(["list", "new", "join:K7M2-QX4P"].map(String::from)) {
            for part in ["", "d", "s", "c", "499"] {
                let data = format!("1:class:{part}:{request}");
                assert!(data.len() <= 64, "{data}");
                assert_eq!(decode(&data).and_then(|action| encode(&action)), Some(data));
            }
        }
        for data in ["1:class", "1:class::open:x", "1:class:x:list", "1:class::board:ab:2"] {
            assert_eq!(decode(data), None, "{data}");
        }
    }
}
