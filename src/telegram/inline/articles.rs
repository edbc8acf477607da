//! The answer to an inline query.

use teloxide::payloads::AnswerInlineQuery;
use teloxide::types::{
    InlineKeyboardButton as Button, InlineKeyboardMarkup as Keyboard, InlineQueryId,
    InlineQueryResult, InlineQueryResultArticle, InlineQueryResultsButton,
    InlineQueryResultsButtonKind, InputMessageContent, InputMessageContentText, ParseMode,
};

use super::HELP;
use super::buttons::encode;
use crate::game::SetId;
use crate::host::features::inline::{Offer, Offers};
use crate::ids::QueryId;
use crate::telegram::keyboards::{Keyboards, keyboard};
use crate::text::{Article, plain};

/// A refusal is a line in place of the list, and leads to an explanation.
pub fn answer(keyboards: &Keyboards, query: QueryId, offers: &Offers) -> AnswerInlineQuery {
    let results = offers.iter().flatten().enumerate();
    let results = results.map(|(index, offer)| result(keyboards, index, offer));
    let mut answer = AnswerInlineQuery::new(InlineQueryId(query.0), results);
    answer.button = offers.as_ref().err().map(|refusal| InlineQueryResultsButton {
        text: plain(&keyboards.words.laid_out(keyboards.words.notice(refusal))),
        kind: InlineQueryResultsButtonKind::StartParameter(HELP.into()),
    });
    // A cached puzzle would be a look-up that the bot never hears of, and a cached duel a used one.
    (answer.is_personal, answer.cache_time) = (Some(true), Some(0));
    answer
}

fn result(keyboards: &Keyboards, index: usize, offer: &Offer) -> InlineQueryResult {
    let Article { title, description, html } = keyboards.words.article(offer);
    let [title, description, html] =
        [title, description, html].map(|text| keyboards.words.laid_out(text));
    let message = InputMessageContentText::new(html).parse_mode(ParseMode::Html);
    let message = InputMessageContent::Text(message);
    let mut article = InlineQueryResultArticle::new(index.to_string(), title, message);
    (article.description, article.reply_markup) = (Some(description), buttons(keyboards, offer));
    InlineQueryResult::Article(article)
}

fn buttons(keyboards: &Keyboards, offer: &Offer) -> Option<Keyboard> {
    let Keyboards { words, links, .. } = keyboards;
    let challenge = |id| keyboards.link("button-play-challenge", &links.challenge(id));
    let link = match offer {
        Offer::Duel(view) => return keyboards.duel(view),
        Offer::NewDuel(invitation, _) => {
            let row =
                |label, accepts| vec![Some(Button::callback(label, encode(invitation, accepts)))];
            let (accept, withdraw) = (words.say("button-accept"), words.say("button-withdraw"));
            return keyboard([row(accept, true), row(withdraw, false)]);
        }
        Offer::Result(result) => match result.leaders.set {
            SetId::Challenge(id) => challenge(id),
            _ => keyboards.link("button-play-daily", &links.daily(None)),
        },
        Offer::Challenge(id, _) => challenge(*id),
        Offer::Puzzle(_) | Offer::RacedPuzzle(_) => keyboards.link("button-play-24", &links.bot()),
    };
    keyboard([vec![link]])
}
