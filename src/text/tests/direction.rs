//! Persian lines, in the order in which a screen draws them from left to right.

use unicode_bidi::BidiInfo;

use super::locales::{keys, usage};
use crate::game::Points;

use crate::language::Language;
use crate::puzzle::{read, solve};
use crate::text::{Words, plain};
use crate::time::{Moment, Zone};

fn persian() -> Words {
    Words::new(Language::nearest("fa"), false)
}

/// With `w` for each Persian word.
pub fn drawn(html: &str) -> String {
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
    let words = persian();
    let hand = "3 3 8 8".parse().unwrap();
    let text = |html: String| {
        html.lines().filter(|line| !line.is_empty()).map(drawn).collect::<Vec<_>>().join("\n")
    };
    let finding = |sum| words.finding(&read(hand, sum).finding);
    let due = Moment(1_800_032_400_000);
    for (html, order) in [
        (finding("3*8-8+"), "3*8-8+"),
        (finding("3-8-8-3"), "3 − 8 − 8 − 3"),
        (finding("3-8-8-3"), "−16"),
        (words.thought(&solve(hand)[0]), "8 ÷ (1/3)"),
        (words.due(Zone::default().local(due)), "2027-01-15 17:00"),
        (format!("1. {} · {}", words.points(Points(30)), words.notation(due.day())), "2027-01-15"),
        (words.prize(Some(Points(10))), "+10"),
        (words.address("https://example.com/24/"), "https://example.com/24/"),
    ] {
        let shown = text(html);
        assert!(shown.contains(order), "{order} in {shown}");
    }
}

/// Fails for a sum, a command or a date that a right-to-left file leaves outside `LTR` and `<code>`.
#[test]
fn every_persian_text_keeps_the_order_of_its_own_sums_and_commands() {
    let language = Language::nearest("fa");
    let is_notation = |c: char| c.is_ascii_alphanumeric() || " +−×÷*/=()-".contains(c);
    let is_elsewhere = |key: &str| {
        ["words-", "terminal-", "help-terminal", "inline-placeholder"]
            .iter()
            .any(|start| key.starts_with(start))
    };
    let mut turned = Vec::new();
    for key in keys(language).iter().filter(|key| !is_elsewhere(key)) {
        for line in usage(language, key).1.iter().flat_map(|text| text.lines()) {
            let text = plain(line).replace(['\u{2066}', '\u{2069}'], "");
            let runs = text.split(|c| !is_notation(c)).map(|run| run.trim_matches([' ', '(', ')']));
            let mut sums =
                runs.filter(|run| run.contains(['+', '−', '×', '÷', '*', '/', '=', '-']));
            if sums.any(|sum| !drawn(line).contains(sum)) {
                turned.push(format!("{key}: {}", drawn(line)));
            }
        }
    }
    turned.dedup();
    assert!(turned.is_empty(), "{turned:#?}");
}

#[test]
fn names_and_scores_read_from_the_right() {
    let [ann, bob] = ["Ann Lee", "Bob"].map(|name| persian().name(name));
    assert_eq!(drawn(&format!("1. {ann} · 120")), "120 · Ann Lee .1");
    assert_eq!(drawn(&format!("نتیجه: {ann} 2–1 {bob}")), "Bob 1–2 Ann Lee :w");
    let labels = ["7B (2)", "Year 8!"].map(|name| persian().label(name));
    assert_eq!(drawn(&labels.join(" · ")), "Year 8! · 7B (2)");
}

#[test]
fn what_is_copied_has_no_marks_and_other_languages_have_none_at_all() {
    let html = "کد <code>/solve 3 3 8 8</code>";
    assert!(persian().laid_out(html.into()).contains("<code>/solve 3 3 8 8</code>"));
    assert_eq!(super::english().laid_out(html.into()), html);
    let in_terminal = Words::for_terminal(persian().language()).say("help-rules");
    assert!(in_terminal.contains(" + − × ÷ "), "{in_terminal}");
}
