//! What each revision of `arcade` means for the keys and the guide.

use crate::core::arcade::Revision;

/// One row of the table.
pub(super) struct Row {
    pub(super) revision: Revision,
    /// How often a held Space fires again, if it does.
    pub(super) ticks_per_held_shot: Option<u32>,
    pub(super) guide: &'static [(&'static str, &'static str)],
}

/// From `rules 1` on.
pub(super) const ALL: &[Row] = &[
    Row { revision: Revision::One, ticks_per_held_shot: None, guide: GUIDE_ONE },
    // Four shots of 72 ticks each can just keep this rate up, so it never stutters.
    Row { revision: Revision::Two, ticks_per_held_shot: Some(18), guide: GUIDE_TWO },
];

const GUIDE_ONE: &[(&str, &str)] = &[
    ("Large rock", "20, and splits in two"),
    ("Medium rock", "50, and splits in two"),
    ("Small rock", "100"),
    ("Big saucer", "200. Fires at random"),
    ("Tiny saucer", "1,000. Aims at you"),
    ("Hyperspace", "One jump in ten is fatal"),
    ("Waves", "Faster up to the eighth"),
    ("Extra ship", "For every 10,000"),
];

const GUIDE_TWO: &[(&str, &str)] = &[
    ("Large rock", "20, and splits in two"),
    ("Medium rock", "50, and splits in two"),
    ("Small rock", "100"),
    ("Big saucer", "200. Fires at random"),
    ("Tiny saucer", "1,000. Aims at you"),
    ("Comet", "Comes if you sit still."),
    ("", "Shots cannot stop it"),
    ("Hyperspace", "One jump in ten is fatal"),
    ("Star", "250. Points × 2, 3, then 4,"),
    ("", "until you lose a ship"),
    ("Shield", "250. Safe for 8 seconds"),
    ("Wave's end", "Up to 1,000 for flying far"),
    ("Waves", "Each is faster"),
    ("Extra ship", "At 10,000, and each time"),
    ("", "that the score triples"),
];
