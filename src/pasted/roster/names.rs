//! What a name looks like.

use super::{Cells, cell};
use crate::pasted::rows::unnumbered;

/// Without its number, which here needs no mark, and without an address: `12 Ann <a@x.org>`.
pub fn bare(cell: &str) -> &str {
    let address =
        cell.rsplit_once('<').filter(|(_, rest)| rest.contains('@') && rest.ends_with('>'));
    let cell = unnumbered(address.map_or(cell, |(name, _)| name.trim()));
    let rest = cell.trim_start_matches(char::is_numeric);
    let is_marked = rest.starts_with(|c| " -–".contains(c) || is_han(c));
    if is_marked { rest.trim_start_matches([' ', '-', '–']) } else { cell }
}

pub fn joined(parts: &[&str]) -> String {
    let is_han = parts.iter().all(|part| is_all_han(part));
    let parts = Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty()));
    parts.join(if is_han { "" } else { " " })
}

/// Chinese parts the items of a list by `、` or by spaces, and pads a name of two characters to three.
pub fn side_by_side(cell: &str) -> Vec<String> {
    if !cell.split(' ').all(is_all_han) {
        return cell.trim_end_matches('。').split('、').map(|name| name.trim().into()).collect();
    }
    let mut names: Vec<String> = Vec::new();
    for word in cell.split(' ') {
        match names.last_mut().filter(|last| last.chars().count() == 1) {
            Some(last) => *last = format!("{last} {word}"),
            None => names.push(word.into()),
        }
    }
    names
}

/// Tells of a row with no heading above it whether it may be more than one pupil.
pub fn are_several<'a>(body: &[Cells], columns: &'a [usize]) -> impl Fn(&Cells) -> bool + use<'a> {
    let whole = |cells: &Cells| {
        let parts = columns.iter().map(|at| bare(cell(cells, *at))).filter(|part| !part.is_empty());
        Vec::from_iter(parts.map(is_a_whole_name))
    };
    let pairs = || body.iter().map(whole).filter(|parts| parts.len() == 2);
    let are_pairs_two =
        2 * pairs().filter(|parts| *parts == [true, true]).count() >= pairs().count();
    move |cells| match whole(cells)[..] {
        [_] => columns.iter().any(|at| side_by_side(bare(cell(cells, *at))).len() > 1),
        [first, second] => first && second && are_pairs_two,
        ref parts => parts.len() > 2,
    }
}

pub fn is_like_a_name(cell: &str) -> bool {
    let cell = bare(cell);
    cell.contains(char::is_alphabetic) && !cell.contains(|c: char| c.is_numeric() || c == '@')
}

pub fn is_a_whole_name(cell: &str) -> bool {
    cell.contains(' ') || is_all_han(cell) && cell.chars().count() > 1
}

pub fn is_all_han(text: &str) -> bool {
    text.chars().all(is_han)
}

fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9FFF}' | '\u{20000}'..='\u{323AF}')
}
