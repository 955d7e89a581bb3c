//! How well one person has chosen, game by game.

use std::ops::Add;

use pyk_bot::Level;
use pyk_game::coach::{Accuracy, Form, Rank, Rating, Summary, Unrated};
use pyk_game::{GameId, PersonId};
use pyk_rules::Colour;

use super::games::Catalogue;
use super::judgements::Judgements;
use super::people::People;

/// The line of a rating goes back this many games.
const MOST_GAMES: usize = 100;

/// A finished game, with the colours whose result one person gets.
#[derive(Clone, Debug)]
pub struct OwnGame {
    pub id: GameId,
    colours: Vec<Colour>,
}

/// How they chose in it.
#[derive(Clone, Copy, Debug)]
pub struct Showing {
    pub accuracy: Accuracy,
    form: Form,
    pub why_unrated: Option<WhyUnrated>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyUnrated {
    FewChoices,
    Helped(Helped),
}

/// The choices of a game that were made with help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Helped {
    ByHints(usize),
    ByUndo(usize),
    ByBoth(usize),
    /// An old record does not say which they were.
    Untold,
}

impl Helped {
    pub const fn of(moves: usize, used_hints: bool, used_undo: bool) -> Self {
        match (used_hints, used_undo) {
            (true, false) => Self::ByHints(moves),
            (false, true) => Self::ByUndo(moves),
            _ => Self::ByBoth(moves),
        }
    }
}

impl OwnGame {
    /// The latest first.
    pub fn all(person: PersonId, games: &Catalogue, people: &People) -> Vec<Self> {
        let finished = games.counted().filter(|game| game.winner().is_some());
        let own = |game: &Summary| Self { id: game.id, colours: own_colours(game, person, people) };
        finished.map(own).filter(|game| !game.colours.is_empty()).collect()
    }

    /// Once it has been judged.
    pub fn showing(&self, games: &Catalogue, judgements: &Judgements) -> Option<Showing> {
        let game = games.get(self.id)?;
        let (accuracies, forms) = (judgements.accuracies(game)?, judgements.forms(game)?);
        let accuracy = self.colours.iter().map(|&colour| accuracies[colour]).reduce(Add::add)?;
        let form = self.colours.iter().map(|colour| forms[colour.index()]).reduce(Add::add)?;
        let why_unrated = form.why_unrated().map(|why| match why {
            Unrated::FewChoices => WhyUnrated::FewChoices,
            Unrated::UntoldHelp => WhyUnrated::Helped(Helped::Untold),
            Unrated::Helped(moves) => {
                WhyUnrated::Helped(Helped::of(moves as usize, game.used_hints, game.used_undo))
            }
        });
        Some(Showing { accuracy, form, why_unrated })
    }
}

/// The colours whose result `person` gets.
pub(super) fn own_colours(game: &Summary, person: PersonId, people: &People) -> Vec<Colour> {
    let is_own = |&colour: &Colour| {
        let holder = game.credited[colour].person();
        holder.is_some_and(|holder| people.today(holder, game.created).id == Some(person))
    };
    Colour::ALL.into_iter().filter(is_own).collect()
}

/// The rating after each of `own` that counts, the oldest first.
pub fn ratings(own: &[OwnGame], games: &Catalogue, judgements: &Judgements) -> Vec<Rating> {
    let forms = own.iter().filter_map(|game| Some(game.showing(games, judgements)?.form));
    let mut forms: Vec<Form> = forms.filter(Form::counts).take(MOST_GAMES).collect();
    forms.reverse();
    Rating::line(&forms).into_iter().map(|(_, rating)| rating).collect()
}

/// The strongest bot that someone chooses as well as.
pub fn level_reached(rating: &Rating) -> Option<Level> {
    match rating.rank() {
        Rank::Below => None,
        Rank::At(level) | Rank::Between(level, _) => Some(level),
    }
}
