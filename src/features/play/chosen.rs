//! Practice, a run or a race whose hands were chosen for that one game.

use super::barred_hands;
use crate::features::choosing::{Order, one_way_each, read_order};
use crate::features::solve::not_in_play;
use crate::game::{Filter, HandSource, Mode, Options, Recipe};
use crate::host::{Asker, Games, Served, refuse};
use crate::text::Notice;

/// Of a technique that is practised, unless fewer need it.
const OF_A_TECHNIQUE: u32 = 10;

pub fn read(is_practice: bool, words: &str, usual: Recipe) -> Result<Order, Notice> {
    let usage = Notice::new(if is_practice { "usage-practice" } else { "usage-deal" });
    let order = read_order(words, usage.clone(), usual)?;
    let is_of_a_set = order.title.is_some()
        || order.due.is_some()
        || order.next_stage
        || order.timed == Some(false) && !is_practice;
    if is_of_a_set { Err(usage) } else { Ok(order) }
}

pub fn start_by_words(games: &mut Games, asker: &Asker, is_practice: bool, words: &str) -> Served {
    let (mode, usual) = match is_practice {
        true => (Mode::Practice, games.look(asker).recipe_to_learn()?),
        false => (
            Mode::usual(asker.in_group()),
            games.venue.settings.chosen.options(games.shared.config.standard).recipe,
        ),
    };
    start(games, asker, mode, read(is_practice, words, usual)?)
}

pub fn start(
    games: &mut Games,
    asker: &Asker,
    mode: Mode,
    Order { mut selection, is_counted, .. }: Order,
) -> Served {
    if mode != Mode::Practice {
        one_way_each(&selection)?;
    }
    selection.listed.iter().flatten().try_for_each(|hand| not_in_play(games.venue, *hand))?;
    match games.here() {
        Some(_) if asker.in_group() => return refuse("under-way"),
        // One like it would be gone on with, and is not what was asked for.
        Some(game) if game.mode == mode => games.make_way()?,
        _ => {}
    }
    super::start(games, asker, Some(mode), selection.filter.level, |games, options| {
        let filter = Filter {
            level: selection.filter.level.or(options.level).filter(|_| selection.listed.is_none()),
            ..selection.filter
        };
        *options = Options {
            ranked: false,
            level_asked: true,
            chosen: true,
            ..options.with_filter(filter)
        };
        options.traps &=
            !filter.every_way && filter.technique.is_none() && selection.listed.is_none();
        options.hands = is_counted.then_some(selection.count).or(options.hands);
        if selection.listed.is_none() && (filter.technique.is_none() || asker.in_group()) {
            return Ok(None);
        }
        let (barred, rng) = (barred_hands(games)?, &mut rand::rng());
        selection.filter = options.filter();
        let left = selection
            .filter
            .hands()
            .iter()
            .filter(|hand| !hand.is_among(&barred))
            .take(OF_A_TECHNIQUE as usize)
            .count();
        selection.count = options.hands.unwrap_or(left.max(1) as u32);
        let hands = selection.hands_but(&barred, rng).map_err(Notice::from)?;
        options.hands = Some(hands.len() as u32);
        Ok(Some(HandSource::of(&hands, rng)))
    })
}
