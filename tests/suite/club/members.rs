//! Joining, second devices, and the organiser's powers.

use siguo_protocol::{
    Denial, Goal, Request,
    club::{Block, ClubMessage, Deed, Order},
};
use siguo_session::secret;

use super::World;

#[test]
fn a_name_is_unique_with_its_look_alikes() {
    let world = World::new();
    let _members = ["Bill", "老王", "Rose"].map(|name| world.join(name));
    for alike in [
        "bill",
        "BILL",
        "Bi11",
        "ＢＩＬＬ",
        "B i l l",
        "Вill",
        " 老 王\u{200b}",
        "\u{2f7c}王",
        "R0se",
        "Ro\u{ad}se",
    ] {
        assert_eq!(world.greet(secret::ticket(), alike).err(), Some(Some(Denial::NameTaken)), "{alike}");
    }
    for (name, denial) in
        [("…", Denial::NameBlank), (&"名".repeat(17), Denial::NameTooLong), ("#AAAAAAAA", Denial::BadCode)]
    {
        assert_eq!(world.greet(secret::ticket(), name).err(), Some(Some(denial)));
    }
    assert_eq!(world.greet(secret::ticket(), "").err(), Some(None));
}

#[test]
fn a_code_admits_a_second_device_once_and_only_for_a_while() {
    let world = World::new();
    let mut first = world.join("老王");
    let mut code = || {
        let Ok(ClubMessage::Page(page)) = first.ask(Deed::LinkDevice, "") else { panic!() };
        page.blocks
            .into_iter()
            .find_map(|block| if let Block::Code { code, .. } = block { Some(code) } else { None })
            .unwrap()
    };
    let used = code();
    assert_eq!(
        world.greet(secret::ticket(), &format!(" {} ", used.to_lowercase().replace('#', "＃"))).unwrap().id,
        1
    );
    assert_eq!(world.greet(secret::ticket(), &used).err(), Some(Some(Denial::BadCode)));
    let late = code();
    world.let_pass(301);
    assert_eq!(world.greet(secret::ticket(), &late).err(), Some(Some(Denial::BadCode)));
}

#[test]
fn a_restored_member_has_a_new_secret_and_the_database_has_neither() {
    let world = World::new();
    let mut lost = world.join("老王");
    let code = world.order(Order::Restore { person: lost.id }, "").unwrap();
    let file = world.folder.path().join("copy");
    world.database.back_up(&file).unwrap();
    let stored = String::from_utf8_lossy(&std::fs::read(file).unwrap()).to_lowercase();
    let spelt: String = lost.secret.0.iter().map(|byte| format!("{byte:02x}")).collect();
    assert!(
        stored.contains("老王") && !stored.contains(&spelt) && !stored.contains(&code[1..].to_lowercase())
    );

    assert_eq!(world.greet(secret::ticket(), &code).unwrap().id, lost.id);
    assert_eq!(lost.ask(Deed::Hall, ""), Err(Denial::NoLongerMember));
    assert_eq!(world.greet(secret::ticket(), &code).err(), Some(Some(Denial::BadCode)));
}

#[test]
fn an_organiser_mutes_bans_and_closes_and_nobody_else_does() {
    let world = World::new();
    let (mut boss, mut loud) = (world.join("社长"), world.join("小李"));
    let order = |order| Deed::Order { order };
    assert_eq!(loud.ask(order(Order::Ban { person: boss.id, on: true }), ""), Err(Denial::NotOrganiser));
    world.order(Order::Appoint { person: boss.id, on: true }, "");
    loud.ask(Deed::Say, "<b>\u{202e}好").unwrap();
    boss.ask(order(Order::Mute { person: loud.id, on: true }), "").unwrap();
    assert_eq!((loud.ask(Deed::Say, "again"), boss.hall().chat.len()), (Err(Denial::Muted), 1));
    loud.enter(Goal::FreeSeat(None));
    assert_eq!(loud.refusal(Request::Say { text: "here".into() }), Some(Denial::Muted));
    world.order(Order::Ban { person: loud.id, on: true }, "");
    assert_eq!(loud.send(Request::ready(true)), Err(Denial::Banned));
    assert_eq!(world.greet(loud.secret, "").err(), Some(Some(Denial::Banned)));

    world.order(Order::Close { on: true }, "");
    assert_eq!(world.greet(secret::ticket(), "新人").err(), Some(Some(Denial::ClubClosed)));
    assert_eq!(world.device(secret::ticket(), None).enter(Goal::FreeSeat(None)), Some(Denial::ClubClosed));
    assert!(world.greet(boss.secret, "").is_ok());
}

#[test]
fn newcomers_from_one_address_are_limited() {
    let world = World::new();
    let admitted =
        (0..50).take_while(|number| world.greet(secret::ticket(), &format!("第{number}位")).is_ok()).count();
    assert_eq!(
        (admitted, world.greet(secret::ticket(), "晚到").err()),
        (40, Some(Some(Denial::TooManyNewcomers)))
    );
    world.let_pass(120);
    assert!(world.greet(secret::ticket(), "晚到").is_ok());
}

#[test]
fn a_member_stays_in_the_hall_and_is_seen_there() {
    let world = World::new();
    let (mut one, other) = (world.join("老王"), world.join("小李"));
    world.let_pass(3600);
    assert!(one.visit.may_stay() && one.hall().people.len() == 2);
    drop(other);
    world.let_pass(0);
    assert_eq!(one.hall().people_count, 1);
}

#[test]
fn the_sample_of_a_devices_cards_names_its_club() {
    let home = crate::support::folder_of(&[("clubs/cards.ron", include_bytes!("../../samples/cards-1.ron"))]);
    let clubs = siguo_net::known_clubs(&siguo_storage::store::Store::at(home.path()));
    assert_eq!(Vec::from_iter(clubs.iter().map(|(name, _)| name.as_str())), ["南山棋社"]);
}

#[test]
fn a_name_that_the_command_line_removes_leaves_the_chat() {
    let world = World::new();
    let [mut stays, mut goes] = ["老王", "小李"].map(|name| world.join(name));
    [&mut stays, &mut goes].into_iter().for_each(|member| drop(member.ask(Deed::Say, "好").unwrap()));
    world.order(Order::Remove { person: goes.id }, "");
    assert_eq!(Vec::from_iter(stays.hall().chat.into_iter().map(|line| line.name)), ["老王"]);
}
