//! The revisions of the rules, and a table of all that differs between them.

/// A revision of the arcade's rules. Once released, a revision never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Revision {
    /// Rocks and saucers, which get no harder after the eighth wave.
    One,
    /// Adds pickups, a flight bonus and comets, and keeps getting harder.
    Two,
}

impl Revision {
    /// The one that new games use. A later release may have a newer one.
    pub const NEWEST: Self = Self::Two;

    pub(super) fn table(self) -> &'static Table {
        match self {
            Self::One => &ONE,
            Self::Two => &TWO,
        }
    }
}

pub(super) struct Table {
    /// A rock enters at least this far from every other, centre to centre.
    pub(super) entry_spacing: f32,
    /// Rocks get faster with each wave up to this one.
    pub(super) fastest_wave: u32,
    /// How many extra ships a score has earned in all.
    pub(super) extra_ships: fn(u32) -> u32,
    pub(super) first_comet_wave: Option<u32>,
    pub(super) rocks_per_pickup: Option<u32>,
    pub(super) most_flight_bonus: u32,
}

const ONE: Table = Table {
    entry_spacing: 0.0,
    fastest_wave: 8,
    extra_ships: |score| score / 10_000,
    first_comet_wave: None,
    rocks_per_pickup: None,
    most_flight_bonus: 0,
};

const TWO: Table = Table {
    entry_spacing: 110.0,
    // No player gets this far. The limit only stops the speeds from growing for ever.
    fastest_wave: 99,
    // At 10,000, and then each time that the score triples.
    extra_ships: |score| if score < 10_000 { 0 } else { 1 + (score / 10_000).ilog(3) },
    first_comet_wave: Some(2),
    rocks_per_pickup: Some(36),
    most_flight_bonus: 1_000,
};
