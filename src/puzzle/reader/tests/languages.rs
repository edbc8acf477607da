//! Each language's words for the signs, "equals" and "no solution".

use super::{all, finding, none_right};
use crate::language::Language;
use crate::puzzle::claims_no_solution;
use crate::puzzle::verdict::Verdict;

/// Each makes 24 with that sign at `_`, and with no other.
const SUMS: [(&str, &str, &str); 4] = [
    ("words-plus", "1 2 3 4", "(1 _ 3) * (2 + 4)"),
    ("words-minus", "1 1 3 9", "(9 _ 1) * 3 * 1"),
    ("words-times", "2 2 3 8", "(3 _ 8) + 2 - 2"),
    ("words-divided-by", "1 2 4 12", "(12 _ 2) * 4 * 1"),
];

#[test]
fn each_word_is_its_sign_and_no_other() {
    for (key, ..) in SUMS {
        for word in Language::all_words(key) {
            for (sign, hand, sum) in SUMS {
                let text = sum.replace('_', word);
                assert_eq!(finding(hand, &text).is_right(), sign == key, "{text}");
            }
        }
    }
}

#[test]
fn each_word_for_equals_states_a_result() {
    for word in Language::all_words("words-equals") {
        all(Verdict::Right, "1 2 3 4", &[&format!("1*2*3*4 {word} 24")]);
        none_right("1 2 3 4", &[&format!("1+2+3+4 {word} 24")]);
    }
}

#[test]
fn whole_answers_are_read_in_words() {
    let texts = [
        "8 умножить на 3 плюс 5 минус 5 равно 24",
        "8 помножити на 3 плюс 5 мінус 5 дорівнює 24",
        "8 por 3 más 5 menos 5 es igual a 24",
        "la respuesta es 8 por 3 más 5 menos 5",
        "8*3+5-5 por fin",
        "8 vezes 3 mais 5 menos 5 é igual a 24",
        "8 kali 3 tambah 5 kurang 5 sama dengan 24",
        "8 गुणा 3 जमा 5 घटा 5 बराबर 24",
        "۸ ضرب در ۳ به‌علاوه ۵ منهای ۵ مساوی ۲۴",
        "8乘以3加5減5等於24",
    ];
    all(Verdict::Right, "3 5 5 8", &texts);
}

#[test]
fn a_word_of_one_language_does_not_mend_an_answer_in_another() {
    // `por` is times in Spanish, and ends "divided by" there and in Portuguese.
    none_right(
        "3 5 5 8",
        &[
            "8 dividido por 3 + 5 - 5",
            "divido 8 por 3 + 5 - 5",
            "8 por 3 mais 5 menos 5",
            "8 kali 3 mais 5 menos 5",
            "8 умножить на 3 tambah 5 - 5",
        ],
    );
    // "3 times", as in how often; "but"; "about".
    none_right("3 5 5 8", &["8 + 5 - 5, 3 kali", "5 - 5 mas", "8 sobre 3 + 5 - 5"]);
}

#[test]
fn each_language_can_say_that_there_is_no_solution() {
    for claim in Language::all_words("words-no-solution") {
        assert!(claims_no_solution(&format!("{}!", claim.to_uppercase())), "{claim}");
    }
    assert!(!claims_no_solution("tiene solución") && !claims_no_solution("ada solusi"));
}
