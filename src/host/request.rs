//! What a player asks of the host, and what is done with any request around its handler.

use super::action::{
    Action, Handler, HandlerWork, Length, Read, Served, Terms, refusal_of, refuse,
};
use super::announcement::{Announcement, AnswerTo};
use super::feature::may_meet_strangers;
use super::reader::Reading;
use super::{Asker, Audience, Games, Job, Labels, Replies, Venue, quiet};
use crate::features::ALL;
use crate::game::{Actor, ChatKind, Event, Input, Message};
use crate::ids::{MessageId, Place, Player, PlayerId, Stamp, TapId, TopicId, VenueId};
use crate::language::Language;
use crate::replay::fingerprint;
use crate::store::{Guest, Result, Txn};
use crate::text::Notice;
use crate::time::Moment;

pub struct Request {
    pub place: Place,
    /// A thread that the request is in. It is a topic of its own if games have been played there.
    pub thread: Option<TopicId>,
    pub chat_kind: ChatKind,
    pub player: Player,
    /// The player's own language, if it is known.
    pub language: Option<Language>,
    pub labels: Labels,
    pub rights: Rights,
    pub origin: Origin,
    pub action: Action,
}

/// Whether a player is an admin of the group that they act in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rights {
    Unchecked,
    Admin,
    Member,
    /// Telegram would not say.
    Unknown,
}

#[derive(Clone)]
pub enum Origin {
    Message(Stamp),
    /// A tap on a button under `message`.
    Tap {
        id: TapId,
        message: MessageId,
    },
    /// A tap on a message that was sent through the bot.
    InlineTap(TapId),
    /// A command is done once for each `id`. One that is repeatable has none.
    Screen {
        id: Option<u64>,
        reply: AnswerTo,
    },
}

impl Request {
    /// From a player's own screen.
    pub fn direct(
        place: Place,
        player: Player,
        language: Language,
        origin: Origin,
        action: Action,
    ) -> Self {
        let (chat_kind, rights) = (ChatKind::Private, Rights::Unchecked);
        Self {
            place,
            thread: None,
            chat_kind,
            player,
            language: Some(language),
            labels: Labels::default(),
            rights,
            origin,
            action,
        }
    }

    fn is_from_admin(&self) -> bool {
        self.rights == Rights::Admin || !self.place.venue().is_group()
    }

    /// The request as a move in a game, if it is one.
    pub(super) fn event(&self) -> Option<Event> {
        let from = || Actor { player: self.player.clone(), admin: self.is_from_admin() };
        match (&self.action, &self.origin) {
            (Action::Say(input), &Origin::Message(stamp)) => {
                Some(Event::Message(Message { from: from(), stamp, input: input.clone() }))
            }
            (&Action::Press { round, key, .. }, Origin::Tap { id, .. }) => {
                Some(Event::Tap { from: from(), round, key, fingerprint: fingerprint(&id.0) })
            }
            (Action::Move { round, action, .. }, _) => Some(Event::Direct {
                from: self.player.clone(),
                round: *round,
                action: action.clone(),
            }),
            _ => None,
        }
    }

    pub(super) fn serve(self, job: &mut Job) -> Result<()> {
        let (origin, speaker) = (Some(self.origin.clone()), self.language);
        job.out = Replies { origin, speaker, ..Replies::new(self.place) };
        let player = self.player.id;
        job.answer_once(player, |job| {
            let Some((asker, handler)) = job.here(|games| self.begin(games))? else {
                return Ok(());
            };
            match handler.work {
                HandlerWork::Command(act) => act(job, &asker)?,
                HandlerWork::Read(read) => job.show_read(&asker, handler.terms.length, read)?,
                HandlerWork::InVenue(_) => {}
            }
            // That the message was seen is saved along with what it did.
            if job.txn.has_written() && !asker.place.is_direct() {
                job.venue(asker.place.venue())?.save(job.txn)?;
            }
            Ok(())
        })
    }

    /// Serves all that needs the venue, and returns what does not.
    fn begin(mut self, games: &mut Games) -> Served<Option<(Asker, Handler)>> {
        let Games { venue, txn, out, .. } = games;
        if !self.is_new(venue) {
            return Ok(None);
        }
        // A guest's sockets take a moment to close. An answer in a room needs a seat, which they lack.
        let terms = self.action.terms();
        let is_answer = terms.is_repeatable && terms.room.is_some() && !terms.follows;
        if !is_answer && self.player.id.is_guest() && txn.get::<Guest>(self.player.id)?.is_none() {
            return refuse("erased");
        }
        let menu = venue.own_menu();
        // In a room a player has the name of their seat.
        if !matches!(venue.id, VenueId::Room(_)) {
            self.note_speaker(venue, txn)?;
        }
        let language = venue.language().or(out.speaker).unwrap_or_default();
        let (player, is_admin) = (self.player.clone(), self.is_from_admin());
        let (place, chat, labels) = (self.place, self.chat_kind, std::mem::take(&mut self.labels));
        let asker = Asker { player, place, chat, is_admin, language, labels };
        let (message, was_racing) = (quiet::message_of(venue, &self), games.here().is_some());
        let served = self.route(games, &asker);
        if let Some(message) = message.filter(|_| was_racing || games.here().is_some()) {
            quiet::note(&mut games.venue.state, games.out.place.topic(), message);
        }
        keep_menu(games, menu);
        Ok(served?.map(|handler| (asker, handler)))
    }

