//! A set's results: to share, as a list, and as a spreadsheet.

use super::{challenge, english, entry, link, mark};
use crate::game::HandResults;
use crate::host::Page;
use crate::host::features::challenges::ChallengePage;
use crate::host::features::sets::SetResult;

fn csv(name: &str) -> String {
    let entry = entry(name, vec![mark(true, 1, 12)], false);
    let file = english().spreadsheet(2, entry.player.as_slice(), |_| Ok(Some(entry.clone())));
    String::from_utf8(file.unwrap()).unwrap()
}

#[test]
fn a_result_to_share_is_squares_and_a_time() {
    let marks = [(true, 0, 8), (true, 0, 14), (true, 1, 20), (false, 0, 60), (true, 0, 30)];
    let hands =
        HandResults(marks.map(|(solved, hints, seconds)| mark(solved, hints, seconds)).into());
    let result = SetResult {
        hands,
        rank: Some(3),
        held: false,
        streak: None,
        leaders: challenge(5, Vec::new()),
    };
    assert_eq!(english().share(&result), "24 challenge\n🟩🟩🟨🟥🟩 1:42");
}

#[test]
fn nothing_solved_has_no_rank_and_no_streak() {
    let leaders = challenge(2, vec![entry("Ann", Vec::new(), true)]);
    let result = SetResult {
        hands: HandResults::default(),
        rank: Some(1),
        held: false,
        streak: Some(0),
        leaders,
    };
    assert_eq!(
        english().set_result(&result),
        "24 challenge\n🟥🟥 0:00\n0 of 2 solved\n\n– Ann · 🟥🟥 0:00"
    );
}

#[test]
fn a_list_shows_who_is_still_playing_and_counts_a_long_set() {
    let page = |hands| {
        let results = challenge(hands, vec![entry("Ann", vec![mark(true, 0, 9)], false)]);
        english().page(&Page::Challenges(ChallengePage::Results(results)), &link)
    };
    assert!(page(3).ends_with("\n1. Ann · 🟩⬜⬜ 0:09 (playing)"), "{}", page(3));
    assert!(page(20).ends_with("\n1. Ann · 1/20 0:09 (playing)"), "{}", page(20));
}

#[test]
fn the_spreadsheet_is_marked_as_utf_8_and_has_four_columns_for_each_hand() {
    let expected = concat!(
        "\u{FEFF}",
        r#""Rank","Name","Solved","Seconds","Finished","#,
        r#""Hand 1 cards","Hand 1 answer","Hand 1 tries","Hand 1 hints","#,
        r#""Hand 2 cards","Hand 2 answer","Hand 2 tries","Hand 2 hints""#,
        "\r\n",
        r#"1,"王, ""小明""",1,42.0,"no","3 3 8 8","8 ÷ (3 − 8 ÷ 3)",2,1,"","","","""#,
        "\r\n",
    );
    assert_eq!(csv("王,\n\"小明\""), expected);
}

#[test]
fn a_name_is_never_a_formula_whether_commas_or_semicolons_split_the_cells() {
    let names = [
        "=1+1",
        "+1",
        "-1",
        "@SUM(A1)",
        "\t=1",
        "\r=1",
        "\u{200B}=1",
        "＝1",
        "a;=1",
        "a;\"=1",
        "a\",=1",
    ];
    for (name, delimiter) in names.into_iter().flat_map(|name| [(name, b','), (name, b';')]) {
        let file = csv(name);
        let mut builder = csv::ReaderBuilder::new();
        let rows = builder.delimiter(delimiter).flexible(true).from_reader(file.as_bytes());
        let rows: Vec<_> = rows.into_records().map(Result::unwrap).collect();
        assert_eq!(rows.len(), 1, "{name:?}");
        let is_formula = |cell: &str| cell.trim_start().starts_with(['=', '+', '-', '@', '＝']);
        assert!(!rows[0].iter().any(is_formula), "{name:?}: {rows:?}");
    }
}
