//! What a room's players may see of it, and telling them when that changes.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::making::RoomSettings;
use super::room::TIME_TO_RETURN;
use super::{Member, Room, extra_time, game_of};
use crate::game::{Control, Event, Game, HandView, Points, Score};
use crate::host::{
    Announcement, Audience, DealTerms, Games, Replies, ShownSolution, View, held_hands,
};
use crate::ids::{ClassId, GameId, Place, Player, PlayerId, RoomCode, VenueId};
use crate::puzzle::{Card, Finding, Level, Puzzle, Solution, Target, solve};
use crate::store::{Result, Txn};
use crate::time::{Millis, Moment};

const LEADERS: usize = 5;
/// However large a room is, its players hear of a hand's progress so many times at most.
const PROGRESS_STEPS: usize = 32;

/// It comes whenever any of it changes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Room")]
pub struct RoomView {
    code: RoomCode,
    settings: RoomSettings,
    locked: bool,
    /// It was made in a Telegram group.
    group: bool,
    class: Option<ClassId>,
    /// Its players are shown the leaders, and their own places.
    ranked: bool,
    /// The numbers of the games before this one.
    earlier: Vec<u32>,
    /// It is paused because no player is there.
    awaits_players: bool,
    /// Its players may ask for them.
    hints: bool,
    /// Where nobody is ranked, once a game has begun.
    together: Option<Together>,
    stage: RoomStage,
    /// As in `Progress`.
    have: usize,
    present: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum RoomStage {
    Lobby,
    Hand {
        game: GameId,
        hand: u32,
        cards: Vec<Card>,
        #[serde(flatten)]
        terms: DealTerms,
        level: Option<Level>,
        /// By the usual clock, which has run out `ms_over` ago.
        ms_left: Millis,
        ms_over: Millis,
    },
    /// The cards are hidden.
    Paused {
        hand: u32,
        ms_left: Millis,
    },
    /// After `hand`. With no `next_in_ms`, the room waits for its host.
    Reveal {
        hand: u32,
        reveal: Reveal,
        leaders: Vec<Leader>,
        next_in_ms: Option<Millis>,
    },
    /// `reveal` is of the last hand, unless it was shown before.
    End {
        reveal: Option<Reveal>,
        leaders: Vec<Leader>,
    },
}

/// A class's solves, without those of the open hand, and how many it is to reach.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Together {
    solved: usize,
    goal: usize,
}

/// How a hand that has closed went.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reveal {
    values: Puzzle,
    target: Target,
    solvers: u32,
    /// The name of the first to solve it.
    first: Option<Arc<str>>,
    /// The most found first; none while they are held back.
    solutions: Vec<FoundSolution>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FoundSolution {
    solution: ShownSolution,
    found_by: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Leader {
    /// Equal points share a place.
    place: usize,
    name: Arc<str>,
    points: Points,
}

/// Of those `present` who play, so many `have` the open hand.
#[derive(Clone, Debug, Serialize, Copy, Default, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct Progress {
    have: usize,
    present: usize,
}

/// A member's own part. `solved`, `gained` and `out` are of the hand numbered `hand`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Seat")]
pub struct SeatView {
    name: Arc<str>,
    host: bool,
    plays: bool,
    points: Points,
    place: Option<usize>,
    hand: u32,
    solved: bool,
    gained: Points,
    out: bool,
    /// What they have beyond the usual clock, and whether even that is over while the hand is not.
    extra_ms: Millis,
    timed_out: bool,
    /// Of that hand, once they have it: how many different solutions they have given, and it has.
    ways: Option<(usize, usize)>,
    /// In this game: the hands that they have solved, and the further ways that they have found.
    solves: usize,
    other_ways: usize,
}

/// What the room was last told.
#[derive(Default)]
pub struct Published {
    state: Option<State>,
    progress: Progress,
    /// Of the hand that closed last: everyone who comes back is shown it, and it takes some reading.
    pub(super) reveal: Option<Reveal>,
    /// The different solutions of the open hand.
    ways: usize,
}

impl Published {
    /// For when a name that it may show has changed.
    pub(super) fn outdate(&mut self) {
        self.state = None;
    }
}

