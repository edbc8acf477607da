//! The four charts. Each has the sign that its line of the caption has, and its latest value.

use super::canvas::{Align, Canvas, Colour, HEIGHT, Point, WIDTH};
use super::chat::technique_sign;
use super::progress::{History, TechniqueCount, WeekStats};

const INK: Colour = [0x1b, 0x24, 0x20];
const MUTED: Colour = [0x5b, 0x64, 0x60];
const GRID: Colour = [0xe2, 0xe5, 0xe3];
const PAPER: Colour = [0xf4, 0xf0, 0xe6];
const AMBER: Colour = [0xc2, 0x6a, 0x00];
const GREEN: Colour = [0x17, 0x87, 0x5f];
const BLUE: Colour = [0x2b, 0x62, 0xb8];
const RED: Colour = [0xb3, 0x26, 0x1e];

const MARGIN: f32 = 28.0;
/// The edges of the plot.
const LEFT: f32 = 132.0;
const RIGHT: f32 = WIDTH as f32 - MARGIN;
const TOP: f32 = 94.0;
const BOTTOM: f32 = 222.0;
/// The baseline of the labels under it.
const UNDER: f32 = 259.0;
const LABEL: f32 = 31.0;

pub fn speed(canvas: &mut Canvas, progress: &History) {
    let seconds = values(progress, |week| Some(week.typical()?.as_secs_f32()));
    heading(canvas, "⚡", latest(&seconds).map(|seconds| format!("{seconds:.1} s")), AMBER);
    let slowest = seconds.iter().flatten().copied().reduce(f32::max).unwrap_or(60.0);
    let range = (0.0, 2.0 * round_up(slowest / 2.0));
    axes(canvas, progress, range, "");
    line(canvas, &seconds, range, AMBER);
}

pub fn solve_rate(canvas: &mut Canvas, progress: &History) {
    let percents = values(progress, |week| Some(week.percent_solved()? as f32));
    heading(canvas, "✔", latest(&percents).map(|percent| format!("{percent}%")), GREEN);
    axes(canvas, progress, (0.0, 100.0), "%");
    let half = (0.36 * (RIGHT - LEFT) / percents.len() as f32).min(30.0);
    for (x, y) in points(&percents, (0.0, 100.0)) {
        // A week with none solved still shows that it was played.
        canvas.rectangle((x - half, y.min(BOTTOM - 4.0)), (x + half, BOTTOM), GREEN);
    }
}

pub fn mastery(canvas: &mut Canvas, progress: &History) {
    heading(canvas, "★", Some(String::new()), BLUE);
    let (slot, top) = ((RIGHT - MARGIN) / progress.mastery.len() as f32, TOP + 22.0);
    for (nth, &TechniqueCount { technique, count }) in progress.mastery.iter().enumerate() {
        let x = MARGIN + slot * (nth as f32 + 0.5);
        let level = BOTTOM - (BOTTOM - top) * count.share().unwrap_or(0.0);
        canvas.rectangle((x - 30.0, top), (x + 30.0, BOTTOM), GRID);
        canvas.rectangle((x - 30.0, level), (x + 30.0, BOTTOM), BLUE);
        let (value, colour) = match count.played {
            0 => ("?".into(), MUTED),
            played => (format!("{}/{played}", count.solved), INK),
        };
        canvas.text(&value, (x, top - 10.0), LABEL - 1.0, Align::Centre, colour);
        canvas.text(technique_sign(technique), (x, UNDER), LABEL + 2.0, Align::Centre, INK);
    }
}

pub fn rating(canvas: &mut Canvas, progress: &History) {
    let Some(now) = progress.rating else { return };
    let doubt = if now.provisional { "?" } else { "" };
    heading(canvas, "⚔", Some(format!("{}{doubt}", now.points)), RED);
    let ratings = values(progress, |week| Some(week.rating? as f32));
    let all = || ratings.iter().flatten().copied().chain([now.points as f32]);
    let low = (all().fold(f32::MAX, f32::min) / 100.0).floor() * 100.0;
    let high = (all().fold(low + 1.0, f32::max) / 100.0).ceil() * 100.0;
    axes(canvas, progress, (low, high), "");
    line(canvas, &ratings, (low, high), RED);
}

fn values(progress: &History, of: fn(WeekStats) -> Option<f32>) -> Vec<Option<f32>> {
    progress.weeks.iter().copied().map(of).collect()
}

fn latest(values: &[Option<f32>]) -> Option<f32> {
    values.iter().rev().find_map(|value| *value)
}

/// To a whole number with one digit that is not 0, or to 15 or 25.
fn round_up(value: f32) -> f32 {
    let step = if (10.0..30.0).contains(&value) {
        5.0
    } else {
        10f32.powf(value.max(1.0).log10().floor())
    };
    (value / step).ceil().max(1.0) * step
}

fn heading(canvas: &mut Canvas, sign: &str, value: Option<String>, colour: Colour) {
    canvas.rectangle((0.0, HEIGHT as f32 - 6.0), (WIDTH as f32, HEIGHT as f32), PAPER);
    canvas.text(sign, (MARGIN + 24.0, 60.0), 60.0, Align::Centre, colour);
    canvas.text(value.as_deref().unwrap_or("–"), (MARGIN + 62.0, 58.0), 52.0, Align::Left, INK);
}

/// Three levels, and the month and day of up to four Mondays, counted back from the last.
fn axes(canvas: &mut Canvas, progress: &History, (low, high): (f32, f32), unit: &str) {
    for value in [low, (low + high) / 2.0, high] {
        let y = height(value, (low, high));
        canvas.rectangle((LEFT, y - 1.0), (RIGHT, y + 1.0), GRID);
        canvas.text(&format!("{value}{unit}"), (LEFT - 12.0, y + 10.0), LABEL, Align::Right, MUTED);
    }
    let count = progress.weeks.len();
    for (nth, week) in progress.weeks.iter().enumerate().rev().step_by(count.div_ceil(4)) {
        let (x, date) = (across(nth, count), week.monday.to_string());
        canvas.rectangle((x - 1.0, BOTTOM), (x + 1.0, BOTTOM + 9.0), MUTED);
        let month_and_day = date.split_once('-').unwrap_or_default().1;
        canvas.text(month_and_day, (x.min(RIGHT - 26.0), UNDER), LABEL, Align::Centre, MUTED);
    }
}

fn line(canvas: &mut Canvas, values: &[Option<f32>], range: (f32, f32), colour: Colour) {
    let points = points(values, range);
    canvas.line(&points, 5.0, colour);
    points.into_iter().for_each(|point| canvas.dot(point, 8.0, colour));
}

fn points(values: &[Option<f32>], range: (f32, f32)) -> Vec<Point> {
    let point = |(nth, value): (_, &Option<f32>)| {
        Some((across(nth, values.len()), height((*value)?, range)))
    };
    values.iter().enumerate().filter_map(point).collect()
}

fn across(nth: usize, count: usize) -> f32 {
    LEFT + (RIGHT - LEFT) * (nth as f32 + 0.5) / count as f32
}

fn height(value: f32, (low, high): (f32, f32)) -> f32 {
    BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low)
}
