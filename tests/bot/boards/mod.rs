//! The friends' boards, play that is held off the public ones, reports and the operator's list.

mod friends;
mod holding;
pub mod rating;
mod reports;

use crate::support::{Bot, Message, Player, Setup};

/// Every solve of a test is quicker than this.
const A_MINUTE: u32 = 60_000;

fn holding_under(ms: u32) -> Setup {
    Bot::setup().env("MAKE24_HOLD_UNDER_MS", ms)
}

fn with_operator(setup: Setup) -> (Bot, Player) {
    let mut bot = setup.stopped();
    let operator = bot.private("Op");
    bot.reconfigure(|launch| launch.env("MAKE24_ADMINS", operator.id()));
    bot.restart();
    // A bot cannot write to one who has never written to it.
    operator.ask("/privacy");
    (bot, operator)
}

/// A standard run of so many solves.
#[track_caller]
fn run(player: &Player, solves: usize) -> Message {
    player.play(player.deal(), &"s".repeat(solves));
    player.ask("/stop")
}

#[track_caller]
fn daily(player: &Player, moves: &str) -> Message {
    player.play_to(player.ask("/daily"), moves)
}

/// The operator's list, read past any word that there is something new on it.
#[track_caller]
fn cases(operator: &Player) -> Message {
    operator.say("/reports");
    operator.next_where("the list", |list| {
        list.contains("Reported and held") || list.contains("No reports")
    })
}

#[track_caller]
fn hide_name(player: &Player) {
    let page = player.ask("/privacy");
    player.tap_on(&page, "Hide my name");
    player.edited(&page);
}

/// Stops the bot, and starts it again on an import of its export, which is returned.
#[track_caller]
fn export_and_import(bot: &mut Bot) -> String {
    bot.close();
    let export = bot.command(&["export"]).run();
    let import = bot.command(&["import", "--replace"]).run_with_input(export.stdout.clone());
    assert_eq!((export.code, import.code), (Some(0), Some(0)), "{}", import.stderr);
    bot.restart();
    export.stdout
}

#[track_caller]
fn assert_no_trace(export: &str, player: &Player) {
    let id = player.user.id.to_string();
    assert!(export.split(|c: char| !c.is_ascii_digit()).all(|number| number != id), "{export}");
}
