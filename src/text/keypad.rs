//! The buttons under a hand.

use super::{Chat, Keys, labelled, value};
use crate::game;
use crate::game::{CardKey, Edit, HandView, KnockoutView, ShowId, Slot};
use crate::puzzle::{Op, Rank};

impl Chat<'_> {
    pub fn keypad(self, view: &HandView) -> Vec<Keys> {
        let ShowId { game, round, .. } = view.show_id;
        let press = |key| format!("key:{:x}:{round}:{}", game.0, key_symbol(key));
        if let Some(KnockoutView::Gathering { entrants, .. }) = view.knockout.as_deref() {
            let join = self.with("button-enter", [("count", (*entrants).into())]);
            let starter = [("button-extend", game::Key::Extend), ("button-begin", game::Key::Next)];
            let starter = starter.map(|(label, key)| self.button(label, press(key)));
            return vec![vec![labelled(join, press(game::Key::Join))], starter.into()];
        }
        let Some(deal) = view.deal else {
            return vec![vec![self.button("button-next", press(game::Key::Next))]];
        };
        let edit = |edit| press(game::Key::Edit(edit));
        let card = |slot: Slot| {
            let (key, rank) = (view.card_keys[slot.index()], deal.cards()[slot.index()].rank);
            let label = card_label(key, rank, deal.is_plain(view.options.recipe.preset));
            labelled(label, edit(Edit::Card(slot)))
        };
        let hint = self.button("button-hint", press(game::Key::Hint));
        let claim = || self.button("button-no-solution", press(game::Key::NoSolution));
        vec![
            deal.slots().map(card).collect(),
            deal.goal()
                .signs
                .iter()
                .map(|op| labelled(op.sign().into(), edit(Edit::Sign(op))))
                .collect(),
            vec![
                self.button("button-undo", edit(Edit::Undo)),
                hint.filter(|_| view.rules.offers_hints(&view.options)),
                self.button("button-skip", press(game::Key::Skip))
                    .filter(|_| view.knockout.is_none()),
            ],
            view.options.traps.then(claim).into_iter().collect(),
        ]
    }
}

pub fn card_label(key: CardKey, rank: Rank, is_plain: bool) -> String {
    match (key, rank.letter()) {
        (CardKey::Pile(pile), _) => value(pile),
        (CardKey::Buried, _) => "·".into(),
        (CardKey::Card, _) if is_plain => rank.value().to_string(),
        (CardKey::Card, Some(letter)) => format!("{letter}={}", rank.value()),
        (CardKey::Card, None) => rank.to_string(),
    }
}

pub fn key_of(symbol: &str) -> Option<game::Key> {
    use game::Key::{Extend, Hint, Join, Next, NoSolution, Skip};
    let edits = Slot::ALL.map(Edit::Card).into_iter().chain(Op::ALL.map(Edit::Sign));
    let mut keys = edits
        .chain([Edit::Undo])
        .map(game::Key::Edit)
        .chain([Hint, Skip, NoSolution, Next, Join, Extend]);
    keys.find(|key| symbol.parse() == Ok(key_symbol(*key)))
}

/// In a button's data.
pub fn key_symbol(key: game::Key) -> char {
    use game::Key;
    match key {
        Key::Edit(Edit::Card(slot)) => ['0', '1', '2', '3'][slot.index()],
        Key::Edit(Edit::Sign(op)) => op.ascii(),
        Key::Edit(Edit::Undo) => 'u',
        Key::Hint => 'h',
        Key::Skip => 's',
        Key::NoSolution => 'x',
        Key::Next => 'n',
        Key::Join => 'j',
        Key::Extend => 'e',
    }
}
