//! The guided first hand, in a private chat. It is no game, and nothing of it is stored.

use super::Page;
use super::play::make_way;
use crate::game::{Consequence, Edit, Guide, Input, Miss, Prompt, Remark};
use crate::host::announcement::{Announcement, Argument, Notice};
use crate::host::games::Games;
use crate::ids::Player;
use crate::puzzle::{Finding, Program};
use crate::store::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuideRequest {
    Open,
    Tap(Edit),
}

#[derive(Clone, Debug)]
pub enum GuidePage {
    Hand(Guide),
    /// With the answer, unless it was left unsolved.
    Over(Option<Program>),
}

pub(super) fn serve(games: &mut Games, request: GuideRequest) -> Result<()> {
    match request {
        _ if games.venue.id.is_group() => games.out.notify(Notice::PRIVATE_ONLY),
        GuideRequest::Open => {
            if make_way(games)? {
                games.venue.guide = Some(Box::default());
                games.out.post(Page::Guide(GuidePage::Hand(Guide::default())));
            }
        }
        GuideRequest::Tap(_) if games.here().is_some() => games.out.notify(Notice::new("stale")),
        GuideRequest::Tap(edit) => tap(games, edit),
    }
    Ok(())
}

/// After a restart it begins again.
fn tap(Games { venue, out, .. }: &mut Games, edit: Edit) {
    let mut guide = venue.guide.take().unwrap_or_default();
    guide.tap(edit);
    if let Some(solution) = guide.solution() {
        out.notify(Notice::new("cheer"));
        return out.show(Page::Guide(GuidePage::Over(Some(solution))));
    }
    // The toast comes at once, and the edit when the chat's pace allows.
    out.notify(prompt(&guide));
    out.show(Page::Guide(GuidePage::Hand(Guide::clone(&guide))));
    venue.guide = Some(guide);
}

/// A message while the guide is open. What is no answer, and does not end it, sees it again.
pub(super) fn say(Games { venue, out, .. }: &mut Games, player: Player, input: &Input) {
    let finding = match input {
        Input::Vote(_) => None,
        Input::Hint => Some(Finding::NotAnAnswer),
        Input::Text { text, .. } => Some(Guide::read(text)),
    };
    let page = match finding {
        None => GuidePage::Over(None),
        Some(Finding::Right(sum)) => GuidePage::Over(Some(sum)),
        Some(Finding::NotAnAnswer) => GuidePage::Hand(*venue.guide.clone().unwrap_or_default()),
        Some(finding) => {
            let (miss, then) = (Miss::Sum(finding), Consequence::TryAgain(None));
            return out.announce(Announcement::Remark(player, None, Remark::Wrong { miss, then }));
        }
    };
    venue.guide.take_if(|_| matches!(page, GuidePage::Over(_)));
    out.post(Page::Guide(page));
}

pub fn prompt(guide: &Guide) -> Notice {
    let (text, key) = match guide.prompt() {
        Prompt::FirstCard(_, card) => ("guide-first-card", card.to_string()),
        Prompt::Sign(op) => ("guide-sign", op.sign().into()),
        Prompt::SecondCard(_, card) => ("guide-second-card", card.to_string()),
        Prompt::Undo => return Notice::new("guide-undo"),
    };
    Notice::new(text).with("key", Argument::Text(key))
}
