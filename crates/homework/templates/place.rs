//! Makes cargo build again for a project in another folder. Without this, two projects that share
//! one `CARGO_TARGET_DIR` can get each other's programs.

fn main() {
    let folder = std::env::var("CARGO_MANIFEST_DIR").expect("cargo sets it");
    println!("cargo::rerun-if-changed={folder}/Cargo.toml");
}
