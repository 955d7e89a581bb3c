//! Keeping, listing, counting and moving games, in a pretend browser.

mod bin;
mod dice;
mod games;
mod links;
mod lists;
mod recount;
mod shelf;
mod statistics;
mod transfer;
mod visitor;
