//! The features, a file each, and the one list of them: what can be asked, the chat command that
//! asks it, and the function that serves it.

pub mod alarms;
pub mod boards;
pub mod challenges;
pub mod classes;
pub mod coach;
pub mod deferred;
pub mod duels;
pub mod friends;
pub mod groups;
pub mod guests;
pub mod guide;
pub mod inline;
pub mod moderation;
pub mod plain_words;
pub mod play;
pub mod privacy;
pub mod progress;
pub mod public_boards;
pub mod reports;
pub mod rooms;
pub mod sets;
pub mod settings;
pub mod solve;

use alarms::{AlarmPage, AlarmRequest};
use boards::{Stats, Top, TopView};
use challenges::{ChallengePage, ChallengeRequest};
use classes::{ClassPage, ClassRequest};
use coach::{CoachPage, CoachRequest};
use duels::{DuelPage, DuelRequest, Invitee};
use friends::FriendsBoard;
use groups::{GroupPage, GroupRequest};
use guide::{GuidePage, GuideRequest};
use moderation::{CaseList, Decision, ModerationRequest};
use plain_words::Offer;
use privacy::{PrivacyPage, PrivacyRequest};
use public_boards::PublicBoard;
use reports::{ReportPage, ReportRequest};
use rooms::{RoomPage, RoomRequest};
use sets::{SetPage, SetRequest};
use settings::{Section, SettingsPage};

use super::announcement::Notice;
use super::games::Games;
use super::request::Request;
use crate::game::{Choice, Input, Key, Mode, Move, Vote};
use crate::ids::{GameId, PlayerId, RoomCode};
use crate::puzzle::{Hand, Level};
use crate::store::{Deferred, Duel, Result, Txn};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Say(Input),
    Press {
        game: GameId,
        round: u32,
        key: Key,
    },
    Move {
        game: GameId,
        round: u32,
        action: Move,
    },
    /// What a screen should be showing.
    CatchUp,
    /// The same, and a game in the chat goes on at the screen.
    Continue,
    /// With no mode, a run or in a group a race. The level is held.
    Play(Option<Mode>, Option<Level>),
    Sets(SetRequest),
    Challenges(ChallengeRequest),
    Classes(ClassRequest),
    Duels(DuelRequest),
    /// Makes a room from a chat.
    Invite,
    /// The way from a chat into a room.
    RoomLink(RoomCode),
    /// Made in the room itself.
    Rooms(RoomRequest),
    /// A guest goes by the name that the request bears.
    KeepName,
    SignOut,
    /// With no hand, explains the last one.
    Solve(Option<Hand>),
    Coach(CoachRequest),
    /// With no view, the chat's own board of all time.
    Top(Option<TopView>),
    Friends(PublicBoard),
    Report(ReportRequest),
    Stats,
    /// The stats, drawn.
    Picture,
    /// With no choice, shows them.
    Settings(Option<Choice>),
    Section(Section),
    Alarm(AlarmRequest),
    Group(GroupRequest),
    Guide(GuideRequest),
    Privacy(PrivacyRequest),
    /// For operators.
    Moderate(ModerationRequest),
    Start,
    Help,
    /// The buttons for what a plain word asked.
    Offer(Offer),
    /// Asks for nothing, and gets this line.
    Reply(Notice),
    /// A command's arguments, a link or a button that could not be read.
    Misuse(Notice),
    UnknownCommand,
}

/// A longer answer to a request.
#[derive(Clone, Debug)]
pub enum Page {
    Welcome,
    /// With whether there is a table.
    Help(bool),
    Offer(Offer),
    Solutions(Hand),
    Explanation(Hand),
    Coach(CoachPage),
    Top(Top),
    Friends(FriendsBoard),
    Report(ReportPage),
    Cases(CaseList),
    Stats(Box<Stats>),
    Settings(SettingsPage),
    Alarm(AlarmPage),
    Group(GroupPage),
    Guide(GuidePage),
    Deferred(Vec<Deferred>),
    Privacy(PrivacyPage),
    Sets(SetPage),
    Challenges(ChallengePage),
    Classes(Box<ClassPage>),
    Duels(DuelPage),
    Rooms(RoomPage),
    SignedOut,
}

