//! The measures that all pictures share, in pixels.

pub(super) const WIDTH: f32 = 720.0;
pub(super) const MARGIN: f32 = 28.0;
pub(super) const RIGHT: f32 = WIDTH - MARGIN;
pub(super) const INNER_WIDTH: f32 = RIGHT - MARGIN;
pub(super) const CORNER: f32 = 16.0;
/// The middle of the title's line.
pub(super) const TITLE_Y: f32 = 48.0;
/// Where what is under the title begins.
pub(super) const CONTENT_TOP: f32 = 88.0;
