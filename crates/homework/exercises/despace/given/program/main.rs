//! Shows what each function in `src/rules.rs` does, and stops at the first error.

use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

#[global_allocator]
static MEMORY: checker::Meter = checker::Meter;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Stopped: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> io::Result<()> {
    let sample = "far   too    wide";
    let mut squeezed = Vec::new();
    rules::squeeze(&mut sample.as_bytes(), &mut squeezed)?;
    println!("A sample: {sample:?} becomes {:?}.", String::from_utf8_lossy(&squeezed));

    let name = rules::ask(&mut io::stdin().lock(), &mut io::stdout())?;
    let path = Path::new(&name);
    let about_it = |error| io::Error::other(format!("{name:?}: {error}"));
    let before = fs::metadata(path).map_err(about_it)?.len();
    println!("{name:?} has {before} bytes.");

    let (temporary, file) = rules::create_temporary(path)?;
    println!("A temporary file could be {temporary:?}.");
    // Wrong code may have named a file that matters, so only an empty one is removed.
    let is_empty = file.metadata()?.len() == 0;
    drop(file);
    if is_empty && temporary != path {
        fs::remove_file(temporary)?;
    }

    let mut result = Ok(());
    let memory = checker::peak_memory_of(|| result = rules::despace(path));
    result?;
    println!("{name:?} now has {} bytes.", fs::metadata(path)?.len());
    println!("That took {} kB of memory.", memory.div_ceil(1000));
    Ok(())
}
