mod review;

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use pyk_game::{Game, MAX_FILE_BYTES, Phase, Seat, SeatChange, Series, import};
use pyk_rules::{Colour, Rules};

use crate::note;

#[derive(clap::Args)]
pub struct Args {
    /// A file of one game or many, a file with a link in it, a link itself, or - for standard input
    file: PathBuf,
    /// Also print win chances, turning points, costly moves, luck and skill, and the dice
    #[arg(long)]
    review: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let (source, bytes) = read(&args.file);
    let unreadable =
        |why: &dyn ToString| anyhow!("cannot read {source}: {}", plain(&why.to_string()));
    let games = import(&bytes.map_err(|why| unreadable(&why))?).map_err(|why| unreadable(&why))?;
    let count = games.len();
    ensure!(count > 0, "{source} holds no games");

    let out = &mut BufWriter::new(io::stdout().lock());
    let mut damaged = 0;
    for (index, game) in games.enumerate() {
        match game {
            Ok(game) => {
                write!(out, "{}", if index > damaged { "\n" } else { "" })?;
                write_game(out, &game, args.review).context("cannot write the result")?;
            }
            Err(why) if count == 1 => return Err(unreadable(&why)),
            Err(why) => {
                note(format_args!("error: game {}: {}", index + 1, plain(&why.to_string())));
                damaged += 1;
            }
        }
    }
    ensure!(damaged == 0, "{damaged} of the {count} games in {source} cannot be read");
    Ok(())
}

/// What to call the input, and as much of it as shows whether it is too large.
fn read(path: &Path) -> (String, io::Result<Vec<u8>>) {
    let take = |reader: &mut dyn Read| {
        let mut bytes = Vec::new();
        reader.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let text = path.to_string_lossy();
    if text == "-" {
        ("standard input".into(), take(&mut io::stdin()))
    } else if (text.contains("://") || text.contains("#game=")) && !path.exists() {
        ("the link".into(), Ok(text.into_owned().into()))
    } else {
        (plain(&text), File::open(path).and_then(|mut file| take(&mut file)))
    }
}

fn write_game(out: &mut dyn Write, game: &Game, with_review: bool) -> io::Result<()> {
    let rules = match game.rules() {
        Rules::CLASSIC => "Classic".into(),
        rules => rules.to_string(),
    };
    let seats = game.first_seats();
    let players: Vec<String> = seats.colours().into_iter().map(|c| player(c, &seats[c])).collect();
    let marks = [
        (game.is_practice(), ", practice"),
        (game.used_hints(), ", hints used"),
        (game.used_undo(), ", undo used"),
        (game.is_last_round(), ", in its last round"),
        (game.is_time_up(), ", ended by a last round"),
    ];
    let marks: String = marks.iter().filter(|(is_set, _)| *is_set).map(|(_, mark)| *mark).collect();
    writeln!(out, "Game {}{marks}", game.id())?;
    writeln!(out, "Players: {}", players.join(", "))?;
    for SeatChange { turn, colour, seat, .. } in game.seat_changes() {
        let pop = turn.min(&game.turns().len()) + 1;
        writeln!(out, "  from pop {pop}: {}", player(*colour, seat))?;
    }
    writeln!(out, "Rules: {rules}")?;
    if let Some(series) = game.setup().series {
        writeln!(out, "Series: {}, {}", series.id(), goal(series))?;
    }
    writeln!(out, "Pops: {}, all legal", game.pops())?;
    if with_review {
        review::write(out, game)?;
    }
    if game.is_played_on() || game.is_time_up() {
        writeln!(out, "Places: {}", places(game))?;
    }
    match game.phase() {
        Phase::Opening(colour) => writeln!(out, "Next: {colour} pops for who begins"),
        Phase::Pop(colour) => writeln!(out, "Next: {colour} pops"),
        Phase::Move(c) => writeln!(out, "Next: {} moves with a {}", c.position().turn(), c.die()),
        Phase::Over(leader) if !game.has_won(leader) => writeln!(out, "Winner: none"),
        Phase::Over(winner) => writeln!(out, "Winner: {}", side(game, winner)),
    }?;
    writeln!(out, "{}", game.position())?;
    out.flush()
}

fn goal(series: Series) -> String {
    let ladder = if series.is_ladder() { ", on the ladder" } else { "" };
    match series.wins_needed() {
        0 => format!("a running score{ladder}"),
        wins => format!("first to {wins}{ladder}"),
    }
}

/// The places that are decided: all of them once the game is over.
fn places(game: &Game) -> String {
    let is_over = matches!(game.phase(), Phase::Over(_));
    let decided = if is_over { usize::MAX } else { game.placed().len() };
    let places = game.places().into_iter().take(decided);
    places
        .map(|standing| format!("{}. {}", standing.place, side(game, standing.side)))
        .collect::<Vec<_>>()
        .join(", ")
}

fn player(colour: Colour, seat: &Seat) -> String {
    match (seat, seat.name()) {
        (Seat::Bot(level), _) => format!("{colour} ({level} bot)"),
        (_, Some(name)) => format!("{colour} ({})", plain(name)),
        _ => colour.to_string(),
    }
}

/// `red`, or with two sets `red+yellow`.
fn side(game: &Game, colour: Colour) -> String {
    let start = game.first_position();
    let allies = start.colours().filter(|&other| start.allied(colour, other));
    allies.map(Colour::name).collect::<Vec<_>>().join("+")
}

/// Text from a file, with whatever could steer a terminal, end the line or turn it round escaped.
fn plain(text: &str) -> String {
    let is_layout = |c| matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let show = |c: char| match c.is_control() || is_layout(c) {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.chars().map(show).collect()
}
