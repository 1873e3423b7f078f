//! A club's hall, and its pages.

mod page;
mod people;
mod tables;

use bevy_egui::egui::CentralPanel;
use siguo_career::Profile;
use siguo_protocol::{
    Goal, Request, Ticket,
    club::{Action, Deed, GameKind, Hall, PageName},
};

use crate::app::{back, connection, connection::Connection, panels::table_options, prelude::*};

/// Longer than any name or code.
const LONGEST_CODE: usize = 24;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Tables,
    Ladder,
    Tournaments,
    Me,
}

const TABS: [(Tab, &str); 4] = [
    (Tab::Tables, "hall-tables"),
    (Tab::Ladder, "hall-ladder"),
    (Tab::Tournaments, "hall-tournaments"),
    (Tab::Me, "hall-me"),
];

#[derive(Resource)]
struct Visit {
    tab: Tab,
    search: String,
    name: String,
    /// Its warning is on the screen.
    asked: Option<Action>,
}

impl FromWorld for Visit {
    fn from_world(world: &mut World) -> Self {
        Self {
            tab: Tab::Tables,
            search: String::new(),
            name: Profile::peek(world.resource()).name,
            asked: None,
        }
    }
}

/// The dialog that opens a table.
#[derive(Resource, Default)]
struct NewTable {
    is_private: bool,
}

#[derive(SystemParam)]
struct Club<'w, 's> {
    connection: Res<'w, Connection>,
    visit: ResMut<'w, Visit>,
    language: Res<'w, Language>,
    commands: Commands<'w, 's>,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Visit>(Screen::Lobby).on_back(Screen::Lobby, go_back);
    app.add_panels(Screen::Lobby, (show, confirm)).add_dialog::<NewTable, _>(Screen::Lobby, new_table);
}

impl Club<'_, '_> {
    fn ask(&self, deed: Deed, text: &str) {
        self.connection.send(Request::Club { deed, text: text.into() });
    }

    fn open(&self, page: PageName) {
        self.ask(Deed::Open { page }, "");
    }

    fn button(&mut self, ui: &mut Ui, action: &Action) {
        match Button::new(&action.label).lit(action.lit).clicked(ui) {
            true if action.warning.is_some() => self.visit.asked = Some(action.clone()),
            true => self.ask(action.deed.clone(), ""),
            false => {}
        }
    }

    fn turn_to(&mut self, tab: Tab) {
        self.visit.tab = tab;
        match tab {
            Tab::Tables => self.ask(Deed::Hall, &self.visit.search),
            Tab::Ladder => self.open(PageName::Ladder { kind: GameKind::FourDark }),
            Tab::Tournaments => self.open(PageName::Tournaments),
            Tab::Me => self.open(PageName::Settings),
        }
    }

    fn notes(&mut self, ui: &mut Ui, hall: &Hall) {
        let palette = theme::palette(ui);
        for note in &hall.notes {
            widgets::card(ui).fill(palette.panel).stroke(Stroke::new(1.0, palette.accent)).show(ui, |ui| {
                ui.horizontal(|ui| {
                    widgets::from_the_right(ui, |ui| {
                        note.actions.iter().rev().for_each(|action| self.button(ui, action));
                        let room = ui.allocate_space(vec2(ui.available_width(), 28.0)).1;
                        widgets::paint_line(
                            ui,
                            room,
                            Align2::LEFT_CENTER,
                            &note.text,
                            fonts::bold(14.0),
                            palette.accent,
                        );
                    })
                });
            });
        }
    }

    fn join(&mut self, ui: &Ui) {
        let language = *self.language;
        widgets::sheet(ui, 420.0, |ui| {
            widgets::heading(ui, tr!(language, "hall-join"));
            widgets::hint(ui, tr!(language, "hall-join-about"));
            let field = widgets::text_line(
                ui,
                &mut self.visit.name,
                &tr!(language, "hall-name-or-code"),
                LONGEST_CODE,
            );
            let is_typed = !self.visit.name.trim().is_empty();
            let is_entered =
                is_typed && field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if Button::new(tr!(language, "hall-join")).primary().tall().clicked_if(is_typed, ui) || is_entered
            {
                // The client fills in its own secret.
                self.ask(
                    Deed::Hello { secret: Ticket([0; 16]), language, computer: false },
                    &self.visit.name,
                );
            }
        });
    }
}

fn go_back(mut club: Club) {
    match club.connection.state().club.iter().any(|club| club.page.is_some()) {
        true => club.turn_to(Tab::Tables),
        false => club.commands.run_system_cached(connection::leave),
    }
}

fn show(mut ui: ResMut<RootUi>, mut club: Club, mut commands: Commands) {
    let (language, state) = (*club.language, club.connection.state().club.clone().unwrap_or_default());
    let hall = state.hall.filter(|_| !state.is_stranger);
    back::top_bar(&mut ui, language, &mut commands, |ui, _| {
        let Some(hall) = &hall else { return };
        let mut tab = state
            .page
            .as_ref()
            .map_or(Some(Tab::Tables), |_| Some(club.visit.tab).filter(|&tab| tab != Tab::Tables));
        let tabs = words::labelled(language, TABS).map(|(tab, label)| (Some(tab), label));
        if widgets::with_width(ui, 400.0, |ui| widgets::choice(ui, &mut tab, tabs)) {
            club.turn_to(tab.unwrap_or_default());
        }
        let room = ui.allocate_space(vec2(ui.available_width(), 28.0)).1;
        widgets::paint_line(
            ui,
            room,
            Align2::RIGHT_CENTER,
            &hall.name,
            fonts::bold(20.0),
            theme::palette(ui).accent,
        );
    });
    let Some(hall) = hall else { return club.join(&ui) };
    widgets::side_panel(&mut ui, 270.0, |ui| people::show(ui, &mut club, &hall));
    CentralPanel::default().frame(Frame::new().inner_margin(12)).show(&mut ui, |ui| {
        club.connection.warning(ui, language);
        club.notes(ui, &hall);
        match &state.page {
            Some(shown) => page::show(ui, &mut club, shown),
            None => tables::show(ui, &mut club, &hall),
        }
    });
}

fn confirm(ui: Res<RootUi>, mut club: Club) {
    let Some(action) = club.visit.asked.clone() else { return };
    let (answer, is_dismissed) = widgets::dialog(&ui, "club warning", 360.0, |ui| {
        widgets::heading(ui, &action.label);
        ui.label(action.warning.clone().unwrap_or_default());
        widgets::dialog_buttons(ui, *club.language, Button::new(&action.label).primary(), true)
    });
    if answer == Some(Answer::Yes) {
        club.ask(action.deed, "");
    }
    club.visit.asked.take_if(|_| answer.is_some() || is_dismissed);
}

fn new_table(ui: Res<RootUi>, mut table: ResMut<NewTable>, mut settings: ResMut<Settings>, mut club: Club) {
    let (language, options) = (*club.language, &mut settings.table.options);
    let (answer, is_dismissed) = widgets::dialog(&ui, "new table", 460.0, |ui| {
        widgets::heading(ui, tr!(language, "lobby-new"));
        table_options::show(ui, language, options);
        widgets::field(ui, "", |ui| {
            widgets::switch(ui, &mut table.is_private, &tr!(language, "lobby-private"))
        });
        widgets::dialog_buttons(ui, language, Button::new(tr!(language, "host-start")).primary(), true)
    });
    if answer == Some(Answer::Yes) {
        club.connection.choose(Goal::Open { options: *options, listed: !table.is_private });
    }
    if answer.is_some() || is_dismissed {
        club.commands.remove_resource::<NewTable>();
    }
}
