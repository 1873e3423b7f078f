//! The replay viewer.

use bevy_egui::egui::{Key, Pos2, Sense, Ui};
use egui_phosphor::regular as icon;

use super::{
    Replays,
    actions::PlayOn,
    graph::Graph,
    life,
    transport::Transport,
    verdicts::{Choice, Verdicts},
    words,
};
use crate::{
    app::{
        Desk,
        art::Hint,
        board::{Placement, Role, Scene},
        file_dialog::FileDialog,
        play::{MoveList, SeatCard, table_title},
        screens::Screen,
        widgets::{self, Button},
    },
    files::games::{COMMENT_LIMIT, Game, GameId, Player},
    host::{Collection, Eyes, Timeline},
    language::{Describe, Language},
    rules::{Fate, Field, Marks, PieceId, Point, Seat, View},
    tr,
};

pub struct Viewer {
    /// `None` for a game that could not be kept.
    id: Option<GameId>,
    pub(super) game: Game,
    pub(super) transport: Transport,
    whole: View,
    graph: Graph,
    verdicts: Verdicts,
    /// The review is shown in place of the moves.
    reviewing: bool,
    pub(super) bottom: Seat,
    selected: Option<PieceId>,
    comments_unsaved: bool,
    pub(super) dialog: FileDialog,
    pub(super) play_on: Option<PlayOn>,
    /// The list that it was opened from, as it was left.
    list: Option<Box<Replays>>,
}

