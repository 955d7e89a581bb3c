//! The table's file: taking up a run, and refusing what is not a sound table.

use std::fs;
use std::path::Path;

use pyk_rules::{Position, Rule, Rules};
use pyk_solver::{FileError, Plan, SolveError, Table};
use tempfile::NamedTempFile;

fn start(rules: Rules) -> Position {
    Position::parse("0,29,30,31/-/5,29,30,32/- r", rules).unwrap()
}

fn plan_in(path: &Path) -> Result<Plan, FileError> {
    Plan::new(&start(Rules::CLASSIC)).unwrap().keep_in(path)
}

fn solved_file() -> (NamedTempFile, Vec<u8>) {
    let file = NamedTempFile::new().unwrap();
    plan_in(file.path()).unwrap().solve(|_| ()).unwrap();
    let bytes = fs::read(&file).unwrap();
    (file, bytes)
}

#[test]
fn a_run_cut_off_anywhere_ends_on_the_same_bytes() {
    let (file, whole) = solved_file();
    let header = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    let cuts = [header, header + 2, whole.len() / 2, whole.len() - 1, whole.len()];
    let unsolved = cuts.map(|cut| {
        fs::write(&file, &whole[..cut]).unwrap();
        let plan = plan_in(file.path()).unwrap();
        let unsolved = plan.needs().unsolved_layers;
        plan.solve(|_| ()).unwrap();
        assert!(fs::read(&file).unwrap() == whole, "cut at {cut}");
        unsolved
    });
    assert_eq!(unsolved, [9, 9, 5, 1, 0]);
}

#[test]
fn a_table_read_back_has_the_chances_of_one_never_stored() {
    let (file, _) = solved_file();
    let start = start(Rules::CLASSIC);
    let fresh = Plan::new(&start).unwrap().solve(|_| ()).unwrap().chance(&start).unwrap();
    assert_eq!(Table::read(file.path()).unwrap().chance(&start), Some(fresh));
}

#[test]
fn progress_rises_to_the_whole() {
    let mut shares = Vec::new();
    Plan::new(&start(Rules::CLASSIC)).unwrap().solve(|share| shares.push(share)).unwrap();
    assert!(shares.is_sorted() && shares[0] < 0.1, "{shares:?}");
    assert!((shares.last().unwrap() - 1.0).abs() < 1e-9);
}

#[test]
fn a_changed_byte_is_noticed_and_the_file_is_left_alone() {
    let (file, whole) = solved_file();
    let header = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    for place in [header, header + 3, whole.len() / 2, whole.len() - 1] {
        let mut damaged = whole.clone();
        damaged[place] ^= 1;
        fs::write(&file, &damaged).unwrap();
        let run =
            plan_in(file.path()).map_err(SolveError::from).and_then(|plan| plan.solve(|_| ()));
        assert!(matches!(run, Err(SolveError::File(FileError::Damaged(_)))), "byte {place}");
        assert!(matches!(Table::read(file.path()), Err(FileError::Damaged(_))));
        assert!(fs::read(&file).unwrap() == damaged);
    }
}

#[test]
fn other_files_other_rules_and_a_second_run_are_refused() {
    let (file, _) = solved_file();
    let trouble = Plan::new(&start(Rules::CLASSIC.with(Rule::MustMove))).unwrap();
    assert!(matches!(trouble.keep_in(file.path()), Err(FileError::OtherRules(Rules::CLASSIC))));

    let first = plan_in(file.path()).unwrap();
    assert!(matches!(plan_in(file.path()), Err(FileError::Busy)));
    drop(first);

    fs::write(&file, "notes").unwrap();
    assert!(matches!(plan_in(file.path()), Err(FileError::Foreign)));
    assert_eq!(fs::read_to_string(&file).unwrap(), "notes");
}
