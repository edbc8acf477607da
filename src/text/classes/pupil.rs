//! What a pupil reads.

use super::{LISTED_WORK, Paged, icon};
use crate::host::features::classes::{
    BoardRow, Cell, Desk, Heading, News, Part, Review, Status, WorkView,
};
use crate::text::{Words, dotted, lines, paragraphs};

/// The rows of a board, before the reader's own.
const LEADERS: usize = 10;

impl Words {
    pub(super) fn desk(self, desk: &Desk, part: Option<Part>) -> String {
        let name = self.with("class-own-name", [("name", self.label(&desk.name).into())]);
        if part == Some(Part::Confirm) {
            let heading = lines([self.class_title(&desk.class), name]);
            return paragraphs([heading, self.say("confirm-leave-class")]);
        }
        let line = |(work, cell): &&(WorkView, Cell)| {
            let title = format!("{} {}", icon(cell.status), self.work_name(&desk.class, work));
            let due =
                if cell.is_to_do() { self.due_date(&desk.class, work) } else { String::new() };
            dotted([title, self.own_mark(*cell, work), due])
        };
        let page = Paged::of(desk.to_do_first(), LISTED_WORK, part);
        let work = lines(page.items.iter().map(line));
        paragraphs([
            lines([dotted([self.class_title(&desk.class), self.page_number(&page)]), name]),
            if work.is_empty() { self.say("class-no-work-yet") } else { work },
            self.class_board(desk.board.as_deref()),
        ])
    }

    pub(in crate::text) fn review(self, review: &Review) -> String {
        let Review { class, work, cell, hands, shows_solutions, board } = review;
        let is_held = !shows_solutions && !cell.reopened && hands.solved() < hands.0.len() as u32;
        let note = match cell.status {
            Status::Erased if !cell.reopened => self.say("work-erased-own"),
            _ if is_held => self.say("solution-held"),
            _ => String::new(),
        };
        paragraphs([
            lines([
                self.work_heading(class, work),
                format!("{} {}", icon(cell.status), self.own_mark(*cell, work)),
            ]),
            self.answered(&hands.0, *shows_solutions),
            note,
            self.class_board(board.as_deref()),
        ])
    }

    pub(super) fn work_news(self, news: News, class: &Heading, work: &WorkView) -> String {
        let lead = self.say(match news {
            News::Set => "work-news-set",
            News::Reminder => "work-news-reminder",
            News::Reopened => "work-news-reopened",
        });
        paragraphs([lead, self.work_heading(class, work)])
    }

    fn own_mark(self, cell: Cell, work: &WorkView) -> String {
        match cell.status {
            Status::Missing if cell.reopened => self.say("status-to-do"),
            _ => self.mark(cell, work),
        }
    }

    fn class_board(self, board: Option<&[BoardRow]>) -> String {
        let rows = board.unwrap_or_default().iter().enumerate();
        let rows = rows.filter(|(index, row)| *index < LEADERS || row.is_own).map(|(_, row)| {
            dotted([format!("{}. {}", row.place, self.name(&row.name)), row.solved.to_string()])
        });
        let rows = lines(rows);
        if rows.is_empty() { rows } else { lines([self.say("class-board"), rows]) }
    }
}
