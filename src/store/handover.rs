//! An export beside a running server, which has the database to itself.
//!
//! The asker leaves an empty file in the data folder, and the server answers with another. So only
//! those who may read the data can ask for it, and nothing listens.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Store;
use super::error::{Result, StoreError};
use super::files::{remove, rename};
use super::permissions::{create_private_file, make_output_private};

const PREFIX: &str = "export-";
/// The endings of a request's file, in the order in which it has them.
const WANTED: &str = "wanted";
const BEGUN: &str = "begun";
const DONE: &str = "done";
const FAILED: &str = "failed";
const LOOK: Duration = Duration::from_millis(50);
/// How long either side waits for the other to take up a file.
const PATIENCE: Duration = Duration::from_secs(30);

/// Writes the present data of `folder` to standard output, whether or not a server runs on it.
pub fn export(folder: &Path) -> Result<()> {
    let request = folder.join(format!("{PREFIX}{:016x}", rand::random::<u64>()));
    let [wanted, done, failed] = [WANTED, DONE, FAILED].map(|end| request.with_extension(end));
    let mut asked = None;
    loop {
        if let Some(mut answer) = take(&done)? {
            return Ok(io::copy(&mut answer, &mut output()).map(drop)?);
        } else if let Some(reason) = take(&failed)? {
            return Err(StoreError::NotExported(io::read_to_string(reason)?));
        }
        // The server may stop at any moment.
        match Store::open(folder) {
            Err(StoreError::Locked(_)) if asked.is_none() => {
                asked = Some(create_private_file(&wanted).map(|_| Instant::now())?);
            }
            Err(StoreError::Locked(_))
                if asked.is_some_and(|asked| asked.elapsed() < PATIENCE)
                    || [request.with_extension(BEGUN), done.clone(), failed.clone()]
                        .iter()
                        .any(|file| file.exists()) =>
            {
                std::thread::sleep(LOOK);
            }
            store => {
                remove(&wanted)?;
                return store?.export(output());
            }
        }
    }
}

fn output() -> impl Write {
    if let Err(error) = make_output_private() {
        tracing::warn!("other users can read the export, and that cannot be changed: {error}");
    }
    io::stdout().lock()
}

/// Opens a file, if it is there, and takes it out of its folder.
fn take(path: &Path) -> Result<Option<File>> {
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        file => remove(path).and(Ok(Some(file?))),
    }
}

/// Answers the requests that wait, and removes the answers that nobody has taken.
pub(super) fn answer(folder: &Path, export: impl Fn(&mut File) -> Result<()>) -> Result<()> {
    for request in files_in(folder) {
        if request.extension().is_some_and(|end| end == WANTED) {
            let begun = request.with_extension(BEGUN);
            let mut file = create_private_file(&begun)?;
            remove(&request)?;
            let Err(error) = export(&mut file) else {
                rename(&begun, &request.with_extension(DONE))?;
                continue;
            };
            create_private_file(&begun)?.write_all(error.to_string().as_bytes())?;
            rename(&begun, &request.with_extension(FAILED))?;
        } else if fs::metadata(&request)
            .and_then(|file| file.modified())
            .is_ok_and(|at| !at.elapsed().is_ok_and(|age| age < PATIENCE))
        {
            remove(&request)?;
        }
    }
    Ok(())
}

pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let ours = files.filter(|file| file.file_name().to_string_lossy().starts_with(PREFIX));
    let is_known =
        |end: &std::ffi::OsStr| [WANTED, BEGUN, DONE, FAILED].iter().any(|one| end == *one);
    ours.map(|file| file.path()).filter(|path| path.extension().is_some_and(is_known)).collect()
}
