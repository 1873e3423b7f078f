//! The players in the collection: choosing one, and saying which names are mine.

use siguo_replays::{
    dossier::{Dossier, Who},
    games::{Player, tidy_name},
};

use super::{dossier, filter::Filter, list::GameList, tab::Tab};
use crate::app::{prelude::*, widgets::ROW};

#[derive(Resource, Default)]
struct Players {
    /// Empty until the games have been read. Then I come first.
    all: Vec<(Who, Dossier)>,
    chosen: Option<Who>,
    search: String,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Players>(Tab::Players).add_panels(Tab::Players, (gather, show));
}

fn gather(mut players: ResMut<Players>, list: Res<GameList>, settings: Res<Settings>) {
    match &list.digests {
        Some(digests) if players.all.is_empty() => {
            players.all = Dossier::all(list.collection.games(), digests, &settings.my_names)
        }
        Some(_) => {}
        None => players.all.clear(),
    }
}

fn name(who: &Who, language: Language) -> String {
    match who {
        Who::Me => tr!(language, "players-me"),
        Who::Named(name) => name.clone(),
        Who::Computer(word) => words::computer_name(word, language),
    }
}

fn is_my_name(name: &str, settings: &Settings) -> bool {
    Player::Named(name.into()).is_one_of(&settings.my_names)
}

fn show(
    mut ui: ResMut<RootUi>,
    mut players: ResMut<Players>,
    mut list: ResMut<GameList>,
    mut settings: ResMut<Settings>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let language = *language;
    widgets::left_panel(&mut ui, 220.0, |ui| players.names(ui, language, &settings));
    let page = |ui: &mut Ui| {
        let chosen =
            players.all.iter().find(|(who, _)| players.chosen.as_ref() == Some(who)).or(players.all.first());
        let Some((who, dossier)) = chosen else {
            list.digesting
                .iter()
                .map(Job::progress)
                .for_each(|(done, total)| widgets::progress_bar(ui, done, total));
            return (false, None);
        };
        let heading = |ui: &mut Ui| {
            let is_wanted = Button::new(tr!(language, "players-games")).icon(icon::FILM_STRIP).clicked(ui);
            let filter = is_wanted.then(|| Filter::of_player(who.clone(), name(who, language)));
            let Who::Named(name) = who else { return (false, filter) };
            let mut is_mine = is_my_name(name, &settings);
            let is_switched = widgets::switch(ui, &mut is_mine, &tr!(language, "players-mine"));
            if is_switched {
                settings.my_names.retain(|mine| tidy_name(mine) != *name);
                settings.my_names.extend(is_mine.then(|| name.clone()));
            }
            (is_switched, filter)
        };
        let title = |ui: &Ui, room| {
            widgets::paint_line(
                ui,
                room,
                Align2::LEFT_CENTER,
                &name(who, language),
                fonts::bold(20.0),
                theme::palette(ui).text,
            )
        };
        let (is_switched, filter) = widgets::table_row(ui, 30.0, heading, title);
        let layout = dossier::show(ui, language, who, dossier);
        (
            is_switched,
            filter.or(layout.map(|layout| Filter::searching(layout.to_string().replace('\n', " ")))),
        )
    };
    let (is_switched, filter) = Frame::new().inner_margin(12).show(&mut ui, page).inner;
    if is_switched {
        players.all.clear();
        list.filter.refresh();
        ui.request_repaint();
    }
    if let Some(filter) = filter {
        list.filter = filter;
        commands.set_state(Tab::Games);
    }
}

impl Players {
    fn names(&mut self, ui: &mut Ui, language: Language, settings: &Settings) {
        widgets::search_box(ui, ui.available_width(), &mut self.search, &tr!(language, "players-search"));
        let search = self.search.trim().to_lowercase();
        let found =
            Vec::from_iter(self.all.iter().filter(|(who, _)| {
                search.is_empty() || name(who, language).to_lowercase().contains(&search)
            }));
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::rest("players").show_rows(ui, ROW, found.len(), |ui, shown| {
            for (who, dossier) in &found[shown] {
                let sign = match who {
                    Who::Computer(_) => icon::ROBOT,
                    Who::Named(name) if !is_my_name(name, settings) => icon::USER,
                    _ => icon::STAR,
                };
                let (text, is_chosen) = (
                    format!("{sign} {}", name(who, language)),
                    self.chosen.as_ref().unwrap_or(&Who::Me) == who,
                );
                if widgets::list_row(
                    ui,
                    &text,
                    (&dossier.games.to_string(), theme::palette(ui).muted),
                    is_chosen,
                )
                .clicked()
                {
                    self.chosen = Some(who.clone());
                }
            }
        });
    }
}
