//! What the game has earned the player: points, rating, stars and achievements.

use siguo_career::{Award, campaign::Stage};

use crate::app::{
    art::Face,
    panels::stars,
    prelude::*,
    screens::play::{feed::LiveGame, result},
};

pub(super) fn show(ui: &mut Ui, game: &LiveGame) {
    let (language, state) = (*game.language, game.connection.state());
    let Some(award) = &game.connection.award else { return };
    let stage = state.roster.campaign.and_then(Stage::of).zip(award.stars);
    widgets::card(ui).inner_margin(8).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.columns(1 + usize::from(stage.is_some()), |columns| {
            points(&mut columns[0], award, language);
            if let Some((stage, earned)) = stage {
                stars::show(&mut columns[1], language, stage, earned);
            }
        });
        if !award.feats.is_empty() {
            let names: Vec<String> = award.feats.iter().map(|feat| feat.describe(language)).collect();
            let text =
                format!("{} {}", icon::TROPHY, tr!(language, "settlement-feats", feats = names.join(" · ")));
            let abouts: Vec<String> = award.feats.iter().map(|feat| feat.about(language)).collect();
            ui.label(RichText::new(text).size(13.5).color(theme::palette(ui).accent))
                .on_hover_text(abouts.join("\n"));
        }
    });
}

fn points(ui: &mut Ui, award: &Award, language: Language) {
    let title = siguo_career::title(award.points);
    ui.horizontal(|ui| {
        widgets::tile(ui, 45.0, Seat::North, Face::Known(title), language);
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - 14.0);
            ui.label(RichText::new(result::points(award, language)).font(fonts::bold(15.0)));
            let next = siguo_career::next_title(award.points).map(|next| {
                let [from, to] = [title, next].map(siguo_career::threshold);
                widgets::share_bar(ui, (award.points - from) as f32 / (to - from) as f32);
                tr!(language, "career-next", points = to - award.points, title = next.describe(language))
            });
            let rating = award.rating.map(|(before, after)| match after.is_provisional() {
                true => tr!(language, "career-provisional"),
                false => tr!(
                    language,
                    "settlement-rating",
                    rating = after.value,
                    change = format!("{:+}", after.value - before)
                ),
            });
            widgets::hint(ui, [next, rating].into_iter().flatten().collect::<Vec<_>>().join(" · "));
        });
    });
}
