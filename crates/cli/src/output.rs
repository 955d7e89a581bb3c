use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};

/// A file that a long job will write.
pub struct Output<'a>(&'a Path);

impl<'a> Output<'a> {
    /// Finds out before the work that its result cannot be kept.
    pub fn new(path: &'a Path) -> Result<Self> {
        let output = Self(path);
        let probe = if path.exists() && !path.is_file() {
            Err(io::Error::other("it is not a plain file"))
        } else {
            fs::write(output.draft(), []).and_then(|()| fs::remove_file(output.draft()))
        };
        output.explain(probe).map(|()| output)
    }

    /// Whether writing would replace the file at `other`, however the two paths are spelt.
    pub fn replaces(&self, other: &Path) -> bool {
        self.0.canonicalize().is_ok_and(|own| other.canonicalize().is_ok_and(|other| own == other))
    }

    /// Writes beside the file and then renames, so that a kill leaves the old file or the new one.
    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.explain(fs::write(self.draft(), bytes).and_then(|()| fs::rename(self.draft(), self.0)))
    }

    fn draft(&self) -> PathBuf {
        self.0.with_added_extension("part")
    }

    fn explain(&self, outcome: io::Result<()>) -> Result<()> {
        outcome.with_context(|| format!("cannot write {}", self.0.display()))
    }
}
