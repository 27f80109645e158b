//! A program in a real window, driven by real keys and clicks.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use pixbuf::{Canvas, Sprite};
use tempfile::TempDir;

use crate::State;

/// There is one keyboard and one mouse, so tests take turns.
static TURN: Mutex<()> = Mutex::new(());

/// A running program, with a folder of its own for its files and its best runs.
///
/// It needs an X display with a window manager, and `xdotool`, so tests that use it are marked
/// `#[ignore]`. `.ci/run` provides all three.
pub struct Desktop {
    child: Child,
    binary: PathBuf,
    window: String,
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// Starts `binary`, recording to `game.replay`, and waits until its window has the keyboard.
    pub fn start(binary: &str, args: &[&str]) -> Self {
        Self::start_under(&[], binary, args)
    }

    /// The same, with more in its environment.
    pub fn start_with(binary: &str, args: &[&str], env: &[(&str, &str)]) -> Self {
        let pairs: Vec<_> = env.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let mut wrapper = vec!["env"];
        wrapper.extend(pairs.iter().map(String::as_str));
        Self::start_under(&wrapper, binary, args)
    }

    /// The same, through a command such as `nohup`.
    pub fn start_under(wrapper: &[&str], binary: &str, args: &[&str]) -> Self {
        let words = [wrapper, &[binary]].concat();
        let _turn = Self::take_turn();
        let folder = TempDir::new().expect("a temporary folder");
        let log = |name| File::create(folder.path().join(name)).expect("a writable folder");
        let child = Command::new(words[0])
            .args(&words[1..])
            .args(["--record", "game.replay"])
            .args(args)
            .current_dir(&folder)
            .env("XDG_DATA_HOME", folder.path())
            .stdin(Stdio::null())
            .stdout(log("stdout"))
            .stderr(log("stderr"))
            .spawn()
            .expect("the program starts");
        let mut desktop =
            Self { child, binary: binary.into(), window: String::new(), folder, _turn };
        let title = desktop.binary.file_stem().expect("a name").to_string_lossy().into_owned();
        Self::wait_for("the window", || {
            xdotool("getwindowfocus getwindowname") == Some(title.clone())
        });
        desktop.window = xdotool("getwindowfocus").expect("an active window");
        desktop
    }

    /// Keeps other tests' windows away until the result is dropped. A test that opens a window
    /// by itself needs this, or that window would take another test's keys.
    pub fn take_turn() -> MutexGuard<'static, ()> {
        TURN.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs an xdotool command, in which `WINDOW` stands for the program's window.
    #[track_caller]
    pub fn xdotool(&self, command: &str) {
        xdotool(&command.replace("WINDOW", &self.window)).expect("xdotool succeeds");
    }

    /// Taps keys, by their X names with blanks between.
    #[track_caller]
    pub fn tap(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Clicks at a pixel of the window. The button is held, as a click of no length is lost.
    #[track_caller]
    pub fn click(&self, (x, y): (i32, i32)) {
        self.xdotool(&format!(
            "mousemove --window WINDOW {x} {y} sleep 0.03 mousedown 1 sleep 0.1 mouseup 1 sleep 0.1"
        ));
    }

    /// Opens a second window, which takes the keyboard. Runs `meanwhile`, and gives it back.
    pub fn switch_away(&self, meanwhile: impl FnOnce()) {
        let has_keyboard = || xdotool("getwindowfocus") == Some(self.window.clone());
        let mut other = Command::new(&self.binary)
            .args(["--demo", "--mute"])
            .spawn()
            .expect("the program starts");
        Self::wait_for("the other window", || !has_keyboard());
        // Focus must stay away for a moment to count.
        self.xdotool("sleep 1");
        meanwhile();
        other.kill().and_then(|()| other.wait()).expect("a child");
        Self::wait_for("the keyboard", has_keyboard);
    }

    /// Sends the program signals, such as `STOP`, one right after the other.
    #[track_caller]
    pub fn signal(&self, names: &str) {
        let kill = format!("for name in {names}; do kill -$name {}; done", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().expect("a shell").success());
    }

    /// How many threads the program has, as Linux tells.
    pub fn threads(&self) -> usize {
        fs::read_dir(format!("/proc/{}/task", self.child.id())).expect("a process").count()
    }

    /// What the window shows, by way of F12.
    #[track_caller]
    pub fn picture(&self) -> Canvas {
        let path =
            self.path(&format!("{}-1.png", self.binary.file_stem().expect("a name").display()));
        let mut canvas = playkit::canvas();
        self.tap("F12");
        Self::wait_for("the screenshot", || {
            let file = fs::read(&path).ok().filter(|file| file.ends_with(b"IEND\xae\x42\x60\x82"));
            file.map(|file| canvas.sprite(&Sprite::from_png(&file).expect("a PNG"), (0, 0)))
                .is_some()
        });
        fs::remove_file(path).expect("the screenshot is ours");
        canvas
    }

    /// A file in the program's folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Waits up to half a minute for a condition.
    #[track_caller]
    pub fn wait_for(what: &str, mut is_there: impl FnMut() -> bool) {
        let start = Instant::now();
        while !is_there() {
            assert!(start.elapsed() < Duration::from_secs(30), "waited in vain for {what}");
            sleep(Duration::from_millis(20));
        }
    }

    /// The text of a file in the program's folder, such as `stdout` or `stderr`.
    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect("a file")
    }

    /// The state that a replay in the program's folder ends in. It is empty if there is no replay.
    pub fn replayed(&self, name: &str) -> State {
        let mut replay = Command::new(&self.binary);
        let output = replay.args(["--headless", "--replay"]).arg(self.path(name)).output();
        String::from_utf8_lossy(&output.expect("the program starts").stdout).into_owned().into()
    }

    /// Lets the last input take effect, closes the window, and [waits](Self::exited).
    #[track_caller]
    pub fn quit(&mut self) -> State {
        self.xdotool("sleep 0.3 key alt+F4");
        self.exited()
    }

    /// Waits for the program to end in any way.
    #[track_caller]
    pub fn ended(&mut self) -> ExitStatus {
        Self::wait_for("the exit", || self.child.try_wait().expect("a child").is_some());
        self.child.wait().expect("a child")
    }

    /// Waits for a clean and silent exit. Checks that the recording replays, with no window, to
    /// the very state that the program printed, and returns that.
    #[track_caller]
    pub fn exited(&mut self) -> State {
        assert_eq!((self.ended().code(), self.read("stderr").as_str()), (Some(0), ""));
        let printed = self.read("stdout").into();
        assert_eq!(self.replayed("game.replay"), printed);
        printed
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
        // The next test finds its window by name, so this one must be gone first.
        for _ in 0..100 {
            if xdotool("getactivewindow").is_none_or(|active| active != self.window) {
                break;
            }
            sleep(Duration::from_millis(20));
        }
    }
}

fn xdotool(command: &str) -> Option<String> {
    let mut xdotool = Command::new("xdotool");
    let output = xdotool.args(command.split_whitespace()).stderr(Stdio::null()).output();
    let output = output.expect("xdotool is installed");
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
