//! Persian lines, in the order in which a screen draws them from left to right.

use unicode_bidi::BidiInfo;

use crate::language::Language;
use crate::text::{Words, plain};

fn persian() -> Words {
    Words::new(Language::nearest("fa"), false)
}

/// With `w` for each Persian word.
fn drawn(html: &str) -> String {
    let text = plain(&persian().laid_out(html.into()));
    let bidi = BidiInfo::new(&text, None);
    let line = &bidi.paragraphs[0];
    assert!(line.level.is_rtl(), "{text}");
    let mut drawn: Vec<char> = bidi.reorder_line(line, line.range.clone()).chars().collect();
    drawn.retain(|c| !matches!(c, '\u{200C}'..='\u{200F}' | '\u{2066}'..='\u{2069}'));
    drawn.iter_mut().filter(|c| c.is_alphabetic() && !c.is_ascii()).for_each(|c| *c = 'w');
    drawn.dedup_by(|one, other| one == other && *one == 'w');
    drawn.into_iter().collect()
}

#[test]
fn cards_sums_dates_and_commands_keep_their_order_among_persian_words() {
    for (html, order) in [
        ("3♠️  10♥️  K♦️  A♣️", "3♠️  10♥️  K♦️  A♣️"),
        ("راه: <code>(9 − 1) × 3</code>", "(9 − 1) × 3 :w"),
        ("با 8 − 3 شروع", "w 8 − 3 w"),
        ("با 8 ÷ (1/3) شروع", "w 8 ÷ (1/3) w"),
        ("فقط + − × ÷ و", "w + − × ÷ w"),
        ("روز 2027-01-15 17:00", "2027-01-15 17:00 w"),
        ("با /deal شروع", "w /deal w"),
        ("درست، +10", "+10 ،w"),
        ("حاصل −5.", ".−5 w"),
    ] {
        assert_eq!(drawn(html), order);
    }
}

#[test]
fn names_and_scores_read_from_the_right() {
    let [ann, bob] = ["Ann Lee", "Bob"].map(|name| persian().name(name));
    assert_eq!(drawn(&format!("1. {ann} · 120")), "120 · Ann Lee .1");
    assert_eq!(drawn(&format!("نتیجه: {ann} 2–1 {bob}")), "Bob 1–2 Ann Lee :w");
}

#[test]
fn what_is_copied_has_no_marks_and_other_languages_have_none_at_all() {
    let html = "کد <code>/solve 3 3 8 8</code>";
    assert!(persian().laid_out(html.into()).contains("<code>/solve 3 3 8 8</code>"));
    assert_eq!(super::english().laid_out(html.into()), html);
}
