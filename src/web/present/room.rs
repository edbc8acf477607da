//! A room, and a seat in it.

use qrcode::{Color, QrCode};

use super::play::{cards, solution};
use super::{ms, number};
use crate::game::{Points, Score, Scoring};
use crate::host::features::rooms::{self, LeftRoom, MemberView, Progress, RoomView, SeatView};
use crate::ids::RoomCode;
use crate::text::Words;
use crate::web::protocol::{
    FoundSolution, Leader, Member, Qr, Reveal, RoomSettings, Stage, ToPage,
};

pub fn room(code: RoomCode, link: &str, view: &RoomView) -> ToPage {
    let options = view.options;
    ToPage::Room {
        code: code.to_string(),
        link: link.into(),
        settings: RoomSettings {
            hands: options.hands.unwrap_or(0),
            seconds: options.clock.map_or(0, |clock| clock.seconds()),
            level: options.level.map(Into::into),
            highest_card: options.deck.highest(),
            no_fractions: options.no_fractions,
            everyone_scores: options.scoring != Scoring::First,
            moves_on_by_itself: options.moves_on,
            host_plays: view.host_plays,
        },
        locked: view.locked,
        group: view.in_group,
        class: view.class.map(|class| class.id.to_string()),
        ranked: view.class.is_none_or(|class| class.ranked),
        earlier: view.earlier.clone(),
        awaits_players: view.awaits_players,
        stage: stage(&view.stage),
        have: number(view.progress.have),
        present: number(view.progress.present),
    }
}

pub fn seat(seat: &SeatView) -> ToPage {
    ToPage::Seat {
        name: seat.name.to_string(),
        host: seat.host,
        controls: seat.host,
        plays: seat.plays,
        points: seat.points.0,
        place: seat.place.map(number),
        hand: seat.hand,
        solved: seat.gained.is_some(),
        gained: seat.gained.unwrap_or_default().0,
        out: seat.out,
    }
}

pub fn progress(progress: Progress) -> ToPage {
    ToPage::Progress { have: number(progress.have), present: number(progress.present) }
}

pub fn roster(members: &[MemberView], link: &str) -> Option<ToPage> {
    Some(ToPage::Roster { members: members.iter().map(member).collect(), qr: qr(link)? })
}

/// `None` for a link that is too long for a QR code.
pub fn qr(link: &str) -> Option<Qr> {
    let code = QrCode::new(link).ok()?;
    let size = code.width();
    let dark =
        code.into_colors().into_iter().enumerate().filter(|(_, color)| *color == Color::Dark);
    let path = dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % size, at / size)).collect();
    Some(Qr { size: number(size), path })
}

pub fn member(member: &MemberView) -> Member {
    let MemberView { seat, ref name, present, removed } = *member;
    Member { seat, name: name.to_string(), present, removed }
}

pub fn left_room(words: Words, reason: LeftRoom) -> ToPage {
    let key = match reason {
        LeftRoom::NoSuchRoom => "no-such-room",
        LeftRoom::Locked => "room-locked",
        LeftRoom::ClassOnly => "room-class-only",
        LeftRoom::Full => "room-full",
        LeftRoom::Removed => "room-removed",
        LeftRoom::Expired => "room-expired",
    };
    ToPage::LeftRoom { reason, text: words.say(key) }
}

fn stage(stage: &rooms::Stage) -> Stage {
    match stage {
        rooms::Stage::Lobby => Stage::Lobby,
        rooms::Stage::Hand(view) => {
            let (hand, ms_left) = (view.show_id.round, view.time.map_or(0, |(left, _)| ms(left)));
            let (game, level) = (view.show_id.game.0.to_string(), view.level.map(Into::into));
            view.deal.map_or(Stage::Paused { hand, ms_left }, |deal| Stage::Hand {
                game,
                hand,
                cards: cards(deal),
                level,
                ms_left,
            })
        }
        rooms::Stage::Reveal { reveal: last, leaders, next_in } => Stage::Reveal {
            hand: last.number,
            reveal: reveal(last),
            leaders: placed(leaders),
            next_in_ms: next_in.map(ms),
        },
        rooms::Stage::End { reveal: last, leaders } => {
            Stage::End { reveal: last.as_ref().map(reveal), leaders: placed(leaders) }
        }
    }
}

fn placed(leaders: &[Score]) -> Vec<Leader> {
    let leader = |(Score { player, points }, place): (&Score, usize)| Leader {
        place: number(place),
        name: player.name.to_string(),
        points: points.0,
    };
    leaders
        .iter()
        .zip(Points::places(leaders.iter().map(|score| score.points)))
        .map(leader)
        .collect()
}

fn reveal(reveal: &rooms::Reveal) -> Reveal {
    let found =
        |(one, found_by): &(_, u32)| FoundSolution { solution: solution(one), found_by: *found_by };
    Reveal {
        values: reveal.hand.values(),
        solvers: reveal.solvers,
        first: reveal.first.as_deref().map(Into::into),
        solutions: reveal.solutions.iter().map(found).collect(),
    }
}
