//! The car's rules, which must hold in every interval of long play.

use std::ops::Range;

use checker::{Verdict, ensure, ignoring_panics};

use crate::game::{Arrow, Game, Mode, QUARTERS, Row, Status};
use crate::play::Play;
use crate::player::{Player, Turn, play_games, play_late_games};

const LONG_DRIVE: u32 = 6000;
/// A car that is not slower than in mode classic has been at both ends within this many intervals.
const LAP: u32 = 2 * QUARTERS + 8;

pub fn car() -> Verdict {
    ignoring_panics(|| play_games(Mode::Classic, &mut car_rule))?;
    let play = Play::start(Mode::Classic, "watch the car for 1,200 intervals, and press nothing");
    Player::new(play, &mut car_rule).watch(1200)
}

fn car_rule(play: &Play, turn: &Turn) -> Verdict {
    expect_same_lengths(play, turn)?;
    let quarters = play.intervals % (2 * QUARTERS);
    let due = i64::from(QUARTERS - QUARTERS.abs_diff(quarters)) * play.game.car_length / 4;
    let from = turn.before.car_x;
    ensure!(
        play.game.car_x == due,
        at play.game.car_at(due),
        "The car's left edge goes from {from} to {due}.",
        "{}",
        play.scene()
    );
    // At an end it may face either way.
    let faces_right = quarters < QUARTERS;
    ensure!(
        quarters.is_multiple_of(QUARTERS) || play.game.car_faces_right == faces_right,
        at play.game.car_at(due),
        "The car goes from {from} to {due}, so `car_faces_right` is {faces_right}.",
        "It is {}.",
        !faces_right
    );
    Ok(())
}

fn expect_same_lengths(play: &Play, turn: &Turn) -> Verdict {
    let lengths = |game: Game| (game.field_length, game.car_length, game.frog_width);
    let due = lengths(turn.before);
    ensure!(
        lengths(play.game) == due,
        "The field, the car and the frog keep their lengths: {due:?}.",
        "After interval {} they are {:?}.",
        play.intervals,
        lengths(play.game)
    );
    Ok(())
}

pub fn faster() -> Verdict {
    let mut pace = Pace::default();
    ignoring_panics(|| play_games(Mode::Extended, &mut |play, turn| pace.judge(play, turn)))?;
    let play = Play::start(Mode::Extended, "watch the car for 6,000 intervals, and press nothing");
    Player::new(play, &mut |play, turn| pace.judge(play, turn)).watch(LONG_DRIVE)?;
    ignoring_panics(|| play_late_games(&mut |play, turn| pace.judge(play, turn)))
}

/// What has been seen of the car in one game.
#[derive(Default)]
struct Pace {
    /// Its places in this lap.
    places: Vec<i64>,
    /// Such a car meets an end in most intervals, so its places no longer show its speed.
    is_very_fast: bool,
    /// Its last three moves, which are negative to the left.
    moves: [i64; 3],
    /// Its longest move that met no end.
    speed: i64,
    stood_still_for: u32,
}

impl Pace {
    fn judge(&mut self, play: &Play, turn: &Turn) -> Verdict {
        if play.intervals == 1 {
            *self = Pace { places: vec![turn.before.car_x], ..Pace::default() };
        }
        expect_same_lengths(play, turn)?;
        let Game { car_x, car_length, field_length, .. } = play.game;
        ensure!(
            (0..=play.game.right_end()).contains(&car_x),
            at play.game.whole(Row::Lane),
            "All of the car stays between 0 and {field_length}.",
            "{}",
            play.scene()
        );
        let (moved, interval) = ((car_x - turn.before.car_x).abs(), play.intervals);
        ensure!(
            interval > 100 || moved <= car_length / 2,
            "In the first 100 intervals the car moves at most half its length at a time.",
            "In interval {interval} it moved {moved}, and its length is {car_length}."
        );
        ensure!(
            interval > 1 || (turn.before.car_x == 0 && moved >= car_length / 4),
            "The car starts at 0, and no slower than in mode classic.",
            "In the first interval it went from {} to {car_x}.",
            turn.before.car_x
        );
        self.stood_still_for = if moved == 0 { self.stood_still_for + 1 } else { 0 };
        ensure!(
            self.stood_still_for < 600,
            "The car keeps driving.",
            "It has stood for 600 intervals. {}",
            play.scene()
        );

        self.judge_speed(play, turn)?;
        self.places.push(car_x);
        if self.places.len() > LAP as usize {
            self.judge_lap(play)?;
            self.places = vec![car_x];
        }
        Ok(())
    }

    /// A move met no end if the moves before and after it went the same way.
    fn judge_speed(&mut self, play: &Play, turn: &Turn) -> Verdict {
        self.moves = [self.moves[1], self.moves[2], play.game.car_x - turn.before.car_x];
        let [before, middle, after] = self.moves;
        self.is_very_fast |= after.abs() >= 2 * play.game.car_length;
        let is_free =
            middle != 0 && before.signum() == middle.signum() && after.signum() == middle.signum();
        if is_free && !self.is_very_fast {
            let (speed, interval) = (self.speed, play.intervals - 1);
            // A speed with a fraction is rounded now up and now down.
            ensure!(
                middle.abs() + 1 >= speed,
                "The car never gets slower. It has moved {speed} in an interval.",
                "In interval {interval} it moved {}, far from both ends.",
                middle.abs()
            );
            self.speed = speed.max(middle.abs());
        }
        Ok(())
    }

