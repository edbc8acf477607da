//! One sum, in other digits, signs and brackets.

use super::all;
use crate::puzzle::verdict::Verdict::{Malformed, Right, WrongCards, WrongValue};

#[test]
fn digits_of_any_script() {
    all(
        Right,
        "2 3 5 12",
        &[
            "١٢/(٣-٥/٢)",
            "१२/(३-५/२)",
            "১২/(৩-৫/২)",
            "๑๒/(๓-๕/๒)",
            "၁၂/(၃-၅/၂)",
            "１２／（３－５／２）",
            "𝟏𝟐/(𝟛-𝟧/𝟸)",
            "1️⃣2️⃣➗(3️⃣➖5️⃣➗2⃣)",
            "⑫/(③-❺/➋)",
            "Ⅻ/(Ⅲ-Ⅴ/Ⅱ)",
            "🂭/(🂳-🃅/🃒)",
            "十二除以（三减五除以二）",
            "拾贰÷(叁-伍÷贰)",
            "twelve over (three minus five over two)",
        ],
    );
    all(Right, "1 3 10 10", &["🔟+⑩+3+1", "十加十加三加一", "1️⃣0️⃣+t+3+a"]);
    all(Malformed, "1 1 2 12", &["①②*2*1*1", "1\u{a0}2*2*1*1", "1♠2*2*1*1", "1₂*2*1*1"]);
    all(Malformed, "1 1 2 12", &["12/½*1", "12/.5*1", "12.0*2*1*1"]);
}

#[test]
fn card_letters_and_suits() {
    all(
        Right,
        "1 11 12 13",
        &[
            "(K-J)*Q*A",
            "(k-j)xqxa",
            "(K-J)QxA",
            "AxQx(K-J)",
            "（Ｋ－Ｊ）＊Ｑ＊ａ",
            "(К-J)хQхА",
            "(Κ-J)*Q*🅰️",
            "(♠K-♥️J)*♦︎Q*♧A",
            "(K♠️ − J❤️) × Q♦ × A♣️",
            "(king minus jack) times queen times ace",
            "a*q*(k-j)",
            "a x q x (k - j)",
            "A (K-J) Q",
            "(k-j) q x a",
            "(黑桃K减红桃J)乘Q乘A",
        ],
    );
}

#[test]
fn signs() {
    let dashes = "‐‑‒–—―−﹣－➖ー一".chars().map(|c| format!("5*6{c}4{c}2"));
    let stars = "xXхХχｘ×✕✖⨯∗＊·⋅∙•・❌".chars().map(|c| format!("5{c}6-4-2"));
    let pluses = "＋➕﹢十".chars().map(|c| format!("4*5{c}6-2"));
    dashes.chain(stars).chain(pluses).for_each(|text| all(Right, "2 4 5 6", &[&text]));
    for slash in "/:：∶÷➗∕⁄／".chars() {
        all(
            Right,
            "2 3 5 12",
            &[&format!("12{slash}(3-5{slash}2)"), &format!("12 {slash} (3 - 5 {slash} 2)")],
        );
    }
    all(
        Right,
        "2 3 5 12",
        &["12: (3-5: 2)", "12 divided by (3 MINUS 5 div 2)", r"12 \div (3 - 5 \div 2)"],
    );
    all(
        Right,
        "2 4 5 6",
        &[
            "4 times 5 plus 6 minus 2 equals 24",
            "4times5plus6minus2",
            "4 multiplied by 5 plus 6 take away 2",
            "4乘以5加上6减去2等于24",
            "四乘五加六減二等於二十四",
            "4*️⃣5+6——2",
            r"4\*5+6-2",
            "four times five plus six minus two is twenty-four",
        ],
    );
}

#[test]
fn brackets() {
    for pair in ["[]", "{}", "（）", "［］", "【】", "〔〕", "「」", "《》", "⟨⟩", "❨❩", "（)"]
    {
        let [open, close] = pair.chars().collect::<Vec<_>>()[..] else { panic!("{pair}") };
        all(Right, "1 3 5 7", &[&format!("{open}5+7{close}*{open}3-1{close}")]);
    }
    all(Right, "1 3 5 7", &["(((5)+(7))*((3-1)))", "(5+\n7)*\n(3-1)", "(5+7)\n*(3-1)"]);
}

#[test]
fn implied_times_binds_like_times() {
    all(Right, "1 3 5 7", &["(5+7)(3-1)", "(5+7) (3-1)", "[5+7][3-1]"]);
    all(Right, "2 3 5 6", &["6/2(3+5)", "(3+5)6/2", "(3+5) 6/2", "6 (3+5)/2"]);
    all(Right, "2 5 5 12", &["2Q+5-5"]);
    all(WrongValue, "1 2 12 12", &["12*12/2(1)"]);
}

#[test]
fn minus_signs() {
    all(
        Right,
        "2 4 5 6",
        &["-2+4*5+6", "−(2−6)+4×5", "4*5+6+-2", "-4*-5+6-2", "4*5-(-6)-2", "+6+4*5-2"],
    );
    all(
        WrongValue,
        "2 2 2 3",
        &["-2*2*2*3", "- 2*2*2*3", "minus 2*2*2*3", "so -2*2*2*3", "负2*2*2*3"],
    );
    all(Malformed, "2 2 2 3", &["--2*2*2*3", "2*2*2*3-", "2*2*+2*3", "2*2*2*3×", "/2*2*2*3"]);
}

#[test]
fn emoticons_that_ate_a_bracket() {
    all(Right, "2 3 5 5", &["😔5+5-2)", "😔 5 + 5 - 2 ) 😔", "😔 3*(5+5-2)", "3*(5+5-2) 😎😩"]);
    all(Right, "1 2 2 13", &["1😔2*1)-2"]);
    all(Right, "2 3 5 12", &["12🙁3-5:2)", "12😩3)-5:2)"]);
    all(Right, "1 2 4 8", &["2*1*(4+😎", "😎 2*1*(4+8)"]);
}

#[test]
fn invisible_marks_and_wrapping() {
    all(
        Right,
        "2 2 2 3",
        &[
            "\u{feff}\u{2066}2*2\u{200d}*2*3\u{2069}",
            "2\u{2009}*\u{3000}2*\u{ad}2\t*3\r\n",
            "`2*2*2*3`",
            "“2*2*2*3”",
            "**2*2*2*3**",
            "$2*2*2*3$",
            "> 2*2*2*3",
            "2*2*2*3~~",
        ],
    );
}

#[test]
fn postfix() {
    all(
        Right,
        "2 3 5 12",
        &[
            "12 3 5 2 / - /",
            "Q 3 5 2÷−÷",
            "12 3 5 2 : - :",
            "12, 3, 5, 2, /, -, /",
            "rpn: 12 3 5 2 / - / = 24!",
            "24: 12 3 5 2 / - /",
        ],
    );
    all(Right, "1 2 3 4", &["4 3 2 a***", "a 2 x 3 x 4 x", "1 2 + 3 + 4 times, easy"]);
    all(WrongValue, "2 3 5 12", &["12 3 5 2 - / /"]);
    all(WrongCards, "2 3 5 12", &["12 2 *"]);
    all(Malformed, "2 3 5 12", &["12 3 5 2 / -", "12 3 5 2 / - / +", "12 2 * 3 5"]);
}
