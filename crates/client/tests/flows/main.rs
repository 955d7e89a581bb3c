//! What players do, from input to view, in a pretend browser.

// play

// lobby

// library

// coach