    fn judge_lap(&self, play: &Play) -> Verdict {
        let moves = self.places.windows(2).map(|pair| (pair[1] - pair[0]).abs());
        let longest = moves.max().unwrap_or(0);
        let left = self.places.iter().min().unwrap_or(&0);
        let right = self.places.iter().max().unwrap_or(&0);
        let end = play.game.right_end();
        ensure!(
            self.is_very_fast || *left <= longest && *right >= end - longest,
            at play.game.whole(Row::Lane),
            "The car drives from end to end, so its left edge comes near to both 0 and {end}.",
            "In the {LAP} intervals up to interval {}, it stayed between {left} and {right}.",
            play.intervals
        );
        Ok(())
    }
}

pub fn path() -> Verdict {
    let mut fastest = 0;
    let mut rule = |play: &Play, turn: &Turn| {
        if play.intervals == 1 {
            fastest = 0;
        }
        fastest = fastest.max((play.game.car_x - turn.before.car_x).abs());
        path_rule(play, turn, fastest)
    };
    play_games(Mode::Extended, &mut rule)?;
    // A panic that only waiting brings about belongs to step 8.
    ignoring_panics(|| {
        for Trap { interval, arrow, hops } in traps() {
            let what = format!(
                "wait, move the frog with {hops} x {arrow:?}, and hop into the lane in interval {interval}"
            );
            let mut player = Player::new(Play::start(Mode::Extended, &what), &mut rule);
            player.watch(interval - hops - 1)?;
            (0..hops).try_for_each(|_| player.turn(&[arrow]))?;
            player.turn(&[Arrow::Up])?;
        }
        play_late_games(&mut rule)
    })
}

/// In this interval, the place that the frog reaches with these hops is easy to judge wrongly.
struct Trap {
    interval: u32,
    arrow: Arrow,
    hops: u32,
}

/// The places just behind the car in its first laps. Then, for each way that it drives, the first
/// time that it passes right over the frog.
fn traps() -> Vec<Trap> {
    let mut places = Vec::new();
    for arrow in [Arrow::Left, Arrow::Right] {
        let mut play = Play::start(Mode::Extended, "tap Left and Right");
        for hops in 0..12 {
            places.push((play.game.frog_x, arrow, hops));
            play.hop(arrow);
        }
    }
    places.sort_by_key(|&(_, _, hops)| hops);

    let mut play = Play::start(Mode::Extended, "watch the car, and press nothing");
    let (mut traps, mut rightwards, mut leftwards) = (Vec::new(), None, None);
    while play.intervals < LONG_DRIVE && play.game.status == Status::Playing {
        let from = play.game.car_x;
        play.wait(1);
        let (interval, Game { car_x, car_length, frog_width, .. }) = (play.intervals, play.game);
        let (left, right) = (from.min(car_x), from.max(car_x));
        let trap_in = |stretch: Range<i64>| {
            let found =
                places.iter().find(|&&(x, _, hops)| stretch.contains(&x) && hops < interval);
            found.map(|&(_, arrow, hops)| Trap { interval, arrow, hops })
        };
        let is_at_end = interval <= 12 * LAP && (car_x == 0 || car_x == play.game.right_end());
        if interval <= 2 * LAP || is_at_end {
            let behind = if car_x > from {
                left - frog_width + 1..right - frog_width
            } else {
                left + car_length + 1..right + car_length
            };
            traps.extend(trap_in(behind));
        }
        // A move that ends at an end may be short. Just behind it, the frog is safe.
        if is_at_end {
            let is_clear =
                |x: i64| if car_x > from { x + frog_width < left } else { x > right + car_length };
            let clear = places.iter().filter(|&&(x, _, hops)| is_clear(x) && hops < interval);
            let nearest = clear.min_by_key(|&&(x, _, _)| (x - from).abs());
            traps.extend(nearest.map(|&(_, arrow, hops)| Trap { interval, arrow, hops }));
        }
        let way = if car_x > from { &mut rightwards } else { &mut leftwards };
        if way.is_none() {
            *way = trap_in(left + car_length + 1..right - frog_width);
        }
        if interval > 12 * LAP && rightwards.is_some() && leftwards.is_some() {
            break;
        }
    }
    traps.into_iter().chain(rightwards).chain(leftwards).collect()
}

fn path_rule(play: &Play, turn: &Turn, fastest: i64) -> Verdict {
    let Game { car_x, car_length, frog_x, frog_row, status, .. } = play.game;
    if frog_row != Row::Lane {
        ensure!(
            status != Status::Lost,
            "The frog is not in the lane, so it is not hit.",
            "{}",
            play.scene()
        );
        return Ok(());
    }
    let from = turn.before.car_x;
    let (mut left, mut right) = (from.min(car_x), from.max(car_x));
    ensure!(
        play.gap_to(frog_x.clamp(left, right)) >= 0 || status == Status::Lost,
        at play.game.path(from, car_x),
        "The status Lost, because the frog is in the path of a car whose left edge went from {from} to {car_x}.",
        "{}",
        play.scene()
    );
    // The way to an end and back may count too, if the car can have got there.
    let has_turned = play.game.car_faces_right != turn.before.car_faces_right;
    let is_unsure = fastest >= car_length;
    if is_unsure || has_turned && left < play.game.right_end() / 2 {
        left = left.min(0);
    }
    if is_unsure || has_turned && right >= play.game.right_end() / 2 {
        right = right.max(play.game.right_end());
    }
    ensure!(
        play.gap_to(frog_x.clamp(left, right)) <= 0 || status != Status::Lost,
        at play.game.path(left, right),
        "The status Playing, because the frog is clear of a car whose left edge went from {from} to {car_x}.",
        "{}",
        play.scene()
    );
    Ok(())
}
