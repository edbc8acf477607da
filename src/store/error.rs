//! What can go wrong with the data, worded for the operator.

use std::io;
use std::path::PathBuf;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(
        "the data folder {} is in use by another make24; stop that one, or set MAKE24_DATA_DIR to another folder",
        .0.display()
    )]
    Locked(PathBuf),

    #[error(
        "cannot write to the data folder {}: {reason}; make it writable, or set MAKE24_DATA_DIR to another folder",
        folder.display()
    )]
    Unwritable { folder: PathBuf, reason: io::Error },

    #[error(
        "the data is in format {0}, which is newer than this make24 reads; upgrade make24 (nothing was changed)"
    )]
    NewerFormat(u32),

    #[error("{} should hold the data's format version; write the number back, as on a backup's first line", .0.display())]
    NoFormat(PathBuf),

    /// It says what is missing. The command line adds what to do.
    #[error("the data is damaged: {0}")]
    Damaged(String),

    #[error(
        "cannot read or save the data: {0}; free disk space or mend the disk, then start again"
    )]
    Disk(io::Error),

    #[error("the running make24 could not export: {0}")]
    NotExported(String),

    #[error("line {line}: {problem}; nothing was imported")]
    BadLine { line: usize, problem: String },

    #[error(
        "{} already holds data; add --replace to overwrite it, or set MAKE24_DATA_DIR to an empty folder",
        .0.display()
    )]
    NotEmpty(PathBuf),

    /// It costs the one request that meets it.
    #[error("{0}")]
    Fault(String),

    #[error("the store has stopped")]
    Stopped,
}

impl StoreError {
    pub(super) fn unreadable_database() -> Self {
        Self::Damaged("some or all of the database cannot be read".into())
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Disk(error)
    }
}

impl From<sled::Error> for StoreError {
    fn from(error: sled::Error) -> Self {
        match error {
            // The log, or a file that it names, ends too soon.
            sled::Error::Io(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Self::unreadable_database()
            }
            sled::Error::Io(error) => Self::Disk(restored(error)),
            // sled's way of saying that an earlier write failed.
            sled::Error::ReportableBug(reason) => Self::Disk(io::Error::other(reason)),
            _ => Self::unreadable_database(),
        }
    }
}

/// sled copies an error as its `Debug` text, `Os { code: 28, … }`; this makes it readable again.
fn restored(error: io::Error) -> io::Error {
    let text = error.to_string();
    let code = text.split_once("Os { code: ").and_then(|(_, rest)| rest.split(',').next());
    code.and_then(|code| code.parse().ok()).map_or(error, io::Error::from_raw_os_error)
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_io() { Self::Disk(error.into()) } else { Self::Fault(error.to_string()) }
    }
}
