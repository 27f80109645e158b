//! The games' pixel art, built in so that a program needs no files beside it.
//!
//! ```
//! assert!(arcade_assets::FROGGER.starts_with(b"\x89PNG"));
//! ```
//!
//! The PNG files are the originals: change them in any pixel editor, and build again.
#![no_std]

/// frogger's sheet. Rows are 20 pixels high, and frames 20 wide unless a width is given. What
/// drives or swims faces right, and the frog faces up.
///
/// | Top | From the left |
/// | --- | --- |
/// | 0 | Frog sitting, leaping and at home; 2 flies; lily pad; hedge; 2 ripples |
/// | 20 | 3 frames of each death: flattened, splash, dazed, skull |
/// | 40 | 2 frames, 30 wide, of each of: red car, blue car, racer, bulldozer |
/// | 60 | 2 trucks, 50 wide; 2 snakes, 40 wide |
/// | 80 | A log's left end, 2 middles and right end; turtle swimming (2), sinking and under |
/// | 100 | 2 crocodiles, 80 wide; 4 tiles of grass |
/// | 120 | Lady frog sitting, hopping and riding; a heart; a crocodile in a home: 2 eyes, 2 jaws |
/// | 140 | 2 frames, 30 wide, of an otter: swimming, biting, diving |
pub const FROGGER: &[u8] = include_bytes!("../frogger.png");

/// tictactoe's sheet, in frames of 24 x 24: a row of X and a row of O, each calm, glad and sad.
pub const MARKS: &[u8] = include_bytes!("../marks.png");
