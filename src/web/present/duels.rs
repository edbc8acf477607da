//! Duels, the opponent's pace, and ratings.

use super::play::{held, review, square};
use super::{Links, boards, ms, number};
use crate::game;
use crate::host::features::duels::{
    DuelKind, DuelPage, DuelStats, DuelView, Progress, SideView, Stage,
};
use crate::rating::ShownRating;
use crate::text::{LinkTo, Words};
use crate::web::protocol::{
    Duel, DuelRecord, DuelStatus, Duellist, Opponent, OwnRating, Pace, Rating, ToPage,
};

pub fn page(words: Words, links: &Links, page: &DuelPage) -> ToPage {
    let whole = |view: &DuelView| {
        Box::new(Duel { review: review(&view.review), ..duel(words, links, view) })
    };
    match page {
        DuelPage::Invitation(view) => ToPage::DuelMade(whole(view)),
        DuelPage::Duel(view) => ToPage::Duel(whole(view)),
        DuelPage::News(view) => ToPage::DuelNews(whole(view)),
        DuelPage::Lobby(stats) => ToPage::Duels(record(words, links, stats)),
        DuelPage::Board(board) => boards::ratings(words, board),
    }
}

pub fn record(words: Words, links: &Links, stats: &DuelStats) -> DuelRecord {
    let list = |views: &[DuelView]| views.iter().map(|view| duel(words, links, view)).collect();
    DuelRecord {
        rating: stats.rating.map(|own| OwnRating {
            now: own.now.into(),
            peak: own.peak.into(),
            duels: own.duels,
            rank: own.rank.map(number),
        }),
        open: list(&stats.open),
        recent: list(&stats.recent),
    }
}

pub fn opponent(words: Words, opponent: &game::Opponent) -> Opponent {
    Opponent {
        name: words.names([opponent.player.as_ref()].into_iter()).concat(),
        rating: opponent.rating.map(Into::into),
        live: opponent.is_playing,
        progress: opponent.progress,
        hands: opponent.hands.iter().map(pace).collect(),
        this_hand: opponent.this_hand.as_ref().map(pace),
    }
}

fn duel(words: Words, links: &Links, view: &DuelView) -> Duel {
    let names = words.names(view.sides.iter().map(|side| side.player.as_ref()));
    let mut sides: Vec<_> = view.sides.iter().zip(names).map(duellist).collect();
    let first = sides.remove(view.own.unwrap_or(0));
    let (status, rated) = (status(view), view.kind == DuelKind::Rated);
    let is_invitation = view.stage == Stage::Open && !rated;
    Duel {
        id: view.id.to_string(),
        link: format!("{}?duel={}", links.table, view.id),
        telegram_link: links.in_telegram(LinkTo::Duel(view.id)),
        rated,
        status,
        first,
        second: sides.pop(),
        is_own: view.own.is_some(),
        hours_left: view.time_left.map(|time| number(time.as_secs().div_ceil(3600))),
        held: held(words, view.held, "held-duel"),
        may_play: view.may_play() || matches!(status, DuelStatus::Invited | DuelStatus::Playing),
        may_decline: is_invitation && view.own == Some(1),
        may_withdraw: is_invitation && view.own == Some(0),
        may_rematch: view.own.is_some() && view.may_rematch(),
        review: Vec::new(),
    }
}

fn status(view: &DuelView) -> DuelStatus {
    let (own, other) = (view.own_side(), view.other_side());
    let is_playing =
        |side: Option<&SideView>| side.is_some_and(|one| one.progress == Progress::Playing);
    let is_rated = view.kind == DuelKind::Rated;
    match view.stage {
        Stage::Settled => match view.winner {
            None => DuelStatus::Drawn,
            Some(winner) if winner == view.own.unwrap_or(0) => DuelStatus::Won,
            Some(_) => DuelStatus::Lost,
        },
        Stage::Declined => DuelStatus::Declined,
        Stage::Withdrawn if is_rated => DuelStatus::NotCounted,
        Stage::Withdrawn => DuelStatus::Withdrawn,
        Stage::Expired => DuelStatus::Expired,
        Stage::Open if own.is_none() && view.sides.len() == 1 => DuelStatus::Invited,
        _ if own.is_none() => DuelStatus::Taken,
        _ if is_playing(own) => DuelStatus::Playing,
        Stage::Open if is_rated => DuelStatus::Queued,
        Stage::Open if view.own == Some(1) => DuelStatus::Invited,
        Stage::Open if other.is_none() => DuelStatus::Inviting,
        _ if view.may_play() => DuelStatus::YourTurn,
        _ if is_playing(other) => DuelStatus::TheyPlay,
        Stage::Open | Stage::Accepted => DuelStatus::TheirTurn,
    }
}

fn duellist((side, name): (&SideView, String)) -> Duellist {
    Duellist {
        name,
        hands: side.hands.as_ref().map(|hands| hands.iter().map(pace).collect()),
        ms: ms(side.time),
        rating: side.rating.map(Into::into),
        change: side.change,
        wins: side.wins,
    }
}

fn pace(pace: &game::Pace) -> Pace {
    Pace { end: square(*pace), ms: ms(pace.time) }
}

impl From<ShownRating> for Rating {
    fn from(ShownRating { points, provisional }: ShownRating) -> Self {
        Self { points, provisional }
    }
}
