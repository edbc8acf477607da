//! Names are text, whatever is in them.

use super::english;
use crate::text::plain;

fn shown(name: &str) -> String {
    english().name(name)
}

#[test]
fn ordinary_names_are_left_alone() {
    for name in ["Ann", "Mary-Jo O'Neil Jr.", "小明", "Zoë 2", "👩‍👩‍👧", "प्रिया"]
    {
        assert_eq!(shown(name), name);
    }
}

#[test]
fn markup_is_escaped_and_reads_the_same_in_a_toast() {
    assert_eq!(shown("<b>A&amp;B"), "&lt;b&gt;A&amp;amp;B");
    assert_eq!(plain(&shown("<b>A&amp;B</b>")), "<b>A&amp;B</b>");
}

#[test]
fn what_telegram_would_make_tappable_is_code() {
    for name in ["/stop", "@admin", "#tag", "$TON", "evil.com", "evil。com", "tg://x", "555 0100"]
    {
        assert_eq!(shown(name), format!("<code>{name}</code>"));
    }
}

#[test]
fn a_name_that_draws_nothing_is_replaced() {
    for name in [
        "",
        " \n",
        "\u{3164}",
        "\u{2800}",
        "\u{1D159}",
        "\u{1D165}",
        "\u{200B}\u{200D}",
        "\u{301}\u{FE0F}",
        "❤️🖤",
    ] {
        assert_eq!(shown(name), "Player", "{name:?}");
    }
}

#[test]
fn a_name_cannot_break_flip_or_fake_its_line() {
    assert_eq!(shown("Ann\n\u{2028}1) Bob"), "Ann 1) Bob");
    assert_eq!(shown("\u{202E}nnA\u{2067}"), "nnA");
    assert_eq!(shown("שרה\u{2069}"), "\u{200E}\u{2068}שרה\u{2069}");
    assert_eq!(shown("Ann ❤️❤️"), "Ann");
}

#[test]
fn long_names_are_clipped_between_characters() {
    assert_eq!(shown(&"W".repeat(129)), "W".repeat(24) + "…");
    assert_eq!(shown(&"👩‍👩‍👧".repeat(20)), "👩‍👩‍👧".repeat(9) + "…");
    assert_eq!(shown(&format!("Z{}", "\u{301}".repeat(100))).chars().count(), 8);
}

#[test]
fn every_language_has_each_made_up_name() {
    use crate::ids::{Player, PlayerId};
    let first = PlayerId::new_guest().0;
    let guests = (first..first + 16).map(|id| Player { id: PlayerId(id), name: "".into() });
    let guests: Vec<_> = guests.collect();
    for language in crate::language::Language::all() {
        let names = crate::text::Words::new(language, false).names(guests.iter().map(Some));
        let names = Vec::from_iter(names.iter().map(|name| name.html()));
        let animals = names.iter().map(|name| name.split_once(' ').unwrap().0);
        let animals: std::collections::BTreeSet<_> =
            animals.filter(|one| !one.is_empty()).collect();
        assert_eq!(animals.len(), 16, "{language}: {names:?}");
    }
}
