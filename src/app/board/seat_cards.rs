//! Each player's card, in a corner that the board leaves empty.

use std::f32::consts::TAU;

use bevy_egui::egui::Shape;
use siguo_ai::Personality;
use siguo_rules::{BoardKind, turn::TIMEOUT_LIMIT};

use super::{
    placement::Placement,
    playback::Playback,
    players::{Mood, NamePlate, Player, Standing, ToMove, TurnClock},
};
use crate::app::prelude::*;

const SIZE: Vec2 = vec2(204.0, 92.0);
pub const LAST_SECONDS: u64 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        UiPass,
        show.in_set(UiSet::Board).run_if(resource_exists::<Placement>.and_then(resource_exists::<Playback>)),
    );
}

fn show(
    ui: Res<RootUi>,
    players: Query<(&Player, &NamePlate, &Standing, &TurnClock, Has<ToMove>)>,
    placement: Res<Placement>,
    view: Res<Playback>,
    language: Res<Language>,
) {
    let (palette, language) = (theme::palette(&ui), *language);
    for (&Player(seat), plate, standing, clock, to_move) in
        players.iter().filter(|(_, plate, ..)| !plate.name.is_empty())
    {
        let rect = place(seat, &placement);
        let edge = if to_move { Stroke::new(2.0, palette.accent) } else { Stroke::new(1.0, palette.line) };
        ui.painter().add(ui.visuals().popup_shadow.as_shape(rect, 10));
        let side = theme::side_colour(seat, &view);
        ui.painter().rect_filled(rect, 10.0, palette.panel.lerp_to_gamma(side, 0.1));
        ui.painter().with_clip_rect(rect.with_max_x(rect.left() + 5.0)).rect_filled(rect, 10.0, side);
        ui.painter().rect_stroke(rect, 10.0, edge, StrokeKind::Inside);
        dial(
            &ui,
            rect.min + vec2(34.0, 34.0),
            view.paint_of(seat),
            plate.computer,
            to_move,
            clock.0.filter(|_| to_move),
        );

        let write = |at: Vec2, text: &str, font, colour| {
            let room = Rect::from_min_max(rect.min + at, rect.max - vec2(8.0, 0.0));
            widgets::paint_line(&ui, room, Align2::LEFT_TOP, text, font, colour);
        };
        let defeat = standing.status.defeat;
        let name = if plate.leads { format!("{} {}", icon::CROWN, plate.name) } else { plate.name.clone() };
        write(
            vec2(66.0, 7.0),
            &name,
            fonts::bold(16.0),
            if defeat.is_some() { palette.muted } else { palette.text },
        );
        let place =
            words::role(seat, &view, language).into_iter().chain([language.seat_name(seat, view.rules())]);
        write(vec2(66.0, 29.0), &place.collect::<Vec<_>>().join(" · "), fonts::text(12.0), palette.muted);
        match &plate.alert {
            Some(alert) => write(vec2(66.0, 44.0), alert, fonts::bold(13.0), palette.danger),
            None => write(vec2(66.0, 45.0), &plate.title, fonts::text(12.0), palette.muted),
        }
        if let Some((text, mood)) = &plate.status {
            let colour = match mood {
                Mood::Plain => palette.muted,
                Mood::Good => palette.good,
                Mood::Bad => palette.danger,
            };
            write(vec2(12.0, 66.0), text, fonts::bold(13.0), colour);
        } else if let Some(cause) = defeat {
            let text = format!("{} {}", icon::FLAG_BANNER, cause.describe(language));
            write(vec2(12.0, 65.0), &text, fonts::text(12.0), palette.danger);
        } else {
            tallies(&ui, rect.min + vec2(12.0, 74.0), seat, standing, language);
        }
    }
}

