//! Times despace beside its peers, and prints each ratio against its target.
//!
//! `cargo bench -p despace` runs it all. For a part, add `-- filter`, `-- in-place`, `-- memory` or
//! `-- small`. It needs Linux, 3 GB free in `/dev/shm`, and tr, sed, perl, sd, cmp and GNU time.

mod large;
mod measure;
mod small;
mod text;

use std::fs;

use large::Files;
use text::Shape;

const MEMORY: &str = "/dev/shm";
const DISK: &str = env!("CARGO_TARGET_TMPDIR");
const LARGE_BYTES: usize = 128_000_000;

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without that flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let parts: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|name| name == part);
    if wanted("small") {
        small::edit(MEMORY, 10_000, 1.5);
        small::edit(DISK, 2_000, 1.1);
    }
    if !(wanted("filter") || wanted("in-place") || wanted("memory")) {
        return;
    }
    let dir = tempfile::tempdir_in(MEMORY).expect("a memory file system at /dev/shm");
    for shape in [Shape::Clean, Shape::Prose, Shape::Columns, Shape::Nested] {
        println!("\n{shape:?}, {} MB", LARGE_BYTES / 1_000_000);
        let files = Files { source: dir.path().join("source"), work: dir.path().join("work") };
        fs::write(&files.source, shape.text(LARGE_BYTES)).unwrap();
        if wanted("filter") {
            files.filter();
        }
        if wanted("in-place") {
            files.in_place();
        }
        if wanted("memory") && shape == Shape::Prose {
            files.memory();
        }
    }
}
