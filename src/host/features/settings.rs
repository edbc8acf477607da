//! `/settings`.

use super::Page;
use crate::game::{ChatKind, Choice, Settings, Standard};
use crate::host::announcement::Notice;
use crate::host::replies::Replies;

pub fn serve(
    out: &mut Replies,
    settings: &mut Settings,
    choice: Option<Choice>,
    chat: ChatKind,
    standard: Standard,
) {
    let offers = Settings::offers(chat, standard);
    if let Some(choice) = choice {
        if !offers.iter().flatten().any(|offer| *offer == choice) {
            return out.notify(Notice::new("expired"));
        }
        out.notify(Notice::new("saved"));
        if settings.has(&choice, standard) {
            return;
        }
        settings.choose(choice, standard);
    }
    let ticked = |choice: Choice| (choice.clone(), settings.has(&choice, standard));
    let rows = offers.into_iter().map(|choices| choices.into_iter().map(ticked).collect());
    out.show(Page::Settings(rows.collect()));
}
