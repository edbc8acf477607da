//! What a hand writes to its players' records once it is over for them, in whatever mode.

use std::time::Duration;

use super::{Parts, Presence};
use crate::features::ALL;
use crate::game::{Closing, Game, HandEnd, Outcome, Participant, Scoring, Solve};
use crate::ids::{Player, PlayerId, VenueId};
use crate::mastery::PlayedHand;
use crate::puzzle;
use crate::puzzle::{Finding, Puzzle, Rating, Signs, Technique, rate, techniques};
use crate::store::{CoreTask, DONE_AT_ONCE, PlayerRecord, Ranks, Result, Txn, Week};
use crate::time::{Day, Moment, millis};

/// Among others, a hand that was closed sooner than this is nobody's miss.
const FAIR_GO: Duration = Duration::from_secs(20);

pub struct ClosedHand<'a> {
    pub venue: VenueId,
    pub game: &'a Game,
    pub outcome: &'a Outcome,
    pub closing: Closing,
    pub now: Moment,
}

impl ClosedHand<'_> {
    pub(super) fn count(&self, txn: &mut Txn, parts: &mut Parts) -> Result<()> {
        let level = standard_rating(self.outcome.hand).filter(|_| self.game.rules.is_solo());
        let mut missed_by = self.missed_by(parts.presence());
        if parts.presence().is_some() || missed_by.len() > DONE_AT_ONCE {
            let task = CoreTask::CountMiss { hand: Ranks(self.outcome.hand), at: self.now };
            txn.leave(None, task, missed_by.drain(..).map(|player| (player.id, 0)));
        }
        for player in missed_by {
            txn.update_player(&player, |record| {
                if let Some(rating) = level {
                    record.levels[rating.level as usize].played += 1;
                }
                if self.outcome.end != HandEnd::LookedUp {
                    note(record, &self.missed(player.id), self.now.day());
                }
            })?;
        }
        if self.game.rules.counts_solves_at_once() {
            Ok(())
        } else {
            self.count_solves(txn, parts, true)
        }
    }

    /// One that is no new hand was counted as timed out.
    pub(super) fn count_solves(
        &self,
        txn: &mut Txn,
        parts: &mut Parts,
        is_new_hand: bool,
    ) -> Result<()> {
        let Self { game, outcome, now, .. } = *self;
        let level = standard_rating(outcome.hand).map(|rating| rating.level as usize);
        for solve in outcome.end.solves().iter().filter(|solve| solve.player.id != Player::NOBODY) {
            let (Some(_), player) = (solve.points, solve.player.id) else { continue };
            let was_at_it = || game.players.get(player).is_some_and(|one| self.was_at_it(one));
            let played = PlayedHand {
                solved_in: Some(solve.time),
                technique: self.technique(solve),
                corrects_a_miss: !is_new_hand && (game.rules.is_solo() || was_at_it()),
                ..self.missed(player)
            };
            txn.update_player(&solve.player, |record| {
                record.solved += 1;
                note(record, &played, now.day());
                let Some(level) = level else { return };
                let time = millis(solve.time);
                if solve.well_timed && record.fastest_ms.is_none_or(|fastest| time < fastest) {
                    record.fastest_ms = Some(time);
                }
                if game.rules.is_solo() {
                    record.levels[level].played += u32::from(is_new_hand);
                    record.levels[level].add_solve(solve.time);
                }
            })?;
        }
        ALL.iter().try_for_each(|feature| feature.hand_solved(txn, self, parts))
    }

    /// To be beaten to a hand is not to miss it.
    fn missed_by(&self, room: Option<&Presence>) -> Vec<Player> {
        let (Self { game, closing, .. }, end) = (self, &self.outcome.end);
        let had_a_go = match end {
            HandEnd::Stopped => false,
            HandEnd::Solved(_) if game.rules.scoring == Scoring::First => false,
            HandEnd::TimedOut => true,
            _ => game.rules.is_solo() || closing.lasted >= FAIR_GO,
        };
        let mut players = match room {
            _ if !had_a_go => Vec::new(),
            _ if game.rules.is_solo() => vec![game.dealer.clone()],
            Some(room) => {
                room.trying.iter().map(|id| Player { id: *id, ..Player::nobody() }).collect()
            }
            None => {
                let racers = game.players.iter().filter(|one| match game.knockout {
                    Some(_) => game.was_in_for_last_hand(one),
                    None => self.was_at_it(one),
                });
                racers.map(|one| one.player.clone()).collect()
            }
        };
        players.retain(|player| end.solves().iter().all(|solve| solve.player.id != player.id));
        players
    }

    /// Nobody can be seen to think in a chat, so: whoever made a move on this hand or the last.
    fn was_at_it(&self, racer: &Participant) -> bool {
        let (seat, number) = (&racer.seat, self.closing.number);
        let sat_out = seat.out && seat.round == number;
        seat.round > 0 && (number - 1..=number).contains(&seat.round) && !sat_out
    }

    fn missed(&self, player: PlayerId) -> PlayedHand {
        let seat = self.game.players.seat_of(player, self.closing.number);
        PlayedHand {
            hand: self.outcome.hand,
            solved_in: None,
            technique: None,
            hints: seat.map_or(0, |seat| seat.hints),
            is_review: self.closing.is_review,
            corrects_a_miss: false,
        }
    }

    fn technique(&self, solve: &Solve) -> Option<Technique> {
        let hand = self.outcome.hand.of_24()?;
        if let [only] = techniques(hand) {
            return Some(*only);
        }
        let Finding::Right(answer) = puzzle::read(self.outcome.hand, solve.sum.as_ref()?).finding
        else {
            return None;
        };
        Some(Technique::of_answer(hand, &answer))
    }
}

