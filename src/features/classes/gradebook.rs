//! A gradebook as a CSV file.

use super::chat;
use super::views::{Cells, Counts, Gradebook, Total};
use crate::host::{Look, Served, View};
use crate::text::{as_text, new_file, visible};

/// A row for each pupil: their totals, then a score and a status for each piece of work. A score is
/// a bare number, since a spreadsheet takes `7/10` for a date.
pub fn file(look: &Look, book: &Gradebook) -> Served<View> {
    let (words, totals) = (
        look.words(),
        ["csv-name", "csv-solved", "csv-out-of", "csv-done", "csv-late", "csv-missing"],
    );
    let columns = book.work.iter().zip(1..).flat_map(|(work, number): (_, u32)| {
        let title = || ("title", format!("{number}. {}", visible(&work.title)).into());
        let status = match work.due {
            Some(due) => {
                words.with("csv-work-status-due", [title(), ("due", due.to_string().into())])
            }
            None => words.with("csv-work-status", [title()]),
        };
        [
            as_text(&words.with("csv-work-score", [title(), ("hands", work.out_of.into())])),
            as_text(&status),
        ]
    });
    let mut file = new_file();
    file.write_record(totals.map(|key| words.say(key)).into_iter().chain(columns))?;
    let statuses = chat::STATUSES.map(|key| words.say(key));
    for (pupil, Cells(cells), Total { solved, out_of }) in &book.pupils {
        let Counts { done, late, missing, .. } = cells.iter().copied().collect();
        file.write_field(as_text(&visible(&pupil.name)))?;
        [*solved, *out_of, done, late, missing]
            .iter()
            .try_for_each(|total| file.write_field(total.to_string()))?;
        for cell in cells {
            file.write_field(cell.solved.map(|solved| solved.to_string()).unwrap_or_default())?;
            file.write_field(&statuses[cell.status as usize])?;
        }
        file.write_record(None::<&str>)?;
    }
    View::csv(format!("make24-gradebook-{}.csv", look.now.day()), file)
}
