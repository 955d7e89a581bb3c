//! Notices to the player.
