//! The four rules of the assignment.

use crate::support::*;

#[test]
fn every_run_of_blanks_becomes_one_blank() {
    assert_squeezes(&[], "one two  three   four\n   five     \n", "one two three four\n five \n");
}

#[test]
fn it_asks_for_the_name_of_the_file() {
    let dir = Dir::new();
    let said = "File to despace: \nnotes.txt: removed 1 blank\n";
    dir.pipe("notes.txt\n", &[]).success().stdout("").stderr(said);
    dir.assert_holds(NAME, NEW);
}

#[cfg(unix)]
#[test]
fn the_text_streams_into_a_temporary_file_that_takes_the_originals_place() {
    use crate::unix::{Midway, large};
    use std::os::unix::fs::MetadataExt;

    let midway = Midway::new();
    let (temporary, _) = midway.dir.temporary().unwrap();
    let inode = midway.dir.stat(&temporary).ino();
    assert!(large(NEW).as_bytes().starts_with(&midway.dir.read(&temporary)));
    midway.dir.assert_holds(NAME, large(OLD));

    let (dir, _) = midway.resume();
    dir.assert_holds(NAME, large(NEW));
    assert_eq!(dir.stat(NAME).ino(), inode);
    assert_eq!(dir.names(), [NAME]);
}

#[test]
fn the_temporary_name_is_made_up_and_no_other_file_is_affected() {
    let dir = Dir::new();
    #[allow(unused_mut)]
    let mut others =
        ["tmp", "temp.txt", "notes.txt.tmp", "notes.txt~", ".despace-"].map(String::from).to_vec();
    // Even the name that an earlier run chose is left alone.
    #[cfg(unix)]
    {
        let midway = crate::unix::Midway::new();
        others.push(midway.dir.temporary().unwrap().0);
        midway.resume();
    }
    for name in &others {
        dir.write(name, OLD);
    }
    let before = dir.names();
    dir.despace(&[NAME]).success();
    dir.assert_holds(NAME, NEW);
    for name in &others {
        dir.assert_holds(name, OLD);
    }
    assert_eq!(dir.names(), before);
}
