//! Long lists, shown twenty rows at a time.

const ROWS_AT_A_TIME: usize = 20;

/// The part of a list that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Paged<T> {
    pub rows: Vec<T>,
    pub has_more: bool,
}

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), has_more: false }
    }
}

/// How often "Show more" has lengthened a list.
#[derive(Clone, Copy, Debug, Default)]
pub struct Paging(usize);

impl Paging {
    pub const fn show_more(&mut self) {
        self.0 += 1;
    }

    pub fn page<T>(self, all: &mut dyn Iterator<Item = T>) -> Paged<T> {
        let rows = all.take(ROWS_AT_A_TIME * (1 + self.0)).collect();
        Paged { rows, has_more: all.next().is_some() }
    }
}
