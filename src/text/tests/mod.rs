//! The wording: complete in every language, harmless, and within Telegram's limits.

mod coach;
mod direction;
mod keys;
mod lengths;
pub mod locales;
mod names;

use super::{ButtonTarget, Chat, ChatMessage, Links, Words, plain};
use crate::ids::ChatId;
use crate::language::Language;

pub use direction::drawn;

pub fn english() -> Words {
    Words::new(Language::default(), false)
}

pub fn all_words() -> impl Iterator<Item = Words> {
    Language::all()
        .flat_map(|language| [false, true].map(|in_group| Words::new(language, in_group)))
}

/// With the longest name that a bot can have.
pub fn in_chat<T>(words: Words, word: impl FnOnce(Chat) -> T) -> T {
    word(Chat {
        words,
        links: &Links { username: "b".repeat(32), ..Links::default() },
        id: ChatId(1),
    })
}

/// Right-to-left, tappable, and piled with marks up to the clipping limit.
pub fn worst_name() -> String {
    "ש\u{5B8}@\u{301}".repeat(32)
}

#[track_caller]
pub fn assert_fits(html: &str, limit: usize) {
    let persian = Words::new(Language::nearest("fa"), false);
    let is_persian = html.contains(['ا', 'ی']);
    let length = plain(&if is_persian { persian.laid_out(html.into()) } else { html.into() })
        .chars()
        .count();
    assert!((1..=limit).contains(&length), "{length}: {html}");
}

/// In every language. Telegram takes 4096 characters in a message, and 64 bytes in a button.
#[track_caller]
pub fn assert_message_fits(word: impl Fn(Chat) -> ChatMessage) {
    for message in all_words().map(|words| in_chat(words, &word)) {
        assert_fits(&message.html, 4096);
        for button in message.buttons.into_iter().flatten().flatten() {
            assert!(
                !matches!(&button.target, ButtonTarget::Data(data) if "1:".len() + data.len() > 64),
                "{}",
                button.label
            );
        }
    }
}
