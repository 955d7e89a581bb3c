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
    /// What dates had before a revision, the earliest first: the first date that no longer has it,
    /// and five puzzles, each as its place among the five of now or else in full.
    earlier: Vec<(i64, String)>,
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
        (!days.is_empty() && !extras.is_empty()).then_some(Self {
            days: days.len(),
            lines,
            earlier: Vec::new(),
        })
    }

    /// This book, but with the puzzles of `old` on all days before `first_day`. There is none if
    /// either is damaged, or their cycles differ.
    pub fn succeeding(mut self, old: &Self, first_day: i64) -> Option<Self> {
        let cycle = Some(self.days as i64).filter(|_| self.days == old.days)?;
        let old_ends = old.earlier.iter().map(|&(end, _)| end).filter(|&end| end < first_day);
        let mut earlier = Vec::new();
        for end in old_ends.chain(first_day..first_day + cycle) {
            let (then, now) = (old.daily(end - cycle).ok()?, self.latest(end).ok()?);
            let brief = |puzzle: &Puzzle| match now.iter().position(|kept| kept == puzzle) {
                Some(place) => place.to_string(),
                None => puzzle.to_string(),
            };
            if then != now || end < first_day {
                earlier.push((end, then.each_ref().map(brief).join("|")));
            }
        }
        self.earlier = earlier;
        Some(self)
    }

    /// Opens a book as [`Display`](fmt::Display) writes it.
    pub fn parse(text: &str) -> Result<Self, BookError> {
        let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_ascii);
        let [days, extras, revised] = lines.next().and_then(counts).ok_or(BookError::Foreign)?;
        let mut lines: Vec<_> = lines.filter(|line| !line.is_empty()).map(str::to_owned).collect();
        // Without its line end, the last chance might have lost a digit.
        let puzzles = days * PUZZLES_A_DAY + extras;
        if lines.len() != puzzles + revised || !text.ends_with('\n') {
            return Err(BookError::Incomplete);
        }
        let dated = |line: String| {
            let (end, five) = line.split_once('|')?;
            Some((end.parse::<i32>().ok()?.into(), five.to_owned()))
        };
        let earlier = lines.drain(puzzles..).map(dated).collect::<Option<_>>();
        Ok(Self { days, lines, earlier: earlier.ok_or(BookError::Incomplete)? })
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
        let latest = self.latest(day)?;
        let cycle = self.days as i64;
        let holds =
            |&(end, _): &(i64, _)| day < end && day.rem_euclid(cycle) == end.rem_euclid(cycle);
        let Some(index) = self.earlier.iter().position(holds) else { return Ok(latest) };
        let read = |text: &str| match text.parse::<usize>() {
            Ok(place) => latest.get(place).cloned(),
            Err(_) => Puzzle::from_line(text),
        };
        let five: Option<Vec<_>> = self.earlier[index].1.split('|').map(read).collect();
        five.and_then(|five| five.try_into().ok())
            .ok_or(BookError::Unreadable(self.lines.len() + index + 1))
    }

    /// The puzzles that days with this place in the cycle have since the last revision.
    pub fn latest(&self, day: i64) -> Result<[Puzzle; PUZZLES_A_DAY], BookError> {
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

/// The days, the extras and the earlier days that the first line announces.
fn counts(header: &str) -> Option<[usize; 3]> {
    let mut parts = header.strip_prefix(TITLE)?.split(',');
    let count = |part: &str, unit| {
        let count = part.strip_suffix(unit)?.trim_ascii().parse::<u16>().ok()?;
        (count > 0).then_some(usize::from(count))
    };
    let (days, extras) = (count(parts.next()?, "days")?, count(parts.next()?, "extras")?);
    let earlier = parts.next().map_or(Some(0), |part| count(part, "earlier"))?;
    parts.next().is_none().then_some([days, extras, earlier])
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{TITLE} {} days, {} extras", self.days, self.extras())?;
        match self.earlier.len() {
            0 => writeln!(f)?,
            earlier => writeln!(f, ", {earlier} earlier")?,
        }
        for five in self.lines.chunks(PUZZLES_A_DAY) {
            writeln!(f, "\n{}", five.join("\n"))?;
        }
        self.earlier.iter().try_for_each(|(end, five)| writeln!(f, "{end}|{five}"))
    }
}
