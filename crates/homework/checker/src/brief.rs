//! The brief is the one place that lists the steps, so it cannot disagree with the marks.

/// One step of an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// One word. It is also the step's column in a table of marks.
    pub name: String,
    /// What it is worth. A step earns all of this or nothing.
    pub points: u32,
    /// What it asks for.
    pub rule: String,
}

/// The steps of a brief. Each is a heading such as `### 2. car (10 points)`, and the paragraph
/// after that is its rule.
pub fn steps(brief: &str) -> Vec<Step> {
    let brief = brief.replace("\r\n", "\n");
    let paragraphs: Vec<&str> = brief.split("\n\n").collect();
    let mut steps = Vec::new();
    for pair in paragraphs.windows(2) {
        let words: Vec<&str> = pair[0].split_whitespace().collect();
        if let ["###", _, name, points, "points)"] = words[..]
            && let Ok(points) = points.trim_start_matches('(').parse()
        {
            steps.push(Step { name: name.into(), points, rule: pair[1].trim().replace('\n', " ") });
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_a_heading_and_the_paragraph_after_it() {
        let brief = "# A\n\n### 1. car (10 points)\n\nIt\ndrives.\n\nMore.\n\n### Other\n\nText.\n";
        let car = [Step { name: "car".into(), points: 10, rule: "It drives.".into() }];
        assert_eq!(steps(brief), car);
        assert_eq!(steps(&brief.replace('\n', "\r\n")), car);
    }
}
