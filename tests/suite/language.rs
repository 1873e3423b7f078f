//! Both languages say everything.

use siguo_ai::Level;
use siguo_language::{Describe, Language, can_format};
use siguo_rules::{BoardKind, Mode, Rank, RuleSet, Seat};

#[test]
fn the_compilers_check_refuses_a_missing_key_or_argument() {
    assert!(can_format("net-clock", &["limit", "seconds"]) && can_format("net-lock", &[]));
    assert!(!can_format("net-clock", &["second"]) && !can_format("net-loc", &[]));
}

#[test]
fn everything_that_is_named_by_a_built_key_has_a_chinese_name() {
    fn names<T: Describe>(all: &[T]) -> Vec<String> {
        all.iter().map(|value| value.describe(Language::Zh)).collect()
    }
    let all = [
        names(&Seat::ALL),
        names(&Rank::ALL),
        names(&Mode::ALL),
        names(&BoardKind::ALL),
        names(&RuleSet::ALL),
        names(&Level::ALL),
    ];
    assert!(all.concat().iter().all(|name| !name.contains('-')), "{all:?}");
}

#[test]
fn a_player_without_a_name_is_not_called_by_a_colour() {
    let name = |seat| siguo_language::tables::shown_name(" ", Some(seat), siguo_language::Language::Zh);
    assert_eq!([siguo_rules::Seat::South, siguo_rules::Seat::North].map(name), ["南方", "北方"]);
}
