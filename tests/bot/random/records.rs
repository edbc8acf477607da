//! The records of a server that is running, from a copy of its files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::make24;

/// By their paths in the data folder.
#[derive(PartialEq)]
pub struct Snapshot(BTreeMap<PathBuf, Vec<u8>>);

impl Snapshot {
    pub fn of(data: &Path) -> Self {
        let mut files = BTreeMap::new();
        // The totals first, since the database may be ahead of them and not behind.
        let mut paths = vec![data.join("db"), data.join("totals")];
        while let Some(path) = paths.pop() {
            paths.extend(fs::read_dir(&path).into_iter().flatten().flatten().map(|it| it.path()));
            let name = path.strip_prefix(data).expect("it is in the folder");
            files.extend(fs::read(&path).ok().map(|bytes| (name.to_owned(), bytes)));
        }
        Self(files)
    }

    /// The lines that only one of the two exports has. `None` if a copy was torn by a write.
    pub fn changes_to(&self, later: &Self) -> Option<Vec<String>> {
        if self == later {
            return Some(Vec::new());
        }
        let (before, after) = std::thread::scope(|scope| {
            let before = scope.spawn(|| self.records());
            let after = later.records();
            Some((before.join().expect("an export")?, after?))
        })?;
        let gone = before.difference(&after).map(|line| format!("- {line}"));
        Some(gone.chain(after.difference(&before).map(|line| format!("+ {line}"))).collect())
    }

    fn records(&self) -> Option<BTreeSet<String>> {
        let export = make24(&["export"]);
        for (name, bytes) in &self.0 {
            let path = export.dir().join("make24-data").join(name);
            fs::create_dir_all(path.parent()?).and_then(|()| fs::write(path, bytes)).ok()?;
        }
        let output = Some(export.run()).filter(|output| output.code == Some(0))?;
        let records = output.stdout.lines().filter(|line| !line.starts_with(r#"{"kind":"end""#));
        Some(records.map(String::from).collect())
    }
}
