//! From a chat's choices to a game's rules.

use super::table::*;
use crate::ids::TopicId;
use crate::puzzle::Level;

fn choices(venue: Venue) -> Vec<Choice> {
    Settings::offers(venue, STANDARD).concat()
}

#[test]
fn only_the_standard_rules_are_ranked_whatever_the_language() {
    let plain = Settings::default();
    for choice in choices(Venue::Private) {
        let standard = plain.has(choice, STANDARD) || matches!(choice, Choice::Language(_));
        assert_eq!(plain.with(choice, STANDARD).run(None, STANDARD).ranked, standard, "{choice:?}");
    }
    assert!(!plain.run(Some(Level::Hard), STANDARD).ranked);
    assert!(!plain.race(None, STANDARD).ranked && !plain.practice().ranked);
}

#[test]
fn each_setting_has_exactly_one_value_on_any_standard() {
    let odd = Standard { clock: Clock::new(7).unwrap(), lives: Lives::new(10).unwrap() };
    for standard in [STANDARD, odd] {
        let offers = Settings::offers(Venue::Forum(TopicId(5)), standard);
        let mut settings = Settings::default();
        for choice in offers.concat() {
            settings = settings.with(choice, standard);
            assert!(settings.has(choice, standard));
            for values in &offers {
                let held = values.iter().filter(|value| settings.has(**value, standard));
                assert_eq!(held.count(), 1, "{values:?} after {choice:?}");
            }
        }
    }
}

#[test]
fn a_level_given_with_the_deal_overrides_the_chat_s() {
    let easy = Settings { level: Some(Level::Easy), ..Settings::default() };
    let held = |rules: Rules| (rules.level, rules.level_asked);
    assert_eq!(held(easy.run(None, STANDARD)), (Some(Level::Easy), false));
    assert_eq!(held(easy.race(Some(Level::Hard), STANDARD)), (Some(Level::Hard), true));
}

#[test]
fn practice_takes_only_the_deck_and_the_traps() {
    let all =
        choices(Venue::Group).into_iter().fold(Settings::default(), |s, c| s.with(c, STANDARD));
    assert_eq!(all.practice(), Rules { deck: Deck::ToNine, traps: true, ..Rules::default() });
}
