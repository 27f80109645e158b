//! The assignment's rules, in order, and then the choices that it leaves open.

use frogger::PROGRAM;
use frogger::core::classic::Classic;
use frogger::core::extended::Extended;
use frogger::core::field::{CAR_LENGTH, FIELD_LENGTH, FROG_WIDTH, Field, Row};
use frogger::core::{Hop, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use testkit::{State, assert_golden, play};

fn after(mode: &str, lines: &str) -> State {
    State::from(&play(&PROGRAM, mode, 1, lines))
}

#[test]
fn the_field_has_three_rows_of_five_car_lengths_with_a_car_and_a_frog() {
    let start = after("classic", "0 end");
    assert_eq!(start.number("field-length"), 5.0 * start.number("car-length"));
    assert_eq!((start.get("frog-row"), start.get("frog-x")), ("0", "270"));
    assert_golden(&play(&PROGRAM, "classic", 1, "0 end"), "classic");
}

#[test]
fn the_car_moves_a_quarter_of_its_length_each_interval_and_turns_at_the_ends() {
    let car_x = |ticks| after("classic", &format!("{ticks} end")).number("car-x");
    assert_eq!(
        [0, 5, 6, 12, 96, 102, 192, 198].map(car_x),
        [0.0, 0.0, 30.0, 60.0, 480.0, 450.0, 0.0, 30.0]
    );
}

#[test]
fn a_key_counts_when_released_and_the_hop_waits_for_the_interval() {
    assert_eq!(after("classic", "0 down Left; 60 end").get("frog-x"), "270");
    assert_eq!(after("classic", "0 down Left; 7 up Left; 11 end").get("frog-x"), "270");
    assert_eq!(after("classic", "0 down Left; 7 up Left; 12 end").get("frog-x"), "180");
    assert_eq!(after("classic", "0 down Right; 5 up Right; 6 end").get("frog-x"), "360");
}

#[test]
fn a_hop_is_one_row_so_the_lane_cannot_be_jumped() {
    let row = |lines| after("classic", lines).number("frog-row");
    assert_eq!(
        ["0 up Up; 0 up Up; 6 end", "0 up Up; 0 up Up; 12 end", "0 up Up; 0 up Down; 12 end"]
            .map(row),
        [1.0, 2.0, 0.0]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn neither_car_nor_frog_leaves_the_field(moves in prop::collection::vec((0..4_usize, 0..2000), 0..100)) {
        let Field { mut car, mut frog, .. } = Field::default();
        for (hop, distance) in moves {
            frog = frog.after([Hop::Up, Hop::Down, Hop::Left, Hop::Right][hop]);
            let path = car.drive(distance);
            prop_assert!(0 <= path.start && path.start <= car.x && car.x + CAR_LENGTH <= path.end && path.end <= FIELD_LENGTH);
            prop_assert!((0..=FIELD_LENGTH - FROG_WIDTH).contains(&frog.x));
        }
    }
}

#[test]
fn both_move_and_then_an_overlap_loses_or_else_the_top_wins() {
    // The frog covers 270 to 330. The car touches it in intervals 5 and 11, and overlaps between.
    let status = |enter: u32, leave: u32| {
        let mut game = Classic::default();
        for interval in 1..=20 {
            if interval == enter || interval == leave {
                game.hop(Hop::Up);
            }
            game.interval();
        }
        game.status()
    };
    assert_eq!([status(5, 6), status(5, 7)], [Status::Won, Status::Lost]);
    assert_eq!([status(10, 11), status(11, 12)], [Status::Lost, Status::Won]);
}

#[test]
fn extended_goes_on_at_the_top_and_counts_crossings() {
    let state = after("extended", "0 up Up; 0 up Up; 12 up Down; 12 up Down; 60 end");
    assert_eq!(
        (state.get("status"), state.get("score"), state.get("frog-row")),
        ("playing", "2", "0")
    );
    assert_eq!(after("extended", "0 up Up; 0 up Down; 60 end").get("score"), "0");
    assert_eq!(
        after("extended", "0 up Up; 0 up Up; 12 up Down; 12 up Up; 60 end").get("score"),
        "1"
    );
}

fn extended_after(intervals: u32) -> Extended {
    let mut game = Extended::default();
    (0..intervals).for_each(|_| drop(game.interval()));
    game
}

#[test]
fn the_car_gets_faster_up_to_a_field_an_interval() {
    assert_eq!(
        [0, 200, 600, 1200, 70_000].map(|age| extended_after(age).speed()),
        [30, 45, 87, 179, 600]
    );
}

#[test]
fn a_frog_anywhere_on_the_cars_path_is_hit() {
    let (mut game, mut leapt_over, mut hit_on_the_turn) = (Extended::default(), 0, 0);
    for _ in 0..2000 {
        game.hop(Hop::Right);
        let mut trial = game.clone();
        trial.interval();
        let (mut car, speed) = (trial.field().car, trial.speed());
        trial.hop(Hop::Up);
        trial.interval();

        // The truth, one pixel at a time.
        let (frog, before) = (trial.field().frog, car.span());
        let touched =
            frog.is_in(&before) | (0..speed).fold(false, |hit, _| hit | frog.is_in(&car.drive(1)));
        assert_eq!((frog.row, trial.status() == Status::Lost), (Row::Lane, touched));
        let between = before.start.min(car.x)..before.end.max(car.span().end);
        hit_on_the_turn += u32::from(touched && !frog.is_in(&between));
        leapt_over += u32::from(touched && !frog.is_in(&before) && !frog.is_in(&car.span()));
        game.interval();
    }
    assert!(leapt_over > 0 && hit_on_the_turn > 0);
}

#[test]
fn a_second_release_waits_and_further_ones_are_dropped() {
    assert_eq!(after("classic", "0 up Left; 1 up Left; 2 up Left; 60 end").get("frog-x"), "90");
}

#[test]
fn the_interval_can_be_any_number_of_milliseconds() {
    for (interval, car_x) in [(200, "150"), (110, "270"), (10, "120")] {
        assert_eq!(
            after("classic", &format!("interval-ms {interval}; 60 end")).get("car-x"),
            car_x
        );
    }
}
