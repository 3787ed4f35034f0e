//! The drawings of hulks, the wrecked ships that drift through the third zone. `V` is a prow, which hurts a ship, `$` a
//! magazine, which explodes when it is shot, and `H` a tough girder. Any other character is a plate.

use crate::base::{Vec2, vec2};

/// The size of one character of a hulk, in arena units.
pub const HULK_CELL: Vec2 = vec2(18.0, 24.0);

/// A drawing, as rows of one length from the top. The arena is thirty characters wide.
pub type Hulk = &'static [&'static str];

#[rustfmt::skip]
pub const DRIFTING: &[Hulk] = &[
    &[r"  /=\   /=\  ",
      r" [###]_[###] ",
      r"<#:#=HHH=#:#>",
      r"[#o##H$H##o#]",
      r"VV#:#=H=#:#VV",
      r"  VV\###/VV  ",
      r"    VVVVV    "],
    &[r"/==\      /==\",
      r"[#:]      [:#]",
      r"[H#]      [#H]",
      r"[H$>      <$H]",
      r"[H#]      [#H]",
      r"[#o]      [o#]",
      r"VVVV      VVVV"],
    &[r"   _/=\_         ",
      r" /=#:#:#=\__/=\  ",
      r"<#o#HHHHHHHH#$##>",
      r"VVV#$#:#o#:#==VVV",
      r"   VVVVVVVVVVV   "],
    &[r"  /=\=/=\  ",
      r" [#:#H#:#] ",
      r" [#o#H#o#] ",
      r"<=###H###=>",
      r"[#:#$H$#:#]",
      r"VV##=H=##VV",
      r"  V\#H#/V  ",
      r"   VV#VV   ",
      r"     V     "],
    &[r"/=\_          _/=\",
      r"[#:#=\      /=#:#]",
      r"[o#HHH=====HHH##o]",
      r"VV#:#o##$$##o#:#VV",
      r"  VVVVVVVVVVVVVV  "],
];

#[rustfmt::skip]
pub const POWDER_BARGE: Hulk =
    &[r"/=\=/=\",
      r"[$#H#$]",
      r"VV#$#VV",
      r"  VVV  "];

/// These three hulks follow one another with no gap, so that one trench winds through them. The blank rows keep the
/// trench's entrance clear of any earlier hulk.
#[rustfmt::skip]
pub const TRENCH: [Hulk; 3] = [
    &[r"#:#o#:#H]           [H#:#o#:#=",
      r"=##$##:#H]          [H##:#$##=",
      r"#:#o#:##H]          [H#o#:#o#:",
      r"==#:#:#=H]          [H=#:#:#==",
      r"#o#:#o##H]          [H##o#:#o#",
      r"VVV#:#=#H]          [H#=#:#VVV",
      r"   VVV#H/            \H#VVV   ",
      r"      VV              VV      ",
      r"                              ",
      r"                              ",
      r"                              ",
      r"                              ",
      r"                              ",
      r"                              "],
    &[r"#H]           /H#:#o#:#o#:#o#:",
      r"#H]          [H=##$##:#:##$##=",
      r"#H]          [H#:#o#:#o#:#o#:#",
      r"#H\           \H==#:#:#==#:#==",
      r"o#H\           \H#o#:#o#:#o#:#",
      r":#:H\           \H#:##$##:#:#=",
      r"#$##H\           \H==#:#o#:#o#",
      r":#o#:H\           \H#:#:#==#:#"],
    &[r"__/=\_/==\_/=\            /==\",
      r"#:#o#:#o#:#o#H]           [H#:",
      r"=##$##:#:##$H/           /H#o#",
      r"#:#o#:#o#:#H/           /H#:#=",
      r"==#:#:#==H/           /H##$##:",
      r"#o#:#o#H/           /H#:#o#:#o",
      r":#$##H/           /H==#:#:#==#",
      r"#:#H/           /H#o#:#o#:#o#:"],
];
