//! From a position to its table: which layers, in which order, and from where.

use std::path::Path;

use pyk_rules::Position;

use crate::Table;
use crate::file::{FileError, TableFile};
use crate::layer::Layer;
use crate::placements::finish_of;
use crate::scope::{Unsolvable, deciding_rules, duellists};
use crate::sweep::sweep;
use crate::worth::{EVEN, Worth};

/// A layer is solved once a sweep changes no value by more than the last of its 16 bits.
const SOLVED: u16 = 1;

/// The work of solving one position and all that can follow from it.
pub struct Plan {
    table: Table,
    layers: Vec<Layer>,
    file: Option<TableFile>,
}

/// What a [`Plan`] will take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    /// The layers that play can reach.
    pub layers: usize,
    /// Those of them that the file does not hold yet.
    pub unsolved_layers: usize,
    /// The size of all their values, which must fit in memory.
    pub bytes: u64,
    /// The size of the unsolved values. The time grows with it, and so does the file.
    pub unsolved_bytes: u64,
}

/// Why a [`Plan`] was not carried out.
#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    /// The system refused the memory for a layer.
    #[error("there is not enough memory")]
    Memory,
    /// The table's file failed.
    #[error(transparent)]
    File(#[from] FileError),
}

impl Plan {
    /// Finds the layers that `position` can reach.
    pub fn new(position: &Position) -> Result<Self, Unsolvable> {
        let [one, other] = duellists(position)?.map(|colour| finish_of(position.occupied(colour)));
        let table = Table::empty(deciding_rules(position.rules())?);
        let layers = Layer::new(one, other).map(|first| first.and_later(&table.placements));
        Ok(Self { table, layers: layers.unwrap_or_default(), file: None })
    }

    /// Takes the layers that this file holds, and adds each other one as soon as it is solved.
    /// The file is made if there is none.
    pub fn keep_in(mut self, path: &Path) -> Result<Self, FileError> {
        self.file = Some(TableFile::open(path, &self.table)?);
        Ok(self)
    }

    /// What solving will take.
    pub fn needs(&self) -> Needs {
        let is_stored = |layer| self.file.as_ref().is_some_and(|file| file.holds(layer));
        let unsolved = || self.layers.iter().filter(|&&layer| !is_stored(layer));
        let bytes = |layer: &Layer| layer.cells(&self.table.placements) * size_of::<Worth>() as u64;
        Needs {
            layers: self.layers.len(),
            unsolved_layers: unsolved().count(),
            bytes: self.layers.iter().map(bytes).sum(),
            unsolved_bytes: unsolved().map(bytes).sum(),
        }
    }

    /// Solves on the threads of the current Rayon pool. Their number never changes the result.
    /// `progress` is told the share of the work that is done, from 0 to 1.
    pub fn solve(self, mut progress: impl FnMut(f64)) -> Result<Table, SolveError> {
        let cells = (self.needs().unsolved_bytes / size_of::<Worth>() as u64) as f64;
        let Self { mut table, layers, mut file } = self;
        let mut done = 0.0;
        for layer in layers {
            reserve(&mut table, layer)?;
            if let Some(file) = file.as_mut().filter(|file| file.holds(layer)) {
                file.load(layer, &mut table)?;
                continue;
            }
            let share = layer.cells(&table.placements) as f64 / cells;
            solve_layer(&mut table, layer, |part| progress(done + share * part));
            done += share;
            if let Some(file) = &mut file {
                file.append(layer, &table)?;
            }
        }
        Ok(table)
    }
}

fn reserve(table: &mut Table, layer: Layer) -> Result<(), SolveError> {
    layer.sheets().try_for_each(|sheet| {
        let cells = table.placements.cells(sheet);
        table.sheet_mut(sheet).try_reserve_exact(cells).map_err(|_| SolveError::Memory)
    })
}

fn solve_layer(table: &mut Table, layer: Layer, mut progress: impl FnMut(f64)) {
    let lookalikes = layer.lookalike().map(|[one, other]| [[one, other], [other, one]]);
    for (index, sheet) in layer.sheets().enumerate() {
        let mut worths = std::mem::take(table.sheet_mut(sheet));
        match lookalikes {
            Some(solved) => worths.extend(table.sheet(solved[index])),
            None => worths.resize(table.placements.cells(sheet), EVEN),
        }
        *table.sheet_mut(sheet) = worths;
    }
    let mut least = u16::MAX;
    while least > SOLVED {
        least = least.min(sweep(table, layer));
        // Each sweep cuts the change by about the same factor.
        progress(1.0 - f64::from(least.max(SOLVED)).log(u16::MAX.into()));
    }
}
