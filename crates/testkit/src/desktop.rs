//! A program in a real window, driven by real keys and clicks.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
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
        Self::start_with(binary, args, &[])
    }

    /// The same, with more in its environment.
    pub fn start_with(binary: &str, args: &[&str], env: &[(&str, &str)]) -> Self {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = TempDir::new().expect("a temporary folder");
        let log = |name| File::create(folder.path().join(name)).expect("a writable folder");
        let child = Command::new(binary)
            .args(["--record", "game.replay"])
            .args(args)
            .current_dir(&folder)
            .env("XDG_DATA_HOME", folder.path())
            .envs(env.iter().copied())
            .stdout(log("stdout"))
            .stderr(log("stderr"))
            .spawn()
            .expect("the program starts");
        let mut desktop =
            Self { child, binary: binary.into(), window: String::new(), folder, _turn };
        let title = desktop.binary.file_stem().expect("a name").to_string_lossy().into_owned();
        Self::wait_for("the window", || {
            xdotool("getactivewindow getwindowname") == Some(title.clone())
        });
        desktop.window = xdotool("getactivewindow").expect("an active window");
        desktop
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
        meanwhile();
        other.kill().and_then(|()| other.wait()).expect("a child");
        Self::wait_for("the keyboard", has_keyboard);
    }

    /// Sends the program a signal, such as `STOP`.
    #[track_caller]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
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

    /// Lets the last input take effect, presses Esc, and [waits for the exit](Self::exited).
    #[track_caller]
    pub fn quit(&mut self) -> State {
        self.xdotool("sleep 0.3 key Escape");
        self.exited()
    }

    /// Waits for a clean and silent exit. Checks that the recording replays, with no window, to
    /// the very state that the program printed, and returns that.
    #[track_caller]
    pub fn exited(&mut self) -> State {
        Self::wait_for("the exit", || self.child.try_wait().expect("a child").is_some());
        let read = |name| fs::read_to_string(self.path(name)).expect("a log");
        let (printed, complaints) = (read("stdout"), read("stderr"));
        assert_eq!(
            (self.child.wait().expect("a child").code(), complaints.as_str()),
            (Some(0), "")
        );
        let mut replay = Command::new(&self.binary);
        let replayed =
            replay.args(["--headless", "--replay"]).arg(self.path("game.replay")).output();
        assert_eq!(String::from_utf8_lossy(&replayed.expect("the program starts").stdout), printed);
        printed.into()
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
