//! From what a page asks to the host's requests.

mod charging;
mod classes;

use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::hub::Visitor;
use super::outbound::{Frame, Outbound};
use super::protocol::{self, FromPage, Refusal, RoomSettings, ToPage};
use super::turns::{ahead_of_others, timed};
use super::{Table, hands, present};
use crate::game::{
    ChatKind, Choice, Clock, Control, Deck, MOST_HANDS, Mode, Move, Options, Scoring,
};
use crate::host::features::boards::TopView;
use crate::host::features::challenges::ChallengeRequest;
use crate::host::features::classes::ClassRequest;
use crate::host::features::coach::CoachRequest;
use crate::host::features::duels::{DuelRequest, Invitee, NO_SUCH_DUEL};
use crate::host::features::privacy::PrivacyRequest;
use crate::host::features::reports::ReportRequest;
use crate::host::features::rooms::{HostRequest, LeftRoom, RoomRequest};
use crate::host::features::sets::{NO_SUCH_CHALLENGE, SetRequest};
use crate::host::features::solve::read_cards;
use crate::host::{Action, Notice, Origin, Request, Rights};
use crate::ids::{Code, DuelId, GameId, Place, Player, PlayerId, RoomCode};
use crate::language::Language;
use crate::panics::contained;
use crate::puzzle::Technique;
use crate::store::RoomClass;
use crate::text::{Words, fit_name};
use crate::time::Moment;

const ROOM_SECONDS: RangeInclusive<u16> = 5..=600;
/// A player whose page reloads, or whose phone changes networks, has not left the room.
const TIME_TO_COME_BACK: Duration = Duration::from_secs(5);
const SLOW_DOWN: Notice = Notice::new("slow-down");
const STORED_TOO_MUCH: Notice = Notice::new("stored-too-much");
const OUT_OF_RANGE: Notice = Notice::new("out-of-range");
const STALE: Notice = Notice::new("stale");

/// A socket that has signed in.
pub struct Client {
    pub table: Arc<Table>,
    pub player: PlayerId,
    pub address: IpAddr,
    /// Their browser's, whatever they have chosen.
    pub own_language: Language,
    pub outbound: Outbound,
}

/// What a frame comes to.
enum Outcome {
    /// In the player's own games and pages.
    Ask(Action),
    AskRoom(RoomCode, RoomRequest),
    SignInPupil {
        code: Code,
        ends_when_idle: bool,
    },
    /// A guest takes their seat back, or else is asked for a name.
    JoinUnnamed(RoomCode),
    Active,
    Reply(ToPage),
    Done,
}

impl Client {
    /// `reading` is the time that its text took.
    pub async fn handle(&self, frame: FromPage, reading: Duration) -> Result<(), Refusal> {
        let bill = self.open_bill(&frame, reading).await;
        let visitor = self.table.hub.visitor(self.player).ok_or(Refusal::Session)?;
        let Some(bill) = bill else {
            let words = Words::new(visitor.language, false);
            self.outbound.send(&Frame::from(&present::notice(words, &STORED_TOO_MUCH)));
            return Ok(());
        };
        let (outcome, time) = timed(|| match visitor.sign_in_ends {
            Some(end) if end <= Moment::now() => Ok(Outcome::Ask(Action::SignOut)),
            _ => self.read(frame, &visitor),
        });
        bill.turn.charge(ahead_of_others(time));
        let outcome = outcome?;
        // The frame may have renamed them.
        let name = self.table.hub.visitor(self.player).map_or(visitor.name.clone(), |now| now.name);
        let request = match outcome {
            Outcome::Done => return Ok(()),
            Outcome::SignInPupil { code, ends_when_idle } => {
                // It waits for the disk, which only the lane of its page should do.
                let _page_turn = { bill }.page_turn;
                return self.sign_in_pupil(&visitor, code, ends_when_idle).await;
            }
            Outcome::Active => return self.prolong_sign_in(&visitor).await,
            Outcome::JoinUnnamed(room) => {
                let place = Place::Seat(room, self.player);
                request(place, self.player, "".into(), Action::Rooms(RoomRequest::Join))
            }
            Outcome::Reply(message) => {
                self.outbound.send(&Frame::from(&message));
                return Ok(());
            }
            Outcome::Ask(action) => request(Place::Screen(self.player), self.player, name, action),
            Outcome::AskRoom(room, asked) => {
                let name = match fit_name(&name) {
                    name if name.is_empty() && !self.player.is_guest() => {
                        Words::new(visitor.language, false).say("no-name")
                    }
                    name => name,
                };
                request(
                    Place::Seat(room, self.player),
                    self.player,
                    name.into(),
                    Action::Rooms(asked),
                )
            }
        };
        self.ask_host(Request { language: Some(self.own_language), ..request }, bill).await
    }

