//! Layouts as a grid of thumbnails. Only the rows in sight are laid out, so their number does not matter.

use bevy_egui::egui::{CursorIcon, Mesh, Response, emath::GuiRounding};
use siguo_layouts::LabScore;
use siguo_rules::{CAMP_SIGN, Cell, Layout, Mark};

use crate::app::{art::Face, prelude::*, theme::hex};

const CARD: Vec2 = vec2(138.0, 156.0);
const GAP: f32 = 8.0;

pub struct Thumbnail {
    pub layout: Layout,
    /// One line or two.
    pub caption: String,
    pub lab: Option<LabScore>,
    pub selected: bool,
}

/// Returns the one that was clicked, and whether twice.
pub fn grid(
    ui: &mut Ui,
    id: &str,
    language: Language,
    count: usize,
    thumbnail: impl Fn(usize) -> Thumbnail,
) -> Option<(usize, bool)> {
    let columns = (((ui.available_width() - 8.0 + GAP) / (CARD.x + GAP)) as usize).max(1);
    let size = vec2(((ui.available_width() - 8.0 + GAP) / columns as f32 - GAP).floor(), CARD.y);
    let mut clicked = None;
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    ScrollArea::vertical().id_salt(id).auto_shrink(false).show_rows(
        ui,
        size.y,
        count.div_ceil(columns),
        |ui, rows| {
            for row in rows {
                ui.horizontal(|ui| {
                    for index in (row * columns..count).take(columns) {
                        let response = thumbnail_card(ui, size, language, thumbnail(index));
                        if response.clicked() {
                            clicked = Some((index, response.double_clicked()));
                        }
                    }
                });
            }
        },
    );
    clicked
}

fn thumbnail_card(
    ui: &mut Ui,
    size: Vec2,
    language: Language,
    Thumbnail { layout, caption, lab, selected }: Thumbnail,
) -> Response {
    let palette = theme::palette(ui);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let edge = match () {
        () if selected => Stroke::new(2.0, palette.accent),
        () if response.hovered() || response.has_focus() => Stroke::new(1.0, palette.text),
        () => Stroke::new(1.0, palette.line),
    };
    ui.painter().rect(rect, 9.0, palette.panel, edge, StrokeKind::Inside);
    let home = Rect::from_center_size(rect.center_top() + vec2(0.0, 67.0), vec2(125.0, 117.0));
    // Flat tiles, tinted by role, so that a layout's shape can be told at a glance.
    paint_home(ui, home, &layout, |tile, rank| {
        let (paint, ink) = lacquer(Seat::South);
        let (fill, ink) = match rank {
            Rank::Flag => lacquer(Seat::North),
            Rank::Mine | Rank::Bomb => (hex(0x39404d), ink),
            Rank::Commander | Rank::General | Rank::MajorGeneral => (paint, ink),
            _ => (paint.lerp_to_gamma(hex(0x4a3630), 0.6), ink),
        };
        // Two triangles each: hundreds of rounded ones make scrolling stutter without a graphics card.
        let mut quad = Mesh::default();
        quad.add_colored_rect(tile.round_to_pixels(ui.pixels_per_point()), fill);
        ui.painter().add(quad);
        ui.painter().text(
            tile.center(),
            Align2::CENTER_CENTER,
            language.sign(Mark::Rank(rank)),
            fonts::text(12.0),
            ink,
        );
    });
    let mut label = Rect::from_center_size(rect.center_bottom() - vec2(0.0, 16.0), vec2(size.x - 12.0, 20.0));
    if let Some(lab) = lab {
        let colour = if lab.percent() >= 50 { palette.good } else { palette.danger };
        let text = format!("{}%", lab.percent());
        let score =
            ui.painter().text(label.right_center(), Align2::RIGHT_CENTER, text, fonts::bold(12.0), colour);
        label = label.with_max_x(score.left() - 2.0);
    }
    let (spacing, size) = if caption.contains('\n') { (13.0, 11.0) } else { (0.0, 13.0) };
    for (line, offset) in caption.lines().zip([-0.5, 0.5]) {
        widgets::paint_line(
            ui,
            label.translate(vec2(0.0, offset * spacing)),
            Align2::CENTER_CENTER,
            line,
            fonts::text(size),
            palette.text,
        );
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A layout in real tiles, as wide as the panel.
pub fn preview(ui: &mut Ui, language: Language, layout: &Layout) {
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), 216.0));
    let home = Rect::from_center_size(room.center(), vec2(236.0, 216.0));
    paint_home(ui, home, layout, |tile, rank| {
        widgets::paint_tile(ui, tile, Seat::South, Face::Known(rank), language)
    });
}

fn paint_home(ui: &Ui, home: Rect, layout: &Layout, paint_piece: impl Fn(Rect, Rank)) {
    let pitch = home.size() / vec2(Cell::COLUMNS as f32, Cell::ROWS as f32);
    for cell in Cell::all() {
        let centre = home.min + pitch * vec2(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5);
        match layout.at(cell) {
            Some(rank) => paint_piece(Rect::from_center_size(centre, pitch * 0.9), rank),
            None => {
                let (font, road) = (fonts::text(pitch.y * 0.66), theme::palette(ui).road);
                ui.painter().text(centre, Align2::CENTER_CENTER, CAMP_SIGN, font, road);
            }
        }
    }
}
