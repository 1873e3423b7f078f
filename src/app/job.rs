//! Work on another thread, with progress and cancel.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, Ordering},
};

use bevy_egui::egui::{Context, Ui};
use siguo_language::{Language, tr};

use super::{widgets, widgets::Button};

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The worker's end.
pub struct Reporter<P> {
    progress: Mutex<P>,
    cancelled: AtomicBool,
    ctx: Context,
}

impl<P> Reporter<P> {
    /// Returns whether to go on.
    pub fn report(&self, progress: P) -> bool {
        *lock(&self.progress) = progress;
        // Not a frame for every step, which would take a core from the work.
        self.ctx.request_repaint_after_secs(0.15);
        !self.cancelled.load(Ordering::Relaxed)
    }
}

/// By default progress is steps done and steps in all. Dropping a job cancels it.
pub struct Job<T, P = (usize, usize)> {
    reporter: Arc<Reporter<P>>,
    result: Arc<Mutex<Option<T>>>,
}

impl<T: Send + 'static, P: Clone + Default + Send + 'static> Job<T, P> {
    /// The window wakes when it is done.
    pub fn start(ctx: &Context, work: impl FnOnce(&Reporter<P>) -> T + Send + 'static) -> Self {
        let reporter = Reporter { progress: Mutex::default(), cancelled: false.into(), ctx: ctx.clone() };
        let job = Self { reporter: Arc::new(reporter), result: Arc::default() };
        let (reporter, result) = (job.reporter.clone(), job.result.clone());
        std::thread::spawn(move || {
            let outcome = work(&reporter);
            *lock(&result) = Some(outcome);
            reporter.ctx.request_repaint();
        });
        job
    }

    pub fn progress(&self) -> P {
        lock(&self.reporter.progress).clone()
    }

    pub fn take_result(&self) -> Option<T> {
        lock(&self.result).take()
    }

    /// Empties a slot whose job has finished, and gives the result.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        slot.as_ref()?.take_result().inspect(|_| *slot = None)
    }
}

impl<T, P> Job<T, P> {
    /// The work still ends with a result, of what it got done.
    pub fn cancel(&self) {
        self.reporter.cancelled.store(true, Ordering::Relaxed);
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn dialog(&self, ui: &Ui, language: Language, title: String) {
        let (done, total) = self.progress();
        widgets::dialog(ui, "job", 340.0, |ui| {
            widgets::heading(ui, title);
            widgets::progress_bar(ui, done, total);
            if Button::new(tr!(language, "cancel")).wide().clicked(ui) {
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
