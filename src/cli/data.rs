//! The commands that work on the data folder, and what to do when its data is damaged.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use crate::store::{self, StoreError};
use crate::terminal;

pub fn export(folder: &Path) -> anyhow::Result<()> {
    let folder = existing(folder)?;
    advising(&folder, || Ok(store::export(&folder)?))
}

pub fn import(folder: &Path, file: Option<&Path>, replace: bool) -> anyhow::Result<()> {
    let imported = match file {
        Some(path) => {
            let cannot_open = || format!("cannot open {}, so nothing was imported", path.display());
            let file = File::open(path).with_context(cannot_open)?;
            store::import(folder, terminal::as_utf8(file), replace)?
        }
        None => store::import(folder, terminal::input(), replace)?,
    };
    _ = writeln!(io::stderr(), "imported {} records", imported.records);
    if imported.was_changed {
        _ = writeln!(
            io::stderr(),
            "some were edited or spoilt after the export: their checksum does not match"
        );
    }
    Ok(())
}

pub fn accept_loss(folder: &Path) -> anyhow::Result<()> {
    let salvaged = store::accept_loss(&existing(folder)?)?;
    _ = writeln!(io::stderr(), "kept the {} records that could be read", salvaged.records);
    if let Some(old) = salvaged.old {
        _ = writeln!(io::stderr(), "the old database stays for seven days in {}", old.display());
    }
    Ok(())
}

/// Runs `work`. If it finds the data in `folder` damaged, the error gives the two ways on.
pub fn advising(folder: &Path, work: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<()> {
    let Err(error) = work() else { return Ok(()) };
    let Some(StoreError::Damaged(missing)) = error.downcast_ref() else { return Err(error) };
    let folder = std::path::absolute(folder)?;
    let program = quoted(&std::env::current_exe().unwrap_or_else(|_| "make24".into()))?;
    let option = format!("--data-dir {}", quoted(&folder)?);
    let restore = match store::newest_good_backup(&folder) {
        Some(backup) => format!(
            "To go back to the newest good backup, run this as the bot's user:\n    {program} import --replace {option} {}",
            quoted(&backup)?
        ),
        None => format!(
            "There is no good backup in {}; one from elsewhere loads with `import --replace`.",
            folder.join("backups").display()
        ),
    };
    bail!(
        "the data in {} is damaged: {missing}.\n{restore}\nTo go on with what can still be read, which may be nothing, run this as the bot's user:\n    {program} accept-loss {option}",
        folder.display()
    )
}

/// The full path of a folder that has held data.
fn existing(folder: &Path) -> anyhow::Result<PathBuf> {
    let folder = std::path::absolute(folder)?;
    if !store::has_held_data(&folder) {
        bail!("there is no data in {}; set MAKE24_DATA_DIR to the bot's folder", folder.display());
    }
    Ok(folder)
}

/// As one word for a shell.
fn quoted(path: &Path) -> anyhow::Result<String> {
    if cfg!(windows) && path.to_string_lossy().contains([' ', '&', '(', ')', '^']) {
        return Ok(format!("\"{}\"", path.display()));
    } else if cfg!(windows) {
        return Ok(path.display().to_string());
    }
    Ok(shlex::try_quote(&path.to_string_lossy())?.into_owned())
}