/// All that makes the room look different, but for the passing of time.
#[derive(Clone, Copy, PartialEq, Eq)]
struct State {
    hand: Option<(GameId, u32)>,
    showing: u8,
    allowed: Option<Duration>,
    timed_out: usize,
    on_hold: bool,
    awaits_players: bool,
    ended: bool,
    locked: bool,
}

/// After anything has happened in a room: closes a hand that all have, and tells what has changed.
pub fn publish(games: &mut Games) -> Result<()> {
    let Some(room) = games.venue.parts.get::<Room>() else { return Ok(()) };
    let all_have_it = room.presence.trying.is_empty() && room.awaits_return(games.steady).is_none();
    if let Some(game) =
        games.here().filter(|game| all_have_it && game.round.in_window() && !game.round.face_down)
    {
        games.play(game.id, Event::Control(Control::Close(game.round.number)))?;
    }
    wait_for_players(games)?;
    extra_time::follow(games)?;

    let (Some(room), game) = (games.venue.parts.get_mut::<Room>(), game_of(&games.venue.games))
    else {
        return Ok(());
    };
    let state = State {
        hand: game.map(|game| (game.id, game.round.number)),
        showing: game.map_or(0, |game| game.round.serial),
        allowed: game.and_then(|game| game.round.allowed),
        timed_out: room.deadlines.passed.len(),
        on_hold: game.is_some_and(|game| game.round.on_hold),
        awaits_players: room.record.awaits_players,
        ended: game.is_some_and(|game| game.ended.is_some()),
        locked: room.record.locked,
    };
    let before = room.published.state.replace(state);
    let is_new_hand =
        before.is_none_or(|before| (before.hand, before.ended) != (state.hand, state.ended));
    if is_new_hand {
        room.presence
            .here
            .clone()
            .into_iter()
            .for_each(|player| room.set_present(player, true, game));
        room.published.reveal = reveal(games.txn, room, games.now)?;
        room.published.ways = game.map_or(0, |game| solve(game.round.deal.hand()).len());
    }

    let (everyone, progress) =
        (Audience::Place(Place::Room(room.record.code)), progress(room, game));
    let step = progress.present.div_ceil(PROGRESS_STEPS).max(1);
    let told = std::mem::replace(&mut room.published.progress, progress);
    if before != Some(state) {
        games.out.tell(
            everyone,
            Announcement::View(None, View::on_page(view(room, game, games.steady))),
        );
    } else if (told.have / step, told.present / step)
        != (progress.have / step, progress.present / step)
    {
        games.out.tell(everyone, Announcement::Often(View::on_page(progress)));
    } else if told != progress {
        for host in room.record.hosts().map(|host| Place::Seat(room.record.code, host)) {
            games.out.tell(Audience::Place(host), Announcement::Often(View::on_page(progress)));
        }
    }
    if is_new_hand || before.is_some_and(|before| before.timed_out != state.timed_out) {
        let places = places(game);
        room.presence
            .here
            .iter()
            .for_each(|player| tell_seat_among(games.out, room, game, *player, &places));
    }
    Ok(())
}

/// Pauses a game that has no player left, and goes on when one is back.
fn wait_for_players(games: &mut Games) -> Result<()> {
    let game = games.here().map(|game| (game.id, game.is_at_rest() || game.round.on_hold));
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return Ok(()) };
    let has_a_player = room.has_a_player();
    room.runs_empty &= !has_a_player && !room.presence.here.is_empty();
    let (game, control) = match game {
        Some((game, false)) if !has_a_player && !room.runs_empty => (game, Control::Hold),
        Some((game, _)) if has_a_player && room.record.awaits_players => {
            room.all_back_at = games.steady + TIME_TO_RETURN;
            (game, Control::Release)
        }
        _ => return Ok(()),
    };
    room.record.awaits_players = control == Control::Hold;
    games.play(game, Event::Control(control))
}

pub(super) fn tell(
    out: &mut Replies,
    room: &Room,
    player: PlayerId,
    view: impl Serialize + Send + Sync + 'static,
) {
    out.tell(
        Audience::Place(Place::Seat(room.record.code, player)),
        Announcement::View(None, View::on_page(view)),
    );
}

