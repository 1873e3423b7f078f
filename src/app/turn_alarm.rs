//! Calls the player to their turn while the window gets no frames, as a minimised one does on Windows and Wayland.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use siguo_rules::GameState;
use siguo_session::Client;

use super::{board::Playback, connection::Connection};

const INTERVAL: Duration = Duration::from_millis(500);

type Call = Arc<dyn Fn() + Send + Sync>;

#[derive(Default)]
struct Watch {
    client: std::sync::Weak<Client>,
    has_drawn: bool,
    /// The number of events at the turn that the player knows of.
    known: Option<usize>,
    call: Option<Call>,
}

#[derive(Resource, Default)]
pub struct TurnAlarm(Arc<std::sync::Mutex<Watch>>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TurnAlarm>().add_systems(Last, note_frame.run_if(resource_exists::<Connection>));
}

impl TurnAlarm {
    /// `call` runs on another thread.
    pub fn set_call(&self, call: impl Fn() + Send + Sync + 'static) {
        self.0.lock().expect("no holder panics").call = Some(Arc::new(call));
    }
}

fn my_turn(client: &Client) -> Option<usize> {
    let state = client.state();
    let (game, view) = state.game.as_ref().map(|game| (game, game.public()))?;
    (!view.is_over() && game.seats.contains(view.turn_state().turn)).then_some(view.events().len())
}

fn note_frame(alarm: Res<TurnAlarm>, connection: Res<Connection>, view: Option<Res<Playback>>) {
    let mut watch = alarm.0.lock().expect("no holder panics");
    (watch.has_drawn, watch.known) = (true, view.map(|view| view.events().len()));
    let client = connection.client();
    if !watch.client.ptr_eq(&client) {
        watch.client = client.clone();
        let watch = alarm.0.clone();
        std::thread::spawn(move || {
            while client.strong_count() > 0 {
                std::thread::sleep(INTERVAL);
                // Not under the lock, which a frame takes: on Windows the call waits for the window's thread.
                let call = watch.lock().expect("no holder panics").due_call();
                call.inspect(|call| call());
            }
        });
    }
}

impl Watch {
    fn due_call(&mut self) -> Option<Call> {
        if !std::mem::take(&mut self.has_drawn)
            && let Some(turn) = self.client.upgrade().and_then(|client| my_turn(&client))
            && self.known.replace(turn) != Some(turn)
        {
            return self.call.clone();
        }
        None
    }
}
