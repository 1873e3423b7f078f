//! News of a seat, beside its card.

use siguo_rules::Event;

use super::{
    playback::{GameEvent, Playback},
    players::FriendsNames,
    speech::{Say, Tone},
};
use crate::app::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(AppSet::Follow).run_if(resource_exists::<Playback>));
}

fn announce(
    mut events: MessageReader<GameEvent>,
    view: Res<Playback>,
    names: Res<FriendsNames>,
    language: Res<Language>,
    mut said: MessageWriter<Say>,
) {
    let language = *language;
    for event in events.read() {
        let remark = || words::remark(event, &view, &names, language).unwrap_or_default();
        let (seat, text) = match **event {
            Event::FlagShown { seat, .. } => {
                (seat, tr!(language, "moment-commander", seat = names.of(seat, &view, language)))
            }
            Event::ColourTaken { seat, .. } => (seat, remark()),
            Event::Defeated { seat, .. } if !view.is_over() => (seat, remark()),
            Event::TimedOut { seat } | Event::Blocked { seat } | Event::DrawRefused { seat }
                if view.standing().contains(seat) =>
            {
                (seat, remark())
            }
            _ => continue,
        };
        said.write(Say { seat, tone: Tone::News, text });
    }
}
