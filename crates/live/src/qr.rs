//! The QR code of a link.

use fast_qr::{ECL, QRBuilder};
use pyk_invite::QrCode;

/// A screen is neither torn nor dirty, so the least correction serves, and gives the largest squares.
pub(crate) fn draw(text: &str) -> Option<QrCode> {
    let code = QRBuilder::new(text).ecl(ECL::L).build().ok()?;
    let squares = (0..code.size).flat_map(|y| (0..code.size).map(move |x| (x, y)));
    let dark = squares.filter(|&(x, y)| code[y][x].value());
    Some(QrCode { size: code.size, path: dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_has_its_finder_in_the_corner_and_a_limit() {
        let code = draw("https://example.org/").unwrap();
        let top: Vec<_> = (0..8).map(|x| code.path.contains(&format!("M{x} 0h"))).collect();
        assert_eq!((code.size, top), (25, [vec![true; 7], vec![false]].concat()));
        assert_eq!(draw(&"x".repeat(5_000)), None);
    }
}
