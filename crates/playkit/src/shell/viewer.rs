//! The controls of a replay: a bar in the footer's place, and more buttons in a pause.

use pixbuf::{Align, Canvas, Event, Key, Rect};

use super::choices::Choices;
use super::{Action, Player, place_panel, race_words};
use crate::theme::{self, BODY, CAPTION, DUSK, FOOTER, GOLD, MIST, NIGHT, PAPER, SLATE};
use crate::{KeyHint, Run, SIZE, Sound, TICKS_PER_SECOND};

pub(super) const KEYS: &[KeyHint] = &[
    ("Click", "the bar, to go there"),
    ("Enter", "pause or play"),
    ("←→", "5 s, or a step if paused"),
    ("↑↓", "faster or slower"),
    ("0-9", "go to that tenth"),
    ("T", "take over from here"),
    ("R", "from the start"),
    ("Esc", "menu"),
];

/// Each speed's name, and how many quarters of a step it takes in a tick.
const SPEEDS: [(&str, u32); 7] =
    [("¼x", 1), ("½x", 2), ("1x", 4), ("2x", 8), ("4x", 16), ("8x", 32), ("16x", 64)];
const USUAL_SPEED: usize = 2;
const JUMP_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// A longer way is spread over several frames, so that the window stays alive.
const MOST_STEPS_AT_ONCE: u32 = 15 * 60 * TICKS_PER_SECOND;
/// A held arrow repeats after this long, and then this often.
const REPEAT_AFTER_TICKS: u32 = 20;
const REPEAT_TICKS: u32 = 5;

/// Each button's label, and the key that does the same. Racing has none.
const TOOLS: [(&str, Option<Key>); 6] = [
    ("← Step", Some(Key::Left)),
    ("Step →", Some(Key::Right)),
    ("↓ Slower", Some(Key::Down)),
    ("↑ Faster", Some(Key::Up)),
    ("Take over", Some(Key::T)),
    ("Race", None),
];
const TOOLS_IN_A_ROW: usize = 4;
const TOOL_HEIGHT: i32 = 40;

pub(super) struct Viewer {
    speed: usize,
    quarters_owed: u32,
    /// The tick that it is on its way to.
    target: Option<u32>,
    /// An arrow that is down, and for how many ticks.
    held: Option<(Key, u32)>,
    is_dragged: bool,
    /// Chosen as a pause begins, so that the buttons stay under the pointer.
    tools: Rect,
}

impl Viewer {
    pub(super) fn new() -> Self {
        let tools = Rect::new(0, 0, 0, 0);
        Self {
            speed: USUAL_SPEED,
            quarters_owed: 0,
            target: None,
            held: None,
            is_dragged: false,
            tools,
        }
    }

    pub(super) fn is_at_usual_speed(&self) -> bool {
        self.speed == USUAL_SPEED
    }

    pub(super) fn is_seeking(&self) -> bool {
        self.target.is_some()
    }

    pub(super) fn seek(&mut self, tick: u32) {
        self.target = Some(tick);
    }

    pub(super) fn place_tools(&mut self, run: &Run) {
        self.tools = place_panel(run, 2 * TOOL_HEIGHT + 4);
    }

    /// Takes a click on the bar, and says whether it was one.
    pub(super) fn grab(&mut self, at: (i32, i32), run: &Run) -> bool {
        // A finger needs more room than the bar shows.
        self.is_dragged = Rect { y: FOOTER.y - 8, height: 36, ..track(run) }.inset(-8).contains(at);
        self.drag(Some(at), run);
        self.is_dragged
    }

    /// Follows a pointer that is held down. It is `None` once that is let go.
    pub(super) fn drag(&mut self, pointer: Option<(i32, i32)>, run: &Run) {
        self.is_dragged &= pointer.is_some();
        if let Some((x, _)) = pointer.filter(|_| self.is_dragged) {
            let track = track(run);
            let along = (x - track.x).clamp(0, track.width) as u64;
            self.seek((along * u64::from(run.length()) / track.width as u64) as u32);
        }
    }

    pub(super) fn handle(&mut self, event: Event, run: &Run, is_paused: bool) -> Option<Action> {
        let switch = Some(if is_paused { Action::GoOn } else { Action::Pause });
        let key = match event {
            Event::Down(key @ (Key::Left | Key::Right)) => {
                self.held = Some((key, 0));
                key
            }
            Event::Down(key) => key,
            Event::Click(at) => match self.tool_at(at).filter(|_| is_paused) {
                Some((_, Some(key))) => key,
                Some((_, None)) => return Some(Action::Race),
                None => return switch,
            },
            _ => return None,
        };
        match key {
            Key::Enter | Key::Space | Key::P => return switch,
            Key::T => return Some(Action::TakeOver),
            Key::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Key::Down => self.speed = self.speed.saturating_sub(1),
            Key::Left | Key::Right => self.jump(key, run, is_paused),
            Key::Period if is_paused => self.jump(Key::Right, run, true),
            _ => self.seek(u32::from(key.digit()?) * run.length() / 10),
        }
        None
    }

