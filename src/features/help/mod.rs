//! `/start` and `/help`.

use crate::command::{menu, more};
use crate::game::{Options, SCORING_WINDOW, Scoring};
use crate::host::{Action, ChatCommand, Feature, Handler, InTerminal, Offered, Serve, View, read};
use crate::text::{Chat, ChatMessage, dotted, lines, paragraphs};

pub struct Help;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpRequest {
    Welcome,
    /// For one who came by a link that means nothing here.
    WelcomeAnyway,
    Commands,
    /// Those that are not on the menu.
    More,
}

impl Feature for Help {
    fn commands(&self) -> &'static [ChatCommand] {
        &[
            ("help", Offered::Everywhere, |_| HelpRequest::Commands.into()),
            ("rules", Offered::Nowhere, |_| HelpRequest::Commands.into()),
            ("start", Offered::Nowhere, |typed| match typed.arguments() {
                "" => HelpRequest::Welcome.into(),
                _ => HelpRequest::WelcomeAnyway.into(),
            }),
        ]
    }

    fn in_terminal(&self, _: &str, _: &str) -> InTerminal {
        InTerminal::Works
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        match fields {
            ["help"] => Some(HelpRequest::Commands.into()),
            ["help", "more"] => Some(HelpRequest::More.into()),
            _ => None,
        }
    }
}

impl Serve for HelpRequest {
    fn handler(self) -> Handler {
        read(move |look| {
            let has_table = look.shared.has_table();
            let options = look.settings()?.chosen.options(look.shared.config.standard);
            Ok(View::in_chat(move |chat| {
                let line = |name| {
                    format!("{} · {}", chat.notation(format!("/{name}")), chat.command(name))
                };
                match self {
                    _ if chat.in_terminal() => {
                        lines([chat.say("help-rules"), chat.say("help-terminal")]).into()
                    }
                    Self::Welcome => chat.welcome(),
                    Self::WelcomeAnyway => {
                        let welcome = chat.welcome();
                        let html = paragraphs([chat.say("unknown-link"), welcome.html]);
                        ChatMessage { html, ..welcome }
                    }
                    Self::More => {
                        let html = lines(more(chat.in_group(), has_table).map(line));
                        ChatMessage::new(html, [vec![chat.button("button-back", "help")]])
                    }
                    Self::Commands => {
                        let how = if chat.in_group() {
                            group_rules(chat, options)
                        } else {
                            chat.say("help-private")
                        };
                        let commands = lines(menu(chat.in_group(), has_table).map(line));
                        let html = paragraphs([lines([chat.say("help-rules"), how]), commands]);
                        ChatMessage::new(html, [vec![chat.button("button-more", "help:more")]])
                    }
                }
            }))
        })
    }
}

fn group_rules(chat: Chat, options: Options) -> String {
    let terms = dotted(
        [
            options.hands.map(|hands| chat.with("hands", [("hands", hands.into())])),
            options
                .clock
                .map(|clock| chat.with("challenge-clock", [("seconds", clock.seconds().into())])),
            options.lives.map(|lives| chat.with("choice-lives", [("value", lives.count().into())])),
            options.level.map(|level| chat.level(level)),
            Some(chat.with("choice-deck", [("value", options.deck.highest().into())])),
        ]
        .into_iter()
        .flatten(),
    );
    lines([
        match options.scoring {
            Scoring::First => chat.say("help-group"),
            _ => chat.with("help-group-all", [("seconds", SCORING_WINDOW.as_secs().into())]),
        },
        chat.with("help-race", [("terms", terms.into())]),
        chat.say_if(options.traps, "hand-traps"),
        chat.say_if(options.strict, "hand-strict-race"),
    ])
}
