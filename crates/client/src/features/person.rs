//! The sheet of one person: adding, changing, merging, splitting and removing them.

use pyk_game::coach::Summary;
use pyk_game::{PersonId, Seat};

use crate::components::person_form::{FormInput, FormView, PersonForm};
use crate::data::Data;
use crate::data::games::Catalogue;
use crate::data::helpers::{Helper, Helpers, helpers_of, set_helper};
use crate::data::people::{Member, People};
use crate::data::settings::Settings;
use crate::effect::Focus;
use crate::feature::{Event, Feature};
use crate::notice::Notice;
use crate::response::{Navigation, Response};

pub struct PersonSheet {
    form: PersonForm,
    /// Whom they may be the same person as, and whether the two have played in one game.
    asked: Option<(PersonId, bool)>,
}

#[derive(Clone, Debug)]
pub enum Input {
    Form(FormInput),
    SetHelper(Helper, bool),
    /// Asks whether to merge them into this person, or takes the question back.
    Ask(Option<PersonId>),
    Merge,
    /// Gives someone who was merged into them their own games back.
    Split(PersonId),
    Remove,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub form: FormView,
    /// A newcomer has none yet, and a little one none to choose.
    pub helpers: Option<Helpers>,
    /// The owner cannot be.
    pub can_be_removed: bool,
    pub others: Vec<(PersonId, Seat)>,
    pub merged: Vec<(PersonId, Seat)>,
    pub question: Option<MergeQuestion>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MergeQuestion {
    pub double: Seat,
    pub kept: Seat,
    /// Then they are hardly one person.
    pub have_met: bool,
}

pub struct Needs<'a> {
    games: &'a Catalogue,
    people: &'a mut People,
    settings: &'a mut Settings,
}

impl Feature for PersonSheet {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        let Data { games, people, settings, .. } = data;
        Needs { games: games.catalogue(), people, settings }
    }

    fn update(&mut self, event: Event<Input>, needs: Needs) -> Response {
        match event {
            Event::Input(input) => Response::without_notice().and(self.take(input, needs)),
            Event::Closed => self.form.keep_name(needs.people).err().map(Notice::BadName).into(),
            Event::Opened | Event::Reply(..) | Event::Changed(_) | Event::Covered(_) => {
                Response::default()
            }
        }
    }

    fn view(&self, Data { people, settings, .. }: &Data) -> View {
        let member = self.form.member(people);
        let id = member.map(Member::id);
        let entry = |member: &Member| (member.id(), member.seat());
        let question = |(kept, have_met)| {
            Some(MergeQuestion { double: member?.seat(), kept: people.get(kept)?.seat(), have_met })
        };
        let is_other = |other: &&Member| id.is_some_and(|id| id != other.id());
        View {
            form: self.form.view(people),
            helpers: member
                .map(Member::person)
                .filter(|person| !person.is_little)
                .map(|person| helpers_of(&person, None, people, settings)),
            can_be_removed: id.is_some_and(|id| id != people.owner().id()),
            others: people.all().filter(is_other).map(entry).collect(),
            merged: id.map(|id| people.merged_into(id).map(entry).collect()).unwrap_or_default(),
            question: self.asked.and_then(question),
        }
    }
}

impl PersonSheet {
    /// For someone new there is no `id`.
    pub const fn new(id: Option<PersonId>) -> Self {
        Self { form: PersonForm::new(id), asked: None }
    }

    fn take(&mut self, input: Input, Needs { games, people, settings }: Needs) -> Response {
        let close = || Response::from(Navigation::CloseSheet);
        let member = self.form.member(people).map(|member| (member.id(), member.person()));
        match (input, member) {
            (Input::Form(input), _) => match self.form.update(input, people) {
                Ok(Some(_)) => return close(),
                Ok(None) if self.form.view(people).namesake.is_some() => return Focus::Home.into(),
                Ok(None) => {}
                Err(objection) => {
                    return Response::from(Focus::Keep).and(Notice::BadName(objection));
                }
            },
            (Input::SetHelper(helper, on), Some((_, person))) => {
                set_helper((helper, on), &person, None, people, settings);
            }
            (Input::Ask(other), Some((id, _))) => {
                let have_met = |other| games.all().any(|game| sit_apart(game, [id, other], people));
                self.asked = other.map(|other| (other, have_met(other)));
                return Focus::Home.into();
            }
            (Input::Merge, Some((id, person))) => {
                let kept = self.asked.and_then(|(kept, _)| people.get(kept));
                if let Some((kept, name)) = kept.map(|kept| (kept.id(), kept.name().clone())) {
                    // A name that was typed for the double is not for the one who is kept.
                    self.form = PersonForm::new(Some(id));
                    people.merge(id, kept);
                    return close().and(Notice::Merged { id, double: person.name, kept: name });
                }
            }
            (Input::Split(double), _) => people.split(double),
            (Input::Remove, Some((id, person))) if id != people.owner().id() => {
                people.set_removed(id, true);
                return close().and(Notice::Removed(id, person.name));
            }
            (Input::Remove, _) | (_, None) => {}
        }
        Focus::Keep.into()
    }
}

/// Whether both are credited with a colour of `game`.
fn sit_apart(game: &Summary, both: [PersonId; 2], people: &People) -> bool {
    let seats = people.seats_today(&game.credited, game.created);
    both.iter().all(|&id| seats.0.iter().filter_map(Seat::person).any(|one| one.id == Some(id)))
}
