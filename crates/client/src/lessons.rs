//! How to play.
