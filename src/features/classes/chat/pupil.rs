//! What a pupil reads.

use super::{LISTED_WORK, Paged, Say, icon, named_button, turns};
use crate::features::classes::requests::PagePart;
use crate::features::classes::views::{
    Cell, ClassBoardRow, Desk, Heading, OwnWork, Status, WorkView,
};
use crate::text::{ChatMessage, dotted, lines, paragraphs};

/// The rows of a board, before the reader's own.
const LEADERS: usize = 10;

impl Say<'_> {
    pub fn desk(self, desk: &Desk) -> ChatMessage {
        let id = desk.class.id;
        let name = self.with("class-own-name", [("name", self.label(&desk.name).into())]);
        if self.part == PagePart::Confirm {
            let heading = lines([self.class_title(&desk.class), name]);
            let html = paragraphs([heading, self.say("confirm-leave-class")]);
            return self.confirm(
                html,
                format!(":open:{id}"),
                "button-leave-yes",
                format!(":leave:{id}"),
            );
        }
        let line = |(work, cell): &&(WorkView, Cell)| {
            let title = format!("{} {}", icon(cell.status), self.work_name(work));
            let due = if cell.to_do { self.due_date(work) } else { String::new() };
            dotted([title, self.own_mark(*cell, work), due])
        };
        let page = Paged::of(desk.to_do_first(), LISTED_WORK, self.part);
        let work = lines(page.items.iter().map(line));
        let html = paragraphs([
            lines([dotted([self.class_title(&desk.class), self.page_number(&page)]), name]),
            if work.is_empty() { self.say("class-no-work-yet") } else { work },
            self.class_board(desk.board.as_deref()),
        ]);
        let each = page.items.iter().map(|(work, cell)| {
            let icon = if cell.to_do && !desk.class.archived { "▶️" } else { "📄" };
            vec![named_button(
                &format!("{icon} {}", work.title),
                format!(":play:{id}:{}", work.id.0),
            )]
        });
        let room = desk.room.and_then(|room| self.table("button-join", &format!("room={room}")));
        let last = vec![
            self.to("button-leave-class", format!("c:open:{id}")),
            self.to("button-classes", ":list"),
        ];
        ChatMessage::new(html, each.chain([turns(&page, &format!("open:{id}")), vec![room], last]))
    }

    pub fn review(
        self,
        OwnWork { class, work, mark: cell, stage, hands, held, board }: &OwnWork,
    ) -> ChatMessage {
        let is_held = *held && !cell.reopened && hands.0.solved() < hands.0.0.len() as u32;
        let note = match cell.status {
            Status::Erased if !cell.reopened => self.say("work-erased-own"),
            _ if is_held => self.say("solution-held"),
            _ => String::new(),
        };
        let html = paragraphs([
            lines([
                self.work_heading(class, work),
                format!("{} {}", icon(cell.status), self.own_mark(*cell, work)),
                self.stage(*stage),
            ]),
            self.answered(hands),
            note,
            self.class_board(board.as_deref()),
        ]);
        ChatMessage::new(html, [vec![self.to("button-own-work", format!(":open:{}", class.id))]])
    }

    pub fn work_news(self, news: &str, class: &Heading, work: &WorkView) -> ChatMessage {
        let html =
            paragraphs([self.say(&format!("work-news-{news}")), self.work_heading(class, work)]);
        ChatMessage::new(
            html,
            [vec![self.to("button-play-work", format!(":play:{}:{}", class.id, work.id.0))]],
        )
    }

    fn own_mark(self, cell: Cell, work: &WorkView) -> String {
        match cell.status {
            Status::Missing if cell.reopened => self.say("status-to-do"),
            _ => self.mark(cell, work),
        }
    }

    fn class_board(self, board: Option<&[ClassBoardRow]>) -> String {
        let rows = board.unwrap_or_default().iter().enumerate();
        let rows = rows.filter(|(index, row)| *index < LEADERS || row.is_own).map(|(_, row)| {
            dotted([format!("{}. {}", row.place, self.name(&row.name)), row.solved.to_string()])
        });
        let rows = lines(rows);
        if rows.is_empty() { rows } else { lines([self.say("class-board"), rows]) }
    }
}
