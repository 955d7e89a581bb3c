//! What players do, from input to view, in a pretend browser.

mod install;
mod play;

// lobby

// library

// coach
