//! Logs the processor time that our systems take in each frame, for `RUST_LOG=siguo=trace`.

use bevy::prelude::*;
use cpu_time::ThreadTime;

use super::schedule::AppSet;

/// `Update` runs on the main thread alone, so that thread's time is all of it.
struct FrameStart(ThreadTime);

pub(super) fn plugin(app: &mut App) {
    app.insert_non_send(FrameStart(ThreadTime::now()));
    app.add_systems(Update, (start.before(AppSet::Receive), stop.after(AppSet::Draw)));
}

fn start(mut start: NonSendMut<FrameStart>) {
    start.0 = ThreadTime::now();
}

fn stop(start: NonSend<FrameStart>) {
    trace!(micros = start.0.elapsed().as_micros(), "our systems");
}
