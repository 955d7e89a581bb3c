//! The first screen, people and series.
