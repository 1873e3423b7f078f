//! The hall's tables, each drawn with whoever sits at it.

use siguo_protocol::{
    Goal, Listing,
    club::{Deed, Hall, PageName},
};
use siguo_rules::Rules;

use super::{Club, NewTable};
use crate::app::prelude::*;

const CARD: Vec2 = vec2(236.0, 150.0);
const GAP: f32 = 10.0;

pub(super) fn show(ui: &mut Ui, club: &mut Club, hall: &Hall) {
    let (language, palette) = (*club.language, theme::palette(ui));
    if !hall.notice.is_empty() {
        widgets::card(ui).fill(palette.panel).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(format!("{}  {}", icon::MEGAPHONE, hall.notice));
        });
    }
    ui.horizontal(|ui| {
        let quick = Button::new(tr!(language, "hall-quick")).icon(icon::LIGHTNING).primary().wide();
        if widgets::with_width(ui, 170.0, |ui| quick.clicked(ui)) {
            club.open(PageName::QuickSeat);
        }
        if Button::new(tr!(language, "lobby-new")).icon(icon::PLUS).clicked(ui) {
            club.commands.init_resource::<NewTable>();
        }
        if widgets::from_the_right(ui, |ui| {
            widgets::search_box(ui, 170.0, &mut club.visit.search, &tr!(language, "hall-search"))
        }) {
            club.ask(Deed::Hall, &club.visit.search);
        }
    });
    ui.add_space(4.0);
    let columns = ((ui.available_width() + GAP) / (CARD.x + GAP)).max(1.0) as usize;
    let size = vec2((ui.available_width() + GAP) / columns as f32 - GAP - 3.0, CARD.y);
    // Free tables fill the last row, as in any hall.
    let places = (hall.tables.len() + 1).max(2 * columns).next_multiple_of(columns);
    widgets::rest("tables").show(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for row in (0..places).step_by(columns) {
            ui.horizontal(|ui| {
                (row..row + columns).for_each(|place| card(ui, club, size, hall.tables.get(place)))
            });
        }
        if hall.table_count > hall.tables.len() && club.visit.search.is_empty() {
            widgets::hint(ui, tr!(language, "hall-more", count = hall.table_count - hall.tables.len()));
        }
    });
}

fn card(ui: &mut Ui, club: &mut Club, size: Vec2, table: Option<&Listing>) {
    let (language, palette) = (*club.language, theme::palette(ui));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let is_open = table.is_some_and(|table| table.free_seats > 0 && !table.playing && !table.locked);
    let edge =
        if response.hovered() || is_open { palette.accent } else { palette.muted.gamma_multiply(0.25) };
    let fill = if table.is_some() { palette.panel } else { palette.panel.gamma_multiply(0.45) };
    ui.painter().rect(rect, 10.0, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    let room = rect.shrink(9.0);
    let rules = table.map_or(Some(Rules::default()), |table| table.rules);
    rules
        .iter()
        .for_each(|rules| seats(ui, language, room.center() + vec2(0.0, 9.0), room.width(), rules, table));
    let Some(table) = table else {
        widgets::paint_line(
            ui,
            room,
            Align2::LEFT_TOP,
            &tr!(language, "hall-free-table"),
            fonts::text(12.5),
            palette.muted,
        );
        if response.clicked() {
            club.commands.init_resource::<NewTable>();
        }
        return;
    };
    let title =
        rules.map_or_else(|| tr!(language, "lobby-newer"), |rules| words::table_title(&rules, language));
    widgets::paint_line(ui, room, Align2::LEFT_TOP, &title, fonts::bold(13.0), palette.text);
    let clock = rules
        .and_then(|rules| rules.move_seconds)
        .map_or("∞".into(), |seconds| tr!(language, "seconds", seconds = seconds));
    widgets::paint_line(ui, room, Align2::RIGHT_TOP, &clock, fonts::text(12.0), palette.muted);
    let state = match (table.moves, table.free_seats) {
        _ if table.locked => tr!(language, "lobby-locked"),
        (Some(moves), _) => format!("{} {}", icon::EYE, tr!(language, "hall-move", number = moves)),
        (None, 0) => tr!(language, "lobby-full"),
        (None, count) => tr!(language, "lobby-free", count = count),
    };
    widgets::paint_line(
        ui,
        room,
        Align2::RIGHT_BOTTOM,
        &state,
        fonts::text(12.0),
        if is_open { palette.good } else { palette.muted },
    );
    if response.clicked() && rules.is_some() {
        club.connection.choose(Goal::Table(table.table));
    }
}

/// A square table, and round it each seat's emblem and name.
fn seats(ui: &Ui, language: Language, centre: Pos2, width: f32, rules: &Rules, table: Option<&Listing>) {
    let palette = theme::palette(ui);
    let wood = Color32::from_rgb(0x8a, 0x62, 0x36).gamma_multiply(if table.is_some() { 1.0 } else { 0.3 });
    ui.painter().rect(
        Rect::from_center_size(centre, Vec2::splat(34.0)),
        5.0,
        wood,
        Stroke::new(1.0, palette.well),
        StrokeKind::Outside,
    );
    if table.is_some_and(|table| table.playing) {
        for size in [vec2(26.0, 9.0), vec2(9.0, 26.0)] {
            ui.painter().rect_filled(Rect::from_center_size(centre, size), 1.0, palette.accent);
        }
    }
    for seat in rules.seats().iter() {
        let (way, align) = match seat {
            Seat::South => (Vec2::DOWN, Align2::CENTER_CENTER),
            Seat::West => (Vec2::LEFT, Align2::RIGHT_CENTER),
            Seat::North => (Vec2::UP, Align2::CENTER_CENTER),
            Seat::East => (Vec2::RIGHT, Align2::LEFT_CENTER),
        };
        let at = centre + way * 30.0;
        let Some(sitter) = table.and_then(|table| table.seats.get(&seat)) else {
            ui.painter().circle_stroke(at, 9.0, Stroke::new(1.0, palette.muted.gamma_multiply(0.5)));
            continue;
        };
        widgets::paint_emblem(ui, at, 20.0, seat);
        let name = match &sitter.computer {
            Some(word) => format!("{} {}", icon::ROBOT, words::computer_name(word, language)),
            None => words::shown_name(&sitter.name, Some(seat), language),
        };
        let size = vec2(if way.x == 0.0 { width * 0.42 } else { width / 2.0 - 44.0 }, 16.0);
        let label = Rect::from_center_size(at + way * vec2(14.0 + size.x / 2.0, 19.0), size);
        widgets::paint_line(ui, label, align, &name, fonts::text(12.5), palette.text);
    }
}
