//! Who is in the club now, and the hall's chat.

use siguo_protocol::{
    club::{Deed, Doing, Hall, PageName},
    limits,
};

use super::Club;
use crate::app::{panels::chat, prelude::*};

pub(super) fn show(ui: &mut Ui, club: &mut Club, hall: &Hall) {
    let (language, palette) = (*club.language, theme::palette(ui));
    let height = ui.available_height() * 0.36;
    widgets::split(ui, "hall chat", |ui| {
        widgets::card(ui).inner_margin(6).show(ui, |ui| chat::lines(ui, language, &hall.chat, height, false));
        widgets::send_line(ui, "hall draft", &tr!(language, "chat-type"), limits::CHAT, |text| {
            club.ask(Deed::Say, text);
            true
        });
    });
    ui.label(RichText::new(tr!(language, "hall-people", count = hall.people_count)).font(fonts::bold(14.0)));
    widgets::rest("people").show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for person in &hall.people {
            let sign = if person.computer { icon::ROBOT } else { icon::USER };
            let colour = if person.doing == Doing::Seeking { palette.good } else { palette.muted };
            let about = format!("{} · {}", person.title.describe(language), person.doing.describe(language));
            if widgets::list_row(
                ui,
                &format!("{sign} {}", person.name),
                (&about, colour),
                person.id == hall.you,
            )
            .clicked()
            {
                club.open(PageName::Member { person: person.id, before: None });
            }
        }
    });
}
