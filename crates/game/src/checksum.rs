//! The checksum of links and stored values.

use crc::{CRC_32_ISO_HDLC, Crc};

/// With the small table: the large one would add 15 kB to the page's download.
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The CRC-32 that gzip uses.
///
/// ```
/// assert_eq!(pyk_game::crc32(b"123456789"), 0xCBF4_3926);
/// ```
pub fn crc32(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}
