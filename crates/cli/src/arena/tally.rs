//! Wins and their spread. Games that share dice are not independent, so the unit is the deal.

/// With fewer deals, the normal approximation would mislead.
const FEWEST_DEALS: u64 = 30;
const Z_95: f64 = 1.96;

/// Whole numbers only, so that the order of merging cannot change the result.
#[derive(Default)]
pub struct Tally {
    deals: u64,
    pub games: u64,
    pub pops: u64,
    pub longest: u64,
    /// For each level, the sums over deals of its wins and of their square.
    wins: [u64; 4],
    squared_wins: [u64; 4],
}

impl Tally {
    pub fn of_deal(wins: [u64; 4], lengths: &[u64]) -> Self {
        Self {
            deals: 1,
            games: lengths.len() as u64,
            pops: lengths.iter().sum(),
            longest: lengths.iter().copied().max().unwrap_or(0),
            wins,
            squared_wins: wins.map(|wins| wins * wins),
        }
    }

    pub fn merge(&self, other: &Self) -> Self {
        Self {
            deals: self.deals + other.deals,
            games: self.games + other.games,
            pops: self.pops + other.pops,
            longest: self.longest.max(other.longest),
            wins: std::array::from_fn(|level| self.wins[level] + other.wins[level]),
            squared_wins: std::array::from_fn(|l| self.squared_wins[l] + other.squared_wins[l]),
        }
    }

    /// A level's share of wins, and half the width of its 95% interval if there are deals enough.
    pub fn win_rate(&self, level: usize, seats_per_deal: u32) -> (f64, Option<f64>) {
        let (deals, seats) = (self.deals as f64, f64::from(seats_per_deal));
        let mean = self.wins[level] as f64 / deals;
        let variance = (self.squared_wins[level] as f64 - deals * mean * mean) / (deals - 1.0);
        let margin = Z_95 * (variance.max(0.0) / deals).sqrt() / seats;
        (mean / seats, (self.deals >= FEWEST_DEALS).then_some(margin))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(deals: u64) -> Tally {
        let deals = (0..deals).map(|deal| Tally::of_deal([deal % 2, 0, 0, 0], &[deal]));
        deals.fold(Tally::default(), |sum, deal| sum.merge(&deal))
    }

    #[test]
    fn a_fair_coin_gets_the_textbook_interval() {
        let (rate, margin) = tally(10_000).win_rate(0, 1);
        assert_eq!(rate, 0.5);
        assert!((margin.unwrap() - 0.0098).abs() < 1e-5, "{margin:?}");
    }

    #[test]
    fn a_few_deals_get_no_interval() {
        assert_eq!(tally(4).win_rate(0, 2), (0.25, None));
    }
}
