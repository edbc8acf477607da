//! A group's weekly league: points for places in its races and cups.

mod points;
mod records;
mod views;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::game::{Destination, Game, Placing};
use crate::host::{
    Action, ChatCommand, Feature, Handler, Job, Look, Offered, Serve, Told, View, read, refuse,
};
use crate::ids::{ChatId, ChatTopic, VenueId};
use crate::store::{Board, DueRecord, Item, Kind, PlayerRecord, Result, Row, Txn};
use crate::text::FileKind;
use crate::time::{Day, Moment};
use records::{BestResults, League, OpenWeek};

pub struct Leagues;

/// Pages count from 0.
#[derive(Clone, Copy, Debug)]
enum LeagueRequest {
    /// With no week, the present one's.
    Table(Option<Day>, u16),
    Champions(u16),
    WeekIsOver(Day),
    File(FileKind),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    /// It is the points.
    AddToLeague { group: ChatId, week: Day, at: Moment },
}

impl Task {
    fn perform(&self, txn: &mut Txn, (player, points): Item) -> Result<()> {
        let Self::AddToLeague { group, week, at } = *self;
        if txn.get::<PlayerRecord>(player)?.is_none() {
            return Ok(());
        }
        let best = txn.get::<BestResults>((player, group))?.filter(|best| best.week == week);
        let mut best = best.unwrap_or(BestResults { player, group, week, points: Vec::new() });
        let score = points::add(&mut best.points, points as u32).into();
        txn.put(&best)?;
        txn.place(Row { board: Board::League(group, week), player, score, at })
    }
}

impl Feature for Leagues {
    fn commands(&self) -> &'static [ChatCommand] {
        &[("league", Offered::InGroups, |_| LeagueRequest::Table(None, 0).into())]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(Action::from(match *fields.strip_prefix(&["league"])? {
            ["file"] => LeagueRequest::File(FileKind::Csv),
            ["xlsx"] => LeagueRequest::File(FileKind::Workbook),
            ["now", page] => LeagueRequest::Table(None, page.parse().ok()?),
            ["champions", page] => LeagueRequest::Champions(page.parse().ok()?),
            ["over", week] => LeagueRequest::WeekIsOver(week.parse().ok()?),
            [week, page] => LeagueRequest::Table(Some(week.parse().ok()?), page.parse().ok()?),
            _ => return None,
        }))
    }

    fn records(&self) -> Vec<Kind> {
        vec![Kind::of::<League>(), Kind::of::<BestResults>()]
    }

    fn time_came(&self, job: &mut Job, due: &DueRecord) -> Result<()> {
        let Some(mut league) = due.of::<League>(job.txn)? else { return Ok(()) };
        let (zone, now) = (job.txn.settings_of(league.group.into())?.zone, job.now);
        let over = league.close_unless(league.week(&zone, now));
        league.open = league.open.map(|open| OpenWeek::new(open.monday, open.topic, &zone, now));
        job.txn.put(&league)?;
        over.map_or(Ok(()), |over| announce(job, league.group, over))
    }

    fn do_chore(&self, job: &mut Job, task: &Json, item: Item) -> Result<()> {
        Task::deserialize(task).map_or(Ok(()), |task| task.perform(job.txn, item))
    }

    fn game_ended(
        &self,
        Told { venue, game, topic, settings, txn, out, now, .. }: &mut Told,
        _: bool,
    ) -> Result<()> {
        let (VenueId::Group(group), Some(field)) = (*venue, field_of(game)) else { return Ok(()) };
        let (mut league, zone) = (League::of(txn, group)?, &settings.zone);
        let week = league.week(zone, *now);
        if let Some(over) = league.close_unless(week) {
            out.then(move |job| announce(job, group, over));
        }
        league.open = Some(OpenWeek::new(week, *topic, zone, *now));
        txn.put(&league)?;
        let ahead_of = |one: &Placing| field.partition_point(|other| other.place < one.place);
        let points = |one: &Placing| points::for_place(ahead_of(one) + 1, field.len());
        let results = field.iter().map(|one| (one.player.id, points(one).into()));
        txn.do_or_leave(Task::AddToLeague { group, week, at: *now }, results, Task::perform)
    }

    fn group_moved(&self, job: &mut Job, from: ChatId, to: ChatId) -> Result<()> {
        let Some(league) = job.txn.get::<League>(from)? else { return Ok(()) };
        for player in job.txn.members_of(to)? {
            if let Some(best) = job.txn.get::<BestResults>((player, from))? {
                job.txn.delete::<BestResults>((player, from))?;
                job.txn.put(&BestResults { group: to, ..best })?;
            }
        }
        job.txn.delete::<League>(from)?;
        job.txn.put(&League { group: to, ..league })
    }

    fn result(&self, _: &Look, game: &Game) -> Result<Option<View>> {
        Ok(field_of(game).map(|_| View::in_chat(|chat| chat.say("league-counts").into())))
    }
}

impl Serve for LeagueRequest {
    fn handler(self) -> Handler {
        let handler = read(move |look| {
            let VenueId::Group(group) = look.venue() else { return refuse("groups-only") };
            match self {
                Self::Table(week, page) => views::table(look, group, week, page),
                Self::Champions(page) => views::champions(look, group, page),
                Self::WeekIsOver(week) => views::week_is_over(look, group, week),
                Self::File(kind) => views::file(look, group, kind),
            }
        });
        if let Self::File(_) = self { handler.file().for_admins() } else { handler }
    }
}

/// Those who had a right answer, if the game counts. One person can be any number of channels.
fn field_of(game: &Game) -> Option<Vec<Placing>> {
    if game.rules.results != Destination::GroupBoard || !game.is_full_contest() {
        return None;
    }
    let mut field = game.placings();
    field.retain(|one| one.was_right && !one.player.id.is_channel());
    Some(field).filter(|field| field.len() >= points::SMALLEST_FIELD)
}

/// In the transaction that closes the week, so that it is owed once.
fn announce(job: &mut Job, chat: ChatId, week: OpenWeek) -> Result<()> {
    job.owe_group(ChatTopic { chat, topic: week.topic }, format!("league:over:{}", week.monday))
}
