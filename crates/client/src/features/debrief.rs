//! The coach's one line on the podium: how a player chose, beside their own recent games.

use std::cmp::Ordering;
use std::ops::Add;

use pyk_bot::Level;
use pyk_game::coach::{Accuracy, Rating, Verdict};
use pyk_game::{Game, Person};

use crate::data::games::{Catalogue, Games};
use crate::data::judgements::Judgements;
use crate::data::people::People;
use crate::data::rating::{OwnGame, Showing, WhyUnrated, level_reached, ratings};
use crate::data::{Change, Data};
use crate::feature::{Event, Feature};
use crate::response::Response;

/// An accuracy within this many points of someone's recent one is as usual.
const AS_USUAL: i16 = 4;

#[derive(Default)]
pub struct Debrief {
    /// The player's games from this one back.
    games: Vec<OwnGame>,
    view: View,
}

#[derive(Clone, Debug)]
pub enum Input {}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// Whom the line is about. It is known from the game alone, so that its room can be kept free.
    pub player: Option<Person>,
    /// Whether other people played too.
    pub is_in_company: bool,
    /// There is none until their recent games have been judged.
    pub remark: Option<Remark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Their rating has never been at this level before.
    NewLevel(Level),
    /// With how that compares to their recent games, if they have any.
    Chose(Verdict, Option<Ordering>),
    Unrated(WhyUnrated),
}

pub struct Needs<'a> {
    judgements: &'a mut Judgements,
    games: &'a Games,
    people: &'a People,
}

impl Feature for Debrief {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        Needs { judgements: &mut data.judgements, games: &data.games, people: &data.people }
    }

    fn update(&mut self, event: Event<Input>, needs: Needs) -> Response {
        match event {
            Event::Opened | Event::Changed(Change::Catalogue | Change::People) => self.ask(needs),
            Event::Changed(Change::Judgement) => {
                self.view.remark = self.remark(needs.games.catalogue(), needs.judgements);
            }
            Event::Closed => needs.judgements.want(Vec::new()),
            Event::Reply(..) | Event::Changed(_) | Event::Covered(_) => {}
        }
        Response::default()
    }

    fn view(&self, _: &Data) -> View {
        self.view.clone()
    }
}

impl Debrief {
    /// Finds the player and their games, and has the recent ones judged.
    fn ask(&mut self, Needs { judgements, games, people }: Needs) {
        *self = Self::default();
        let is_rated = |game: &&Game| game.is_over() && game.winner().is_some();
        let Some(game) = games.current().filter(is_rated).filter(|it| !it.is_practice()) else {
            return;
        };
        self.view.player = player(game, people);
        self.view.is_in_company = game.credited().people().len() > 1;
        let id = self.view.player.as_ref().and_then(|player| player.id);
        let Some(id) = id.filter(|_| games.catalogue().is_complete()) else { return };
        let all = OwnGame::all(id, games.catalogue(), people).into_iter();
        self.games = all.skip_while(|own| own.id != game.id()).collect();
        judgements.want(self.recent().iter().map(|game| game.id).collect());
    }

    /// This game, and as many before it as a rating rests on.
    fn recent(&self) -> &[OwnGame] {
        &self.games[..self.games.len().min(Rating::RECENT_GAMES + 1)]
    }

    fn remark(&self, games: &Catalogue, judgements: &Judgements) -> Option<Remark> {
        let showings = self.recent().iter().map(|game| game.showing(games, judgements));
        let showings: Vec<Showing> = showings.collect::<Option<_>>()?;
        let (this, earlier) = showings.split_first()?;
        let chose = this.accuracy.percent().map(|percent| {
            let usual = earlier.iter().map(|it| it.accuracy).fold(Accuracy::default(), Add::add);
            // A handful of choices says nothing beside whole games.
            let usual = usual.percent().filter(|_| this.why_unrated.is_none());
            Remark::Chose(Verdict::of(percent), usual.map(|it| compare(percent, it)))
        });
        match this.why_unrated {
            Some(why @ WhyUnrated::Helped(_)) => Some(Remark::Unrated(why)),
            Some(why @ WhyUnrated::FewChoices) => chose.or(Some(Remark::Unrated(why))),
            None => new_level(&ratings(&self.games, games, judgements))
                .map(Remark::NewLevel)
                .or(chose)
                .or(Some(Remark::Unrated(WhyUnrated::FewChoices))),
        }
    }
}

/// The one person of this device who played. Around a shared screen nobody is singled out, and a
/// little one is not judged.
fn player(game: &Game, people: &People) -> Option<Person> {
    let seats = people.seats_today(&game.credited(), game.created());
    let judged = || seats.0.iter().filter_map(|seat| seat.person()).filter(|it| !it.is_little);
    let mut here = people.all().filter_map(|one| judged().find(|it| it.id == Some(one.id())));
    here.next().filter(|_| here.next().is_none()).cloned()
}

fn compare(percent: u8, usual: u8) -> Ordering {
    let lead = i16::from(percent) - i16::from(usual);
    if lead.abs() <= AS_USUAL { Ordering::Equal } else { lead.cmp(&0) }
}

fn new_level(ratings: &[Rating]) -> Option<Level> {
    let (now, earlier) = ratings.split_last()?;
    level_reached(now).filter(|&level| earlier.iter().all(|it| level_reached(it) < Some(level)))
}
