//! How course sites name the files in a class's download.

/// Where a student's work came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Site {
    Canvas,
    Moodle,
    Blackboard,
    GitHub,
}

/// What the name of one file or folder in a download says.
#[derive(Debug, PartialEq)]
pub(crate) struct Upload {
    pub(crate) site: Site,
    pub(crate) student: String,
    /// In Blackboard it is still joined to the assignment's title.
    pub(crate) id: String,
    pub(crate) is_late: bool,
    /// Higher for a later upload: Canvas's number for the file, or Blackboard's time in digits.
    pub(crate) order: u64,
    /// The name that the student gave it, which is empty for Moodle's folder. A receipt, a typed text
    /// or a link has none.
    pub(crate) file: Option<String>,
}

pub(crate) fn read(name: &str) -> Option<Upload> {
    moodle(name).or_else(|| blackboard(name)).or_else(|| canvas(name))
}

fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// `Ann Lee_123_assignsubmission_file`, which is a folder or has `_NAME` after it.
fn moodle(name: &str) -> Option<Upload> {
    let (person, rest) = name
        .split_once("_assignsubmission_")
        .or(name.split_once("_assignfeedback_").map(|(person, _)| (person, "")))?;
    let (student, id) = person.rsplit_once('_')?;
    number(id)?;
    let file = rest.strip_prefix("file").map(|file| file.strip_prefix('_').unwrap_or(file).into());
    Some(Upload {
        site: Site::Moodle,
        student: student.into(),
        id: id.into(),
        is_late: false,
        order: 0,
        file,
    })
}

/// `TITLE_alee_attempt_2026-10-05-23-59-00_NAME`. The receipt has `.txt` in the place of `_NAME`.
fn blackboard(name: &str) -> Option<Upload> {
    name.match_indices("_attempt_").find_map(|(at, mark)| {
        let (time, rest) = name[at + mark.len()..].split_at_checked(19)?;
        let order =
            number(&time.replace('-', "")).filter(|order| order.checked_ilog10() == Some(13))?;
        let file = rest.strip_prefix('_').map(String::from);
        let id = String::from(&name[..at]);
        Some(Upload {
            site: Site::Blackboard,
            student: id.clone(),
            id,
            is_late: false,
            order,
            file,
        })
    })
}

/// `leeann_LATE_123_456_NAME`, where 123 is the student and 456 the file. With anonymous grading it
/// starts as `anon_Xy1Zq`. A typed text ends in `_123_text.html`.
fn canvas(name: &str) -> Option<Upload> {
    let words: Vec<&str> = name.split('_').collect();
    let is_id = |&at: &usize| number(words[at]).is_some() || words[at - 1] == "anon" && at <= 2;
    let at = (1..words.len()).find(is_id)?;
    let (order, file) = match words[at + 1..] {
        ["text.html" | "link.html"] => (0, None),
        [order, _, ..] => (number(order)?, Some(words[at + 2..].join("_"))),
        _ => return None,
    };
    let (late, student): (Vec<&str>, Vec<&str>) =
        words[..at].iter().partition(|word| word.eq_ignore_ascii_case("late"));
    let student = student.join("_");
    let is_plain = !student.contains([' ', '.']);
    let id = words[at].into();
    is_plain.then_some(Upload {
        site: Site::Canvas,
        student,
        id,
        is_late: !late.is_empty(),
        order,
        file,
    })
}

/// The name and the user name in Blackboard's receipt, which starts as `Name: Ann Lee (alee)`.
pub(crate) fn in_receipt(receipt: &str) -> Option<(&str, &str)> {
    let (_, person) = receipt.lines().next()?.split_once(':')?;
    person.trim().strip_suffix(')')?.rsplit_once(" (")
}

/// The length of the longest start that all names share, and that ends in `mark`.
pub(crate) fn shared_start(names: &[&str], mark: char) -> Option<usize> {
    let is_shared = |&end: &usize| {
        names.iter().all(|name| name.len() > end && name.starts_with(&names[0][..end]))
    };
    names.first()?.rmatch_indices(mark).map(|(at, _)| at + 1).find(is_shared)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn short(name: &str) -> String {
        let Some(Upload { site, student, id, is_late, order, file }) = read(name) else {
            return "none".into();
        };
        format!("{site:?}|{student}|{id}|{is_late}|{order}|{}", file.unwrap_or("-".into()))
    }

    #[test]
    fn each_site_has_its_names() {
        for (name, due) in [
            ("leeann_12_345_my_2_rules.rs", "Canvas|leeann|12|false|345|my_2_rules.rs"),
            ("müllerzoë_LATE_12_345_a.zip", "Canvas|müllerzoë|12|true|345|a.zip"),
            ("LATE_anon_Xy1Zq_345_a.zip", "Canvas|anon|Xy1Zq|true|345|a.zip"),
            ("leeann_12_text.html", "Canvas|leeann|12|false|0|-"),
            ("Ann Lee_7_assignsubmission_file", "Moodle|Ann Lee|7|false|0|"),
            ("Ann Lee_7_assignsubmission_file_", "Moodle|Ann Lee|7|false|0|"),
            ("Ann Lee_7_assignsubmission_file_a_b.rs", "Moodle|Ann Lee|7|false|0|a_b.rs"),
            ("Ann Lee_7_assignsubmission_onlinetext", "Moodle|Ann Lee|7|false|0|-"),
            (
                "HW_1_2_al_attempt_2026-10-05-23-59-00_a.rs",
                "Blackboard|HW_1_2_al|HW_1_2_al|false|20261005235900|a.rs",
            ),
            (
                "HW_al_attempt_2026-10-05-23-59-00.txt",
                "Blackboard|HW_al|HW_al|false|20261005235900|-",
            ),
            ("a_attempt_0000-00-00-00-00-00_b", "none"),
            ("kim_2026_final.zip", "none"),
            ("rules.rs", "none"),
        ] {
            assert_eq!(short(name), due);
        }
    }

    #[test]
    fn a_title_is_what_all_names_start_with() {
        assert_eq!(shared_start(&["hw-1-ann-lee", "hw-1-anna"], '-'), Some(5));
        assert_eq!(shared_start(&["ann-hw", "bo-hw"], '-'), None);
    }
}
