//! Work on another thread, with progress and cancel.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, Ordering},
    mpsc::{Receiver, channel},
};

use bevy_egui::egui::Ui;

use super::{
    Desk,
    widgets::{self, Button},
};
use crate::tr;

/// The worker's end.
pub struct Reporter<P> {
    progress: Mutex<P>,
    cancelled: AtomicBool,
    ctx: bevy_egui::egui::Context,
}

impl<P> Reporter<P> {
    /// Returns whether to go on.
    pub fn report(&self, progress: P) -> bool {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner) = progress;
        // Not a frame for every step, which would take a core from the work.
        self.ctx.request_repaint_after_secs(0.15);
        !self.cancelled.load(Ordering::Relaxed)
    }
}

/// By default progress is steps done and steps in all. Dropping a job cancels it.
pub struct Job<T, P = (usize, usize)> {
    reporter: Arc<Reporter<P>>,
    result: Receiver<T>,
}

impl<T: Send + 'static, P: Clone + Default + Send + 'static> Job<T, P> {
    pub fn start(desk: &Desk, work: impl FnOnce(&Reporter<P>) -> T + Send + 'static) -> Self {
        let reporter = Arc::new(Reporter {
            progress: Mutex::default(),
            cancelled: AtomicBool::new(false),
            ctx: desk.ctx.clone(),
        });
        let (done, result) = channel();
        let worker = reporter.clone();
        std::thread::spawn(move || {
            let _ = done.send(work(&worker));
            worker.ctx.request_repaint();
        });
        Self { reporter, result }
    }

    pub fn progress(&self) -> P {
        self.reporter.progress.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Takes the result out of a slot whose job has finished.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T, P> Job<T, P> {
    /// The work still ends with a result, of what it got done.
    pub fn cancel(&self) {
        self.reporter.cancelled.store(true, Ordering::Relaxed);
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn dialog(&self, ui: &Ui, desk: &Desk, title: String) {
        let (done, total) = self.progress();
        widgets::dialog(ui, "job", 340.0, |ui| {
            widgets::heading(ui, title);
            widgets::progress_bar(ui, done, total);
            if Button::new(tr!(desk.language, "cancel")).wide().clicked(ui) {
                self.cancel();
            }
        });
    }
}

impl<T, P> Drop for Job<T, P> {
    fn drop(&mut self) {
        self.cancel();
    }
}
