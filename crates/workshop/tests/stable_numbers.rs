//! Replays depend on the exact values of these calls. If a new version of a library changes one,
//! stay on the old version, or bring its arithmetic into the cores.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

fn draws<T: std::fmt::Debug>(mut draw: impl FnMut(&mut Xoshiro256PlusPlus) -> T) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    format!("{:?}", [(); 6].map(|()| draw(&mut random)))
}

#[test]
fn rand_gives_the_values_that_replays_were_made_with() {
    let now = [
        draws(|random| random.random::<bool>()),
        draws(|random| random.random_ratio(4, 10)),
        draws(|random| random.random_range(0..3_u8)),
        draws(|random| random.random_range(100..=u8::MAX)),
        draws(|random| random.random_range(0..360_u32)),
        draws(|random| random.random_range(0..40_000_i32)),
        draws(|random| random.random_range(-1..=1_i32)),
        draws(|random| random.random_range(0..9_usize)),
        draws(|random| random.random_range(0.0..360.0_f32)),
        draws(|random| random.random_range(50.0..=200.0_f32)),
        draws(|random| [1, 2, 3, 4, 5].choose(random).copied().unwrap()),
        draws(|random| (0..5).filter(|&home| home != 2).choose(random).unwrap()),
    ];
    let then = [
        "[false, false, true, false, true, false]",
        "[true, true, false, false, false, false]",
        "[0, 0, 2, 1, 2, 1]",
        "[108, 126, 211, 166, 250, 172]",
        "[19, 61, 258, 153, 346, 167]",
        "[2214, 6884, 28703, 17088, 38546, 18628]",
        "[-1, -1, 1, 0, 1, 0]",
        "[0, 1, 6, 3, 8, 4]",
        "[19.929756, 61.96169, 258.32736, 153.7955, 346.9174, 167.6533]",
        "[58.304066, 75.81737, 157.63641, 114.08146, 194.5489, 119.85554]",
        "[1, 1, 4, 3, 5, 3]",
        "[3, 4, 0, 1, 0, 1]",
    ];
    assert_eq!(now, then);
}

#[test]
fn headings_give_the_directions_that_replays_were_made_with() {
    let mut hash = 0_u64;
    for tenths in -3600..=3600 {
        for part in asteroids::core::direction(tenths as f32 / 10.0).to_array() {
            hash = hash.wrapping_mul(31).wrapping_add(part.to_bits().into());
        }
    }
    assert_eq!(hash, 16_177_054_392_707_522_950);
}
