//! Joining by an invitation, or a table on the LAN.

use siguo_net::{Invitation, InvitationError, discovery::LanBrowser};
use siguo_session::limits;

use crate::app::{back, connection::OpenTable, panels::player_name::PlayerName, prelude::*};

const CLUBS_SHOWN: usize = 8;

#[derive(Resource)]
struct Joining {
    text: String,
    read: Result<Invitation, InvitationError>,
    browser: Option<LanBrowser>,
    clubs: Vec<(String, Invitation)>,
}

impl FromWorld for Joining {
    fn from_world(world: &mut World) -> Self {
        let ctx = world.resource::<UiContext>().clone();
        Self {
            clubs: siguo_net::known_clubs(world.resource()),
            text: String::new(),
            read: Err(InvitationError::Absent),
            browser: LanBrowser::new(move || ctx.request_repaint()),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Joining>(Screen::Joining).scope_resource::<PlayerName>(Screen::Joining);
    app.add_panels(Screen::Joining, form).on_back(Screen::Joining, go_to(Screen::Home));
}

fn form(
    mut ui: ResMut<RootUi>,
    mut joining: ResMut<Joining>,
    mut name: ResMut<PlayerName>,
    language: Res<Language>,
    saver: Res<Saver>,
    mut commands: Commands,
) {
    let language = *language;
    back::top_bar(&mut ui, language, &mut commands, |ui, _| widgets::heading(ui, tr!(language, "home-join")));
    let chosen = widgets::sheet(&ui, 560.0, |ui| {
        name.field(ui, language, &saver);
        ui.separator();
        let invited = joining.clubs(ui, language).or(joining.invitation(ui, language));
        ui.separator();
        joining.neighbours(ui, language).or(invited)
    });
    if let Some(invitation) = chosen {
        commands.queue(OpenTable::Join(invitation));
    }
}

impl Joining {
    fn clubs(&self, ui: &mut Ui, language: Language) -> Option<Invitation> {
        let row = |ui: &mut Ui| {
            ui.label(tr!(language, "hall-clubs"));
            let clicked = self
                .clubs
                .iter()
                .take(CLUBS_SHOWN)
                .filter(|(name, _)| Button::new(name).icon(icon::USERS_THREE).primary().clicked(ui));
            clicked.map(|(_, invitation)| invitation.clone()).reduce(|first, _| first)
        };
        (!self.clubs.is_empty()).then(|| ui.horizontal_wrapped(row).inner)?
    }

    fn invitation(&mut self, ui: &mut Ui, language: Language) -> Option<Invitation> {
        // One more than may be read, so that too much is refused rather than cut short.
        if widgets::text_area(
            ui,
            &mut self.text,
            &tr!(language, "join-paste"),
            3,
            limits::INVITATION_TEXT + 1,
        )
        .changed()
        {
            self.read = self.text.parse();
        }
        match &self.read {
            Err(_) if self.text.trim().is_empty() => widgets::hint(ui, tr!(language, "join-about")),
            Err(error) => widgets::warning(ui, error.describe(language)),
            Ok(Invitation { relay: Some(relay), .. }) => {
                widgets::hint(ui, tr!(language, "join-by-relay", relay = relay.to_string()))
            }
            Ok(invitation) if invitation.stays_on_lan() => widgets::hint(ui, tr!(language, "join-on-lan")),
            Ok(_) => widgets::hint(ui, tr!(language, "join-direct")),
        }
        let join = Button::new(tr!(language, "join-start")).icon(icon::SIGN_IN).primary().tall();
        join.clicked_if(self.read.is_ok(), ui).then(|| self.read.clone().ok()).flatten()
    }

    fn neighbours(&mut self, ui: &mut Ui, language: Language) -> Option<Invitation> {
        ui.label(tr!(language, "join-lan"));
        let found = self.browser.as_mut().map(|browser| browser.found().to_vec()).unwrap_or_default();
        if found.is_empty() {
            widgets::hint(
                ui,
                tr!(language, if self.browser.is_some() { "join-looking" } else { "join-cannot-look" }),
            );
        }
        let mut chosen = None;
        ScrollArea::vertical().id_salt("neighbours").max_height(160.0).show(ui, |ui| {
            for found in found {
                let (key, sign) = match found.invitation.table {
                    Some(_) => ("join-table", icon::USERS_FOUR),
                    None => ("join-server", icon::HARD_DRIVES),
                };
                if Button::new(tr!(language, key, name = words::shown_name(&found.name, None, language)))
                    .icon(sign)
                    .wide()
                    .clicked(ui)
                {
                    chosen = Some(found.invitation);
                }
            }
        });
        chosen
    }
}
