//! From a request to the part of the host that serves it.

use super::news::{Notice, Page};
use super::request::{Action, Handled, Origin, Request, Usage};
use super::sets::Entrance;
use super::visit::Visit;
use crate::game::{Actor, Event, Message, Says};
use crate::ids::Player;

impl Visit<'_> {
    /// `entrance` is what the store holds of the set that the request asks to play, if any.
    pub fn serve(&mut self, request: Request, entrance: Option<Entrance>) -> Handled {
        if self.in_group() && request.admin.is_none() && self.turns_on_rights(&request) {
            return Handled::NeedsRights(Box::new(request));
        }
        #[cfg(debug_assertions)]
        tripwire(&request);
        self.origin = Some(request.origin.clone());
        self.speaker = request.language;
        if !self.in_group() {
            self.chat.language = request.language.or(self.chat.language);
        }
        if self.is_new(&request) {
            self.update_name(&request.player);
            // A private chat has one game, which shows in the topic where its player last acted.
            if let (false, [table]) = (self.in_group(), &mut self.chat.tables[..]) {
                self.changed |= table.topic != self.place.topic;
                table.topic = self.place.topic;
            }
            self.route(request, entrance);
        }
        Handled::Done
    }

    fn route(&mut self, request: Request, entrance: Option<Entrance>) {
        let admin = !self.in_group() || request.admin == Some(true);
        let event = game_event(&request);
        let Request { player, venue, action, .. } = request;
        match action {
            Action::Practice
            | Action::Join(_)
            | Action::Challenges
            | Action::Results(_)
            | Action::Spreadsheet(_)
            | Action::Privacy
            | Action::Nameless(_)
            | Action::AskToErase
            | Action::Erase { .. }
                if self.in_group() =>
            {
                self.notify(Notice::PrivateOnly);
            }
            // A channel has no private chat in which to see the results.
            Action::MakeChallenge(_) if player.id.is_channel() => self.notify(Notice::PrivateOnly),
            Action::Settings | Action::Choose(_) if !admin => self.notify(Notice::AdminsOnly),

            Action::Press { game, .. } if self.game().is_none_or(|live| live.id != game) => {
                self.refuse_stale_tap();
            }
            Action::Say(_) | Action::Press { .. } => event.into_iter().for_each(|e| self.pass(e)),
            Action::Deal(level) => self.deal(player, level, venue, admin),
            Action::Practice => self.practise(player),
            Action::Daily { .. } if self.in_group() => self.group_daily(player),
            Action::Daily { from } => self.enter(player, entrance, from),
            Action::Join(_) => self.enter(player, entrance, None),
            Action::MakeChallenge(spec) => self.make_challenge(player.id, spec),
            Action::Challenges => self.list_challenges(player.id),
            Action::Results(id) => self.challenge_results(player.id, id),
            Action::Spreadsheet(id) => self.challenge_spreadsheet(player.id, id),
            Action::Solve(Some(hand)) => self.look_up(player.id, hand),
            Action::Solve(None) => self.explain_last(),
            Action::Top(view) => self.top(player, view),
            Action::Stats => self.stats(player),
            Action::Settings => self.show_settings(venue),
            Action::Choose(choice) => self.choose(choice, venue),
            Action::Privacy => self.privacy(player),
            Action::Nameless(nameless) => self.go_nameless(player, nameless),
            Action::AskToErase => self.ask_to_erase(),
            Action::Erase { asked } => self.erase(player.id, asked),
            Action::Ban(target, banned) if self.is_operator(player.id) => self.ban(target, banned),
            Action::Misuse(Usage::Ban) if self.is_operator(player.id) => {
                self.notify(Notice::Usage(Usage::Ban));
            }
            // In a group, an unknown command is most likely another bot's.
            Action::Ban(..) | Action::Misuse(Usage::Ban | Usage::UnknownCommand) => {
                if !self.in_group() {
                    self.notify(Notice::Usage(Usage::UnknownCommand));
                }
            }
            Action::Misuse(usage) => self.notify(Notice::Usage(usage)),
            Action::Attachment => self.notify(Notice::Attachment),
            Action::RightsUnknown => self.notify(Notice::RightsUnknown),
            Action::Start => self.post(Page::Welcome),
            Action::Help => self.post(Page::Help),
        }
    }

    fn update_name(&mut self, player: &Player) {
        for game in self.chat.games_mut() {
            self.changed |= game.rename(player);
        }
        let before = self.shared.names.insert(player.id, player.name.clone());
        if before.is_none_or(|before| before != player.name) {
            let player = player.clone();
            self.record(move |txn| txn.rename(&player));
        }
    }

    fn is_new(&mut self, request: &Request) -> bool {
        let replays = &mut self.chat.replays;
        match (&request.origin, &request.action) {
            (Origin::Tap { id, .. }, action) => {
                replays.admit_tap(id, matches!(action, Action::Press { .. }))
            }
            (Origin::Message(stamp), Action::Say(Says::Text { text, .. })) => {
                replays.admit_message(*stamp, text)
            }
            (Origin::Message(stamp), action) => {
                let is_mistyped = matches!(action, Action::Misuse(_));
                let is_new = replays.admit_command(*stamp, is_mistyped);
                self.changed |= is_new && (is_mistyped || stamp.edited);
                is_new
            }
        }
    }

    fn turns_on_rights(&self, request: &Request) -> bool {
        match (&request.action, self.game()) {
            (Action::Settings | Action::Choose(_), _) => true,
            (Action::Deal(_), None) => self.chat.settings.admins_deal,
            (_, Some(game)) => game_event(request).is_some_and(|e| game.turns_on_rights(&e)),
            (_, None) => false,
        }
    }
}

fn game_event(request: &Request) -> Option<Event> {
    let from = || Actor { player: request.player.clone(), admin: request.admin == Some(true) };
    match (&request.action, &request.origin) {
        (Action::Say(says), &Origin::Message(stamp)) => {
            Some(Event::Message(Message { from: from(), stamp, says: says.clone() }))
        }
        (&Action::Press { round, key, .. }, _) => Some(Event::Tap { from: from(), round, key }),
        _ => None,
    }
}

/// No input is known to cause a panic, so the test that one is contained needs this one.
#[cfg(debug_assertions)]
fn tripwire(request: &Request) {
    if let Action::Say(Says::Text { text, .. }) = &request.action {
        assert_ne!(std::env::var("MAKE24_TEST_PANIC_ON").ok().as_ref(), Some(text));
    }
}
