//! Fits the board into the room that the panels leave, and keeps an entity for it and for each node.

use siguo_rules::Draft;

use super::{
    components::{Layer, Node, Picture, Pose, init_board_resource, reconcile},
    playback::Playback,
};
use crate::app::{art::Geometry, prelude::*};

const SIDE_MARGIN: f32 = 12.0;

/// The seat at the bottom of the screen.
#[derive(Resource, Clone, Copy, PartialEq, Deref)]
pub struct BottomSeat(pub Seat);

impl Default for BottomSeat {
    fn default() -> Self {
        Self(Seat::South)
    }
}

/// Inserted in place of a [`Playback`], to show one home with a layout in the making.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct ShownDraft(pub Draft);

/// Where the board is. `area` is in egui's points, and `geometry` in physical pixels.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Placement {
    pub area: Rect,
    pub geometry: Geometry,
    pub pixels_per_point: f32,
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Pose, Picture::Board, Layer::Board)]
struct Map;

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<BottomSeat>(app);
    let systems = (fit, spawn_nodes.run_if(resource_exists_and_changed::<Placement>));
    app.add_systems(UiPass, systems.chain().in_set(UiSet::Layout));
}

impl Placement {
    pub fn tile(&self, point: Point) -> Rect {
        Rect::from_center_size(self.geometry.centre(point), self.geometry.tile_at(point))
            / self.pixels_per_point
    }

    pub fn point_at(&self, position: Pos2) -> Option<Point> {
        self.geometry.point_at(position * self.pixels_per_point)
    }
}

fn fit(
    ui: Res<RootUi>,
    (playback, draft): (Option<Res<Playback>>, Option<Res<ShownDraft>>),
    bottom: Res<BottomSeat>,
    settings: Res<Settings>,
    before: Option<Res<Placement>>,
    mut commands: Commands,
) {
    let (area, pixels_per_point) = (ui.available_rect_before_wrap(), ui.pixels_per_point());
    let geometry = match (playback, draft) {
        (Some(view), _) => {
            let room = area.shrink2(vec2(SIDE_MARGIN, 0.0)) * pixels_per_point;
            Geometry::fit(room, view.rules().board, **bottom, settings.turn_tiles)
        }
        (_, Some(_)) => Geometry::fit_home(area * pixels_per_point),
        _ => return,
    };
    let placement = Placement { area, geometry, pixels_per_point };
    if before.as_deref() != Some(&placement) {
        commands.insert_resource(placement);
    }
}

fn spawn_nodes(
    placement: Res<Placement>,
    map: Query<(Entity, &Map)>,
    nodes: Query<(Entity, &Node)>,
    mut commands: Commands,
) {
    reconcile(&mut commands, &map, [Map]);
    reconcile(&mut commands, &nodes, placement.geometry.points().iter().map(Node));
}
