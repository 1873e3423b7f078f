//! What the characters say at the big moments. It follows from public events alone, and so gives nothing away.

use siguo_protocol::DealId;
use siguo_rules::{Defeat, Event};

use super::feed::{Feed, is_playing};
use crate::app::{
    board::{GameEvent, NamePlate, Playback, Player, Say, Tone},
    prelude::*,
};

/// The game whose players have been greeted.
#[derive(Default)]
struct Greeted(Option<DealId>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, talk.in_set(AppSet::Respond).run_if(is_playing));
}

fn talk(
    mut events: MessageReader<GameEvent>,
    (view, feed): (Res<Playback>, Res<Feed>),
    players: Query<(&Player, &NamePlate)>,
    settings: Res<Settings>,
    language: Res<Language>,
    mut greeted: Local<Greeted>,
    mut said: MessageWriter<Say>,
) {
    let mut moments = Vec::new();
    if !players.is_empty() && greeted.0.replace(feed.game) != Some(feed.game) && view.moves().is_empty() {
        moments.extend(Seat::ALL.map(|seat| (seat, "start")));
    }
    for event in events.read() {
        match **event {
            Event::FlagShown { seat, .. } => moments.push((seat, "commander")),
            Event::Defeated { seat, cause } => {
                let taker = view.moves().last().filter(|_| cause == Defeat::FlagTaken);
                moments.extend([(seat, "out")].into_iter().chain(taker.map(|played| (played.seat, "flag"))));
            }
            _ => {}
        }
    }
    for (seat, moment) in moments.into_iter().filter(|_| settings.talk) {
        let speaker =
            players.iter().find(|(player, _)| player.0 == seat).and_then(|(_, plate)| plate.computer);
        let line = speaker.and_then(|computer| computer.text(moment, *language));
        said.write_batch(line.map(|text| Say { seat, tone: Tone::Talk, text }));
    }
}
