//! A player's pencilled guesses about unknown pieces.

use std::collections::BTreeMap;

use bevy_egui::egui::{Align2, Area, Frame, Grid, Id, Key, Order, Rect, Ui, vec2};

use crate::{
    app::widgets::Button,
    language::{Describe, Language},
    rules::{PieceId, Rank, SeenPiece},
    tr,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Rank(Rank),
    Unsure,
    Beware,
    Big,
    Small,
}

impl Mark {
    fn all() -> impl Iterator<Item = Self> {
        Rank::ALL.into_iter().map(Self::Rank).chain([Self::Unsure, Self::Beware, Self::Big, Self::Small])
    }

    pub fn sign(self, language: Language) -> String {
        match (self, language) {
            (Self::Rank(rank), Language::Zh) => rank.sign().to_string(),
            (Self::Rank(rank), Language::En) => match rank.strength() {
                Some(strength) => strength.to_string(),
                None => rank.describe(language).chars().take(1).collect(),
            },
            (Self::Unsure, _) => "?".into(),
            (Self::Beware, _) => "!".into(),
            (Self::Big, _) => tr!(language, "mark-big"),
            (Self::Small, _) => tr!(language, "mark-small"),
        }
    }
}

/// Kept by piece, so a mark follows its piece and leaves the board with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(BTreeMap<PieceId, Mark>);

impl Marks {
    /// A piece that is known needs no guess.
    pub fn on(&self, piece: &SeenPiece) -> Option<Mark> {
        self.0.get(&piece.id).copied().filter(|_| piece.rank.is_none())
    }

    /// The menu beside a piece. Returns whether it stays open.
    pub fn menu(&mut self, ui: &Ui, language: Language, piece: PieceId, tile: Rect) -> bool {
        let area = Area::new(Id::new("marks")).order(Order::Foreground).pivot(Align2::LEFT_CENTER);
        let shown = area.fixed_pos(tile.right_center() + vec2(6.0, 0.0)).show(ui.ctx(), |ui| {
            Frame::menu(ui.style()).show(ui, |ui| self.choices(ui, language, piece)).inner
        });
        let pressed_outside =
            ui.input(|input| input.pointer.any_pressed()) && !shown.response.contains_pointer();
        !(shown.inner || pressed_outside || ui.input(|input| input.key_pressed(Key::Escape)))
    }

    fn choices(&mut self, ui: &mut Ui, language: Language, piece: PieceId) -> bool {
        let mut chosen = false;
        ui.set_width(4.0 * 40.0 + 3.0 * 4.0);
        Grid::new("marks").spacing([4.0, 4.0]).min_col_width(40.0).max_col_width(40.0).show(ui, |ui| {
            for (place, mark) in Mark::all().enumerate() {
                let button = Button::new(mark.sign(language)).wide();
                let mut response = ui.add(button.lit(self.0.get(&piece) == Some(&mark)));
                if let Mark::Rank(rank) = mark {
                    response = response.on_hover_text(rank.describe(language));
                }
                if response.clicked() {
                    self.0.insert(piece, mark);
                    chosen = true;
                }
                if place % 4 == 3 {
                    ui.end_row();
                }
            }
        });
        if Button::new(tr!(language, "mark-clear")).wide().clicked_if(self.0.contains_key(&piece), ui) {
            self.0.remove(&piece);
            chosen = true;
        }
        chosen
    }
}
