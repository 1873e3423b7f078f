//! Turns pictures and poses into art of the right size, at the right place.

use siguo_rules::BySeat;

use super::{
    components::{At, Layer, Picture, Pose},
    placement::Placement,
    playback::Playback,
    shake::Shake,
};
use crate::app::{
    art::{Art, Geometry, TileStyle, trail_bounds},
    prelude::*,
    sprites::SpriteSystems,
    theme::Look,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (choose_art.before(SpriteSystems), place.after(SpriteSystems));
    app.add_systems(Update, systems.in_set(AppSet::Draw).run_if(resource_exists::<Placement>));
}

impl Picture {
    pub(super) fn art(
        &self,
        geometry: Geometry,
        look: Look,
        language: Language,
        homes: BySeat<Color32>,
    ) -> Art {
        let (theme, labels) = (look.theme, (look.coordinates || geometry.home_only).then_some(language));
        match *self {
            Self::Board => Art::Board(theme, geometry, labels, homes),
            Self::Tile(seat, face) => Art::Tile(seat, face, TileStyle::new(look, language), geometry.tile),
            Self::Note(mark) => Art::Note(mark, language, geometry.tile),
            Self::Hint(hint) => Art::Hint(hint, theme, geometry.tile),
            Self::Badge(outcome) => Art::Badge(outcome, language, geometry.tile),
            Self::Trail(seat, ref route, end) => Art::Trail(seat, route.clone(), end, theme, geometry),
            Self::Arrow(arrow, ref route) => Art::Arrow(arrow, route.clone(), geometry),
            Self::Flourish(flourish) => Art::Flourish(flourish, language, geometry.tile),
        }
    }
}

/// Where an entity's middle is when nothing moves it.
pub(super) fn centre(picture: Option<&Picture>, at: Option<&At>, geometry: &Geometry) -> Pos2 {
    match (picture, at) {
        (Some(Picture::Trail(_, route, _) | Picture::Arrow(_, route)), _) => {
            trail_bounds(route, geometry).center()
        }
        (Some(Picture::Badge(_)), Some(&At(at))) => {
            (geometry.centre(at) + geometry.tile_at(at) * vec2(0.5, -0.45)).round()
        }
        (_, Some(&At(at))) => geometry.centre(at),
        (_, None) => geometry.bounds().center(),
    }
}

/// Each home is tinted with its side's colour.
pub(super) fn homes(view: Option<&Playback>) -> BySeat<Color32> {
    BySeat::from_fn(|seat| view.map_or(lacquer(seat).0, |view| theme::side_colour(seat, view)))
}

/// All that art depends on, besides its picture.
type Style = (Geometry, Look, Language, BySeat<Color32>);

fn choose_art(
    pictures: Query<(Entity, Ref<Picture>, Option<&Art>)>,
    placement: Res<Placement>,
    settings: Res<Settings>,
    language: Res<Language>,
    view: Option<Res<Playback>>,
    mut last: Local<Option<Style>>,
    mut commands: Commands,
) {
    let look = (placement.geometry, settings.look(), *language, homes(view.as_deref()));
    let is_new_look = last.replace(look) != Some(look);
    for (entity, picture, shown) in
        pictures.iter().filter(|(_, picture, _)| is_new_look || picture.is_changed())
    {
        let art = picture.art(look.0, look.1, look.2, look.3);
        if shown != Some(&art) {
            commands.entity(entity).insert(art);
        }
    }
}

type Posed = (&'static Pose, &'static Layer, Option<&'static Picture>, Option<&'static At>);

fn place(
    mut entities: Query<(Posed, &mut Transform, &mut Sprite)>,
    placement: Res<Placement>,
    shake: Res<Shake>,
) {
    let geometry = &placement.geometry;
    for ((pose, &layer, picture, at), mut transform, mut sprite) in &mut entities {
        let middle = pose.position.unwrap_or_else(|| centre(picture, at, geometry))
            + pose.shift * geometry.tile.vec().y
            + (shake.offset * geometry.tile.vec().y).round();
        let turns = at.filter(|_| matches!(picture, Some(Picture::Tile(..) | Picture::Hint(_))));
        let angle = -f32::from(turns.map_or(0, |at| geometry.turns(at.0))) * std::f32::consts::FRAC_PI_2;
        // Neighbours' shadows overlap, and must do so the same way in every frame.
        let depth = f32::from(layer as u8) + at.map_or(0.0, |at| at.0.index() as f32 / 1000.0);
        let placed =
            Transform::from_xyz(middle.x, -middle.y, depth).with_rotation(Quat::from_rotation_z(angle));
        transform.set_if_neq(placed.with_scale(Vec3::new(pose.scale * pose.width, pose.scale, 1.0)));
        let [red, green, blue, alpha] = pose.tint.to_srgba_unmultiplied();
        sprite
            .reborrow()
            .map_unchanged(|sprite| &mut sprite.color)
            .set_if_neq(Color::srgba_u8(red, green, blue, alpha));
    }
}
