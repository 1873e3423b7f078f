//! egui's pass, and the ways to ask a sleeping window for a frame.
//!
//! bevy_egui's own pass comes after sprites are placed, which would leave the board a frame behind the
//! panels, and it hands out no root `Ui`.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiFullOutput, EguiInput, egui,
    egui::{Event, ImeEvent, Key},
};
use siguo_rules::Millis;

use super::{
    schedule::{AppSet, UiPass},
    theme,
};

/// Its `request_repaint` asks for a frame, from any thread.
#[derive(Resource, Clone, Default, Deref)]
pub struct UiContext(egui::Context);

/// The whole window, less the panels shown so far. It exists during [`UiPass`].
#[derive(Resource, Deref, DerefMut)]
pub struct RootUi(egui::Ui);

pub(super) fn plugin(app: &mut App) {
    let ctx = UiContext::default();
    theme::install(&ctx);
    app.insert_resource(ctx);
    app.add_systems(
        Update,
        (leave_enter_to_input_method, restore_paste, run_pass).chain().in_set(AppSet::Ui),
    );
}

/// Asks for a frame once `span` has gone by.
pub fn wake_in(ctx: &egui::Context, span: Millis) {
    // egui asks a frame early, which would find nothing changed yet.
    let frame = Duration::from_secs_f32(ctx.input(|input| input.predicted_dt));
    ctx.request_repaint_after(Duration::from_millis(span.0 + 2) + frame);
}

/// The time left to something that is shown for a while, counted from its first frame.
pub struct Timeout {
    span: Millis,
    until: Option<Millis>,
}

impl Timeout {
    pub const fn new(span: Millis) -> Self {
        Self { span, until: None }
    }

    /// While it runs, the window is set to wake at its end.
    pub fn is_running(&mut self, ctx: &egui::Context, now: Millis) -> bool {
        let until = *self.until.get_or_insert(now + self.span);
        if now < until {
            wake_in(ctx, until - now);
        }
        now < until
    }
}

fn run_pass(world: &mut World, pass: &mut QueryState<(&mut EguiInput, &mut EguiFullOutput)>) -> Result {
    let ctx = world.resource::<UiContext>().clone();
    let mut input = pass.single_mut(world)?.0.take();
    // bevy_egui reports the modifiers in every frame, and egui answers any event with another frame.
    let held = ctx.input(|input| input.modifiers);
    input.events.retain(|event| *event != Event::ModifiersChanged(held));
    let output = ctx.run_ui(input, |ui| {
        world.insert_resource(RootUi(ui.new_child(default())));
        world.run_schedule(UiPass);
        world.remove_resource::<RootUi>();
    });
    trace!(causes = ?ctx.repaint_causes(), "frame");
    pass.single_mut(world)?.1.0 = Some(output);
    Ok(())
}

/// Some systems pass on the Enter that confirms composed text, which must not also send it.
fn leave_enter_to_input_method(mut input: Single<&mut EguiInput>, mut composing: Local<bool>) {
    let mut was_composing = *composing;
    for event in &input.events {
        match event {
            Event::Ime(ImeEvent::Preedit { text, .. }) => *composing = !text.is_empty(),
            Event::Ime(_) | Event::PointerButton { .. } | Event::WindowFocused(_) => *composing = false,
            _ => {}
        }
        was_composing |= *composing;
    }
    input.events.retain(|event| !(was_composing && matches!(event, Event::Key { key: Key::Enter, .. })));
}

/// bevy_egui sends a paste as the key followed by typed text, which only a text field would take.
fn restore_paste(mut input: Single<&mut EguiInput>) {
    let mut follows_chord = false;
    for event in &mut input.events {
        if let (true, Event::Text(text)) = (follows_chord, &*event) {
            *event = Event::Paste(text.replace("\r\n", "\n"));
        }
        follows_chord =
            matches!(event, Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command);
    }
}
