//! The `birds` command.

use assert_cmd::Command;
use assert_cmd::assert::Assert;

fn birds(args: &[&str]) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_birds")).args(args).assert()
}

const PARROT: &str = "Parrot has 0 eggs\n  fly: I can fly!\n";
const PENGUIN: &str = "Emperor Penguin has 1 egg\n  fly: No flying for me.\n  swim: I can swim!\n";
const PIGEON: &str = "War Pigeon has 2 eggs\n  fly: I can fly!\n  deliver: \"Hello\"\n";

#[test]
fn the_tour_shows_all_three() {
    birds(&[]).success().stdout([PARROT, PENGUIN, PIGEON].join("\n"));
}

#[test]
fn each_kind_prints_what_it_can_do() {
    birds(&["bird", "Parrot"]).success().stdout(PARROT);
    birds(&["penguin", "Emperor Penguin", "--eggs", "1"]).success().stdout(PENGUIN);
    birds(&["messenger", "War Pigeon", "--message", "Hello", "--eggs=2"]).success().stdout(PIGEON);
}

#[test]
fn a_name_stays_text() {
    birds(&["bird", "मोर\x1b[2J\u{202e}\n"])
        .stdout("मोर\\u{1b}[2J\\u{202e}\\n has 0 eggs\n  fly: I can fly!\n");
}

#[test]
fn bad_input_gets_one_line_and_status_2() {
    for (args, cause) in [
        (&["dodo"][..], "dodo"),
        (&["bird"], "NAME"),
        (&["bird", "Hen", "--eggs", "-1"], "-1"),
        (&["bird", "Hen", "--eggs", "4000000000"], "1000000"),
        (&["penguin", "Emperor", "--message", "Hi"], "--message"),
    ] {
        let failure = birds(args).code(2).stdout("");
        let message = String::from_utf8_lossy(&failure.get_output().stderr);
        assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
    }
}
