//! Writes minutes.txt, the usual length of each preset at each kind of table.

use pyk_client::components::minutes::label;
use pyk_client::testing::simulation::{preset_tables, promised_minutes};

fn main() -> std::io::Result<()> {
    let line = |setup| format!("{} {}\n", label(setup), promised_minutes(setup));
    let table: String = preset_tables().iter().map(line).collect();
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/components/minutes.txt"), table)
}
