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
