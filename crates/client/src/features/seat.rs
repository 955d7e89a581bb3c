//! The sheet of one seat: who plays a colour, in the game on the screen or else in the next.

mod candidates;

use pyk_game::{Game, Person, PersonId, Refusal, Seat};
use pyk_invite::Order;
use pyk_rules::Colour;

pub use self::candidates::{Candidate, Candidates};
use crate::components::person_form::{FormInput, FormView, PersonForm};
use crate::data::games::Games;
use crate::data::people::{Member, People};
use crate::data::seating::{LastSeating, as_little_one, is_little};
use crate::data::settings::Settings;
use crate::data::tables::Tables;
use crate::data::{Change, Data};
use crate::effect::{Claim, Effect, Focus};
use crate::feature::{Event, Feature};
use crate::notice::Notice;
use crate::response::{Navigation, Response};

pub struct SeatSheet {
    colour: Colour,
    form: Option<PersonForm>,
    /// Who sits down as soon as another tab has handed the game over.
    waiting: Option<Seat>,
}

#[derive(Clone, Debug)]
pub enum Input {
    Sit(Seat),
    /// Opens the form for someone new, who then sits down.
    AddPerson,
    /// Opens the form for whoever sits here.
    ChangePerson,
    Form(FormInput),
    CloseForm,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// There are none once the colour's race is over.
    pub candidates: Option<Candidates>,
    pub form: Option<FormView>,
    /// Who sits here, if they are remembered.
    pub member: Option<Seat>,
}

pub struct Needs<'a> {
    games: &'a mut Games,
    people: &'a mut People,
    settings: &'a mut Settings,
    tables: &'a mut Tables,
    last_seating: &'a mut Option<LastSeating>,
}

impl Feature for SeatSheet {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        let Data { games, people, settings, tables, last_seating, .. } = data;
        Needs { games, people, settings, tables, last_seating }
    }

    fn update(&mut self, event: Event<Input>, needs: Needs) -> Response {
        match event {
            Event::Input(input) => Response::without_notice().and(self.take(input, needs)),
            Event::Changed(Change::Lock) if needs.games.is_played_here() => {
                self.waiting.take().map(|seat| self.sit(seat, needs)).into()
            }
            Event::Closed => match self.form.as_mut().map(|form| form.keep_name(needs.people)) {
                Some(Ok(true)) => record_names(needs),
                Some(Err(objection)) => Notice::BadName(objection).into(),
                Some(Ok(false)) | None => Response::default(),
            },
            Event::Opened | Event::Reply(..) | Event::Changed(_) | Event::Covered(_) => {
                Response::default()
            }
        }
    }

    fn view(&self, Data { games, people, settings, .. }: &Data) -> View {
        let (game, person) = (games.current(), self.person(games, people, settings));
        let member = person.as_ref().and_then(|person| people.get(person.id?));
        // In a game, the switch shows what holds in that game.
        let recorded = person.as_ref().filter(|_| game.is_some()).map(|person| person.is_little);
        let form = |form: &PersonForm| {
            let view = form.view(people);
            FormView {
                is_little: recorded.filter(|_| !view.is_new).unwrap_or(view.is_little),
                ..view
            }
        };
        View {
            candidates: Candidates::of(self.colour, game, &settings.next_game, people),
            form: self.form.as_ref().map(form),
            member: member.map(Member::seat),
        }
    }
}

impl SeatSheet {
    pub const fn new(colour: Colour) -> Self {
        Self { colour, form: None, waiting: None }
    }

    fn person(&self, games: &Games, people: &People, settings: &Settings) -> Option<Person> {
        let seats = match games.current() {
            Some(game) => people.seats_today(game.seats(), game.created()),
            None => settings.next_game.setup(people).seats,
        };
        seats[self.colour].person().cloned()
    }

