//! Puts the players of a live table on their cards.

use siguo_ai::Personality;
use siguo_protocol::Member;
use siguo_replays::games::Player;
use siguo_rules::{BySeat, Rules};
use siguo_session::ClientState;

use super::Connection;
use crate::app::{
    board,
    board::{FriendsNames, Mood, NamePlate},
    prelude::*,
};

pub fn name_players(
    connection: Res<Connection>,
    screen: Res<State<Screen>>,
    language: Res<Language>,
    now: Res<Now>,
    ctx: Res<UiContext>,
    mut friends: ResMut<FriendsNames>,
    mut players: Query<(&board::Player, &mut NamePlate)>,
) {
    let state = &connection.state;
    let has_company = connection.permissions().company;
    let game = state.game.as_ref().filter(|_| *screen == Screen::Play);
    // Whoever has left a game keeps their card, also once another has their seat.
    let player = |seat| match (game, &state.roster.computers[seat]) {
        (Some(game), _) => game.players[seat].clone(),
        (None, Some(word)) => Some(Player::Computer(word.clone())),
        (None, None) => state.roster.seated(seat).map(|member| Player::Named(member.name.clone())),
    };
    let name = |seat| if let Some(Player::Named(name)) = player(seat) { Some(name) } else { None };
    friends.set_if_neq(FriendsNames(BySeat::from_fn(|seat| {
        name(seat).filter(|name| has_company && !name.is_empty())
    })));

    for (&board::Player(seat), mut plate) in &mut players {
        let member = state
            .roster
            .seated(seat)
            .filter(|member| !has_company || name(seat).as_ref() == Some(&member.name));
        let mut named = match player(seat) {
            Some(Player::Computer(word)) => computer(&word, *language),
            Some(_) if has_company => NamePlate {
                name: words::shown_name(&name(seat).unwrap_or_default(), Some(seat), *language),
                title: member.map(|member| title(member.title, *language)).unwrap_or_default(),
                ..default()
            },
            Some(_) => at_this_screen(state, seat, *language),
            None => NamePlate { name: tr!(language, "net-free"), ..default() },
        };
        if has_company && game.is_none() {
            named.status = Some(member.map_or((String::new(), Mood::Plain), |member| {
                readiness(member, &state.roster.rules, *language)
            }));
            named.leads = member.is_some_and(|member| member.id == state.roster.leader);
            named.title.extend(words::score(state, seat, *language).map(|score| format!(" · {score}")));
        } else if let Some(member) = member {
            let countdown = state.countdown(member, **now);
            countdown.into_iter().for_each(|left| wake_in(&ctx, Millis((left.0 + 999) % 1000 + 1)));
            named.alert = absence(member, countdown, *language);
        }
        plate.set_if_neq(named);
    }
}

fn title(rank: Rank, language: Language) -> String {
    tr!(language, "card-title", title = rank.describe(language))
}

fn computer(word: &str, language: Language) -> NamePlate {
    let computer: Option<Personality> = word.parse().ok();
    let title = match computer {
        Some(Personality { level, style: Some(_) }) => {
            tr!(language, "card-level", level = level.describe(language))
        }
        _ => tr!(language, "card-computer"),
    };
    NamePlate { name: words::computer_name(word, language), title, computer, ..default() }
}

/// One person goes by their name, and several by their numbers.
fn at_this_screen(state: &ClientState, seat: Seat, language: Language) -> NamePlate {
    match state.myself().filter(|me| me.seats.len() == 1) {
        Some(me) => {
            let name = if me.name.is_empty() { tr!(language, "card-you") } else { me.name.clone() };
            NamePlate { name, title: title(me.title, language), ..default() }
        }
        None => {
            let number = state.seats().iter().take_while(|&other| other != seat).count() + 1;
            NamePlate { name: tr!(language, "card-player", number = number), ..default() }
        }
    }
}

fn readiness(member: &Member, rules: &Rules, language: Language) -> (String, Mood) {
    match member {
        Member { present: false, .. } => (tr!(language, "net-away"), Mood::Bad),
        Member { ready, .. } if ready.is_empty() => {
            (tr!(language, if rules.has_layouts() { "net-deploying" } else { "flip-unready" }), Mood::Plain)
        }
        _ => (format!("{} {}", icon::CHECK, tr!(language, "net-ready")), Mood::Good),
    }
}

fn absence(member: &Member, countdown: Option<Millis>, language: Language) -> Option<String> {
    match countdown {
        Some(left) => Some(tr!(language, "net-countdown", seconds = left.whole_seconds())),
        None if member.stand_in && member.present => Some(tr!(language, "net-stood-in")),
        None if member.stand_in => Some(tr!(language, "net-away-stood-in")),
        None => (!member.present).then(|| tr!(language, "net-away")),
    }
}