    fn read(&self, frame: FromPage, visitor: &Visitor) -> Result<Outcome, Refusal> {
        let (limits, words) = (&self.table.limits, Words::new(visitor.language, false));
        let refuse = |notice| Ok(Outcome::Reply(present::notice(words, &notice)));
        let challenge = |id: String, action: fn(_) -> Action| {
            id.parse().map_or(Action::Reply(NO_SUCH_CHALLENGE), action)
        };
        Ok(Outcome::Ask(match frame {
            FromPage::Hello { .. } => return Err(Refusal::Malformed),
            FromPage::Ping => return Ok(Outcome::Reply(ToPage::Pong)),
            FromPage::Active => return Ok(Outcome::Active),
            FromPage::Sync => Action::CatchUp,
            FromPage::Continue => Action::Continue,
            FromPage::Run { level } => Action::Play(Some(Mode::Run), level.map(Into::into)),
            FromPage::Practice => Action::Play(Some(Mode::Practice), None),
            FromPage::Drill { technique } => match Technique::named(&technique) {
                Some(technique) => Action::Play(Some(Mode::Drill(technique)), None),
                None => return refuse(Notice::new("no-such-drill")),
            },
            FromPage::Coach => Action::Coach(CoachRequest::Show),
            FromPage::Daily => Action::Sets(SetRequest::Daily { from: None }),
            FromPage::Challenge { id } => challenge(id, |id| Action::Sets(SetRequest::Join(id))),
            FromPage::Move { game, hand, action } => match game.parse() {
                Ok(game) => Action::Move { game: GameId(game), round: hand, action: action.into() },
                Err(_) => return refuse(STALE),
            },
            FromPage::Top { weekly } => Action::Top(Some(TopView { world: true, weekly })),
            FromPage::DailyBoard => Action::Sets(SetRequest::DailyBoard),
            FromPage::Ratings => Action::Duels(DuelRequest::Board),
            FromPage::Friends { board } => Action::Friends(board.into()),
            FromPage::Reportable { board } => Action::Report(ReportRequest::Choose(board.into())),
            FromPage::Report { row } => match row.parse() {
                Ok(row) => Action::Report(ReportRequest::Make(row)),
                Err(_) => return refuse(Notice::new("report-moved")),
            },
            FromPage::Stats => Action::Stats,
            FromPage::Solve { cards } if cards.trim().is_empty() => {
                return refuse(Notice::new("usage-solve"));
            }
            FromPage::Solve { cards } => read_cards(cards.trim()),
            FromPage::Settings => Action::Settings(None),
            FromPage::Choose { setting, value } => {
                Action::Settings(Some(Choice { setting, value }))
            }
            FromPage::Privacy => Action::Privacy(PrivacyRequest::Show),
            FromPage::Nameless { on } => Action::Privacy(PrivacyRequest::Nameless(on)),
            FromPage::Erase => {
                Action::Privacy(PrivacyRequest::Erase { asked: Moment::now().second() })
            }
            FromPage::Rename { .. } | FromPage::SignOut if !self.player.is_guest() => {
                return refuse(Notice::new("guests-only"));
            }
            FromPage::Rename { name } if self.rename(&name) => Action::KeepName,
            FromPage::Rename { .. } => return refuse(Notice::new("blank-name")),
            FromPage::SignOut => Action::SignOut,
            FromPage::PreviewHands { id, choice, swap } => {
                return Ok(Outcome::Reply(hands::preview(words, id, choice, swap)));
            }
            FromPage::MakeChallenge { choice, title, timed } => {
                match hands::order(choice, title, timed) {
                    Ok(order) => Action::Challenges(ChallengeRequest::Make(order.into())),
                    Err(notice) => return refuse(notice),
                }
            }
            FromPage::Challenges { page } => Action::Challenges(ChallengeRequest::List(page)),
            FromPage::ChallengeResults { id } => {
                challenge(id, |id| Action::Challenges(ChallengeRequest::Results(id)))
            }
            FromPage::ChallengeCsv { .. }
            | FromPage::Room { request: protocol::RoomRequest::Csv { .. } }
                if !limits.files.admit(self.player) =>
            {
                return refuse(SLOW_DOWN);
            }
            FromPage::ChallengeCsv { id } => {
                challenge(id, |id| Action::Challenges(ChallengeRequest::Spreadsheet(id)))
            }
            FromPage::Duels => Action::Duels(DuelRequest::Lobby),
            FromPage::Invite if !limits.new_duels.admit(self.player) => {
                return refuse(SLOW_DOWN);
            }
            FromPage::Invite => Action::Duels(DuelRequest::Invite(Invitee::Anyone)),
            FromPage::FindOpponent => Action::Duels(DuelRequest::Find),
            FromPage::Duel { id, request } => match id.parse() {
                Ok(id) => Action::Duels(duel_request(request, id)),
                Err(_) => return refuse(NO_SUCH_DUEL),
            },
            FromPage::Classes => Action::Classes(ClassRequest::List),
            FromPage::MakeClass { name, zone } => {
                return self.make_class(name, zone).or_else(refuse);
            }
            FromPage::ClassCode { code } => {
                return self.look_up_code(&code).or_else(refuse);
            }
            FromPage::JoinClass { code, name, ends_when_idle } => {
                return self.join_class(&code, name, ends_when_idle).or_else(refuse);
            }
            FromPage::Class { id, request } => {
                return self.ask_class(&id, request).or_else(refuse);
            }
            FromPage::MakeRoom { settings, name, class } => {
                let class = class.map(|class| {
                    Ok(RoomClass { id: classes::class_id(&class.id)?, ranked: class.ranked })
                });
                let class = match class.transpose() {
                    Ok(class) => class,
                    Err(notice) => return refuse(notice),
                };
                let Some(options) = options(settings) else { return refuse(OUT_OF_RANGE) };
                let is_named =
                    name.is_some_and(|name| self.rename(&name)) || !visitor.name.is_empty();
                return if settings.host_plays && !is_named {
                    refuse(Notice::new("blank-name"))
                } else if limits.new_rooms.admit(self.player) {
                    Ok(self.enter(
                        RoomCode::random(),
                        RoomRequest::Make { options, host_plays: settings.host_plays, class },
                    ))
                } else {
                    refuse(SLOW_DOWN)
                };
            }
            FromPage::Join { .. } if !limits.may_try_a_code(self.player) => {
                return Err(Refusal::TooMany);
            }
            FromPage::Join { code, name } => {
                let Ok(room) = code.parse() else {
                    return Ok(Outcome::Reply(present::left_room(words, LeftRoom::NoSuchRoom)));
                };
                if self.player.is_guest() && name.is_some_and(|name| !self.rename(&name)) {
                    self.head_for(Some(room));
                    return Ok(Outcome::JoinUnnamed(room));
                }
                return Ok(self.enter(room, RoomRequest::Join));
            }
            FromPage::Leave => {
                self.head_for(None);
                return Ok(Outcome::Done);
            }
            FromPage::Room { request } => {
                return match (
                    self.table.hub.room_of(self.player, &self.outbound),
                    room_request(request),
                ) {
                    (None, _) => {
                        Ok(Outcome::Reply(present::left_room(words, LeftRoom::NoSuchRoom)))
                    }
                    (Some(room), Ok(request)) => Ok(Outcome::AskRoom(room, request)),
                    (Some(_), Err(notice)) => refuse(notice),
                };
            }
        }))
    }

