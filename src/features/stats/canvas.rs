//! Lines, bars and text on one chart's pixels. The font is in the binary.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use anyhow::Context;
use tiny_skia::{
    Color, ColorU8, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke,
    Transform,
};

/// A phone shows the picture at about a third of this size.
pub const WIDTH: u32 = 840;
pub const HEIGHT: u32 = 280;

pub type Colour = [u8; 3];
pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Canvas {
    pixmap: Pixmap,
    font: FontRef<'static>,
}

impl Canvas {
    pub fn new() -> anyhow::Result<Self> {
        let pixmap = Pixmap::new(WIDTH, HEIGHT).context("a canvas has no size")?;
        Ok(Self { pixmap, font: FontRef::try_from_slice(dejavu::sans::bold())? })
    }

    pub fn clear(&mut self) {
        self.pixmap.fill(Color::WHITE);
    }

    /// Opaque RGBA, row by row.
    pub fn pixels(&self) -> &[u8] {
        self.pixmap.data()
    }

    /// From its top left corner to its bottom right, on whole pixels.
    pub fn rectangle(&mut self, (left, top): Point, (right, bottom): Point, colour: Colour) {
        let rect = Rect::from_ltrb(left.round(), top.round(), right.round(), bottom.round());
        if let Some(rect) = rect.filter(|rect| rect.height() > 0.0) {
            let paint = Paint { anti_alias: false, ..paint(colour) };
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    pub fn dot(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        if let Some(path) = PathBuilder::from_circle(x, y, radius) {
            self.pixmap.fill_path(
                &path,
                &paint(colour),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        for &(x, y) in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    /// `y` is the baseline.
    pub fn text(&mut self, text: &str, (x, y): Point, size: f32, align: Align, colour: Colour) {
        let font = self.font.as_scaled(size);
        let width: f32 = text.chars().map(|c| font.h_advance(font.glyph_id(c))).sum();
        let mut x = match align {
            Align::Left => x,
            Align::Centre => x - width / 2.0,
            Align::Right => x - width,
        };
        for c in text.chars() {
            let id = font.glyph_id(c);
            debug_assert_ne!(id.0, 0, "the font has no {c}");
            if let Some(glyph) = font.outline_glyph(id.with_scale_and_position(size, point(x, y))) {
                let corner = glyph.px_bounds().min;
                glyph.draw(|across, down, cover| {
                    let (x, y) = (corner.x as i32 + across as i32, corner.y as i32 + down as i32);
                    blend(&mut self.pixmap, x, y, colour, cover.min(1.0));
                });
            }
            x += font.h_advance(id);
        }
    }
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn blend(pixmap: &mut Pixmap, x: i32, y: i32, [red, green, blue]: Colour, cover: f32) {
    if !(0..WIDTH as i32).contains(&x) || !(0..HEIGHT as i32).contains(&y) {
        return;
    }
    let pixel = &mut pixmap.pixels_mut()[(y * WIDTH as i32 + x) as usize];
    let mix =
        |old: u8, new: u8| (f32::from(old) * (1.0 - cover) + f32::from(new) * cover).round() as u8;
    let (red, green, blue) =
        (mix(pixel.red(), red), mix(pixel.green(), green), mix(pixel.blue(), blue));
    *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
}
