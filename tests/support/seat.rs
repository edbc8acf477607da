//! What a screen does in a room.

use serde_json::{Value, json};

use super::hand::Hand;
use super::screen::Screen;

/// Three slow hands, with a host who only shows the room and moves it on; but for `changes`.
pub fn room_settings(changes: Value) -> Value {
    let mut settings = json!({
        "hands": 3, "seconds": 600, "level": null, "highest_card": 13, "no_fractions": false,
        "everyone_scores": true, "moves_on_by_itself": false, "host_plays": false,
    });
    for (name, value) in changes.as_object().expect("an object") {
        settings[name] = value.clone();
    }
    settings
}

impl Screen {
    /// With [`room_settings`].
    pub fn ask_for_room(&self, changes: Value) {
        self.send(json!({ "type": "make_room", "settings": room_settings(changes) }));
    }

    /// Makes such a room, joins it, and returns its code.
    #[track_caller]
    pub fn make_room(&self, changes: Value) -> String {
        self.make_room_for(Value::Null, changes)
    }

    #[track_caller]
    pub fn make_room_for(&self, class: Value, changes: Value) -> String {
        let make =
            json!({ "type": "make_room", "settings": room_settings(changes), "class": class });
        let code = self.ask(make, "done")["made"].take();
        self.ask(json!({ "type": "join", "code": code }), "roster");
        code.as_str().expect("a code").to_owned()
    }

    pub fn ask_to_join(&self, code: &str) {
        self.send(json!({ "type": "join", "code": code }));
    }

    /// Returns the stage that the room is at, and the player's seat.
    #[track_caller]
    pub fn join(&self, code: &str) -> (Value, Value) {
        let room = self.ask(json!({ "type": "join", "code": code }), "room");
        (room["stage"].clone(), self.next("seat"))
    }

    /// The request for the room that it last asked to join.
    pub fn in_room(&self, request: Value) -> Value {
        json!({ "type": "room", "code": *self.room.borrow(), "request": request })
    }

    pub fn tell_room(&self, request: Value) {
        self.send(self.in_room(request));
    }

    /// A request that is nothing but its type: `"start"`, `"pause"`, `"finish"`…
    pub fn control(&self, request: &str) {
        self.tell_room(json!({ "type": request }));
    }

    /// Deals the hand of this number, or goes on with it after a pause.
    pub fn turn_over(&self, hand: impl Into<Value>) {
        self.tell_room(json!({ "type": "next", "hand": hand.into() }));
    }

    /// Reads up to the next time that the room is at this kind of stage, and returns the stage.
    #[track_caller]
    pub fn stage(&self, kind: &str) -> Value {
        self.next_where("room", |room| room["stage"]["type"] == kind)["stage"].clone()
    }

    pub fn answer_in_room(&self, stage: &Value, sum: &str) {
        let (game, hand) = (&stage["game"], &stage["hand"]);
        self.tell_room(json!({ "type": "answer", "game": game, "hand": hand, "sum": sum }));
    }

    /// Returns the seat that confirms it.
    #[track_caller]
    pub fn solve_in_room(&self, stage: &Value) -> Value {
        self.answer_in_room(stage, &Hand::shown(stage).answer());
        // A seat names no game, so one that is left over from the last would pass for it.
        self.catch_up_to(|frame| frame["stage"]["game"] == stage["game"]);
        self.next_where("seat", |seat| seat["solved"] == true && seat["hand"] == stage["hand"])
    }

    /// Solves or skips the hand of this seat, and returns the seat that follows.
    #[track_caller]
    pub fn rush(&self, stage: &Value, seat: &Value, kind: &str) -> Value {
        let sum = Hand::shown(&seat["own_hand"]).answer();
        self.tell_room(
            json!({ "type": kind, "game": stage["game"], "hand": seat["hand"], "sum": sum }),
        );
        self.next_where("seat", |next| next["own_hand"] != seat["own_hand"])
    }

    pub fn end_hand(&self, stage: &Value) {
        self.tell_room(json!({ "type": "end_hand", "hand": stage["hand"] }));
    }
}
