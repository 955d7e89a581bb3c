//! Devices' keys, and their signatures.

use hkdf::Hkdf;
use k256::schnorr::{self, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The public-key arithmetic. It is a trait so that a simulation can use a cheaper one.
pub trait Curve: Sync {
    /// The public key, unless `secret` is no key.
    fn public(&self, secret: &[u8; 32]) -> Option<[u8; 32]>;
    /// A signature of `digest`.
    fn sign(&self, secret: &[u8; 32], digest: &[u8; 32]) -> Option<[u8; 64]>;
    /// Whether the owner of `public` signed `digest`.
    fn verify(&self, public: &[u8; 32], digest: &[u8; 32], signature: &[u8; 64]) -> bool;
    /// A secret that only the owners of these two keys can work out.
    fn agree(&self, secret: &[u8; 32], public: &[u8; 32]) -> Option<[u8; 32]>;
}

/// Nostr's curve, with the Schnorr signatures of BIP 340.
pub struct Secp256k1;

impl Curve for Secp256k1 {
    fn public(&self, secret: &[u8; 32]) -> Option<[u8; 32]> {
        Some(SigningKey::from_bytes(secret).ok()?.verifying_key().to_bytes().into())
    }

    fn sign(&self, secret: &[u8; 32], digest: &[u8; 32]) -> Option<[u8; 64]> {
        // BIP 340 derives the nonce from the key and the message, and is safe without fresh entropy.
        Some(SigningKey::from_bytes(secret).ok()?.sign_raw(digest, &[0; 32]).ok()?.to_bytes())
    }

    fn verify(&self, public: &[u8; 32], digest: &[u8; 32], signature: &[u8; 64]) -> bool {
        let signature = schnorr::Signature::try_from(&signature[..]);
        VerifyingKey::from_bytes(public).and_then(|key| key.verify_raw(digest, &signature?)).is_ok()
    }

    fn agree(&self, secret: &[u8; 32], public: &[u8; 32]) -> Option<[u8; 32]> {
        let own = SigningKey::from_bytes(secret).ok()?;
        let other = VerifyingKey::from_bytes(public).ok()?;
        let shared = k256::ecdh::diffie_hellman(own.as_nonzero_scalar(), other.as_affine());
        Some((*shared.raw_secret_bytes()).into())
    }
}

/// A device's public key at one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(crate) struct Key(#[serde(with = "hex")] pub [u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(crate) struct Signature(#[serde(with = "hex")] pub [u8; 64]);

/// This device at one table.
pub(crate) struct Identity {
    pub key: Key,
    pub secret: [u8; 32],
    pub curve: &'static dyn Curve,
}

impl Identity {
    pub fn new(secret: [u8; 32], curve: &'static dyn Curve) -> Option<Self> {
        Some(Self { key: Key(curve.public(&secret)?), secret, curve })
    }

    pub fn sign(&self, digest: &[u8; 32]) -> Option<Signature> {
        self.curve.sign(&self.secret, digest).map(Signature)
    }
}

/// HKDF-SHA-256. Each purpose gets bytes that say nothing of any other's.
pub(crate) fn derive<const N: usize>(secret: &[u8], purpose: &[u8]) -> [u8; N] {
    let mut bytes = [0; N];
    Hkdf::<Sha256>::new(None, secret).expand(purpose, &mut bytes).expect("keys are short");
    bytes
}

/// The SHA-256 of a value's JSON.
pub(crate) fn digest(value: &impl Serialize) -> [u8; 32] {
    Sha256::digest(json(value)).into()
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("texts, numbers and lists serialise")
}

#[cfg(test)]
mod tests {
    use hex::FromHex;

    use super::*;

    #[test]
    fn signing_gives_the_first_vector_of_bip_340() {
        let (mut secret, message) = ([0; 32], [0; 32]);
        secret[31] = 3;
        let public = Secp256k1.public(&secret).unwrap();
        let signature = Secp256k1.sign(&secret, &message).unwrap();
        assert_eq!(
            hex::encode(public),
            "f9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9"
        );
        assert_eq!(
            hex::encode(signature),
            "e907831f80848d1069a5371b402410364bdf1c5f8307b0084c55f1ce2dca8215\
             25f66a4a85ea8b71e482a74f382d2ce5ebeee8fdb2172f477df4900d310536c0"
        );
    }

    #[test]
    fn verifying_takes_the_second_vector_of_bip_340_and_nothing_near_it() {
        let bytes = |text: &str| <[u8; 32]>::from_hex(text).unwrap();
        let public = bytes("dff1d77f2a671c5f36183726db2341be58feae1da2deced843240f7b502ba659");
        let message = bytes("243f6a8885a308d313198a2e03707344a4093822299f31d0082efa98ec4e6c89");
        let signature = <[u8; 64]>::from_hex(
            "6896bd60eeae296db48a229ff71dfe071bde413e6d43f917dc8dcf8c78de3341\
             8906d11ac976abccb20b091292bff4ea897efcb639ea871cfa95f6de339e4b0a",
        )
        .unwrap();
        assert!(Secp256k1.verify(&public, &message, &signature));
        assert!(!Secp256k1.verify(&public, &[0; 32], &signature));
        for junk in [0, 0xff] {
            assert!(!Secp256k1.verify(&public, &message, &[junk; 64]));
            assert!(!Secp256k1.verify(&[junk; 32], &message, &signature));
        }
    }

    #[test]
    fn deriving_gives_the_third_vector_of_rfc_5869() {
        assert_eq!(
            hex::encode(derive::<42>(&[0x0b; 22], b"")),
            "8da4e775a563c18f715f802a063c5a31b8a11f5c5ee1879ec3454e5f3c738d2d9d201395faa4b61a96c8"
        );
    }

    #[test]
    fn two_keys_agree_on_a_secret_that_a_third_does_not_get() {
        let agreed = |own: u8, other: u8| {
            Secp256k1.agree(&[own; 32], &Secp256k1.public(&[other; 32]).unwrap()).unwrap()
        };
        for other in 2..8 {
            assert_eq!(agreed(1, other), agreed(other, 1));
            assert_ne!(agreed(1, other), agreed(9, other));
        }
    }
}
