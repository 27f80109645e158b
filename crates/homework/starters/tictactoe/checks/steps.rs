//! The checks. A game is written as the numbers of its buttons, in the order of the clicks.

use checker::{Check, Verdict, ensure, record_event, record_game, trying};
use rules::Game;

pub const CHECKS: &[Check] = &[
    Check {
        step: "grid",
        run: grid,
        hint: "A field `cells: [[char; 3]; 3]` can start as `[[' '; 3]; 3]`. `label` then looks into it.",
    },
    Check {
        step: "turns",
        run: turns,
        hint: "Keep the mark of the player to move in a second field, and swap it after each click. If `click` already asks for the outcome, see that it is 'U' here: three blanks are no win.",
    },
    Check {
        step: "taken",
        run: taken,
        hint: "Leave `click` with `return` before it changes anything.",
    },
    Check {
        step: "winner",
        run: winner,
        hint: "There are eight lines to look at. Three blanks are alike too, but they are no win. `click` can call `self.outcome()`.",
    },
    Check {
        step: "tie",
        run: tie,
        hint: "Look for a win first, and only then for a blank button.",
    },
    Check {
        step: "message",
        run: message,
        hint: "`match` on `self.outcome()`, and use `format!`. The winner is the outcome, not the player to move. Only the rule's own words count, so \"win\" does not.",
    },
];

/// In each of these the last click wins, and no earlier one does.
const WON: [&str; 16] = [
    "14253", "41526", "71829", "12437", "21538", "31629", "12539", "31527", "415273", "142576",
    "172849", "213457", "123548", "132649", "213549", "132547",
];
const WON_BY_THE_NINTH: [&str; 2] = ["142567893", "126374859"];
const TIED: [&str; 3] = ["123546879", "519328746", "152374698"];

struct Play {
    game: Game,
    clicks: u32,
    /// The mark of the player who started.
    first: char,
}

impl Play {
    fn start(buttons: &str) -> Play {
        let list: Vec<String> = buttons.chars().map(String::from).collect();
        trying(match buttons {
            "" => "Start a game.".into(),
            _ => format!("Click {}.", list.join(", ")),
        });
        record_game("game tictactoe\nseed 0");
        Play { game: Game::start(), clicks: 0, first: ' ' }
    }

    fn click(&mut self, button: char) {
        self.clicks += 1;
        record_event(40 * self.clicks, &format!("down {button}"));
        record_event(40 * self.clicks, &format!("up {button}"));
        self.game.click(index(button) / 3, index(button) % 3);
        if self.clicks == 1 {
            self.first = self.labels()[index(button)];
        }
    }

    fn labels(&self) -> Vec<char> {
        (0..9).map(|index| self.game.label(index / 3, index % 3)).collect()
    }

    /// The mark of the player who makes the move with this number, counting from 1.
    fn mover(&self, number: u32) -> char {
        if (number % 2 == 1) == (self.first != 'O') { 'X' } else { 'O' }
    }

    /// Clicks a blank button, as the move with this number.
    fn make_move(&mut self, number: u32, button: char) -> Verdict {
        let mut due = self.labels();
        self.click(button);
        due[index(button)] = self.mover(number);
        let picture = show(&due);
        ensure!(
            self.labels() == due,
            "After the click on {button}, the rows are {picture}.",
            "They are {}.",
            show(&self.labels())
        );
        Ok(())
    }

    /// Plays a whole game. `before_each` looks at it before each click.
    fn whole(buttons: &str, before_each: impl Fn(&Play) -> Verdict) -> Verdict<Play> {
        let mut play = Play::start(buttons);
        for (number, button) in (1..).zip(buttons.chars()) {
            before_each(&play)?;
            play.make_move(number, button)?;
        }
        Ok(play)
    }

    fn expect_outcome(&self, due: char) -> Verdict {
        let rows = show(&self.labels());
        ensure!(
            self.game.outcome() == due,
            "The outcome {due:?}, with the rows {rows}.",
            "It is {:?}.",
            self.game.outcome()
        );
        Ok(())
    }
}

