//! Writes src/lobby/minutes.txt, the usual length of each preset at each kind of table.

use pyk_client::lobby::minutes::label;
use pyk_client::lobby::simulation::{Simulation, preset_tables};

fn main() -> std::io::Result<()> {
    let line = |setup| Some(format!("{} {}\n", label(setup), Simulation::new(setup)?.minutes()));
    let table: String = preset_tables().iter().filter_map(line).collect();
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/lobby/minutes.txt"), table)
}
