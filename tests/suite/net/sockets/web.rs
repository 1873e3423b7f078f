//! The page for phones. Each script of `tests/browser` says what it checks.

use crate::support::browser;

#[test]
#[ignore = "needs Chromium, Node.js and root"]
fn four_phones_play_a_whole_game_by_touch() {
    browser::run("four_phones.js", &[]);
}

#[test]
#[ignore = "needs Chromium, Node.js and root"]
fn phones_beside_a_desktop_guest_outlive_a_dead_connection_and_a_killed_host() {
    browser::run("drops.js", &[]);
}

#[test]
#[ignore = "needs Chromium, Node.js and root"]
fn a_phone_plays_a_flip_game_to_its_end() {
    browser::run("flip.js", &[]);
}

#[test]
#[ignore = "needs Chromium, Node.js and root"]
fn the_page_is_served_only_where_it_should_be_and_each_refusal_says_why() {
    browser::run("guards.js", &[]);
}

#[test]
#[ignore = "needs Chromium, Node.js, OpenSSL, nginx and root"]
fn the_documented_ways_to_the_internet_work() {
    browser::run("internet.js", &[]);
}

#[test]
#[ignore = "needs Node.js and root"]
fn the_documented_bot_plays_a_game() {
    browser::run("bot.js", &[]);
}

#[test]
#[ignore = "needs Node.js and root"]
fn phones_and_computers_play_a_tournament_through_a_killed_server() {
    browser::run("club.js", &[]);
}
