//! What any screen can ask of the core: its player's own game, and their news.

use serde::{Deserialize, Serialize};

use super::action::{Handler, Serve, Served, command, in_venue, read, refuse};
use super::hand_views::HandOutcome;
use super::result::{last_outcome, result_on_page};
use super::{DealTerms, Look, Replies, View, guests, owed};
use crate::game::{
    Consequence, Event, LivesLeft, Miss, Move, Points, Recipe, Remark, Ways, WhenLeft,
};
use crate::ids::GameId;
use crate::puzzle::{Card, Level};
use crate::store::{Owed, Result, StoredGame, VenueRecord};
use crate::text::{Notice, Worded, Words};
use crate::time::{Millis, Moment};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ScreenRequest {
    /// A read: `Hand` during a game, `Result` after one, and else `Idle`.
    Game,
    /// A read with no cards in it: `Games`.
    Games,
    /// A game in the chat goes on here.
    Continue,
    /// `game` and `hand` are those of the `Hand`. A wrong answer is answered by `Wrong`.
    Move {
        game: GameId,
        hand: u32,
        action: Move,
    },
    /// A read: `News`.
    News,
    NewsSeen {
        id: u32,
    },
    /// Someone is at this screen, so a sign-in that ends when idle goes on.
    Active,
    /// These two are for guests.
    Rename {
        name: String,
    },
    SignOut,
}

impl Serve for ScreenRequest {
    fn handler(self) -> Handler {
        match self {
            Self::Game => read(own_game),
            Self::Games => read(own_games),
            Self::Continue => in_venue(|games, _| {
                if games.here().is_some() {
                    games.bring_here();
                }
                Ok(())
            }),
            Self::Move { game, hand: round, action } => in_venue(move |games, asker| {
                games.press(game, Some(Event::Direct { from: asker.player.clone(), round, action }))
            }),
            Self::News => read(owed::news),
            Self::NewsSeen { id } => {
                command(move |job, asker| Ok(job.txn.delete::<Owed>((asker.place.venue(), id))?))
            }
            Self::Active => command(|job, asker| {
                Ok(guests::prolong_sign_in(job.txn, asker.player.id, job.now)?)
            })
            .with(|terms| terms.is_repeatable = true),
            Self::Rename { name } => {
                command(move |job, asker| guests::rename(job.txn, asker.player.id, &name))
            }
            Self::SignOut => command(|job, asker| match asker.player.id {
                guest if guest.is_guest() => Ok(guests::sign_out(job.txn, guest)?),
                _ => refuse("guests-only"),
            }),
        }
    }
}

