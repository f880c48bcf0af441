//! The colours and measures that all pictures share.
//!
//! Each picture is a dark card of its own, so it looks the same on a dark or a light page. A phone
//! shows it at about half size, which is why no type is small.

use super::text::Font;

/// An opaque colour: red, green and blue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Colour(pub [u8; 3]);

impl Colour {
    const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// The colour that lies `share` of the way from this one to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// A faint wash of this colour, to lie behind text or lines.
    pub fn wash(self) -> Self {
        PANEL.towards(self, 1.0 / 6.0)
    }

    pub fn with_opacity(self, opacity: f32) -> tiny_skia::Color {
        let [red, green, blue] = self.0;
        tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
    }
}

pub(super) const CARD: Colour = Colour::hex(0x12_16_21);
pub(super) const PANEL: Colour = Colour::hex(0x1d_23_33);
pub(super) const RULE: Colour = Colour::hex(0x36_3f_57);
pub(super) const MUTED: Colour = Colour::hex(0x9d_a8_c0);
pub(super) const INK: Colour = Colour::hex(0xf4_f6_fb);

pub(super) const AMBER: Colour = Colour::hex(0xff_bd_4d);
pub(super) const VIOLET: Colour = Colour::hex(0xa8_96_ff);
pub(super) const ALARM: Colour = Colour::hex(0xff_62_6e);

pub(super) const GLASS_DEEP: Colour = Colour::hex(0x08_4a_62);
pub(super) const GLASS: Colour = Colour::hex(0x22_b8_c4);
pub(super) const GLASS_LIGHT: Colour = Colour::hex(0x9c_f2_e8);

pub(super) const WIDTH: f32 = 720.0;
pub(super) const MARGIN: f32 = 28.0;
pub(super) const RIGHT: f32 = WIDTH - MARGIN;
pub(super) const INNER_WIDTH: f32 = RIGHT - MARGIN;
pub(super) const CORNER: f32 = 16.0;
/// The middle of the title's line.
pub(super) const TITLE_Y: f32 = 48.0;
/// Where what is under the title begins.
pub(super) const CONTENT_TOP: f32 = 88.0;

pub(super) const TITLE: Font = Font::bold(34.0, INK);
pub(super) const BODY: Font = Font::regular(27.0, INK);
pub(super) const NOTE: Font = Font::regular(22.0, MUTED);
