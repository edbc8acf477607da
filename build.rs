//! Copies out of each file of `locales/` the little that is needed of every language, so that the
//! rest of it is never paged in unless somebody reads that language. The excerpts share one file,
//! since the system pages in 64 KiB around whatever is read.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs, io};

/// Each excerpt's name, and how its keys start.
const EXCERPTS: [(&str, &[&str]); 2] =
    [("profile", &["command-", "bot-"]), ("words", &["words-", "level-", "button-"])];

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let paths = fs::read_dir("locales")?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ftl"));
    paths.sort();
    let (mut hash, mut excerpts) = (DefaultHasher::new(), String::new());
    for path in paths {
        let file = fs::read_to_string(&path)?;
        file.hash(&mut hash);
        let code = path.file_stem().unwrap_or_default().display();
        for (name, starts) in EXCERPTS {
            excerpts += &format!("\0{code} {name}\n{}", excerpt(&file, starts));
        }
    }
    fs::write(out.join("excerpts"), excerpts)?;
    println!("cargo::rustc-env=LOCALES_HASH={:x}", hash.finish());
    println!("cargo::rerun-if-changed=locales");
    Ok(())
}

/// The messages whose keys start in one of these ways.
fn excerpt(file: &str, starts: &[&str]) -> String {
    let mut is_wanted = false;
    let lines = file.lines().filter(|line| {
        if line.starts_with(|c: char| c.is_ascii_alphabetic() || c == '#' || c == '-') {
            is_wanted = starts.iter().any(|start| line.starts_with(start));
        }
        is_wanted
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}
