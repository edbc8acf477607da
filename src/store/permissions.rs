//! Keeping the data from the machine's other users. Only Unix has the modes for it.

use std::fs::{self, DirBuilder, File, OpenOptions, Permissions};
use std::io;
use std::path::Path;

/// With the folders above it, where they are missing.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

pub fn create_private_file(path: &Path) -> io::Result<File> {
    private_file().truncate(true).open(path)
}

/// Opens a file to write, and makes it if it is missing.
pub fn private_file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true);
    options
}

/// A file or a folder, if it is there, but not what it holds. Not every disk has modes, so a
/// failure stops nothing.
pub fn make_private(path: &Path) {
    let narrowed = fs::metadata(path).ok().and_then(|found| owner_only(found.permissions()));
    if let Some(Err(error)) = narrowed.map(|narrowed| fs::set_permissions(path, narrowed)) {
        tracing::warn!(
            "other users can read {}, and that cannot be changed: {error}",
            path.display()
        );
    }
}

/// With all that it holds. A link may lead to what others share, and is left alone.
pub fn make_all_private(path: &Path) {
    if !path.is_symlink() {
        make_private(path);
        fs::read_dir(path)
            .into_iter()
            .flatten()
            .flatten()
            .for_each(|one| make_all_private(&one.path()));
    }
}

/// If standard output is a file, as an export's mostly is.
pub fn make_output_private() -> io::Result<()> {
    #[cfg(unix)]
    {
        let file = File::from(std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?);
        let found = file.metadata()?;
        if let Some(narrowed) = owner_only(found.permissions()).filter(|_| found.is_file()) {
            file.set_permissions(narrowed)?;
        }
    }
    Ok(())
}

/// `None` if they give nothing to others as they are.
#[cfg(unix)]
fn owner_only(permissions: Permissions) -> Option<Permissions> {
    use std::os::unix::fs::PermissionsExt;
    let mode = permissions.mode();
    (mode & 0o077 != 0).then(|| Permissions::from_mode(mode & !0o077))
}

#[cfg(not(unix))]
fn owner_only(_: Permissions) -> Option<Permissions> {
    None
}
