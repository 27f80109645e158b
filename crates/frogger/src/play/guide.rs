//! The arcade game's hazards and scoring, as F1 shows them.

pub(super) type Guide = &'static [(&'static str, &'static str)];

pub(super) const FIRST: Guide = &[
    ("Goal", "Fill the five homes"),
    ("Deadly", "Traffic, water, the hedge"),
    ("River", "Don't drift off the side"),
    ("Turtles", "In foam, about to dive"),
    ("Crocodile", "Ride only on its back"),
    ("Snakes", "On the middle bank"),
    ("Timer", "30 seconds for each frog"),
    ("New row", "10"),
    ("Home", "50, and 20 a second left"),
    ("Fly", "200, in a home"),
    ("All five", "1000"),
    ("Extra life", "At 20000"),
];

pub(super) const SECOND: Guide = &[
    ("Goal", "Fill the five homes"),
    ("Deadly", "Traffic, water, the hedge"),
    ("River", "Don't drift off the side"),
    ("Turtles", "In foam, about to dive"),
    ("Snakes", "On the bank and long logs"),
    ("Otters", "Bite at a log's back end"),
    ("Crocodile", "Ride only on its back"),
    ("In a home", "Its eyes warn, its jaws kill"),
    ("Timer", "30 seconds for each frog"),
    ("New row", "10"),
    ("Home", "50, and 20 a second left"),
    ("Fly", "200, in a home"),
    ("Lady frog", "200, if you take her home"),
    ("All five", "1000"),
    ("Extra life", "At 20000"),
];