/// Each card lies beside its own arm, so the four make a pinwheel.
pub fn place(seat: Seat, placement: &Placement) -> Rect {
    let geometry = &placement.geometry;
    let (corner, align) = match (geometry.board, geometry.side(seat)) {
        (BoardKind::Classic, Seat::South) => (vec2(2.7, 6.4), Align2::LEFT_BOTTOM),
        (BoardKind::Classic, _) => (vec2(-2.9, -6.4), Align2::RIGHT_TOP),
        (_, Seat::South) => (vec2(3.0, 8.7), Align2::LEFT_BOTTOM),
        (_, Seat::West) => (vec2(-8.7, 3.2), Align2::LEFT_TOP),
        (_, Seat::North) => (vec2(-3.15, -8.7), Align2::RIGHT_TOP),
        (_, Seat::East) => (vec2(8.7, -3.0), Align2::RIGHT_BOTTOM),
    };
    let at = |offset| geometry.place(offset) / placement.pixels_per_point;
    let (rect, middle) = (align.anchor_size(at(corner).round(), SIZE), placement.area.center().x);
    // A small board leaves corners narrower than a card, which then reaches outwards.
    let overlap = (at(vec2(2.7, 0.0)).x - middle + SIZE.x / 2.0 - (rect.center().x - middle).abs()).max(0.0);
    rect.translate(vec2((overlap * corner.x.signum()).round(), 0.0))
}

/// The emblem or a computer's seal, or on its turn the seconds left, inside the clock's ring. All are in the
/// colour of `seat`.
fn dial(
    ui: &Ui,
    centre: Pos2,
    seat: Seat,
    computer: Option<Personality>,
    to_move: bool,
    clock: Option<(Millis, Millis)>,
) {
    let (palette, painter) = (theme::palette(ui), ui.painter());
    if let (Some(computer), None) = (computer, clock) {
        return widgets::paint_seal(ui, centre, 42.0, computer, Some(seat));
    }
    let ring = if to_move && clock.is_none() { palette.accent } else { palette.line };
    painter.circle_stroke(centre, 21.5, Stroke::new(3.0, ring));
    let Some((left, limit)) = clock else { return widgets::paint_emblem(ui, centre, 36.0, seat) };
    let seconds = left.whole_seconds();
    let share = seconds as f32 / limit.whole_seconds() as f32;
    let colour = if seconds <= LAST_SECONDS { palette.danger } else { palette.accent };
    let arc =
        (0..=48_u8).map(|step| centre + Vec2::angled(TAU * (share * f32::from(step) / 48.0 - 0.25)) * 21.5);
    painter.add(Shape::line(arc.collect(), Stroke::new(3.5, colour)));
    let (paint, ink) = lacquer(seat);
    painter.circle_filled(centre, 18.0, paint);
    painter.text(centre, Align2::CENTER_CENTER, seconds, fonts::bold(17.0), ink);
}

fn tallies(ui: &Ui, start: Pos2, seat: Seat, &Standing { status, pieces }: &Standing, language: Language) {
    let (palette, painter) = (theme::palette(ui), ui.painter());
    let explain = |rect: Rect, key, count: usize| {
        let meaning = |ui: &mut Ui| drop(ui.label(tr!(language, key, count = count, limit = TIMEOUT_LIMIT)));
        ui.interact(rect, ui.id().with((seat, key)), Sense::hover()).on_hover_ui(meaning);
    };
    for pip in 0..TIMEOUT_LIMIT {
        let fill = if pip < status.timeouts { palette.danger } else { Color32::TRANSPARENT };
        painter.circle(
            start + vec2(5.0 + f32::from(pip) * 10.5, 0.0),
            3.5,
            fill,
            Stroke::new(1.0, palette.muted),
        );
    }
    let mut last = Align2::LEFT_CENTER.anchor_size(start, vec2(52.0, 16.0));
    explain(last, "card-timeouts", status.timeouts.into());
    let mut tally = |text: String, colour, key, count| {
        last = painter.text(
            last.right_center() + vec2(9.0, 0.0),
            Align2::LEFT_CENTER,
            text,
            fonts::text(13.0),
            colour,
        );
        explain(last, key, count);
    };
    tally(format!("{} {pieces}", icon::STACK), palette.text, "card-pieces", pieces);
    if status.commander_fallen {
        tally(
            format!("{} {}", icon::SKULL, tr!(language, "card-commander-sign")),
            palette.danger,
            "card-commander",
            1,
        );
    }
    if let count @ 1.. = status.blocked_turns {
        tally(format!("{} {count}", icon::PROHIBIT), palette.danger, "card-blocked", count.into());
    }
}
