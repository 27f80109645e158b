//! The rules and invariants of the motion.

use balls::PROGRAM;
use balls::core::{FIELD, Pit, RADIUS, Vec2};
use balls::threads::ThreadedPit;
use pixbuf::Color;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use testkit::{State, play};

#[test]
fn each_click_adds_a_ball_up_to_twenty() {
    for (clicks, balls) in [(0, "0"), (1, "1"), (20, "20"), (25, "20")] {
        let run = play(&PROGRAM, "classic", 1, &("0 click 200 300;".repeat(clicks) + "5 end"));
        assert_eq!(State::from(&run).get("balls"), balls);
    }
}

#[test]
fn a_ball_bounces_back_from_an_edge_or_a_corner() {
    let mut ball = Pit::new(1).add(Vec2::new(RADIUS + 1.0, 100.0)).unwrap();
    ball.velocity = Vec2::new(-240.0, 60.0);
    assert!(ball.step());
    assert_eq!(
        (ball.position, ball.velocity),
        (Vec2::new(RADIUS + 3.0, 101.0), Vec2::new(240.0, 60.0))
    );
    assert!(!ball.step());

    (ball.position, ball.velocity) = (FIELD - RADIUS, Vec2::splat(120.0));
    assert!(ball.step());
    assert_eq!((ball.position, ball.velocity), (FIELD - RADIUS - 2.0, Vec2::splat(-120.0)));
}

#[test]
fn a_ball_starts_at_the_click_space_adds_one_at_the_centre_and_r_clears() {
    for (lines, x, y) in
        [("0 click 150 400", 150.0, 400.0), ("0 click 9 9; 0 down R; 0 down Space", 300.0, 310.0)]
    {
        let state = State::from(&play(&PROGRAM, "classic", 1, &format!("{lines}; 1 end")));
        let (at_x, at_y) = state.get("centers").split_once(',').unwrap();
        assert!(
            Vec2::new(at_x.parse().unwrap(), at_y.parse().unwrap()).distance(Vec2::new(x, y)) < 4.3
        );
    }
}

#[test]
fn colours_are_random_and_stand_out_from_the_background() {
    let luminance = |color: [u8; 3]| {
        let linear = color.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    };
    let colors: std::collections::HashSet<_> =
        (0..500).map(|seed| Pit::new(seed).add(Vec2::ZERO).unwrap().color).collect();
    assert!(colors.len() > 300);
    let background = luminance(Color::channels(playkit::theme::NIGHT));
    assert!(colors.into_iter().all(|color| luminance(color) / background > 4.0));
}

fn clicks() -> impl Strategy<Value = Vec<(f32, f32)>> {
    prop::collection::vec((-200.0_f32..800.0, -200.0_f32..800.0), 1..25)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_ball_leaves_the_field_sticks_or_changes_speed(seed: u64, clicks in clicks()) {
        let mut pit = Pit::new(seed);
        for mut ball in clicks.into_iter().filter_map(|at| pit.add(at.into())) {
            let speed = ball.velocity.length();
            prop_assert!((49.9..250.1).contains(&speed));
            let mut bounces_in_a_row = 0;
            for _ in 0..3000 {
                bounces_in_a_row = if ball.step() { bounces_in_a_row + 1 } else { 0 };
                // Two in a row are the two walls of a corner.
                prop_assert!(bounces_in_a_row <= 2);
                prop_assert_eq!(ball.position, ball.position.clamp(Vec2::splat(RADIUS), FIELD - RADIUS));
            }
            prop_assert_eq!(ball.velocity.length(), speed);
        }
    }

    #[test]
    fn threads_give_exactly_what_a_plain_loop_gives(seed: u64, clicks in clicks(), clear_at in 0..40_usize) {
        let (mut plain, mut threaded) = (Pit::new(seed), ThreadedPit::new(seed));
        for (index, at) in clicks.into_iter().enumerate() {
            if index == clear_at {
                plain.clear();
                threaded.clear();
            }
            prop_assert_eq!(threaded.add(at.into()), plain.add(at.into()));
            for _ in 0..5 {
                prop_assert_eq!(threaded.step(), plain.step());
                prop_assert_eq!(threaded.pit(), &plain);
            }
        }
    }
}