    fn take(&mut self, input: Input, needs: Needs) -> Response {
        let person = self.person(needs.games, needs.people, needs.settings);
        self.form = match input {
            Input::Sit(seat) => return self.sit(seat, needs),
            Input::Form(input) => return self.fill_in(input, needs),
            Input::AddPerson => Some(PersonForm::new(None)),
            Input::ChangePerson => person.map(|person| PersonForm::new(person.id)),
            Input::CloseForm => None,
        };
        Focus::Home.into()
    }

    fn fill_in(&mut self, input: FormInput, needs: Needs) -> Response {
        let Some(form) = &mut self.form else { return Response::default() };
        let is_new = form.member(needs.people).is_none();
        if let (&FormInput::SetLittle(on), Some(member)) = (&input, form.member(needs.people)) {
            match needs.games.current().and_then(|game| needs.tables.of_mut(game.id())) {
                Some(table) => {
                    table.order(Order::Introduce(Person { is_little: on, ..member.person() }))
                }
                None => record_little_one(member.id(), on, needs.games, needs.people),
            }
        }
        match form.update(input, needs.people) {
            Err(objection) => Response::from(Focus::Keep).and(Notice::BadName(objection)),
            Ok(None) => form.view(needs.people).namesake.map(|_| Focus::Home).into(),
            Ok(Some(id)) => {
                self.form = None;
                match needs.people.get(id).map(Member::seat).filter(|_| is_new) {
                    Some(newcomer) => self.sit(newcomer, needs),
                    None => record_names(needs).and(Focus::Home),
                }
            }
        }
    }

    fn sit(&mut self, seat: Seat, needs: Needs) -> Response {
        let (Needs { games, people, settings, tables, last_seating }, colour) =
            (needs, self.colour);
        let Some(id) = games.current().map(Game::id) else {
            settings.change(|all| all.next_game.sit(colour, seat, people, last_seating));
            return Navigation::CloseSheet.into();
        };
        if games.current().is_some_and(candidates::has_fixed_seats) {
            return Navigation::CloseSheet.into();
        }
        if let Some(table) = tables.of_mut(id) {
            return table
                .seat(colour, seat)
                .map_or_else(Into::into, |()| Navigation::CloseSheet.into());
        }
        let outcome = games.edit_current(|game| {
            let is_little = is_little(&seat) || is_for_children(game, people);
            people.identify(game);
            game.change_seat(colour, as_little_one(seat.clone(), is_little))
        });
        match outcome {
            Some(Ok(())) => Navigation::CloseSheet.into(),
            Some(Err(Refusal::TooManySeatChanges)) => Notice::TooManySeatChanges.into(),
            // The race has ended meanwhile, which the sheet now says.
            Some(Err(_)) => Focus::Keep.into(),
            None => {
                self.waiting = Some(seat);
                Effect::Claim(id, Claim::Steal).into()
            }
        }
    }
}

/// Whether everyone is a little one, and someone only by the kind of game.
fn is_for_children(game: &Game, people: &People) -> bool {
    let seats = people.seats_today(&game.credited(), game.created());
    let everyone = || seats.0.iter().filter_map(Seat::person);
    let has_switch_on =
        |one: &Person| one.id.and_then(|id| people.get(id)).is_some_and(|it| it.person().is_little);
    everyone().all(|one| one.is_little) && !everyone().all(has_switch_on)
}

fn record_little_one(id: PersonId, is_little: bool, games: &mut Games, people: &People) {
    games.edit_current(|game| {
        let created = game.created();
        game.update_people(|person| {
            if people.today(person, created).id == Some(id) {
                person.is_little = is_little;
            }
        });
        Ok::<(), ()>(())
    });
}

/// A new name or face at the table goes into the game's record too, and so into its file and link.
/// Across devices the table writes it there.
fn record_names(Needs { games, people, tables, .. }: Needs) -> Response {
    if games.current().is_some_and(|game| tables.of(game.id()).is_some()) {
        return Response::default();
    }
    games.edit_current(|game| {
        let before = game.clone();
        people.identify(game);
        if *game == before { Err(()) } else { Ok(()) }
    });
    Response::default()
}
