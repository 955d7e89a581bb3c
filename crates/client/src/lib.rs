//! All that the page decides, with no Leptos and no browser.
//!
//! A [`Client`] takes an [`Input`] and returns [`Effect`]s. The store, the clock and the die are
//! handed in as a [`World`]; timers, locks and the worker are asked for by effects and answer by
//! inputs. This crate serves the page alone, and its items may change in any release.

#![allow(missing_docs, reason = "no public interface: what needs saying is said")]
#![deny(clippy::wildcard_enum_match_arm)]

pub mod board;
pub mod catalogue;
pub mod coach;
pub mod data;
pub mod lessons;
pub mod library;
pub mod lobby;
pub mod notice;
pub mod people;
pub mod safety;
pub mod shelf;
pub mod speech;
pub mod table;
#[cfg(feature = "testing")]
pub mod testing;
pub mod think;

mod aids;
mod client;
mod context;
mod effect;
mod input;
mod key;
mod language;
mod navigation;
mod news;
mod rounding;
mod route;
mod settings;
mod taps;
mod world;

pub use client::{Client, Installation};
pub use context::Context;
pub use data::store::{MirrorEntry, Reconciliation, Store};
pub use effect::{Asset, Claim, Effect, Focus, History, Sound, Ticket};
pub use input::{AppNews, Input};
pub use key::Key;
pub use language::Language;
pub use news::{Lock, News};
pub use route::{Route, Screen, Sheet};
pub use settings::{Setting, Settings, Switch, Theme};
pub use taps::GUARD_MS;
pub use world::{Clock, Device, Dice, Safari, Storage, StoreFault, World};
