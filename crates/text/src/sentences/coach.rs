//! The review, puzzles and the ladder.
