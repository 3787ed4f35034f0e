//! Where a text may be broken into lines.

use unicode_linebreak::linebreaks;

use super::letters::{FIRST_WIDE, columns_of};

pub fn columns_of_text(text: &str) -> usize {
    text.chars().map(columns_of).sum()
}

/// Lists each byte at which a new line may start, and then the text's end. Chinese follows Unicode's rules. Other text
/// breaks only at spaces, as those rules would also break a figure such as "1/3" or "+$20".
fn breaks(text: &str) -> impl Iterator<Item = usize> {
    let is_chinese = !text.is_ascii() && text.chars().any(|character| character >= FIRST_WIDE);
    let by_rules = is_chinese.then(|| linebreaks(text).map(|(place, _)| place));
    let at_spaces =
        (!is_chinese).then(|| text.match_indices(' ').map(|(place, _)| place + 1).chain([text.len()]));
    by_rules.into_iter().flatten().chain(at_spaces.into_iter().flatten())
}

/// Returns the columns of the longest part that can't be broken.
pub fn longest_word(text: &str) -> usize {
    let mut start = 0;
    let word_before = |end| &text[std::mem::replace(&mut start, end)..end];
    breaks(text).map(word_before).map(|word| columns_of_text(word.trim_end_matches(' '))).max().unwrap_or(0)
}

/// Breaks the text into lines of at most `columns`. A word that is longer than a line is cut.
pub fn wrap(text: &str, columns: usize) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut used = 0;
        let first_too_many = rest.char_indices().find(|&(place, character)| {
            used += columns_of(character);
            used > columns && place > 0
        });
        let end = first_too_many.map_or(rest.len(), |(limit, _)| {
            let fits = |&end: &usize| rest[..end].trim_end_matches(' ').len() <= limit;
            breaks(rest).take_while(fits).last().unwrap_or(limit)
        });
        let (line, after) = rest.split_at(end);
        rest = after.trim_start_matches(' ');
        Some(if first_too_many.is_none() { line } else { line.trim_end_matches(' ') })
            .filter(|line| !line.is_empty())
    })
}
