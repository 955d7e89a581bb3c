use std::fmt;

use crate::Puzzle;

/// How many puzzles a day has.
pub const PUZZLES_A_DAY: usize = 5;
const TITLE: &str = "Pyk! puzzles 1:";

/// Puzzles for a cycle of days, and extra ones that belong to no day.
///
/// A line is read only when its puzzle is asked for, so opening the book costs next to nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    days: usize,
    /// The days' puzzles and then the extra ones. Neither part is empty.
    lines: Vec<String>,
}

/// Why a text is not a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    /// The first line is not that of a book in this format.
    #[error("this is not a puzzle book")]
    Foreign,
    /// There are not as many whole lines as the first one says.
    #[error("the puzzle book is not whole")]
    Incomplete,
    /// The puzzle with this number, counted from 1, makes no sense.
    #[error("puzzle {0} of the book cannot be read")]
    Unreadable(usize),
}

impl Book {
    /// The book of these puzzles, if there is at least one day and one extra.
    pub fn new(days: &[[Puzzle; PUZZLES_A_DAY]], extras: &[Puzzle]) -> Option<Self> {
        let lines = days.iter().flatten().chain(extras).map(Puzzle::to_string).collect();
        (!days.is_empty() && !extras.is_empty()).then_some(Self { days: days.len(), lines })
    }

    /// Opens a book as [`Display`](fmt::Display) writes it.
    pub fn parse(text: &str) -> Result<Self, BookError> {
        let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_ascii);
        let (days, extras) = lines.next().and_then(counts).ok_or(BookError::Foreign)?;
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).map(str::to_owned).collect();
        // Without its line end, the last chance might have lost a digit.
        let is_whole = lines.len() == days * PUZZLES_A_DAY + extras && text.ends_with('\n');
        is_whole.then_some(Self { days, lines }).ok_or(BookError::Incomplete)
    }

    /// After this many days the daily puzzles come round again.
    pub fn days(&self) -> usize {
        self.days
    }

    /// How many extra puzzles there are.
    pub fn extras(&self) -> usize {
        self.lines.len() - self.days * PUZZLES_A_DAY
    }

    /// The puzzles of a day, from easy to hard. Day 0 is 1 January 1970.
    pub fn daily(&self, day: i64) -> Result<[Puzzle; PUZZLES_A_DAY], BookError> {
        let first = day.rem_euclid(self.days as i64) as usize * PUZZLES_A_DAY;
        let [a, b, c, d, e] = std::array::from_fn(|place| self.puzzle(first + place));
        Ok([a?, b?, c?, d?, e?])
    }

    /// A puzzle that is in no day's five. Past the last one, `index` begins again.
    pub fn extra(&self, index: usize) -> Result<Puzzle, BookError> {
        self.puzzle(self.days * PUZZLES_A_DAY + index % self.extras())
    }

    fn puzzle(&self, index: usize) -> Result<Puzzle, BookError> {
        Puzzle::from_line(&self.lines[index]).ok_or(BookError::Unreadable(index + 1))
    }
}

/// The days and the extras that the first line announces.
fn counts(header: &str) -> Option<(usize, usize)> {
    let (days, extras) = header.strip_prefix(TITLE)?.strip_suffix("extras")?.split_once("days,")?;
    let count = |text: &str| text.trim_ascii().parse::<u16>().ok().filter(|&count| count > 0);
    Some((count(days)?.into(), count(extras)?.into()))
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{TITLE} {} days, {} extras", self.days, self.extras())?;
        for five in self.lines.chunks(PUZZLES_A_DAY) {
            writeln!(f, "\n{}", five.join("\n"))?;
        }
        Ok(())
    }
}
