//! The checks give nothing for nothing, accept any right solution, and catch each broken rule.

use std::collections::BTreeSet;

use crate::support::{EXERCISES, grade, mistakes, read, solved, write};

#[test]
fn every_rule_and_every_step_has_a_wrong_solution() {
    for (exercise, rules) in EXERCISES {
        let steps = checker::steps(&read(&format!("starters/{exercise}/brief.md")));
        assert_eq!(steps.iter().map(|step| step.points).sum::<u32>(), 100, "{exercise}");
        let (broken, lost): (BTreeSet<_>, BTreeSet<_>) =
            mistakes(exercise).into_iter().map(|mistake| (mistake.rule, mistake.step)).unzip();
        assert_eq!(broken, (1..=rules).collect(), "{exercise}");
        assert_eq!(lost, steps.into_iter().map(|step| step.name).collect(), "{exercise}");
    }
}

#[test]
#[ignore = "compiles starters"]
fn the_checks_are_fair() {
    let mut unfair = Vec::new();
    for (exercise, _) in EXERCISES {
        let class = tempfile::tempdir().unwrap();
        let hand_in =
            |name: &str, code: &str| write(&class.path().join(name).join("rules.rs"), code);
        hand_in("blank", &read(&format!("starters/{exercise}/blank.rs")));
        hand_in("reference", &solved(exercise));
        // These were written for version 1 of the starters, and are never updated.
        hand_in("different", &read(&format!("tests/solutions/{exercise}.rs")));
        let mut due = vec![
            ("blank".into(), "points".into(), "0"),
            ("reference".into(), "points".into(), "100"),
            ("different".into(), "points".into(), "100"),
        ];
        for mistake in mistakes(exercise) {
            hand_in(&mistake.name, &mistake.code);
            due.push((mistake.name, mistake.step, "0"));
        }
        let rows = grade(exercise, class.path());
        for (name, column, points) in due {
            let row = &rows[&name];
            println!("{exercise}, {name}: {}", row["points"]);
            // With any other status, a mistake might lose its step for the wrong reason.
            if row[&column] != points || row["status"] != "ok" {
                unfair.push(format!("{exercise}: {row:?}"));
            }
        }
    }
    assert!(unfair.is_empty(), "{}", unfair.join("\n"));
}
