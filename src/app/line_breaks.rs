//! No line begins with a Chinese comma or the like. egui's own rule lacks the full-width forms.

use std::sync::Arc;

use bevy_egui::egui::{Context, Galley, LayerId, Shape, epaint::text::PlacedRow, layers::ShapeIdx};

use super::prelude::*;

const NEVER_FIRST: &str = "，。、：；？！）”’》…";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(UiPass, rewrap.after(UiSet::Dialogs));
}

fn is_ill_broken(galley: &Galley) -> bool {
    let starts_ill = |pair: &[PlacedRow]| {
        !pair[0].ends_with_newline
            && pair[1].glyphs.first().is_some_and(|glyph| NEVER_FIRST.contains(glyph.chr))
    };
    galley.rows.windows(2).any(starts_ill)
}

/// The same text a little narrower or wider, in no more rows, so that nothing else has to move.
fn better(ctx: &Context, galley: &Galley) -> Option<Arc<Galley>> {
    let size = galley.job.sections.first()?.format.font_id.size;
    let at_width = |characters: f32| {
        let mut job = (*galley.job).clone();
        job.wrap.max_width += characters * size;
        ctx.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let mut tries = [-1.0, -2.0, -3.0, -4.0, 1.0].into_iter().map(at_width);
    tries.find(|other| other.rows.len() <= galley.rows.len() && !is_ill_broken(other))
}

fn rewrap(ctx: Res<UiContext>) {
    // The cursor of a text field goes by the rows that it has.
    let edited =
        ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id)).map(|field| field.rect);
    let mut layers = ctx.memory(|memory| memory.areas().visible_layer_ids());
    layers.insert(LayerId::background());
    for layer in layers {
        let ill_broken: Vec<_> = ctx.graphics(|graphics| {
            let shapes = graphics.get(layer).into_iter().flat_map(|list| list.all_entries().enumerate());
            let texts = shapes.filter_map(|(index, clipped)| match &clipped.shape {
                Shape::Text(text) if edited.is_none_or(|field| !field.contains(text.pos)) => {
                    Some((index, &text.galley))
                }
                _ => None,
            });
            texts
                .filter(|(_, galley)| is_ill_broken(galley))
                .map(|(index, galley)| (index, galley.clone()))
                .collect()
        });
        for (index, galley) in
            ill_broken.into_iter().filter_map(|(index, old)| Some((index, better(&ctx, &old)?)))
        {
            ctx.graphics_mut(|graphics| {
                graphics.entry(layer).mutate_shape(ShapeIdx(index), |clipped| {
                    if let Shape::Text(text) = &mut clipped.shape {
                        text.galley = galley;
                    }
                });
            });
        }
    }
}
