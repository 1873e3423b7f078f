//! A game's row in the list.

use std::collections::BTreeSet;

use siguo_replays::games::Summary;

use crate::app::prelude::*;

pub(super) const HEIGHT: f32 = 34.0;
/// Where the date, players, mode, result and length start, as shares of a row.
const COLUMNS: [f32; 6] = [0.0, 0.15, 0.61, 0.73, 0.93, 1.0];

pub(super) enum RowClick {
    Open,
    Star(bool),
    Delete,
}

pub(super) fn row(
    ui: &mut Ui,
    language: Language,
    game: &Summary,
    my_names: &BTreeSet<String>,
) -> Option<RowClick> {
    let palette = theme::palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click());
    widgets::paint_row(ui, &response, false);
    ui.painter().hline(rect.x_range(), rect.top(), (1.0, palette.well));
    paint_cells(ui, rect.shrink2(vec2(HEIGHT + 4.0, 0.0)), game, game.my_score(my_names), language);
    let tool = |centre, sign: &str, colour, key| {
        let tool = ui.interact(
            Rect::from_center_size(centre, vec2(HEIGHT, HEIGHT)),
            response.id.with(key),
            Sense::click(),
        );
        let colour = if tool.hovered() || tool.has_focus() { palette.text } else { colour };
        ui.painter().text(centre, Align2::CENTER_CENTER, sign, fonts::text(16.0), colour);
        tool.on_hover_text(tr!(language, key)).clicked()
    };
    let (sign, colour) = if game.starred { ("★", palette.accent) } else { ("☆", palette.muted) };
    let star = tool(rect.left_center() + vec2(HEIGHT / 2.0, 0.0), sign, colour, "layout-favourite");
    let delete =
        tool(rect.right_center() - vec2(HEIGHT / 2.0 + 6.0, 0.0), icon::TRASH, palette.muted, "delete");
    star.then_some(RowClick::Star(!game.starred))
        .or(delete.then_some(RowClick::Delete))
        .or(response.clicked().then_some(RowClick::Open))
}

fn sides(game: &Summary, language: Language) -> String {
    let owner = if game.my_seat(&BTreeSet::new()).is_some() { game.owner.as_str() } else { "" };
    let name =
        |seat| game.players[seat].as_ref().map(|player| words::player_name(player, seat, owner, language));
    let side = |seat| game.rules.side(seat).iter().filter_map(name).collect::<Vec<_>>().join(" + ");
    let sides: Vec<String> = game.rules.seats().iter().take(2).map(side).collect();
    sides.join(&format!("  {}  ", tr!(language, "replays-versus")))
}

fn cell(row: Rect, column: usize) -> Rect {
    let [left, right] = [column, column + 1].map(|edge| row.left() + row.width() * COLUMNS[edge]);
    Rect::from_x_y_ranges(left..=right, row.y_range()).shrink2(vec2(4.0, 0.0))
}

pub(super) fn header(ui: &mut Ui, language: Language) {
    let row = ui.allocate_space(vec2(ui.available_width(), 18.0)).1.shrink2(vec2(HEIGHT + 4.0, 0.0));
    for (column, key) in ["replays-date", "replays-players", "setup-mode", "replays-result", "replays-moves"]
        .into_iter()
        .enumerate()
    {
        widgets::paint_line(
            ui,
            cell(row, column),
            Align2::LEFT_CENTER,
            &tr!(language, key),
            fonts::text(12.5),
            theme::palette(ui).muted,
        );
    }
}

fn paint_cells(ui: &Ui, row: Rect, game: &Summary, my_score: Option<f64>, language: Language) {
    let palette = theme::palette(ui);
    let (result, colour) = match (game.ending, my_score) {
        _ if game.damaged => {
            (format!("{} {}", icon::WARNING, tr!(language, "replays-damaged")), palette.danger)
        }
        (_, Some(1.0)) => (tr!(language, "verdict-victory"), palette.good),
        (_, Some(0.0)) => (tr!(language, "verdict-defeat"), palette.danger),
        (Some(ending), _) => (language.verdict(ending, &|seat| seat.describe(language)), palette.text),
        (None, _) => (tr!(language, "replays-unfinished"), palette.muted),
    };
    let players = if game.source.is_empty() {
        sides(game, language)
    } else {
        format!("{}   ({})", sides(game, language), game.source)
    };
    let cells = [
        (words::date(game.date), palette.muted),
        (players, palette.text),
        (language.mode_name(&game.rules), palette.text),
        (result, colour),
        (game.moves.to_string(), palette.muted),
    ];
    for (column, (text, colour)) in cells.into_iter().enumerate() {
        widgets::paint_line(ui, cell(row, column), Align2::LEFT_CENTER, &text, fonts::text(14.0), colour);
    }
}
