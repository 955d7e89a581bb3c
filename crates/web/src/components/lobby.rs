//! What the first screen, the People screen and their sheets share.