    /// Only a guest chooses a name, and it must show. All their pages learn of it.
    fn rename(&self, name: &str) -> bool {
        let (hub, name) = (&self.table.hub, fit_name(name));
        if name.is_empty() || !self.player.is_guest() {
            return false;
        }
        hub.change(self.player, |visitor| visitor.name = name.into());
        let welcome =
            hub.visitor(self.player).map(|visitor| present::welcome(self.player, &visitor));
        welcome.inspect(|welcome| hub.send(self.player, None, &welcome.into()));
        true
    }

    fn enter(&self, room: RoomCode, request: RoomRequest) -> Outcome {
        self.head_for(Some(room));
        Outcome::AskRoom(room, request)
    }

    fn head_for(&self, room: Option<RoomCode>) {
        if let Some(left) = self.table.hub.head_for(self.player, &self.outbound, room) {
            leave_unless_back(Arc::clone(&self.table), left, self.player);
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.head_for(None);
        self.table.hub.disconnect(self.player, &self.outbound);
    }
}

fn leave_unless_back(table: Arc<Table>, room: RoomCode, player: PlayerId) {
    tokio::spawn(contained(async move {
        tokio::time::sleep(TIME_TO_COME_BACK).await;
        if table.hub.is_in(room, player) {
            return Ok(());
        }
        table
            .host
            .handle(request(
                Place::Seat(room, player),
                player,
                "".into(),
                Action::Rooms(RoomRequest::Leave),
            ))
            .await
    }));
}

fn request(place: Place, id: PlayerId, name: Arc<str>, action: Action) -> Request {
    Request {
        place,
        thread: None,
        chat_kind: ChatKind::Private,
        player: Player { id, name },
        language: None,
        rights: Rights::Unchecked,
        origin: Origin::Direct,
        action,
    }
}

fn options(settings: RoomSettings) -> Option<Options> {
    let RoomSettings { hands, seconds, level, highest_card, no_fractions, .. } = settings;
    ((1..=MOST_HANDS).contains(&hands) && ROOM_SECONDS.contains(&seconds)).then_some(Options {
        clock: Clock::new(seconds),
        hands: Some(hands),
        level: level.map(Into::into),
        deck: Deck::up_to(highest_card)?,
        no_fractions,
        scoring: if settings.everyone_scores { Scoring::Everyone } else { Scoring::First },
        moves_on: settings.moves_on_by_itself,
        ..Options::default()
    })
}

fn duel_request(request: protocol::DuelRequest, id: DuelId) -> DuelRequest {
    use protocol::DuelRequest as Asked;
    match request {
        Asked::Show => DuelRequest::Show(id),
        Asked::Play => DuelRequest::Play(id),
        Asked::Decline => DuelRequest::Decline(id),
        Asked::Withdraw => DuelRequest::Withdraw(id),
        Asked::Rematch => DuelRequest::Rematch(id),
    }
}

fn room_request(request: protocol::RoomRequest) -> Result<RoomRequest, Notice> {
    use protocol::RoomRequest as Asked;
    Ok(RoomRequest::Host(match request {
        Asked::Answer { game, hand, sum } => {
            return Ok(RoomRequest::Answer {
                game: GameId(game.parse().or(Err(STALE))?),
                round: hand,
                sum,
            });
        }
        Asked::Start => HostRequest::Start,
        Asked::Pause => HostRequest::Control(Control::Hold),
        Asked::Next => HostRequest::Control(Control::TurnOver),
        Asked::EndHand { hand } => HostRequest::Control(Control::Close(hand)),
        Asked::Finish => HostRequest::Control(Control::Finish),
        Asked::Lock { on } => HostRequest::Lock(on),
        Asked::Rename { seat, name } => match fit_name(&name) {
            name if name.is_empty() => return Err(Notice::new("blank-name")),
            name => HostRequest::Rename { seat, name: name.into() },
        },
        Asked::Remove { seat } => HostRequest::Remove { seat },
        Asked::LetBackIn { seat } => HostRequest::LetBackIn { seat },
        Asked::Csv { game } => HostRequest::Results(game),
    }))
}

impl From<protocol::Move> for Move {
    fn from(action: protocol::Move) -> Self {
        match action {
            protocol::Move::Answer { sum } => Self::Answer(sum),
            protocol::Move::NoSolution => Self::NoSolution,
            protocol::Move::Hint => Self::Hint,
            protocol::Move::Skip => Self::Skip,
            protocol::Move::Next => Self::Next,
            protocol::Move::Stop => Self::Stop,
        }
    }
}
