//! Runs, rushes, races, cups and practice: starting them, and their results.

mod results;
mod rush;
mod standings;

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value as Json;

use crate::game::{Game, HandSource, Input, Mode, Options, Setup, Vote};
use crate::host::{
    Action, Asker, ChatCommand, Feature, Games, Handler, Look, Offered, Serve, Served, Typed, View,
    in_venue, parse, refuse,
};
use crate::ids::Player;
use crate::language::Language;
use crate::puzzle::{Level, letters};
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
    Practice,
    Rush,
    /// A run, or in a group a race.
    #[serde(skip)]
    Deal(Option<Level>),
    #[serde(skip)]
    Start(Mode),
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
            ("practice", Offered::InPrivate, |_| PlayRequest::Practice.into()),
            ("practise", Offered::Nowhere, |_| PlayRequest::Practice.into()),
        ]
    }

    fn typed_buttons(&self) -> &'static [(&'static str, &'static str)] {
        &[("button-practice", "practice")]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(Action::from(match *fields {
            ["deal", ""] => PlayRequest::Deal(None),
            ["deal", level] => PlayRequest::Deal(Some(Level::named(level)?)),
            [mode] => PlayRequest::Start(Mode::named(mode).filter(|mode| *mode != Mode::Room)?),
            _ => return None,
        }))
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<PlayRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types.request::<PlayRequest>().part::<results::RunPart>().part::<rush::RushPart>();
    }

    fn game_ended(
        &self,
        Games { venue, now, .. }: &mut Games,
        game: usize,
        aloud: bool,
    ) -> Result<()> {
        let game = &venue.games[game].game;
        if let HandSource::Adaptive(_, level) = &game.source {
            venue.settings.set_practice(level);
        }
        let was_wanted = (game.dealer.id != Player::NOBODY && !game.is_gathering())
            || game.players.iter().any(|one| one.answered);
        if venue.id.is_group() && aloud && was_wanted {
            venue.state.raced = Some(*now);
        }
        Ok(())
    }

    fn result(&self, look: &Look, game: &Game) -> Result<Option<View>> {
        results::of(look, game)
    }
}

impl Serve for PlayRequest {
    fn handler(self) -> Handler {
        let (mode, level) = match self {
            Self::Run { level } => (Some(Mode::Run), level),
            Self::Practice => (Some(Mode::Practice), None),
            Self::Rush => (Some(Mode::Rush), None),
            Self::Deal(level) => (None, level),
            Self::Start(mode) => (Some(mode), None),
        };
        let start = in_venue(move |games, asker| start(games, asker, mode, level, |_, _| Ok(None)));
        start.dealing().storing().with(|terms| terms.starts_a_race = true)
    }
}

fn read_deal(typed: &Typed) -> Action {
    match read_level(typed.arguments()) {
        None if !typed.arguments().is_empty() => Action::Misuse(Notice::new("usage-deal")),
        level => PlayRequest::Deal(level).into(),
    }
}

/// By its name in any language.
pub fn read_level(word: &str) -> Option<Level> {
    static NAMES: LazyLock<Vec<(String, Level)>> = LazyLock::new(|| {
        let keys = [
            ("level-easy", Level::Easy),
            ("level-medium", Level::Medium),
            ("level-hard", Level::Hard),
        ];
        let of = |(key, level)| Language::all_words(key).map(move |name| (name, level));
        let names =
            keys.into_iter().flat_map(of).chain([("容易", Level::Easy), ("难", Level::Hard)]);
        names.filter_map(|(name, level)| Some((letters(name)?, level))).collect()
    });
    let word = letters(word)?;
    NAMES.iter().find(|(name, _)| *name == word).map(|(_, level)| *level)
}

/// Starts a game of any mode but a set. `hands` may give a source in place of the mode's own.
pub fn start(
    games: &mut Games,
    asker: &Asker,
    asked: Option<Mode>,
    level: Option<Level>,
    hands: impl FnOnce(&Games, &Options) -> Served<Option<HandSource>>,
) -> Served {
    let mode = asked.unwrap_or(Mode::usual(asker.in_group()));
    let (chosen, standard) = (&games.venue.settings.chosen, games.shared.config.standard);
    let scheduled = asker.player.id == Player::NOBODY;
    let options = Options { scheduled, ..mode.options(chosen, level, standard) };
    let held_level = chosen.options(standard).level.filter(|_| asker.in_group());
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
    if let Some(held) = held_level.filter(|held| options.level != Some(*held)) {
        return Err(Notice::new("level-is-set").with("level", Argument::Level(held)).into());
    }
    // A scheduled race, which nobody deals, does not wait for a group's pause between races.
    let pause = games.venue.settings.chosen.pause_between_races();
    let raced = games.venue.state.raced.filter(|_| !scheduled);
    let left = raced.map_or(0, |raced| millis(pause.saturating_sub(games.now.apart_from(raced))));
    if left > 0 {
        return Err(Notice::new("resting").with_number("minutes", left.div_ceil(60_000)).into());
    }
    let source = hands(games, &options)?;
    games.make_way()?;
    games.venue.state.language.get_or_insert(asker.language);
    let source =
        source.unwrap_or_else(|| HandSource::new(rules.dealing, &games.venue.settings.practice()));
    Ok(games.start(Setup { mode, options, source }, asker.player.clone())?)
}
