//! Long values, stored in pieces so that sled never uses its blob files.
//!
//! sled puts a page of over a quarter of a segment, 64 KiB, in a file of its own. It never syncs
//! those, may delete one before its successor is on disk, and leaves many behind. A page is split
//! at 17 entries, so with no value longer than a piece it stays in the log.
//!
//! A value's first piece lies at its key. A piece of the full length may be followed by another.
//! Formats 1 and 2 stored a value of any length as one piece, which reads the same way.

use sled::IVec;

const PIECE_BYTES: usize = 2000;
/// What the keys of all later pieces start with. Every other key comes before it.
pub const LATER_PIECES: u8 = u8::MAX;

pub fn may_go_on(piece: &[u8]) -> bool {
    piece.len() == PIECE_BYTES
}

/// The pieces that are stored for a key, in order.
pub fn read(tree: &sled::Tree, key: &[u8]) -> sled::Result<Vec<IVec>> {
    let mut pieces = Vec::from_iter(tree.get(key)?);
    while pieces.last().is_some_and(|last| may_go_on(last))
        && let Some(next) = tree.get(key_of(key, pieces.len()))?
    {
        pieces.push(next);
    }
    Ok(pieces)
}

pub fn join(mut pieces: Vec<IVec>) -> Option<IVec> {
    if pieces.len() > 1 { Some(pieces.concat().into()) } else { pieces.pop() }
}

/// The writes that turn the `stored` pieces of a key into those of `value`; `None` removes.
pub fn writes(key: &[u8], stored: &[IVec], value: Option<IVec>) -> Vec<(IVec, Option<IVec>)> {
    let new = match value {
        Some(long) if long.len() > PIECE_BYTES => {
            long.chunks(PIECE_BYTES).map(IVec::from).collect()
        }
        short => Vec::from_iter(short),
    };
    let changed = (0..stored.len().max(new.len())).filter(|at| stored.get(*at) != new.get(*at));
    changed.map(|at| (key_of(key, at), new.get(at).cloned())).collect()
}

fn key_of(key: &[u8], piece: usize) -> IVec {
    match piece as u32 {
        0 => key.into(),
        later => [&[LATER_PIECES], key, &later.to_be_bytes()].concat().into(),
    }
}
