//! Writes minutes.txt, the usual length of each preset at each kind of table.

use pyk_client::components::minutes::label;
use pyk_client::components::minutes::simulation::{Simulation, preset_tables};

fn main() -> std::io::Result<()> {
    let line = |setup| Some(format!("{} {}\n", label(setup), Simulation::new(setup)?.minutes()));
    let table: String = preset_tables().iter().filter_map(line).collect();
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/src/components/minutes/minutes.txt"),
        table,
    )
}