    fn note_speaker(&self, venue: &mut Venue, txn: &mut Txn) -> Result<()> {
        if !venue.id.is_group() {
            venue.state.language = self.language.or(venue.state.language);
            venue.state.blocked &= self.place.is_direct();
            // So that news comes in the topic that they use. A game moves only by being played.
            if !self.place.is_direct() && venue.playing().next().is_none() {
                venue.set_whereabouts(self.place);
            }
        }
        // A game that has this name has had it from a request, which renamed the record too. A guest's
        // name comes from their record.
        if !self.player.id.is_guest() && !venue.playing().any(|one| one.game.dealer == self.player)
        {
            txn.rename(&self.player)?;
        }
        venue.playing_mut().for_each(|game| game.rename(&self.player));
        Ok(())
    }

    fn route(&mut self, games: &mut Games, asker: &Asker) -> Served<Option<Handler>> {
        if !games.shared.is_at_table(self.place) {
            ALL.iter()
                .try_for_each(|one| one.before_request(games.venue, asker, &mut self.action))?;
        }
        self.action.terms().check(games.txn, asker, games.now)?;
        let event = self.event();
        match std::mem::replace(&mut self.action, Action::Ignore) {
            Action::Say(_) => games.say(event)?,
            Action::Move { .. } if asker.in_group() => return refuse("stale"),
            Action::Press { game, .. } | Action::Move { game, .. } => games.press(game, event)?,
            Action::Handle(handler) => match *handler {
                Handler { work: HandlerWork::InVenue(act), .. } => act(games, asker)?,
                handler => return Ok(Some(handler)),
            },
            Action::Reply(notice) | Action::Misuse(notice) => return Err(notice.into()),
            // In a group, an unknown command is most likely another bot's.
            Action::UnknownCommand if !asker.in_group() => return refuse("unknown-command"),
            Action::UnknownCommand | Action::Ignore => {}
        }
        Ok(None)
    }

    fn is_new(&self, venue: &mut Venue) -> bool {
        let replays = &mut venue.state.replays;
        match (&self.origin, &self.action) {
            (Origin::Screen { .. }, _) => true,
            // The player's seat in the game remembers these.
            (Origin::Tap { .. }, Action::Press { .. }) => true,
            (Origin::Tap { id, .. } | Origin::InlineTap(id), _) => replays.admit_tap(id),
            (Origin::Message(stamp), Action::Say(Input::Text { text, .. })) => {
                replays.admit_message(*stamp, text)
            }
            (Origin::Message(stamp), action) => {
                replays.admit_command(*stamp, action.terms().is_mistyped)
            }
        }
    }
}

impl Terms {
    pub fn check(self, txn: &Txn, asker: &Asker, now: Moment) -> Served {
        if self.in_private && asker.in_group() {
            Err(Notice::PRIVATE_ONLY.into())
        } else if self.for_admins && !asker.is_admin {
            refuse("admins-only")
        } else if self.meets_strangers {
            may_meet_strangers(txn, asker.player.id, now)
        } else {
            Ok(())
        }
    }
}

impl Job<'_, '_> {
    /// Has the request answered by `act`, in a later job.
    pub fn go_on(
        &mut self,
        asker: &Asker,
        act: impl FnOnce(&mut Job, &Asker) -> Served + Send + 'static,
    ) -> Served {
        let (out, asker) = (self.out.hand_on(), asker.clone());
        Ok(self.later(move |job| {
            job.out = out;
            job.answer_once(asker.player.id, |job| act(job, &asker))
        })?)
    }

    /// Does not `act` if the command has been done, perhaps by a copy of it while this one waited.
    fn answer_once(
        &mut self,
        player: PlayerId,
        act: impl FnOnce(&mut Job) -> Served,
    ) -> Result<()> {
        if let Some(Origin::Screen { id: Some(id), .. }) = self.out.origin
            && let Some(made) = self.txn.receipt(player, id)?
        {
            self.out.answer.made = made;
            return self.close_request();
        }
        self.answer(player, act)
    }

    /// Answers with what `read` gives. One that is not short is done once the job is on disk, away
    /// from the writer's thread.
    pub fn show_read(&mut self, asker: &Asker, length: Length, read: Read) -> Served {
        if self.out.is_from_screen() {
            self.out.answer.read = Some(read);
        } else if length == Length::Short || asker.place.is_direct() {
            let view = read(&self.look(asker))?;
            self.out.show(view);
        } else {
            let turn = self.shared.reader.turn(asker.player.id, length)?;
            self.output.readings.push(Reading::answering(
                turn,
                self.out.hand_on(),
                asker.clone(),
                read,
            ));
        }
        Ok(())
    }

    /// Gives the request its one answer, unless `act` hands that on.
    pub fn answer(&mut self, player: PlayerId, act: impl FnOnce(&mut Job) -> Served) -> Result<()> {
        if let Err(notice) = refusal_of(act(self))? {
            self.out.refuse(notice);
        }
        let follow_ups = std::mem::take(&mut self.out.follow_ups);
        follow_ups.into_iter().try_for_each(|step| step(self))?;
        if let Some(Origin::Screen { id: Some(id), .. }) = self.out.origin
            && self.out.answer.refusal.is_none()
            && self.txn.has_written()
        {
            self.txn.add_receipt(player, (id, self.out.answer.made.clone()))?;
        }
        self.close_request()
    }

    fn close_request(&mut self) -> Result<()> {
        let place = self.out.place;
        let mut out = std::mem::replace(&mut self.out, Replies::new(place));
        out.close();
        self.let_out(&mut out)
    }
}

/// A chat's own menu is checked again whenever its venue comes into memory, so that it follows the
/// commands of a new release.
fn keep_menu(Games { venue, out, .. }: &mut Games, before: Option<Language>) {
    let wanted = venue.own_menu();
    if wanted != before || (wanted != venue.menu && !out.place.is_direct()) {
        venue.menu = wanted;
        out.tell(Audience::Place(venue.chat()), Announcement::Menu(wanted));
    }
}
