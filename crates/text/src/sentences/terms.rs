//! What colours, players, paces and rules are called.

use pyk_bot::Level;
use pyk_game::{Pace, Seat, Seats};
use pyk_rules::{Colour, Preset, Rule, Rules};

use crate::Text;

impl Text {
    /// `Red`.
    pub fn colour(&self, colour: Colour) -> String {
        [Self::red, Self::blue, Self::yellow, Self::green][colour.index()](self)
    }

    /// `a red peg`, as the object of a capture.
    pub fn peg(&self, colour: Colour) -> String {
        [Self::red_peg, Self::blue_peg, Self::yellow_peg, Self::green_peg][colour.index()](self)
    }

    /// A person's name, a bot's unless a person has it too, or else the colour.
    pub fn holder(&self, seats: &Seats, colour: Colour) -> String {
        let name = self.name_at(seats, colour);
        let has_it = |other: Colour| other != colour && self.name_at(seats, other) == name;
        let is_unclear = !seats[colour].is_person() && seats.colours().into_iter().any(has_it);
        if is_unclear { self.colour(colour) } else { name }
    }

    /// Whose turn it is: a name that holds two colours also says which.
    pub fn player(&self, seats: &Seats, colour: Colour) -> String {
        let name = seats[colour].name();
        let holder = self.holder(seats, colour);
        match seats.0.iter().filter(|seat| name.is_some() && seat.name() == name).count() {
            2.. => format!("{holder} ({})", self.colour(colour)),
            _ => holder,
        }
    }

    /// Whoever wins with `lead`: one player, or with two sets perhaps a pair.
    pub fn side(&self, seats: &Seats, rules: Rules, lead: Colour) -> String {
        if !rules.has(Rule::Teams) {
            return self.player(seats, lead);
        }
        let partners = [lead.min(lead.opposite()), lead.max(lead.opposite())];
        let [first, second] = partners.map(|colour| self.holder(seats, colour));
        if first == second { first } else { self.pair(first, second) }
    }

    /// `Person`, `Bobo` or `Nobody`.
    pub fn seat_kind(&self, seat: &Seat) -> String {
        match seat {
            Seat::Empty => self.nobody(),
            Seat::Person(_) => self.person(),
            Seat::Bot(level) => self.bot_name(*level),
        }
    }

    /// `Easy`.
    pub fn level_name(&self, level: Level) -> String {
        match level {
            Level::Gentle => self.level_gentle(),
            Level::Easy => self.level_easy(),
            Level::Normal => self.level_normal(),
            Level::Hard => self.level_hard(),
            Level::Master => self.level_master(),
        }
    }

    /// Who sits at a table, in one line: `Ola ×2, Robi, Zuzu`.
    pub fn line_up(&self, seats: &Seats) -> String {
        let mut counted: Vec<(String, usize)> = Vec::new();
        for colour in seats.colours() {
            let label = self.name_at(seats, colour);
            match counted.iter_mut().find(|(other, _)| *other == label) {
                Some((_, times)) => *times += 1,
                None => counted.push((label, 1)),
            }
        }
        let entry = |(label, times)| if times == 1 { label } else { format!("{label} ×{times}") };
        counted.into_iter().map(entry).collect::<Vec<_>>().join(", ")
    }

    /// `Fast`.
    pub fn pace_name(&self, pace: Pace) -> String {
        match pace {
            Pace::Slow => self.pace_slow(),
            Pace::Normal => self.pace_normal(),
            Pace::Fast => self.pace_fast(),
            Pace::Instant => self.pace_instant(),
        }
    }

    /// `Must move`.
    pub fn rule_name(&self, rule: Rule) -> String {
        self.rule_words(rule).0
    }

    /// What the rule means, in a sentence or two.
    pub fn rule_meaning(&self, rule: Rule) -> String {
        self.rule_words(rule).1
    }

    fn rule_words(&self, rule: Rule) -> (String, String) {
        match rule {
            Rule::Teams => (self.teams(), self.teams_is()),
            Rule::MustMove => (self.must_move(), self.must_move_is()),
            Rule::MustCapture => (self.must_capture(), self.must_capture_is()),
            Rule::EnterOnOne => (self.enter_on_one(), self.enter_on_one_is()),
            Rule::ThreeTries => (self.three_tries(), self.three_tries_is()),
            Rule::NoJumpInFinish => (self.no_jump(), self.no_jump_is()),
            Rule::HeadStart => (self.head_start(), self.head_start_is()),
            Rule::TwoPegs => (self.two_pegs(), self.two_pegs_is()),
            Rule::SafeStart => (self.safe_start(), self.safe_start_is()),
            Rule::MineStart => (self.mine_start(), self.mine_start_is()),
            Rule::BounceFinish => (self.bounce(), self.bounce_is()),
            Rule::GenerousFinish => (self.generous(), self.generous_is()),
            Rule::MustEnter => (self.must_enter(), self.must_enter_is()),
            Rule::ClearStart => (self.clear_start(), self.clear_start_is()),
            Rule::CaptureAgain => (self.capture_again(), self.capture_again_is()),
            Rule::ThreeSixes => (self.three_sixes(), self.three_sixes_is()),
        }
    }

    /// `Classic`.
    pub fn preset_name(&self, preset: Preset) -> String {
        self.preset_words(preset).0
    }

    /// The preset's rules, in a sentence or two.
    pub fn preset_meaning(&self, preset: Preset) -> String {
        self.preset_words(preset).1
    }

    fn preset_words(&self, preset: Preset) -> (String, String) {
        match preset {
            Preset::Classic => (self.classic(), self.classic_is()),
            Preset::Trouble => (self.trouble(), self.trouble_is()),
            Preset::Chinczyk => (self.chinczyk(), self.chinczyk_is()),
            Preset::FinnishStudent => (self.finnish(), self.finnish_is()),
            Preset::Quick => (self.quick(), self.quick_is()),
            Preset::German => (self.german(), self.german_is()),
            Preset::Ludo => (self.ludo(), self.ludo_is()),
        }
    }

    /// The name of the preset with these rules, or else `House rules`.
    pub fn rules_name(&self, rules: Rules) -> String {
        Preset::of(rules).map_or_else(|| self.house_rules(), |preset| self.preset_name(preset))
    }
}
