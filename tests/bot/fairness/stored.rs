//! What the tests of the data folder share.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Bot;

#[track_caller]
pub fn export(bot: &Bot) -> String {
    let output = bot.command(&["export"]).run();
    assert_eq!(output.code, Some(0), "{}", output.stderr);
    output.stdout
}

#[track_caller]
pub fn import(bot: &Bot, input: &str) {
    let output = bot.command(&["import", "--replace"]).run_with_input(input);
    assert_eq!(output.code, Some(0), "{}", output.stderr);
}

/// An export of the oldest kind, with this many players and nothing else.
pub fn players(count: usize, name: &str) -> String {
    let player = |id| format!("{{\"kind\":\"player\",\"id\":{id},\"name\":\"{name} {id}\"}}\n");
    let players: String = (1..=count).map(player).collect();
    format!("{{\"kind\":\"format\",\"version\":1}}\n{players}{{\"kind\":\"end\"}}\n")
}

/// Where the backup of this many days ago lies.
pub fn backup(bot: &Bot, days_ago: i64) -> PathBuf {
    let day = crate::support::date_in(-days_ago);
    bot.data_dir().join(format!("backups/make24-{day}.jsonl"))
}

pub type Files = BTreeMap<PathBuf, Vec<u8>>;

pub fn files(folder: &Path) -> Files {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => BTreeMap::from([(path, bytes)]),
        Err(_) => files(&path),
    };
    paths.flat_map(read).collect()
}

/// Makes the bot's data folder hold just these files.
pub fn put_back(bot: &Bot, files: &Files) {
    _ = fs::remove_dir_all(bot.data_dir());
    for (path, bytes) in files {
        write(path, bytes);
    }
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}