/// Where the menu and the help offer a command, by its text `command-<name>`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offered {
    Everywhere,
    InPrivate,
    /// Everywhere, if there is a table.
    WithTable,
    Nowhere,
}

/// What a command asks for, from the words after its name.
type ReadArguments = fn(&str) -> Action;

/// The chat commands, in the order of the menu.
pub const COMMANDS: &[(&str, Offered, ReadArguments)] = &[
    ("deal", Offered::Everywhere, play::read_deal),
    ("hint", Offered::InPrivate, |_| Action::Say(Input::Hint)),
    ("skip", Offered::Everywhere, |_| Action::Say(Input::Vote(Vote::Skip))),
    ("stop", Offered::Everywhere, |_| Action::Say(Input::Vote(Vote::Stop))),
    ("top", Offered::Everywhere, |_| Action::Top(None)),
    ("duel", Offered::Everywhere, |_| Action::Duels(DuelRequest::Invite(Invitee::Anyone))),
    ("room", Offered::WithTable, |_| Action::Invite),
    ("daily", Offered::Everywhere, |_| Action::Sets(SetRequest::Daily { from: None })),
    ("practice", Offered::InPrivate, |_| Action::Play(Some(Mode::Practice), None)),
    ("coach", Offered::InPrivate, |_| Action::Coach(CoachRequest::Show)),
    ("drill", Offered::Nowhere, coach::read_drill),
    ("practise", Offered::Nowhere, |_| Action::Play(Some(Mode::Practice), None)),
    ("challenge", Offered::Everywhere, challenges::read_order),
    ("challenges", Offered::InPrivate, challenges::read_page),
    ("class", Offered::InPrivate, classes::read_command),
    ("classes", Offered::Nowhere, classes::read_command),
    ("solve", Offered::Everywhere, solve::read_cards),
    ("stats", Offered::Everywhere, progress::read_stats),
    ("settings", Offered::Everywhere, |_| Action::Settings(None)),
    ("privacy", Offered::InPrivate, |_| Action::Privacy(PrivacyRequest::Show)),
    ("help", Offered::Everywhere, |_| Action::Help),
    ("start", Offered::Nowhere, |_| Action::Start),
    ("timezone", Offered::Nowhere, alarms::read_zone),
    ("shutout", Offered::Nowhere, |_| Action::Group(GroupRequest::Players(0))),
    ("friends", Offered::Nowhere, friends::read_board),
    ("report", Offered::Nowhere, reports::read_row),
    ("reports", Offered::Nowhere, |_| Action::Moderate(ModerationRequest::List)),
    ("ban", Offered::Nowhere, |id| Decision::Ban.read(id)),
    ("unban", Offered::Nowhere, |id| Decision::Unban.read(id)),
    ("release", Offered::Nowhere, |id| Decision::Release.read(id)),
];

