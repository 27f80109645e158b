//! Shows the student's functions to the checks.

use checks::rules::{RULES, Rules};

pub fn connect() {
    RULES.get_or_init(|| Rules {
        squeeze: |mut input, mut output| rules::squeeze(&mut input, &mut output).map(drop),
        ask: |mut input, mut output| rules::ask(&mut input, &mut output),
        create_temporary: |original| rules::create_temporary(original),
        despace: |path| rules::despace(path).map(drop),
    });
}
