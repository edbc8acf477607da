//! `make24 lesson`.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::support::{Launch, free_port, make24, poll};

/// From a fresh folder, for the user with this home, whose browser notes what it is asked to open.
fn lesson(home: &Path, port: u16) -> Launch {
    let browser = home.join("xdg-open");
    if !browser.exists() {
        fs::write(&browser, "#!/bin/sh\necho \"$1\" > \"$HOME/opened\"\n").unwrap();
        fs::set_permissions(&browser, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let launch = make24(&["lesson", "--listen", &format!("127.0.0.1:{port}")]);
    launch.env("HOME", home.display()).env("PATH", home.display())
}

#[test]
#[cfg(target_os = "linux")]
fn it_opens_the_browser_and_finds_its_data_from_another_folder() {
    let (home, port) = (tempfile::tempdir().unwrap(), free_port());
    let (first, newer) = (lesson(home.path(), port), lesson(home.path(), port));
    let mut running = first.spawn();
    let opened = poll("the browser", || {
        fs::read_to_string(home.path().join("opened")).ok().filter(|text| text.ends_with('\n'))
    });
    assert_eq!(opened, format!("http://127.0.0.1:{port}/?at=lesson\n"));
    assert!(newer.run().stderr.contains("a lesson is running already"));
    running.kill();
    let mut running = newer.spawn();
    let greeting = running.read_until(|text| text.contains("Keep this window open"));
    assert!(greeting.contains("/.local/share/make24 (existing database)"), "{greeting}");
}

#[test]
fn a_taken_port_gives_way_to_the_next() {
    let (home, taken) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port();
    let launch = lesson(home.path(), port);
    let greeting = launch.spawn().read_until(|text| text.contains("Keep this window open"));
    assert!(
        greeting.contains(&format!("Another program has port {port}, so this lesson is on port ")),
        "{greeting}"
    );
    assert!(!greeting.contains(&format!(":{port}/")), "{greeting}");
}
