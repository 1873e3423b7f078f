//! Sensible layouts, different each time.

mod placer;
mod recipes;
mod style;

use placer::Placer;
use siguo_rules::{Draft, Layout};

use super::home;

pub use style::{Form, Style};

/// Enough to find the side and the form that suit the pinned pieces.
const ATTEMPTS: usize = 160;

pub fn deploy(rng: &mut fastrand::Rng) -> Layout {
    loop {
        let mut placer = Placer::new(Draft::default(), 0, rng);
        recipes::balanced(&mut placer);
        if let Some((layout, _)) = placer.finish().filter(|(layout, _)| !home::walls_in_a_piece(layout)) {
            return if rng.bool() { layout.mirrored() } else { layout };
        }
    }
}

/// Keeps the pinned pieces and comes as near to the style as they allow. `None` if no legal layout has them.
pub fn fill(pinned: &Draft, style: Style, rng: &mut fastrand::Rng) -> Option<Layout> {
    fill_in_forms(pinned, &style.forms().collect::<Vec<_>>(), rng)
}

/// Whether the layout meets every condition of the form.
pub fn has_form(layout: Layout, form: Form) -> bool {
    let mut rng = fastrand::Rng::with_seed(0);
    // A recipe chooses its flanks by chance.
    (0..24).any(|attempt| {
        let mut placer =
            Placer::new(if attempt % 2 == 0 { layout } else { layout.mirrored() }.into(), 0, &mut rng);
        recipes::follow(form, &mut placer);
        placer.finish().is_some_and(|(_, missed)| missed == 0)
    })
}

pub fn fill_in_forms(pinned: &Draft, forms: &[Form], rng: &mut fastrand::Rng) -> Option<Layout> {
    if pinned.errors().next().is_some() {
        return None;
    }
    let (mut best, mut fewest) = (None, usize::MAX);
    for _ in 0..ATTEMPTS {
        let (form, mirror) = (*rng.choice(forms)?, rng.bool());
        let mut placer = Placer::new(if mirror { pinned.mirrored() } else { *pinned }, fewest, rng);
        recipes::follow(form, &mut placer);
        let Some((layout, missed)) = placer.finish() else { continue };
        let blemishes = missed + usize::from(home::walls_in_a_piece(&layout));
        if blemishes < fewest {
            (best, fewest) = (Some(if mirror { layout.mirrored() } else { layout }), blemishes);
        }
        if fewest == 0 {
            break;
        }
    }
    best
}
