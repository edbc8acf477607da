//! Starting a game of any mode but a set, and making moves.

use std::sync::LazyLock;

use super::{Action, coach, deferred};
use crate::game::{
    ChatKind, Destination, Event, HandSource, Input, Message, Mode, Settings, Setup, WhenLeft,
};
use crate::host::announcement::{Announcement, Argument, Notice};
use crate::host::games::Games;
use crate::host::replies::Replies;
use crate::host::summary::{self, Summary};
use crate::ids::{GameId, Player};
use crate::language::Language;
use crate::puzzle::{Level, letters};
use crate::store::Result;
use crate::time::millis;

/// With this many results undelivered, a venue starts no more games. It bounds the outbox.
pub(super) const MOST_UNDELIVERED: usize = 8;
pub const NO_GAME: Notice = Notice::new("no-game");

pub fn read_deal(arguments: &str) -> Action {
    match read_level(arguments) {
        None if !arguments.is_empty() => Action::Misuse(Notice::new("usage-deal")),
        level => Action::Play(None, level),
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

pub fn start(
    games: &mut Games,
    dealer: Player,
    asked: Option<Mode>,
    level: Option<Level>,
    chat: ChatKind,
    admin: bool,
) -> Result<()> {
    let (in_group, settings) = (games.venue.id.is_group(), &games.venue.settings.chosen);
    let mode = asked.unwrap_or(Mode::usual(in_group));
    let options = mode.options(settings, level, games.shared.standard);
    let rules = mode.rules(&options);
    let refusal = match games.here() {
        _ if in_group && rules.is_solo() => Notice::PRIVATE_ONLY,
        _ if !in_group && !rules.is_solo() => Notice::new("groups-only"),
        Some(game) if asked.is_none_or(|mode| mode == game.mode) => match level {
            // With no clock, it may be days old, and is not what was asked for.
            Some(level) if game.options.clock.is_none() && games.out.tapped().is_none() => {
                Notice::new("stop-to-switch").with("level", Argument::Level(level))
            }
            _ => return carry_on(games, game.id),
        },
        _ => {
            if !may_deal(games.out, settings, chat, admin) || is_resting(games, &dealer) {
                return Ok(());
            }
            let mut drill = None;
            if let Destination::Drill(technique) = rules.results {
                drill = coach::drill_hands(games, &dealer, technique, options.deck)?;
                if drill.is_none() {
                    games.out.notify(Notice::new("drill-hands-held"));
                    return Ok(());
                }
            }
            if !make_way(games)? {
                return Ok(());
            }
            games.venue.state.language.get_or_insert(games.out.speaker.unwrap_or_default());
            let source = drill.unwrap_or_else(|| {
                HandSource::new(rules.dealing, &games.venue.settings.practice())
            });
            return games.start(Setup { mode, options, source }, dealer);
        }
    };
    games.out.notify(refusal);
    Ok(())
}

/// Whether a group's pause between races is still on. If so, the dealer is told. A scheduled race,
/// which nobody deals, does not wait.
fn is_resting(Games { venue, out, now, .. }: &mut Games, dealer: &Player) -> bool {
    let pause = venue.settings.chosen.pause_between_races();
    let raced = venue.state.raced.filter(|_| dealer.id != Player::NOBODY);
    let left = raced.map(|raced| pause.saturating_sub(now.apart_from(raced))).unwrap_or_default();
    if !left.is_zero() {
        let minutes = Argument::Number(millis(left).div_ceil(60_000));
        out.notify(Notice::new("resting").with("minutes", minutes));
    }
    !left.is_zero()
}

/// Whether a group's settings let the player start something here. If not, they are told why.
pub fn may_deal(out: &mut Replies, settings: &Settings, chat: ChatKind, admin: bool) -> bool {
    let refusal = match (chat, settings.home()) {
        // A group may have switched its topics off since it chose one.
        (ChatKind::Forum(here), Some(home)) if here != home => "wrong-topic",
        _ if settings.only_admins_deal() && !admin => "admins-deal",
        _ => return true,
    };
    out.notify(Notice::new(refusal));
    false
}

/// Answers a request for the game that is under way: a command sees its hand again.
pub fn carry_on(games: &mut Games, game: GameId) -> Result<()> {
    if games.out.tapped().is_none() {
        return games.play(game, Event::Repeat);
    }
    games.out.notify(Notice::new("under-way"));
    Ok(())
}

/// Makes way for a new game if that loses nothing, and else tells the player why not.
pub fn make_way(games: &mut Games) -> Result<bool> {
    let game = games.here().map(|game| (game.id, game.when_left(games.now.day())));
    let refusal = match game {
        _ if games.venue.undelivered().count() >= MOST_UNDELIVERED => "backlog",
        None => return Ok(true),
        Some((game, WhenLeft::Pauses)) => return games.play(game, Event::Pause).map(|()| true),
        Some((game, WhenLeft::Ends)) => return games.play(game, Event::Abandon).map(|()| true),
        Some((game, WhenLeft::Refuses)) => {
            // The table offers to end the game, and remembers the link itself.
            let opening = games.out.opening.filter(|_| !games.out.place.is_direct());
            match opening.zip(games.venue.position(game)) {
                Some((opening, index)) => {
                    deferred::keep(&mut games.venue.games[index], opening);
                    "busy-offered-later"
                }
                None => "busy",
            }
        }
    };
    games.out.notify(Notice::new(refusal));
    Ok(false)
}

pub fn press(games: &mut Games, game: GameId, tap: Option<Event>) -> Result<()> {
    if let Some(tap) = tap.filter(|_| games.here().is_some_and(|here| here.id == game)) {
        return games.play(game, tap);
    }
    games.out.notify(Notice::new("stale"));
    Ok(())
}

/// Shows a screen that has just opened what it has missed: the hand, or else the last result.
pub fn catch_up(games: &mut Games) -> Result<()> {
    let announcement = match (games.hand_for_screen()?, games.venue.finished()) {
        (Some(view), _) => Announcement::Repeat(view),
        (None, Some(game)) => {
            let summary = summary::of(games.txn, game, false, games.now)?;
            Announcement::Result(Box::new(Summary { outcome: None, ..summary }))
        }
        (None, None) => Announcement::Notice(None, NO_GAME),
    };
    games.out.announce(announcement);
    Ok(())
}

/// Takes the game under way, if there is one, to the screen that asks.
pub fn continue_here(games: &mut Games) -> Result<()> {
    if games.here().is_some() {
        games.bring_here()?;
    }
    catch_up(games)
}

/// Passes a message to the game here, or answers for the game that is not there.
pub fn say(games: &mut Games, message: Option<Event>) -> Result<()> {
    let Games { venue, out, .. } = games;
    match (venue.game_in(out.place.topic()), message) {
        (Some(game), Some(message)) => {
            let game = game.id;
            return games.play(game, message);
        }
        (None, Some(Event::Message(Message { from, stamp, input: Input::Text { text, .. } }))) => {
            let last = venue.state.last_hand(venue.id.topic_of_games(out.place.topic()));
            let last = last.filter(|_| !venue.settings.chosen.is_quiet());
            match last.and_then(|last| last.remark_on(&text, venue.id.is_group())) {
                Some(remark) => {
                    out.announce(Announcement::Remark(from.player, Some(stamp.message), remark))
                }
                None if venue.id.is_group() => {}
                None => out.notify(NO_GAME),
            }
        }
        _ => out.notify(NO_GAME),
    }
    Ok(())
}