    /// Any key that comes up ends the repeating.
    pub(super) fn let_go(&mut self) {
        self.held = None;
    }

    fn jump(&mut self, arrow: Key, run: &Run, is_paused: bool) {
        let (from, way) =
            (self.target.unwrap_or(run.tick()), if is_paused { 1 } else { JUMP_TICKS });
        self.seek(if arrow == Key::Left {
            from.saturating_sub(way)
        } else {
            from.saturating_add(way)
        });
    }

    /// Lets a tick of real time pass, and returns the sounds.
    pub(super) fn step(&mut self, run: &mut Run, is_paused: bool) -> Vec<Sound> {
        if let Some((arrow, ticks)) = self.held {
            self.held = Some((arrow, ticks + 1));
            if ticks >= REPEAT_AFTER_TICKS && ticks.is_multiple_of(REPEAT_TICKS) {
                self.jump(arrow, run, is_paused);
            }
        }
        if let Some(target) = self.target.map(|tick| tick.min(run.length())) {
            let start = if target < run.tick() { 0 } else { run.tick() };
            run.seek(target.min(start + MOST_STEPS_AT_ONCE));
            self.target = Some(target).filter(|&target| target != run.tick());
            return Vec::new();
        }
        let mut sounds = Vec::new();
        if !is_paused && !self.is_dragged {
            self.quarters_owed += SPEEDS[self.speed].1;
        }
        while self.quarters_owed >= 4 {
            self.quarters_owed -= 4;
            if !run.is_finished() {
                sounds = run.step();
            }
        }
        // Faster than life they would be a din.
        if self.speed > USUAL_SPEED { Vec::new() } else { sounds }
    }

    pub(super) fn draw_bar(&self, canvas: &mut Canvas, run: &Run, is_stopped: bool) {
        canvas.fill_rect(FOOTER, NIGHT);
        let (y, track) = (FOOTER.y + 7, track(run));
        // The sign shows what a click on it does.
        if is_stopped {
            let y = y as f32;
            canvas.fill_polygon(&[(11.0, y - 1.0), (24.0, y + 7.0), (11.0, y + 15.0)], GOLD);
        } else {
            canvas.fill_rect(Rect::new(10, y, 5, 14), GOLD);
            canvas.fill_rect(Rect::new(19, y, 5, 14), GOLD);
        }
        canvas.text(&times(run.tick(), run), (track.x - 14, y), BODY.align(Align::Right));
        let done = u64::from(run.tick()) * track.width as u64 / u64::from(run.length().max(1));
        canvas.fill_rect(track, SLATE);
        canvas.fill_rect(Rect { width: done as i32, ..track }, GOLD);
        canvas.fill_rect(Rect::new(track.x + done as i32 - 3, y - 2, 6, 18), PAPER);
        canvas.text(SPEEDS[self.speed].0, (track.right() + 38, y), CAPTION.color(MIST));
    }

    pub(super) fn draw_tools(&self, canvas: &mut Canvas, run: &Run, player: &Player) {
        for (index, (label, key)) in TOOLS.into_iter().enumerate() {
            let label = if key.is_some() { label } else { race_words(run).0 };
            let area = self.tool_area(index);
            let is_hovered = player.pointer.is_some_and(|at| area.contains(at));
            theme::panel(canvas, area, DUSK, if is_hovered { GOLD } else { SLATE });
            canvas.text(label, (area.center().0, area.center().1 - 7), CAPTION);
        }
    }

    fn tool_area(&self, index: usize) -> Rect {
        let row = Rect { height: TOOL_HEIGHT, ..self.tools };
        match index.checked_sub(TOOLS_IN_A_ROW) {
            None => Choices::row(row, TOOLS_IN_A_ROW).area(index),
            Some(index) => Choices::row(row.moved(0, TOOL_HEIGHT + 4), 2).area(index),
        }
    }

    fn tool_at(&self, at: (i32, i32)) -> Option<(&'static str, Option<Key>)> {
        (0..TOOLS.len()).find(|&index| self.tool_area(index).contains(at)).map(|index| TOOLS[index])
    }
}

/// The part of the bar that stands for the replay's length.
fn track(run: &Run) -> Rect {
    let left = 48 + BODY.measure(&times(run.length(), run)).0;
    Rect::new(left, FOOTER.y + 11, SIZE - 72 - left, 6)
}

/// Such as `0:07 / 12:30`.
pub(super) fn times(tick: u32, run: &Run) -> String {
    let clock = |ticks: u32| {
        let seconds = ticks / TICKS_PER_SECOND;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    };
    format!("{} / {}", clock(tick), clock(run.length()))
}
