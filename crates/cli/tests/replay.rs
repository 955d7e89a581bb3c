//! `pyk replay`.

mod common;

use std::io::Write;

use common::{Run, assert_refused, output_of, pyk_with_input, spawn};
use pyk_game::coach::Report;
use pyk_game::{Command, Game, GameId, Timestamp, export};
use pyk_rules::{Colour, Die};

const FINISHED: &str = "29,30,31,32/0,0,31,32/0,1,29,30/0,0,0,11 r";
const TWO_SETS: &str = "29,30,31,32/0,0,29,31/29,30,31,32/29,30,31,32 y";

fn fixture(name: &str) -> String {
    format!("{}/../game/tests/fixtures/format-1/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn text(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap()
}

fn replay(input: &str) -> Run {
    pyk_with_input(&["replay", "-"], input.as_bytes())
}

#[test]
fn the_last_line_is_the_last_position_also_with_a_review() {
    for (name, state, position) in [
        ("finished.json", "Winner: red", FINISHED),
        ("link.txt", "Winner: red", FINISHED),
        ("many-games.json", "Winner: red+yellow", TWO_SETS),
        ("mid-move.json", "Next: red moves with a 6", "0,0,0,4/-/0,0,0,3/- r"),
        ("opening.json", "Next: green pops for who begins", "0,0,0,0/0,0,0,0/-/0,0,0,0 r"),
        ("practice.json", "Next: red pops", "0,0,5,26/-/3,4,15,31/- r"),
    ] {
        let file = fixture(name);
        for args in [&["replay", &file][..], &["replay", &file, "--review"]] {
            let out = output_of(args);
            assert!(out.ends_with(&format!("\n{state}\n{position}\n")), "{args:?}: {out}");
            assert_eq!(out.contains("Luck and skill"), args.len() == 3);
        }
    }
}

#[test]
fn a_game_reads_alike_from_a_file_a_link_and_standard_input() {
    let expected = output_of(&["replay", &fixture("finished.json")]);
    assert!(expected.contains("red (Żaneta), blue (normal bot)") && expected.contains("Pops: 272"));
    assert_eq!(output_of(&["replay", text("link.txt").trim()]), expected);
    assert_eq!(replay(&format!("\u{FEFF}{}\r\n", text("finished.json"))).out, expected);
}

#[test]
fn places_changes_of_seat_and_the_series_are_told() {
    let out = output_of(&["replay", "--review", &fixture("../format-2/places.json")]);
    for expected in [
        "Players: red (Żaneta), blue (gentle bot), yellow (Jan), green (hard bot)\n  \
         from pop 41: yellow (normal bot)\n  from pop 91: yellow (Jan)\n",
        "Series: 5b1e77c04a9d3f28, first to 2\n",
        "after pop 297",
    ] {
        assert!(out.contains(expected), "{expected}: {out}");
    }
    let places = "Places: 1. blue, 2. green, 3. red, 4. yellow";
    assert!(out.ends_with(&format!("\n{places}\nWinner: blue\n29,30,31,32/-/27,30,31,32/- r\n")));

    let racing = replay(&text("../format-2/places.json").replace("5353f\"", "5353\"")).out;
    assert!(racing.contains("\nPlaces: 1. blue, 2. green\nNext: red pops\n"), "{racing}");
}

#[test]
fn a_game_without_house_rules_is_called_classic() {
    assert!(output_of(&["replay", &fixture("finished.json")]).contains("\nRules: Classic\n"));
}

#[test]
fn a_last_round_is_told_with_its_places() {
    for (pips, end) in [
        (2, "Places: 1. yellow, 2. red\nWinner: yellow\n"),
        (1, "Places: 1. red, 1. yellow\nWinner: none\n"),
    ] {
        let link = "position=0,0,0,5/-/0,0,0,5/-+r".parse().unwrap();
        let mut game = Game::practice(GameId::new(1), Timestamp::default(), link);
        game.apply(Command::LastRound).unwrap();
        for pips in [1, pips] {
            assert!(replay(&game.to_json()).out.contains(", in its last round\n"));
            game.apply(Command::Pop(Die::new(pips).unwrap())).unwrap();
            game.apply(Command::Move(format!("5-{}", 5 + pips).parse().unwrap())).unwrap();
        }
        let out = replay(&game.to_json()).out;
        assert!(out.contains(", ended by a last round\n") && out.contains(end), "{out}");
    }
}

#[test]
fn the_review_is_the_coachs() {
    let link = "position=27,30,31,32/-/26,30,31,32/-+r".parse().unwrap();
    let mut game = Game::practice(GameId::new(1), Timestamp::default(), link);
    for (pips, mv) in [(2, "pass"), (3, "26-29")] {
        game.apply(Command::Pop(Die::new(pips).unwrap())).unwrap();
        game.apply(Command::Move(mv.parse().unwrap())).unwrap();
    }
    let report = Report::of(&game);
    let luck = [Colour::Red, Colour::Yellow].map(|colour| report.account(colour).luck * 100.0);

    let out = output_of(&["replay", "--review", &game.to_fragment()]);
    let out = out.split_whitespace().collect::<Vec<_>>().join(" ");
    for expected in [
        "red lost more by its choices than by the dice",
        "after pop 2 0.0% 100.0%",
        "pop 1, red has a 2 and passes: red from",
        "red (blunders: 1, slips: 0) pop 1, red has a 2 and passes: a blunder of",
        "better is 27-29, which wins",
        "yellow (blunders: 0, slips: 0)",
        &format!("luck of all pops {:+.1} {:+.1}", luck[0], luck[1]),
        "accuracy 0% -",
        "pops of 2 1 0 pops of 3 0 1",
        "chance of one so long 83.3% 83.3%",
    ] {
        assert!(out.contains(expected), "{expected}: {out}");
    }
}

#[test]
fn bad_input_names_its_cause() {
    let game = text("finished.json");
    for (input, cause) in [
        ("", "nothing in it"),
        ("1. e4 e5", "neither a Pyk! game file nor a link"),
        (&game[..100], "cut short"),
        (&game.replace("\"522534", "\"522a34"), "pop 4 is not a legal move"),
        (&game.replace("\"format\":1", "\"format\":9"), "newer version"),
        (&format!("{}1{}", "{\"a\":".repeat(100_000), "}".repeat(100_000)), "not a Pyk! game"),
        (&export(&[], None), "holds no games"),
    ] {
        let run = replay(input);
        assert_eq!((run.code, run.out.as_str()), (Some(1), ""), "{input}");
        assert!(run.err.contains(cause), "{cause}: {}", run.err);
    }
    assert_refused(&["replay", "no-such-game.json"], 1, "cannot read no-such-game.json");
    assert_refused(&["replay", &text("link.txt")[..200]], 1, "cut short or damaged");
    assert_refused(&["replay"], 2, "FILE");
}

#[test]
fn a_huge_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(pyk_game::MAX_FILE_BYTES as u64 + 1).unwrap();
    assert_refused(&["replay", file.path().to_str().unwrap()], 1, "larger than 16 MB");
}

#[test]
fn a_damaged_game_fails_the_run_and_the_others_are_still_checked() {
    let run = replay(&export(&[text("two-sets.json"), "{}".into(), text("finished.json")], None));
    assert_eq!(run.code, Some(1));
    assert!(run.out.contains(TWO_SETS) && run.out.ends_with(&format!("{FINISHED}\n")));
    assert!(run.err.contains("game 2: ") && run.err.contains("1 of the 3 games"), "{}", run.err);
}

#[test]
fn text_from_a_file_cannot_steer_the_terminal() {
    let (hostile, shown) = (r"a\u001b[2J\n\u202eb", r"a\u{1b}[2J\n\u{202e}b");
    assert!(replay(&text("finished.json").replace("Żaneta", hostile)).out.contains(shown));
    assert!(replay(&text("finished.json").replace("easy", hostile)).err.contains(shown));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let mut child = spawn(&["replay", "-"]);
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(text("many-games.json").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
