//! All that the page decides, with no Leptos and no browser.
//!
//! An [`App`] takes an [`Input`] and returns [`Effect`]s. It shows a few [`features`] at a time,
//! which share the [`data`] and know nothing of each other. Timers, locks and the worker are asked
//! for by effects, and answer by inputs.

#![allow(missing_docs, reason = "it serves the page alone: what needs saying is said")]
#![deny(clippy::wildcard_enum_match_arm)]

pub mod components;
pub mod data;
pub mod features;
pub mod speech;
#[cfg(feature = "testing")]
pub mod testing;
pub mod think;

mod app;
mod effect;
mod feature;
mod key;
mod language;
mod notice;
mod response;
mod rounding;
mod route;
mod slices;
mod taps;
mod world;

pub use app::{App, Frame, Input, Listed};
pub use effect::{Asset, Claim, Effect, Focus, Handover, History, Reply, Sound, Ticket};
pub use feature::Feature;
pub use key::Key;
pub use language::Language;
pub use notice::{ImportReport, Notice, Remedy, TableNotice};
pub use route::{Route, Screen, Sheet};
pub use taps::GUARD_MS;
pub use world::{Clock, Device, Dice, Safari, Storage, StoreFault};
