//! The floor: a bare teloxide bot that answers every message with one fixed text and keyboard.

use teloxide::prelude::*;
use teloxide::types::{InlineKeyboardMarkup, ParseMode};

use crate::crowd::Crowd;
use crate::support::{self, Setup};

/// With this argument, the benchmark's own program is the echo bot.
pub const ARGUMENT: &str = "be-the-echo-bot";

/// An echo bot that sends what make24 sent in `sample`.
pub fn setup(sample: &support::Message) -> Setup {
    let in_code = |text: String, sum: &&str| text.replace(sum, &format!("<code>{sum}</code>"));
    let html = sample.spans("code").iter().fold(sample.text.clone(), in_code);
    let program = std::env::current_exe().expect("the benchmark's path");
    Crowd::bot()
        .launch(|launch| launch.program(&program).args(&[ARGUMENT]))
        .env("ECHO_HTML", html)
        .env("ECHO_KEYBOARD", serde_json::json!({ "inline_keyboard": sample.keyboard }))
}

/// On one thread, like make24: tokio's default runtime would cost it more.
#[tokio::main(flavor = "current_thread")]
pub async fn run() {
    let setting = |name| std::env::var(name).expect("set by `setup`");
    let html = setting("ECHO_HTML");
    let keyboard: InlineKeyboardMarkup =
        serde_json::from_str(&setting("ECHO_KEYBOARD")).expect("a keyboard");
    let echo = Update::filter_message().endpoint(move |bot: Bot, message: Message| {
        let reply = bot.send_message(message.chat.id, &html).parse_mode(ParseMode::Html);
        let reply = reply.reply_markup(keyboard.clone());
        async { reply.await.map(drop) }
    });
    Dispatcher::builder(Bot::from_env(), echo).build().dispatch().await;
}
