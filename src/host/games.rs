//! Playing events into a venue's games, and acting on what comes of them.

use super::announcement::{Announcement, Toast};
use super::closed_hand::ClosedHand;
use super::features::groups::quiet;
use super::features::sets::SetPage;
use super::features::{
    Page, alarms, classes, coach, deferred, duels, friends, moderation, rooms, solve,
};
use super::replies::{Audience, Replies};
use super::shared::Shared;
use super::venue::Venue;
use super::{settle, summary};
use crate::game::{
    Context, Destination, Effect, Event, Game, HandSource, HandView, Miss, Move, Remark, Setup,
    ShowReport, To,
};
use crate::ids::{GameId, Place, Player, TopicId, VenueId};
use crate::panics::tripwire;
use crate::puzzle::Verdict;
use crate::store::{Litter, Lookup, Result, StoredGame, Txn};
use crate::time::Moment;

/// Games that one player can have paused. One more ends the oldest.
const MOST_PAUSED: usize = 10;

/// A venue's games, with all that playing them takes. Only the features that play get it whole.
pub struct Games<'a, 'db> {
    pub venue: &'a mut Venue,
    pub txn: &'a mut Txn<'db>,
    pub out: &'a mut Replies,
    pub shared: &'a Shared,
    pub now: Moment,
    /// The same by the [steady](Moment::steady) clock, which is the only one that a game is told.
    pub steady: Moment,
}

impl Games<'_, '_> {
    /// The game under way where the request was made.
    pub fn here(&self) -> Option<&Game> {
        self.venue.game_in(self.out.place.topic())
    }

    /// Starts a game where the request was made.
    pub fn start(&mut self, mut setup: Setup, dealer: Player) -> Result<()> {
        self.bring_here()?;
        setup.options.review = matches!(self.out.place, Place::Screen(_));
        self.venue.discard(|stored| stored.finished);
        (self.venue.guide, self.venue.last_mode) = (None, Some(setup.mode));
        let (id, topic) =
            (self.shared.new_game_id(), self.venue.id.topic_of_games(self.out.place.topic()));
        let (game, effects) =
            self.with_context(id, topic, |_, cx| Game::start(id, setup, dealer, cx));
        let Some(game) = game else { return Ok(()) };
        self.venue.add(StoredGame::new(game, topic));
        self.follow(self.venue.games.len() - 1, effects, true)
    }

