//! What can be made of a replay: a file, or a layout of mine.

use siguo_layouts::{LayoutId, LayoutStore, SavedLayout};
use siguo_replays::games::Game;
use siguo_storage::store::Store;

use super::{clip::Clip, transport::Transport};
use crate::app::{
    board::{BottomSeat, Snapshot},
    file_dialog::FileDialog,
    prelude::*,
    states::ViewedGame,
};

pub(super) fn buttons(ui: &mut Ui, language: Language, game: &Game, commands: &mut Commands) {
    let formats = ["clipboard", "png", "gif", "html", "txt", "ron"]
        .map(|extension| (extension, tr!(language, &format!("export-{extension}"))));
    if let Some(extension) =
        widgets::menu(&ui.add(Button::tool(language, "export", icon::EXPORT)), 190.0, formats)
    {
        commands.run_system_cached_with(export, extension);
    }
    if !game.record.setup.rules.has_layouts() {
        return;
    }
    let seats = game
        .record
        .setup
        .rules
        .seats()
        .iter()
        .map(|seat| (seat, tr!(language, "replay-keep-seat", seat = seat.describe(language))));
    if let Some(seat) =
        widgets::menu(&ui.add(Button::tool(language, "replay-keep-layout", icon::GRID_FOUR)), 210.0, seats)
    {
        commands.run_system_cached_with(keep_layout, seat);
    }
}

fn export(
    In(extension): In<&'static str>,
    viewed: Res<ViewedGame>,
    snapshot: Snapshot,
    bottom: Res<BottomSeat>,
    transport: Res<Transport>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (game, name) = (&viewed.game, words::date(viewed.game.date).replace(':', "."));
    let still = || snapshot.of_board(game.record.setup.rules.board, **bottom);
    let bytes = match extension {
        "ron" => siguo_replays::export::to_ron(game).into_bytes(),
        "txt" => siguo_replays::export::to_text(game, *language).into_bytes(),
        "html" => match siguo_replays::export::to_page_at(
            game,
            transport.game_step(),
            transport.perspective,
            *language,
        ) {
            Ok(page) => page.into_bytes(),
            Err(error) => {
                commands.write_message(Notice::Warning(error.describe(*language)));
                return;
            }
        },
        "gif" => return commands.insert_resource(Clip::new(&transport, name)),
        "png" => still().to_png(),
        _ => {
            commands.write_message(still().copy(*language));
            return;
        }
    };
    commands.trigger(FileDialog::Save { name, extension, bytes });
}

fn keep_layout(
    In(seat): In<Seat>,
    viewed: Res<ViewedGame>,
    store: Res<Store>,
    saver: Res<Saver>,
    language: Res<Language>,
    mut notices: MessageWriter<Notice>,
) {
    let game = &viewed.game;
    let (Some(layout), Some(player)) = (game.record.setup.layouts[seat], &game.players[seat]) else { return };
    saver.flush();
    notices.write(Notice::Info(
        match LayoutStore::open(&store).items().iter().find(|item| item.saved.layout == layout) {
            Some(twin) => tr!(language, "replay-layout-known", name = twin.saved.name.clone()),
            None => {
                let name = format!(
                    "{} {}",
                    words::player_name(player, seat, &game.owner, *language),
                    words::date(game.date)
                );
                let saved = SavedLayout::new(name.clone(), layout);
                saver.save(move |store| LayoutStore::create(store, &LayoutId::fresh(), &saved));
                tr!(language, "editor-saved-as", name = name)
            }
        },
    ));
}
