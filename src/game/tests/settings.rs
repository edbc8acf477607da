//! From a chat's choices to a game's options.

use super::harness::*;
use crate::ids::TopicId;
use crate::puzzle::Level;

fn choices(venue: ChatKind) -> Vec<Choice> {
    Settings::offers(venue, STANDARD).concat()
}

fn with(settings: &Settings, choice: &Choice, standard: Standard) -> Settings {
    let mut settings = settings.clone();
    settings.choose(choice.clone(), standard);
    settings
}

#[test]
fn only_the_standard_options_are_ranked_whatever_the_language() {
    let plain = Settings::default();
    let is_ranked =
        |mode: Mode, settings: &Settings, level| mode.options(settings, level, STANDARD).ranked;
    for choice in choices(ChatKind::Private) {
        let standard =
            plain.has(&choice, STANDARD) || ["language", "news"].contains(&&*choice.setting);
        assert_eq!(
            is_ranked(Mode::Run, &with(&plain, &choice, STANDARD), None),
            standard,
            "{choice:?}"
        );
    }
    assert!(!is_ranked(Mode::Run, &plain, Some(Level::Hard)));
    assert!(!is_ranked(Mode::Race, &plain, None) && !is_ranked(Mode::Practice, &plain, None));
}

#[test]
fn each_setting_has_exactly_one_value_on_any_standard() {
    let odd = Standard { clock: Clock::new(7).unwrap(), lives: Lives::new(10).unwrap() };
    for standard in [STANDARD, odd] {
        let offers = Settings::offers(ChatKind::Forum(TopicId(5)), standard);
        let mut settings = Settings::default();
        for choice in offers.concat() {
            settings = with(&settings, &choice, standard);
            assert!(settings.has(&choice, standard));
            for values in &offers {
                let held = values.iter().filter(|value| settings.has(value, standard));
                assert_eq!(held.count(), 1, "{values:?} after {choice:?}");
            }
        }
    }
}

#[test]
fn every_choice_but_a_default_changes_something() {
    let effect = |s: &Settings| {
        let house = (s.only_admins_deal(), s.is_quiet(), s.pause_between_races(), s.home());
        (s.options(STANDARD), s.held_level().is_some(), s.language(), house)
    };
    let plain = Settings::default();
    for choice in choices(ChatKind::Forum(TopicId(5))) {
        let is_same = effect(&with(&plain, &choice, STANDARD)) == effect(&plain);
        assert_eq!(is_same, plain.has(&choice, STANDARD), "{choice:?}");
    }
}

#[test]
fn a_level_given_with_the_deal_overrides_the_chat_s() {
    let held = |mode: Mode, level| {
        let options = mode.options(&chosen("level", "easy"), level, STANDARD);
        (options.level, options.level_asked)
    };
    assert_eq!(held(Mode::Run, None), (Some(Level::Easy), false));
    assert_eq!(held(Mode::Race, Some(Level::Hard)), (Some(Level::Hard), true));
}

#[test]
fn practice_takes_only_the_puzzle_the_deck_and_the_traps() {
    let options =
        Mode::Practice.options(&choices(ChatKind::Group).into_iter().collect(), None, STANDARD);
    let recipe = options.recipe;
    assert!(recipe.target.is_some() && recipe.signs.is_some());
    assert_eq!(options, Options { deck: Deck::ToNine, traps: true, recipe, ..Options::default() });
}
