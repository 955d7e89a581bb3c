//! Figures and lists. Their marks and joining words are messages, so they follow the language.

use crate::Text;

impl Text {
    /// A count, in groups of three digits from 10,000 on.
    pub fn number(&self, number: usize) -> String {
        if number < 10_000 { number.to_string() } else { self.grouped(number) }
    }

    fn grouped(&self, number: usize) -> String {
        match number / 1000 {
            0 => number.to_string(),
            high => self.thousands(self.grouped(high), format!("{:03}", number % 1000)),
        }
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
        let Some((last, others)) = items.split_last() else { return String::new() };
        let others = others.iter().cloned().reduce(|first, second| self.list_comma(first, second));
        others.map_or_else(|| last.clone(), |others| self.pair(others, last))
    }
}

fn permille(chance: f32) -> i32 {
    (chance * 1000.0).round() as i32
}