/// The same `game` and `hand` come again whenever anything about them changes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Hand")]
pub struct OpenHand {
    game: GameId,
    mode: &'static str,
    /// The id of its set, as [`SetId`] prints it.
    set: Option<String>,
    /// The name of the path's stage that it counts for, and with its first hand the line of teaching.
    stage: Option<Worded>,
    lesson: Option<Worded>,
    hand: u32,
    of: Option<u32>,
    /// `null` while they lie face down, waiting for `next`.
    cards: Option<Vec<Card>>,
    #[serde(flatten)]
    terms: DealTerms,
    ways: Option<Ways>,
    level: Option<Level>,
    lives: Option<LivesLeft>,
    points: Option<Points>,
    ms_left: Option<Millis>,
    ms_in_all: Option<Millis>,
    /// Some hands have no solution, and `no_solution` says so.
    traps: bool,
    /// A wrong total costs a life.
    strict: bool,
    /// `stop` only pauses.
    pauses: bool,
    /// It has no solutions yet.
    holds_solutions: bool,
    has_hints: bool,
    solved: u32,
    /// The hint that the player has had.
    hint: Option<Worded>,
    /// How the hand before ended, if that was at the table.
    after: Option<HandOutcome>,
    /// The server was away while this hand was open, and it has a fresh clock.
    again: bool,
    /// It is being played in the chat, until a move or `continue` brings it here.
    in_chat: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct Idle {}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Games")]
pub struct OwnGames {
    under_way: Option<ListedGame>,
    paused: Vec<ListedGame>,
    /// What practice deals, unless something else is chosen.
    practice: Recipe,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedGame {
    mode: &'static str,
    set: Option<String>,
    hand: u32,
    of: Option<u32>,
    in_chat: bool,
}

/// The hand stays open. `lives` is given if it cost one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct Wrong {
    text: Worded,
    lives: Option<LivesLeft>,
}

fn own_game(look: &Look) -> Served<View> {
    let games = look.txn.games_in(look.venue())?;
    let Some(StoredGame { game, .. }) = games.iter().find(|stored| stored.is_under_way()) else {
        return Ok(match games.iter().find(|stored| stored.finished) {
            Some(stored) => View::on_page(result_on_page(look, &stored.game)?),
            None => View::on_page(Idle {}),
        });
    };
    let (view, words, held) = (game.view(Moment::steady()), look.words(), look.held_hands()?);
    Ok(View::on_page(OpenHand {
        game: game.id,
        mode: game.mode.name(),
        set: game.mode.set().map(|set| set.to_string()),
        stage: game.stage().map(|stage| words.worded(words.about("stage", stage))),
        lesson: game
            .stage()
            .filter(|_| game.round.number == 1)
            .map(|stage| words.worded(words.about("stage-idea", stage))),
        hand: game.round.number,
        of: game.options.hands,
        cards: view.deal.map(|deal| deal.cards().to_vec()),
        terms: DealTerms::of(game),
        ways: view.ways,
        level: view.level,
        lives: view.lives,
        points: game.rules.has_points().then_some(view.points),
        ms_left: view.time.map(|(left, _)| Millis(left)),
        ms_in_all: view.time.map(|(_, all)| Millis(all)),
        traps: game.options.traps,
        strict: game.options.strict,
        pauses: game.rules.when_left == WhenLeft::Pauses,
        holds_solutions: game.options.holds_solutions,
        has_hints: game.rules.offers_hints(&game.options),
        solved: view.solved,
        hint: (view.hint.filter(|_| !game.round.deal.hand().is_among(&held)))
            .map(|hint| words.worded(words.toast(&hint))),
        after: last_outcome(look, game)?.map(|last| HandOutcome::of(&last, game.rules)),
        again: game.round.disturbed && game.round.paused,
        in_chat: is_in_chat(look)?,
    }))
}

fn own_games(look: &Look) -> Served<View> {
    let (games, in_chat) = (look.txn.games_in(look.venue())?, is_in_chat(look)?);
    let listed = |StoredGame { game, .. }: &StoredGame| ListedGame {
        mode: game.mode.name(),
        set: game.mode.set().map(|set| set.to_string()),
        hand: game.round.number,
        of: game.options.hands,
        in_chat,
    };
    Ok(View::on_page(OwnGames {
        practice: look.recipe_to_learn()?,
        under_way: games.iter().find(|stored| stored.is_under_way()).map(listed),
        paused: games.iter().filter(|stored| stored.paused.is_some()).map(listed).collect(),
    }))
}

fn is_in_chat(look: &Look) -> Result<bool> {
    let place = look.txn.get::<VenueRecord>(look.venue())?.and_then(|state| state.place);
    Ok(!look.reader().is_guest() && place.is_none_or(|place| !place.is_direct()))
}

/// What the game says of a move from a screen. All else shows in the game's view.
pub(super) fn answer_move(out: &mut Replies, words: Words, remark: &Remark) {
    let wrong = |html, lives| View::on_page(Wrong { text: words.worded(html), lives });
    let key = match remark {
        Remark::Wrong { then: Consequence::LifeLost(left), .. } => {
            return out.show(wrong(words.toast(remark), Some(*left)));
        }
        // The chat's toast goes on to speak of Undo, but here the sum may have been typed.
        Remark::Wrong { miss: Miss::Sum(finding), then: Consequence::TryAgain(_) } => {
            return out.show(wrong(words.finding(finding), None));
        }
        Remark::Wrong { .. } | Remark::Way { earlier: Some(_), .. } => {
            return out.show(wrong(words.toast(remark), None));
        }
        Remark::Stale => "stale",
        Remark::TooLate => "answer-too-late",
        Remark::NoHintsLeft => "no-hints-left",
        Remark::HintsHeld => "hints-held",
        Remark::NoHints => "no-hints",
        Remark::AlwaysSolvable => "always-solvable",
        Remark::AlreadySolved => "already-solved",
        Remark::LookedUp => "looked-up-race",
        Remark::TurnLost => "turn-lost",
        Remark::ForFun => "for-fun",
        _ => return,
    };
    out.refuse(Notice::new(key));
}
