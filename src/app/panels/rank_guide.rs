//! The order of ranks, and who beats whom.

use siguo_rules::Rules;

use crate::app::{art::Face, prelude::*};

pub fn show(ui: &mut Ui, language: Language, seat: Seat, rules: &Rules) {
    ScrollArea::vertical().id_salt("ranks").auto_shrink(false).show(ui, |ui| {
        Grid::new("ranks").spacing([5.0, 4.0]).min_col_width(20.0).show(ui, |ui| {
            for row in 0..6 {
                for rank in [Rank::ALL[row], Rank::ALL[row + 6]] {
                    widgets::tile(ui, 21.0, seat, Face::Known(rank), language);
                    ui.label(RichText::new(tr!(language, &format!("rank-{rank}-short"))).size(12.5));
                }
                ui.end_row();
            }
        });
        ui.add_space(4.0);
        widgets::hint(ui, tr!(language, if rules.has_layouts() { "guide-fights" } else { "flip-guide" }));
    });
}
