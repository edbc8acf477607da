//! A pupil's go at some work, a live game's results, and the solutions that are held back.

use std::time::Duration;

use super::{
    ARCHIVED, Answer, ClassPage, MOST_WORK, NO_SUCH_WORK, PupilRequest, Review, Role, Served,
    joining, marks, reports, role_in, row_of,
};
use crate::game::{Deal, Destination, Game, HandResult, HandResults, Mode, Options, SetId};
use crate::host::announcement::{Argument, Notice};
use crate::host::features::play::{carry_on, make_way};
use crate::host::features::sets;
use crate::host::games::Games;
use crate::ids::{ClassId, Player, PlayerId, RoomCode, WorkId};
use crate::puzzle::Hand;
use crate::store::{Attempt, Class, Go, Mark, MemberSolve, Pupil, Result, Set, Txn, Work};
use crate::time::Moment;

pub(super) fn serve(
    games: &mut Games,
    player: Player,
    class: Class,
    pupil: Pupil,
    request: PupilRequest,
) -> Served {
    let (PupilRequest::Play(id) | PupilRequest::Review(id)) = request else {
        return joining::leave(games.txn, player.id, pupil);
    };
    let (work, now) = (class.work(id).ok_or(NO_SUCH_WORK)?.clone(), games.now);
    if request == PupilRequest::Review(id) || !marks::cell(&pupil, &work).is_to_do() {
        return Ok(Answer::read(move |txn| {
            let board = reports::board(txn, &class, std::slice::from_ref(&work), pupil.id)?;
            Ok(ClassPage::Review(Review {
                board,
                ..reports::review(txn, &class, &pupil, &work, now)?
            }))
        }));
    }
    if class.archived {
        return Err(ARCHIVED.into());
    }
    let (mode, mark) = (Mode::Set(SetId::Work(class.id, id)), pupil.mark(id));
    let is_own = mark.is_some_and(|mark| mark.by == player.id && mark.go == Go::Started);
    let paused = games.venue.paused().map(|stored| &stored.game).find(|game| game.mode == mode);
    match (games.here().filter(|game| game.mode == mode), paused) {
        (Some(game), _) if is_own => carry_on(games, game.id)?,
        (_, Some(game)) if is_own => sets::resume(games, game.id)?,
        _ if mark.is_some() && !pupil.reopened.contains(&id) => {
            return Err(Notice::new("work-begun-elsewhere").into());
        }
        _ => start(games, player, class, pupil, &work)?,
    }
    Ok(Answer::default())
}

fn start(
    games: &mut Games,
    player: Player,
    mut class: Class,
    mut pupil: Pupil,
    work: &Work,
) -> Served<()> {
    let (id, now) = (SetId::Work(class.id, work.id), games.now);
    let set = games.txn.get::<Set>(id)?.ok_or(NO_SUCH_WORK)?;
    let marked = marked_row(games.txn, class.id, work.id, player.id)?;
    if let Some(other) = marked.filter(|other| other.id != pupil.id) {
        let name = Argument::Quote(other.name.to_string());
        return Err(Notice::new("work-done-as-other").with("name", name).into());
    }
    let is_earlier_go = |game: &Game| game.mode == Mode::Set(id) && game.ended.is_none();
    if !games.here().is_some_and(is_earlier_go) && !make_way(games)? {
        return Ok(());
    }
    games.venue.discard(|stored| is_earlier_go(&stored.game));
    if let Some(work) = class.work_mut(work.id).filter(|work| !work.begun) {
        work.begun = true;
        games.txn.put(&class)?;
    }
    pupil.mark(work.id).into_iter().for_each(|earlier| games.txn.delete_answers(class.id, earlier));
    pupil.reopened.remove(&work.id);
    pupil.set_mark(Mark { work: work.id, by: player.id, go: Go::Started, at: now, solved: 0 });
    pupil.keep_to(|work| class.work(work).is_some());
    games.txn.put(&pupil)?;

    let mut setup = set.setup();
    (setup.options.clock, setup.options.holds_solutions) = (work.clock(), work.is_held(now));
    Ok(games.start(setup, player)?)
}

/// Marks the go. If it no longer counts, its answers are not kept either.
pub fn game_ended(txn: &mut Txn, game: &Game, now: Moment) -> Result<()> {
    let Destination::Set(set @ SetId::Work(class, work)) = game.rules.results else {
        return Ok(());
    };
    let by = game.dealer.id;
    let exists = txn.class(class)?.is_some_and(|class| class.work(work).is_some());
    match marked_row(txn, class, work, by)?.filter(|_| exists) {
        Some(mut pupil) => {
            // Reopening a go that was under way gave it more time.
            pupil.reopened.remove(&work);
            pupil.set_mark(Mark { work, by, go: Go::Done, at: now, solved: game.hands.solved() });
            txn.put(&pupil)
        }
        None => {
            txn.delete::<Attempt>((by, set));
            Ok(())
        }
    }
}

