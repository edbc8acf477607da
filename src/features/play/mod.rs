//! Runs, rushes, races, cups and practice: starting them, and their results.

mod chosen;
mod results;
mod rush;
mod standings;

use serde::Deserialize;
use serde_json::Value as Json;

use crate::features::choosing::{HandChoice, Order, read_level};
use crate::game::{Game, HandSource, Input, Mode, Options, Recipe, Setup, TooFewHands, Vote};
use crate::host::{
    Action, Asker, ChatCommand, Feature, Games, Handler, InTerminal, Look, Offered, Serve, Served,
    Told, Typed, View, held_hands, in_venue, parse, refuse,
};
use crate::ids::{Player, TopicId};
use crate::puzzle::{Level, Puzzle};
use crate::store::Result;
use crate::text::{Argument, Notice};
use crate::time::millis;

pub struct Play;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PlayRequest {
    /// Each starts a game, unless one like it is under way.
    Run {
        level: Option<Level>,
    },
    /// With no choice, it follows the player's settings or their class.
    Practice {
        #[cfg_attr(test, ts(optional))]
        choice: Option<HandChoice>,
    },
    Rush,
    /// A run, or in a group a race.
    #[serde(skip)]
    Deal(Option<Level>),
    #[serde(skip)]
    Start(Mode),
    /// Practice, or else as `Deal`, of the hands that these words ask for.
    #[serde(skip)]
    Ordered {
        is_practice: bool,
        words: String,
    },
}

impl Feature for Play {
    fn commands(&self) -> &'static [ChatCommand] {
        &[
            ("deal", Offered::Everywhere, read_deal),
            ("play", Offered::Nowhere, read_deal),
            ("new", Offered::Nowhere, read_deal),
            ("cup", Offered::InGroups, |_| PlayRequest::Start(Mode::Cup).into()),
            ("rush", Offered::InPrivate, |_| PlayRequest::Rush.into()),
            ("hint", Offered::UnderMoreInPrivate, |_| Action::Say(Input::Hint)),
            ("skip", Offered::UnderMore, |_| Action::Say(Input::Vote(Vote::Skip))),
            ("stop", Offered::Everywhere, |_| Action::Say(Input::Vote(Vote::Stop))),
            ("cancel", Offered::Nowhere, |_| Action::Say(Input::Vote(Vote::Stop))),
            ("practice", Offered::InPrivate, read_practice),
            ("practise", Offered::Nowhere, read_practice),
        ]
    }

    fn in_terminal(&self, command: &str, arguments: &str) -> InTerminal {
        match (command, arguments) {
            ("cup", _) => InTerminal::Lacking,
            ("deal", "") | ("hint" | "skip" | "stop" | "cancel", _) => InTerminal::Works,
            _ => InTerminal::NamesAGame,
        }
    }

    fn typed_buttons(&self) -> &'static [(&'static str, &'static str)] {
        &[("button-practice", "practice")]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(Action::from(match *fields {
            ["deal", ""] => PlayRequest::Deal(None),
            ["deal", level] if Level::named(level).is_some() => {
                PlayRequest::Deal(Level::named(level))
            }
            [verb @ ("deal" | "practice"), words] if words.starts_with(',') => {
                return Some(ordered(verb == "practice", words));
            }
            [mode] => PlayRequest::Start(Mode::named(mode)?),
            _ => return None,
        }))
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<PlayRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types
            .request::<PlayRequest>()
            .part::<results::RunPart>()
            .part::<rush::RushPart>()
            .part::<results::PracticePart>();
    }

    fn game_ended(
        &self,
        Told { game, venue, settings, state, now, .. }: &mut Told,
        aloud: bool,
    ) -> Result<()> {
        // How a narrower choice of hands went says little of the player's level in the whole.
        let Options { recipe, level: held, technique, every_way, .. } = game.options;
        if let HandSource::Adaptive(_, level) = &game.source
            && (recipe.target, recipe.signs, held, technique, every_way) == Default::default()
        {
            settings.set_practice(recipe.preset, level);
        }
        let was_wanted = (game.dealer.id != Player::NOBODY && !game.is_gathering())
            || game.players.iter().any(|one| one.answered);
        if venue.is_group() && aloud && was_wanted {
            state.raced = Some(*now);
        }
        Ok(())
    }

    fn result(&self, look: &Look, game: &Game) -> Result<Option<View>> {
        results::of(look, game)
    }
}

