//! Canvases into PNG and GIF files.

use super::canvas::Canvas;
use super::error::DrawError;
use super::palette::{CLEAR, OPACITIES, Palette};

/// Higher levels cost more time than the kilobytes they save are worth.
const DEFLATE_LEVEL: u8 = 1;

pub(super) fn png(canvas: &Canvas) -> Result<Vec<u8>, DrawError> {
    let mut palette = Palette::new();
    let mut file = Vec::new();
    let (width, height) = canvas.size();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.channels());
    encoder.set_trns(&OPACITIES);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&palette.index(canvas.pixels()))?;
    writer.finish()?;
    Ok(file)
}

/// A looping GIF, each frame of which stores only what has changed.
pub(super) struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    palette: Palette,
    width: usize,
    on_screen: Vec<u8>,
}

impl Animation {
    pub fn new((width, height): (u32, u32)) -> Result<Self, DrawError> {
        let palette = Palette::new();
        let mut encoder =
            gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette.channels())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let on_screen = vec![CLEAR; (width * height) as usize];
        Ok(Self { encoder, palette, width: width as usize, on_screen })
    }

    /// Adds a frame, which must be of the animation's size.
    pub fn show(&mut self, canvas: &Canvas, centiseconds: u16) -> Result<(), DrawError> {
        let next = self.palette.index(canvas.pixels());
        let rows = || next.chunks_exact(self.width).zip(self.on_screen.chunks_exact(self.width));
        let top = rows().position(|(new, old)| new != old).unwrap_or(0);
        let bottom = rows().rposition(|(new, old)| new != old).unwrap_or(0);
        let changed = top * self.width..(bottom + 1) * self.width;
        let pixels = next[changed.clone()].iter().zip(&self.on_screen[changed]);
        self.encoder.write_frame(&gif::Frame {
            delay: centiseconds,
            transparent: Some(CLEAR),
            top: top as u16,
            width: self.width as u16,
            height: (bottom + 1 - top) as u16,
            buffer: pixels.map(|(&new, &old)| if new == old { CLEAR } else { new }).collect(),
            ..gif::Frame::default()
        })?;
        self.on_screen = next;
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, DrawError> {
        Ok(self.encoder.into_inner()?)
    }
}
