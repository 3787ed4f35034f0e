//! A save or a replay reads the same after a chat program has altered its text.

use roguecraft::replay::Replay;

use super::*;

const INVISIBLE: [char; 9] = [
    '\u{ad}', '\u{200b}', '\u{200d}', '\u{200e}', '\u{202c}', '\u{2060}', '\u{2069}', '\u{fe0f}', '\u{feff}',
];
const HYPHENS: [&str; 5] = ["\u{2010}", "\u{2011}", "\u{2013}", "\u{2212}", "\u{ff0d}"];

fn capital_first(line: &str) -> String {
    line[..1].to_uppercase() + &line[1..]
}

/// Returns the text as it might arrive after being sent through various chat programs.
fn mangled_copies(text: &str) -> Vec<String> {
    let header = &text[..=text.find(':').unwrap()];
    let mut copies = vec![
        capital_first(text),
        format!("here is my {header}\n{text}"),
        format!("{}\n\nsorry, again:\n{text}", &text[..200]),
        format!("{text}\nand once more: {}", &text[..200]),
        text.trim_end().trim_end_matches('.').into(),
        format!("```\n{text}```"),
        format!("\u{201c}{}\u{201d} \u{1f680}", text.trim_end()),
        text.replace('\n', "\u{a0}\u{2028}> "),
    ];
    copies.extend(HYPHENS.map(|hyphen| text.replace('-', hyphen)));
    copies.extend(INVISIBLE.map(|character| text.replace('r', &format!("r{character}"))));
    copies
}

#[test]
fn a_save_is_imported_as_the_clean_text_is() {
    let text = fixture("format-1.save");
    let every_line_capital = text.lines().map(capital_first).collect();
    for sent in mangled_copies(&text).into_iter().chain([every_line_capital]) {
        let mut player = Player::new();
        player.app.import(&sent);
        player.send(&[]);
        player.tap("confirm");
        assert_eq!(Ok(player.saved()), Profile::from_text(&text), "{sent}");
    }
}

#[test]
fn a_replay_plays_as_the_clean_text_does() {
    let text = open(&used_storage(0, 1)).replays().next().unwrap();
    let hash = |text: &str| Replay::read(text).map(|replay| replay.verify().unwrap().hash);
    for sent in mangled_copies(&text) {
        assert_eq!(hash(&sent), Ok(hash(&text).unwrap()), "{sent}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn invisible_characters_anywhere_change_nothing(characters in prop::collection::vec(any::<(usize, usize)>(), 1..30)) {
        let text = fixture("format-1.save");
        let mut sent: Vec<char> = text.chars().collect();
        for (place, character) in characters {
            sent.insert(place % text.len(), INVISIBLE[character % INVISIBLE.len()]);
        }
        prop_assert_eq!(Profile::from_text(&String::from_iter(sent)), Profile::from_text(&text));
    }
}
