//! Who can read the data folder, and how long erased data stays in it.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::format_2::with_the_old_folder;
use crate::support::{Bot, make24, poll};

/// The folder and all that is in it.
pub fn paths(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.flat_map(|entry| paths(&entry.path())).chain([folder.into()]).collect()
}

fn open_to_others(folder: &Path) -> Vec<PathBuf> {
    let is_open =
        |path: &PathBuf| path.metadata().is_ok_and(|it| it.permissions().mode() & 0o077 != 0);
    paths(folder).into_iter().filter(is_open).collect()
}

#[test]
fn a_new_folder_an_old_one_and_an_export_are_their_owners_alone() {
    let old = with_the_old_folder();
    for path in paths(&old.data_dir()) {
        fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
    }
    for mut bot in [Bot::setup().table().stopped(), old] {
        bot.reconfigure(|launch| launch.after_shell("umask 0"));
        let mut first = bot.command(&["serve"]).spawn();
        first.wait_for_log("The table is at");
        bot.site().guest();
        first.kill();
        let mut table = bot.command(&["serve"]).spawn();
        let backups = || paths(&bot.data_dir().join("backups"));
        poll("a backup", || backups().into_iter().find(|path| path.extension().is_some()));
        table.wait_for_log("The table is at");
        table.kill();
        assert_eq!(open_to_others(&bot.data_dir()), [""; 0].map(PathBuf::from));

        let export = bot.command(&["export"]).after_shell("umask 0; exec > export").run();
        assert_eq!(export.code, Some(0), "{export:?}");
        assert!(open_to_others(&bot.dir().join("export")).is_empty());
        for args in [&["import", "--replace", "export"][..], &["accept-loss"], &["play"]] {
            assert_eq!(bot.command(args).run().code, Some(0));
            assert_eq!(open_to_others(&bot.data_dir()), [""; 0].map(PathBuf::from), "{args:?}");
        }
    }
}

#[test]
fn a_folder_that_holds_other_things_too_stays_open_and_the_data_in_it_does_not() {
    let import = make24(&["import", "--data-dir", "."]);
    let theirs = import.dir().join("notes");
    fs::write(&theirs, "").unwrap();
    for path in paths(import.dir()) {
        fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
    }
    assert_eq!(import.run_with_input(crate::format_2::EXPORT).code, Some(0));
    assert_eq!(open_to_others(import.dir()), [theirs, import.dir().into()]);
}
