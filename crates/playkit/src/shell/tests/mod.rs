mod keys;
mod pointer;
mod saving;
mod scores;
mod screens;
mod sound;
mod viewer;

use pixbuf::DeviceKey::{Keypad, Main};
use pixbuf::Event::{Click, Down, Up};
use pixbuf::Key::{
    A, B, Digit8, Enter, Escape, F1, F12, Left, M, P, Period, R, Right, S, Space, W,
};

use super::*;
use crate::records::Best;
use crate::run::piece::{IDLE_TICKS_KEPT, Piece};
use crate::toy::TOY;
use crate::{Program, Replay, Setting};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

fn options(mode: Option<usize>) -> Options {
    Options {
        mode: mode.map(|index| &TOY.modes[index]),
        ..Options::new(&TOY, Seeds::Fixed(5), today)
    }
}

fn today() -> Option<Date> {
    Date::read("2026-03-04")
}

fn start(options: Options) -> Shell {
    Shell::new(options, Preferences::default())
}

fn in_menu() -> Shell {
    start(options(None))
}

fn in_game() -> Shell {
    start(options(Some(0)))
}

/// Lets exactly one tick pass after the events.
fn send_devices(shell: &mut Shell, events: &[DeviceEvent]) {
    for &event in events {
        shell.handle(event);
    }
    assert!(shell.advance(shell.now + shell.time_to_wait(shell.now)));
}

fn send(shell: &mut Shell, events: &[Event]) {
    let from_device = |&event| match event {
        Down(key) => DeviceEvent::Down(Main(key)),
        Up(key) => DeviceEvent::Up(Main(key)),
        Click(at) => DeviceEvent::Click(at),
        _ => unreachable!(),
    };
    send_devices(shell, &events.iter().map(from_device).collect::<Vec<_>>());
}

fn tap(shell: &mut Shell, keys: &[Key]) {
    for &key in keys {
        send(shell, &[Down(key), Up(key)]);
    }
}

fn wait(shell: &mut Shell, ticks: u32) {
    for _ in 0..ticks {
        send(shell, &[]);
    }
}

fn events(mut shell: Shell) -> Vec<(u32, Event)> {
    shell.close().unwrap().recording().events
}

/// The pieces of recordings, and of best runs, since the last call.
fn pieces(shell: &mut Shell) -> [Vec<Piece>; 2] {
    let mut pieces = [Vec::new(), Vec::new()];
    for effect in shell.take_effects() {
        match effect {
            Effect::Record(piece) => pieces[0].push(piece),
            Effect::OfferBest(piece) => pieces[1].push(piece),
            _ => {}
        }
    }
    pieces
}

/// The last game in these pieces.
fn joined(pieces: Vec<Piece>) -> Piece {
    let join = |mut whole: Piece, next: Piece| {
        assert!(next.is_first || !whole.is_last);
        whole.join(next);
        whole
    };
    pieces.into_iter().reduce(join).unwrap()
}

fn replay(lines: &str) -> Replay {
    Replay::read(format!("replay 1\ngame toy\nseed 1\n{lines}").as_bytes(), &TOY).unwrap()
}

fn jobs(shell: &mut Shell) -> Vec<Job> {
    let job = |effect| if let Effect::Store(job) = effect { Some(job) } else { None };
    shell.take_effects().into_iter().filter_map(job).collect()
}

/// Stored settings, after the changes that were asked for since the last call.
fn remembered(shell: &mut Shell, mut stored: Preferences) -> Preferences {
    for job in jobs(shell) {
        if let Job::Remember(line) = job {
            let text = Preferences::changed(Some(stored.to_string()), &line, &TOY);
            stored = Preferences::read(&text, &TOY).0;
        }
    }
    stored
}

/// Scores, ends the game, and waits until the end screen listens.
fn play_for(shell: &mut Shell, score: usize) {
    tap(shell, &vec![Space; score]);
    tap(shell, &[Key::Down]);
    wait(shell, 90);
}

fn picture(shell: &mut Shell) -> Canvas {
    let mut canvas = crate::canvas();
    shell.needs_drawing = true;
    shell.redraw(&mut canvas);
    canvas
}

fn tick(shell: &Shell) -> u32 {
    shell.run().unwrap().tick()
}
