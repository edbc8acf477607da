//! The picture of `/stats`. It has only numbers and signs, so it is the same in every language; its
//! caption has the words.

use std::collections::VecDeque;
use std::io::Write;
use std::time::Duration;

use parking_lot::Mutex;

use super::canvas::{Canvas, HEIGHT, WIDTH};
use super::progress::History;
use super::{charts, chat};
use crate::host::{Attachment, Look, Served, View};
use crate::ids::PlayerId;
use crate::store::StoreError;
use crate::time::Moment;

const MINUTE: Duration = Duration::from_secs(60);
const FOR_ONE: usize = 2;
const FOR_ALL: usize = 120;

pub static RECENT: Recent = Recent(Mutex::new(VecDeque::new()));

/// Who has had a picture in the last minute, and when.
#[derive(Default)]
pub struct Recent(Mutex<VecDeque<(Moment, PlayerId)>>);

impl Recent {
    pub fn admit(&self, player: PlayerId, now: Moment) -> bool {
        let mut recent = self.0.lock();
        recent.retain(|(at, _)| *at <= now && now.since(*at) < MINUTE);
        let has_room = recent.iter().filter(|(_, who)| *who == player).count() < FOR_ONE
            && recent.len() < FOR_ALL;
        recent.extend(has_room.then_some((now, player)));
        has_room
    }
}

pub fn view(look: &Look) -> Served<View> {
    let (progress, name) = (History::of(look)?, look.asker.player.name.clone());
    let png = draw(&progress)
        .map_err(|error| StoreError::Fault(format!("cannot draw a picture: {error}")))?;
    let mut view =
        View::in_chat(move |chat| chat::caption(chat.words, &name, &progress).into()).posted();
    view.file = Some(Attachment { name: None, bytes: png.into() }.into());
    Ok(view)
}

/// One chart under another, each drawn on the same canvas and encoded before the next.
fn draw(progress: &History) -> anyhow::Result<Vec<u8>> {
    let all = [charts::speed, charts::solve_rate, charts::mastery, charts::rating];
    let charts = &all[..all.len() - usize::from(progress.rating.is_none())];
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, WIDTH, HEIGHT * charts.len() as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    let (mut rows, mut canvas) = (writer.stream_writer()?, Canvas::new()?);
    for chart in charts {
        canvas.clear();
        chart(&mut canvas, progress);
        rows.write_all(canvas.pixels())?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(png)
}

#[cfg(test)]
#[test]
fn pictures_are_limited_for_each_player_and_for_all_within_a_minute() {
    let (recent, start) = (Recent::default(), Moment(1_000_000));
    assert_eq!([(); 3].map(|()| recent.admit(PlayerId(1), start)), [true, true, false]);
    let others = (2..1000).filter(|id| recent.admit(PlayerId(*id), start + MINUTE / 2));
    assert_eq!(others.count(), FOR_ALL - 2);
    assert!(recent.admit(PlayerId(1), start + MINUTE));
}