/// A player's times and levels are those of the standard game.
fn standard_rating(hand: Puzzle) -> Option<Rating> {
    hand.of_24().filter(|_| hand.goal.signs == Signs::ALL).and_then(rate)
}

/// In a room, which gives no hints and brings no hand back.
pub fn count_miss(record: &mut PlayerRecord, hand: Puzzle, day: Day) {
    let (solved_in, technique, hints, is_review, corrects_a_miss) = Default::default();
    note(
        record,
        &PlayedHand { hand, solved_in, technique, hints, is_review, corrects_a_miss },
        day,
    );
}

/// Every hand that a player solves or misses comes through here.
fn note(record: &mut PlayerRecord, played: &PlayedHand, day: Day) {
    record.mastery.add(played);
    record.week = Some(Week::with_hand(record.week, played, day));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Context, HandSource, Mode, Options, Participants, Seat, Setup};
    use crate::ids::{ChatId, GameId};

    fn player(id: i64) -> Player {
        Player { id: PlayerId(id), name: "".into() }
    }

    /// Who misses hand 5 of a race. Players 3, 4 and 5 last moved on that hand; 6 sits it out.
    fn missed_by(end: HandEnd, scoring: Scoring, seconds: u64) -> Vec<i64> {
        let mut cx = Context {
            now: Moment::default(),
            rng: &mut rand::rng(),
            looked_up: &|_, _| false,
            is_held: &|_| false,
            leaning: &|_| Vec::new(),
            unheard_since: &|_| Duration::ZERO,
            hold_under: Duration::ZERO,
            at_table: false,
            last: None,
            effects: Vec::new(),
        };
        let (options, source) =
            (Options { scoring, ..Options::default() }, HandSource::Rising(Default::default()));
        let setup = Setup { mode: Mode::Race, options, source };
        let mut game = Game::start(GameId(1), setup, player(1), &mut cx).unwrap();
        let racer = |id: u32| Participant {
            seat: Seat { round: id.min(5), out: id == 6, ..Seat::default() },
            ..Participant::new(player(id.into()))
        };
        game.players = Participants::new((3..=6).map(racer).collect());
        let hand = ClosedHand {
            venue: VenueId::Group(ChatId(-1)),
            game: &game,
            outcome: &Outcome { hand: game.round.deal.hand(), end, is_held: false },
            closing: Closing { number: 5, lasted: Duration::from_secs(seconds), is_review: false },
            now: cx.now,
        };
        hand.missed_by(None).iter().map(|player| player.id.0).collect()
    }

    #[test]
    fn a_race_s_hand_is_missed_by_those_who_were_at_it_and_had_a_fair_go() {
        let (time, points) = (Duration::ZERO, None);
        let solve = Solve { player: player(5), sum: None, time, well_timed: true, points };
        let solved = || HandEnd::Solved(vec![solve.clone()]);
        assert_eq!(missed_by(HandEnd::TimedOut, Scoring::First, 15), [4, 5]);
        assert_eq!(missed_by(HandEnd::Skipped, Scoring::First, 20), [4, 5]);
        assert_eq!(missed_by(solved(), Scoring::Everyone, 20), [4]);
        assert!(missed_by(HandEnd::Skipped, Scoring::First, 19).is_empty());
        assert!(missed_by(HandEnd::Stopped, Scoring::First, 50).is_empty());
        assert!(missed_by(solved(), Scoring::First, 50).is_empty());
    }
}
