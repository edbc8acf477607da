//! The buttons under each kind of message.

use teloxide::types::{InlineKeyboardButton as Button, InlineKeyboardMarkup as Keyboard};

use super::button::encode;
use super::links::Links;
use crate::game::{Edit, Face, HandView, Key, SetId, Slot};
use crate::host::{Action, Final, Notice, Page, Results, SetResult, Summary, TopView};
use crate::ids::ChatId;
use crate::puzzle::Op;
use crate::text::{Words, plain, value};

pub struct Keyboards<'a> {
    pub words: Words,
    pub links: &'a Links,
    pub chat: ChatId,
}

type Row = Vec<Option<Button>>;

impl Keyboards<'_> {
    pub fn keypad(&self, view: &HandView) -> Option<Keyboard> {
        let press = |key| Action::Press { game: view.showing.game, round: view.showing.round, key };
        let Some(deal) = view.deal else {
            return keyboard([vec![self.button("button-next", press(Key::Next))]]);
        };
        let card = |slot: Slot| {
            let rank = deal.0[slot.index()].rank;
            let label = match (view.faces[slot.index()], rank.letter()) {
                (Face::Pile(pile), _) => value(pile),
                (Face::Buried, _) => "·".into(),
                (Face::Card, Some(letter)) => format!("{letter}={}", rank.value()),
                (Face::Card, None) => rank.to_string(),
            };
            labelled(label, press(Key::Edit(Edit::Card(slot))))
        };
        let sign = |op: Op| labelled(op.sign().into(), press(Key::Edit(Edit::Sign(op))));
        let claim = || self.button("button-no-solution", press(Key::NoSolution));
        keyboard([
            Slot::ALL.map(card).into(),
            Op::ALL.map(sign).into(),
            vec![
                self.button("button-undo", press(Key::Edit(Edit::Undo))),
                self.button("button-hint", press(Key::Hint)),
                self.button("button-skip", press(Key::Skip)),
            ],
            view.rules.traps.then(claim).into_iter().collect(),
        ])
    }

    pub fn summary(&self, summary: &Summary) -> Option<Keyboard> {
        keyboard([vec![match &summary.result {
            Final::Run(_) | Final::Race(_) => {
                self.button("button-again", Action::Deal(summary.level))
            }
            Final::Practice { .. } => self.button("button-again", Action::Practice),
            Final::Set(result) => self.share(result),
        }]])
    }

    pub fn notice(&self, notice: Notice) -> Option<Keyboard> {
        let private = || self.link("button-open-private", &self.links.bot());
        keyboard([(notice == Notice::PrivateOnly).then(private).into_iter().collect()])
    }

    pub fn page(&self, page: &Page) -> Option<Keyboard> {
        let row = match page {
            Page::Settings(offers) => {
                let choice = |&(choice, chosen)| {
                    let tick = if chosen { "✓ " } else { "" };
                    labelled(format!("{tick}{}", self.words.choice(choice)), Action::Choose(choice))
                };
                return keyboard(offers.iter().map(|choices| choices.iter().map(choice).collect()));
            }
            Page::Challenges(all) => {
                return keyboard(
                    all.iter().zip(1..).map(|(one, number)| self.challenge(one, number)),
                );
            }
            Page::Welcome => vec![self.button("button-deal", Action::Deal(None))],
            Page::Top(top) => self.other_boards(top.view),
            Page::Privacy { nameless, .. } => {
                let key = if *nameless { "button-show-name" } else { "button-hide-name" };
                let name = self.button(key, Action::Nameless(!nameless));
                vec![name, self.button("button-erase", Action::AskToErase)]
            }
            Page::ConfirmErase { asked } => vec![
                self.button("button-erase-no", Action::Privacy),
                self.button("button-erase-yes", Action::Erase { asked: *asked }),
            ],
            Page::Left(SetId::Challenge(id)) => {
                vec![self.button("button-resume", Action::Join(*id))]
            }
            Page::Played(result) => vec![self.share(result)],
            Page::GroupDaily(_) => {
                vec![self.link("button-play-daily", &self.links.daily(Some(self.chat)))]
            }
            _ => Vec::new(),
        };
        keyboard([row])
    }

    fn other_boards(&self, view: TopView) -> Row {
        let to = |key, view| self.button(key, Action::Top(Some(view)));
        let period = if view.weekly { "button-all-time" } else { "button-week" };
        let scope = if view.world { "button-group" } else { "button-world" };
        let mut row = vec![to(period, TopView { weekly: !view.weekly, ..view })];
        row.extend(self.chat.is_group().then(|| to(scope, TopView { world: !view.world, ..view })));
        row
    }

    fn challenge(&self, results: &Results, number: u32) -> Row {
        let SetId::Challenge(id) = results.set else { return Vec::new() };
        let button =
            |key, action| labelled(self.words.with(key, [("number", number.into())]), action);
        vec![
            button("button-results", Action::Results(id)),
            button("button-csv", Action::Spreadsheet(id)),
        ]
    }

    fn share(&self, result: &SetResult) -> Option<Button> {
        let link = match result.leaders.set {
            SetId::Daily(_) => self.links.daily(None),
            SetId::Challenge(id) => self.links.challenge(id),
        };
        let url = Links::share(&plain(&self.words.share(result)), &link)?;
        Some(Button::url(self.words.say("button-share"), url))
    }

    fn button(&self, key: &str, action: Action) -> Option<Button> {
        labelled(self.words.say(key), action)
    }

    fn link(&self, key: &str, url: &str) -> Option<Button> {
        Some(Button::url(self.words.say(key), url.parse().ok()?))
    }
}

fn labelled(label: String, action: Action) -> Option<Button> {
    Some(Button::callback(label, encode(&action)?))
}

fn keyboard(rows: impl IntoIterator<Item = Row>) -> Option<Keyboard> {
    let rows = rows.into_iter().map(|row| row.into_iter().flatten().collect::<Vec<_>>());
    let inline_keyboard: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    (!inline_keyboard.is_empty()).then_some(Keyboard { inline_keyboard })
}
