//! Duels in the chat.

#[cfg(debug_assertions)]
mod calendar;
mod friends;
mod groups;
mod leaving;
mod rated;
mod records;

use crate::support::{Bot, Message, Player};

/// A new invitation, and its link.
#[track_caller]
fn invite(player: &Player) -> (Message, String) {
    player.say("/duel friend");
    let invitation = player.next_with("Duel a friend");
    let link = invitation.spans("url")[0].to_owned();
    (invitation, link)
}

/// Starts a rated duel, and reads its first hand.
#[track_caller]
fn find(player: &Player) -> Message {
    player.say("Find an opponent");
    player.next_hand()
}

/// A whole rated duel. Returns the result as the first player reads it, and as the second does.
#[track_caller]
fn rated_duel((first, moves): (&Player, &str), (second, replies): (&Player, &str)) -> [Message; 2] {
    first.play_to(find(first), moves).says("waits for the next player");
    let result = second.play_to(find(second), replies);
    [first.next(), result]
}

#[track_caller]
fn url_of(message: &Message, label: &str) -> String {
    message.button(label).and_then(|button| button.url.clone()).expect("a button with a link")
}

/// Stops the bot, and gives its data.
fn export(bot: &mut Bot) -> Vec<serde_json::Value> {
    bot.close();
    let lines = bot.command(&["export"]).run().stdout;
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