/// The row that has the player's go at this work, even if they have left it since.
fn marked_row(txn: &Txn, class: ClassId, work: WorkId, by: PlayerId) -> Result<Option<Pupil>> {
    for row in txn.classes_of(by)?.into_iter().filter_map(|(id, row)| row.filter(|_| id == class)) {
        let pupil = txn.get::<Pupil>((class, row))?;
        if pupil.as_ref().and_then(|pupil| pupil.mark(work)).is_some_and(|mark| mark.by == by) {
            return Ok(pupil);
        }
    }
    Ok(None)
}

/// `None` if the work or the pupil has been removed meanwhile.
pub fn result(
    txn: &Txn,
    class: ClassId,
    work: WorkId,
    player: PlayerId,
    now: Moment,
) -> Result<Option<Review>> {
    let Some(Role::Pupil(class, pupil)) = role_in(txn, class, player)? else { return Ok(None) };
    class.work(work).map(|work| reports::review(txn, &class, &pupil, work, now)).transpose()
}

pub fn holds_back(txn: &Txn, player: PlayerId, hand: Hand, now: Moment) -> Result<bool> {
    Ok(held_hands(txn, player, now)?.contains(&hand))
}

/// The hands whose solutions are held back by classes that the player is in, or has left.
pub fn held_hands(txn: &Txn, player: PlayerId, now: Moment) -> Result<Vec<Hand>> {
    let mut hands = Vec::new();
    for (id, _) in txn.classes_of(player)?.into_iter().filter(|(_, row)| row.is_some()) {
        let class = txn.class(id)?.filter(|class| class.teacher(player).is_none());
        for work in class.iter().flat_map(|class| &class.work).filter(|work| work.is_held(now)) {
            hands.extend(txn.get::<Set>(SetId::Work(id, work.id))?.iter().flat_map(Set::hands));
        }
    }
    Ok(hands)
}

pub fn set_room(txn: &mut Txn, class: ClassId, room: RoomCode) -> Result<()> {
    let Some(mut class) = txn.class(class)? else { return Ok(()) };
    class.room = Some(room);
    txn.put(&class)
}

/// Gives a game of the class's room a column in the gradebook, if any pupil was in it.
pub fn record_live(
    txn: &mut Txn,
    class: ClassId,
    options: Options,
    hands: &[Hand],
    players: &[(PlayerId, &[MemberSolve])],
    now: Moment,
) -> Result<()> {
    let has_room = |class: &Class| !class.archived && class.work.len() < MOST_WORK;
    let Some(mut class) = txn.class(class)?.filter(|class| has_room(class) && !hands.is_empty())
    else {
        return Ok(());
    };
    let mut work = Work::new(WorkId(class.next_number()), now);
    (work.hands, work.live) = (hands.len() as u32, true);
    work.set_clock(options.clock);
    let id = SetId::Work(class.id, work.id);
    let mut players = players.to_vec();
    players.sort_by_key(|(_, solves)| std::cmp::Reverse(solves.len()));
    for (by, solves) in players {
        // A pupil who was there twice has the better mark.
        let pupil = row_of(txn, class.id, by)?.filter(|pupil| pupil.mark(work.id).is_none());
        let Some(mut pupil) = pupil else { continue };
        let results = live_results(hands, solves);
        pupil.set_mark(Mark { work: work.id, by, go: Go::Done, at: now, solved: results.solved() });
        txn.put(&pupil)?;
        txn.put(&Attempt::new(by, id, &results, true, now))?;
        work.begun = true;
    }
    if !work.begun {
        return Ok(());
    }
    let deals = hands.iter().map(|hand| Deal::of(*hand, &mut rand::rng())).collect();
    txn.put(&Set::new(id, None, now, Options::default(), deals))?;
    class.work.push(work);
    txn.put(&class)
}

fn live_results(hands: &[Hand], solves: &[MemberSolve]) -> HandResults {
    let result = |(hand, number): (&Hand, u32)| {
        let solve = solves.iter().find(|solve| solve.hand == number);
        HandResult {
            hand: *hand,
            answer: solve.map(|solve| solve.sum.clone()),
            tries: solve.is_some().into(),
            hints: 0,
            time: Duration::from_millis(solve.map_or(0, |solve| solve.ms)),
        }
    };
    HandResults(hands.iter().zip(1..).map(result).collect())
}
