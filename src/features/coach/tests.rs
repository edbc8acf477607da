//! The coach's lessons.

use crate::language::Language;
use crate::puzzle::{Finding, Hand, Technique, read};
use crate::text::Words;

#[test]
fn each_lesson_has_two_lines_and_solves_its_example_by_its_technique() {
    for words in Language::all().map(|language| Words::new(language, false)) {
        for technique in Technique::ALL {
            let lesson =
                ["lesson-idea", "lesson-example"].map(|key| words.about(key, technique)).join("\n");
            let hand = Hand::all().find(|hand| hand.values() == technique.example()).unwrap();
            let (_, sum) = lesson.trim_end_matches("</code>").split_once("<code>").unwrap();
            let Finding::Right(sum) = read(hand.into(), sum).finding else { panic!("{lesson}") };
            assert_eq!((lesson.lines().count(), Technique::of_answer(hand, &sum)), (2, technique));
        }
    }
}
