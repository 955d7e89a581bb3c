//! Encrypting, so that a relay learns nothing but a rough size.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use sha2::{Digest, Sha256};

use crate::keys::{Key, derive};

/// The largest still makes an event of less than 32 kB.
const PADDED_SIZES: [usize; 5] = [2_048, 4_096, 8_192, 16_384, 23_040];
const NONCE_BYTES: usize = 24;

/// All that is derived from one secret.
pub(crate) struct Cipher {
    /// What its events are found by.
    pub tag: String,
    aead: XChaCha20Poly1305,
    nonce_key: [u8; 32],
}

impl Cipher {
    pub fn new(secret: &[u8]) -> Self {
        Self {
            tag: hex::encode(derive::<16>(secret, b"pyk tag")),
            aead: XChaCha20Poly1305::new(&derive::<32>(secret, b"pyk key").into()),
            nonce_key: derive(secret, b"pyk nonce"),
        }
    }

    /// The author is authenticated too, so that nobody can send another's words as their own.
    pub fn seal(&self, author: Key, plain: &[u8]) -> Option<String> {
        // There is no entropy here. A nonce that follows from the message repeats only with it.
        let message = Sha256::new().chain_update(author.0).chain_update(plain).finalize();
        let nonce = derive::<NONCE_BYTES>(&self.nonce_key, &message);
        let sealed =
            self.aead.encrypt(&nonce.into(), Payload { msg: plain, aad: &author.0 }).ok()?;
        Some(BASE64_STANDARD.encode([&nonce[..], &sealed].concat()))
    }

    pub fn open(&self, author: Key, sealed: &str) -> Option<Vec<u8>> {
        let bytes = BASE64_STANDARD.decode(sealed).ok()?;
        let (nonce, msg) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        self.aead.decrypt(&(*nonce).into(), Payload { msg, aad: &author.0 }).ok()
    }
}

/// Adds spaces up to one of a few sizes, unless it is larger than all.
pub(crate) fn padded(mut plain: Vec<u8>) -> Option<Vec<u8>> {
    let size = PADDED_SIZES.into_iter().find(|&size| size >= plain.len())?;
    plain.resize(size, b' ');
    Some(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cipher_gives_the_vector_of_the_xchacha_draft() {
        let key: [u8; 32] = std::array::from_fn(|index| 0x80 + index as u8);
        let nonce: [u8; NONCE_BYTES] = std::array::from_fn(|index| 0x40 + index as u8);
        let msg = b"Ladies and Gentlemen of the class of '99: If I could offer you only one tip \
                    for the future, sunscreen would be it.";
        let aad = &hex::decode("50515253c0c1c2c3c4c5c6c7").unwrap();
        let aead = XChaCha20Poly1305::new(&key.into());
        let sealed = hex::encode(aead.encrypt(&nonce.into(), Payload { msg, aad }).unwrap());
        assert!(sealed.starts_with("bd6d179d3e83d43b9576579493c0e939"));
        assert!(sealed.ends_with("c0875924c1c7987947deafd8780acf49"));
    }

    #[test]
    fn a_message_opens_only_with_its_secret_and_its_author() {
        let (cipher, author) = (Cipher::new(b"one"), Key([1; 32]));
        let sealed = cipher.seal(author, b"5-8").unwrap();
        assert_eq!(cipher.open(author, &sealed).unwrap(), b"5-8");
        assert_eq!(cipher.open(Key([2; 32]), &sealed), None);
        assert_eq!(Cipher::new(b"two").open(author, &sealed), None);
        assert_ne!(cipher.seal(author, b"5-9").unwrap()[..32], sealed[..32]);
    }

    #[test]
    fn padding_leaves_few_sizes() {
        let size = |bytes| padded(vec![0; bytes]).map(|plain| plain.len());
        assert_eq!(
            [0, 2_048, 2_049, 23_041].map(size),
            [Some(2_048), Some(2_048), Some(4_096), None]
        );
    }
}
