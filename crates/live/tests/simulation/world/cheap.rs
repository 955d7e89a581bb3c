//! A stand-in for the signatures that costs nothing and protects nothing.

use pyk_live::Curve;

pub struct Cheap;

impl Curve for Cheap {
    fn public(&self, secret: &[u8; 32]) -> Option<[u8; 32]> {
        Some(*secret)
    }

    fn sign(&self, secret: &[u8; 32], digest: &[u8; 32]) -> Option<[u8; 64]> {
        [*digest, *secret].concat().try_into().ok()
    }

    fn verify(&self, public: &[u8; 32], digest: &[u8; 32], signature: &[u8; 64]) -> bool {
        self.sign(public, digest) == Some(*signature)
    }

    fn agree(&self, secret: &[u8; 32], public: &[u8; 32]) -> Option<[u8; 32]> {
        Some(std::array::from_fn(|index| secret[index] ^ public[index]))
    }
}
