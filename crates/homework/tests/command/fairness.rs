//! The checks give nothing for nothing, accept any right solution, and catch each broken rule.

use std::collections::BTreeSet;

use crate::support::{EXERCISES, blank, choices, grade, mistakes, read, solved, stamped, write};

#[test]
fn every_rule_and_every_step_has_a_wrong_solution() {
    for (exercise, rules) in EXERCISES {
        let steps = checker::read_steps(&read(&format!("exercises/{exercise}/brief.md"))).unwrap();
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
        let (mut due, mut kept) = (Vec::new(), Vec::new());
        let mut hand_in = |name: &str, starter, code: &str, column: &str, points| {
            let name = format!("{name}, in starter {starter}");
            write(&class.path().join(&name).join("rules.rs"), stamped(exercise, starter, code));
            due.push((name, column.to_owned(), points));
        };
        for starter in [1, 2] {
            hand_in("blank", starter, &blank(exercise), "points", "0");
            hand_in("reference", starter, &solved(exercise), "points", "100");
            // These were written for version 1 of the starters, and are never updated.
            hand_in(
                "different",
                starter,
                &read(&format!("tests/solutions/{exercise}.rs")),
                "points",
                "100",
            );
            for (name, code) in choices(exercise) {
                hand_in(&name, starter, &code, "points", "100");
            }
        }
        for mistake in mistakes(exercise) {
            hand_in(&mistake.name, mistake.since as u32, &mistake.code, &mistake.step, "0");
            if mistake.since == 2 {
                // Long play charges a mistake only to the step whose rule it breaks.
                let steps = checker::steps(&read(&format!("exercises/{exercise}/brief.md")));
                for other in steps
                    .iter()
                    .filter(|step| step.name != mistake.step && !mistake.also.contains(&step.name))
                {
                    kept.push((format!("{}, in starter 2", mistake.name), other.name.clone()));
                }
                // Work on starter 1 never earns less than it did.
                hand_in(&mistake.name, 1, &mistake.code, "points", "100");
            }
        }
        let rows = grade(exercise, class.path());
        for (name, step) in kept.iter().filter(|(name, step)| rows[name][step] == "0") {
            unfair.push(format!("{exercise}: {name} also loses {step}"));
        }
        for (name, column, points) in due {
            let row = &rows[&name];
            println!("{exercise}, {name}: {}", row["points"]);
            // With any other status, a mistake might lose its step for the wrong reason.
            let status = if name.contains("panics") && points == "0" {
                format!("panic: {column}")
            } else {
                "ok".into()
            };
            if row[&column] != points || row["status"] != status {
                unfair.push(format!("{exercise}: {row:?}"));
            }
        }
    }
    assert!(unfair.is_empty(), "{}", unfair.join("\n"));
}
