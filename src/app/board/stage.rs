//! What the screens want shown this frame. Bevy's entities are kept equal to it.

use bevy_egui::egui::{Color32, Pos2};

use crate::{
    app::art::Art,
    rules::{Cell, PieceId, Point, Seat},
};

/// What an entity of the window's world stands for.
#[derive(bevy::prelude::Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Backdrop,
    Board,
    Node(Point),
    Piece(PieceId),
    Drafted(Cell),
    Note(PieceId),
    Trail(Seat),
    /// One of the moves of a piece whose life is shown, by its index.
    Life(usize),
    LastMove(Seat),
    Badge(Seat),
    Cursor,
    /// The route of a suggested move, and each of its ends.
    Advice(Option<Point>),
    Effect(usize),
}

/// Back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Backdrop,
    Board,
    Trails,
    Pieces,
    Hints,
    Badges,
    Lifted,
    Effects,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prop {
    pub role: Role,
    pub art: Art,
    pub layer: Layer,
    /// In physical pixels from the window's top left corner.
    pub centre: Pos2,
    pub scale: f32,
    pub quarter_turns: i8,
    pub tint: Color32,
}

#[derive(Default)]
pub struct Stage {
    pub props: Vec<Prop>,
}

impl Stage {
    /// Within a layer, later props cover earlier ones.
    pub fn add(&mut self, role: Role, art: Art, layer: Layer, centre: Pos2) -> &mut Prop {
        self.props.push_mut(Prop {
            role,
            art,
            layer,
            centre,
            scale: 1.0,
            quarter_turns: 0,
            tint: Color32::WHITE,
        })
    }
}
