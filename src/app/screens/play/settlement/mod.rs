//! The settlement: what each seat did, the best piece, the deciding moment, and what the game has earned.

mod gains;
mod seats;

use siguo_protocol::DealId;
use siguo_replays::{Timeline, settlement};
use siguo_rules::{Defeat, Ending, Event, SeatSet};

use super::{
    feed::{Feed, LiveGame, is_playing},
    promotion::Promotion,
    result,
};
use crate::app::{
    board::{Banner, NamePlate, Playback, Player},
    connection::Connection,
    prelude::*,
};

/// Exists while it is open.
#[derive(Resource, Default)]
pub(super) struct Settlement;

/// Exists from the end of a game until its screen is left.
#[derive(Resource)]
struct Deciding {
    job: Option<Job<Option<Moment>, ()>>,
    found: Option<Moment>,
    /// The settlement opens by itself once for each game, and not on coming back from the replay.
    is_due: bool,
}

#[derive(Clone, Copy)]
struct Moment {
    step: usize,
    /// How many moves had been made then.
    moves: u32,
    /// If it was not a fight.
    giving_up: Option<(Seat, Defeat)>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.after(AppSet::Entities).before(AppSet::Ui).run_if(is_playing));
    app.add_dialog::<Settlement, _>(Screen::Play, show.run_if(not(resource_exists::<Promotion>)));
    app.add_systems(OnExit(Screen::Play), remove::<Deciding>);
}

/// When the verdict has had its moment.
fn open(
    connection: Res<Connection>,
    (view, feed, banner): (Res<Playback>, Res<Feed>, Res<Banner>),
    deciding: Option<ResMut<Deciding>>,
    ctx: Res<UiContext>,
    mut settled: Local<Option<DealId>>,
    mut commands: Commands,
) {
    let Some(ending) = view.turn_state().ending else { return };
    let Some(mut deciding) = deciding else {
        let Some(conclusion) = connection.conclusion() else { return };
        let (record, view) = (conclusion.game.record.clone(), view.view().clone());
        let job = Job::start(&ctx, move |_| {
            let timeline = Timeline::new(&record);
            let step = settlement::deciding_step(&timeline, &view)?;
            Some(Moment {
                step,
                moves: timeline.moves_at(step),
                giving_up: settlement::giving_up(&timeline, step),
            })
        });
        let is_due = settled.replace(feed.game) != Some(feed.game);
        return commands.insert_resource(Deciding { job: Some(job), found: None, is_due });
    };
    deciding.found = Job::finish(&mut deciding.job).unwrap_or(deciding.found);
    if !banner.is_up() && std::mem::take(&mut deciding.is_due) && !matches!(ending, Ending::Void { .. }) {
        commands.init_resource::<Settlement>();
        ctx.request_repaint();
    }
}

fn show(
    ui: Res<RootUi>,
    mut game: LiveGame,
    deciding: Option<Res<Deciding>>,
    plates: Query<(&Player, &NamePlate)>,
) {
    let (Some(ending), language) = (game.view.turn_state().ending, *game.language) else { return };
    let (closed, dismissed) = widgets::dialog(&ui, "settlement", 700.0, |ui| {
        heading(ui, &game, ending);
        seats::show(ui, &game, &plates);
        ui.columns_const(|[left, right]| {
            best_piece(left, &game, ending);
            deciding_moment(right, &mut game, deciding.and_then(|deciding| deciding.found));
        });
        gains::show(ui, &game);
        result::afterword(ui, &game, false);
        ui.columns_const(|[left, middle, right]| {
            result::review_button(middle, &mut game, Button::tall);
            result::go_on(right, &mut game);
            Button::new(tr!(language, "settlement-close")).icon(icon::EYE).tall().clicked(left)
        })
    });
    if closed || dismissed {
        game.commands.remove_resource::<Settlement>();
    }
}

fn heading(ui: &mut Ui, game: &LiveGame, ending: Ending) {
    let (language, palette) = (*game.language, theme::palette(ui));
    let (verdict, sound) = result::verdict(game, ending);
    let colour = if sound == Sound::Victory { palette.accent } else { palette.text };
    let room = ui.allocate_space(vec2(ui.available_width(), 72.0)).1;
    let title = ui.painter().text(
        room.center_top() + vec2(0.0, 20.0),
        Align2::CENTER_CENTER,
        verdict,
        fonts::title(44.0),
        colour,
    );
    for (edge, outwards) in [(title.left_center(), -1.0), (title.right_center(), 1.0)] {
        for (down, length) in [(-7.0, 70.0), (2.0, 120.0), (11.0, 70.0)] {
            let start = edge + vec2(22.0 * outwards, down);
            ui.painter().line_segment(
                [start, start + vec2(length * outwards, 0.0)],
                (1.5, colour.lerp_to_gamma(palette.panel, 0.4)),
            );
        }
    }
    let length = tr!(language, "play-length", moves = game.view.turn_state().moves);
    let about = format!("{} · {length}", result::cause(game, ending));
    widgets::paint_line(ui, room, Align2::CENTER_BOTTOM, &about, fonts::text(13.5), palette.muted);
}

fn titled_card(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    widgets::card(ui).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::hint(ui, title);
        ui.horizontal(|ui| {
            ui.set_height(36.0);
            contents(ui);
        });
    });
}

/// Of the player's side, or for anyone else the winners'.
fn best_piece(ui: &mut Ui, game: &LiveGame, ending: Ending) {
    let (language, view) = (*game.language, game.view.view());
    let side = game.feed.seats.iter().flat_map(|seat| view.rules().side(seat).iter()).collect();
    let seats = [side, ending.winners(), SeatSet::ALL];
    let best = seats.into_iter().find_map(|seats| settlement::best_piece(view, seats));
    titled_card(ui, tr!(language, "settlement-best"), |ui| {
        let Some(id) = best else { return widgets::hint(ui, tr!(language, "settlement-no-fight")) };
        widgets::tile(ui, 36.0, view.piece(id).paint, view.piece(id).rank.into(), language);
        ui.label(RichText::new(icon::SWORD).color(theme::palette(ui).accent));
        seats::tiles(ui, &settlement::victims(view, id), language);
    });
}

fn deciding_moment(ui: &mut Ui, game: &mut LiveGame, found: Option<Moment>) {
    let language = *game.language;
    titled_card(ui, tr!(language, "settlement-moment"), |ui| {
        let Some(Moment { step, moves, giving_up }) = found else { return widgets::hint(ui, "—") };
        let what = match giving_up {
            Some((seat, cause)) => language.remark(&Event::Defeated { seat, cause }, &|seat| game.name(seat)),
            None => game
                .view
                .moves()
                .get(moves as usize - 1)
                .map(|played| words::sentence(played, &game.view, language)),
        };
        let text = tr!(language, "settlement-move", number = moves, played = what.unwrap_or_default());
        if Button::new(text).icon(icon::PLAY).wide().clicked(ui) {
            game.commands.run_system_cached_with(result::review, step);
        }
    });
}
