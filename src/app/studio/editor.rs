//! The editor: its tools, and saving what it holds.

use bevy_egui::egui::{Frame, Key, KeyboardShortcut, Modifiers, Panel, Ui};
use egui_phosphor::regular as icon;

use super::{
    Bench, Wish, details::Details, draft_of, export, history::History, home_board::HomeBoard,
    insight::Insight,
};
use crate::{
    ai::{self, Style},
    app::{
        Desk,
        sound::Sound,
        widgets::{self, Button},
    },
    files::layouts::{Card, SavedDraft, Shelf},
    language::Describe,
    rules::{Cell, Draft},
    tr,
};

pub struct Editor {
    history: History,
    /// The draft as it was loaded or saved, if it can be had again.
    clean: Option<SavedDraft>,
    on_disk: SavedDraft,
    details: Details,
    style: Style,
    board: HomeBoard,
    insight: Insight,
}

impl Editor {
    pub fn open(desk: &mut Desk, shelf: &Shelf) -> Self {
        let kept = SavedDraft::load(&desk.store).unwrap_or_else(|fault| {
            desk.warn(tr!(desk.language, "draft-unread", cause = fault.describe(desk.language)));
            None
        });
        let (draft, clean) = match kept {
            Some(draft) => {
                let card = draft.editing.as_ref().and_then(|id| shelf.get(id));
                let clean = card.map(|card| draft_of(card, draft.editing.clone()));
                (draft, clean)
            }
            None => {
                let fresh = SavedDraft { draft: ai::deploy(&mut desk.rng).into(), ..SavedDraft::default() };
                (fresh.clone(), Some(fresh))
            }
        };
        Self {
            on_disk: draft.clone(),
            history: History::new(draft),
            clean,
            details: Details::default(),
            style: Style::Solid,
            board: HomeBoard::default(),
            insight: Insight::default(),
        }
    }

    fn is_clean(&self) -> bool {
        let now = SavedDraft { pins: Vec::new(), ..self.history.now.clone() };
        self.clean.as_ref() == Some(&now)
    }

    pub fn would_lose_work(&self, incoming: &SavedDraft) -> bool {
        let now = &self.history.now;
        !(self.is_clean() || now.draft == Draft::default() || now == incoming)
    }

    pub fn load(&mut self, draft: SavedDraft) {
        (self.clean, self.board) = (Some(draft.clone()), HomeBoard::default());
        self.history = History::new(draft);
    }

    /// Writes the draft whenever it has changed, so that it survives the window.
    pub fn keep(&mut self, desk: &mut Desk) {
        if self.on_disk != self.history.now {
            self.on_disk = self.history.now.clone();
            desk.or_warn(self.on_disk.save(&desk.store));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, bench: &mut Bench) -> Option<Wish> {
        let panel = Panel::left("card").resizable(false).exact_size(226.0).frame(widgets::panel_frame(ui));
        let wish = panel.show(ui, |ui| self.card(ui, desk, bench)).inner;
        let draft = self.history.now.draft;
        let overlay = widgets::side_panel(ui, 262.0, |ui| {
            self.insight.show(ui, desk, &draft, self.board.rank_in_hand(&draft))
        });
        let tools = Panel::top("tools")
            .resizable(false)
            .show_separator_line(false)
            .frame(Frame::new().inner_margin(10));
        tools.show(ui, |ui| ui.horizontal(|ui| self.tools(ui, desk)));
        self.board.show(ui, desk, &mut self.history, &overlay);
        if draft != self.history.now.draft {
            desk.play(Sound::Move);
            ui.request_repaint();
        }
        wish
    }

    fn tools(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (language, history) = (desk.language, &mut self.history);
        let shortcut = |ui: &Ui, modifiers, key| {
            !ui.text_edit_focused()
                && ui.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(modifiers, key)))
        };
        let redo_keys = shortcut(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            || shortcut(ui, Modifiers::COMMAND, Key::Y);
        let tool = |key, sign| Button::new(tr!(language, key)).only_icon(sign);
        ui.add_space(((ui.available_width() - 470.0) / 2.0).max(0.0));
        if tool("undo", icon::ARROW_U_UP_LEFT).clicked_if(history.can_undo(), ui)
            || shortcut(ui, Modifiers::COMMAND, Key::Z)
        {
            history.undo();
        }
        if tool("redo", icon::ARROW_U_UP_RIGHT).clicked_if(history.can_redo(), ui) || redo_keys {
            history.redo();
        }
        if tool("deploy-mirror", icon::FLIP_HORIZONTAL).clicked(ui) {
            history.rearrange(Cell::mirrored);
        }
        if tool("editor-clear", icon::ERASER).clicked(ui) {
            history.change(Draft::default(), Vec::new());
        }
        ui.add_space(8.0);
        self.board.piece_tools(ui, language, history);
        ui.add_space(8.0);
        let styles = Style::ALL.map(|style| (style, style.describe(language)));
        ui.scope(|ui| widgets::drop_down(ui, "style", 100.0, &mut self.style, styles))
            .response
            .on_hover_text(self.style.about(language));
        let fill = ui.add(Button::new(tr!(language, "editor-fill")).icon(icon::MAGIC_WAND));
        if fill.on_hover_text(tr!(language, "editor-fill-about")).clicked() {
            let kept = history.kept();
            match ai::fill(&kept, self.style, &mut desk.rng) {
                Some(layout) => history.change(layout.into(), kept.pieces().map(|(cell, _)| cell).collect()),
                None => desk.inform(tr!(language, "editor-fill-impossible")),
            }
        }
    }

