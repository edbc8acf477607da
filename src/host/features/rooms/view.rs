//! What a room's players may see of it, and telling them when that changes.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::room::{Room, TIME_TO_RETURN};
use super::{RoomEvent, class, game_of};
use crate::game::{Control, Event, Game, HandView, Options, Points, Score};
use crate::host::announcement::Announcement;
use crate::host::games::Games;
use crate::host::replies::{Audience, Replies};
use crate::ids::{GameId, Place, Player, PlayerId};
use crate::puzzle::{Finding, Hand, Solution, read, solve};
use crate::store::{Result, RoomClass, Txn};
use crate::time::Moment;

const LEADERS: usize = 5;
/// However large a room is, its players hear of a hand's progress so many times at most.
const PROGRESS_STEPS: usize = 32;

#[derive(Clone, Debug)]
pub struct RoomView {
    pub options: Options,
    pub host_plays: bool,
    pub locked: bool,
    pub in_group: bool,
    pub class: Option<RoomClass>,
    /// The numbers of the games before this one.
    pub earlier: Vec<u32>,
    pub awaits_players: bool,
    pub stage: Stage,
    pub progress: Progress,
}

#[derive(Clone, Debug)]
pub enum Stage {
    Lobby,
    /// Open, or paused with its cards hidden.
    Hand(Box<HandView>),
    Reveal {
        reveal: Reveal,
        leaders: Vec<Score>,
        next_in: Option<Duration>,
    },
    End {
        reveal: Option<Reveal>,
        leaders: Vec<Score>,
    },
}

