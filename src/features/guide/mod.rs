//! The guided first hand. It is no game, and nothing of it is stored: after a
//! restart it begins again.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::game;
use crate::game::{Consequence, Edit, Guide, Input, Miss, Prompt, Remark, Slot};
use crate::host::{
    Action, Announcement, Asker, DealTerms, Feature, Games, Handler, Part, Parts, Replies, Serve,
    Served, Venue, View, in_venue, parse, read, refuse,
};
use crate::ids::Player;
use crate::puzzle::{Card, Finding, Program};
use crate::store::Result;
use crate::text::{
    Argument, ChatMessage, Notice, card_label, code, equation, key_of, key_symbol, labelled, lines,
    paragraphs,
};

pub struct GuidedHand;

#[derive(Debug)]
enum GuideRequest {
    Open,
    Tap(Edit),
    /// A message while it is open.
    Say(Input),
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum GuidePageRequest {
    /// A read: `GuidedHand`. The page works out the prompts.
    Guide,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "GuidedHand")]
struct GuideView {
    cards: Vec<Card>,
    #[serde(flatten)]
    terms: DealTerms,
}

impl Part for Guide {}

impl Serve for GuidePageRequest {
    fn handler(self) -> Handler {
        read(|look| {
            let preset = look.recipe_to_learn()?.preset;
            let deal = Guide::new(preset).deal;
            Ok(View::on_page(GuideView {
                cards: deal.cards().to_vec(),
                terms: DealTerms::of_deal(deal, preset),
            }))
        })
    }
}

impl Feature for GuidedHand {
    fn typed_buttons(&self) -> &'static [(&'static str, &'static str)] {
        &[("button-guide", "guide")]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        match (fields, fields.last().and_then(|symbol| key_of(symbol))) {
            (["guide"], _) => Some(GuideRequest::Open.into()),
            (["guide", _], Some(game::Key::Edit(edit))) => Some(GuideRequest::Tap(edit).into()),
            _ => None,
        }
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<GuidePageRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types.request::<GuidePageRequest>().view::<GuideView>();
    }

    fn venue_used(&self, games: &mut Games) -> Result<()> {
        if games.here().is_some() {
            games.venue.parts.take::<Guide>();
        }
        Ok(())
    }

    fn before_request(&self, venue: &mut Venue, _: &Asker, action: &mut Action) -> Served {
        if let (Action::Say(input), Some(_)) = (&*action, venue.parts.get::<Guide>()) {
            *action = GuideRequest::Say(input.clone()).into();
        }
        Ok(())
    }
}

impl Serve for GuideRequest {
    fn handler(self) -> Handler {
        in_venue(move |games, asker| {
            let new = Guide::new(games.look(asker).recipe_to_learn()?.preset);
            match self {
                Self::Open => {
                    games.make_way()?;
                    games.venue.parts.set(new.clone());
                    games.out.show(hand(new).posted());
                }
                Self::Tap(_) if games.here().is_some() => return refuse("stale"),
                Self::Tap(edit) => {
                    let guide = games.venue.parts.take().unwrap_or(new);
                    tap(guide, &mut games.venue.parts, games.out, edit)
                }
                Self::Say(input) => {
                    let guide = games.venue.parts.get().cloned().unwrap_or(new);
                    say(guide, &mut games.venue.parts, games.out, asker.player.clone(), &input)
                }
            }
            Ok(())
        })
        .in_private()
    }
}

fn tap(mut guide: Guide, parts: &mut Parts, out: &mut Replies, edit: Edit) {
    guide.tap(edit);
    if let Some(solution) = guide.solution() {
        out.notify(Notice::new("cheer"));
        return out.show(over(Some(solution)));
    }
    // The toast comes at once, and the edit when the chat's pace allows.
    out.notify(prompt(&guide));
    out.show(hand(guide.clone()));
    parts.set(guide);
}

/// What is no answer, and does not end it, sees it again.
fn say(guide: Guide, parts: &mut Parts, out: &mut Replies, player: Player, input: &Input) {
    let finding = match input {
        Input::Vote(_) => None,
        Input::Hint => Some(Finding::NotAnAnswer),
        Input::Text { text, .. } => Some(guide.read(text)),
    };
    let solution = match finding {
        None => None,
        Some(Finding::Right(sum)) => Some(sum),
        Some(Finding::NotAnAnswer) => {
            return out.show(hand(guide));
        }
        Some(finding) => {
            let (miss, then) = (Miss::Sum(finding), Consequence::TryAgain(None));
            return out.announce(Announcement::Remark(player, None, Remark::Wrong { miss, then }));
        }
    };
    parts.take::<Guide>();
    out.show(over(solution));
}

fn prompt(guide: &Guide) -> Notice {
    let (text, key) = match guide.prompt() {
        Prompt::FirstCard(_, card) => ("guide-first-card", card.to_string()),
        Prompt::Sign(op) => ("guide-sign", op.sign().into()),
        Prompt::SecondCard(_, card) => ("guide-second-card", card.to_string()),
        Prompt::Undo => {
            return Notice::new("guide-undo")
                .with_number("target", guide.deal.goal().target.number());
        }
    };
    Notice::new(text).with("key", Argument::Text(key))
}

/// The keypad points at the key to tap.
fn hand(guide: Guide) -> View {
    View::in_chat(move |chat| {
        let html = paragraphs([
            format!(
                "<b>{}</b>\n{}",
                chat.say("guide-title"),
                chat.with("guide-intro", [("target", guide.deal.goal().target.number().into())])
            ),
            chat.cards(guide.deal, guide.preset),
            lines(guide.steps().into_iter().map(|step| code(equation(step)))),
            format!("👉 {}", chat.notice(&prompt(&guide))),
        ]);
        let (prompted, keys) = (guide.prompt().edit(), guide.card_keys());
        let key = |label: String, edit: Edit| {
            let label = if edit == prompted { format!("👉 {label}") } else { label };
            labelled(label, format!("guide:{}", key_symbol(game::Key::Edit(edit))))
        };
        let card = |slot: Slot| {
            key(
                card_label(
                    keys[slot.index()],
                    guide.deal.cards()[slot.index()].rank,
                    guide.deal.is_plain(guide.preset),
                ),
                Edit::Card(slot),
            )
        };
        let signs = guide.deal.goal().signs.iter().map(|op| key(op.sign().into(), Edit::Sign(op)));
        ChatMessage::new(
            html,
            [
                guide.deal.slots().map(card).collect(),
                signs.collect(),
                vec![key(chat.say("button-undo"), Edit::Undo)],
            ],
        )
    })
}

/// With the answer, unless it was left unsolved.
fn over(solution: Option<Program>) -> View {
    View::in_chat(move |chat| {
        let solved = solution.as_ref().map(|sum| {
            format!(
                "🎉 {}",
                chat.with(
                    "guide-solved",
                    [
                        ("sum", code(sum).into()),
                        ("target", chat.value(sum.value().unwrap_or_default()).into())
                    ]
                )
            )
        });
        let buttons =
            vec![chat.button("button-practice", "practice"), chat.button("button-deal", "deal:")];
        ChatMessage::new(
            paragraphs([solved.unwrap_or_default(), chat.say("guide-next")]),
            [buttons],
        )
    })
}
