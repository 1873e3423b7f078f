//! Bubbles beside the players' cards, in the corners, where they cover no piece.

use bevy_egui::egui::{Area, Label, Margin, Order};

use super::{
    components::add_board_message, placement::Placement, playback::Jumped, players::Player, seat_cards,
};
use crate::app::{overlay::Timeout, prelude::*};

/// A corner has room for no more.
const MOST_BUBBLES: usize = 2;

/// The most pressing first. A seat has one bubble of each at most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Alarm,
    Call,
    /// What a person has typed.
    Chat,
    News,
    Talk,
}

#[derive(Message)]
pub struct Say {
    pub seat: Seat,
    pub tone: Tone,
    pub text: String,
}

#[derive(Component, Default)]
pub struct Speech {
    /// Written by the screen, and shown for as long as it is there.
    pub alarm: Option<String>,
    passing: Vec<(Tone, String, Timeout)>,
}

pub(super) fn plugin(app: &mut App) {
    add_board_message::<Say>(app);
    app.register_required_components::<Player, Speech>();
    app.add_systems(Update, silence.in_set(AppSet::Follow).run_if(on_message::<Jumped>));
    app.add_systems(Update, listen.after(AppSet::Entities).before(AppSet::Ui));
    app.add_systems(UiPass, show.in_set(UiSet::Board).run_if(resource_exists::<Placement>));
}

fn silence(mut speeches: Query<&mut Speech>) {
    speeches.iter_mut().for_each(|mut speech| speech.passing.clear());
}

fn listen(mut said: MessageReader<Say>, mut players: Query<(&Player, &mut Speech)>, ctx: Res<UiContext>) {
    for &Say { seat, tone, ref text } in said.read() {
        for (_, mut speech) in players.iter_mut().filter(|(player, _)| player.0 == seat) {
            let length = Millis(if matches!(tone, Tone::Call | Tone::Chat) { 6000 } else { 3600 });
            speech.passing.retain(|(other, ..)| *other != tone);
            speech.passing.push((tone, text.clone(), Timeout::new(length)));
            speech.passing.sort_by_key(|&(tone, ..)| tone);
        }
        ctx.request_repaint();
    }
}

fn show(
    ui: Res<RootUi>,
    mut players: Query<(&Player, &mut Speech)>,
    placement: Res<Placement>,
    now: Res<Now>,
) {
    for (&Player(seat), mut speech) in &mut players {
        speech.passing.retain_mut(|(.., timeout)| timeout.is_running(&ui, **now));
        let alarm = speech.alarm.iter().map(|text| (Tone::Alarm, text));
        let passing = speech.passing.iter().map(|(tone, text, _)| (*tone, text));
        let mut bubbles: Vec<_> = alarm.chain(passing).take(MOST_BUBBLES).collect();
        if bubbles.is_empty() {
            continue;
        }
        let card = seat_cards::place(seat, &placement);
        let (pivot, at) = if matches!(placement.geometry.side(seat), Seat::South | Seat::East) {
            bubbles.reverse();
            (Align2::LEFT_BOTTOM, card.left_top() - vec2(0.0, 5.0))
        } else {
            (Align2::LEFT_TOP, card.left_bottom() + vec2(0.0, 5.0))
        };
        let area = Area::new(Id::new(("speech", seat, &bubbles[0].1, bubbles.len()))).order(Order::Middle);
        area.interactable(false).fade_in(false).pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
            ui.set_width(card.width());
            ui.spacing_mut().item_spacing.y = 4.0;
            bubbles.iter().for_each(|&(tone, text)| bubble(ui, seat, tone, text));
        });
    }
}

fn bubble(ui: &mut Ui, seat: Seat, tone: Tone, text: &str) {
    let ((fill, ink), font) = match tone {
        Tone::Alarm => ((theme::hex(0xd8200c), Color32::WHITE), fonts::bold(16.0)),
        Tone::Call => ((theme::hex(0xffe08a), theme::PENCIL), fonts::bold(14.0)),
        Tone::News => (lacquer(seat), fonts::bold(14.0)),
        Tone::Chat => ((Color32::WHITE, theme::PENCIL), fonts::text(14.5)),
        Tone::Talk => ((theme::NOTE_PAPER, theme::PENCIL), fonts::text(13.5)),
    };
    let frame = Frame::new().fill(fill).corner_radius(9).inner_margin(Margin::symmetric(10, 5));
    frame.stroke((1.0, Color32::from_black_alpha(110))).show(ui, |ui| {
        ui.add(Label::new(RichText::new(text).font(font).color(ink)).wrap());
    });
}
