//! `/class`: a teacher and their pupils, with no web address.

mod access;
#[cfg(debug_assertions)]
mod dates;
mod erasing;
mod holding;
mod limits;
mod running;
#[cfg(debug_assertions)]
mod term;

use crate::support::{Bot, Message, Player};

/// Three hands, with a clock that cannot run out.
const HANDS: &str = "untimed\n1 2 3 4\n4 6 1 1\n3 3 8 8";

/// Taps buttons one after the other, each on the page that the last one led to.
#[track_caller]
pub fn go(player: &Player, page: &Message, labels: &[&str]) -> Message {
    labels.iter().fold(player.current(page), |page, label| {
        let toast = player.tap_on(&page, label);
        assert_eq!(toast.text, "", "{label} under:\n{page}");
        player.edited(&page)
    })
}

/// The same, from a new `/class`.
#[track_caller]
fn open(player: &Player, labels: &[&str]) -> Message {
    player.say("/class");
    go(player, &player.next_with("Your classes"), labels)
}

/// Returns the pupils' link.
#[track_caller]
fn make_class(teacher: &Player, name: &str) -> String {
    link_in(&go(teacher, &new_class(teacher, name), &["Invite pupils"]))
}

/// In UTC, unless the teacher has another class. Returns its page.
#[track_caller]
pub fn new_class(teacher: &Player, name: &str) -> Message {
    let page = teacher.ask(format!("/class new {name}"));
    if page.contains("Which time zone") { teacher.ask("UTC") } else { page }
}

#[track_caller]
fn link_in(page: &Message) -> String {
    page.spans("url")[0].to_owned()
}

#[track_caller]
fn join(pupil: &Player, link: &str) -> Message {
    agree(pupil, &pupil.follow(link))
}

/// To an invitation, and if a name is asked for, under that on Telegram.
#[track_caller]
pub fn agree(pupil: &Player, invitation: &Message) -> Message {
    let page = go(pupil, invitation, &[invitation.labels()[0][0]]);
    if page.labels().concat().len() == 1 { pupil.ask(&pupil.user.first_name) } else { page }
}

/// A class called 7B, with its link.
#[track_caller]
fn class<const N: usize>(bot: &Bot, names: [&str; N]) -> (Player, String, [Player; N]) {
    let teacher = bot.private("Ms Lee");
    let (link, pupils) = (make_class(&teacher, "7B"), names.map(|name| bot.private(name)));
    pupils.iter().for_each(|pupil| _ = join(pupil, &link));
    (teacher, link, pupils)
}

#[track_caller]
fn draft(teacher: &Player, words: &str) -> Message {
    open(teacher, &["7B", "Set work"]).says("Describe the work");
    teacher.ask(words)
}

#[track_caller]
fn set_work(teacher: &Player, title: &str, due: &str) -> Message {
    let due = if due.is_empty() { String::new() } else { format!("due {due}") };
    go(teacher, &draft(teacher, &format!("{due} \"{title}\" {HANDS}")), &["Send to pupils"])
}

/// Starts the work that the pupil is told of next.
#[track_caller]
fn start(pupil: &Player, title: &str) -> Message {
    pupil.tap_on(&pupil.next_with(title), "Start");
    pupil.next_hand()
}

/// The rows of the gradebook, with the heading first.
#[track_caller]
fn gradebook(teacher: &Player) -> Vec<Vec<String>> {
    teacher.tap_on(&open(teacher, &["7B"]), "CSV");
    let file = teacher.next_document();
    assert!(file.name.ends_with(".csv") && file.bytes.starts_with("\u{FEFF}".as_bytes()));
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(&file.bytes[..]);
    reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

/// Stops the bot.
#[track_caller]
fn export(bot: &mut Bot) -> String {
    bot.close();
    let export = bot.command(&["export"]).run();
    assert_eq!(export.code, Some(0), "{}", export.stderr);
    export.stdout
}

fn records(export: &str, kind: &str) -> Vec<serde_json::Value> {
    let all = export.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    all.filter(|record| record["kind"] == kind).collect()
}

/// Stops the bot, and starts it on a changed export.
#[track_caller]
fn reimport(bot: &mut Bot, change: impl FnOnce(String) -> String) {
    let changed = change(export(bot));
    let import = bot.command(&["import", "--replace"]).run_with_input(changed);
    assert_eq!(import.code, Some(0), "{}", import.stderr);
    bot.restart();
}
