//! Nothing that is hard to undo happens on one slip, or on a double tap.

use super::*;
use crate::{DrawnButton, Game, Input, Mode};

fn played() -> Shell {
    let mut shell = in_game();
    tap(&mut shell, &[Space, B]);
    shell
}

#[test]
fn no_key_pressed_once_or_twice_ends_a_game() {
    for &key in Key::ALL.iter().filter(|key| ![Key::Down, Key::X, Key::Z].contains(key)) {
        for before in [&[][..], &[R], &[Escape], &[Escape, Key::Up]] {
            let mut shell = played();
            tap(&mut shell, before);
            tap(&mut shell, &[key, key]);
            let run = shell.run().unwrap();
            assert!(run.game().score() > 0 && !run.is_finished(), "{before:?} {key:?}");
        }
    }
}

#[test]
fn a_player_who_hits_r_and_plays_on_does_not_answer_its_question() {
    let mut shell = played();
    tap(&mut shell, &[R]);
    for key in [Right, Space, Enter, Left, Space].repeat(5) {
        tap(&mut shell, &[key]);
        wait(&mut shell, 10);
    }
    assert_eq!(shown(&shell), "Start again? | Not now, Restart");
    tap(&mut shell, &[R]);
    assert!(shown(&shell).contains("Whose is it?"));
}

#[test]
fn a_game_that_nobody_has_touched_restarts_and_leaves_with_no_question() {
    let mut shell = in_game();
    wait(&mut shell, 9);
    tap(&mut shell, &[R]);
    assert_eq!(tick(&shell), 1);
    tap(&mut shell, &[Escape, Key::Up, Enter]);
    assert!(shell.run().is_none());
}

#[test]
fn wherever_a_double_click_lands_its_second_half_does_nothing() {
    let ended = || {
        let mut shell = in_game();
        play_for(&mut shell, 1);
        shell
    };
    let paused = || {
        let mut shell = played();
        tap(&mut shell, &[Escape]);
        shell
    };
    let mut changes = 0;
    for make in [&ended as &dyn Fn() -> Shell, &paused, &in_menu] {
        for at in (40..SIZE).step_by(130).flat_map(|x| (150..SIZE).step_by(47).map(move |y| (x, y)))
        {
            let (mut shell, before) = (make(), make().screen_number);
            send(&mut shell, &[Click(at)]);
            let once = shell.screen_number;
            wait(&mut shell, 12);
            send(&mut shell, &[Click(at)]);
            if once != before {
                changes += 1;
                assert_eq!(shell.screen_number, once, "at {at:?}");
                assert!(
                    !shell
                        .run()
                        .unwrap()
                        .recording()
                        .events
                        .iter()
                        .any(|event| event.1 == Click(at))
                );
            }
        }
    }
    assert!(changes > 20);
}

#[test]
fn a_pointer_that_keeps_pressing_at_the_end_works_no_button_until_it_rests() {
    let mut shell = played();
    tap(&mut shell, &[Key::Down]);
    while shell.panel().is_none() {
        wait(&mut shell, 1);
    }
    for _ in 0..10 {
        wait(&mut shell, 15);
        assert!(shell.drops_press());
    }
    wait(&mut shell, A_MOMENT);
    assert!(!shell.drops_press());
}

#[test]
fn a_key_too_many_does_not_unrank_a_game_sign_it_or_skip_its_end() {
    let mut shell = played();
    tap(&mut shell, &[Escape]);
    choose(&mut shell, &["More"]);
    tap(&mut shell, &[Enter]);
    assert!(shell.run().unwrap().can_rank());

    let mut shell = played();
    tap(&mut shell, &[R]);
    wait(&mut shell, A_MOMENT);
    tap(&mut shell, &[R, R]);
    assert!(shown(&shell).contains("<>"));

    let mut shell = in_game();
    play_for(&mut shell, 1);
    tap(&mut shell, &[Enter, Enter]);
    assert!(shown(&shell).contains("Again"));
}

#[test]
fn after_steering_with_the_arrows_initials_can_be_typed_at_once() {
    let mut shell = played();
    tap(&mut shell, &[Key::Down]);
    while shell.panel().is_none() {
        shell.busy_until = shell.now + 20 * TICK;
        wait(&mut shell, 1);
    }
    tap(&mut shell, &[S, A, M]);
    assert!(shown(&shell).contains("<SAM>"));
}

#[test]
fn a_game_that_waits_behind_a_file_or_a_link_ends_only_after_a_yes() {
    for open in [Shell::open_file, Shell::open_link] {
        for action in [Action::Race, Action::TakeOver] {
            let mut shell = played();
            open(&mut shell, scoring(3));
            shell.choose(action);
            assert_eq!(shown(&shell), "End your own game? | Not now, End it");
            choose(&mut shell, &["End it"]);
            assert!(shell.waiting.is_none() && shell.run().unwrap().driver() == Driver::Player);
        }
    }
}

/// It asks before C and before a click on its button, and C changes its mode.
struct Careful(Vec<Event>);

const BUTTON: pixbuf::Rect = pixbuf::Rect::new(0, 500, 100, 40);
const MODES: &[Mode] = &[
    Mode::new("plain", "", |_| Box::new(Careful(Vec::new()))).keys(&[("R", "clear")]),
    Mode::new("other", "", |_| Box::new(Careful(vec![Down(Key::C)]))),
];
pub(super) static CAREFUL: Program = Program::new("toy", "", MODES).open_ended();

impl Game for Careful {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        self.0.extend(input.events());
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(crate::theme::NIGHT);
        canvas.fill_rect(BUTTON, pixbuf::Color::WHITE);
    }

    fn question_before(&self, event: Event) -> Option<&'static str> {
        (event == Down(Key::C) || event == Click(BUTTON.center())).then_some("Wipe it?")
    }

    fn drawn_buttons(&self) -> Vec<DrawnButton> {
        vec![DrawnButton::new("Wipe", BUTTON)]
    }

    fn mode_to_remember(&self) -> Option<&'static str> {
        Some(if self.0.contains(&Down(Key::C)) { "other" } else { "plain" })
    }
}

#[test]
fn a_game_gets_what_it_asks_about_only_after_a_yes_and_its_new_mode_is_remembered() {
    let options = Options { program: &CAREFUL, ..options(None) };
    let (mut shell, mut disk) = (start(options.clone()), Disk::with(&CAREFUL, &[]));
    tap(&mut shell, &[Key::C, Enter]);
    send(&mut shell, &[Click(BUTTON.center())]);
    assert_eq!(shown(&shell), "Wipe it? | Not now, Yes");
    tap(&mut shell, &[Escape, Key::C, Right, Enter]);
    let remembered = disk.remembered(&mut shell);
    assert_eq!(events(shell), [(2, Down(Key::C)), (2, Up(Key::C))]);
    let mode = |options| Shell::new(options, remembered.clone()).run().unwrap().setup().mode.name;
    assert_eq!(
        [mode(options.clone()), mode(Options { ticks: Some(9), ..options })],
        ["other", "plain"]
    );
}