    /// A game that has ended takes no more events. Its players are told of the end if they caused it.
    pub fn play(&mut self, game: GameId, event: Event) -> Result<()> {
        let index =
            self.venue.position(game).filter(|index| self.venue.games[*index].game.ended.is_none());
        let Some(index) = index else { return Ok(()) };
        if !classes::lets_play(self, index, &event)? {
            return Ok(());
        }
        if is_play(&event, &self.venue.games[index].game) {
            self.bring_here()?;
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

    /// Has a player's games go on where the request was made. A screen that loses one is told.
    pub fn bring_here(&mut self) -> Result<()> {
        let VenueId::Player(_) = self.venue.id else { return Ok(()) };
        let left = self.venue.whereabouts();
        self.venue.set_whereabouts(self.out.place);
        if left.is_direct()
            && !self.out.place.is_direct()
            && let Some(view) = self.hand_for_screen()?
        {
            self.out.tell(Audience::Place(left), Announcement::Repeat(view));
        }
        Ok(())
    }

    /// The hand under way, wherever it is being played.
    pub fn hand_for_screen(&self) -> Result<Option<HandView>> {
        let is_in_chat = !self.venue.whereabouts().is_direct();
        let view = |game: &Game| {
            duels::with_opponent(self.txn, game, HandView { is_in_chat, ..game.view(self.steady) })
        };
        self.here().map(view).transpose()
    }

    /// Announces the result of a game that has ended.
    pub fn announce_result(&mut self, game: GameId) -> Result<()> {
        let Some(index) = self.venue.position(game) else { return Ok(()) };
        self.venue.games[index].finished = self.venue.whereabouts().is_direct();
        let stored = &self.venue.games[index];
        let operator = self.shared.is_operator(self.venue.id);
        let summary = summary::of(self.txn, &stored.game, operator, self.now)?;
        self.out.tell(self.venue.audience_of(stored), Announcement::Result(Box::new(summary)));
        deferred::offer(self.out, stored);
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
                VenueId::Player(own) => classes::holds_back(txn, own, hand, now).unwrap_or(true),
                _ => false,
            },
            leaning: &|player| coach::leaning(txn, player, now.day()),
            unheard_since: &|since| outages.total(since, self.steady),
            hold_under: self.shared.hold_under,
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
        let (game, audience, out) = (&stored.game, self.venue.audience_of(stored), &mut *self.out);
        let (id, direct) = (game.id, self.venue.whereabouts().is_direct());
        let (mut paused, mut reports, mut closed) = (false, Vec::new(), None);
        for effect in effects {
            if let Effect::Remark(_, To::Message(answer), _) = effect
                && self.venue.settings.chosen.is_quiet()
            {
                quiet::note(&mut self.venue.state, stored.topic, Litter::Players(answer));
            }
            let given_away = match &effect {
                Effect::Remark(.., Remark::Hint { .. }) => game.live_hand(),
                Effect::Closed(outcome, _) => {
                    Some(outcome.hand).filter(|_| outcome.end.solves().is_empty())
                }
                _ => None,
            };
            if let Some(hand) = given_away {
                solve::note_shown(self.txn, game, hand, now)?;
            }
            match &effect {
                Effect::Show(_, view) if direct => {
                    reports.push(Event::Shown(ShowReport::at_once(view.show_id)))
                }
                Effect::Remark(.., Remark::Hint { id, .. }) if direct => {
                    reports.push(Event::HintShown(*id))
                }
                _ => {}
            }
            match effect {
                // A room is shown as a whole.
                Effect::Show(..) if self.venue.room.is_some() => {}
                Effect::Show(reason, view) => {
                    let view = duels::with_opponent(self.txn, game, view)?;
                    out.tell(audience, Announcement::Hand(reason, view))
                }
                Effect::Repeat(view) => {
                    let view = duels::with_opponent(self.txn, game, view)?;
                    out.tell(audience, Announcement::Repeat(view))
                }
                Effect::Relabel(view) => {
                    if let Some(message) = out.tapped() {
                        out.announce(Announcement::Relabel(message, view));
                    }
                }
                Effect::Remark(player, to, remark) => tell(out, audience, player, to, remark),
                Effect::Solved(outcome, closing) => {
                    ClosedHand { venue, game, outcome: &outcome, closing, now }
                        .count_solves(self.txn)?;
                    if let Some(room) = &mut self.venue.room {
                        rooms::solved(room, &outcome);
                    }
                }
                Effect::Closed(outcome, closing) => {
                    count_verdicts(Verdict::Right, outcome.end.solves().len());
                    ClosedHand { venue, game, outcome: &outcome, closing, now }
                        .count(self.txn, self.venue.room.as_deref())?;
                    closed = Some(outcome);
                }
                Effect::Corrected(outcome, closing) => {
                    count_verdicts(Verdict::Right, 1);
                    ClosedHand { venue, game, outcome: &outcome, closing, now }
                        .correct(self.txn)?;
                }
                Effect::Paused => paused = true,
                Effect::Ended => settle::game(self.txn, venue, game, now)?,
            }
        }
        let ended = game.ended.is_some();
        if ended || closed.is_some() {
            duels::follow(self, id)?;
        }
        if let Some(outcome) = closed {
            rooms::hand_closed(self, &outcome)?;
        }
        if ended {
            self.end(index, aloud)
        } else if paused {
            self.pause(index, aloud)
        } else {
            reports.into_iter().try_for_each(|report| self.play(id, report))
        }
    }

    /// Every ending of every mode comes through here.
    fn end(&mut self, index: usize, aloud: bool) -> Result<()> {
        let game = &self.venue.games[index].game;
        let (id, played) = (game.id, game.players.iter().any(|one| one.answered));
        let was_wanted = aloud && (played || game.dealer.id != Player::NOBODY);
        // Classmates have not chosen one another, and are promised that their play stays private.
        if self.venue.room.as_ref().is_none_or(|room| room.record.class.is_none()) {
            friends::game_ended(self.txn, game)?;
        }
        classes::game_ended(self.txn, game, self.now)?;
        moderation::game_ended(self.txn, self.out, game, self.now)?;
        if let HandSource::Adaptive(_, level) = &game.source {
            self.venue.settings.set_practice(level);
        }
        if self.venue.room.is_some() {
            self.venue.games[index].finished = true;
            return rooms::game_ended(self);
        }
        if aloud {
            self.announce_result(id)?;
        } else {
            self.venue.discard(|stored| stored.game.id == id);
        }
        if self.venue.id.is_group() {
            self.venue.state.raced = was_wanted.then_some(self.now).or(self.venue.state.raced);
            alarms::race_ended(self, id, played, aloud)?;
        }
        Ok(())
    }

    fn pause(&mut self, index: usize, aloud: bool) -> Result<()> {
        let stored = &mut self.venue.games[index];
        stored.paused = Some(self.now);
        if let (Destination::Set(set), true) = (stored.game.rules.results, aloud) {
            self.out.post(Page::Sets(SetPage::Paused(set)));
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

fn tell(out: &mut Replies, audience: Audience, player: Player, to: To, remark: Remark) {
    if let (Remark::Wrong { miss, .. }, To::Tap | To::Screen | To::Message(_)) = (&remark, to) {
        let verdict = match miss {
            Miss::Sum(finding) => finding.verdict(),
            Miss::FalseClaim => Verdict::WrongValue,
        };
        count_verdicts(verdict, 1);
    }
    match to {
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
