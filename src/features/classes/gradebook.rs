//! A gradebook as a file.

use super::chat;
use super::views::{Cells, Counts, Gradebook, Total, WorkView};
use crate::host::{Look, Served, View};
use crate::text::{Field, FileKind, Spreadsheet, Words, visible};
use crate::time::LocalTime;

/// A row for each pupil: their totals, then a score and a status for each piece of work. A score is
/// a bare number, since a spreadsheet takes `7/10` for a date.
///
/// Programs read the CSV file by its columns, so only the workbook has ids, shares, hints and dates.
pub fn file(look: &Look, book: &Gradebook, kind: FileKind) -> Served<View> {
    let (words, mut file) = (look.words(), Spreadsheet::new(kind)?);
    let is_full = kind == FileKind::Workbook;
    let name = ["csv-name"].into_iter();
    let more = ["csv-id", "csv-unaided-share", "csv-unaided", "csv-hinted", "csv-wrong"];
    let totals = ["csv-solved", "csv-out-of", "csv-done", "csv-late", "csv-missing"];
    let headings = name.chain(more.into_iter().filter(|_| is_full)).chain(totals);
    let columns = book.work.iter().zip(1..).flat_map(|(work, number)| {
        let [score, hinted, status] = work_headings(words, work, number);
        [Some(score), is_full.then_some(hinted), Some(status)].into_iter().flatten()
    });
    file.row(headings.map(|key| words.say(key)).chain(columns).map(Field::Text))?;

    let statuses = chat::STATUSES.map(|key| words.say(key));
    for (pupil, Cells(cells), Total { solved, hinted, wrong, out_of }, _) in &book.pupils {
        let Counts { done, late, missing, .. } = cells.iter().copied().collect();
        let (id, unaided) = (pupil.school_id.as_deref().unwrap_or_default(), solved - hinted);
        let more = [id.to_owned().into(), Field::Share(unaided, *out_of)];
        let more = more.into_iter().chain([unaided, *hinted, *wrong].map(Field::from));
        let totals = [*solved, *out_of, done, late, missing].map(Field::from);
        let marks = cells.iter().flat_map(|cell| {
            let [score, hinted] = [cell.solved, cell.solved.map(|_| cell.hinted)]
                .map(|count| count.map(Field::from).unwrap_or_default());
            let status = statuses[cell.status as usize].clone().into();
            [Some(score), is_full.then_some(hinted), Some(status)].into_iter().flatten()
        });
        let name = [visible(&pupil.name).into()].into_iter();
        file.row(name.chain(more.filter(|_| is_full)).chain(totals).chain(marks))?;
    }
    if is_full {
        list_work(words, &mut file, &book.work)?;
    }
    View::file(format!("make24-gradebook-{}", look.now.day()), file)
}

fn work_headings(words: Words, work: &WorkView, number: u32) -> [String; 3] {
    let title = || ("title", format!("{number}. {}", visible(&work.title)).into());
    let status = match work.due {
        Some(due) => words.with("csv-work-status-due", [title(), ("due", due.to_string().into())]),
        None => words.with("csv-work-status", [title()]),
    };
    let score = words.with("csv-work-score", [title(), ("hands", work.out_of.into())]);
    [score, words.with("csv-work-hinted", [title()]), status]
}

fn list_work(words: Words, file: &mut Spreadsheet, all: &[WorkView]) -> csv::Result<()> {
    file.next_sheet()?;
    file.row(["csv-work", "csv-set", "csv-due", "csv-out-of"].map(|key| words.say(key).into()))?;
    all.iter().zip(1..).try_for_each(|(work, number): (_, u32)| {
        let time =
            |time: Option<LocalTime>| time.map(|time| Field::Time(time.0)).unwrap_or_default();
        let title = format!("{number}. {}", visible(&work.title));
        file.row([
            title.into(),
            time(work.starts.or(Some(work.made))),
            time(work.due),
            work.out_of.into(),
        ])
    })
}
