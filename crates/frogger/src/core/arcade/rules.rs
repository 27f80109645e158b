//! All that differs between the revisions of the rules, in one table.

/// How long the frogs cheer when the last home is filled.
pub(crate) const CHEER_TICKS: u32 = 75;

/// A revision of the rules. Old ones are kept, so that their replays play as they always did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// `rules 1`.
    First,
    /// `rules 2`: more animals, and a short pause before each new level.
    Second,
}

/// Something that comes on a certain level, and stays from then on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// The lady frog waits on a log, to be taken home.
    Lady,
    /// A crocodile visits the empty homes.
    HomeCrocodiles,
    /// Snakes crawl along the median.
    MedianSnakes,
    /// Otters bite at the back ends of logs.
    Otters,
    /// Crocodiles swim in the last lane of the river.
    RiverCrocodiles,
    /// Snakes crawl on the long logs.
    LogSnakes,
}

pub(super) struct Table {
    /// Each feature, after the level that it comes on.
    features: &'static [(u32, Feature)],
    /// How long a cleared level stays in view.
    pub(super) cleared_ticks: u32,
    /// How long the next level is in view before play starts. `None` if there is no pause.
    pub(super) breath_ticks: Option<u32>,
}

const FIRST: Table = Table {
    features: &[(2, Feature::RiverCrocodiles), (3, Feature::MedianSnakes)],
    cleared_ticks: 2 * CHEER_TICKS,
    breath_ticks: None,
};

const SECOND: Table = Table {
    features: &[
        (1, Feature::Lady),
        (2, Feature::HomeCrocodiles),
        (3, Feature::MedianSnakes),
        (4, Feature::Otters),
        (5, Feature::RiverCrocodiles),
        (6, Feature::LogSnakes),
    ],
    cleared_ticks: CHEER_TICKS,
    breath_ticks: Some(3 * 60),
};

impl Rules {
    /// What a new game uses. It changes when a revision is added.
    pub const NEWEST: Self = Self::Second;

    /// The feature that first appears on this level, if there is one.
    pub fn new_on(self, level: u32) -> Option<Feature> {
        let found = self.table().features.iter().find(|&&(first, _)| first == level);
        found.map(|&(_, feature)| feature)
    }

    /// Whether a level has a feature.
    pub fn has(self, feature: Feature, level: u32) -> bool {
        self.table().features.iter().any(|&(first, own)| own == feature && first <= level)
    }

    pub(super) fn table(self) -> &'static Table {
        match self {
            Self::First => &FIRST,
            Self::Second => &SECOND,
        }
    }
}
