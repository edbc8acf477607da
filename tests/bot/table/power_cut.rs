//! A power cut, after which the disk holds only what was synced. See `power_cut.c`.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::text;
use crate::support::{Launch, Screen, Served, Site, make24};

struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        let disk = Self(TempDir::new().unwrap());
        ["live", "synced"].iter().for_each(|name| fs::create_dir(disk.at(name)).unwrap());
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bot/table/power_cut.c");
        let mut cc = Command::new("cc");
        let built = cc.args(["-shared", "-fPIC", source, "-o"]).arg(disk.at("cut.so")).status();
        assert!(built.expect("a C compiler, as the build needs").success());
        disk
    }

    fn at(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn in_use(&self, launch: Launch) -> Launch {
        let launch = launch.env("MAKE24_DATA_DIR", self.at("live/data").display());
        launch
            .env("LD_PRELOAD", self.at("cut.so").display())
            .env("SYNCED", self.at("synced").display())
    }

    /// Kills the table, and returns the export of what was synced.
    fn after_the_cut(&self, table: Served) -> String {
        drop(table);
        self.put_back(&self.at("live").metadata().unwrap().ino().to_string(), &self.at("after"));
        let export =
            make24(&["export"]).env("MAKE24_DATA_DIR", self.at("after/data").display()).run();
        assert_eq!(export.code, Some(0), "{}", export.stderr);
        export.stdout
    }

    fn put_back(&self, inode: &str, folder: &Path) {
        let synced = |inode: &str| fs::read(self.at("synced").join(inode)).unwrap_or_default();
        fs::create_dir(folder).unwrap();
        for line in String::from_utf8(synced(inode)).unwrap().lines() {
            match Vec::from_iter(line.splitn(3, ' '))[..] {
                ["folder", inode, name] => self.put_back(inode, &folder.join(name)),
                [_, inode, name] => fs::write(folder.join(name), synced(inode)).unwrap(),
                _ => panic!("not an entry of a folder: {line}"),
            }
        }
    }
}

fn records(export: &str) -> impl Iterator<Item = Value> {
    export.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn ask(screen: &Screen, class: &Value, request: Value, kind: &str) -> Value {
    screen.ask(json!({ "type": "class", "id": class, "request": request }), kind)
}

#[test]
fn a_class_of_30_with_150_pieces_of_work_keeps_every_confirmed_mark() {
    let mut before = Served::start();
    let teacher = before.guest();
    let made =
        teacher.ask(json!({ "type": "make_class", "name": "7B", "zone": "UTC" }), "class_key");
    let class = &made["class"]["id"];
    let names = String::from_iter((1..=30).map(|number| format!("Pupil {number}x\n")));
    let roster = ask(&teacher, class, json!({ "type": "add_pupils", "names": names }), "pupils");
    let terms = json!({ "title": "Last", "due": "", "timed": false, "holds_solutions": false });
    let set =
        json!({ "type": "set_work", "terms": terms, "choice": { "hands": 1, "list": "3 3 8 8" } });
    let work = ask(&teacher, class, set, "work")["work"]["id"].take();

    let mut all = Vec::from_iter(records(&before.export()));
    for record in &mut all {
        for id in 1000..1150 {
            if record["kind"] == "class" {
                let mut copy = record["work"][0].clone();
                copy["id"] = id.into();
                record["work"].as_array_mut().unwrap().push(copy);
            } else if record["kind"] == "pupil" {
                let mark = json!([id, 1_i64 << 62, "done", 1_798_416_000_000_i64, 1]);
                record["marks"].as_array_mut().unwrap().push(mark);
            }
        }
    }
    let disk = Disk::new();
    let input = String::from_iter(all.iter().map(|record| format!("{record}\n")));
    assert_eq!(disk.in_use(make24(&["import"])).run_with_input(input).code, Some(0));

    let table = Served::with(|launch| disk.in_use(launch));
    for row in roster["pupils"].as_array().unwrap() {
        let join = json!({ "type": "join_class", "code": row["code"] });
        let pupil = table.open(text(&table.guest().ask(join, "pupil_session")["token"]));
        let hand = ask(&pupil, class, json!({ "type": "play", "work": work }), "hand");
        assert_eq!(pupil.play(hand, "s")[1]["type"], "result");
    }
    let export = disk.after_the_cut(table);
    let marks = records(&export).filter_map(|record| record["marks"].as_array().cloned());
    assert_eq!(marks.flatten().filter(|mark| mark[2] == "done").count(), 30 * 151);
}

/// Asks for a new guest, and gives their id if one was made. `None` once the table is gone.
fn new_guest(site: Site) -> Option<Option<String>> {
    let answer = site.request(Method::POST, "/api/session", &[("origin", &site.origin())])?;
    let is_made = answer.status == 200 && !answer.body.is_empty();
    Some(is_made.then(|| answer.token().split('.').nth(1).unwrap().to_owned()))
}

#[test]
fn a_new_folder_keeps_its_first_record() {
    let disk = Disk::new();
    let table = Served::with(|launch| disk.in_use(launch));
    let guest = new_guest(*table).flatten().unwrap();
    assert!(disk.after_the_cut(table).contains(&guest));
}

/// Only a debug build's clock can be set to the next day, on which the database is rewritten.
#[cfg(debug_assertions)]
#[test]
fn a_cut_at_any_stage_of_a_rewriting_keeps_all_that_was_confirmed() {
    // Two syncs of folders make the copy's files last, and two more its taking the old one's place.
    for syncs in 1..=4 {
        let disk = Disk::new();
        let table = Served::with(|launch| {
            let launch = disk.in_use(launch).env("CUT_AFTER", syncs);
            launch.env("MAKE24_TEST_CLOCK_FILE", disk.at("clock").display())
        });
        let mut guests = vec![new_guest(*table).flatten().unwrap()];
        fs::write(disk.at("synced/armed"), "").unwrap();
        fs::write(disk.at("clock"), "86400").unwrap();
        crate::support::poll("the cut", || {
            std::thread::sleep(std::time::Duration::from_millis(20));
            new_guest(*table).map(|made| guests.extend(made)).is_none().then_some(())
        });
        let export = disk.after_the_cut(table);
        assert_eq!(guests.iter().find(|guest| !export.contains(*guest)), None, "after {syncs}");
    }
}
