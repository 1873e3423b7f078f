//! Puts a board and what a view knows of its pieces on the stage.

use bevy_egui::egui::{Color32, Pos2, Rect, Ui, vec2};

use super::{Geometry, Layer, Prop, Role, Stage};
use crate::{
    app::{
        Desk,
        art::{Art, Face, Hint, TrailEnd, trail_bounds},
        theme::Theme,
    },
    language::Language,
    rules::{
        BoardKind, Draft, Event, Fate, Field, Mark, Marks, Move, PieceId, Played, Point, Seat, SeenPiece,
        View, movement, route,
    },
};

/// Where a board is in the window, both in egui's points and in the stage's pixels.
#[derive(Clone, Copy)]
pub struct Placement {
    pub area: Rect,
    pub geometry: Geometry,
    pixels_per_point: f32,
}

impl Placement {
    pub fn new(ui: &Ui, desk: &Desk, area: Rect, board: BoardKind, bottom: Seat) -> Self {
        let pixels_per_point = ui.pixels_per_point();
        let geometry = Geometry::fit(area * pixels_per_point, board, bottom, desk.settings.turn_tiles);
        Self { area, geometry, pixels_per_point }
    }

    pub fn of_home(ui: &Ui, area: Rect) -> Self {
        let pixels_per_point = ui.pixels_per_point();
        Self { area, geometry: Geometry::fit_home(area * pixels_per_point), pixels_per_point }
    }

    pub fn to_points(self, pixels: Pos2) -> Pos2 {
        pixels / self.pixels_per_point
    }

    pub fn to_pixels(self, points: Pos2) -> Pos2 {
        points * self.pixels_per_point
    }

    pub fn tile(&self, point: Point) -> Rect {
        Rect::from_center_size(self.geometry.centre(point), self.geometry.tile_at(point))
            / self.pixels_per_point
    }

    pub fn point_at(&self, points: Pos2) -> Option<Point> {
        self.geometry.point_at(self.to_pixels(points))
    }
}

pub struct Scene<'a> {
    stage: &'a mut Stage,
    pub geometry: Geometry,
    theme: Theme,
    language: Language,
}

impl<'a> Scene<'a> {
    /// Starts with the empty board.
    pub fn new(desk: &'a mut Desk, geometry: Geometry) -> Self {
        Self::on(&mut desk.stage, desk.settings.theme, desk.language, geometry)
    }

    pub fn on(stage: &'a mut Stage, theme: Theme, language: Language, geometry: Geometry) -> Self {
        stage.add(Role::Board, Art::Board(theme, geometry), Layer::Board, geometry.bounds().center());
        Self { stage, geometry, theme, language }
    }

    /// The living pieces with their notes. `lifted` is one that is sliding or in the hand, and where it is.
    pub fn pieces(&mut self, view: &View, marks: &Marks, lifted: Option<(Point, Pos2)>) {
        for piece in view.pieces().filter(|piece| piece.fate == Fate::Alive) {
            let (layer, centre) = self.placed(piece.at, lifted);
            self.tile(Role::Piece(piece.id), piece, layer, centre).scale =
                if layer == Layer::Lifted { 1.1 } else { 1.0 };
            if let Some(mark) = marks.on(piece) {
                self.note(piece, mark, layer, centre);
            }
        }
    }

    /// A layout in the south home.
    pub fn draft(&mut self, draft: &Draft, lifted: Option<(Point, Pos2)>) {
        for (cell, rank) in draft.pieces() {
            let at = Point::in_home(Seat::South, cell);
            let (layer, centre) = self.placed(at, lifted);
            let art = Art::Tile(Seat::South, Face::Known(rank), self.language, self.geometry.tile);
            self.stage.add(Role::Drafted(cell), art, layer, centre);
        }
    }

    fn placed(&self, at: Point, lifted: Option<(Point, Pos2)>) -> (Layer, Pos2) {
        match lifted {
            Some((from, centre)) if from == at => (Layer::Lifted, centre),
            _ => (Layer::Pieces, self.geometry.centre(at)),
        }
    }

    /// Once the game is over, defeated armies are shown dimmed where they last stood.
    pub fn fallen_armies(&mut self, view: &View) {
        let mut taken = view.occupancy().all();
        for event in view.events().iter().rev().filter(|_| view.is_over()) {
            let &Event::Defeated { seat, .. } = event else { continue };
            for piece in view.army(seat).filter(|piece| piece.fate == Fate::Withdrawn) {
                if !taken.contains(piece.at) {
                    taken.insert(piece.at);
                    let centre = self.geometry.centre(piece.at);
                    self.tile(Role::Piece(piece.id), piece, Layer::Pieces, centre).tint =
                        Color32::from_gray(175);
                }
            }
        }
    }

