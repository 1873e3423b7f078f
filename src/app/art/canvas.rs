//! A small vocabulary of shapes over tiny-skia.

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder, Pixmap,
    SpreadMode, Stroke, StrokeDash, Transform,
};

use crate::app::theme::fonts;

/// tiny-skia has no empty path, so a shape too small to draw is `None`.
pub type Shape = Option<Path>;

pub struct Canvas {
    pub pixmap: Pixmap,
    pub transform: Transform,
}

impl Canvas {
    /// Covers `bounds`, in whose coordinates it is drawn on.
    pub fn over(bounds: Rect) -> Self {
        let size = bounds.size().round().max(Vec2::splat(1.0));
        let pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("a size of at least a pixel");
        Self { pixmap, transform: Transform::from_translate(-bounds.min.x, -bounds.min.y) }
    }

    /// With the origin in its middle. The size is made even, so that a centred sprite meets whole pixels.
    pub fn centred(size: Vec2) -> Self {
        Self::over(Rect::from_center_size(Pos2::ZERO, (size / 2.0).ceil() * 2.0))
    }

    pub fn fill(&mut self, shape: &Shape, colour: Color32) {
        self.fill_with(shape, &solid(colour));
    }

    pub fn fill_gradient(&mut self, shape: &Shape, top: Color32, bottom: Color32) {
        let Some(bounds) = shape.as_ref().map(Path::bounds) else { return };
        let stops = vec![GradientStop::new(0.0, color(top)), GradientStop::new(1.0, color(bottom))];
        let (start, end) = ((0.0, bounds.top()).into(), (0.0, bounds.bottom()).into());
        if let Some(shader) = LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity()) {
            self.fill_with(shape, &Paint { shader, ..Paint::default() });
        }
    }

    pub fn stroke(&mut self, shape: &Shape, width: f32, colour: Color32) {
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.stroke_with(shape, &stroke, colour);
    }

    pub fn dashes(&mut self, shape: &Shape, width: f32, length: f32, colour: Color32) {
        let dash = StrokeDash::new(vec![length, length], length / 2.0);
        self.stroke_with(shape, &Stroke { width, dash, ..Stroke::default() }, colour);
    }

    /// A soft halo outside a shape, from a few ever wider strokes.
    pub fn glow(&mut self, shape: &Shape, reach: f32, colour: Color32) {
        const LAYERS: u8 = 5;
        for layer in 1..=LAYERS {
            let width = reach * 2.0 * f32::from(layer) / f32::from(LAYERS);
            self.stroke(shape, width, colour.gamma_multiply(1.0 / f32::from(LAYERS)));
        }
    }

    fn fill_with(&mut self, shape: &Shape, paint: &Paint) {
        if let Some(path) = shape {
            self.pixmap.fill_path(path, paint, FillRule::Winding, self.transform, None);
        }
    }

    fn stroke_with(&mut self, shape: &Shape, stroke: &Stroke, colour: Color32) {
        if let Some(path) = shape {
            self.pixmap.stroke_path(path, &solid(colour), stroke, self.transform, None);
        }
    }
}

fn color(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::from_rgba8(red, green, blue, alpha)
}

fn solid(colour: Color32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(color(colour));
    paint
}

pub fn circle(centre: Pos2, radius: f32) -> Shape {
    PathBuilder::from_circle(centre.x, centre.y, radius)
}

pub fn line(points: impl IntoIterator<Item = Pos2>) -> Shape {
    trace(points).finish()
}

pub fn polygon(points: impl IntoIterator<Item = Pos2>) -> Shape {
    let mut path = trace(points);
    path.close();
    path.finish()
}

fn trace(points: impl IntoIterator<Item = Pos2>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for point in points {
        if path.is_empty() { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
    }
    path
}

pub fn rounded(rect: Rect, radius: f32) -> Shape {
    let mut path = PathBuilder::new();
    let corners = [rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    let headings = [Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT, Vec2::UP, Vec2::RIGHT];
    path.move_to(rect.left() + radius, rect.top());
    for (corner, turn) in corners.into_iter().zip(headings.windows(2)) {
        let (before, after) = (corner - turn[0] * radius, corner + turn[1] * radius);
        path.line_to(before.x, before.y);
        path.quad_to(corner.x, corner.y, after.x, after.y);
    }
    path.close();
    path.finish()
}

/// A star, or with `inner` equal to `outer` a regular polygon, with one tip upwards.
pub fn star(centre: Pos2, tips: u8, outer: f32, inner: f32) -> Shape {
    polygon((0..tips * 2).map(|corner| {
        let angle = std::f32::consts::PI * (f32::from(corner) / f32::from(tips) - 0.5);
        centre + Vec2::angled(angle) * if corner % 2 == 0 { outer } else { inner }
    }))
}

/// Bold lettering whose ink is centred on `centre`.
pub fn lettering(text: &str, centre: Pos2, size: f32) -> Shape {
    let cuts = [fonts::BOLD, fonts::TEXT].map(|bytes| FontRef::new(bytes).expect("the embedded fonts parse"));
    let (size, location) = (Size::new(size), LocationRef::default());
    let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
    // The bold cut lacks the rarer characters of names.
    let find = |character: char| cuts.iter().find_map(|font| Some((font, font.charmap().map(character)?)));
    for (font, glyph) in text.chars().filter_map(find) {
        font.outline_glyphs().get(glyph)?.draw((size, location), &mut pen).ok()?;
        pen.x += font.glyph_metrics(size, location).advance_width(glyph)?;
    }
    let path = pen.path.finish()?;
    let ink = path.bounds();
    let shift = centre - pos2(ink.left(), ink.top()) - vec2(ink.width(), ink.height()) / 2.0;
    path.transform(Transform::from_translate(shift.x, shift.y))
}

/// Fonts have y upwards.
struct Pen {
    path: PathBuilder,
    x: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, -y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + cx, -cy, self.x + x, -y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + ax, -ay, self.x + bx, -by, self.x + x, -y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
