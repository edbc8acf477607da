//! Playing events into a venue's games, and acting on what comes of them.

use super::announcement::{Announcement, Toast};
use super::feature::held_hands;
use super::result::result_in_chat;
use super::{
    Asker, Audience, Change, ClosedHand, Feature, Look, Replies, Shared, Told, Venue, quiet, screen,
};
use crate::features::ALL;
use crate::game::{Context, Effect, Event, Game, Miss, Move, Remark, Setup, ShowReport, To};
use crate::ids::{GameId, Place, Player, TopicId, VenueId};
use crate::language::Language;
use crate::mastery::Stage;
use crate::panics::tripwire;
use crate::puzzle::Verdict;
use crate::store::{Lookup, MessageToDelete, PlayerRecord, Result, StoredGame, Txn};
use crate::text::{Words, lines};
use crate::time::Moment;

/// Games that one player can have paused. One more ends the oldest.
const MOST_PAUSED: usize = 10;

/// A venue's games, with all that playing them takes. What only writes records takes a [`Change`].
pub struct Games<'a, 'db> {
    pub venue: &'a mut Venue,
    pub txn: &'a mut Txn<'db>,
    pub out: &'a mut Replies,
    pub shared: &'a Shared,
    pub now: Moment,
    /// The same by the [steady](Moment::steady) clock, which is the only one that a game is told.
    pub steady: Moment,
}

