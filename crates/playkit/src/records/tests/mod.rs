//! The keeper is tested here once, for every platform, with a store in memory.

mod failing;
mod games;
mod old_files;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use pixbuf::Key::{self, Space, Z};

use super::*;
use crate::Run;
use crate::run::piece::Bookmark;
use crate::toy::{TOY, press};

const RULES: Rules = ("plain", 1);
const BEST: &str = "best-plain.replay";

/// Its clones are the same store, as two windows have the same folder.
#[derive(Clone, Default)]
pub(crate) struct Memory(pub(crate) Rc<RefCell<Files>>);

#[derive(Default)]
pub(crate) struct Files {
    pub(crate) files: BTreeMap<String, (u64, Vec<u8>)>,
    calls: u64,
    /// The calls with these numbers fail.
    failing: std::ops::Range<u64>,
    pub(crate) is_full: bool,
}

impl Memory {
    fn call(&self) -> Result<u64, String> {
        let mut store = self.0.borrow_mut();
        store.calls += 1;
        if store.failing.contains(&store.calls) { Err("it broke".into()) } else { Ok(store.calls) }
    }

    fn put(&self, name: &str, text: &str) {
        at_once(self.clone().write(name, text.into())).unwrap();
    }

    pub(crate) fn text(&self, name: &str) -> String {
        self.0
            .borrow()
            .files
            .get(name)
            .map_or(String::new(), |file| String::from_utf8_lossy(&file.1).into())
    }

    fn names(&self) -> Vec<String> {
        self.0.borrow().files.keys().cloned().collect()
    }

    /// The toy's top ten, as a program that starts now would list it.
    pub(crate) fn table(&self) -> Vec<String> {
        let mut window = Window::new(self);
        window.work(vec![Job::Look]);
        window.table()
    }
}

impl Store for Memory {
    const SHARED_SETTINGS: &str = "../shared.txt";

    async fn list(&mut self, folder: &str) -> Result<Vec<(String, Stamp)>, String> {
        self.call()?;
        let mut listed = Vec::new();
        for (name, &(version, _)) in &self.0.borrow().files {
            if name.strip_prefix(folder).is_some_and(|rest| !rest.contains('/')) {
                listed.push((name.clone(), Stamp { version, date: None }));
            }
        }
        Ok(listed)
    }

    async fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.call()?;
        Ok(self.0.borrow().files.get(name).map(|file| file.1.clone()))
    }

    async fn write(&mut self, name: &str, bytes: Vec<u8>) -> Result<Stamp, String> {
        let version = self.call()?;
        if self.0.borrow().is_full {
            return Err("storage is full".into());
        }
        self.0.borrow_mut().files.insert(name.into(), (version, bytes));
        Ok(Stamp { version, date: None })
    }

    async fn remove(&mut self, name: &str) -> Result<(), String> {
        self.call()?;
        self.0.borrow_mut().files.remove(name);
        Ok(())
    }
}

/// A program with a game in it.
struct Window {
    keeper: Keeper<Memory>,
    run: Run,
    identity: Identity,
    bookmark: Bookmark,
    tables: Tables,
    said: Vec<String>,
}

impl Window {
    fn new(store: &Memory) -> Self {
        Self::of(&TOY, store)
    }

    fn of(program: &'static crate::Program, store: &Memory) -> Self {
        // Later games get later names.
        let now = format!("2026-03-04T{:09}", store.0.borrow().calls);
        let setup = program.setup("plain", 1).unwrap();
        Self {
            keeper: Keeper::new(program, store.clone()),
            identity: Identity::new(&setup, &now, 0),
            run: Run::new(setup),
            bookmark: Bookmark::Unopened,
            tables: Tables::default(),
            said: Vec::new(),
        }
    }

    fn work(&mut self, jobs: Vec<Job>) {
        for news in at_once(self.keeper.work(jobs)) {
            match news {
                News::Scores(tables) => self.tables = tables,
                News::Failure(what, cause) => self.said.push(format!("cannot {what}: {cause}")),
                News::Warning(line) => self.said.push(line),
            }
        }
    }

    fn play(&mut self, keys: &[Key], is_last: bool) {
        press(&mut self.run, keys);
        let piece = self.run.ranked_piece(&mut self.bookmark, is_last).unwrap();
        self.work(vec![Job::Save(self.identity.clone(), piece)]);
    }

    fn sign(&mut self, initials: &str) {
        self.work(vec![Job::Rename(self.identity.name.clone(), Initials::read(initials).unwrap())]);
    }

    fn table(&self) -> Vec<String> {
        self.tables
            .top(RULES)
            .iter()
            .map(|entry| format!("{} {}", entry.score, entry.initials))
            .collect()
    }
}

fn whole_game(store: &Memory, score: usize) -> Window {
    let mut window = Window::new(store);
    window.play(&vec![Space; score], true);
    window
}

/// What the best run's file gives when it is played.
fn best_score(store: &Memory) -> Option<u32> {
    let mut run = Run::replay(crate::Replay::read(store.text(BEST).as_bytes(), &TOY).ok()?);
    run.finish();
    Some(run.game().score())
}
