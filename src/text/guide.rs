//! The guided first hand.

use super::markup::{code, equation};
use super::{Words, lines, paragraphs};
use crate::game::Guide;
use crate::host::features::guide::{GuidePage, prompt};

impl Words {
    pub(super) fn guide(self, page: &GuidePage) -> String {
        match page {
            GuidePage::Hand(guide) => paragraphs([
                format!("<b>{}</b>\n{}", self.say("guide-title"), self.say("guide-intro")),
                self.cards(Guide::deal()),
                lines(guide.steps().into_iter().map(|step| code(equation(step)))),
                format!("👉 {}", self.notice(&prompt(guide))),
            ]),
            GuidePage::Over(solution) => {
                let solved = |sum| self.with("guide-solved", [("sum", code(sum).into())]);
                let solved = solution.as_ref().map(|sum| format!("🎉 {}", solved(sum)));
                paragraphs([solved.unwrap_or_default(), self.say("guide-next")])
            }
        }
    }
}
