//! A challenge's longest messages, and its spreadsheet.

use super::{ChallengeList, chat, file};
use crate::features::sets::tests::{fullest, mark};
use crate::features::sets::{Attempt, Set};
use crate::game::{Deal, HandResults, Options, SetId};
use crate::ids::{ChallengeId, Player, PlayerId};
use crate::text::tests::{assert_message_fits, english};
use crate::time::Moment;

fn csv(name: &str) -> String {
    let (player, hands) =
        (Player { id: PlayerId(1), name: name.into() }, HandResults(vec![mark(true, 1, 12)]));
    let attempt =
        |id| Ok(Some(Attempt::new(id, SetId::Challenge(ChallengeId(1)), &hands, false, Moment(0))));
    String::from_utf8(
        file::write(english(), Default::default(), 2, &[player], attempt)
            .unwrap()
            .finish()
            .unwrap(),
    )
    .unwrap()
}

#[test]
fn the_fullest_pages_fit() {
    for hands in [5, 50] {
        assert_message_fits(|chat| chat::own_results(chat, &fullest(chat.words, hands, 40)));
        assert_message_fits(|chat| {
            let challenges = vec![fullest(chat.words, hands, 3); 10];
            chat::list(
                chat,
                &ChallengeList { challenges, page: u16::MAX, has_older: true, highest_card: 13 },
            )
        });
    }
    let (id, deal) = (ChallengeId(1), Deal::of("10 10 10 K".parse().unwrap(), &mut rand::rng()));
    let mut set =
        Set::new(SetId::Challenge(id), None, Moment(0), Options::default(), vec![deal; 50]);
    (set.title, set.swappable) = (fullest(english(), 1, 0).terms.title, true);
    assert_message_fits(|chat| chat::hands(id, set.clone()).message(chat).unwrap());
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