pub(super) fn tell_seat(out: &mut Replies, room: &Room, game: Option<&Game>, player: PlayerId) {
    tell_seat_among(out, room, game, player, &places(game));
}

fn tell_seat_among(
    out: &mut Replies,
    room: &Room,
    game: Option<&Game>,
    player: PlayerId,
    places: &HashMap<PlayerId, usize>,
) {
    let Some(member) = room.member(player) else { return };
    let open = game.filter(|game| is_open(game));
    let hand = open.map_or(room.record.hands().len() as u32, |game| game.round.number);
    let gained = match open {
        Some(game) => game
            .round
            .solves
            .iter()
            .rfind(|solve| solve.player.id == player)
            .and_then(|solve| solve.points),
        None => member
            .solves
            .last()
            .filter(|solve| solve.hand == hand)
            .map(|solve| Points(solve.points)),
    };
    let own = member.solves.last().filter(|solve| solve.hand == hand && open.is_some());
    let seat = SeatView {
        ways: own.map(|own| (1 + own.other_ways.len(), room.published.ways)),
        extra_ms: Millis(game.map(|game| room.extra_time(game, player)).unwrap_or_default()),
        timed_out: room.deadlines.passed.contains(&player),
        solves: member.solves.len(),
        other_ways: member.solves.iter().map(|solve| solve.other_ways.len()).sum(),
        name: Arc::clone(&member.name),
        host: room.record.is_host(player),
        plays: room.plays(player),
        points: game
            .and_then(|game| game.players.get(player))
            .map_or(Points::NONE, |part| part.points),
        // Those who have not scored share the place after all who have.
        place: places
            .get(&player)
            .copied()
            .or((!places.is_empty()).then_some(places.len() + 1))
            .filter(|_| room.plays(player) && room.is_ranked()),
        hand,
        solved: gained.is_some(),
        gained: gained.unwrap_or_default(),
        out: open.and_then(|game| game.players.seat_of(player, hand)).is_some_and(|seat| seat.out),
    };
    tell(out, room, player, seat);
}

pub(super) fn view(room: &Room, game: Option<&Game>, now: Moment) -> RoomView {
    let leaders = |game| {
        let best = leaders(room, game);
        let places = crate::game::places(best.iter().map(|score| score.points));
        Vec::from_iter(best.iter().zip(places).map(|(score, place)| Leader {
            place,
            name: score.player.name.clone(),
            points: score.points,
        }))
    };
    let (record, Progress { have, present }) = (&room.record, progress(room, game));
    let stage = match (
        game,
        game.filter(|game| !is_open(game)).and_then(|_| room.published.reveal.clone()),
    ) {
        (None, _) => RoomStage::Lobby,
        (Some(game @ Game { ended: Some(ending), .. }), reveal) => RoomStage::End {
            reveal: reveal.filter(|_| ending.outcome.is_some()),
            leaders: leaders(game),
        },
        (Some(game), Some(reveal)) => {
            let next_in_ms = game.turns_over_at().map(|at| Millis(at.since(now)));
            RoomStage::Reveal {
                hand: record.hands().len() as u32,
                reveal,
                leaders: leaders(game),
                next_in_ms,
            }
        }
        (Some(game), None) => {
            let HandView { deal, level, time, .. } = game.view(now);
            let (left, overtime) = (time.unwrap_or_default().0, room.overtime(game));
            let (hand, ms_left) = (game.round.number, Millis(left.saturating_sub(overtime)));
            deal.map_or(RoomStage::Paused { hand, ms_left }, |deal| RoomStage::Hand {
                game: game.id,
                hand,
                cards: deal.cards().to_vec(),
                terms: DealTerms::of(game),
                level,
                ms_left,
                ms_over: Millis(overtime.saturating_sub(left)),
            })
        }
    };
    RoomView {
        code: record.code,
        settings: RoomSettings::of(record),
        locked: record.locked,
        group: record.group.is_some(),
        class: record.class.map(|class| class.id),
        ranked: room.is_ranked(),
        earlier: record.earlier.iter().map(|game| game.number).collect(),
        awaits_players: record.awaits_players,
        hints: record.hints,
        together: game.filter(|_| !room.is_ranked()).map(|game| together(room, game)),
        stage,
        have,
        present,
    }
}

