//! The invitation in a link's fragment.

use std::fmt;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::{MAX_RELAYS, RelayAddress};

const PREFIX: &str = "join=";
const VERSION: u8 = 1;
/// Every version begins with its length and ends with its checksum, so that an older one can tell a
/// cut link from an altered one, and both from a newer one.
const LENGTH_BYTES: usize = 2;
const CHECKSUM_BYTES: usize = 4;
/// Left out of the link, for a smaller QR code.
const USUAL_SCHEME: &str = "wss://";

/// All that a device needs to find a table and to read it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Invitation {
    /// What the table's tag and key are derived from.
    pub secret: [u8; 16],
    /// The key that signed the first roster.
    pub founder: [u8; 32],
    /// How often the table's link had been renewed before this one.
    pub renewals: u16,
    /// When it was made, in days since 1970. This only tells an expired table from an unknown one.
    pub day: u16,
    /// Where the table meets.
    pub relays: Vec<RelayAddress>,
}

/// What all links to one table share. It is no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub struct TableId([u8; 8]);

/// Why a link leads to no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, thiserror::Error)]
pub enum LinkError {
    /// Its end is missing.
    #[error("the invitation is cut short")]
    Cut,
    /// Some of it has changed on the way.
    #[error("the invitation has been altered")]
    Altered,
    /// A later version made it.
    #[error("the invitation is from a newer version")]
    Newer,
}

impl Invitation {
    /// The table that it leads to.
    pub fn table(&self) -> TableId {
        TableId(std::array::from_fn(|index| self.founder[index]))
    }

    /// What follows the `#` in its link.
    pub fn fragment(&self) -> String {
        let relays = self.relays.iter().map(RelayAddress::as_str);
        let relays: Vec<_> = relays.map(|url| url.trim_start_matches(USUAL_SCHEME)).collect();
        framed(
            &[
                &[VERSION][..],
                &self.secret,
                &self.founder,
                &self.renewals.to_be_bytes(),
                &self.day.to_be_bytes(),
                relays.join(",").as_bytes(),
            ]
            .concat(),
        )
    }

    /// Reads the invitation in a fragment, a link or a pasted message, if there is one.
    pub fn find_in(text: &str) -> Option<Result<Self, LinkError>> {
        let code = text.split('#').find_map(|part| part.trim_start().strip_prefix(PREFIX))?;
        // Mail programs break long lines. The length says where the invitation ends.
        let code: Vec<u8> = code.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
        Some(unframed(&code).and_then(|bytes| match bytes.split_first() {
            Some((&VERSION, fields)) => Self::from_fields(fields).ok_or(LinkError::Altered),
            Some((&version, _)) if version > VERSION => Err(LinkError::Newer),
            _ => Err(LinkError::Altered),
        }))
    }

    fn from_fields(bytes: &[u8]) -> Option<Self> {
        let (&secret, bytes) = bytes.split_first_chunk()?;
        let (&founder, bytes) = bytes.split_first_chunk()?;
        let (&renewals, bytes) = bytes.split_first_chunk()?;
        let (&day, bytes) = bytes.split_first_chunk()?;
        let address = |short: &str| {
            let scheme = if short.contains("://") { "" } else { USUAL_SCHEME };
            format!("{scheme}{short}").parse().ok()
        };
        let relays: Vec<_> =
            str::from_utf8(bytes).ok()?.split(',').map(address).collect::<Option<_>>()?;
        let (renewals, day) = (u16::from_be_bytes(renewals), u16::from_be_bytes(day));
        (relays.len() <= MAX_RELAYS).then_some(Self { secret, founder, renewals, day, relays })
    }
}

impl TableId {
    /// Reads what [`Display`](fmt::Display) writes.
    pub fn parse(text: &str) -> Option<Self> {
        let number = u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16)?;
        Some(Self(number.to_be_bytes()))
    }

    /// The same as a number.
    pub const fn number(self) -> u64 {
        u64::from_be_bytes(self.0)
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.number())
    }
}

fn framed(content: &[u8]) -> String {
    let [high, low] = (content.len() as u16).to_be_bytes();
    let checksum = pyk_game::crc32(content).to_be_bytes();
    // The third byte vouches for the length, or an altered length would pass for a cut.
    let bytes = [&[high, low, !(high ^ low)], content, &checksum].concat();
    format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

fn unframed(code: &[u8]) -> Result<Vec<u8>, LinkError> {
    let decode = |chars: usize| {
        let code = code.get(..chars).ok_or(LinkError::Cut)?;
        BASE64_URL_SAFE_NO_PAD.decode(code).map_err(|_| LinkError::Altered)
    };
    let (head, length) = match decode(4)?[..] {
        [high, low, check] if check == !(high ^ low) => {
            (LENGTH_BYTES + 1, usize::from(u16::from_be_bytes([high, low])))
        }
        _ => return Err(LinkError::Altered),
    };
    let bytes = decode(((head + length + CHECKSUM_BYTES) * 4).div_ceil(3))?;
    let (content, checksum) = bytes[head..].split_at(length);
    let is_whole = checksum == pyk_game::crc32(content).to_be_bytes();
    is_whole.then(|| content.to_vec()).ok_or(LinkError::Altered)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invitation() -> Invitation {
        let relays = crate::parse_relays("wss://one.example,ws://localhost:8080/relay").unwrap();
        Invitation { secret: [1; 16], founder: [2; 32], renewals: 3, day: 20_000, relays }
    }

    #[test]
    fn a_link_is_found_in_a_message_that_breaks_its_line() {
        let fragment = invitation().fragment();
        let (start, end) = fragment.split_at(60);
        let message = format!("Game #2! https://example.org/#{start}\r\n{end}. See you");
        assert_eq!(Invitation::find_in(&message), Some(Ok(invitation())));
        assert_eq!(Invitation::find_in("https://example.org/#game=abc"), None);
    }

    #[test]
    fn a_link_cut_anywhere_is_called_cut() {
        let fragment = invitation().fragment();
        for end in PREFIX.len()..fragment.len() {
            assert_eq!(Invitation::find_in(&fragment[..end]), Some(Err(LinkError::Cut)), "{end}");
        }
    }

    #[test]
    fn a_link_with_any_character_changed_is_called_altered() {
        let fragment = invitation().fragment();
        for index in PREFIX.len()..fragment.len() {
            for other in ["A", "_", "%", "ä"].into_iter().filter(|&c| c != &fragment[index..=index])
            {
                let altered = [&fragment[..index], other, &fragment[index + 1..]].concat();
                assert_eq!(
                    Invitation::find_in(&altered),
                    Some(Err(LinkError::Altered)),
                    "{altered}"
                );
            }
        }
    }

    #[test]
    fn a_later_version_is_called_newer() {
        assert_eq!(Invitation::find_in(&framed(&[VERSION + 1, 0])), Some(Err(LinkError::Newer)));
    }

    #[test]
    fn a_link_names_six_relays_at_most() {
        let relays = vec![invitation().relays[0].clone(); MAX_RELAYS + 1];
        let fragment = Invitation { relays, ..invitation() }.fragment();
        assert_eq!(Invitation::find_in(&fragment), Some(Err(LinkError::Altered)));
    }
}
