//! Figures and lists.

use crate::Text;

/// How a language with a given tag groups digits and joins lists. The browser knows.
#[derive(Clone, Copy, Debug)]
pub struct Conventions {
    /// `1,002,030`.
    pub number: fn(&str, usize) -> String,
    /// `Ola, Jan and Ewa`.
    pub list: fn(&str, &[String]) -> String,
}

impl Conventions {
    /// Bare digits and commas, for where there is no browser.
    pub const PLAIN: Self =
        Self { number: |_, number| number.to_string(), list: |_, items| items.join(", ") };
}

impl Text {
    fn tag(&self) -> &str {
        self.bundle.locales[0].language.as_str()
    }

    /// A count.
    pub fn number(&self, number: usize) -> String {
        (self.conventions.number)(self.tag(), number)
    }

    /// A chance as `52%`. Only a certainty is 0% or 100%.
    pub fn percent(&self, chance: f32) -> String {
        match (chance * 100.0).round() as i32 {
            0 if chance > 0.0 => self.percentage("<1"),
            100 if chance < 1.0 => self.percentage(">99"),
            whole => self.percentage(whole),
        }
    }

    /// A chance as `52.4%`, since moves often differ by less than a point.
    pub fn fine_percent(&self, chance: f32) -> String {
        self.percentage(self.points(chance))
    }

    /// The size of a change in a chance, in points: `3.5` for 0.035 or −0.035.
    pub fn points(&self, change: f32) -> String {
        self.tenths(permille(change))
    }

    /// A change in a chance, in points: `+3.5` or `−0.4`.
    pub fn signed_points(&self, change: f32) -> String {
        self.signed_tenths(permille(change))
    }

    /// `3.5` for 35 or −35.
    pub fn tenths(&self, tenths: i32) -> String {
        let size = tenths.unsigned_abs();
        self.decimal(size % 10, size / 10)
    }

    /// `+3.5` for 35, for figures that were rounded so that they add up.
    pub fn signed_tenths(&self, tenths: i32) -> String {
        let sign = match tenths {
            ..0 => "−",
            0 => "",
            1.. => "+",
        };
        format!("{sign}{}", self.tenths(tenths))
    }

    /// `Ola, Jan and Ewa`.
    pub fn list(&self, items: &[String]) -> String {
        (self.conventions.list)(self.tag(), items)
    }
}

fn permille(chance: f32) -> i32 {
    (chance * 1000.0).round() as i32
}
