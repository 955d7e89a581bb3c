//! `pyk` and the crates under it can be packaged, with all that they are built from.

use std::collections::BTreeSet;
use std::process::Command;

/// Each package with its folder.
const PACKAGES: [(&str, &str); 6] = [
    ("pyk", "cli"),
    ("pyk-bot", "bot"),
    ("pyk-game", "game"),
    ("pyk-puzzles", "puzzles"),
    ("pyk-rules", "rules"),
    ("pyk-solver", "solver"),
];

#[track_caller]
fn cargo_package(args: &[&str]) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.args(["package", "--offline", "--allow-dirty"]).args(args).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_packages_find_each_other_without_the_workspace() {
    let target = tempfile::tempdir().unwrap();
    let mut args = vec!["--no-verify", "--target-dir", target.path().to_str().unwrap()];
    args.extend(PACKAGES.iter().flat_map(|(name, _)| ["--package", name]));
    cargo_package(&args);
    let archive = format!("package/pyk-{}.crate", env!("CARGO_PKG_VERSION"));
    assert!(target.path().join(archive).is_file());
}

#[test]
fn each_package_holds_its_licence_and_every_file_that_its_code_includes() {
    let mut includes = 0;
    for (name, folder) in PACKAGES {
        let root = std::path::Path::new("..").join(folder);
        let list = cargo_package(&["--list", "--package", name]);
        let files: BTreeSet<_> =
            list.lines().filter_map(|file| root.join(file).canonicalize().ok()).collect();
        assert!(list.lines().any(|file| file == "LICENSE"), "{name}: {list}");
        for source in files.iter().filter(|file| file.extension().is_some_and(|end| end == "rs")) {
            for path in included_paths(&std::fs::read_to_string(source).unwrap()) {
                let file = source.with_file_name(path).canonicalize().unwrap();
                assert!(files.contains(&file), "{name} lacks {}", file.display());
                includes += 1;
            }
        }
    }
    assert!(includes > 0, "the bot includes its weights");
}

fn included_paths(code: &str) -> impl Iterator<Item = &str> {
    let calls = ["include_bytes!(", "include_str!("].into_iter();
    calls.flat_map(|call| code.split(call).skip(1)).filter_map(|rest| rest.split('"').nth(1))
}
