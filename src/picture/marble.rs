//! Glass marbles, painted once for each picture and then stamped.

use tiny_skia::{
    Color, GradientStop, Path, PathBuilder, RadialGradient, Rect, Shader, SpreadMode, Transform,
};

use super::canvas::{Canvas, Spot};
use super::colour::{GLASS, GLASS_DEEP, GLASS_LIGHT, INK};
use super::error::DrawError;

/// The angles at which the twist of colour inside a marble may lie.
const TWISTS: [f32; 5] = [-35.0, 20.0, 105.0, -70.0, 60.0];

/// Marbles of one size, each turned differently so that a heap does not look printed.
pub(super) struct Marbles(Vec<Canvas>);

impl Marbles {
    pub fn new(radius: f32) -> Result<Self, DrawError> {
        let side = 2.0 * radius.ceil();
        let unit = Transform::from_row(radius, 0.0, 0.0, radius, side / 2.0, side / 2.0);
        let mut glass = Canvas::transparent(side, side)?;
        paint_glass(&mut glass, unit);
        let turned = TWISTS.map(|angle| {
            let mut marble = glass.clone();
            paint_twist(&mut marble, unit.pre_rotate(angle));
            paint_glint(&mut marble, unit);
            marble
        });
        Ok(Self(turned.into()))
    }

    /// Draws the marble with this serial number, which always looks the same.
    pub fn stamp(&self, canvas: &mut Canvas, serial: usize, centre: Spot) {
        canvas.stamp(&self.0[(serial + serial / 3 + serial / 7) % self.0.len()], centre);
    }
}

/// A ball lit from the upper left, with the light that passes through gathering opposite.
fn paint_glass(canvas: &mut Canvas, unit: Transform) {
    let body = [(0.0, GLASS_LIGHT), (0.42, GLASS), (1.0, GLASS_DEEP)];
    let body = body.map(|(at, colour)| (at, colour.with_opacity(1.0)));
    let caustic = [(0.0, GLASS.with_opacity(0.9)), (1.0, GLASS.with_opacity(0.0))];
    let layers = [glow((-0.35, -0.42), 1.35, &body), glow((0.42, 0.62), 0.6, &caustic)];
    for shader in layers.into_iter().flatten() {
        canvas.shade(PathBuilder::from_circle(0.0, 0.0, 1.0), shader, unit);
    }
}

fn paint_twist(canvas: &mut Canvas, unit: Transform) {
    let shadow = Shader::SolidColor(GLASS_DEEP.with_opacity(0.35));
    canvas.shade(ribbon(), shadow, unit.pre_translate(0.0, 0.13));
    canvas.shade(ribbon(), Shader::SolidColor(GLASS_LIGHT.with_opacity(0.6)), unit);
}

fn paint_glint(canvas: &mut Canvas, unit: Transform) {
    let oval = Rect::from_xywh(-0.24, -0.13, 0.48, 0.26).and_then(PathBuilder::from_oval);
    let placed = unit.pre_translate(-0.4, -0.52).pre_rotate(-36.0);
    canvas.shade(oval, Shader::SolidColor(INK.with_opacity(0.95)), placed);
}

fn ribbon() -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(-0.86, 0.0);
    path.cubic_to(-0.3, -0.75, 0.2, 0.3, 0.86, 0.0);
    path.cubic_to(0.3, 0.75, -0.2, -0.3, -0.86, 0.0);
    path.finish()
}

fn glow(centre: Spot, radius: f32, stops: &[(f32, Color)]) -> Option<Shader<'static>> {
    let stops = stops.iter().map(|&(at, colour)| GradientStop::new(at, colour)).collect();
    let centre = centre.into();
    RadialGradient::new(centre, 0.0, centre, radius, stops, SpreadMode::Pad, Transform::identity())
}
