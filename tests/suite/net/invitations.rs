//! Invitations as people pass them on.

use proptest::prelude::*;
use siguo_net::{Invitation, InvitationError, Relay, is_on_lan};
use siguo_protocol::TableId;
use siguo_session::limits;

use crate::support::{seeded::cases, siguo};

fn invitation() -> Invitation {
    Invitation {
        host: iroh::SecretKey::from_bytes(&[7; 32]).public(),
        addresses: vec!["192.168.1.20:4747".parse().unwrap()],
        relay: Some("relay.example".parse().unwrap()),
        table: Some(TableId(u64::MAX)),
    }
}

#[test]
fn the_sample_reads_and_is_written_again_as_it_is() {
    let sample = include_str!("../../samples/invitation-1.txt").trim();
    assert_eq!((invitation().to_string().as_str(), sample.parse()), (sample, Ok(invitation())));
}

#[test]
fn it_is_found_however_it_was_pasted() {
    let text = invitation().to_string();
    let broken = |by: &str| {
        text.as_bytes().chunks(19).map(|part| String::from_utf8_lossy(part)).collect::<Vec<_>>().join(by)
    };
    let wide: String = text.chars().map(|sign| char::from_u32(u32::from(sign) + 0xFEE0).unwrap()).collect();
    let older = Invitation { table: None, ..invitation() };
    for pasted in [
        format!("Play siguo with me! siguo 1 or 2 games: {text} see you at 8"),
        format!("来下棋：“{text}”快来"),
        format!("{text}thanks"),
        format!("\u{feff}{}\r\n", broken("\r\n")),
        broken("\n> "),
        broken("\u{200b}"),
        broken("- \u{3000}"),
        text.to_uppercase(),
        wide,
        format!("{older}\nsorry, this one: {text}\nsiguo1 is how it starts"),
    ] {
        assert_eq!(pasted.parse(), Ok(invitation()), "{pasted}");
    }
}

#[test]
fn what_is_wrong_with_one_is_named() {
    let text = invitation().to_string();
    for (pasted, fault) in [
        ("hello, siguo players".into(), InvitationError::Absent),
        (text[..text.len() - 1].into(), InvitationError::Damaged),
        (format!("{}{}", &text[..30], &text[31..]), InvitationError::Damaged),
        (text.replace("siguo1", "siguo2"), InvitationError::Newer),
        (text.clone() + &" ".repeat(limits::INVITATION_TEXT), InvitationError::TooLong),
    ] {
        assert_eq!(pasted.parse::<Invitation>(), Err(fault), "{pasted}");
    }
    let output = siguo().args(["join", &text[..40], "--computer", "soldier"]).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("cut short"));
}

#[test]
fn a_relay_is_a_web_address_and_a_lan_is_private() {
    let relay = |text: &str| text.parse::<Relay>().map(|relay| relay.to_string()).ok();
    assert_eq!(relay(" Relay.Example/ "), Some("https://relay.example".into()));
    assert_eq!(relay("http://10.0.0.1:3340"), Some("http://10.0.0.1:3340".into()));
    assert!(["", "ftp://a", "a b", &"a".repeat(100)].into_iter().all(|text| relay(text).is_none()));
    let is_near = |text: &str| is_on_lan(text.parse().unwrap());
    assert!(
        ["10.1.2.3", "192.168.0.9", "100.64.0.1", "100.127.9.9", "fe80::1", "::ffff:172.16.0.1"]
            .into_iter()
            .all(is_near)
    );
    assert!(!["203.0.113.5", "100.128.0.1", "2001:db8::1"].into_iter().any(is_near));
}

proptest! {
    #![proptest_config(cases(256))]

    #[test]
    fn one_changed_letter_never_leads_elsewhere(place in 6..120_usize, letter in "[a-z2-7]") {
        let mut text = invitation().to_string();
        text.replace_range(place..=place, &letter);
        prop_assert!(text.parse::<Invitation>().ok().is_none_or(|read| read == invitation()));
    }
}

#[test]
fn only_the_usual_relay_has_spares() {
    let spares = |url: &str| url.parse::<Relay>().unwrap().spares().len();
    assert_eq!([siguo_net::USUAL_RELAY, "relay.example"].map(spares), [3, 0]);
}
