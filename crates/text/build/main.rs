//! Writes a method of `Text` for each message of `locales/en.ftl`, so that a missing message or
//! variable is a compile error.

mod outline;

use std::{env, fs, io, path::Path};

const ENGLISH: &str = "../../locales/en.ftl";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let english = fs::read_to_string(ENGLISH)?;
    let methods: String = outline::messages(&english)
        .iter()
        .map(|(id, pattern)| method(id, &Vec::from_iter(outline::variables(pattern))))
        .collect();
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join("messages.rs"), format!("impl Text {{\n{methods}}}\n"))
}

fn method(id: &str, variables: &[&str]) -> String {
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for variable in variables {
        let name = identifier(variable);
        parameters += &format!(", {name}: impl Into<FluentValue<'a>>");
        arguments += &format!("({variable:?}, {name}.into()), ");
    }
    let name = identifier(id);
    let lifetime = if variables.is_empty() { "" } else { "<'a>" };
    format!(
        "    /// The message `{id}`.
    pub fn {name}{lifetime}(&self{parameters}) -> String {{
        self.format({id:?}, &[{arguments}])
    }}\n"
    )
}

/// Raw, since a good name for a translator, such as `$move`, may be a keyword.
fn identifier(name: &str) -> String {
    format!("r#{}", name.replace('-', "_"))
}
