//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::{Colour, Frame};
use crate::base::{Rect, Vec2};

/// Readers need a blank margin of this many modules, which are the code's small squares.
const MARGIN: i32 = 4;
/// One pixel of a shared picture, in stage units. A module's side is a whole number of pixels.
const PIXEL: f32 = 0.5;

/// Draws the code with its bottom left at `corner`, in a square of at most that side. Returns whether it could, as a
/// link may be too long to be read at this size.
pub fn draw_qr_code(frame: &mut Frame, link: &str, corner: Vec2, most_side: f32) -> bool {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else { return false };
    let modules = (code.size() + 2 * MARGIN) as f32;
    let module = (most_side / modules / PIXEL).floor() * PIXEL;
    if module < 3.0 * PIXEL {
        return false;
    }
    let paper = Rect::new(corner.x, corner.y - modules * module, modules * module, modules * module);
    frame.fill(paper, module * 2.0, Colour::TEXT);
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let at = paper.at((x + MARGIN) as f32 * module, (y + MARGIN) as f32 * module);
            frame.fill(Rect::new(at.x, at.y, module, module), 0.0, Colour::GROUND);
        }
    }
    true
}
