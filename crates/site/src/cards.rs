//! What the front page says of a game, and the address that the game gets.

use flate2::Crc;

const MOST_LETTERS: usize = 60;
/// Each plain letter, followed by its forms with accents.
const ACCENTS: &str = "aàáâãäåāăąæ cçćč dďđð eèéêëēėęě gğ iìíîïīı lłľ nñńň oòóôõöøōőœ rř sśšşșß \
    tťţț uùúûüūůű yýÿ zźżž";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    /// The name of its folder in the site. A browser keeps scores under it, so it never changes.
    pub(crate) address: String,
    pub(crate) name: String,
    pub(crate) line: String,
    pub(crate) author: Option<String>,
}

impl Card {
    /// A game that is among `others` keeps its address, and a new one gets a free address.
    pub(crate) fn new(name: &str, line: &str, author: Option<String>, others: &[Card]) -> Self {
        let same = others.iter().find(|card| card.name == name && card.author == author);
        let address = match (same, &author) {
            (Some(card), _) => card.address.clone(),
            (None, Some(author)) => free(&format!("{}-{}", plain(author), plain(name)), others),
            (None, None) => free(name, others),
        };
        Self { address, name: name.into(), line: line.into(), author }
    }

    /// Sorts by the author, whatever the case and accents. Games with no author come first.
    pub(crate) fn order(&self) -> Option<String> {
        self.author.as_deref().map(plain)
    }
}

/// Windows and macOS take `Pong` and `pong` for the same folder.
fn free(wanted: &str, others: &[Card]) -> String {
    let (mut address, mut number) = (wanted.to_owned(), 1);
    while others.iter().any(|card| card.address.to_lowercase() == address.to_lowercase()) {
        number += 1;
        address = format!("{wanted}-{number}");
    }
    address
}

/// Only a to z, digits and dashes, which every host takes. The site's own files all have a dot.
fn plain(name: &str) -> String {
    let (mut letters, mut has_other_letters) = (String::new(), false);
    for letter in name.to_lowercase().chars().take(MOST_LETTERS) {
        // macOS writes an accent as a character of its own.
        let is_accent = ('\u{300}'..='\u{36f}').contains(&letter);
        if letter.is_ascii_alphanumeric() {
            letters.push(letter);
        } else if let Some(forms) = ACCENTS.split(' ').find(|forms| forms.contains(letter)) {
            letters += &forms[..1];
        } else if !is_accent {
            has_other_letters |= letter.is_alphanumeric();
            letters.push(' ');
        }
    }
    // A name in another script becomes a number, which is the same in every build.
    if has_other_letters || letters.trim().is_empty() {
        let mut checksum = Crc::new();
        checksum.update(name.as_bytes());
        letters += &format!(" {:08x}", checksum.sum());
    }
    letters.split_whitespace().collect::<Vec<_>>().join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_author_gets_a_plain_address_of_their_own() {
        let mut cards = Vec::new();
        for (author, address) in [
            ("Núñez, Zoë", "nunez-zoe-pong"),
            ("NU\u{301}N\u{303}EZ ZOE", "nunez-zoe-pong-2"),
            ("../<b>\\index.html?#", "b-index-html-pong"),
            ("..", "9608161c-pong"),
            ("李明", "4b3879b2-pong"),
            ("Núñez, Zoë", "nunez-zoe-pong"),
        ] {
            let card = Card::new("pong", "", Some(author.into()), &cards);
            assert_eq!(card.address, address);
            cards.push(card);
        }
    }

    #[test]
    fn a_game_with_no_author_is_at_its_name() {
        let first = [Card::new("My_pong", "", None, &[])];
        assert_eq!(first[0].address, "My_pong");
        assert_eq!(Card::new("My_pong", "A new line", None, &first).address, "My_pong");
        assert_eq!(Card::new("my_pong", "", None, &first).address, "my_pong-2");
    }
}
