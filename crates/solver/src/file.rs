//! The table on disk: a line that names the rules, then one record for each solved layer.
//!
//! Records are only ever added, so an interrupted run leaves at worst an unfinished last one.

use std::collections::HashMap;
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crc::{CRC_32_ISO_HDLC, Crc};
use pyk_rules::Rules;

use crate::Table;
use crate::layer::Layer;
use crate::scope::deciding_rules;
use crate::worth::Worth;

const TITLE: &str = "Pyk! duel table 1, rules:";
const LONGEST_HEADER: u64 = 256;
const CELL_BYTES: usize = size_of::<Worth>();
const CELLS_AT_ONCE: usize = 1 << 16;
/// With the large table, since a file has gigabytes.
static CRC: Crc<u32, crc::Table<16>> = Crc::<u32, crc::Table<16>>::new(&CRC_32_ISO_HDLC);
/// A record begins with its two finishes and their complements, which show damage at once.
type Label = [u8; 4];
type Checksum = [u8; 4];

/// Why a table's file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is something else.
    #[error("it is not a table of this version of the solver")]
    Foreign,
    /// The file holds the solution under these rules.
    #[error("it was solved under other rules: {}", describe(*.0))]
    OtherRules(Rules),
    /// The record that begins at this byte is not as it was written.
    #[error("it is damaged after byte {0}; cut it to that length or delete it")]
    Damaged(u64),
    /// Another run has it open.
    #[error("another run is using it")]
    Busy,
}

fn describe(rules: Rules) -> String {
    if rules == Rules::CLASSIC { "no house rule".to_owned() } else { rules.to_string() }
}

pub struct TableFile {
    file: File,
    /// Where each whole record begins.
    records: HashMap<Layer, u64>,
    /// Where the last whole record ends.
    end: u64,
}

impl TableFile {
    /// Opens or makes the file that keeps `table`.
    pub fn open(path: &Path, table: &Table) -> Result<Self, FileError> {
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        if !file.metadata()?.is_file() {
            return Err(FileError::Foreign);
        }
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => FileError::Busy,
            TryLockError::Error(error) => error.into(),
        })?;
        if file.metadata()?.len() == 0 {
            file.write_all(format!("{TITLE}{}\n", table.rules).as_bytes())?;
        }
        match read_header(&mut file)? {
            (rules, end) if rules == table.rules => Self::index(file, end, table),
            (rules, _) => Err(FileError::OtherRules(rules)),
        }
    }

    pub fn read_all(path: &Path) -> Result<Table, FileError> {
        let mut file = File::open(path)?;
        let (rules, end) = read_header(&mut file)?;
        let mut table = Table::empty(rules);
        let mut file = Self::index(file, end, &table)?;
        for layer in file.records.keys().copied().collect::<Vec<_>>() {
            file.load(layer, &mut table)?;
        }
        Ok(table)
    }

    fn index(mut file: File, mut end: u64, table: &Table) -> Result<Self, FileError> {
        let length = file.metadata()?.len();
        let mut records = HashMap::new();
        while end + size_of::<Label>() as u64 <= length {
            let mut label = Label::default();
            file.seek(SeekFrom::Start(end))?;
            file.read_exact(&mut label)?;
            let layer = Layer::new(label[0], label[1]).filter(|&layer| label_of(layer) == label);
            let layer = layer.ok_or(FileError::Damaged(end))?;
            let next = end + record_bytes(layer, table);
            if next > length {
                break;
            }
            records.insert(layer, end);
            end = next;
        }
        Ok(Self { file, records, end })
    }

    pub fn holds(&self, layer: Layer) -> bool {
        self.records.contains_key(&layer)
    }

    /// Copies a layer that the file [holds](Self::holds) into `table`.
    pub fn load(&mut self, layer: Layer, table: &mut Table) -> Result<(), FileError> {
        let start = self.records[&layer];
        self.file.seek(SeekFrom::Start(start + size_of::<Label>() as u64))?;
        let mut hasher = CRC.digest();
        let mut buffer = vec![[0; CELL_BYTES]; CELLS_AT_ONCE];
        for sheet in layer.sheets() {
            let cells = table.placements.cells(sheet);
            let worths = table.sheet_mut(sheet);
            worths.try_reserve_exact(cells).map_err(io::Error::from)?;
            while worths.len() < cells {
                let part = &mut buffer[..CELLS_AT_ONCE.min(cells - worths.len())];
                self.file.read_exact(part.as_flattened_mut())?;
                hasher.update(part.as_flattened());
                worths.extend(part.iter().copied().map(Worth::from_le_bytes));
            }
        }
        let mut checksum = Checksum::default();
        self.file.read_exact(&mut checksum)?;
        (checksum == hasher.finalize().to_le_bytes()).then_some(()).ok_or(FileError::Damaged(start))
    }

    pub fn append(&mut self, layer: Layer, table: &Table) -> Result<(), FileError> {
        self.file.set_len(self.end)?;
        self.file.seek(SeekFrom::Start(self.end))?;
        self.file.write_all(&label_of(layer))?;
        let mut hasher = CRC.digest();
        for part in layer.sheets().flat_map(|sheet| table.sheet(sheet).chunks(CELLS_AT_ONCE)) {
            let bytes: Vec<_> = part.iter().map(|worth| worth.to_le_bytes()).collect();
            hasher.update(bytes.as_flattened());
            self.file.write_all(bytes.as_flattened())?;
        }
        self.file.write_all(&hasher.finalize().to_le_bytes())?;
        self.records.insert(layer, self.end);
        self.end += record_bytes(layer, table);
        Ok(())
    }
}

/// The rules, and the length of the line that names them.
fn read_header(file: &mut File) -> Result<(Rules, u64), FileError> {
    let mut line = Vec::new();
    file.rewind()?;
    BufReader::new(file.take(LONGEST_HEADER)).read_until(b'\n', &mut line)?;
    let names = str::from_utf8(&line).ok().and_then(|line| line.strip_prefix(TITLE));
    let rules =
        names.and_then(|names| deciding_rules(names.strip_suffix('\n')?.parse().ok()?).ok());
    Ok((rules.ok_or(FileError::Foreign)?, line.len() as u64))
}

fn label_of(layer: Layer) -> Label {
    let [one, other] = layer.finishes();
    [one, other, !one, !other]
}

fn record_bytes(layer: Layer, table: &Table) -> u64 {
    let frame = size_of::<Label>() + size_of::<Checksum>();
    frame as u64 + layer.cells(&table.placements) * CELL_BYTES as u64
}
