//! The page's choice of hands, and its preview.

use super::protocol::{HandChoice, PreviewedHand, ToPage};
use crate::game::{Deck, Filter, MOST_HANDS, Selection};
use crate::host::Notice;
use crate::host::features::sets::{NO_OTHER_HAND, Order};
use crate::pasted;
use crate::puzzle::{Hand, Technique, rate};
use crate::text::Words;

const OUT_OF_RANGE: Notice = Notice::new("out-of-range");

impl TryFrom<HandChoice> for Selection {
    type Error = Notice;

    fn try_from(choice: HandChoice) -> Result<Self, Notice> {
        let HandChoice { hands, level, highest_card, technique, no_fractions, list } = choice;
        let filter = Filter {
            level: level.map(Into::into),
            deck: highest_card.map(|card| Deck::up_to(card).ok_or(OUT_OF_RANGE)).transpose()?,
            technique: technique
                .map(|name| Technique::named(&name).ok_or(OUT_OF_RANGE))
                .transpose()?,
            no_fractions,
        };
        let listed = list.as_deref().map(pasted::hands).transpose()?;
        let count = listed.as_ref().map_or(hands, |listed| listed.len() as u32);
        (1..=MOST_HANDS)
            .contains(&count)
            .then_some(Self { filter, count, listed })
            .ok_or(OUT_OF_RANGE)
    }
}

pub fn order(choice: HandChoice, title: Option<String>, timed: bool) -> Result<Order, Notice> {
    let title = title.as_deref().map(pasted::title).transpose()?;
    Ok(Order { selection: choice.try_into()?, title, timed, due: None })
}

/// It shows no solution and no technique, which would help with a hand in play.
pub fn preview(words: Words, id: u32, choice: HandChoice, swap: Option<u32>) -> ToPage {
    let shown =
        |hand: Hand| Some(PreviewedHand { values: hand.values(), level: rate(hand)?.level.into() });
    match choose(choice, swap) {
        Ok(hands) => ToPage::Preview {
            id,
            hands: hands.into_iter().filter_map(shown).collect(),
            refusal: None,
        },
        Err(notice) => {
            ToPage::Preview { id, hands: Vec::new(), refusal: Some(words.notice_at_table(&notice)) }
        }
    }
}

fn choose(choice: HandChoice, swap: Option<u32>) -> Result<Vec<Hand>, Notice> {
    let (selection, rng) = (Selection::try_from(choice)?, &mut rand::rng());
    let mut hands = selection.hands(rng)?;
    if let Some(index) = swap.map(|index| index as usize) {
        let old = *hands.get(index).ok_or(OUT_OF_RANGE)?;
        hands[index] =
            selection.true_filter().in_place_of(old, &hands, rng).ok_or(NO_OTHER_HAND)?;
    }
    Ok(hands)
}
