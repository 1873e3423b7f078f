//! A game as a file to give away.

mod page;
mod still;
mod text;

pub use page::{PAGE_LIMIT, PageTooLarge, is_page, to_page, to_page_at};
pub use text::to_text;

use super::{games, games::Game, import};

/// Without the marks and seeds of a game in progress.
pub fn to_ron(game: &Game) -> String {
    games::to_ron(&Game { unfinished: None, ..game.clone() }, import::referee(&game.record).ending)
}

/// With its extension: a web page if there is a language for one. A game that is too long for a page still fits a replay.
pub fn to_page_or_ron(game: &Game, page: Option<siguo_language::Language>) -> (String, &'static str) {
    page.and_then(|language| to_page(game, language).ok())
        .map_or_else(|| (to_ron(game), "ron"), |page| (page, "html"))
}
