//! Parts that My games, the statistics, the family table and their sheets share.