    fn card(&mut self, ui: &mut Ui, desk: &mut Desk, bench: &mut Bench) -> Option<Wish> {
        let language = desk.language;
        let card = self.finished();
        let play = widgets::split(ui, "card foot", |ui| {
            ui.add_enabled_ui(card.is_some(), |ui| export::buttons(ui, desk, bench, card.as_ref())).inner
        });
        let SavedDraft { name, notes, tags, editing, .. } = &mut self.history.now;
        self.details.show(ui, language, name, notes, tags);
        let is_stored = editing.as_ref().is_some_and(|id| bench.shelf.get(id).is_some());
        let is_saved = is_stored && self.is_clean();
        let save = Button::new(tr!(language, if is_saved { "editor-saved" } else { "editor-save" }))
            .icon(icon::FLOPPY_DISK);
        let by_key = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S));
        let save = save.primary().wide().clicked_if(card.is_some() && !is_saved, ui) || by_key;
        let (copy, new) = ui.columns_const(|[left, right]| {
            let copy = Button::new(tr!(language, "editor-save-copy"))
                .wide()
                .clicked_if(card.is_some() && is_stored, left);
            (copy, Button::new(tr!(language, "editor-new")).wide().clicked(right))
        });
        match card {
            Some(card) if save || copy => self.save(desk, &mut bench.shelf, card, is_stored && !copy),
            None => widgets::hint(ui, tr!(language, "editor-unfinished")),
            _ => {}
        }
        play.or(new.then(|| Wish::Edit(SavedDraft::default())))
    }

    fn finished(&self) -> Option<Card> {
        let SavedDraft { draft, name, notes, tags, .. } = self.history.now.clone();
        Some(Card { notes, tags, ..Card::new(name, draft.finished()?) })
    }

    fn save(&mut self, desk: &mut Desk, shelf: &mut Shelf, mut card: Card, replace: bool) {
        let (language, now) = (desk.language, &mut self.history.now);
        if card.name.trim().is_empty() {
            card.name = tr!(language, "layout-numbered", number = shelf.items().len() + 1);
        }
        let replaced = now.editing.clone().filter(|_| replace);
        let twin = shelf
            .items()
            .iter()
            .find(|item| item.card.layout == card.layout && Some(&item.id) != replaced.as_ref());
        let said = match twin {
            Some(twin) => tr!(language, "editor-saved-twin", name = twin.card.name.clone()),
            None => tr!(language, "editor-saved-as", name = card.name.clone()),
        };
        let saved = match replaced {
            Some(id) => {
                card.favourite = shelf.get(&id).is_some_and(|old| old.favourite);
                shelf.put(&id, card.clone()).map(|()| id)
            }
            None => shelf.add(card.clone()),
        };
        if let Some(id) = desk.or_warn(saved) {
            let clean = draft_of(&card, Some(id));
            *now = SavedDraft { pins: now.pins.clone(), ..clean.clone() };
            self.clean = Some(clean);
            desk.inform(said);
        }
    }
}