impl Serve for PlayRequest {
    fn handler(self) -> Handler {
        let for_admins = matches!(self, Self::Ordered { is_practice: false, .. });
        let takes_a_list = matches!(self, Self::Practice { choice: Some(_) });
        let start = in_venue(move |games, asker| {
            let (mode, level) = match self {
                Self::Run { level } => (Some(Mode::Run), level),
                Self::Practice { choice: None } => (Some(Mode::Practice), None),
                Self::Rush => (Some(Mode::Rush), None),
                Self::Deal(level) => (None, level),
                Self::Start(mode) => (Some(mode), None),
                Self::Practice { choice: Some(choice) } => {
                    return chosen::start(
                        games,
                        asker,
                        Mode::Practice,
                        Order::of(choice.selection()?),
                    );
                }
                Self::Ordered { is_practice, words } => {
                    return chosen::start_by_words(games, asker, is_practice, &words);
                }
            };
            start(games, asker, mode, level, |_, _| Ok(None))
        });
        start.dealing().storing().with(|terms| {
            (terms.starts_a_race, terms.for_admins, terms.takes_a_list) =
                (true, for_admins, takes_a_list)
        })
    }
}

fn read_deal(typed: &Typed) -> Action {
    match read_level(typed.arguments()) {
        None if !typed.arguments().is_empty() => ordered(false, typed.arguments()),
        level => PlayRequest::Deal(level).into(),
    }
}

fn read_practice(typed: &Typed) -> Action {
    match typed.arguments() {
        "" => PlayRequest::Start(Mode::Practice).into(),
        words => ordered(true, words),
    }
}

fn ordered(is_practice: bool, words: &str) -> Action {
    match chosen::read(is_practice, words, Recipe::default()) {
        Err(notice) if notice.key.starts_with("usage") => Action::Misuse(notice),
        _ => PlayRequest::Ordered { is_practice, words: words.into() }.into(),
    }
}

/// The hands that no game of the player's own choosing should deal, since a skip shows a solution:
/// those that are held back, that wait in a set, or that they have just had.
pub fn barred_hands(Games { venue, txn, now, .. }: &Games) -> Result<Vec<Puzzle>> {
    let mut barred = held_hands(txn, venue.id, *now)?;
    barred.extend(venue.state.last_hand(TopicId::GENERAL).map(|last| last.hand));
    for game in venue.playing().chain(venue.paused()).map(|stored| &stored.game) {
        if let (HandSource::Fixed(deals), Mode::Set(_)) = (&game.source, game.mode) {
            barred.extend(deals.iter().map(|deal| deal.hand()));
        }
    }
    Ok(barred)
}

/// Starts a game of any mode but a set. `hands` may change its options, and give a source in place
/// of the mode's own.
pub fn start(
    games: &mut Games,
    asker: &Asker,
    asked: Option<Mode>,
    level: Option<Level>,
    hands: impl FnOnce(&Games, &mut Options) -> Served<Option<HandSource>>,
) -> Served {
    let mode = asked.unwrap_or(Mode::usual(asker.in_group()));
    let (chosen, standard) = (&games.venue.settings.chosen, games.shared.config.standard);
    let scheduled = asker.player.id == Player::NOBODY;
    let mut options = Options { scheduled, ..mode.options(chosen, level, standard) };
    if mode == Mode::Practice {
        options.recipe = games.look(asker).recipe_to_learn()?;
    }
    let held_level = chosen.held_level().filter(|_| asker.in_group()).map(Level::named);
    let rules = mode.rules(&options);
    match games.here() {
        _ if asker.in_group() && rules.is_solo() => return Err(Notice::PRIVATE_ONLY.into()),
        _ if !asker.in_group() && !rules.is_solo() => return refuse("groups-only"),
        Some(game) if asked.is_none_or(|mode| mode == game.mode) => {
            return match level {
                // With no clock, it may be days old, and is not what was asked for.
                Some(level) if game.options.clock.is_none() && games.out.tapped().is_none() => {
                    Err(Notice::new("stop-to-switch").with("level", Argument::Level(level)).into())
                }
                _ => games.carry_on(game.id),
            };
        }
        Some(_) if asker.in_group() => return refuse("under-way"),
        _ => games.may_deal(asker)?,
    }
    match held_level.filter(|held| options.level != *held) {
        Some(Some(held)) => {
            return Err(Notice::new("level-is-set").with("level", Argument::Level(held)).into());
        }
        Some(None) => return refuse("level-rises"),
        None => {}
    }
    // A scheduled race, which nobody deals, does not wait for a group's pause between races.
    let pause = games.venue.settings.chosen.pause_between_races();
    let raced = games.venue.state.raced.filter(|_| !scheduled);
    let left = raced.map_or(0, |raced| millis(pause.saturating_sub(games.now.apart_from(raced))));
    if left > 0 {
        return Err(Notice::new("resting").with_number("minutes", left.div_ceil(60_000)).into());
    }
    let source = hands(games, &mut options)?;
    if source.is_none() && options.filter().is_empty() {
        return Err(Notice::from(TooFewHands(0)).into());
    }
    games.make_way()?;
    games.venue.state.language.get_or_insert(asker.language);
    let source = source.unwrap_or_else(|| {
        HandSource::new(rules.dealing, &games.venue.settings.practice(options.recipe.preset))
    });
    Ok(games.start(Setup { mode, options, source }, asker.player.clone())?)
}
