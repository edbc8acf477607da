//! What a room's players may see of it.

use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::making::RoomSettings;
use super::records::Team;
use super::standings::{leaders, places_by_player};
use super::teams::TeamScore;
use super::{Member, Room, RoomContest};
use crate::game::{Clock, Game, KnockoutView, Points};
use crate::host::{Announcement, Audience, DealTerms, Replies, ShownSolution, View, held_hands};
use crate::ids::{ClassId, GameId, Place, Player, PlayerId, RoomCode, VenueId};
use crate::puzzle::{Card, Finding, Level, Puzzle, Solution, Target, solve};
use crate::store::{Result, Txn};
use crate::time::{Millis, Moment};

/// Of those who are left in a knockout, and of those who have just gone out.
const MOST_NAMED: usize = 12;
/// A class's goal in a rush is so many hands for each who plays.
const RUSH_GOAL: usize = 4;

/// It comes whenever any of it changes, but for its progress.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Room")]
pub struct RoomView {
    code: RoomCode,
    settings: RoomSettings,
    locked: bool,
    /// It was made in a Telegram group.
    group: bool,
    class: Option<ClassId>,
    contest: Option<RoomContest>,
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
    field: Option<Field>,
    /// Best first.
    teams: Vec<TeamScore>,
    stage: RoomStage,
    /// As in `Progress`.
    have: usize,
    present: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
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
        /// The usual clock, which has run out `ms_over` ago.
        seconds: Option<Clock>,
        ms_left: Millis,
        ms_over: Millis,
    },
    /// Each player's seat has their own hand.
    Rush {
        game: GameId,
        seconds: Option<Clock>,
        ms_left: Millis,
        ms_over: Millis,
    },
    /// The cards are hidden.
    Paused {
        hand: u32,
        ms_left: Millis,
    },
    /// After `hand`, and before `next`. With no `next_in_ms`, the room waits for its host.
    Reveal {
        hand: u32,
        next: u32,
        reveal: Arc<Reveal>,
        leaders: Vec<Leader>,
        next_in_ms: Option<Millis>,
    },
    /// `reveal` is of the last hand, unless it was shown before.
    End {
        reveal: Option<Arc<Reveal>>,
        leaders: Vec<Leader>,
    },
}

/// A class's solves, without those of the open hand, and how many it is to reach.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Together {
    solved: usize,
    goal: usize,
}

/// Who is still in a knockout.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Field {
    count: usize,
    /// Nobody, while there are many.
    left: Vec<Arc<str>>,
    /// Once two are left, the hands that each has taken.
    wins: Option<Vec<u8>>,
    /// How many the last hand has put out.
    out: usize,
    /// How many go through, once only the quickest do.
    places: Option<usize>,
}

/// A player's own, in a rush.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnHand {
    cards: Vec<Card>,
    #[serde(flatten)]
    terms: DealTerms,
}

/// How a hand that has closed went.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

