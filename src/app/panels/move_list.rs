//! The list of a game's moves, with what else happened between them.

use crate::{
    app::prelude::*,
    rules::{Event, Outcome, Played},
};

const ROW: f32 = 22.0;

enum Row<'a> {
    Move(usize),
    Remark(&'a Event),
}

pub struct MoveList<'a> {
    pub game: &'a View,
    /// Whose knowledge the tiles show.
    pub known: &'a View,
    /// In a replay, the step on the board and whether to scroll to it. A live list stays at its end.
    pub current: Option<(usize, bool)>,
    pub has_comment: &'a dyn Fn(u32) -> bool,
}

impl<'a> MoveList<'a> {
    pub fn live(view: &'a View) -> Self {
        Self { game: view, known: view, current: None, has_comment: &|_| false }
    }

    /// Each row with the step that it belongs to.
    fn rows(&self) -> Vec<(usize, Row<'a>)> {
        let (mut step, mut moves, mut rows) = (0, 0.., Vec::new());
        for event in self.game.events() {
            match event {
                Event::Settled(_) => step += 1,
                Event::Moved { .. } => rows.extend(moves.next().map(|index| (step, Row::Move(index)))),
                _ if event.is_remark() => rows.push((step, Row::Remark(event))),
                _ => {}
            }
        }
        rows
    }

    /// Returns the step that was clicked.
    pub fn show(&self, ui: &mut Ui, language: Language) -> Option<usize> {
        let rows = self.rows();
        if rows.is_empty() && self.current.is_none() {
            widgets::hint(ui, tr!(language, "moves-none"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = ScrollArea::vertical()
            .id_salt(self.current.is_some())
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .stick_to_bottom(self.current.is_none());
        if let Some((current, true)) = self.current {
            let (place, room) =
                (rows.partition_point(|&(step, _)| step < current) as f32 * ROW, ui.available_height());
            area = area.vertical_scroll_offset(
                (place + (ROW - room) / 2.0).min(rows.len() as f32 * ROW - room).max(0.0),
            );
        }
        let shown = area.show_rows(ui, ROW, rows.len(), |ui, shown| {
            rows[shown]
                .iter()
                .filter(|(step, row)| self.row(ui, language, *step, row))
                .map(|&(step, _)| step)
                .fold(None, |_, step| Some(step))
        });
        shown.inner
    }

    fn row(&self, ui: &mut Ui, language: Language, step: usize, row: &Row) -> bool {
        let accent = theme::palette(ui).accent;
        let sense = if self.current.is_some() { Sense::CLICK } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), sense);
        if let Some((current, _)) = self.current {
            widgets::paint_row(ui, &response, current == step);
        }
        match *row {
            Row::Move(index) => {
                paint_move(ui, rect, language, self.known, index, &self.game.moves()[index]);
                if (self.has_comment)(index as u32 + 1) {
                    ui.painter().text(
                        rect.left_center() + vec2(211.0, 0.0),
                        Align2::CENTER_CENTER,
                        icon::CHAT_TEXT,
                        fonts::text(14.0),
                        accent,
                    );
                }
            }
            Row::Remark(event) => {
                let text = event.remark(language).unwrap_or_default();
                widgets::paint_line(ui, rect, Align2::CENTER_CENTER, &text, fonts::text(12.0), accent);
            }
        }
        response.clicked()
    }
}

pub fn paint_move(ui: &Ui, rect: Rect, language: Language, known: &View, index: usize, played: &Played) {
    let (palette, painter) = (theme::palette(ui), ui.painter());
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    painter.text(at(26.0), Align2::RIGHT_CENTER, index + 1, fonts::text(11.5), palette.muted);
    let tile = |x, id| {
        let face = known.piece(id).rank.into();
        widgets::paint_tile(ui, Rect::from_center_size(at(x), vec2(24.0, 18.0)), id.seat(), face, language);
    };
    tile(44.0, played.piece);
    painter.text(at(62.0), Align2::LEFT_CENTER, played.step, fonts::text(13.0), palette.text);
    if let Some((defender, outcome)) = played.fight {
        let colour = match outcome {
            Outcome::AttackerWon => palette.good,
            Outcome::AttackerFell => palette.danger,
            Outcome::BothFell => palette.text,
        };
        painter.text(at(148.0), Align2::CENTER_CENTER, outcome.describe(language), fonts::bold(12.5), colour);
        tile(183.0, defender);
    }
}