    /// The last move of each seat still standing, and the very last move in any case.
    pub fn trails(&mut self, view: &View) {
        let geometry = self.geometry;
        let last = view.moves().last().map(|played| played.piece.seat());
        let mut badged = Vec::new();
        let mut seats: Vec<_> = view.standing().iter().chain(last).collect();
        seats.sort_unstable();
        seats.dedup();
        let latest = |seat| view.moves().iter().rposition(|played| played.piece.seat() == seat);
        let mut numbers: Vec<usize> = seats.into_iter().filter_map(latest).collect();
        numbers.sort_unstable();
        for played in numbers.into_iter().rev().map(|number| view.moves()[number]) {
            let (seat, to) = (played.piece.seat(), played.step.to);
            let stands = view.piece_at(to).is_some_and(|piece| piece.id == played.piece);
            let end = if stands { TrailEnd::Dot } else { TrailEnd::Cross };
            self.trail(Role::Trail(seat), &played, end).tint =
                Color32::from_white_alpha(if Some(seat) == last { 255 } else { 170 });
            if stands {
                self.hint(Role::LastMove(seat), Hint::LastMove(seat), to).layer = Layer::Trails;
            }
            if let Some((_, outcome)) = played.fight.filter(|_| !badged.contains(&to)) {
                badged.push(to);
                let corner = (geometry.centre(to) + geometry.tile_at(to) * vec2(0.5, -0.45)).round();
                self.stage.add(
                    Role::Badge(seat),
                    Art::Badge(outcome, self.language, geometry.tile),
                    Layer::Badges,
                    corner,
                );
            }
        }
    }

    /// Every move of one piece, and a ring where it started.
    pub fn life(&mut self, view: &View, piece: PieceId) {
        let mut drawn = Vec::new();
        for (index, played) in view.moves().iter().enumerate().filter(|(_, played)| played.piece == piece) {
            if !drawn.contains(&played.step) {
                drawn.push(played.step);
                // Over the other pieces, which did not stand there then.
                self.trail(Role::Life(index), played, TrailEnd::Dot).layer = Layer::Hints;
            }
        }
        self.hint(Role::Cursor, Hint::Cursor, piece.start());
    }

    /// Where one of a seat's pieces may go.
    pub fn targets(&mut self, view: &View, seat: Seat, from: Point) {
        for point in movement::targets(view, seat, from).into_iter().flatten() {
            self.hint(
                Role::Node(point),
                if view.piece_at(point).is_some() { Hint::Attack } else { Hint::Step },
                point,
            );
        }
    }

    /// A move that has not been made.
    pub fn advice(&mut self, view: &View, step: Move) {
        let Some(piece) = view.piece_at(step.from) else { return };
        let played = Played { piece: piece.id, step, fight: None, occupied: view.occupancy().all() };
        self.trail(Role::Advice(None), &played, TrailEnd::Dot);
        self.hint(Role::Advice(Some(step.from)), Hint::Selected, step.from);
        self.hint(Role::Advice(Some(step.to)), Hint::Cursor, step.to);
    }

    fn trail(&mut self, role: Role, played: &Played, end: TrailEnd) -> &mut Prop {
        let route = route(self.geometry.board.graph(), played.occupied, played.step);
        let centre = trail_bounds(&route, &self.geometry).center();
        self.stage.add(
            role,
            Art::Trail(played.piece.seat(), route, end, self.geometry),
            Layer::Trails,
            centre,
        )
    }

    pub fn hint(&mut self, role: Role, hint: Hint, at: Point) -> &mut Prop {
        let art = Art::Hint(hint, self.theme, self.geometry.tile);
        let prop = self.stage.add(role, art, Layer::Hints, self.geometry.centre(at));
        prop.quarter_turns = self.geometry.turns(at);
        prop
    }

    pub fn tile(&mut self, role: Role, piece: &SeenPiece, layer: Layer, centre: Pos2) -> &mut Prop {
        let art = Art::Tile(piece.id.seat(), piece.rank.into(), self.language, self.geometry.tile);
        let prop = self.stage.add(role, art, layer, centre);
        prop.quarter_turns = self.geometry.turns(piece.at);
        prop
    }

    fn note(&mut self, piece: &SeenPiece, mark: Mark, layer: Layer, centre: Pos2) {
        self.stage.add(
            Role::Note(piece.id),
            Art::Note(mark, self.language, self.geometry.tile),
            layer,
            centre,
        );
    }
}
