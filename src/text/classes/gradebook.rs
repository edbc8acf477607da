//! A gradebook as a CSV file.

use crate::host::features::classes::{Cell, Counts, Gradebook, Status, Total};
use crate::text::Words;
use crate::text::name::visible;
use crate::text::spreadsheet::{as_text, new_file};

impl Words {
    /// A row for each pupil: their totals, then a score and a status for each piece of work. A
    /// score is a bare number, since a spreadsheet takes `7/10` for a date.
    pub fn gradebook_file(self, book: &Gradebook) -> anyhow::Result<Vec<u8>> {
        let totals =
            ["csv-name", "csv-solved", "csv-out-of", "csv-done", "csv-late", "csv-missing"];
        let columns = book.work.iter().zip(1..).flat_map(|(work, number): (_, u32)| {
            let title = format!("{number}. {}", visible(&self.work_title(&book.class, work)));
            let due = work.due.map(|due| book.class.zone.local(due).to_string());
            let title = || ("title", title.clone().into());
            let status = match due {
                Some(due) => self.with("csv-work-status-due", [title(), ("due", due.into())]),
                None => self.with("csv-work-status", [title()]),
            };
            let score = self.with("csv-work-score", [title(), ("hands", work.hands.into())]);
            [as_text(&score), as_text(&status)]
        });
        let mut file = new_file();
        file.write_record(totals.map(|key| self.say(key)).into_iter().chain(columns))?;

        let statuses = Status::ALL.map(|status| self.status(status));
        for (pupil, cells) in &book.pupils {
            let Total { solved, out_of } = Total::of(book.work.iter().zip(cells));
            let Counts { done, late, missing, .. } = cells.iter().copied().collect();
            file.write_field(as_text(&visible(&pupil.name)))?;
            for total in [solved, out_of, done, late, missing] {
                file.write_field(total.to_string())?;
            }
            for cell @ Cell { solved, status, .. } in cells {
                file.write_field(if cell.has_score() {
                    solved.to_string()
                } else {
                    String::new()
                })?;
                file.write_field(&statuses[*status as usize])?;
            }
            file.write_record(None::<&str>)?;
        }
        Ok(file.into_inner()?)
    }
}
