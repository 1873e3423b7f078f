//! The list of a game's moves, with what else happened between them.

use siguo_rules::{Event, Outcome, Played, Spoken, Viewer};

use crate::app::{
    board::{FriendsNames, PointedMove},
    prelude::*,
    widgets::ROW,
};

enum Row<'a> {
    Move(usize),
    Remark(&'a Event),
    Call(Spoken),
    /// By its place in the list's `branches`.
    Branch(usize),
}

/// What was clicked.
#[derive(Clone, Copy)]
pub enum Choice {
    Step(usize),
    Branch(usize),
}

pub struct MoveList<'a> {
    pub game: &'a View,
    /// Whose knowledge it shows.
    pub known: &'a View,
    pub calls: &'a [Spoken],
    pub names: &'a FriendsNames,
    /// The step on the board, and whether to scroll to it. Without one the list stays at its end.
    pub current: Option<(usize, bool)>,
    /// What ends the row of the move with this number.
    pub mark: &'a dyn Fn(u32) -> Option<(String, Color32)>,
    /// Variations, each with the step that it starts after.
    pub branches: &'a [(usize, String)],
}

impl<'a> MoveList<'a> {
    pub fn live(view: &'a View, names: &'a FriendsNames) -> Self {
        Self { game: view, known: view, calls: &[], names, current: None, mark: &|_| None, branches: &[] }
    }

    /// Each row with the step that it belongs to.
    fn rows(&self) -> Vec<(usize, Row<'a>)> {
        let (mut step, mut moves, mut rows) = (0, 0.., Vec::new());
        let mut calls = self.calls.iter().copied().peekable();
        for event in self.game.events() {
            match event {
                Event::Settled(progress) => {
                    while let Some(spoken) = calls.next_if(|spoken| spoken.moves <= progress.turn_state.moves)
                    {
                        rows.push((step, Row::Call(spoken)));
                    }
                    step += 1;
                }
                Event::Moved { .. } => rows.extend(moves.next().map(|index| (step, Row::Move(index)))),
                _ if event.is_remark() => rows.push((step, Row::Remark(event))),
                _ => {}
            }
        }
        // A variation stands under the move that it takes the place of.
        rows.extend(
            self.branches.iter().enumerate().map(|(place, (step, _))| (step + 1, Row::Branch(place))),
        );
        rows.sort_by_key(|&(step, _)| step);
        rows
    }

    pub fn show(&self, ui: &mut Ui, language: Language, commands: &mut Commands) -> Option<Choice> {
        let rows = self.rows();
        if rows.is_empty() && self.current.is_none() {
            widgets::hint(
                ui,
                tr!(language, if self.game.rules().has_layouts() { "moves-none" } else { "flip-moves-none" }),
            );
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = widgets::rest(if self.current.is_some() { "replayed-moves" } else { "live-moves" })
            .stick_to_bottom(self.current.is_none());
        if let Some((current, true)) = self.current {
            let (place, room) =
                (rows.partition_point(|&(step, _)| step < current) as f32 * ROW, ui.available_height());
            area = area.vertical_scroll_offset(
                (place + (ROW - room) / 2.0).min(rows.len() as f32 * ROW - room).max(0.0),
            );
        }
        let shown =
            area.show_rows(ui, ROW, rows.len(), |ui, shown| {
                rows[shown]
                    .iter()
                    .filter(|(step, row)| self.row(ui, language, *step, row, commands))
                    .map(|(step, row)| {
                        if let Row::Branch(place) = row {
                            Choice::Branch(*place)
                        } else {
                            Choice::Step(*step)
                        }
                    })
                    .fold(None, |_, choice| Some(choice))
            });
        shown.inner
    }

    fn row(&self, ui: &mut Ui, language: Language, step: usize, row: &Row, commands: &mut Commands) -> bool {
        let palette = theme::palette(ui);
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
        let is_current = self.current.is_some_and(|(current, _)| current == step);
        widgets::paint_row(ui, &response, is_current && !matches!(row, Row::Call(_) | Row::Branch(_)));
        let aside = |text: &str, colour| {
            widgets::paint_line(ui, rect, Align2::CENTER_CENTER, text, fonts::text(12.0), colour)
        };
        let explanation = match *row {
            Row::Move(index) => {
                let played = &self.game.moves()[index];
                let mut room = rect;
                if let Some((text, colour)) = (self.mark)(index as u32 + 1) {
                    let at = rect.right_center() - vec2(8.0, 0.0);
                    room.max.x =
                        ui.painter().text(at, Align2::RIGHT_CENTER, text, fonts::bold(13.0), colour).left();
                }
                paint_move(ui, room, language, self.known, index, played);
                if response.hovered() {
                    commands.write_message(PointedMove(*played));
                }
                theme::look(ui).coordinates.then(|| words::squares(played.step, self.game))
            }
            Row::Remark(event) => {
                aside(
                    &words::remark(event, self.game, self.names, language).unwrap_or_default(),
                    palette.accent,
                );
                None
            }
            Row::Branch(place) => {
                let text = format!("{} {}", icon::GIT_BRANCH, self.branches[place].1);
                let room = rect.with_min_x(rect.left() + 40.0);
                widgets::paint_line(ui, room, Align2::LEFT_CENTER, &text, fonts::text(12.0), palette.accent);
                None
            }
            Row::Call(spoken) => {
                let said = words::said(spoken, self.known, language);
                let text = tr!(
                    language,
                    "shout-line",
                    seat = self.names.of(spoken.seat, self.game, language),
                    said = said
                );
                aside(&format!("{} {text}", icon::MEGAPHONE), palette.muted);
                Some(text)
            }
        };
        explanation.into_iter().fold(response, |response, text| response.on_hover_text(text)).clicked()
    }
}

pub fn paint_move(ui: &Ui, rect: Rect, language: Language, known: &View, index: usize, played: &Played) {
    let palette = theme::palette(ui);
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    ui.painter().text(at(20.0), Align2::RIGHT_CENTER, index + 1, fonts::text(11.0), palette.muted);
    let (tile, face) =
        (Rect::from_center_size(at(36.0), vec2(24.0, 18.0)), known.piece(played.piece).rank.into());
    widgets::paint_tile(ui, tile, known.piece(played.piece).paint, face, language);
    let is_enemy =
        matches!(known.viewer(), Viewer::Seat(me) if known.rules().enemies(me).contains(played.seat));
    let [won, fell] = if is_enemy { [palette.danger, palette.good] } else { [palette.good, palette.danger] };
    let colour = match played.fight {
        Some((_, Outcome::AttackerWon)) => won,
        Some((_, Outcome::AttackerFell)) => fell,
        Some((_, Outcome::BothFell)) => palette.text,
        None => palette.muted,
    };
    let (room, font) =
        (rect.with_min_x(at(53.0).x), fonts::text(if language == Language::Zh { 13.0 } else { 11.5 }));
    widgets::paint_line(
        ui,
        room,
        Align2::LEFT_CENTER,
        &words::sentence(played, known, language),
        font,
        colour,
    );
}
