//! Real windows: delay from key to picture, frame rate, processor time and memory.
//!
//! It needs Linux, `Xvfb` and `xdotool`. It starts a display of its own, whose screen is a file,
//! and runs itself as each game, so the games have the profile that the benchmark has.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, ExitCode, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use workshop::{peak_megabytes, report};

const SIDE: u64 = playkit::SIZE as u64;

fn main() -> ExitCode {
    if let Ok(name) = std::env::var("WORKSHOP_PLAY") {
        return workshop::program(&name).main();
    }
    let mut display = Display::start();
    delay_and_frame_rate(&mut display);
    processor_time(&mut display);
    memory(&mut display);
    ExitCode::SUCCESS
}

fn delay_and_frame_rate(display: &mut Display) {
    let _game = display.play("frogger --mode arcade --seed 1 --record run");
    // A hop scores, so from here on both the recording and the best run are being saved.
    display.type_in("key Up sleep 0.2 key Down sleep 0.2");
    sleep(Duration::from_secs(2));
    // Nothing but the frog moves in the start row.
    let mut delays: Vec<f64> = (0..60)
        .map(|press| {
            sleep(Duration::from_micros(250_000 + 277 * press));
            let (before, start) = (display.rows(540), Instant::now());
            display.type_in(if press % 2 == 0 { "key Left" } else { "key Right" });
            while display.rows(540) == before {
                assert!(start.elapsed().as_secs() < 2, "the key was not seen");
                sleep(Duration::from_micros(100));
            }
            start.elapsed().as_secs_f64() * 60.0
        })
        .collect();
    delays.sort_by(f64::total_cmp);
    report("Frames from key to picture, median of 60", delays[30], ..=2.0);
    report("Frames from key to picture, worst of 60", delays[59], ..=2.0);

    // The racers move over a pixel a tick, so their row changes in every frame.
    let (start, mut seen, mut frames) = (Instant::now(), display.rows(384), 0);
    while start.elapsed().as_secs() < 5 {
        sleep(Duration::from_millis(4));
        let now = display.rows(384);
        frames += u32::from(now != seen);
        seen = now;
    }
    report("Frames a second", f64::from(frames) / 5.0, 59.5..);
}

fn processor_time(display: &mut Display) {
    let mut share = |command, keys| {
        let game = display.play(command);
        display.type_in(keys);
        sleep(Duration::from_secs(2));
        let before = game.processor_seconds();
        sleep(Duration::from_secs(5));
        (game.processor_seconds() - before) / 5.0
    };
    let moving = share("frogger --mode arcade", "key Left");
    println!("A moving screen takes {:.1}% of a core", 100.0 * moving);
    report("  paused, as a share of that", share("frogger --mode arcade", "key p") / moving, ..0.5);
    report("  tictactoe at rest, as a share of that", share("tictactoe", "key 5") / moving, ..0.5);
}

fn memory(display: &mut Display) {
    for command in ["frogger --mode arcade", "asteroids --mode arcade", "tictactoe", "balls"] {
        let game = display.play(&format!("{command} --demo"));
        sleep(Duration::from_secs(11));
        report(&format!("Peak megabytes, {command}"), peak_megabytes(game.0.id()), ..=32.0);
    }
}

/// A process that ends when this is dropped.
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        Self(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it is installed"))
    }

    fn processor_seconds(&self) -> f64 {
        let times = fs::read_to_string(format!("/proc/{}/schedstat", self.0.id()));
        times
            .expect("it is running")
            .split(' ')
            .next()
            .and_then(|ns| ns.parse::<f64>().ok())
            .expect("a number")
            / 1e9
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// A display that is just as large as a game's window.
struct Display {
    name: String,
    screen: File,
    keyboard: Process,
    _server: Process,
    folder: TempDir,
}

impl Display {
    fn start() -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let options = ["-displayfd", "1", "-screen", "0", &format!("{SIDE}x{SIDE}x24"), "-fbdir"];
        let mut server = Process::start(Command::new("Xvfb").args(options).arg(folder.path()));
        let number = BufReader::new(server.0.stdout.take().expect("a pipe")).lines().next();
        let name = format!(":{}", number.and_then(Result::ok).expect("a display number"));
        let keyboard = Process::start(Command::new("xdotool").arg("-").env("DISPLAY", &name));
        let screen = File::open(folder.path().join("Xvfb_screen0")).expect("the screen");
        Self { name, screen, keyboard, _server: server, folder }
    }

    fn play(&self, command: &str) -> Process {
        let mut words = command.split(' ');
        let mut game = Command::new(std::env::current_exe().expect("our own path"));
        game.env("WORKSHOP_PLAY", words.next().unwrap_or_default())
            .args(words)
            .current_dir(&self.folder);
        let game = Process::start(
            game.env("DISPLAY", &self.name).env("XDG_DATA_HOME", self.folder.path()),
        );
        sleep(Duration::from_secs(1));
        game
    }

    fn type_in(&mut self, command: &str) {
        writeln!(self.keyboard.0.stdin.as_mut().expect("a pipe"), "{command}")
            .expect("xdotool listens");
    }

    /// Sixteen rows of the screen, from `top` down. The pixels are the end of the file.
    fn rows(&mut self, top: u64) -> Vec<u8> {
        let mut bytes = vec![0; 16 * 4 * SIDE as usize];
        let from_end = SeekFrom::End(-((4 * SIDE * (SIDE - top)) as i64));
        self.screen
            .seek(from_end)
            .and_then(|_| self.screen.read_exact(&mut bytes))
            .expect("the screen");
        bytes
    }
}
