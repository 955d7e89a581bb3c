use crate::{Rule, Rules};

/// A well-known set of house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    /// No house rule.
    Classic,
    /// A peg that can move must move.
    Trouble,
    /// As Trouble, with three tries to get out.
    Chinczyk,
    /// As Chińczyk, with mines on the start holes.
    FinnishStudent,
    /// The short game: two pegs each, and little waiting.
    Quick,
    /// As Chińczyk, and a peg must enter and then clear the start.
    German,
    /// As Trouble, with safe starts, a pop for a capture, and no third 6.
    Ludo,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Trouble,
        Self::Chinczyk,
        Self::FinnishStudent,
        Self::Quick,
        Self::German,
        Self::Ludo,
    ];

    /// The rules that the preset stands for.
    pub const fn rules(self) -> Rules {
        let must_move = Rules::CLASSIC.with(Rule::MustMove);
        match self {
            Self::Classic => Rules::CLASSIC,
            Self::Trouble => must_move,
            Self::Chinczyk => must_move.with(Rule::ThreeTries),
            Self::FinnishStudent => must_move.with(Rule::ThreeTries).with(Rule::MineStart),
            Self::Quick => must_move
                .with(Rule::EnterOnOne)
                .with(Rule::HeadStart)
                .with(Rule::TwoPegs)
                .with(Rule::GenerousFinish),
            Self::German => {
                must_move.with(Rule::MustEnter).with(Rule::ClearStart).with(Rule::ThreeTries)
            }
            Self::Ludo => {
                must_move.with(Rule::CaptureAgain).with(Rule::ThreeSixes).with(Rule::SafeStart)
            }
        }
    }

    /// The preset with exactly these house rules, with or without two sets.
    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.rules() == rules.without(Rule::Teams))
    }
}
