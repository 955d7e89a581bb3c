//! The only place that knows the browser: storage, entropy, audio, the service worker and the like.
//!
//! Whatever a browser may lack is looked up when it is needed, and done without.

pub mod clock;
pub mod entropy;
pub mod feedback;
pub mod files;
pub mod history;
mod js;
pub mod lock;
pub mod offline;
pub mod page;
pub mod storage;
