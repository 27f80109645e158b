//! Finds a way home, by trying hops under the game's own rules.

use alloc::collections::{BTreeSet, BinaryHeap};
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::frog::{Fate, Frog};
use super::{Arcade, CELL, HOME_ROW, HOMES, Phase};
use crate::core::Hop;

/// A route has four moves a second, which is a pace that a person can keep.
const TICKS_PER_MOVE: u32 = 15;
const MOVES: [Option<Hop>; 5] =
    [Some(Hop::Up), None, Some(Hop::Left), Some(Hop::Right), Some(Hop::Down)];

/// A place that the frog can reach alive, and how.
struct Stop {
    frog: Frog,
    moves: u32,
    /// The previous stop, and the move that leads from there to here.
    from: Option<(usize, Option<Hop>)>,
}

/// Hops that take the frog to an empty home before its timer runs out, each with the
/// [time](Arcade::time) at which to ask for it. `None` if no way is found, or no frog stands ready.
pub fn route(game: &Arcade) -> Option<Vec<(u32, Hop)>> {
    if game.phase != Phase::Hopping || game.frog.leap().is_some() {
        return None;
    }
    let time_after = |moves| game.time + moves * TICKS_PER_MOVE;
    let mut stops = Vec::from([Stop { frog: game.frog, moves: 0, from: None }]);
    let mut seen = BTreeSet::new();
    // A* search: continue from the stop whose route is likely to be the shortest.
    let mut open = BinaryHeap::from([(Reverse(0), 0)]);
    while let Some((_, index)) = open.pop() {
        let (frog, moves) = (stops[index].frog, stops[index].moves + 1);
        if moves * TICKS_PER_MOVE >= game.ticks_left {
            continue;
        }
        for hop in MOVES {
            let (frog, fate) = try_move(game, frog, hop, time_after(moves - 1));
            let stop = Stop { frog, moves, from: Some((index, hop)) };
            match fate {
                Fate::Home(_) => {
                    let trail =
                        core::iter::successors(Some(&stop), |stop| Some(&stops[stop.from?.0]));
                    let mut hops: Vec<_> = trail
                        .filter_map(|stop| Some((stop.from?.1?, stop.moves)))
                        .map(|(hop, moves)| (time_after(moves - 1), hop))
                        .collect();
                    hops.reverse();
                    return Some(hops);
                }
                // Places less than a quarter of a cell apart are treated as one.
                Fate::Alive if seen.insert((moves, frog.row, frog.x / (CELL / 4))) => {
                    open.push((Reverse(moves + moves_to_go(game, frog)), stops.len()));
                    stops.push(stop);
                }
                _ => {}
            }
        }
    }
    None
}

fn try_move(game: &Arcade, mut frog: Frog, hop: Option<Hop>, start: u32) -> (Frog, Fate) {
    if let Some(hop) = hop {
        frog.hop(hop);
    }
    let mut fates =
        (1..=TICKS_PER_MOVE).map(|tick| frog.step(&game.course, start + tick, game.homes));
    let fate = fates.find(|&fate| fate != Fate::Alive).unwrap_or(Fate::Alive);
    (frog, fate)
}

/// A guess at the rest of the route, which includes some waiting in each row.
fn moves_to_go(game: &Arcade, frog: Frog) -> u32 {
    let empty_homes = HOMES.iter().zip(game.homes).filter(|(_, full)| !full);
    let sideways = empty_homes.map(|(center, _)| center.abs_diff(frog.x)).min().unwrap_or(0);
    2 * (HOME_ROW - frog.row) as u32 + sideways / CELL as u32
}
