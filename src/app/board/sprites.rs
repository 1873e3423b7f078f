//! Keeps one sprite entity for each prop on the stage.

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{Prop, Role};
use crate::app::{Shell, art::Art};

/// Pictures off stage are kept while they add up to less than this, as most of them come back.
const SPARE_PIXELS: u32 = 1 << 20;

#[derive(Default)]
pub struct Pictures(HashMap<Art, (Handle<Image>, u32)>);

pub fn show_stage(
    shell: NonSend<Shell>,
    mut pictures: Local<Pictures>,
    mut images: ResMut<Assets<Image>>,
    mut sprites: Query<(Entity, &Role, &mut Sprite, &mut Transform)>,
    mut commands: Commands,
) {
    let props = &shell.desk.stage.props;
    let mut wanted: HashMap<Role, (Sprite, Transform)> = HashMap::new();
    for (order, prop) in props.iter().enumerate() {
        let (image, _) = pictures.0.entry(prop.art.clone()).or_insert_with(|| {
            let image = texture(&prop.art);
            let pixels = image.width() * image.height();
            (images.add(image), pixels)
        });
        wanted.insert(prop.role, dress(prop, image.clone(), order as f32 / props.len() as f32));
    }
    for (entity, role, mut sprite, mut transform) in &mut sprites {
        match wanted.remove(role) {
            Some(dressed) => (*sprite, *transform) = dressed,
            None => commands.entity(entity).despawn(),
        }
    }
    for (role, (sprite, transform)) in wanted {
        commands.spawn((role, sprite, transform));
    }

    let is_shown = |art: &Art| props.iter().any(|prop| prop.art == *art);
    let spare: u32 = pictures.0.iter().filter(|(art, _)| !is_shown(art)).map(|(_, (_, pixels))| pixels).sum();
    if spare > SPARE_PIXELS {
        pictures.0.retain(|art, _| is_shown(art));
    }
}

fn dress(prop: &Prop, image: Handle<Image>, depth: f32) -> (Sprite, Transform) {
    let [red, green, blue, alpha] = prop.tint.to_srgba_unmultiplied();
    let sprite = Sprite { image, color: Color::srgba_u8(red, green, blue, alpha), ..default() };
    let transform = Transform::from_xyz(prop.centre.x, -prop.centre.y, f32::from(prop.layer as u8) + depth)
        .with_rotation(Quat::from_rotation_z(-f32::from(prop.quarter_turns) * std::f32::consts::FRAC_PI_2))
        .with_scale(Vec3::new(prop.scale, prop.scale, 1.0));
    (sprite, transform)
}

fn texture(art: &Art) -> Image {
    let pixmap = art.draw();
    let size = Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    Image::new(size, TextureDimension::D2, pixmap.take_demultiplied(), format, usage)
}

/// Makes a unit of the world one physical pixel, with the origin in the window's top left corner.
pub fn frame_window(
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let half = window.physical_size().as_vec2() / 2.0;
    transform.translation = Vec3::new(half.x, -half.y, 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor();
    }
}
