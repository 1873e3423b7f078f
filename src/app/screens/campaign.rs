//! The campaign: its tables, their stars, and who waits at each.

use siguo_career::{
    Profile,
    campaign::{STAGES, Stage},
};

use crate::app::{back, connection::OpenTable, panels::stars, prelude::*};

const COLUMNS: usize = 4;

#[derive(Resource)]
struct Campaign {
    stars: Vec<[bool; 3]>,
    chosen: usize,
}

impl FromWorld for Campaign {
    fn from_world(world: &mut World) -> Self {
        let profile = Profile::peek(world.resource());
        let stars: Vec<_> = STAGES.iter().map(|stage| profile.stars(stage.id)).collect();
        Self { chosen: stars.iter().position(|stars| !stars[0]).unwrap_or(STAGES.len() - 1), stars }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Campaign>(Screen::Campaign);
    app.add_panels(Screen::Campaign, show).on_back(Screen::Campaign, go_to(Screen::Home));
}

fn show(
    mut ui: ResMut<RootUi>,
    mut campaign: ResMut<Campaign>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (language, earned) = (*language, campaign.stars.as_flattened().iter().filter(|&&star| star).count());
    back::top_bar(&mut ui, language, &mut commands, |ui, _| {
        widgets::heading(ui, tr!(language, "campaign"));
        let count = RichText::new(format!("{} {earned} / {}", stars::sign(true), 3 * STAGES.len()));
        widgets::from_the_right(ui, |ui| {
            ui.label(count.font(fonts::bold(18.0)).color(theme::palette(ui).accent))
        });
    });
    widgets::side_panel(&mut ui, 300.0, |ui| campaign.briefing(ui, language, &mut commands));
    Frame::new().inner_margin(14).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(10.0);
        let grid = vec2(COLUMNS as f32, (STAGES.len() / COLUMNS) as f32);
        let size = (ui.available_size() + Vec2::splat(10.0)) / grid - Vec2::splat(10.0);
        for row in 0..STAGES.len() / COLUMNS {
            ui.horizontal(|ui| {
                (0..COLUMNS).for_each(|column| campaign.card(ui, language, row * COLUMNS + column, size))
            });
        }
    });
}

impl Campaign {
    /// The others are played by skipping ahead.
    fn is_reached(&self, index: usize) -> bool {
        index == 0 || self.stars[index - 1][0] || self.stars[index][0]
    }

    fn card(&mut self, ui: &mut Ui, language: Language, index: usize, size: Vec2) {
        let (palette, stage) = (theme::palette(ui), &STAGES[index]);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        self.chosen = if response.clicked() { index } else { self.chosen };
        widgets::paint_choice(ui, &response, self.chosen == index);
        let (room, ink) =
            (rect.shrink(10.0), if self.is_reached(index) { palette.text } else { palette.muted });
        widgets::paint_line(
            ui,
            room,
            Align2::LEFT_TOP,
            &(index + 1).to_string(),
            fonts::title(22.0),
            palette.muted,
        );
        let name = room.shrink2(vec2(-7.0, 0.0)).with_min_y(rect.center().y + 12.0);
        widgets::paint_line(
            ui,
            name,
            Align2::CENTER_TOP,
            &stage.text("name", language),
            fonts::bold(14.0),
            ink,
        );
        let colour = if self.is_reached(index) { palette.accent } else { palette.muted };
        let foot = self.stars[index].map(stars::sign).join(" ");
        widgets::paint_line(ui, room, Align2::CENTER_BOTTOM, &foot, fonts::text(20.0), colour);
        let enemies = stage.options().rules().enemies(Seat::South);
        for (place, seat) in enemies.iter().enumerate() {
            let centre =
                rect.center() + vec2((place as f32 - (enemies.len() - 1) as f32 / 2.0) * 52.0, -20.0);
            stage.computers()[seat]
                .into_iter()
                .for_each(|enemy| widgets::paint_seal(ui, centre, 46.0, enemy, Some(seat)));
        }
    }

    fn briefing(&self, ui: &mut Ui, language: Language, commands: &mut Commands) {
        let (stage, is_reached) = (&STAGES[self.chosen], self.is_reached(self.chosen));
        let button = Button::new(tr!(language, if is_reached { "setup-start" } else { "campaign-skip" }));
        if widgets::split(ui, "campaign foot", |ui| button.lit(is_reached).tall().clicked(ui)) {
            commands.queue(OpenTable::New(stage.table(), None));
        }
        widgets::heading(ui, stage.text("name", language));
        widgets::hint(ui, words::table_title(&stage.options().rules(), language));
        ui.label(stage.text("about", language));
        ui.separator();
        computers(ui, language, stage);
        ui.separator();
        stars::show(ui, language, stage, self.stars[self.chosen]);
    }
}

fn computers(ui: &mut Ui, language: Language, stage: &Stage) {
    let palette = theme::palette(ui);
    for seat in [Seat::North, Seat::West, Seat::East] {
        let Some(computer) = stage.computers()[seat] else { continue };
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::hover());
        response.on_hover_text(computer.text("about", language).unwrap_or_default());
        widgets::paint_seal(ui, rect.left_center() + vec2(20.0, 0.0), 38.0, computer, Some(seat));
        let is_partner = stage.options().rules().partner(Seat::South) == Some(seat);
        let (role, colour) =
            if is_partner { ("role-partner", palette.good) } else { ("role-opponent", palette.danger) };
        let room = rect.with_min_x(rect.left() + 48.0);
        widgets::paint_line(
            ui,
            room,
            Align2::LEFT_TOP,
            &computer.name(language),
            fonts::bold(15.0),
            palette.text,
        );
        widgets::paint_line(
            ui,
            room,
            Align2::LEFT_BOTTOM,
            &computer.describe(language),
            fonts::text(12.5),
            palette.muted,
        );
        widgets::paint_line(ui, room, Align2::RIGHT_CENTER, &tr!(language, role), fonts::text(13.0), colour);
    }
}
