//! What a player can send to any chat through the bot. Asking stores nothing but a look-up.

use crate::features::sets::{Attempt, Results, Set, SetResult, SetTerms};
use crate::features::{duels, solve};
use crate::game::SetId;
use crate::host::{
    Action, Announcement, Article, Asker, Delivery, Feature, Games, InlineQuery, Job, Served, View,
    refusal_of,
};
use crate::ids::{DuelId, VenueId};
use crate::puzzle::Puzzle;
use crate::store::Result;
use crate::text::{Argument, ChatMessage, Links, Notice, Words, code, escape, lines};
use crate::time::Day;

pub struct Inline;

enum Wanted {
    /// A new invitation, or one that the player has made before.
    Duel(Option<DuelId>),
    Result(SetId),
    NewestChallenge,
    Puzzle(Puzzle),
}

impl Feature for Inline {
    fn link(&self, fields: &[&str], links: &Links) -> Option<Action> {
        (fields == ["inline"]).then(|| {
            Action::Reply(
                Notice::new("inline-help").with("bot", Argument::Text(links.username.clone())),
            )
        })
    }

    fn inline_query(&self, job: &mut Job, query: &InlineQuery) -> Result<()> {
        let home = VenueId::Player(query.player.id);
        let chosen = job.txn.settings_of(home)?.chosen.language();
        let asker = Asker::alone(
            query.player.clone(),
            home.general(),
            chosen.or(query.language).unwrap_or_default(),
        );
        let (mut articles, mut refusal) = (Vec::new(), Notice::new("inline-unreadable"));
        for wanted in read_query(&query.text, job.now.day()) {
            match refusal_of(article(job, &asker, &query.links, wanted))? {
                Ok(article) => articles.push(article),
                Err(notice) => refusal = notice,
            }
        }
        let articles = if articles.is_empty() { Err(refusal) } else { Ok(articles) };
        job.deliver(Delivery::new(
            asker.place,
            asker.language,
            Announcement::Articles(query.id.clone(), articles),
        ));
        Ok(())
    }
}

/// Share buttons type `duel <id>` and `result <set>`, and they outlive releases.
fn read_query(query: &str, today: Day) -> Vec<Wanted> {
    let (lower, daily) = (query.to_lowercase(), Wanted::Result(SetId::Daily(today)));
    Vec::from_iter(match lower.split_whitespace().collect::<Vec<_>>()[..] {
        [] => return vec![Wanted::Duel(None), daily, Wanted::NewestChallenge],
        ["duel"] => Some(Wanted::Duel(None)),
        ["daily"] => Some(daily),
        ["challenge"] => Some(Wanted::NewestChallenge),
        ["duel", id] => id.parse().ok().map(|id| Wanted::Duel(Some(id))),
        ["result", set] => set.parse().ok().map(Wanted::Result),
        _ => query.trim().parse().ok().map(Wanted::Puzzle),
    })
}

fn article(job: &mut Job, asker: &Asker, links: &Links, wanted: Wanted) -> Served<Article> {
    let (look, player) = (job.look(asker), asker.player.id);
    let words = look.words();
    let play = |terms: &SetTerms| {
        (
            if terms.id.is_some() { "button-play-challenge" } else { "button-play-daily" },
            terms.link(links),
        )
    };
    let (title, description, html, (label, link)) = match wanted {
        Wanted::Duel(id) => return duels::article(&look, links, id),
        Wanted::Result(set) => {
            let attempt = look.txn.get::<Attempt>((player, set))?;
            attempt
                .filter(|attempt| attempt.finished && set.has_board())
                .ok_or(Notice::new("inline-not-played"))?;
            let SetResult { share, terms, .. } = SetResult::of(&look, set)?;
            (words.say("inline-result"), share.html(), share.html(), play(&terms))
        }
        Wanted::NewestChallenge => {
            let set = Set::made_by(look.txn, player, 0)
                .next()
                .ok_or(Notice::new("inline-no-challenge"))??;
            let terms = Results::of(&look, set.id, &[], 0)?.terms;
            let html =
                words.with("inline-challenge-sent", [("terms", terms.in_chat(words).into())]);
            (words.say("inline-challenge"), terms.in_chat(words), html, play(&terms))
        }
        Wanted::Puzzle(hand) => {
            let title = words.with("inline-puzzle", [("hand", words.notation(hand).into())]);
            let (question, button) = (
                words.with("inline-puzzle-sent", [("hand", code(hand).into())]),
                ("button-play-24", links.bot()),
            );
            // A query does not say which chat it is for, so any race counts.
            if job.shared.raced.contains(hand) {
                (title, words.say("inline-puzzle-raced"), question, button)
            } else {
                let look_up = |games: &mut Games| {
                    refusal_of(solve::look_up(games.txn, games.venue, player, hand, games.now))
                };
                job.enter(VenueId::Player(player), look_up)?
                    .or(Err(Notice::new("inline-live-hand")))?;
                (
                    title,
                    words.say("inline-puzzle-about"),
                    lines([question, spoiler(words, hand)]),
                    button,
                )
            }
        }
    };
    let view =
        View::in_chat(move |chat| ChatMessage::new(html.clone(), [vec![chat.link(label, &link)]]));
    Ok(Article { title: words.worded(title), description: words.worded(description), view })
}

/// Whether there is a solution is under the spoiler too. Telegram hides no `<code>`.
fn spoiler(words: Words, hand: Puzzle) -> String {
    let answer = match crate::puzzle::solve(hand).first() {
        Some(simplest) => words.notation(escape(&format!("{} = 24", simplest.program()))),
        None => words.say("inline-puzzle-impossible"),
    };
    words.with("inline-puzzle-answer", [("answer", answer.into())])
}
