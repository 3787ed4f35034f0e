//! Breaking lines, in any language.

use proptest::prelude::*;
use roguecraft::view::letters::columns_of;
use roguecraft::view::wrap;

use crate::pools::seeded;

#[test]
fn chinese_breaks_between_characters_but_not_before_a_stop_or_inside_a_figure() {
    assert_eq!(Vec::from_iter(wrap("伤害提高。射速+125%", 8)), ["伤害提", "高。射速", "+125%"]);
    assert_eq!(Vec::from_iter(wrap("Урон 1\u{a0}200 в секунду", 8)), ["Урон", "1\u{a0}200 в", "секунду"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_line_fits_and_nothing_but_spaces_is_lost(text in "[aяé中。，1%][ aяé中。，1%]{0,60}", columns in 2..30_usize) {
        let lines: Vec<_> = wrap(&text, columns).collect();
        for line in &lines {
            prop_assert!(line.chars().map(columns_of).sum::<usize>() <= columns, "{line:?}");
        }
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }
}
