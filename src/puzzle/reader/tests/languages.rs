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

/// What people put around a sum, which stands at the `#`.
const TALK: &str = "А # правильно?|а #|А #?|#, а?|# - а что, нельзя?|# — в уме|К слову, #|т.е. #|\
    # ч.т.д.|ах #|# ха|# хд|# за 1 секунду|# с 1-й попытки|вариант 2 #|№1 #|б) #|ещё один #|\
    # - два варианта|# все четыре карты|А # вірно?|крок 1 #|creo q #|Creo Q #|es q #|# q tal?|xq #|\
    # x fin|# por favor|# más o menos|salu2 #|1º #|# es un clásico|# sin pistas|acho q #|\
    A # está certa?|# mas não sei|um dos jeitos: #|kira2 #|kira² #|Kira2: #|cara ke-2 #|# kali ya|\
    एक तरीका #|# बता दो|# 5 सेकंड में|# نه؟|روش ۲: #|۱- #|# 发朋友圈|方案2：#|# 頂尖|step 2 #|\
    # - as expected|# took me a while|# suma 24|#, в два счёта|解法二：#|\
    # using each card once";

#[test]
fn talk_neither_spoils_a_sum_nor_gives_it_a_card() {
    for frame in TALK.split('|') {
        all(Verdict::Right, "1 3 5 7", &[&frame.replace('#', "(5+7)*(3-1)")]);
        all(Verdict::Right, "2 3 5 7", &[&frame.replace('#', "3*7+5-2")]);
        // Each lacks one card, which the talk might pass for.
        for (hand, sum) in [
            ("1 2 4 8", "(8+4)*2"),
            ("1 3 4 4", "3*(4+4)"),
            ("1 2 4 8", "(8+4)*1"),
            ("3 4 5 12", "(3+4-5)"),
            ("1 3 5 10", "5*3+10"),
        ] {
            none_right(hand, &[&frame.replace('#', sum)]);
        }
    }
}

#[test]
fn no_word_that_changes_a_sum_is_dropped() {
    let frames = "# в квадрате|корень из #|# пополам|# * два|#*дама|# минус один правильно?|\
        # плюс бубновый король|два * #|# на два|# у квадраті|# мінус п’ять|# al cubo|la mitad de #|\
        # por dos|# menos un as|# por el rey|# mais um certo?|raiz quadrada de #|# pangkat dua|\
        # kali dua|# का वर्ग|# को दो से गुणा करो|# به توان دو|# منهای یک|#*圈|#再乘个圈|#減凱";
    // The reader knows none of these words, and the sign is enough.
    let unknown = "# * zwei|#*штуку|штука * #|# x pi|# times something|# dikali sesuatu|#乘以某数";
    for frame in frames.split('|').chain(unknown.split('|')) {
        none_right("1 3 5 7", &[&frame.replace('#', "(5+7)*(3-1)")]);
        none_right("2 3 5 7", &[&frame.replace('#', "3*7+5-2")]);
    }
    all(Verdict::Malformed, "1 3 5 7", &["(5+7) hoch zwei * (3-1)", "(5+7) kuadrat x (3-1)"]);
}

#[test]
fn numbers_are_read_in_words() {
    let texts = [
        "семь умножить на пять равно тридцать пять, минус восемь, минус три",
        "сім помножити на п'ять мінус вісім мінус три",
        "creo que siete por cinco son treinta y cinco, menos ocho, menos tres",
        "sete vezes cinco menos oito menos três dá vinte e quatro",
        "tujuh kali lima kurang delapan kurang tiga",
        "सात गुणा पाँच घटा आठ घटा तीन",
        "هفت ضرب در پنج منهای هشت منهای سه",
    ];
    all(Verdict::Right, "3 5 7 8", &texts);
    none_right("3 5 7 9", &texts);
    let talk = ["tengo dos hijos y un perro", "буду через два-три часа", "um dos mais difíceis"];
    all(Verdict::NotAnAnswer, "1 2 3 4", &talk);
}

#[test]
fn each_name_of_a_card_has_its_value_and_no_other() {
    let lists = ["words-numbers", "words-cards"].into_iter().flat_map(Language::all_words);
    for (value, names) in lists.map(|entry| entry.split_once(": ").unwrap()) {
        let Ok(card @ 1..=13) = value.parse::<u8>() else { continue };
        for name in names.split('/').map(|name| name.trim_end_matches('*')) {
            let text = format!("{name} * 3 * 8 / {card}");
            all(Verdict::Right, &format!("3 8 {card} {card}"), &[&text]);
        }
    }
}

#[test]
fn russian_card_letters_are_not_their_latin_look_alikes() {
    all(Verdict::Right, "1 11 12 13", &["(К-В)*Д*Т", "(к-в)хдхт", "а (К - В) * Д * Т можно?"]);
    none_right("2 2 10 10", &["Т+Т+2+2"]);
}

#[test]
fn steps_are_labelled_and_joined_as_each_language_does() {
    let texts = [
        "5+7=12, а 3-1=2, а 12*2=24",
        "а) 5+7=12 б) 3-1=2 в) 12*2=24",
        "1-й шаг 5+7=12, 2-й шаг 3-1=2, 3-й шаг 12*2=24",
        "1ª 5+7=12 2ª 3-1=2 3ª 12x2=24",
        "1.- 5+7=12\n2.- 3-1=2\n3.- 12x2=24",
        "paso 1 5+7=12 paso 2 3-1=2 paso 3 12x2=24",
        "۱- ۵+۷=۱۲\n۲- ۳-۱=۲\n۳- ۱۲×۲=۲۴",
    ];
    all(Verdict::Right, "1 3 5 7", &texts);
    all(Verdict::Right, "2 4 10 10", &["۴÷۱۰=۰/۴ ، ۲+۰/۴=۲/۴ ، ۲/۴×۱۰=۲۴"]);
    none_right("2 4 10 10", &["۴÷۱۰=۰/۵ ، ۲+۰/۵=۲/۴ ، ۲/۴×۱۰=۲۴"]);
    all(Verdict::Right, "3 3 8 8", &["ответ 8:(3-8:3)", "answer 8:(3-8:3)", "ответ 2: 8:(3-8:3)"]);
    none_right("1 3 4 4", &["4+4=8, а 8*3=24", "4+4=8 а(8*3)=24", "1ª(4+4)*3", "3*(4+4) 1 кофе"]);
}
