//! Where a program meets its machine. Each platform provides `Program::main`.

#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
impl crate::Program {
    /// WebAssembly has no platform, so this fails. A [`Run`](crate::Run) works there as anywhere.
    pub fn main(&'static self) -> std::process::ExitCode {
        std::process::ExitCode::FAILURE
    }
}
