//! A game's row in the list.

use std::collections::BTreeSet;

use siguo_replays::games::Summary;

use crate::app::prelude::*;

pub(super) const HEIGHT: f32 = 34.0;
/// Where the date, players, mode, result and length start, as shares of a row.
const COLUMNS: [f32; 6] = [0.0, 0.15, 0.58, 0.68, 0.92, 1.0];

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Column {
    #[default]
    Date,
    Players,
    Mode,
    Result,
    Moves,
}

const HEADINGS: [(Column, &str); 5] = [
    (Column::Date, "replays-date"),
    (Column::Players, "replays-players"),
    (Column::Mode, "setup-mode"),
    (Column::Result, "replays-result"),
    (Column::Moves, "replays-moves"),
];

pub(super) enum RowClick {
    Open,
    Star(bool),
    Tag,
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
    paint_cells(ui, between_tools(rect), game, my_names, language);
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
    let tag_colour = if game.tags.is_empty() { palette.muted } else { palette.accent };
    let tag =
        tool(rect.right_center() - vec2(HEIGHT * 1.5 + 6.0, 0.0), icon::TAG, tag_colour, "replays-tags");
    star.then_some(RowClick::Star(!game.starred))
        .or(tag.then_some(RowClick::Tag))
        .or(delete.then_some(RowClick::Delete))
        .or(response.clicked().then_some(RowClick::Open))
}

/// The part of a row that has its cells.
fn between_tools(row: Rect) -> Rect {
    row.with_min_x(row.left() + HEIGHT + 4.0).with_max_x(row.right() - 2.0 * HEIGHT - 4.0)
}

fn cell(row: Rect, column: Column) -> Rect {
    let [left, right] = [0, 1].map(|edge| row.left() + row.width() * COLUMNS[column as usize + edge]);
    Rect::from_x_y_ranges(left..=right, row.y_range()).shrink2(vec2(4.0, 0.0))
}

/// Returns the heading that was clicked.
pub(super) fn header(
    ui: &mut Ui,
    language: Language,
    sorted_by: Column,
    is_reversed: bool,
) -> Option<Column> {
    let row = between_tools(ui.allocate_space(vec2(ui.available_width(), 20.0)).1);
    let palette = theme::palette(ui);
    let heading = |&(column, key): &(Column, &str)| {
        let response = ui.interact(cell(row, column), ui.id().with(key), Sense::click());
        let mut text = tr!(language, key);
        if column == sorted_by {
            text += if is_reversed { icon::CARET_UP } else { icon::CARET_DOWN };
        }
        let colour = if column == sorted_by || response.hovered() { palette.text } else { palette.muted };
        widgets::paint_line(ui, cell(row, column), Align2::LEFT_CENTER, &text, fonts::text(12.5), colour);
        response.clicked()
    };
    HEADINGS.into_iter().filter(heading).reduce(|first, _| first).map(|(column, _)| column)
}

pub(super) fn text(
    column: Column,
    game: &Summary,
    my_names: &BTreeSet<String>,
    language: Language,
) -> String {
    let owner = if game.my_seat(&BTreeSet::new()).is_some() { game.owner.as_str() } else { "" };
    let name =
        |seat| game.players[seat].as_ref().map(|player| words::player_name(player, seat, owner, language));
    match column {
        Column::Date => words::date(game.date),
        Column::Players => {
            let tags = game.tags.iter().map(|tag| format!("#{tag}  "));
            let source = Some(format!("   ({})", game.source)).filter(|_| !game.source.is_empty());
            tags.chain([words::sides(&game.rules, &name, language)]).chain(source).collect()
        }
        Column::Mode => language.mode_name(&game.rules),
        Column::Result => match (game.ending, game.my_score(my_names)) {
            _ if game.damaged => format!("{} {}", icon::WARNING, tr!(language, "replays-damaged")),
            (_, Some(1.0)) => tr!(language, "verdict-victory"),
            (_, Some(0.0)) => tr!(language, "verdict-defeat"),
            (Some(ending), _) => language.verdict(ending, &|seat| name(seat).unwrap_or_default()),
            (None, _) => tr!(language, "replays-unfinished"),
        },
        Column::Moves => game.moves.to_string(),
    }
}

fn paint_cells(ui: &Ui, row: Rect, game: &Summary, my_names: &BTreeSet<String>, language: Language) {
    let palette = theme::palette(ui);
    for (column, _) in HEADINGS {
        let colour = match (column, game.my_score(my_names)) {
            (Column::Result, _) if game.damaged => palette.danger,
            (Column::Result, Some(1.0)) => palette.good,
            (Column::Result, Some(0.0)) => palette.danger,
            (Column::Date | Column::Moves, _) => palette.muted,
            _ => palette.text,
        };
        let text = text(column, game, my_names, language);
        widgets::paint_line(ui, cell(row, column), Align2::LEFT_CENTER, &text, fonts::text(14.0), colour);
    }
}
