//! The colours that all pictures share.
//!
//! Each picture is a dark card of its own, so it looks the same on a dark or a light page.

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
