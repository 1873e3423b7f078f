//! A new title.

use std::f32::consts::TAU;

use siguo_protocol::DealId;

use super::feed::{Feed, is_playing};
use crate::app::{
    art::Face,
    board::{Banner, Playback},
    connection::Connection,
    prelude::*,
};

#[derive(Resource)]
pub(super) struct Promotion(Rank);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, promote.in_set(AppSet::Entities).run_if(is_playing));
    app.add_dialog::<Promotion, _>(Screen::Play, show);
}

/// A promotion waits for the verdict to have had its moment.
fn promote(
    connection: Res<Connection>,
    view: Res<Playback>,
    feed: Res<Feed>,
    banner: Res<Banner>,
    mut celebrated: Local<Option<DealId>>,
    mut commands: Commands,
) {
    if view.is_over()
        && !banner.is_up()
        && let Some(title) = connection.award.as_ref().and_then(|award| award.promoted)
        && celebrated.replace(feed.game) != Some(feed.game)
    {
        commands.insert_resource(Promotion(title));
        commands.write_message(Sound::Victory);
    }
}

fn show(ui: Res<RootUi>, promotion: Res<Promotion>, language: Res<Language>, mut commands: Commands) {
    let (title, language, accent) = (promotion.0, *language, theme::palette(&ui).accent);
    let contents = |ui: &mut Ui| {
        ui.label(RichText::new(tr!(language, "promoted")).font(fonts::title(34.0)).color(accent));
        let centre = ui.allocate_space(vec2(ui.available_width(), 170.0)).1.center();
        for ray in 0..24_u8 {
            let heading = Vec2::angled(f32::from(ray) * TAU / 24.0) * vec2(1.3, 1.0);
            let reach = if ray % 2 == 0 { 84.0 } else { 72.0 };
            ui.painter().line_segment([centre + heading * 40.0, centre + heading * reach], (2.0, accent));
        }
        widgets::paint_tile(
            ui,
            Rect::from_center_size(centre, vec2(120.0, 90.0)),
            Seat::North,
            Face::Known(title),
            language,
        );
        ui.label(RichText::new(tr!(language, "promoted-to", title = title.describe(language))).size(16.0));
        Button::new(tr!(language, "done")).primary().tall().clicked(ui)
    };
    let (done, dismissed) =
        widgets::dialog(&ui, "promotion", 320.0, |ui| ui.vertical_centered(contents).inner);
    if done || dismissed {
        commands.remove_resource::<Promotion>();
    }
}
