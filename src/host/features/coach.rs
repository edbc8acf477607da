//! `/coach`: what a player is strong and weak in, and their drills.

use super::{Action, Page, classes, play};
use crate::game::{ChatKind, Deck, Destination, Game, HandEnd, HandSource, Mode, SetId};
use crate::host::announcement::Notice;
use crate::host::games::Games;
use crate::ids::{Player, PlayerId};
use crate::mastery::{Assessment, DRILL_HANDS, Drill, Drills, Lean, Mastery};
use crate::puzzle::Technique;
use crate::store::{PlayerRecord, Result, Txn};
use crate::time::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachRequest {
    Show,
    ListDrills,
    /// Starts the drill that the coach offers, or with none lists them.
    OfferedDrill,
}

#[derive(Clone, Debug)]
pub enum CoachPage {
    Report(Box<CoachReport>),
    Drills,
}

#[derive(Clone, Debug)]
pub struct CoachReport {
    pub mastery: Mastery,
    drills: Drills,
    today: Day,
}

/// Where a drill stands today.
#[derive(Clone, Copy, Debug)]
pub struct DrillStanding {
    pub passes: u8,
    /// `None` once it holds.
    pub due_in_days: Option<u16>,
}

#[derive(Clone, Copy, Debug)]
pub struct DrillResult {
    pub technique: Technique,
    pub solved: u32,
    pub without_hints: u32,
    /// `None` if it was stopped, and so did not count.
    pub standing: Option<DrillStanding>,
}

impl CoachReport {
    /// A drill that has come back, or else that of the weakest technique or the least known.
    pub fn offer(&self) -> Option<Technique> {
        self.drills.due(self.today).or(match self.mastery.assess() {
            Assessment::Named { weakest, .. } => Some(weakest),
            Assessment::Even => Some(self.mastery.leaning(None)[0].technique),
            Assessment::TooFew(_) => None,
        })
    }

    pub fn standing(&self, technique: Technique) -> Option<DrillStanding> {
        self.drills.get(technique).map(|drill| DrillStanding::of(drill, self.today))
    }
}

impl DrillStanding {
    fn of(drill: Drill, today: Day) -> Self {
        Self { passes: drill.passes, due_in_days: drill.days_until_due(today) }
    }
}

/// `/drill`, `/drill 3` as they are listed, or `/drill fraction` as `solve --json` names them.
pub fn read_drill(arguments: &str) -> Action {
    let listed = |number: usize| Technique::ALL.get(number.checked_sub(1)?).copied();
    let named = Technique::named(&arguments.to_lowercase());
    match named.or(arguments.parse().ok().and_then(listed)) {
        Some(technique) => Action::Play(Some(Mode::Drill(technique)), None),
        None if arguments.is_empty() => Action::Coach(CoachRequest::OfferedDrill),
        None => Action::Coach(CoachRequest::ListDrills),
    }
}

pub(super) fn serve(
    games: &mut Games,
    player: Player,
    request: CoachRequest,
    chat: ChatKind,
) -> Result<()> {
    let PlayerRecord { mastery, drills, .. } = games.txn.player(&player)?;
    let report = CoachReport { mastery, drills, today: games.now.day() };
    match (request, report.offer()) {
        _ if games.venue.id.is_group() => games.out.notify(Notice::PRIVATE_ONLY),
        // Its button is under a drill's result, which should stay.
        (CoachRequest::Show, _) => games.out.post(Page::Coach(CoachPage::Report(Box::new(report)))),
        (CoachRequest::OfferedDrill, Some(technique)) => {
            return play::start(games, player, Some(Mode::Drill(technique)), None, chat, false);
        }
        _ => games.out.post(Page::Coach(CoachPage::Drills)),
    }
    Ok(())
}

/// If the record cannot be read, practice deals as it would without.
pub fn leaning(txn: &Txn, player: PlayerId, today: Day) -> Vec<Lean> {
    let record = txn.get::<PlayerRecord>(player).ok().flatten();
    record.map_or_else(Vec::new, |record| record.mastery.leaning(record.drills.due(today)).into())
}

/// A skip shows a solution, so it deals none that a class holds back or that waits in a set.
/// `None` if that leaves too few.
pub(super) fn drill_hands(
    games: &Games,
    player: &Player,
    technique: Technique,
    deck: Deck,
) -> Result<Option<HandSource>> {
    let Games { venue, txn, out, now, .. } = games;
    let passes = txn.player(player)?.drills.get(technique).map_or(0, |drill| drill.passes);
    let mut barred = classes::held_hands(txn, player.id, *now)?;
    let last = venue.state.last_hand(venue.id.topic_of_games(out.place.topic()));
    barred.extend(last.map(|last| last.hand));
    for game in venue.playing().chain(venue.paused()).map(|stored| &stored.game) {
        if let (HandSource::Fixed(deals), Mode::Set(_)) = (&game.source, game.mode) {
            barred.extend(deals.iter().map(|deal| deal.hand()));
        }
    }
    Ok(HandSource::drill(technique, passes, deck, &barred, &mut rand::rng()))
}

pub fn drill_ended(txn: &mut Txn, game: &Game, technique: Technique, today: Day) -> Result<()> {
    if !was_played_out(game) {
        return Ok(());
    }
    txn.update_player(&game.dealer, |record| {
        record.drills.finish(technique, game.hands.solved_without_hints(), today)
    })
}

pub fn drill_result(
    txn: &Txn,
    game: &Game,
    technique: Technique,
    today: Day,
) -> Result<DrillResult> {
    let drill = txn.player(&game.dealer)?.drills.get(technique).filter(|_| was_played_out(game));
    Ok(DrillResult {
        technique,
        solved: game.hands.solved(),
        without_hints: game.hands.solved_without_hints(),
        standing: drill.map(|drill| DrillStanding::of(drill, today)),
    })
}

/// The drill that is due, at the end of a game that the player chose for themselves.
pub fn reminder(txn: &Txn, game: &Game, today: Day) -> Result<Option<Technique>> {
    match game.rules.results {
        Destination::WorldBoard | Destination::Nowhere | Destination::Set(SetId::Daily(_)) => {
            Ok(txn.player(&game.dealer)?.drills.due(today))
        }
        _ => Ok(None),
    }
}

fn was_played_out(game: &Game) -> bool {
    let last = game.ended.as_ref().and_then(|ending| ending.outcome.as_ref());
    game.round.number == DRILL_HANDS && last.is_some_and(|last| last.end != HandEnd::Stopped)
}
