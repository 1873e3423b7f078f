//! Each side's strength over a game, marked with its fights, fallen commanders and defeats.

use egui_plot::{Line, MarkerShape, PlotUi, Points, VLine};
use siguo_replays::{Perspective, Timeline};
use siguo_rules::{Event, Fate};

use super::transport::Transport;
use crate::app::prelude::*;

struct Side {
    seat: Seat,
    paint: Seat,
    strength: Vec<[f64; 2]>,
    commanders: Vec<[f64; 2]>,
    defeats: Vec<[f64; 2]>,
}

#[derive(Resource)]
pub(super) struct StrengthGraph {
    perspective: Perspective,
    sides: Vec<Side>,
    fights: Vec<[f64; 2]>,
}

/// Roughly in lieutenants, as players reckon a trade.
fn worth(rank: Rank) -> f64 {
    [16.0, 11.0, 7.0, 4.5, 3.0, 2.0, 1.4, 1.0, 2.5, 6.5, 2.5, 2.5][rank.index()]
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(AppSet::Follow).run_if(in_state(Screen::Viewer)));
    app.add_systems(OnExit(Screen::Viewer), remove::<StrengthGraph>);
}

fn follow(transport: Res<Transport>, graph: Option<Res<StrengthGraph>>, mut commands: Commands) {
    if graph.is_none_or(|graph| graph.perspective != transport.perspective) {
        commands.insert_resource(StrengthGraph::new(&transport.game, transport.perspective));
    }
}

impl StrengthGraph {
    /// Through a seat's eyes it counts pieces, since their worth would give the ranks away.
    fn new(timeline: &Timeline, perspective: Perspective) -> Self {
        let mut view = timeline.view(0, Perspective::FaceUp);
        let rules = *view.rules();
        // In the flip game a piece's owner is known only later.
        let end = timeline.view(timeline.last_step(), Perspective::FaceUp);
        let side = |seat| Side {
            seat,
            paint: end.paint_of(seat),
            strength: Vec::new(),
            commanders: Vec::new(),
            defeats: Vec::new(),
        };
        let mut sides: Vec<Side> = rules.seats().iter().take(2).map(side).collect();
        let weight = |rank| if perspective == Perspective::FaceUp { worth(rank) } else { 1.0 };
        let whole = Rank::army().map(weight).sum::<f64>() * rules.side(Seat::South).len() as f64;
        for step in 0..=timeline.last_step() {
            let events = step.checked_sub(1).map_or(&[][..], |before| timeline.events_after(before));
            view.extend(events.iter().copied());
            for side in &mut sides {
                let seats = rules.side(side.seat);
                let own =
                    end.pieces().filter(|piece| seats.iter().any(|seat| end.paint_of(seat) == piece.paint));
                let alive = own.filter(|piece| view.piece(piece.id).fate == Fate::Alive);
                let at = [step as f64, alive.filter_map(|piece| piece.rank).map(weight).sum::<f64>() / whole];
                side.strength.push(at);
                for event in events {
                    match *event {
                        Event::FlagShown { seat, .. } if seats.contains(seat) => side.commanders.push(at),
                        Event::Defeated { seat, .. } if seats.contains(seat) => side.defeats.push(at),
                        _ => {}
                    }
                }
            }
        }
        Self { perspective, sides, fights: timeline.fights().map(|step| [step as f64, -0.08]).collect() }
    }

    /// Returns the step that was clicked, or dragged to.
    pub fn show(&self, ui: &mut Ui, language: Language, current: usize) -> Option<usize> {
        let palette = theme::palette(ui);
        let about = if self.perspective == Perspective::FaceUp { "graph-strength" } else { "graph-pieces" };
        ui.horizontal(|ui| {
            for side in &self.sides {
                let share = side.strength.get(current).map_or(0.0, |at| at[1]);
                let colour = lacquer(side.paint).0.lerp_to_gamma(palette.text, 0.3);
                ui.label(
                    RichText::new(format!("— {:.0}%", share * 100.0)).font(fonts::bold(12.0)).color(colour),
                );
            }
            widgets::from_the_right(ui, |ui| {
                ui.label(RichText::new(tr!(language, "graph-legend")).size(11.0).color(palette.muted))
            });
        });
        seeking_plot(ui, [current, self.sides[0].strength.len()], tr!(language, about), |plot| {
            plot.points(Points::new("", self.fights.clone()).radius(1.2).color(palette.muted));
            for side in &self.sides {
                let colour = lacquer(side.paint).0.lerp_to_gamma(palette.text, 0.15);
                plot.line(Line::new("", side.strength.clone()).color(colour).width(2.0));
                plot.points(
                    Points::new("", side.commanders.clone())
                        .shape(MarkerShape::Diamond)
                        .radius(4.5)
                        .color(colour),
                );
                plot.points(
                    Points::new("", side.defeats.clone())
                        .shape(MarkerShape::Cross)
                        .radius(5.5)
                        .color(palette.text),
                );
            }
        })
    }
}

/// A graph from 0 to 1 over a game's steps, with room for marks below. Returns the step that was asked for.
pub fn seeking_plot(
    ui: &mut Ui,
    [current, last]: [usize; 2],
    about: String,
    draw: impl FnOnce(&mut PlotUi),
) -> Option<usize> {
    let accent = theme::palette(ui).accent;
    let plot = widgets::still_plot("game").height(76.0).show_axes(false).show_grid(false);
    let shown = plot
        .set_margin_fraction(vec2(0.0, 0.03))
        .include_x(-(last as f64) * 0.13)
        .include_y(-0.12)
        .include_y(1.04)
        .sense(Sense::CLICK | Sense::DRAG)
        .show(ui, |plot| {
            draw(plot);
            plot.vline(VLine::new("", current as f64).color(accent).width(1.5));
        });
    for share in [0.0, 0.5, 1.0] {
        let y = shown.transform.position_from_point_y(share);
        let at = Pos2::new(shown.response.rect.left() + 3.0, y.max(shown.response.rect.top() + 7.0));
        let muted = theme::palette(ui).muted;
        ui.painter().hline(shown.response.rect.x_range(), y, (1.0, muted.gamma_multiply(0.25)));
        ui.painter().text(at, Align2::LEFT_CENTER, format!("{:.0}%", share * 100.0), fonts::text(9.5), muted);
    }
    let pointer = shown.response.interact_pointer_pos();
    shown.response.on_hover_text(about);
    pointer.map(|at| shown.transform.value_from_position(at).x.round().max(0.0) as usize)
}
