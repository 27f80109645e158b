//! More support: shells, an unprivileged user, and an edit stopped midway.

use std::fs::{self, Metadata, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Output};
use std::sync::{Arc, Once};
use std::thread::sleep;
use std::time::Duration;

use assert_cmd::assert::Assert;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, geteuid, kill_process, waitid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::support::*;

pub(crate) const NOBODY: u32 = 65534;
const MANY: usize = 1 << 21;

pub(crate) fn large(line: &str) -> String {
    line.repeat(MANY)
}

impl Dir {
    pub(crate) fn stat(&self, name: &str) -> Metadata {
        fs::symlink_metadata(self.path(name)).unwrap()
    }

    pub(crate) fn mode(&self, name: &str) -> u32 {
        self.stat(name).permissions().mode() & 0o7777
    }

    pub(crate) fn chmod(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), Permissions::from_mode(mode)).unwrap();
    }

    /// A shell script in which `$0` is despace.
    pub(crate) fn script(&self, script: &str) -> Command {
        self.command("sh", &["-c", script, DESPACE])
    }

    pub(crate) fn sh(&self, script: &str) -> Assert {
        run(self.script(script), "")
    }

    /// Runs despace as the directory's owner, who is made `NOBODY` if we are root.
    pub(crate) fn despace_unprivileged(&self, args: &[&str]) -> Assert {
        if !geteuid().is_root() {
            return self.despace(args);
        }
        chown(self.path("."), Some(NOBODY), None).unwrap();
        // The build directory may be closed to other users.
        let bin = Dir::new();
        bin.sh(r#"cp "$0" despace && chmod 755 . despace"#).success();
        let mut command = self.command(bin.path("despace"), args);
        command.uid(NOBODY).gid(NOBODY);
        run(command, "")
    }

    pub(crate) fn give_to_unprivileged(&self, name: &str) {
        if geteuid().is_root() {
            chown(self.path(name), Some(NOBODY), Some(NOBODY)).unwrap();
        }
    }

    pub(crate) fn temporary(&self) -> Option<(String, u64)> {
        let name = self.names().into_iter().find(|name| name.starts_with(".despace-"))?;
        let len = self.path(&name).metadata().ok()?.len();
        Some((name, len))
    }
}

/// An edit of `large(OLD)`, stopped with less than half of the temporary file written.
pub(crate) struct Midway {
    pub(crate) dir: Dir,
    child: Child,
}

impl Midway {
    pub(crate) fn new() -> Self {
        Self::of(|dir| dir.command(DESPACE, &["--portable", NAME]))
    }

    /// On a busy machine the edit can outrun the test, which then starts again.
    pub(crate) fn of(command: impl Fn(&Dir) -> Command) -> Self {
        hear_signals();
        for _ in 0..100 {
            let dir = Dir::with(large(OLD));
            let mut child = command(&dir).spawn().unwrap();
            let pid = Pid::from_child(&child);
            while dir.temporary().is_none() && child.try_wait().unwrap().is_none() {
                sleep(Duration::from_micros(100));
            }
            if child.try_wait().unwrap().is_none() {
                kill_process(pid, Signal::STOP).unwrap();
                let halted = WaitIdOptions::STOPPED | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
                waitid(WaitId::Pid(pid), halted).unwrap();
                if dir.temporary().is_some_and(|(_, len)| len < (NEW.len() * MANY / 2) as u64) {
                    return Self { dir, child };
                }
            }
            child.kill().unwrap();
            child.wait().unwrap();
        }
        panic!("never saw a half-written temporary file");
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub(crate) fn resume(self) -> (Dir, Output) {
        self.signal(Signal::CONT);
        (self.dir, self.child.wait_with_output().unwrap())
    }
}

/// A child inherits an ignored signal, as under `nohup`, but not a handled one.
fn hear_signals() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        for signal in [SIGHUP, SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
}