impl Reveal {
    /// Its hand, if it shows any solution.
    pub(super) fn solved_hand(&self) -> Option<Puzzle> {
        self.solutions.first().and(Some(self.values))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FoundSolution {
    solution: ShownSolution,
    found_by: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Leader {
    /// Equal points share a place.
    place: usize,
    name: Arc<str>,
    points: Points,
}

/// Of those `present` who play, so many `have` the open hand. In a rush it counts all their solves.
#[derive(Clone, Debug, Serialize, Copy, Default, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct Progress {
    pub(super) have: usize,
    pub(super) present: usize,
}

/// A member's own part. `solved`, `gained` and `out` are of the hand numbered `hand`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Seat")]
pub struct SeatView {
    name: Arc<str>,
    host: bool,
    /// The host's own, which makes another device the host.
    host_key: Option<RoomCode>,
    seat: u32,
    plays: bool,
    team: Option<Team>,
    shared_with: Vec<Arc<str>>,
    /// They can solve a knockout's hands for fun.
    knocked_out: bool,
    /// In a rush, until they have had them all, and what their skips have cost.
    own_hand: Option<OwnHand>,
    lost_ms: Millis,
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
    tell_seat_among(out, room, game, player, &places(room, game));
}

pub(super) fn tell_seat_among(
    out: &mut Replies,
    room: &Room,
    game: Option<&Game>,
    player: PlayerId,
    places: &HashMap<PlayerId, usize>,
) {
    let Some(member) = room.member(player) else { return };
    let open = game.filter(|game| is_open(game));
    let at = open.and_then(|game| game.hand_of(player));
    let hand = at.map_or(room.record.hands().len() as u32, |(number, _)| number);
    let rush =
        open.filter(|game| game.is_shared_rush() && !game.round.face_down && room.plays(player));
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
        host_key: room.record.host_key.filter(|_| room.record.host == player),
        seat: member.seat,
        team: room.record.team_of(member),
        shared_with: member.shared_with.iter().map(|one| one.name.clone()).collect(),
        knocked_out: game.is_some_and(|game| room.plays(player) && !game.may_score(player)),
        own_hand: rush.zip(at).map(|(game, (_, deal))| OwnHand {
            cards: deal.cards().to_vec(),
            terms: DealTerms::of_deal(deal, game.options.recipe.preset),
        }),
        lost_ms: Millis(open.map(|game| game.time_lost(player)).unwrap_or_default()),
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
    let Progress { have, present } = progress(room, game);
    let mut view = RoomView { have, present, ..outline(room, game, now) };
    if let RoomStage::Hand { level, .. } = &mut view.stage {
        *level = game.and_then(Game::shown_level);
    }
    view
}

/// The view without its progress, which is told apart, and the hand's level, which is slow to find.
pub(super) fn outline(room: &Room, game: Option<&Game>, now: Moment) -> RoomView {
    let leaders = |game| {
        let leader = |one: crate::game::Placing| Leader {
            place: one.place,
            name: one.player.name,
            points: one.points,
        };
        Vec::from_iter(leaders(room, game).into_iter().map(leader))
    };
    let record = &room.record;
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
                next: game.round.number,
                reveal,
                leaders: leaders(game),
                next_in_ms,
            }
        }
        (Some(game), None) => {
            let (left, overtime) =
                (game.round.exact_time_left(now).unwrap_or_default(), game.round.overtime);
            let (hand, ms_left) = (game.round.number, Millis(left.saturating_sub(overtime)));
            let (seconds, ms_over) = (game.hand_clock(), Millis(overtime.saturating_sub(left)));
            match (!game.round.face_down).then_some(game.round.deal) {
                None => RoomStage::Paused { hand, ms_left },
                Some(_) if game.is_shared_rush() => {
                    RoomStage::Rush { game: game.id, seconds, ms_left, ms_over }
                }
                Some(deal) => {
                    let (cards, terms) = (deal.cards().to_vec(), DealTerms::of(game));
                    RoomStage::Hand {
                        game: game.id,
                        hand,
                        cards,
                        terms,
                        level: None,
                        seconds,
                        ms_left,
                        ms_over,
                    }
                }
            }
        }
    };
    RoomView {
        code: record.code,
        settings: RoomSettings::of(record),
        locked: record.locked,
        group: record.group.is_some(),
        class: record.class.map(|class| class.id),
        contest: record.contest.clone(),
        field: game.filter(|game| game.ended.is_none()).and_then(|game| field(game, now)),
        teams: room.team_scores(),
        ranked: room.is_ranked(),
        earlier: record.earlier.iter().map(|game| game.number).collect(),
        awaits_players: record.awaits_players,
        hints: record.hints,
        together: game.filter(|_| !room.is_ranked()).map(|game| together(room, game)),
        stage,
        have: 0,
        present: 0,
    }
}

fn field(game: &Game, now: Moment) -> Option<Field> {
    let (out, left, wins, places) = match game.knockout_view(now)? {
        KnockoutView::Gathering { .. } => return None,
        KnockoutView::Field { out, left, places } => (out, left, None, places),
        KnockoutView::Final { out, finalists } => {
            let (left, wins) = finalists.into_iter().unzip();
            (out, left, Some(wins), None)
        }
    };
    let (count, out) = (left.len(), out.len());
    let left = left.into_iter().map(|one| one.name).filter(|_| count <= MOST_NAMED).collect();
    Some(Field { count, left, wins, out, places })
}

/// The goal is two hands in three for each who has been there.
fn together(room: &Room, game: &Game) -> Together {
    let has_come = |one: &&Member| {
        one.attended || game.ended.is_none() && room.presence.here.contains(&one.player)
    };
    let players = room.members().filter(|one| room.plays(one.player)).filter(has_come).count();
    let hands = if game.ended.is_some() {
        room.record.hands().len()
    } else {
        game.options.hands.unwrap_or(0) as usize
    };
    let solved = room.members().map(|member| room.closed_solves(member).len()).sum();
    let goal = match game.options.hands.filter(|_| game.is_shared_rush()) {
        Some(listed) => (2 * players * listed as usize / 3).min(RUSH_GOAL * players),
        None => 2 * players * hands / 3,
    };
    Together { solved, goal: goal.max(1) }
}

fn is_open(game: &Game) -> bool {
    game.ended.is_none() && (!game.round.face_down || game.round.paused)
}

pub(super) fn progress(room: &Room, game: Option<&Game>) -> Progress {
    if let Some(rush) = game.filter(|game| game.is_shared_rush()) {
        let have = rush.players.iter().map(|one| one.solved as usize).sum();
        return Progress { have, present: room.presence.trying.len() };
    }
    let solves = game.iter().flat_map(|game| &game.round.solves);
    let have = solves.filter(|solve| solve.player.id != Player::NOBODY).count();
    Progress { have, present: have + room.presence.trying.len() }
}

/// While a hand is open a seat has no place, which would change with every answer.
pub(super) fn places(room: &Room, game: Option<&Game>) -> HashMap<PlayerId, usize> {
    places_by_player(room, game.filter(|game| !is_open(game)))
}

pub(super) fn reveal(txn: &Txn, room: &Room, now: Moment) -> Result<Option<Arc<Reveal>>> {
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
    Ok(Some(Arc::new(Reveal {
        values: hand,
        target: hand.goal.target,
        solvers: solves.len() as u32,
        first,
        solutions,
    })))
}
