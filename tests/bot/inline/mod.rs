//! Inline mode.

mod duels;
mod queries;
mod switching_on;
mod test_api;

use crate::support::{Bot, Message, Player, Setup};

fn start(setup: Setup) -> Bot {
    let mut bot = setup.stopped();
    bot.enable_inline_mode();
    bot.restart();
    bot
}

/// These people in a chat that the bot is not in. None of them has ever written to it.
fn strangers<const N: usize>(bot: &Bot, names: [&str; N]) -> [Player; N] {
    let chat = bot.supergroup("Elsewhere").without_bot();
    names.map(|name| chat.member(name))
}

#[track_caller]
fn url_of(message: &Message, label: &str) -> String {
    message.button(label).and_then(|button| button.url.clone()).expect("a button with a link")
}

/// What the Share button under `message` types.
#[track_caller]
fn shared_by(message: &Message) -> &str {
    message.button("Share").and_then(|button| button.inline_query()).expect("an inline button")
}

/// Stops the bot, and gives the kind of each record that names the player.
fn records_of(bot: &mut Bot, player: &Player) -> Vec<String> {
    bot.close();
    let export = bot.command(&["export"]).run().stdout;
    let lines = export.lines().filter(|line| line.contains(&player.user.id.to_string()));
    let kind = |line: &str| line.parse::<serde_json::Value>().unwrap()["kind"].to_string();
    lines.map(|line| kind(line).replace('"', "")).collect()
}
