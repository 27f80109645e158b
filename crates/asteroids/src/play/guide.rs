//! The arcade game's dangers and points, as F1 shows them.

pub(super) const ONE: &[(&str, &str)] = &[
    ("Large rock", "20, and splits in two"),
    ("Medium rock", "50, and splits in two"),
    ("Small rock", "100"),
    ("Big saucer", "200. Fires at random"),
    ("Tiny saucer", "1,000. Aims at you"),
    ("Hyperspace", "One jump in ten is fatal"),
    ("Waves", "Faster up to the eighth"),
    ("Extra ship", "For every 10,000"),
];

pub(super) const TWO: &[(&str, &str)] = &[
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