/// How a hand that has closed went.
#[derive(Clone, Debug)]
pub struct Reveal {
    pub number: u32,
    pub hand: Hand,
    pub solvers: u32,
    pub first: Option<Arc<str>>,
    /// Each with how many found it, the most found first. None while they are held back.
    pub solutions: Vec<(Solution, u32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub have: usize,
    pub present: usize,
}

/// A member's own part. `gained` and `out` are of the hand numbered `hand`.
#[derive(Clone, Debug)]
pub struct SeatView {
    pub name: Arc<str>,
    pub host: bool,
    pub plays: bool,
    pub points: Points,
    pub place: Option<usize>,
    pub hand: u32,
    pub gained: Option<Points>,
    pub out: bool,
}

/// What the room was last told.
#[derive(Default)]
pub struct Published {
    state: Option<State>,
    progress: Progress,
    /// Of the hand that closed last: everyone who comes back is shown it, and it takes some reading.
    pub(super) reveal: Option<Reveal>,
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
    on_hold: bool,
    awaits_players: bool,
    ended: bool,
    locked: bool,
}

/// After anything has happened in a room: closes a hand that all have, and tells what has changed.
pub fn publish(games: &mut Games) -> Result<()> {
    let Some(room) = &games.venue.room else { return Ok(()) };
    let all_have_it = room.waiting.is_empty() && room.awaits_return(games.steady).is_none();
    if let Some(game) =
        games.here().filter(|game| all_have_it && game.round.in_window() && !game.round.face_down)
    {
        games.play(game.id, Event::Control(Control::Close(game.round.number)))?;
    }
    wait_for_players(games)?;

    let (Some(room), game) = (&mut games.venue.room, game_of(&games.venue.games)) else {
        return Ok(());
    };
    let state = State {
        hand: game.map(|game| (game.id, game.round.number)),
        showing: game.map_or(0, |game| game.round.serial),
        on_hold: game.is_some_and(|game| game.round.on_hold),
        awaits_players: room.record.awaits_players,
        ended: game.is_some_and(|game| game.ended.is_some()),
        locked: room.record.locked,
    };
    let before = room.published.state.replace(state);
    let is_new_hand =
        before.is_none_or(|before| (before.hand, before.ended) != (state.hand, state.ended));
    if is_new_hand {
        room.present.clone().into_iter().for_each(|player| room.set_present(player, true, game));
        room.published.reveal = reveal(games.txn, room, games.now)?;
    }

    let (everyone, progress) =
        (Audience::Place(Place::Room(room.record.code)), progress(room, game));
    let step = progress.present.div_ceil(PROGRESS_STEPS).max(1);
    let told = std::mem::replace(&mut room.published.progress, progress);
    if before != Some(state) {
        games.out.tell(
            everyone,
            Announcement::Room(RoomEvent::View(Box::new(view(room, game, games.steady)))),
        );
    } else if (told.have / step, told.present / step)
        != (progress.have / step, progress.present / step)
    {
        games.out.tell(everyone, Announcement::Room(RoomEvent::Progress(progress)));
    } else if told != progress {
        tell(games.out, room, room.record.host, RoomEvent::Progress(progress));
    }
    if is_new_hand {
        let places = places(game);
        room.present
            .iter()
            .for_each(|player| tell_seat_among(games.out, room, game, *player, &places));
    }
    Ok(())
}

/// Pauses a game that has no player left, and goes on when one is back.
fn wait_for_players(games: &mut Games) -> Result<()> {
    let game = games.here().map(|game| (game.id, game.is_at_rest() || game.round.on_hold));
    let Some(room) = &mut games.venue.room else { return Ok(()) };
    let has_a_player = room.has_a_player();
    room.runs_empty &= !has_a_player && room.is_attended();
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

pub(super) fn tell(out: &mut Replies, room: &Room, player: PlayerId, event: RoomEvent) {
    out.tell(Audience::Place(Place::Seat(room.record.code, player)), Announcement::Room(event));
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
    let seat = SeatView {
        name: Arc::clone(&member.name),
        host: player == room.record.host,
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
        gained,
        out: open.and_then(|game| game.players.seat_of(player, hand)).is_some_and(|seat| seat.out),
    };
    tell(out, room, player, RoomEvent::Seat(seat));
}

pub(super) fn view(room: &Room, game: Option<&Game>, now: Moment) -> RoomView {
    let reveal = || room.published.reveal.clone();
    let stage = match (game, game.filter(|game| !is_open(game)).and_then(|_| reveal())) {
        (None, _) => Stage::Lobby,
        (Some(game), reveal) if game.ended.is_some() => {
            let is_unseen = game.ended.as_ref().is_some_and(|ending| ending.outcome.is_some());
            Stage::End { reveal: reveal.filter(|_| is_unseen), leaders: leaders(room, game) }
        }
        (Some(game), Some(reveal)) => {
            let next_in = game.turns_over_at().map(|at| at.since(now));
            Stage::Reveal { reveal, leaders: leaders(room, game), next_in }
        }
        (Some(game), None) => Stage::Hand(Box::new(game.view(now))),
    };
    let record = &room.record;
    RoomView {
        options: record.options(),
        host_plays: record.host_plays,
        locked: record.locked,
        in_group: record.group.is_some(),
        class: record.class,
        earlier: record.earlier.iter().map(|game| game.number).collect(),
        awaits_players: record.awaits_players,
        stage,
        progress: progress(room, game),
    }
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
    Progress { have, present: have + room.waiting.len() }
}

/// While a hand is open a seat has no place, which would change with every answer.
fn places(game: Option<&Game>) -> HashMap<PlayerId, usize> {
    let between_hands = game.filter(|game| !is_open(game));
    let standings = between_hands.map(|game| game.players.standings()).unwrap_or_default();
    let places = Points::places(standings.iter().map(|score| score.points));
    standings.iter().map(|score| score.player.id).zip(places).collect()
}

pub(super) fn reveal(txn: &Txn, room: &Room, now: Moment) -> Result<Option<Reveal>> {
    let Some(&hand) = room.record.hands().last() else { return Ok(None) };
    let number = room.record.hands().len() as u32;
    let solve_of = |member| room.closed_solves(member).last().filter(|solve| solve.hand == number);
    let solves: Vec<_> =
        room.members().filter_map(|member| Some((member, solve_of(member)?))).collect();
    let mut sums: HashMap<&str, u32> = HashMap::new();
    solves.iter().for_each(|(_, solve)| *sums.entry(&solve.sum).or_default() += 1);

    let mut solutions: Vec<(Solution, u32)> =
        solve(hand).into_iter().map(|solution| (solution, 0)).collect();
    if class::held_hands(txn, room, now)?.contains(&hand) {
        solutions.clear();
    }
    for (sum, count) in sums {
        let Finding::Right(answer) = read(hand, sum).finding else { continue };
        if let Some((_, found_by)) = solutions.iter_mut().find(|(one, _)| one.is_same_as(&answer)) {
            *found_by += count;
        }
    }
    solutions.sort_by_key(|(_, found_by)| Reverse(*found_by));
    let first = solves.iter().min_by_key(|(_, solve)| (Reverse(solve.points), solve.ms));
    let first = first.filter(|_| room.is_ranked()).map(|(member, _)| Arc::clone(&member.name));
    Ok(Some(Reveal { number, hand, solvers: solves.len() as u32, first, solutions }))
}