/// The goal is two hands in three for each who has been there.
fn together(room: &Room, game: &Game) -> Together {
    let has_come = |one: &&Member| one.attended || room.presence.here.contains(&one.player);
    let players = room.members().filter(|one| room.plays(one.player)).filter(has_come).count();
    let hands = if game.ended.is_some() {
        room.record.hands().len()
    } else {
        game.options.hands.unwrap_or(0) as usize
    };
    let solved = room.members().map(|member| room.closed_solves(member).len()).sum();
    Together { solved, goal: (2 * players * hands / 3).max(1) }
}

/// The best few of those who have scored. Unless they are first too, whoever is last is left out.
pub(super) fn leaders(room: &Room, game: &Game) -> Vec<Score> {
    if !room.is_ranked() {
        return Vec::new();
    }
    // Whoever sent `/room` in a group has a seat even if they never come.
    let has_come = |player| {
        room.record.group.is_none()
            || player != room.record.maker
            || game.players.get(player).is_some()
    };
    let players = room.members().map(|member| member.player);
    let players =
        players.filter(|one| room.plays(*one) && has_come(*one)).take(LEADERS + 1).count();
    let mut standings = game.players.standings();
    let first = standings.iter().take_while(|score| score.points == standings[0].points).count();
    standings.truncate(players.saturating_sub(1).max(first).min(LEADERS));
    standings
}

fn is_open(game: &Game) -> bool {
    game.ended.is_none() && (!game.round.face_down || game.round.paused)
}

fn progress(room: &Room, game: Option<&Game>) -> Progress {
    let solves = game.iter().flat_map(|game| &game.round.solves);
    let have = solves.filter(|solve| solve.player.id != Player::NOBODY).count();
    Progress { have, present: have + room.presence.trying.len() }
}

/// While a hand is open a seat has no place, which would change with every answer.
fn places(game: Option<&Game>) -> HashMap<PlayerId, usize> {
    let between_hands = game.filter(|game| !is_open(game));
    let standings = between_hands.map(|game| game.players.standings()).unwrap_or_default();
    let places = crate::game::places(standings.iter().map(|score| score.points));
    standings.iter().map(|score| score.player.id).zip(places).collect()
}

pub(super) fn reveal(txn: &Txn, room: &Room, now: Moment) -> Result<Option<Reveal>> {
    let Some(&hand) = room.record.hands().last() else { return Ok(None) };
    let number = room.record.hands().len() as u32;
    let solve_of = |member| room.closed_solves(member).last().filter(|solve| solve.hand == number);
    let solves: Vec<_> =
        room.members().filter_map(|member| Some((member, solve_of(member)?))).collect();
    let mut sums: HashMap<&str, u32> = HashMap::new();
    let given =
        solves.iter().flat_map(|(_, solve)| [&solve.sum].into_iter().chain(&solve.other_ways));
    given.for_each(|sum| *sums.entry(sum).or_default() += 1);

    let mut solutions: Vec<(Solution, u32)> =
        solve(hand).into_iter().map(|solution| (solution, 0)).collect();
    if hand.is_among(&held_hands(txn, VenueId::Room(room.record.code), now)?) {
        solutions.clear();
    }
    for (sum, count) in sums {
        let Finding::Right(answer) = crate::puzzle::read(hand, sum).finding else { continue };
        if let Some((_, found_by)) = solutions.iter_mut().find(|(one, _)| one.is_same_as(&answer)) {
            *found_by += count;
        }
    }
    solutions.sort_by_key(|(_, found_by)| Reverse(*found_by));
    let first = solves.iter().min_by_key(|(_, solve)| (Reverse(solve.points), solve.ms));
    let first = first.filter(|_| room.is_ranked()).map(|(member, _)| Arc::clone(&member.name));
    let solutions = solutions
        .iter()
        .map(|(one, found_by)| FoundSolution { solution: one.into(), found_by: *found_by })
        .collect();
    Ok(Some(Reveal {
        values: hand,
        target: hand.goal.target,
        solvers: solves.len() as u32,
        first,
        solutions,
    }))
}
