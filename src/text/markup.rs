//! HTML, and the notation that is the same in every language.

use std::fmt::Display;
use std::time::Duration;

use crate::game::LivesLeft;
use crate::puzzle::{Step, Value};

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// In `<code>`, Telegram makes no command of the `/3` in a sum, and no link of anything.
pub fn code(text: impl Display) -> String {
    format!("<code>{}</code>", escape(&text.to_string()))
}

/// What one of our own HTML texts looks like without its markup.
pub fn plain(html: &str) -> String {
    let outside_tags = html.split('<').enumerate().map(|(index, part)| match index {
        0 => part,
        _ => part.split_once('>').map_or(part, |(_, text)| text),
    });
    outside_tags.collect::<String>().replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

pub fn value(value: Value) -> String {
    value.to_string().replace('-', "−")
}

/// `8 ÷ (1/3)`.
pub fn operation(step: Step) -> String {
    let operand = |operand: Value| {
        let bare = *operand.numer() >= 0 && (operand.is_integer() || !step.op.binds_tightly());
        if bare { value(operand) } else { format!("({})", value(operand)) }
    };
    format!("{} {} {}", operand(step.left), step.op.sign(), operand(step.right))
}

/// `8 ÷ (1/3) = 24`.
pub fn equation(step: Step) -> String {
    format!("{} = {}", operation(step), value(step.result))
}

pub fn hearts(hearts: LivesLeft) -> String {
    "❤️".repeat(hearts.left.into()) + &"🖤".repeat(hearts.lost.into())
}

/// `31.2`.
pub fn tenths(time: Duration) -> String {
    format!("{}.{}", time.as_secs(), time.subsec_millis() / 100)
}

/// `1:42`.
pub fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
