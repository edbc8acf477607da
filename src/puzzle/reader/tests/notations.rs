//! Rarer ways to write brackets, decimals and steps.

use super::all;
use crate::puzzle::verdict::Verdict::{Malformed, NotAnAnswer, Right, WrongCards, WrongValue};

#[test]
fn angle_brackets_are_brackets_only_around_a_sum() {
    all(Right, "2 3 6 9", &["<9-3>*<6-2>", "<<9-3>-2>x6", "<3-9>(2-6)", "<3 (9-3)*(6-2) -> 24"]);
    all(WrongValue, "2 3 6 9", &["<9+3>*<6-2>"]);
    all(NotAnAnswer, "2 3 6 9", &["i <3 you >_<"]);
}

#[test]
fn latex_is_read_as_it_would_be_printed() {
    all(Right, "2 3 6 9", &[r"\left(9-3\right)\cdot\left(6-2\right)", r"\( (9-3) \times (6-2) \)"]);
    all(Right, "3 3 8 8", &[r"\frac{8}{3-\frac{8}{3}}", r"$8 \div (3 - \dfrac{8}{3}) = 24$"]);
    all(Right, "1 2 6 8", &[r"6/\frac{2}{8}*1"]);
}

#[test]
fn the_halves_of_a_latex_fraction_are_never_multiplied() {
    all(WrongValue, "1 1 3 8", &[r"\frac{8}{3}*1*1", r"\frac {8} {3}*1*1"]);
    all(Malformed, "1 1 3 8", &[r"\frac 8{3}*1*1", r"\frac{8*3*1*1}", r"\binom{8}{3}*1*1"]);
}

#[test]
fn a_result_may_have_a_decimal_comma() {
    all(Right, "1 5 5 5", &["1/5=0,2; 5-0,2=4,8; 4,8*5=24", "1:5=0,2\n5-0,2=4,8\n4,8·5=24"]);
    all(Right, "2 3 6 9", &["9-3=6,6-2=4,6*4=24"]);
    all(WrongValue, "1 5 5 5", &["1/5=0,02; 5-0,2=4,8; 4,8*5=24"]);
}

#[test]
fn steps_may_be_lettered() {
    all(Right, "2 3 6 9", &["a) 9-3=6 b) 6-2=4 c) 6*4=24", "A. 9-3=6\nB. 6-2=4\nC. 6*4=24"]);
    all(WrongCards, "1 3 6 9", &["a) 9-3=6 b) 6*4=24"]);
}

#[test]
fn a_step_may_show_its_result_inside_its_brackets() {
    all(Right, "2 3 6 9", &["(9-3=6)*(6-2=4)=24", "so ((9-3=6)-2=4)*6", "6*(9-3-2=4)"]);
    all(WrongValue, "2 3 6 9", &["(9-2=6)*(6-3=4)=24", "(9+3=12)*(6-2=4)"]);
    all(WrongCards, "2 3 6 9", &["(9-3=6)*4", "(9-3=6)*(6-2=4)+(1-1=0)"]);
}

#[test]
fn a_k_before_more_words_may_be_an_okay() {
    all(Right, "2 3 6 9", &["(9-3)*(6-2) k bye"]);
    all(Right, "1 2 11 13", &["(2-1)*11 + k done"]);
    all(WrongCards, "2 3 6 9", &["(9-3)*(6-2) + k bye", "(9-3)*(6-2) k"]);
}

#[test]
fn a_full_stop_between_brackets_may_be_times() {
    all(Right, "2 3 6 9", &["(9-3).(6-2)", "6.(9-3-2)", "(9-3-2) . 6", "9-3=6.(6-2)=4. 6*4=24"]);
    all(WrongValue, "2 3 6 9", &["(9+3).(6-2)"]);
}

#[test]
fn a_pointing_arrow_or_a_cheer_is_no_sign() {
    all(Right, "2 3 6 9", &["(9-3)*(6-2) <- mine", r"(9-3)*(6-2) \o/"]);
}
