//! Gives each entity that has an [`Art`] a sprite of it.

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::{HashMap, HashSet},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{art::Art, job::Job, overlay::UiContext, schedule::AppSet};

/// Pictures that nothing shows are kept while they add up to less than this, as most of them come back.
const SPARE_PIXELS: u32 = 1 << 20;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpriteSystems;

/// Each picture with its number of pixels.
#[derive(Resource, Default)]
struct ArtCache(HashMap<Art, (Handle<Image>, u32)>);

#[derive(Component)]
struct Drawing(Job<Image, ()>);

pub(super) fn plugin(app: &mut App) {
    let systems = (draw, finish_drawing, evict.run_if(resource_changed::<ArtCache>)).chain();
    app.init_resource::<ArtCache>().add_systems(Update, systems.in_set(SpriteSystems).in_set(AppSet::Draw));
}

impl ArtCache {
    fn add(&mut self, art: &Art, image: Image, images: &mut Assets<Image>) -> Handle<Image> {
        let pixels = image.width() * image.height();
        self.0.entry(art.clone()).insert((images.add(image), pixels)).get().0.clone()
    }
}

pub fn texture(pixmap: tiny_skia::Pixmap) -> Image {
    let size = Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    Image::new(size, TextureDimension::D2, pixmap.take_demultiplied(), format, usage)
}

fn draw(
    changed: Query<(Entity, &Art), Changed<Art>>,
    mut cache: ResMut<ArtCache>,
    mut images: ResMut<Assets<Image>>,
    ctx: Res<UiContext>,
    mut commands: Commands,
) {
    for (entity, art) in &changed {
        let image = match cache.0.get(art) {
            Some((image, _)) => image.clone(),
            // These may be large, and nobody sees them come a frame late.
            None if matches!(art, Art::Trail(..) | Art::Flourish(..)) => {
                let art = art.clone();
                let job = Job::start(&ctx, move |_| texture(art.draw()));
                commands.entity(entity).remove::<Sprite>().insert(Drawing(job));
                continue;
            }
            None => cache.add(art, texture(art.draw()), &mut images),
        };
        commands.entity(entity).remove::<Drawing>().insert(Sprite::from_image(image));
    }
}

fn finish_drawing(
    drawings: Query<(Entity, &Art, &Drawing)>,
    mut cache: ResMut<ArtCache>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for (entity, art, drawing) in &drawings {
        if let Some(image) = drawing.0.take_result() {
            let image = cache.add(art, image, &mut images);
            commands.entity(entity).remove::<Drawing>().insert(Sprite::from_image(image));
        }
    }
}

fn evict(mut cache: ResMut<ArtCache>, shown: Query<&Art>) {
    let shown: HashSet<&Art> = shown.iter().collect();
    let spare = cache.0.iter().filter(|(art, _)| !shown.contains(art));
    if spare.map(|(_, (_, pixels))| pixels).sum::<u32>() > SPARE_PIXELS {
        cache.0.retain(|art, _| shown.contains(art));
    }
}
