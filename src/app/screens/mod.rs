//! The screens, each a state with a plugin. None imports another.

mod campaign;
mod career;
mod connecting;
mod deploy;
mod drill;
mod hall;
mod home;
mod hosting;
mod joining;
mod learn;
mod play;
mod replays;
mod setup;
mod studio;
mod viewer;

pub(super) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((
        home::plugin,
        setup::plugin,
        hosting::plugin,
        joining::plugin,
        connecting::plugin,
        hall::plugin,
    ));
    app.add_plugins((deploy::plugin, play::plugin, studio::plugin, replays::plugin, viewer::plugin));
    app.add_plugins((campaign::plugin, career::plugin, drill::plugin, learn::plugin));
}
