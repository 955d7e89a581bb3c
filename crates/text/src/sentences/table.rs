//! What a table in play says.