fn index(button: char) -> usize {
    button as usize - '1' as usize
}

/// Such as `[XO_] [_X_] [___]`.
fn show(labels: &[char]) -> String {
    let row = |row: &[char]| format!("[{}]", String::from_iter(row).replace(' ', "_"));
    labels.chunks(3).map(row).collect::<Vec<_>>().join(" ")
}

fn grid() -> Verdict {
    let play = Play::start("");
    ensure!(
        play.labels() == [' '; 9],
        "The label ' ' on all nine buttons.",
        "The rows are {}.",
        show(&play.labels())
    );
    ensure!(!play.game.message().trim().is_empty(), "A message.", "It is empty.");
    Ok(())
}

fn turns() -> Verdict {
    for buttons in TIED {
        Play::whole(buttons, |_| Ok(()))?;
    }
    Ok(())
}

fn taken() -> Verdict {
    let mut play = Play::start("55115");
    for (number, button) in [(1, '5'), (2, '1')] {
        play.make_move(number, button)?;
        let before = show(&play.labels());
        play.click(button);
        ensure!(
            show(&play.labels()) == before,
            "A second click on {button} leaves the rows as {before}.",
            "They are {}.",
            show(&play.labels())
        );
    }
    let before = show(&play.labels());
    play.click('5');
    ensure!(
        show(&play.labels()) == before,
        "A click on one's own mark leaves the rows as {before}.",
        "They are {}.",
        show(&play.labels())
    );
    Ok(())
}

fn winner() -> Verdict {
    for buttons in WON {
        let mut play = Play::whole(buttons, |play| play.expect_outcome('U'))?;
        play.expect_outcome(play.mover(play.clicks))?;
        let before = show(&play.labels());
        for blank in ('1'..='9').filter(|button| !buttons.contains(*button)) {
            play.click(blank);
            ensure!(
                show(&play.labels()) == before,
                "The game is over, so a further click on {blank} leaves the rows as {before}.",
                "They are {}.",
                show(&play.labels())
            );
        }
    }
    Ok(())
}

fn tie() -> Verdict {
    for buttons in TIED {
        Play::whole(buttons, |play| play.expect_outcome('U'))?.expect_outcome('T')?;
    }
    for buttons in WON_BY_THE_NINTH {
        let play = Play::whole(buttons, |play| play.expect_outcome('U'))?;
        play.expect_outcome(play.mover(9))?;
    }
    Ok(())
}

/// What a message announces: a winner's mark, `T` for a tie, or else `U`.
fn announced(message: &str) -> char {
    let message = message.to_uppercase();
    let words: Vec<&str> = message.split(|letter: char| !letter.is_alphanumeric()).collect();
    let has = |choices: [&str; 3]| words.iter().any(|word| choices.contains(word));
    match words.iter().find(|word| ["X", "O"].contains(word)) {
        _ if has(["TIE", "TIED", "DRAW"]) => 'T',
        Some(&"X") if has(["WINS", "WON", "WINNER"]) => 'X',
        Some(&"O") if has(["WINS", "WON", "WINNER"]) => 'O',
        _ => 'U',
    }
}

fn message() -> Verdict {
    let goes_on = |play: &Play| {
        let message = play.game.message();
        ensure!(
            announced(&message) == 'U',
            "The game is not over, so the message tells of no winner and no tie.",
            "It is {message:?}."
        );
        Ok(())
    };
    // One win for each player, so that a line forgotten in step 4 does not cost this step too.
    for buttons in [WON[0], WON[8]] {
        let play = Play::whole(buttons, goes_on)?;
        let (message, winner) = (play.game.message(), play.mover(play.clicks));
        ensure!(
            announced(&message) == winner,
            "A message such as \"{winner} wins\".",
            "It is {message:?}."
        );
    }
    for buttons in TIED {
        let message = Play::whole(buttons, goes_on)?.game.message();
        ensure!(
            announced(&message) == 'T',
            "A message such as \"It is a tie\".",
            "It is {message:?}."
        );
    }
    Ok(())
}
