//! A bot that looks one hop ahead: `cargo run -p frogger --example frogger-bot`

use frogger::core::Hop;
use frogger::core::arcade::{Arcade, Event, Phase};

fn main() -> std::process::ExitCode {
    frogger::run_bot(choose)
}

/// Called once in every tick. `None` means that the frog does not hop.
fn choose(game: &Arcade) -> Option<Hop> {
    if game.phase().0 != Phase::Hopping || game.frog().leap().is_some() {
        return None;
    }
    for hop in [Some(Hop::Up), None, Some(Hop::Left), Some(Hop::Right), Some(Hop::Down)] {
        if survives(game.clone(), hop) {
            return hop;
        }
    }
    None
}

/// Tries a move on a copy of the game, for a third of a second.
fn survives(mut copy: Arcade, hop: Option<Hop>) -> bool {
    if let Some(hop) = hop {
        copy.hop(hop);
    }
    for _ in 0..20 {
        if copy.step().iter().any(|event| matches!(event, Event::Died(_))) {
            return false;
        }
    }
    true
}
