//! What the lists of layouts and of games say of imports, and of files that cannot be read.

use std::path::PathBuf;

use siguo_storage::disk::DiskError;

use crate::app::prelude::*;

const ERRORS_LISTED: usize = 200;

/// `counts` are of those added, those known already, and those refused. Returns whether to close.
pub fn summary(
    ui: &Ui,
    language: Language,
    counts: [usize; 3],
    unsaved: Option<&DiskError>,
    list: impl FnOnce(&mut Ui),
) -> bool {
    let (done, dismissed) = widgets::dialog(ui, "imported", 520.0, |ui| {
        widgets::heading(ui, tr!(language, "imported"));
        ui.label(tr!(
            language,
            "imported-counts",
            added = counts[0],
            duplicates = counts[1],
            bad = counts[2]
        ));
        if let Some(error) = unsaved {
            widgets::warning(ui, tr!(language, "unsaved", cause = error.describe(language)));
        }
        ScrollArea::vertical().max_height(300.0).min_scrolled_height(0.0).show(ui, list);
        Button::new(tr!(language, "done")).primary().wide().clicked(ui)
    });
    done || dismissed
}

pub fn listed<T>(errors: &[T]) -> &[T] {
    &errors[..errors.len().min(ERRORS_LISTED)]
}

/// Pasted text has no file.
pub fn error(ui: &mut Ui, file: &str, cause: String) {
    widgets::warning(ui, if file.is_empty() { cause } else { format!("{file}: {cause}") });
}

pub fn damaged_files(ui: &mut Ui, language: Language, damaged: &[(PathBuf, impl Describe)]) {
    if let Some((path, error)) = damaged.first() {
        let (path, cause) = (path.display().to_string(), error.describe(language));
        widgets::warning(
            ui,
            tr!(language, "files-damaged", count = damaged.len(), path = path, cause = cause),
        );
    }
}
