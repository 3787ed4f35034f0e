//! The amounts that one screen shows, each of which a test must account for.

use crate::support::*;

/// A screen's text. Dropping it fails the test if it has an amount that nobody has read.
pub struct Statement {
    words: String,
    /// The position in `words` of the `$` of each amount that no test has read yet.
    unread: Vec<usize>,
}

/// Returns the amount at the start of the text, and what follows it.
fn split_amount(text: &str) -> Option<(u32, &str)> {
    let length = text.find(|sign: char| !sign.is_ascii_digit() && sign != ',').unwrap_or(text.len());
    let amount = text[..length].trim_end_matches(',');
    Some((amount.replace(',', "").parse().ok()?, &text[amount.len()..]))
}

impl Statement {
    /// Takes all the screen's text, in view or not.
    pub fn of(player: &mut Player) -> Statement {
        let words = all_words_on(player);
        let signs = words.match_indices('$').map(|(place, _)| place);
        let unread = signs.filter(|place| split_amount(&words[place + 1..]).is_some()).collect();
        Statement { words, unread }
    }

    /// Takes all the screen's text, and checks that its header shows the profile's credits.
    pub fn with_purse(player: &mut Player) -> Statement {
        let mut statement = Statement::of(player);
        assert_eq!(statement.read("$"), [player.saved().credits], "{}", statement.words);
        statement
    }

    pub fn says(&self, words: &str) -> bool {
        self.words.contains(words)
    }

    /// Finds the first unread place that matches `pattern`, in which each `$` stands for a `$` and its amount. Returns
    /// those amounts, which then count as read.
    pub fn find<const N: usize>(&mut self, pattern: &str) -> Option<[u32; N]> {
        let (opening, rest) = pattern.split_once('$').expect("a pattern has an amount");
        let amounts_from = |&first: &usize| {
            let mut text = &self.words[first..];
            let mut amounts = Vec::new();
            for words in rest.split('$') {
                let (amount, after) = split_amount(text.strip_prefix('$')?)?;
                amounts.push((self.words.len() - text.len(), amount));
                text = after.strip_prefix(words)?;
            }
            self.words[..first].ends_with(opening).then_some(amounts)
        };
        let amounts = self.unread.iter().find_map(amounts_from)?;
        self.unread.retain(|&place| amounts.iter().all(|&(found, _)| found != place));
        Some(std::array::from_fn(|number| amounts[number].1))
    }

    /// Does what `find` does, but panics if nothing matches.
    #[track_caller]
    pub fn read<const N: usize>(&mut self, pattern: &str) -> [u32; N] {
        match self.find(pattern) {
            Some(amounts) => amounts,
            None => panic!("'{pattern}' is not in: {}", self.words),
        }
    }

    /// Does what `find` does, for a pattern with one amount.
    pub fn amount(&mut self, pattern: &str) -> Option<u32> {
        self.find(pattern).map(|[amount]| amount)
    }
}

impl Drop for Statement {
    fn drop(&mut self) {
        let quote = |&place: &usize| {
            let start = self.words.floor_char_boundary(place.saturating_sub(40));
            &self.words[start..self.words.ceil_char_boundary(place + 20)]
        };
        let unread: Vec<_> = self.unread.iter().map(quote).collect();
        assert!(std::thread::panicking() || unread.is_empty(), "nothing checks {unread:#?}");
    }
}

#[test]
#[should_panic(expected = "nothing checks")]
fn an_amount_that_is_not_read_fails_the_test() {
    Statement::of(&mut Player::with(&with_credits(5)));
}
