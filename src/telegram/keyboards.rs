//! The buttons under each kind of message.

use reqwest::Url;
use teloxide::types::{
    InlineKeyboardButton as Button, InlineKeyboardMarkup as Keyboard, WebAppInfo,
};

use super::button::encode;
use super::inline::Shared;
use super::links::Links;
use crate::game::{CardKey, Destination, Edit, HandView, Key, Mode, SetId, Slot};
use crate::host::features::alarms::{AlarmPage, AlarmRequest};
use crate::host::features::boards::{Top, TopView};
use crate::host::features::duels::DuelRequest;
use crate::host::features::privacy::{PrivacyPage, PrivacyRequest};
use crate::host::features::public_boards::PublicBoard;
use crate::host::features::rooms::RoomPage;
use crate::host::features::sets::{SetPage, SetRequest, SetResult};
use crate::host::{Action, GameResult, Notice, Page, Summary};
use crate::ids::ChatId;
use crate::puzzle::{Op, Rank};
use crate::text::{Words, plain, value};

pub struct Keyboards<'a> {
    pub words: Words,
    pub links: &'a Links,
    pub chat: ChatId,
    /// There is an operator to read a report.
    pub may_report: bool,
}

pub(super) type Row = Vec<Option<Button>>;

impl Keyboards<'_> {
    pub fn keypad(&self, view: &HandView) -> Option<Keyboard> {
        let press = |key| Action::Press { game: view.show_id.game, round: view.show_id.round, key };
        let Some(deal) = view.deal else {
            return keyboard([vec![self.button("button-next", press(Key::Next))]]);
        };
        let card = |slot: Slot| {
            let rank = deal.0[slot.index()].rank;
            let label = card_label(view.card_keys[slot.index()], rank);
            labelled(label, press(Key::Edit(Edit::Card(slot))))
        };
        let sign = |op: Op| labelled(op.sign().into(), press(Key::Edit(Edit::Sign(op))));
        let claim = || self.button("button-no-solution", press(Key::NoSolution));
        keyboard([
            Slot::ALL.map(card).into(),
            Op::ALL.map(sign).into(),
            vec![
                self.button("button-undo", press(Key::Edit(Edit::Undo))),
                self.button("button-hint", press(Key::Hint))
                    .filter(|_| !view.options.holds_solutions),
                self.button("button-skip", press(Key::Skip)),
            ],
            view.options.traps.then(claim).into_iter().collect(),
        ])
    }

    pub fn summary(&self, summary: &Summary) -> Option<Keyboard> {
        let other_mode =
            Some(summary.mode).filter(|mode| *mode != Mode::usual(self.chat.is_group()));
        let again = match &summary.result {
            GameResult::Duel(view) => return self.duel(view),
            GameResult::Drill(drill) => return self.after_drill(drill.technique),
            GameResult::Set(result) => self.share(result),
            GameResult::Work(review) => return keyboard([vec![self.own_work(review)]]),
            // Work that was deleted while it was being played.
            _ if matches!(summary.mode, Mode::Set(_)) => None,
            _ => self.button("button-again", Action::Play(other_mode, summary.level)),
        };
        // A room's Play again leads to the table already.
        let table = self.offer_table().filter(|_| summary.rules.results != Destination::Room);
        let offer = match summary.result {
            GameResult::Run(run) if run.offers_practice => self.practice(),
            _ if summary.offers_reminder => {
                self.button("button-settings-reminder", Action::Alarm(AlarmRequest::Open))
            }
            _ => None,
        };
        keyboard([vec![again, offer], vec![table]])
    }

    pub fn laid_out(&self, mut keyboard: Keyboard) -> Keyboard {
        for button in keyboard.inline_keyboard.iter_mut().flatten() {
            button.text = self.words.laid_out_label(std::mem::take(&mut button.text));
        }
        keyboard
    }

    pub fn notice(&self, notice: &Notice) -> Option<Keyboard> {
        // Of `/timezone`. A class's zone is refused on the page of its question.
        if matches!(notice.key, "no-such-zone" | "several-places") {
            return self.alarm_page(&AlarmPage::AskZone);
        }
        let private = || self.link("button-open-private", &self.links.bot());
        keyboard([(*notice == Notice::PRIVATE_ONLY).then(private).into_iter().collect()])
    }

    pub fn page(&self, page: &Page) -> Option<Keyboard> {
        let row = match page {
            Page::Settings(page) => return self.settings(page),
            Page::Offer(offer) => return self.offer(offer),
            Page::Guide(page) => return self.guide(page),
            Page::Deferred(all) => return self.deferred(all),
            Page::Alarm(page) => return self.alarm_page(page),
            Page::Group(page) => return self.group_page(page),
            Page::Challenges(page) => return self.challenge_page(page),
            Page::Welcome => {
                let deal = self.button("button-deal", Action::Play(None, None));
                return keyboard([vec![deal, self.offer_table()], vec![self.offer_guide()]]);
            }
            Page::Rooms(RoomPage::Invitation(room)) if self.chat.is_group() => {
                vec![self.link("button-join", &self.links.room_in_telegram(*room))]
            }
            Page::Rooms(RoomPage::Invitation(room)) => {
                let link = self.links.room_at_table(*room)?;
                let share = Links::share(&room.to_string(), link.as_str());
                let share = share.map(|url| Button::url(self.words.say("button-share"), url));
                vec![self.app("button-join", link), share]
            }
            Page::Rooms(RoomPage::Entrance(room)) => {
                vec![self.app("button-join", self.links.room_at_table(*room)?)]
            }
            Page::Duels(page) => return self.duel_page(page),
            Page::Classes(page) => return self.class_page(page, None),
            Page::Top(top) => {
                let ratings = self.button("button-ratings", Action::Duels(DuelRequest::Board));
                let board = if top.view.weekly { PublicBoard::Week } else { PublicBoard::Runs };
                let others = self.other_boards(top);
                return keyboard([others, vec![ratings], self.friends_and_report(board)]);
            }
            Page::Coach(page) => return self.coach(page),
            Page::Stats(_) if !self.chat.is_group() => {
                vec![self.button("button-picture", Action::Picture)]
            }
            Page::Friends(friends) => return self.friends(friends.board),
            Page::Report(page) => return self.report(page),
            Page::Cases(list) => return self.cases(list),
            Page::Privacy(PrivacyPage::Overview { nameless, .. }) => {
                let key = if *nameless { "button-show-name" } else { "button-hide-name" };
                let name = self.button(key, Action::Privacy(PrivacyRequest::Nameless(!nameless)));
                vec![name, self.button("button-erase", Action::Privacy(PrivacyRequest::AskToErase))]
            }
            Page::Privacy(PrivacyPage::ConfirmErase { asked }) => vec![
                self.button("button-erase-no", Action::Privacy(PrivacyRequest::Show)),
                self.button(
                    "button-erase-yes",
                    Action::Privacy(PrivacyRequest::Erase { asked: *asked }),
                ),
            ],
            Page::Sets(SetPage::Paused(SetId::Challenge(id))) => {
                vec![self.button("button-resume", Action::Sets(SetRequest::Join(*id)))]
            }
            Page::Sets(SetPage::Paused(SetId::Work(class, work))) => {
                vec![self.resume_work(*class, *work)]
            }
            Page::Sets(SetPage::Played(result)) => vec![self.share(result)],
            Page::Sets(SetPage::GroupDaily(_)) => {
                vec![self.link("button-play-daily", &self.links.daily(Some(self.chat)))]
            }
            _ => Vec::new(),
        };
        keyboard([row])
    }

    fn offer_table(&self) -> Option<Button> {
        match self.links.table()? {
            _ if self.chat.is_group() => self.button("button-room", Action::Invite),
            table => self.app("button-table", table),
        }
    }

    /// Telegram refuses a whole message over a Mini App that is not on HTTPS, or a link to a bare
    /// name such as `localhost`.
    pub(super) fn app(&self, key: &str, url: Url) -> Option<Button> {
        match url.scheme() {
            "https" => Some(Button::web_app(self.words.say(key), WebAppInfo { url })),
            _ => url.host_str()?.contains('.').then(|| Button::url(self.words.say(key), url)),
        }
    }

    fn other_boards(&self, &Top { view, ref last_season, .. }: &Top) -> Row {
        let to = |key, view| self.button(key, Action::Top(Some(view)));
        let period = match (view.weekly, last_season) {
            (false, _) => "button-week",
            (true, None) => "button-all-time",
            (true, Some(_)) => "button-whole-season",
        };
        let scope = if view.world { "button-group" } else { "button-world" };
        let mut row = vec![to(period, TopView { weekly: !view.weekly, ..view })];
        row.extend(self.chat.is_group().then(|| to(scope, TopView { world: !view.world, ..view })));
        row
    }

    fn share(&self, result: &SetResult) -> Option<Button> {
        let link = match result.leaders.set {
            SetId::Daily(_) => self.links.daily(None),
            SetId::Challenge(id) => self.links.challenge(id),
            SetId::Duel(id) => self.links.duel(id),
            SetId::Work(..) => return None,
        };
        self.send(Shared::Result(result.leaders.set), &plain(&self.words.share(result)), &link)
    }

    /// Sends `shared` through the bot, or where inline mode is off, `text` and `link`.
    pub(super) fn send(&self, shared: Shared, text: &str, link: &str) -> Option<Button> {
        let label = self.words.say("button-share");
        if self.links.inline.is_on() {
            return Some(shared.button(label));
        }
        Some(Button::url(label, Links::share(text, link)?))
    }

    pub(super) fn button(&self, key: &str, action: Action) -> Option<Button> {
        labelled(self.words.say(key), action)
    }

    pub(super) fn link(&self, key: &str, url: &str) -> Option<Button> {
        Some(Button::url(self.words.say(key), url.parse().ok()?))
    }
}

pub(super) fn card_label(key: CardKey, rank: Rank) -> String {
    match (key, rank.letter()) {
        (CardKey::Pile(pile), _) => value(pile),
        (CardKey::Buried, _) => "·".into(),
        (CardKey::Card, Some(letter)) => format!("{letter}={}", rank.value()),
        (CardKey::Card, None) => rank.to_string(),
    }
}

pub(super) fn labelled(label: String, action: Action) -> Option<Button> {
    Some(Button::callback(label, encode(&action)?))
}

pub(super) fn keyboard(rows: impl IntoIterator<Item = Row>) -> Option<Keyboard> {
    let rows = rows.into_iter().map(|row| row.into_iter().flatten().collect::<Vec<_>>());
    let inline_keyboard: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    (!inline_keyboard.is_empty()).then_some(Keyboard { inline_keyboard })
}
