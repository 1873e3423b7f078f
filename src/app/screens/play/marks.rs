//! The player's marks on unknown pieces, and the menu to set one.

use bevy_egui::egui::{Area, Order};
use siguo_rules::{Fate, Mark, Marks, PieceId, SeenPiece};

use super::feed::{LiveGame, is_playing};
use crate::app::{
    board::{BoardRequest, Placement, ShownMarks},
    connection::Table,
    prelude::*,
    tracker::Tracker,
};

/// The piece whose menu is open.
#[derive(Resource)]
struct Marking(PieceId);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_marks.after(AppSet::Follow).before(AppSet::Entities).run_if(is_playing));
    app.add_systems(Update, open_menu.in_set(AppSet::Respond).run_if(is_playing));
    app.add_dialog::<Marking, _>(Screen::Play, menu);
}

/// Of whoever has the screen.
pub(super) fn own_marks(table: &Table) -> Marks {
    let (state, seat) = (table.connection.state(), table.active.seat.filter(|_| !table.active.curtain));
    state.game.as_ref().zip(seat).map(|(game, seat)| game.marks[seat].clone()).unwrap_or_default()
}

fn show_marks(
    game: LiveGame,
    tracker: Option<Res<Tracker>>,
    settings: Res<Settings>,
    mut shown: ResMut<ShownMarks>,
) {
    let sure = tracker
        .filter(|tracker| settings.auto_marks && tracker.viewer == game.active.viewer())
        .map(|tracker| tracker.sure.clone());
    shown.set_if_neq(ShownMarks(Marks(
        sure.unwrap_or_default().0.into_iter().chain(own_marks(&game).0).collect(),
    )));
}

fn open_menu(mut requests: MessageReader<BoardRequest>, mut game: LiveGame, ctx: Res<UiContext>) {
    for request in requests.read() {
        if let BoardRequest::Mark(point) = *request
            && game.view.rules().has_layouts()
            && let Some(&SeenPiece { id, rank: None, .. }) = game.view.piece_at(point)
        {
            game.commands.insert_resource(Marking(id));
            ctx.request_repaint();
        }
    }
}

fn menu(ui: Res<RootUi>, marking: Res<Marking>, placement: Res<Placement>, mut game: LiveGame) {
    let (piece, mut marks) = (*game.view.piece(marking.0), own_marks(&game));
    let Some(seat) = game
        .active
        .seat
        .filter(|_| piece.fate == Fate::Alive && piece.rank.is_none() && !game.active.curtain)
    else {
        return game.commands.remove_resource::<Marking>();
    };
    let area = Area::new(Id::new("marks")).order(Order::Foreground).pivot(Align2::LEFT_CENTER);
    let shown =
        area.fixed_pos(placement.tile(piece.at).right_center() + vec2(6.0, 0.0)).show(ui.ctx(), |ui| {
            Frame::menu(ui.style()).show(ui, |ui| choices(&mut marks, ui, *game.language, piece.id)).inner
        });
    if shown.inner {
        game.connection.keep_marks(seat, marks);
    }
    let pressed_outside = ui.input(|input| input.pointer.any_pressed()) && !shown.response.contains_pointer();
    if shown.inner || pressed_outside || ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
    {
        game.commands.remove_resource::<Marking>();
    }
}

/// Returns whether one was chosen.
fn choices(marks: &mut Marks, ui: &mut Ui, language: Language, piece: PieceId) -> bool {
    let mut chosen = false;
    ui.set_width(4.0 * 40.0 + 3.0 * 4.0);
    Grid::new("marks").spacing([4.0, 4.0]).min_col_width(40.0).max_col_width(40.0).show(ui, |ui| {
        for (place, mark) in Mark::all().enumerate() {
            let mut response =
                ui.add(Button::new(language.sign(mark)).wide().lit(marks.0.get(&piece) == Some(&mark)));
            if let Mark::Rank(rank) = mark {
                response = response.on_hover_text(rank.describe(language));
            }
            if response.clicked() {
                marks.0.insert(piece, mark);
                chosen = true;
            }
            if place % 4 == 3 {
                ui.end_row();
            }
        }
    });
    let clear = Button::new(tr!(language, "mark-clear")).wide();
    clear.clicked_if(marks.0.contains_key(&piece), ui) && marks.0.remove(&piece).is_some() || chosen
}
