//! The fixed palette that every picture is reduced to.
//!
//! A GIF needs one, and it makes a PNG far smaller and quicker to compress. The theme is known, so
//! ramps between its colours cover every gradient and smoothed edge without dithering.

use tiny_skia::PremultipliedColorU8;

use super::colour::{
    ALARM, AMBER, CARD, Colour, GLASS, GLASS_DEEP, GLASS_LIGHT, INK, MUTED, PANEL, RULE, VIOLET,
};

/// The index of the wholly transparent entry.
pub(super) const CLEAR: u8 = 0;

/// The opacity of the first entries, which smooth the card's corners. The rest are opaque.
pub(super) const OPACITIES: [u8; 4] = [0, 64, 128, 192];

/// Each ramp takes so many steps from its first colour, which it leaves out, to its second.
const RAMPS: [(Colour, Colour, u8); 14] = [
    (PANEL, CARD, 4),
    (CARD, PANEL, 1),
    (PANEL, RULE, 6),
    (RULE, MUTED, 14),
    (MUTED, INK, 10),
    (PANEL, AMBER, 24),
    (PANEL, VIOLET, 18),
    (PANEL, ALARM, 12),
    (PANEL, GLASS, 18),
    (PANEL, GLASS_DEEP, 6),
    (GLASS_DEEP, GLASS, 48),
    (GLASS, GLASS_LIGHT, 36),
    (GLASS_LIGHT, INK, 10),
    (GLASS, INK, 16),
];

const MEMO_BITS: u32 = 13;

/// The colours that a file may use.
pub(super) struct Palette {
    colours: Vec<Colour>,
    /// Pixels lately matched, by hash: a picture repeats a few thousand colours.
    memo: Vec<([u8; 4], u8)>,
}

impl Palette {
    pub fn new() -> Self {
        let ramps = RAMPS.into_iter().flat_map(|(from, to, steps)| {
            (1..=steps).map(move |step| from.towards(to, f32::from(step) / f32::from(steps)))
        });
        Self {
            colours: OPACITIES.map(|_| RULE).into_iter().chain(ramps).collect(),
            memo: vec![([0; 4], CLEAR); 1 << MEMO_BITS],
        }
    }

    /// Red, green and blue of each entry in turn.
    pub fn channels(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }

    /// The index of the nearest entry to each pixel.
    pub fn index(&mut self, pixels: &[PremultipliedColorU8]) -> Vec<u8> {
        let mut latest = ([0; 4], CLEAR);
        let index_of = |pixel: &PremultipliedColorU8| {
            let rgba = [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()];
            if rgba != latest.0 {
                latest = (rgba, self.recall(rgba));
            }
            latest.1
        };
        pixels.iter().map(index_of).collect()
    }

    fn recall(&mut self, rgba: [u8; 4]) -> u8 {
        let hash = u32::from_le_bytes(rgba).wrapping_mul(0x9e37_79b1);
        let slot = (hash >> (u32::BITS - MEMO_BITS)) as usize;
        if self.memo[slot].0 != rgba {
            self.memo[slot] = (rgba, self.nearest(rgba));
        }
        self.memo[slot].1
    }

    fn nearest(&self, [rgb @ .., alpha]: [u8; 4]) -> u8 {
        if let Some(index) = OPACITIES.iter().position(|&opacity| alpha < opacity + 32) {
            return index as u8;
        }
        let distance = |colour: Colour| -> u32 {
            colour.0.into_iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let opaque = OPACITIES.len()..self.colours.len();
        opaque.min_by_key(|&index| distance(self.colours[index])).map_or(CLEAR, |index| index as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_has_a_one_byte_index() {
        assert!(Palette::new().colours.len() <= 256);
    }

    #[test]
    fn flat_colours_are_kept_exactly() {
        let palette = Palette::new();
        let washes = [AMBER, VIOLET, GLASS].map(Colour::wash);
        for colour in [CARD, PANEL, RULE, MUTED, INK, AMBER, VIOLET, ALARM].iter().chain(&washes) {
            let [red, green, blue] = colour.0;
            let index = palette.nearest([red, green, blue, u8::MAX]);
            assert_eq!(palette.colours[usize::from(index)], *colour);
        }
    }
}
