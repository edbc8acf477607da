//! An uploaded photo, held to Telegram's limits. The test API models PNG only.

use std::io::Cursor;

use super::refusal::{Refusal, Reply};

const MAX_BYTES: usize = 10 << 20;
const MAX_WIDTH_AND_HEIGHT: u32 = 10_000;
const MAX_RATIO: u32 = 20;

#[derive(Clone, PartialEq)]
pub struct Photo {
    pub width: u32,
    pub height: u32,
    /// As it was uploaded.
    pub png: Vec<u8>,
    pub pixels: Vec<u8>,
}

impl Photo {
    pub fn read(png: &[u8]) -> Reply<Self> {
        let undecodable = |_| Refusal::mistake("IMAGE_PROCESS_FAILED");
        match png.len() {
            0 => return Err(Refusal::mistake("file must be non-empty")),
            1..=MAX_BYTES => {}
            _ => return Err(Refusal::mistake("file is too big for a photo")),
        }
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().map_err(undecodable)?;
        let (width, height) = reader.info().size();
        if width + height > MAX_WIDTH_AND_HEIGHT
            || width.max(height) > MAX_RATIO * width.min(height)
        {
            return Err(Refusal::mistake("PHOTO_INVALID_DIMENSIONS"));
        }
        let mut pixels = vec![0; reader.output_buffer_size().expect("a size within the limits")];
        reader.next_frame(&mut pixels).map_err(undecodable)?;
        reader.finish().map_err(undecodable)?;
        Ok(Self { width, height, png: png.to_vec(), pixels })
    }
}

impl std::fmt::Debug for Photo {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} × {}", self.width, self.height)
    }
}
