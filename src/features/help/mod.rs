//! `/start` and `/help`.

use crate::host::{ChatCommand, Feature, Handler, Offered, Serve, View, read};
use crate::text::{lines, paragraphs};

pub struct Help;

#[derive(Debug)]
pub enum HelpRequest {
    Welcome,
    Commands,
}

impl Feature for Help {
    fn commands(&self) -> &'static [ChatCommand] {
        &[
            ("help", Offered::Everywhere, |_| HelpRequest::Commands.into()),
            ("start", Offered::Nowhere, |_| HelpRequest::Welcome.into()),
        ]
    }
}

impl Serve for HelpRequest {
    fn handler(self) -> Handler {
        let is_welcome = matches!(self, Self::Welcome);
        read(move |look| {
            let has_table = look.shared.has_table();
            Ok(View::in_chat(move |chat| {
                let line = |name| {
                    format!("{} · {}", chat.notation(format!("/{name}")), chat.command(name))
                };
                let how = |key| lines([chat.say("help-rules"), chat.say(key)]);
                if chat.in_terminal() {
                    return how("help-terminal").into();
                } else if is_welcome {
                    return chat.welcome();
                }
                let how = how(if chat.in_group() { "help-group" } else { "help-private" });
                paragraphs([how, lines(crate::command::menu(chat.in_group(), has_table).map(line))])
                    .into()
            }))
        })
    }
}