impl<'db> Games<'_, 'db> {
    /// The game under way where the request was made.
    pub fn here(&self) -> Option<&Game> {
        self.venue.game_in(self.out.place.topic())
    }

    pub fn look(&self, asker: &Asker) -> Look<'_> {
        let language = self.venue.language().or(self.out.speaker).unwrap_or_default();
        Look {
            txn: self.txn,
            shared: self.shared,
            asker: Asker { language, ..asker.clone() },
            now: self.now,
        }
    }

    pub fn change(&mut self) -> Change<'_, 'db> {
        Change { txn: self.txn, out: self.out, shared: self.shared, now: self.now }
    }

    /// Tells each feature of the game at this index.
    fn tell(
        &mut self,
        index: usize,
        tell: impl Fn(&dyn Feature, &mut Told) -> Result<()>,
    ) -> Result<()> {
        let Venue { id, games, settings, state, parts, .. } = &mut *self.venue;
        let StoredGame { game, topic, .. } = &games[index];
        let (venue, topic, txn, out, now) = (*id, *topic, &mut *self.txn, &mut *self.out, self.now);
        let mut told = Told { game, venue, topic, settings, state, parts, txn, out, now };
        ALL.iter().try_for_each(|feature| tell(*feature, &mut told))
    }

    /// For what a game shows in its own venue.
    fn look_at(&self, stored: &StoredGame) -> Look<'_> {
        let place = match self.venue.audience_of(stored) {
            Audience::Place(place) => place,
            _ => self.venue.whereabouts(),
        };
        self.look(&Asker::alone(stored.game.dealer.clone(), place, Language::default()))
    }

    /// Starts a game where the request was made.
    pub fn start(&mut self, mut setup: Setup, dealer: Player) -> Result<()> {
        self.bring_here();
        setup.options.review = matches!(self.out.place, Place::Screen(_));
        self.venue.discard(|stored| stored.finished);
        self.venue.last_mode = Some(setup.mode);
        let (id, topic) =
            (self.shared.new_game_id(), self.venue.id.topic_of_games(self.out.place.topic()));
        let (game, effects) =
            self.with_context(id, topic, |_, cx| Game::start(id, setup, dealer, cx));
        let Some(game) = game else { return Ok(()) };
        self.venue.add(StoredGame::new(game, topic));
        let index = self.venue.games.len() - 1;
        self.tell(index, |feature, told| feature.game_started(told))?;
        self.follow(index, effects, true)
    }

    /// A game that has ended takes no more events. Its players are told of the end if they caused it.
    pub fn play(&mut self, game: GameId, event: Event) -> Result<()> {
        let index =
            self.venue.position(game).filter(|index| self.venue.games[*index].game.ended.is_none());
        let Some(index) = index else { return Ok(()) };
        for feature in ALL {
            if !feature.lets_play(self, index, &event)? {
                return Ok(());
            }
        }
        if is_play(&event, &self.venue.games[index].game) {
            self.bring_here();
        }
        let aloud = !matches!(event, Event::Abandon | Event::Pause);
        let subject = tripwire_subject(&event);
        let topic = self.venue.id.topic_of_games(self.venue.games[index].topic);
        let ((), effects) =
            self.with_context(game, topic, |venue, cx| venue.games[index].game.apply(event, cx));
        self.follow(index, effects, aloud)?;
        tripwire(subject);
        Ok(())
    }

    /// Has a player's games go on where the request was made.
    pub fn bring_here(&mut self) {
        if let VenueId::Player(_) = self.venue.id {
            self.venue.set_whereabouts(self.out.place);
        }
    }

    /// Announces the result of a game that has ended.
    pub fn announce_result(&mut self, game: GameId) -> Result<()> {
        let Some(index) = self.venue.position(game) else { return Ok(()) };
        self.venue.games[index].finished = self.venue.whereabouts().is_direct();
        let stored = &self.venue.games[index];
        // The table watches the game instead.
        if !self.shared.is_at_table(self.venue.whereabouts()) {
            let result = result_in_chat(&self.look_at(stored), &stored.game)?;
            self.out.tell(self.venue.audience_of(stored), Announcement::Result(game, result));
        }
        ALL.iter().for_each(|feature| feature.result_announced(self.out, stored));
        Ok(())
    }

    fn with_context<T>(
        &mut self,
        game: GameId,
        topic: TopicId,
        act: impl FnOnce(&mut Venue, &mut Context) -> T,
    ) -> (T, Vec<Effect>) {
        let (txn, outages, now) =
            (&*self.txn, &self.shared.clock(self.venue.whereabouts()).outages, self.now);
        let venue = self.venue.id;
        let mut cx = Context {
            now: self.steady,
            rng: &mut rand::rng(),
            looked_up: &|player, hand| {
                txn.get::<Lookup>((player, hand)).is_ok_and(|found| {
                    found.is_some_and(|l| l.counts(now) && l.shown_by != Some(game))
                })
            },
            is_held: &|hand| match venue {
                VenueId::Player(_) => {
                    held_hands(txn, venue, now).map_or(true, |held| hand.is_among(&held))
                }
                _ => false,
            },
            // If the record cannot be read, practice deals as it would without.
            leaning: &|player| {
                let record = txn.get::<PlayerRecord>(player).ok().flatten();
                record.map_or_else(Vec::new, |own| {
                    own.mastery.leaning(own.drills.due(now.day()).and_then(Stage::technique)).into()
                })
            },
            at_table: !matches!(venue, VenueId::Room(_))
                && self.shared.is_at_table(self.venue.whereabouts()),
            unheard_since: &|since| outages.total(since, self.steady),
            hold_under: self.shared.config.hold_under,
            last: self.venue.state.last_hand(topic),
            effects: Vec::new(),
        };
        let result = act(self.venue, &mut cx);
        if let Some(last) = cx.last {
            self.venue.state.set_last_hand(topic, last);
        }
        (result, cx.effects)
    }

    fn follow(&mut self, index: usize, effects: Vec<Effect>, aloud: bool) -> Result<()> {
        // The end is a date, which the game's own clock cannot give.
        self.venue.games[index].game.ended.iter_mut().for_each(|ending| ending.at = self.now);
        let (stored, venue, now) = (&self.venue.games[index], self.venue.id, self.now);
        let (id, topic, audience) = (stored.game.id, stored.topic, self.venue.audience_of(stored));
        let whereabouts = self.venue.whereabouts();
        let (is_direct, is_watched) =
            (whereabouts.is_direct(), self.shared.is_at_table(whereabouts));
        let (mut paused, mut reports, mut closed) = (false, Vec::new(), None);
        let mut outdated = Vec::new();
        for effect in effects {
            let stored = &self.venue.games[index];
            match effect {
                Effect::Show(reason, view) => {
                    reports
                        .extend(is_direct.then(|| Event::Shown(ShowReport::at_once(view.show_id))));
                    if !is_watched {
                        let look = self.look_at(stored);
                        let above =
                            ALL.iter().map(|one| one.above_hand(&look, &stored.game, &reason));
                        let above = lines(above.collect::<Result<Vec<_>>>()?);
                        self.out.tell(audience, Announcement::Hand(reason, view, above));
                    }
                }
                Effect::Repeat(view) => self.out.tell(audience, Announcement::Repeat(view)),
                Effect::Relabel(view) => {
                    if let Some(message) = self.out.tapped() {
                        self.out.announce(Announcement::Relabel(message, view));
                    }
                }
                // Quiet play deletes the message instead.
                Effect::Outdated(_) if self.venue.settings.chosen.is_quiet() => {}
                Effect::Outdated(message) => outdated.push(Announcement::Outdated(message)),
                Effect::Remark(player, to, remark) => {
                    if let Remark::Hint { id, .. } = remark {
                        reports.extend(is_direct.then_some(Event::HintShown(id)));
                        ALL.iter()
                            .try_for_each(|one| one.hint_given(self.txn, &stored.game, now))?;
                    }
                    if let (To::Message(answer), true) = (to, self.venue.settings.chosen.is_quiet())
                    {
                        quiet::note(&mut self.venue.state, topic, MessageToDelete::Players(answer));
                    }
                    self.remark(audience, player, to, remark);
                }
                Effect::Solved(outcome, closing) => {
                    ClosedHand { venue, game: &stored.game, outcome: &outcome, closing, now }
                        .count_solves(self.txn, &mut self.venue.parts, true)?
                }
                Effect::Closed(outcome, closing) => {
                    count_verdicts(Verdict::Right, outcome.end.solves().len());
                    ClosedHand { venue, game: &stored.game, outcome: &outcome, closing, now }
                        .count(self.txn, &mut self.venue.parts)?;
                    closed = Some(outcome);
                }
                Effect::Corrected(outcome, closing) => {
                    count_verdicts(Verdict::Right, 1);
                    ClosedHand { venue, game: &stored.game, outcome: &outcome, closing, now }
                        .count_solves(self.txn, &mut self.venue.parts, false)?;
                }
                Effect::Paused => paused = true,
                Effect::Ended => {}
            }
        }
        if let Some(outcome) = closed {
            self.tell(index, |feature, told| feature.hand_closed(told, &outcome))?;
        }
        if self.venue.games[index].game.ended.is_some() {
            self.end(index, aloud)?;
        } else if paused {
            self.pause(index, aloud)?;
        } else {
            reports.into_iter().try_for_each(|report| self.play(id, report))?;
        }
        // After the next hand or the result, which matter more.
        let audience = if let Audience::Player(player) = audience {
            Audience::ChatOf(player)
        } else {
            audience
        };
        outdated.into_iter().for_each(|message| self.out.tell(audience, message));
        Ok(())
    }

    fn remark(&mut self, audience: Audience, player: Player, to: To, remark: Remark) {
        if let (Remark::Wrong { miss, .. }, To::Tap | To::Screen | To::Message(_)) = (&remark, to) {
            let verdict = match miss {
                Miss::Sum(finding) => finding.verdict(),
                Miss::FalseClaim => Verdict::WrongValue,
            };
            count_verdicts(verdict, 1);
        }
        let out = &mut *self.out;
        match to {
            _ if out.is_from_screen() => {
                let language = self.venue.language().or(out.speaker).unwrap_or_default();
                screen::answer_move(out, Words::new(language, false), &remark)
            }
            To::Tap => out.toast = Some(Toast::Remark(remark)),
            To::Screen if out.is_tap() && remark == Remark::Stale => {
                out.toast = Some(Toast::Remark(remark))
            }
            To::Message(message) => {
                out.tell(audience, Announcement::Remark(player, Some(message), remark))
            }
            To::Screen => out.announce(Announcement::Remark(player, None, remark)),
            To::Chat => out.tell(audience, Announcement::Remark(player, None, remark)),
        }
    }

    /// Every ending of every mode comes through here.
    fn end(&mut self, index: usize, aloud: bool) -> Result<()> {
        let id = self.venue.games[index].game.id;
        self.tell(index, |feature, told| feature.game_ended(told, aloud))?;
        if aloud {
            return self.announce_result(id);
        }
        self.venue.discard(|stored| stored.game.id == id);
        Ok(())
    }

    fn pause(&mut self, index: usize, aloud: bool) -> Result<()> {
        let stored = &mut self.venue.games[index];
        stored.paused = Some(self.now);
        if aloud {
            let game = &stored.game;
            ALL.iter()
                .filter_map(|one| one.paused(game))
                .for_each(|view| self.out.show(view.posted()));
        }
        let oldest = self.venue.paused().min_by_key(|stored| stored.paused);
        match oldest.filter(|_| self.venue.paused().count() > MOST_PAUSED) {
            Some(oldest) => self.play(oldest.game.id, Event::Abandon),
            None => Ok(()),
        }
    }
}

/// Whether the player plays by this, and does not merely press a button of an earlier hand.
fn is_play(event: &Event, game: &Game) -> bool {
    match event {
        Event::Message(_) | Event::Repeat | Event::Resume => true,
        Event::Direct { action: Move::Stop, .. } => true,
        Event::Tap { round, .. } | Event::Direct { round, .. } => *round == game.round.number,
        _ => false,
    }
}

fn count_verdicts(verdict: Verdict, count: usize) {
    metrics::counter!("make24_verdicts_total", "verdict" => verdict.name()).increment(count as u64);
}

fn tripwire_subject(event: &Event) -> &'static str {
    match event {
        Event::Shown(_) => "a hand is shown",
        Event::Heard(_) => "a deadline is heard",
        _ => "a move is played",
    }
}
