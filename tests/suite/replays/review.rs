//! The review of a game.

use siguo::{
    ai::Level,
    arena::Contender,
    replays::{Timeline, review::Review},
    rules::{BoardKind, Rules, Seating, movement},
};

use crate::support::seeded::contest;

#[test]
fn it_finds_where_a_random_player_went_wrong() {
    let rules = Rules { board: BoardKind::Classic, seating: Seating::SouthNorth, ..Rules::default() };
    let bout = contest(Contender::Random, Contender::Own(Level::Soldier.plain()), rules, 1, 1).game(0);
    let (timeline, seat) = (Timeline::new(bout.table.record()), bout.side.iter().next().unwrap());
    let review = Review::of(&timeline, seat, |_, _| true).unwrap();
    assert_eq!((review.chances.len(), review.chances.last()), (timeline.last_step() + 1, Some(&0.0)));
    assert!(review.turning_points.iter().any(|point| point.swing < 0.0) && !review.doubts.is_empty());
    for doubt in review.doubts {
        let legal = movement::legal_moves(&timeline.knowledge(doubt.step, seat), seat);
        assert!(
            legal.contains(&doubt.made)
                && legal.contains(&doubt.better.step)
                && doubt.made != doubt.better.step
        );
    }
    assert!(Review::of(&timeline, seat, |done, _| done < 1).is_none());
}