impl Viewer {
    pub fn new(desk: &mut Desk, id: Option<GameId>, game: Game, list: Option<Box<Replays>>) -> Self {
        let timeline = Timeline::new(&game.record);
        let seats = || game.record.setup.rules.seats().iter();
        let mine = seats().find(|&seat| game.players[seat] == Some(Player::Human));
        if let Some(damage) = &game.damage {
            desk.warn(tr!(desk.language, "replay-damaged", cause = damage.describe(desk.language)));
        }
        Self {
            whole: timeline.view(timeline.last_step(), Eyes::FaceUp),
            graph: Graph::new(&timeline, Eyes::FaceUp),
            verdicts: Verdicts::default(),
            reviewing: false,
            transport: Transport::new(timeline),
            bottom: mine.or(seats().next()).unwrap_or(Seat::South),
            selected: None,
            comments_unsaved: false,
            dialog: FileDialog::default(),
            play_on: None,
            id,
            game,
            list,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        self.transport.advance(desk);
        self.dialog.poll(desk);
        self.verdicts.poll();
        let back = widgets::side_panel(ui, 256.0, |ui| self.panel(ui, desk));
        self.board(ui, desk);
        if std::mem::take(&mut self.comments_unsaved)
            && let Some(id) = &self.id
        {
            desk.or_warn(Collection::save(&desk.store, id, &self.game));
        }
        let leave = || Screen::Replays(self.list.take().unwrap_or_else(|| Box::new(Replays::open(desk))));
        back.then(leave).or_else(|| self.play_on_dialog(ui, desk))
    }

    /// Returns whether to go back.
    fn panel(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        let language = desk.language;
        widgets::split(ui, "viewer foot", |ui| {
            if !self.reviewing {
                self.comment(ui, language);
            }
            self.actions(ui, desk);
        });
        let back = ui.horizontal(|ui| self.bar(ui, language)).inner;
        let (moves, all) = (self.transport.moves(), self.whole.moves().len());
        widgets::hint(
            ui,
            match self.transport.view.flow().ending {
                Some(ending) => format!("{} · {}", ending.verdict(language), ending.describe(language)),
                None => format!("{} · {moves} / {all}", table_title(self.whole.rules(), language)),
            },
        );
        let about = tr!(
            language,
            if self.transport.eyes == Eyes::FaceUp { "graph-strength" } else { "graph-pieces" }
        );
        let chances =
            self.reviewing.then(|| self.verdicts.graph(ui, language, self.transport.step)).flatten();
        let mut target = chances.unwrap_or_else(|| self.graph.show(ui, self.transport.step, about));
        self.transport.controls(ui, desk);
        let tabs = [(false, tr!(language, "tab-moves")), (true, tr!(language, "tab-review"))];
        self.transport.moved |= widgets::choice(ui, &mut self.reviewing, tabs);
        target = target.or(if self.reviewing { self.review(ui, desk) } else { self.lists(ui, language) });
        if let Some(step) = target.filter(|&step| step != self.transport.step) {
            self.transport.stop();
            self.transport.seek(step);
            ui.request_repaint();
        }
        back
    }

    fn bar(&mut self, ui: &mut Ui, language: Language) -> bool {
        let back = widgets::back_arrow(ui, language);
        let rules = *self.whole.rules();
        let seats = rules
            .seats()
            .iter()
            .map(|seat| (Eyes::Seat(seat), tr!(language, "eyes-seat", seat = seat.describe(language))));
        let options = [(Eyes::FaceUp, tr!(language, "eyes-all"))].into_iter().chain(seats);
        let mut eyes = self.transport.eyes;
        if widgets::drop_down(ui, "eyes", ui.available_width() - 36.0, &mut eyes, options) {
            self.look_through(eyes);
        }
        if Button::new(tr!(language, "replay-turn")).only_icon(icon::ARROWS_CLOCKWISE).clicked(ui)
            || widgets::typed(ui, Key::F)
        {
            self.bottom = self.bottom.clockwise(4 / rules.seats().len());
        }
        back
    }

    fn look_through(&mut self, eyes: Eyes) {
        self.transport.eyes = eyes;
        self.transport.seek(self.transport.step);
        self.graph = Graph::new(&self.transport.timeline, eyes);
        if let Eyes::Seat(seat) = eyes {
            self.bottom = seat;
        }
    }

    /// Returns the step to go to.
    fn review(&mut self, ui: &mut Ui, desk: &Desk) -> Option<usize> {
        (self.transport.moved, self.selected) = (false, None);
        match self.verdicts.show(ui, desk, &self.game.record, &self.transport, self.bottom)? {
            Choice::Step(step) => Some(step),
            Choice::Doubt(step, seat) => {
                self.look_through(Eyes::Seat(seat));
                Some(step)
            }
            Choice::TryAgain(seat) => {
                self.play_on = Some(PlayOn::at(seat));
                None
            }
        }
    }

    /// A piece's whole life when all is face up, and otherwise its life so far.
    fn life_view(&self) -> &View {
        if self.transport.eyes == Eyes::FaceUp { &self.whole } else { &self.transport.view }
    }

    fn lists(&mut self, ui: &mut Ui, language: Language) -> Option<usize> {
        if let Some(piece) = self.selected {
            if Button::new(tr!(language, "life-close")).icon(icon::LIST).wide().clicked(ui) {
                (self.selected, self.transport.moved) = (None, true);
            }
            return life::show(ui, language, self.life_view(), piece)
                .map(|number| self.transport.timeline.step_of_move(number));
        }
        let follow = std::mem::take(&mut self.transport.moved);
        let has_comment = |number| self.game.comments.contains_key(&number);
        let list = MoveList {
            game: &self.whole,
            known: &self.transport.view,
            current: Some((self.transport.step, follow)),
            has_comment: &has_comment,
        };
        list.show(ui, language)
    }

    fn comment(&mut self, ui: &mut Ui, language: Language) {
        let number = self.transport.moves();
        let mut text = self.game.comments.get(&number).cloned().unwrap_or_default();
        let field = widgets::text_area(ui, &mut text, &tr!(language, "replay-comment"), 2, COMMENT_LIMIT);
        if field.has_focus() {
            self.transport.stop();
        }
        if field.changed() {
            self.game.comments.insert(number, text);
            self.game.comments.retain(|_, text| !text.is_empty());
            self.comments_unsaved = true;
        }
    }

    fn board(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (area, language, now) = (ui.available_rect_before_wrap(), desk.language, desk.now);
        let placement = Placement::new(ui, desk, area, self.whole.rules().board, self.bottom);
        let response = ui.interact(area, ui.id().with("board"), Sense::CLICK);
        if let Some(at) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            self.selected = placement
                .point_at(at)
                .and_then(|point| self.transport.view.piece_at(point))
                .map(|piece| piece.id);
            self.transport.moved = true;
            self.reviewing &= self.selected.is_none();
            ui.request_repaint();
        }

        let mut scene = Scene::new(desk, placement.geometry);
        self.dress(&mut scene, self.transport.director.sliding(now, &placement.geometry));
        if self.transport.director.show_effects(&mut scene, now) {
            ui.request_repaint();
        }
        let view = &self.transport.view;
        for (seat, player) in self.game.players.iter() {
            if let Some(player) = player {
                let name = words::player_name(player, seat, &self.game.owner, language);
                let to_move = !view.is_over() && view.flow().turn == seat;
                SeatCard { seat, name, title: String::new(), to_move, time_left: None }
                    .show(ui, &placement, view, language);
            }
        }
        self.transport.director.banner.show(ui, desk, area.center());
    }

    pub(super) fn dress(&self, scene: &mut Scene, lifted: Option<(Point, Pos2)>) {
        let (view, mut lifted) = (&self.transport.view, lifted);
        match self.selected.map(|id| view.piece(id)) {
            Some(piece) => {
                scene.life(self.life_view(), piece.id);
                if piece.fate == Fate::Alive {
                    scene.hint(Role::Node(piece.at), Hint::Selected, piece.at);
                    // Above its own route.
                    lifted = lifted.or(Some((piece.at, scene.geometry.centre(piece.at))));
                }
            }
            None => scene.trails(view),
        }
        scene.fallen_armies(view);
        scene.pieces(view, &Marks::default(), lifted);
        if let Some(doubt) = self.verdicts.doubt_at(self.transport.step).filter(|_| self.reviewing) {
            scene.advice(view, doubt.better.step);
        }
    }
}
