//! A thread for each ball.
//!
//! The threads share nothing, so they need no locks. Each thread owns its ball. It sleeps until it
//! receives a tick, moves the ball, and sends back a copy. The pit reads the answers in a fixed
//! order, so the result does not depend on which thread runs first.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::core::{Ball, Pit, Vec2};

/// A [`Pit`] whose balls are moved by threads. Clearing or dropping it ends the threads.
#[derive(Debug)]
pub struct ThreadedPit {
    pit: Pit,
    /// One mover for each ball, in the same order as the balls.
    movers: Vec<Mover>,
}

impl ThreadedPit {
    /// An empty pit, with no threads yet.
    pub fn new(seed: u64) -> Self {
        Self { pit: Pit::new(seed), movers: Vec::new() }
    }

    /// The balls, as their threads last reported them.
    pub fn pit(&self) -> &Pit {
        &self.pit
    }

    /// Like [`Pit::add`], and starts the ball's thread.
    pub fn add(&mut self, at: Vec2) -> Option<Ball> {
        let ball = self.pit.add(at)?;
        self.movers.push(Mover::spawn(ball));
        Some(ball)
    }

    /// Removes every ball, and waits for its thread to end.
    pub fn clear(&mut self) {
        self.pit.clear();
        self.movers.drain(..).for_each(Mover::join);
    }

    /// Like [`Pit::step`], with all the balls moving at once.
    pub fn step(&mut self) -> usize {
        const ALIVE: &str = "a ball's thread runs until it is joined";
        for mover in &self.movers {
            mover.ticks.send(()).expect(ALIVE);
        }
        let mut bounces = 0;
        for (mover, ball) in self.movers.iter().zip(&mut self.pit.balls) {
            let (moved, bounced) = mover.moves.recv().expect(ALIVE);
            *ball = moved;
            bounces += usize::from(bounced);
        }
        bounces
    }
}

impl Drop for ThreadedPit {
    fn drop(&mut self) {
        self.clear();
    }
}

/// One ball's thread, and the channels to and from it.
#[derive(Debug)]
struct Mover {
    ticks: Sender<()>,
    moves: Receiver<(Ball, bool)>,
    thread: JoinHandle<()>,
}

impl Mover {
    fn spawn(mut ball: Ball) -> Self {
        let (ticks, ticks_in) = mpsc::channel();
        let (moves_out, moves) = mpsc::channel();
        let thread = thread::spawn(move || {
            for () in ticks_in {
                let bounced = ball.step();
                moves_out.send((ball, bounced)).expect("the pit listens until it has joined us");
            }
        });
        Self { ticks, moves, thread }
    }

    fn join(self) {
        // Closing the channel ends the thread's loop.
        drop(self.ticks);
        self.thread.join().expect("moving a ball does not panic");
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_ball_is_moved_by_a_thread_of_its_own() {
        let mut pit = ThreadedPit::new(1);
        let mut added: Vec<Ball> = (0..25).filter_map(|_| pit.add(Vec2::splat(200.0))).collect();
        let threads: HashSet<_> =
            pit.movers.iter().map(|mover| mover.thread.thread().id()).collect();
        assert_eq!(threads.len(), 20);

        // The pit's copies are only reports, so changing them has no effect.
        pit.pit.balls.iter_mut().for_each(|ball| ball.position = Vec2::ZERO);
        pit.step();
        added.iter_mut().for_each(|ball| _ = ball.step());
        assert_eq!(pit.pit().balls(), added);
    }
}