/// Hands each feature what it uses.
pub(super) fn route(mut request: Request, games: &mut Games) -> Result<()> {
    // What an open page asks meanwhile withdraws no question of the chat's.
    if !request.place.is_direct() {
        request.action = classes::as_answer(games.venue, request.action);
    }
    request.action = plain_words::as_request(games.venue, request.action);
    if groups::turns_away(games, request.player.id, &request.action) {
        return Ok(());
    }
    if request.action.meets_strangers(games.txn, request.player.id)?
        && classes::is_pupils_browser(games.txn, request.player.id)?
    {
        request.action = Action::Reply(Notice::new("not-for-pupils"));
    }
    games.out.opening = deferred::opened_by(&request.action, games.now.day());
    let (event, admin) = (request.event(), request.is_from_admin());
    let Request { player, chat_kind, action, .. } = request;
    let Games { venue, txn, out, shared, now, .. } = games;
    let (now, standard, operator) = (*now, shared.standard, shared.is_operator(venue.id));
    match action {
        action if action.is_for_admins() && !admin => out.notify(Notice::new("admins-only")),
        Action::Say(input) if venue.guide.is_some() => guide::say(games, player, &input),
        Action::Say(_) => play::say(games, event)?,
        Action::Move { .. } if venue.id.is_group() => out.notify(Notice::new("stale")),
        Action::Press { game, .. } | Action::Move { game, .. } => play::press(games, game, event)?,
        Action::Play(mode, level) => play::start(games, player, mode, level, chat_kind, admin)?,
        Action::CatchUp => play::catch_up(games)?,
        Action::Continue => play::continue_here(games)?,
        Action::Invite => rooms::invite(games, player, chat_kind, admin)?,
        Action::RoomLink(code) => rooms::link(txn, out, code)?,
        Action::Rooms(_) => {}
        Action::KeepName => txn.enrol(&player)?,
        Action::SignOut => out.show(guests::sign_out(txn, player.id)?),
        Action::Sets(request) => sets::serve(games, player, request)?,
        Action::Challenges(request) => {
            challenges::serve(txn, out, shared, venue, player.id, request, now)?
        }
        Action::Classes(request) => classes::serve(games, player, request)?,
        Action::Duels(request) => duels::serve(games, player, request, chat_kind, admin)?,
        Action::Solve(Some(hand)) => solve::look_up(txn, out, venue, player.id, hand, now)?,
        Action::Solve(None) => solve::explain_last(txn, out, venue, player.id, now)?,
        Action::Coach(request) => coach::serve(games, player, request, chat_kind)?,
        Action::Top(view) => {
            out.show(boards::top(txn, venue, player.id, view, operator, now.day())?)
        }
        Action::Stats => out.show(boards::stats(txn, &player, venue.id.is_group(), now)?),
        Action::Picture => progress::picture(txn, out, &shared.pictures, &player, now)?,
        Action::Friends(_) | Action::Report(_) if venue.id.is_group() => {
            out.notify(Notice::PRIVATE_ONLY)
        }
        Action::Friends(board) => {
            games.show_aside(move |txn| friends::board(txn, player.id, board, now))?
        }
        Action::Report(_) if shared.operators().is_empty() => {
            out.notify(Notice::new("reports-unread"))
        }
        Action::Report(request) => reports::serve(txn, out, player.id, request, now)?,
        Action::Settings(choice) => {
            settings::serve(out, &mut venue.settings, choice, chat_kind, standard)
        }
        Action::Alarm(request) => alarms::serve(games, request, chat_kind)?,
        Action::Group(request) => groups::serve(games, request)?,
        Action::Guide(request) => guide::serve(games, request)?,
        Action::Section(section) => {
            out.show(settings::page(&venue.settings.chosen, Some(section), chat_kind, standard))
        }
        Action::Privacy(request) => privacy::serve(txn, out, venue, &player, request, now)?,
        Action::Moderate(request) if operator => moderation::serve(txn, out, request, now)?,
        Action::Moderate(_) if out.tapped().is_some() => out.notify(Notice::new("operators-only")),
        // In a group, an unknown command is most likely another bot's.
        Action::Moderate(_) | Action::UnknownCommand if venue.id.is_group() => {}
        Action::Moderate(_) | Action::UnknownCommand => out.notify(Notice::new("unknown-command")),
        Action::Offer(offer) => out.post(Page::Offer(offer)),
        Action::Start => out.post(Page::Welcome),
        Action::Help => out.post(Page::Help(shared.has_table)),
        Action::Reply(notice) | Action::Misuse(notice) => out.notify(notice),
    }
    Ok(())
}

impl Action {
    /// In a group, only an admin may ask for it.
    pub fn is_for_admins(&self) -> bool {
        matches!(self, Self::Settings(_) | Self::Section(_) | Self::Alarm(_) | Self::Group(_))
    }

    /// Whether it shows a public board, or leads to a duel that the player is not in yet.
    fn meets_strangers(&self, txn: &Txn, player: PlayerId) -> Result<bool> {
        Ok(match self {
            Self::Duels(DuelRequest::Show(id) | DuelRequest::Play(id)) => {
                txn.get::<Duel>(*id)?.is_some_and(|duel| duel.side_of(player).is_none())
            }
            Self::Duels(request) => {
                !matches!(request, DuelRequest::Decline(_) | DuelRequest::Withdraw(_))
            }
            other => {
                matches!(other, Self::Top(_) | Self::Report(_) | Self::Sets(SetRequest::DailyBoard))
            }
        })
    }

    /// An edit of its message may mend it.
    pub fn is_mistyped(&self) -> bool {
        matches!(
            self,
            Self::Misuse(_)
                | Self::UnknownCommand
                | Self::Moderate(ModerationRequest::Decide(_, None))
        )
    }
}
