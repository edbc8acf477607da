//! A pupil's go at some work.

use super::marks::cell;
use super::pupil_records::{Go, Mark, Pupil, StageMark};
use super::records::{Class, Work};
use super::reports::Page;
use super::views::{Cell, Status};
use super::{ARCHIVED, NO_SUCH_CLASS, NO_SUCH_WORK};
use crate::features::coach;
use crate::features::deferred::Deferred;
use crate::features::sets::{Attempt, Set};
use crate::game::{Deck, Destination, Event, Game, Help, Mode, Options, SetId, Setup};
use crate::host::{Games, Served};
use crate::ids::{ClassId, Player, PlayerId, TopicId, VenueId, WorkId};
use crate::mastery::{Stage, Stars};
use crate::store::{Result, StoredGame, Txn};
use crate::text::{Argument, Notice};
use crate::time::Moment;

pub(super) fn play(
    games: &mut Games,
    player: Player,
    class: Class,
    pupil: Pupil,
    id: WorkId,
) -> Served<Page> {
    let work = class.work(id).ok_or(NO_SUCH_WORK)?.clone();
    let Cell { status, to_do, .. } = cell(&pupil, &work, games.now);
    if status == Status::NotSet {
        return Err(NO_SUCH_WORK.into());
    } else if !to_do {
        return Ok(Page::Review(id));
    } else if class.archived {
        return Err(ARCHIVED.into());
    }
    let mode = Mode::Set(SetId::Work(class.id, id));
    let started = pupil.mark(id).filter(|mark| mark.go == Go::Started);
    let is_own = started.is_some_and(|mark| mark.by == player.id);
    let paused = games.venue.paused().map(|stored| &stored.game).find(|game| game.mode == mode);
    match (games.here().filter(|game| game.mode == mode), paused) {
        (Some(game), _) if is_own => games.carry_on(game.id)?,
        (_, Some(game)) if is_own => games
            .resume(game.id, |games| Deferred::Set(SetId::Work(class.id, id)).make_way(games))?,
        _ => open(games, player, class, pupil, &work)?,
    }
    Ok(Page::Nothing)
}

/// Goes on with the go that another of the pupil's accounts has begun, or else starts one.
fn open(games: &mut Games, player: Player, class: Class, pupil: Pupil, work: &Work) -> Served {
    let id = SetId::Work(class.id, work.id);
    let set = games.txn.get::<Set>(id)?.ok_or(NO_SUCH_WORK)?;
    let marked = marked_row(games.txn, class.id, work.id, player.id)?;
    if let Some(other) = marked.filter(|other| other.id != pupil.id) {
        let name = Argument::Quote(other.name.to_string());
        return Err(Notice::new("work-done-as-other").with("name", name).into());
    }
    if !games.here().is_some_and(|game| is_go_at(id, game)) {
        Deferred::Set(id).make_way(games)?;
    }
    games.venue.discard(|stored| is_go_at(id, &stored.game));
    if let Some(mark) = pupil.mark(work.id).filter(|mark| mark.go == Go::Started) {
        let mut elsewhere = games.txn.games_in(VenueId::Player(mark.by))?.into_iter();
        if let Some(stored) = elsewhere.find(|stored| is_go_at(id, &stored.game)) {
            return take_over(games, player, pupil, mark, stored);
        }
    }
    let setup = if work.next_stage {
        next_stage(games, &player, &class, &pupil, set.setup())?
    } else {
        set.setup()
    };
    Ok(start(games, player, class, pupil, work, setup)?)
}

/// The further of where the player stands and where the class's work has brought the pupil.
fn next_stage(
    games: &Games,
    player: &Player,
    class: &Class,
    pupil: &Pupil,
    setup: Setup,
) -> Served<Setup> {
    let is_passed = |mark: &StageMark| mark.stars.is_some_and(Stars::is_a_pass);
    let in_class = pupil
        .standing()
        .map(|mark| if is_passed(&mark) { mark.stage.following() } else { mark.stage });
    let stage = in_class
        .max(coach::next_stage(games.txn, player)?)
        .unwrap_or(Stage::first_of(class.preset));
    let source = coach::stage_hands(games, player, stage, Deck::Full)?;
    Ok(Setup { options: Options::default().of_stage(stage), source, ..setup })
}

