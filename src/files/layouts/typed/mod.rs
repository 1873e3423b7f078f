//! Layouts as people type them. `line` finds the pieces in a line, `fit` lays lines onto a home, and
//! `page` decides which lines belong together.

mod fit;
mod line;
mod page;
mod title;

pub use line::rank_of;
pub use page::read_page;

use super::Bad;
use crate::rules::Layout;
use line::Line;

/// One layout whose rows are already told apart. A fault's line is the row's number in the list.
pub fn read_rows(rows: &[String]) -> Result<Layout, Bad> {
    let lines: Vec<Line> = rows.iter().zip(1..).map(|(row, number)| Line::read(row, number)).collect();
    fit::single(&lines.iter().collect::<Vec<_>>())
}
