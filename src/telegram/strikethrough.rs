//! What a player has struck through is no part of what they say.

use teloxide::types::{MessageEntity, MessageEntityKind};

/// Entities count in UTF-16 units. They may overlap, and come in any order.
pub fn without_struck(text: &str, entities: &[MessageEntity]) -> String {
    let struck = entities.iter().filter(|entity| entity.kind == MessageEntityKind::Strikethrough);
    let mut spans: Vec<_> =
        struck.map(|span| span.offset..span.offset.saturating_add(span.length)).collect();
    spans.sort_unstable_by_key(|span| span.start);
    let (mut spans, mut offset) = (spans.into_iter().peekable(), 0);
    let mut kept = text.to_owned();
    kept.retain(|letter| {
        while spans.next_if(|span| span.end <= offset).is_some() {}
        let is_struck = spans.peek().is_some_and(|span| span.contains(&offset));
        offset += letter.len_utf16();
        !is_struck
    });
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn without(text: &str, spans: &[(usize, usize)]) -> String {
        let entity = |&(offset, length)| MessageEntity::strikethrough(offset, length);
        without_struck(text, &spans.iter().map(entity).collect::<Vec<_>>())
    }

    #[test]
    fn offsets_count_neither_bytes_nor_letters() {
        assert_eq!(without("🤔加8*23", &[(5, 1)]), "🤔加8*3");
        assert_eq!(without("1🤔2", &[(1, 2)]), "12");
    }

    #[test]
    fn spans_may_overlap_nest_and_overrun_the_text() {
        assert_eq!(without("0123456789", &[(4, 3), (1, 4), (2, 1), (0, 0)]), "0789");
        assert_eq!(without("0123", &[(2, usize::MAX), (usize::MAX, 1)]), "01");
    }
}
