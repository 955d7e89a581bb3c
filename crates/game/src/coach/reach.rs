//! Who could capture whom with one pop, whoever's turn it is.

use pyk_rules::{Choice, Colour, Die, Effect, Move, Position, Step};

/// A capture that one pop would allow.
struct Threat {
    hunter: Colour,
    from: Step,
    prey: Colour,
    /// In the prey's steps.
    at: Step,
}

/// What a position offers one colour and what it exposes it to.
pub(super) struct Reach {
    colour: Colour,
    threats: Vec<Threat>,
    /// How many faces would take one of its pegs into the finish.
    pub finishing_faces: usize,
}

impl Reach {
    /// Asks the move generator, so that every house rule counts.
    pub fn of(position: &Position, colour: Colour) -> Self {
        let mut reach = Self { colour, threats: Vec::new(), finishing_faces: 0 };
        let pegs = Colour::ALL.map(|colour| position.steps(colour));
        for hunter in position.colours() {
            let Ok(to_pop) = Position::new(pegs, hunter, 0, position.rules()) else { continue };
            for die in Die::ALL {
                let mut finishes = false;
                for choice in to_pop.choices(die).peg_moves() {
                    let Move::Peg { from, to } = choice.mv() else { continue };
                    finishes |= !from.is_home() && to.is_home();
                    if let Some((prey, at)) = victim(&choice) {
                        reach.threats.push(Threat { hunter, from, prey, at });
                    }
                }
                reach.finishing_faces += usize::from(finishes && hunter == colour);
            }
        }
        reach
    }

    /// Whether `hunter` could capture the colour's peg on `step`.
    pub fn is_exposed(&self, step: Step, hunter: Colour) -> bool {
        self.threats.iter().any(|t| (t.hunter, t.prey, t.at) == (hunter, self.colour, step))
    }

    /// The steps that the colour stands to lose, added up over every threat.
    pub fn risk(&self) -> u32 {
        let against = self.threats.iter().filter(|threat| threat.prey == self.colour);
        against.map(|threat| u32::from(threat.at.number())).sum()
    }

    /// Whether the colour's peg on `step` could capture a peg of `prey`.
    pub fn hunts(&self, step: Step, prey: Colour) -> bool {
        self.threats.iter().any(|t| (t.hunter, t.from, t.prey) == (self.colour, step, prey))
    }

    /// In how many ways the colour could capture a peg of `prey`.
    pub fn shots_at(&self, prey: Colour) -> usize {
        self.threats.iter().filter(|t| (t.hunter, t.prey) == (self.colour, prey)).count()
    }
}

/// The colour that a move captures, and how far that peg had come.
pub(super) fn victim(choice: &Choice) -> Option<(Colour, Step)> {
    match (choice.effect(), choice.mv()) {
        (Effect::Capture(prey), Move::Peg { to, .. }) => {
            Some((prey, to.seen_by(choice.colour(), prey)?))
        }
        _ => None,
    }
}
