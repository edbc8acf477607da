//! Classes at the table.

mod access;
mod codes;
mod contests;
mod holding;
#[cfg(debug_assertions)]
mod idle;
mod lesson;
mod limits;
mod live;
mod marks;
mod pasting;
mod path;
#[cfg(debug_assertions)]
mod planning;
mod removal;
mod roster;
mod teams;
#[cfg(debug_assertions)]
mod watching;
mod work;

use std::ops::Deref;

use serde_json::{Value, json};

use super::text;
use crate::support::{Screen, Site};

const HANDS: &str = "3 3 8 8\n1 2 3 4";

/// A screen, and the class that it asks about.
struct In {
    screen: Screen,
    id: String,
}

impl In {
    /// A request is its JSON, or nothing but its type.
    fn about(&self, request: impl Into<Value>) -> Value {
        let request = match request.into() {
            kind @ Value::String(_) => json!({ "type": kind }),
            request => request,
        };
        json!({ "type": "class", "id": self.id, "request": request })
    }

    #[track_caller]
    fn asks(&self, request: impl Into<Value>, kind: &str) -> Value {
        self.ask(self.about(request), kind)
    }

    /// The key of the notice that answers it.
    #[track_caller]
    fn refusal(&self, request: impl Into<Value>) -> String {
        text(&self.asks(request, "notice")["key"]).to_owned()
    }

    #[track_caller]
    fn code(&self) -> String {
        text(&self.asks("open", "class")["code"]).to_owned()
    }

    /// Returns the roster's rows.
    #[track_caller]
    fn paste(&self, names: &str) -> Vec<Value> {
        let roster = self.asks(json!({ "type": "add_pupils", "names": names }), "pupils");
        roster["pupils"].as_array().expect("a roster").clone()
    }

    /// Sets [`HANDS`], untimed and with no due date but for `changes`, and returns its id.
    #[track_caller]
    fn set_work(&self, changes: Value) -> Value {
        self.asks(work_of(HANDS, changes), "work")["work"]["id"].clone()
    }

    /// Does the work, a letter to a hand, and returns the hands and the result.
    #[track_caller]
    fn does(&self, work: &Value, moves: &str) -> Vec<Value> {
        self.play(self.asks(json!({ "type": "play", "work": work }), "hand"), moves)
    }

    /// The lines of a guest's news, which have then been seen.
    #[track_caller]
    fn news(&self) -> Vec<String> {
        let watch = self.watch(json!({ "type": "news" }));
        let items = self.sees(&watch, |news| news["items"] != json!([]))["items"].take();
        let see = |item: &Value| {
            assert_eq!(item["view"]["address"], format!("?classes={}", self.id));
            self.ask(json!({ "type": "news_seen", "id": item["id"] }), "done");
            text(&item["view"]["text"]).to_owned()
        };
        items.as_array().expect("a list").iter().map(see).collect()
    }

    /// The screen of a stranger, or of another class's teacher, turned to this class.
    fn seen_by(&self, screen: Screen) -> Self {
        Self { screen, id: self.id.clone() }
    }
}

impl Deref for In {
    type Target = Screen;

    fn deref(&self) -> &Screen {
        &self.screen
    }
}

fn work_of(list: &str, changes: Value) -> Value {
    let choice = json!({ "hands": 1, "list": list });
    json!({ "type": "set_work", "terms": terms(changes), "choice": choice })
}

fn terms(changes: Value) -> Value {
    let mut terms =
        json!({ "title": "Eights", "due": "", "timed": false, "holds_solutions": false });
    for (name, value) in changes.as_object().expect("an object") {
        terms[name] = value.clone();
    }
    terms
}

#[track_caller]
fn make_class(screen: Screen, name: &str) -> In {
    let made = screen.reply_to(json!({ "type": "make_class", "name": name, "zone": "Asia/Tokyo" }));
    In { id: text(&made["made"]).to_owned(), screen }
}

/// By a class's code, or by a teacher's.
#[track_caller]
fn join(screen: Screen, code: &str, name: &str) -> In {
    let page = screen.reply_to(json!({ "type": "join_class", "code": code, "name": name }));
    assert_eq!(page["made"], page["class"]["id"], "{page}");
    In { id: text(&page["made"]).to_owned(), screen }
}

/// At a computer that has not been used before, by the code in this row of the roster.
#[track_caller]
fn sign_in(site: Site, row: &Value) -> In {
    let asked = json!({ "type": "join_class", "code": row["code"] });
    let session = site.guest().ask(asked, "pupil_session");
    In { screen: site.open(text(&session["token"])), id: text(&session["class"]).to_owned() }
}

/// One part of each pair or triple of a list, as a JSON pointer names it.
#[track_caller]
fn parts(list: &Value, pointer: &str) -> Value {
    let items = list.as_array().expect("a list").iter();
    items.map(|item| item.pointer(pointer).cloned().unwrap_or_default()).collect()
}