fn start(
    games: &mut Games,
    player: Player,
    mut class: Class,
    mut pupil: Pupil,
    work: &Work,
    mut setup: Setup,
) -> Result<()> {
    let now = games.now;
    if let Some(work) = class.work_mut(work.id).filter(|work| !work.begun) {
        work.begun = true;
        games.txn.put(&class)?;
    }
    pupil.mark(work.id).map(|earlier| games.txn.delete_answers(class.id, earlier)).transpose()?;
    pupil.reopened.remove(&work.id);
    pupil.set_mark(Mark {
        work: work.id,
        by: player.id,
        go: Go::Started,
        at: now,
        solved: 0,
        help: Help::default(),
    });
    pupil
        .stages
        .extend(setup.options.stage.map(|stage| (work.id, StageMark { stage, stars: None })));
    pupil.keep_to(|work| class.work(work).is_some());
    games.txn.put(&pupil)?;

    setup.options.clock = work.clock.map(|clock| pupil.extra_time.added_to(clock));
    setup.options.holds_solutions = work.is_held(now);
    games.start(setup, player)
}

/// Moves a go to this account, with its answers, its hints and the time on its open hand.
fn take_over(
    games: &mut Games,
    player: Player,
    mut pupil: Pupil,
    mark: Mark,
    StoredGame { mut game, paused, .. }: StoredGame,
) -> Served {
    if let Some(mut answers) = games.txn.answers(pupil.class, mark)? {
        games.txn.delete_answers(pupil.class, mark)?;
        answers.player = player.id;
        games.txn.put(&answers)?;
    }
    pupil.set_mark(Mark { by: player.id, ..mark });
    games.txn.put(&pupil)?;

    if paused.is_none() {
        game.round.allowed = game.round.exact_time_left(games.steady);
        game.stop_timing(games.steady);
    }
    game.hand_to(player);
    let id = game.id;
    let mut stored = StoredGame::new(game, TopicId::GENERAL);
    stored.paused = Some(games.now);
    games.venue.add(stored);
    games.out.then(move |job| job.enter(VenueId::Player(mark.by), stop_shut_work));
    games.resume(id, |games| games.make_way())
}

fn is_go_at(work: SetId, game: &Game) -> bool {
    game.mode == Mode::Set(work) && game.ended.is_none()
}

/// Stops each of a player's goes that their class no longer allows.
pub(super) fn stop_shut_work(games: &mut Games) -> Result<()> {
    let unfinished = games.venue.playing().chain(games.venue.paused());
    for id in unfinished.map(|stored| stored.game.id).collect::<Vec<_>>() {
        games.venue.position(id).map(|index| follow_class(games, index)).transpose()?;
    }
    Ok(())
}

/// Says whether the game may go on. If not, it is paused while it still counts, and else dropped.
pub(super) fn follow_class(games: &mut Games, index: usize) -> Result<bool> {
    let StoredGame { game, paused, .. } = &mut games.venue.games[index];
    let Mode::Set(set @ SetId::Work(class, work)) = game.mode else { return Ok(true) };
    let (id, by, was_open) = (game.id, game.dealer.id, paused.is_none());
    let row = marked_row(games.txn, class, work, by)?;
    let class = games.txn.class(class)?;
    let terms = class.as_ref().and_then(|class| Some((class.archived, class.work(work)?)));
    let (reason, still_counts) = match terms.zip(row) {
        Some(((true, _), _)) => (ARCHIVED, true),
        Some((_, row)) if row.players().all(|player| player != by) => (NO_SUCH_CLASS, true),
        Some(((_, work), _)) => {
            game.options.holds_solutions = work.is_held(games.now);
            return Ok(true);
        }
        None => (Notice::new("work-not-open-here"), false),
    };
    if !still_counts {
        games.venue.discard(|stored| stored.game.id == id);
        games.txn.delete::<Attempt>((by, set))?;
    } else if was_open {
        games.play(id, Event::Pause)?;
    }
    if was_open {
        games.out.refuse(reason);
    }
    Ok(false)
}

/// Marks the go. If it no longer counts, its answers are not kept either.
pub fn ended(txn: &mut Txn, game: &Game, now: Moment) -> Result<()> {
    let Destination::Set(set @ SetId::Work(class, work)) = game.rules.results else {
        return Ok(());
    };
    let by = game.dealer.id;
    let exists = txn.class(class)?.is_some_and(|class| class.work(work).is_some());
    match marked_row(txn, class, work, by)?.filter(|_| exists) {
        Some(mut pupil) => {
            // Reopening a go that was under way gave it more time.
            pupil.reopened.remove(&work);
            let (solved, help) = (game.hands.mark(), game.hands.help());
            pupil.set_mark(Mark { work, by, go: Go::Done, at: now, solved, help });
            pupil.stages.extend(
                game.stage()
                    .map(|stage| (work, StageMark { stage, stars: Some(coach::stars_of(game)) })),
            );
            txn.put(&pupil)
        }
        None => txn.delete::<Attempt>((by, set)),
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
