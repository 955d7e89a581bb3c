//! What players do, from input to view, in a pretend browser.

// play

// lobby

mod bin;
mod dice;
mod extras;
mod games;
mod import;
mod links;
mod migration;
mod records;
mod recount;
mod saves;
mod statistics;
mod visitor;

// coach
