//! Drawing the picture of `/stats` beside the games, and sending it. It has only numbers and
//! signs, so it is the same in every language; its caption has the words.

mod canvas;
mod charts;

use std::io::Write;

use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use super::outbox::{Content, Kind};
use crate::host::features::progress::Progress;
use crate::text::Words;
use canvas::{Canvas, HEIGHT, WIDTH};

/// However many are asked for, they take one core and one chart's memory.
static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());

pub async fn send(progress: Progress, words: Words, post: impl FnOnce(Kind, Content)) {
    let _turn = ONE_AT_A_TIME.lock().await;
    let caption = words.laid_out(words.caption(&progress));
    let drawn = spawn_blocking(move || draw(&progress)).await;
    let content = match drawn.unwrap_or_else(|panic| Err(panic.into())) {
        Ok(png) => Content::Photo(png.into(), caption),
        Err(error) => return tracing::error!("cannot draw a picture: {error}"),
    };
    post(Kind::Reply, content);
}

/// One chart under another, each drawn on the same canvas and encoded before the next.
fn draw(progress: &Progress) -> anyhow::Result<Vec<u8>> {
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
