//! Layouts as people type them. `spelling` knows the names of pieces, `line` finds those in a line, `fit` lays lines
//! onto a home, `page` decides which lines belong together, and `caption` reads the text around them.

mod caption;
mod fit;
mod line;
mod page;
mod spelling;

pub use caption::name_of;
use line::PieceLine;
use siguo_rules::Layout;

use super::InvalidLayout;

pub use page::read_page;
pub use spelling::rank_of;

/// One layout whose rows are already told apart. A fault's line is the row's number in the list.
pub fn read_rows(rows: &[String]) -> Result<Layout, InvalidLayout> {
    let lines: Vec<PieceLine> =
        rows.iter().zip(1..).map(|(row, number)| PieceLine::read(row, number)).collect();
    fit::single(&lines.iter().collect::<Vec<_>>())
}
