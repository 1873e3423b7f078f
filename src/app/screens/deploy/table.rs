//! The panel of a network table: its options, its invitation and its seats.

use siguo_rules::BySeat;
use siguo_session::{Management, Request, Roster};

use super::{options::NewOptions, seats::SeatList};
use crate::app::{connection, connection::Table, prelude::*};

pub(super) fn panel(mut ui: ResMut<RootUi>, mut table: Table) {
    let (language, state) = (*table.language, table.connection.state());
    let (roster, me) = (state.roster.clone(), state.me);
    let (calls, host_is_first_release) = (state.extras.calls, state.host_is_first_release);
    let scores = BySeat::from_fn(|seat| words::score(&state, seat, language));
    drop(state);
    widgets::left_panel(&mut ui, 256.0, |ui| {
        widgets::split(ui, "seats foot", |ui| {
            if roster.leader == me {
                if widgets::switch(ui, &mut { roster.locked }, &tr!(language, "net-lock")) {
                    table.ask(Request::Manage(Management::Lock(!roster.locked)));
                }
                let may_have_calls = !host_is_first_release && !roster.options.duel;
                if may_have_calls && widgets::switch(ui, &mut { calls }, &tr!(language, "setup-calls")) {
                    table.ask(Request::AllowCalls(!calls));
                }
                if Button::new(tr!(language, "net-terms")).icon(icon::SLIDERS_HORIZONTAL).wide().clicked(ui) {
                    table.commands.insert_resource(NewOptions(roster.options));
                }
            }
            if Button::new(tr!(language, "net-leave")).icon(icon::SIGN_OUT).wide().clicked(ui) {
                table.commands.run_system_cached(connection::leave);
            }
        });
        summary(ui, language, &roster, calls);
        invitation(ui, &mut table, roster.members.len() == 1);
        table.connection.warning(ui, language);
        if let Some(request) =
            (SeatList { roster: &roster, me, language, scores, host_is_first_release }).show(ui)
        {
            table.ask(request);
        }
    });
}

fn summary(ui: &mut Ui, language: Language, &Roster { options, locked, .. }: &Roster, calls: bool) {
    ui.label(RichText::new(words::table_title(&options.rules(), language)).strong());
    let clock = match options.rules().move_seconds {
        Some(seconds) => tr!(language, "net-clock", seconds = seconds),
        None => tr!(language, "setup-no-clock"),
    };
    let notes = [
        (!options.quiet_draw, "net-no-quiet-draw"),
        (!options.tracker, "net-no-tracker"),
        (options.stand_in, "net-stand-in"),
        (calls && !options.duel, "setup-calls"),
        (locked, "lobby-locked"),
    ];
    let notes = notes.into_iter().filter(|&(applies, _)| applies).map(|(_, key)| tr!(language, key));
    widgets::hint(ui, [clock].into_iter().chain(notes).collect::<Vec<_>>().join(" · "));
}

fn invitation(ui: &mut Ui, table: &mut Table, is_alone: bool) {
    let (Some(remote), language) = (&table.connection.remote, *table.language) else { return };
    let Some(invitation) = remote.invitation(&table.connection.state()) else { return };
    if Button::new(tr!(language, "net-copy")).icon(icon::COPY).lit(is_alone).wide().clicked(ui) {
        ui.copy_text(tr!(language, "net-invitation", invitation = invitation.to_string()));
        table.commands.write_message(Notice::Info(tr!(language, "net-copied")));
    }
    match invitation.relay.as_ref().map(|relay| (relay.to_string(), remote.server())) {
        Some((relay, Some(server))) if !server.reaches_relay() => {
            wake_in(ui, Millis(1000));
            widgets::warning(ui, tr!(language, "net-relay-unreached", relay = relay));
        }
        Some((relay, _)) => widgets::hint(ui, tr!(language, "net-relay", relay = relay)),
        None if remote.server().is_some_and(|server| !server.has_lan_address()) => {
            widgets::warning(ui, tr!(language, "net-no-address"))
        }
        None if invitation.stays_on_lan() => widgets::hint(ui, tr!(language, "net-lan-only")),
        None => {}
    }
}
