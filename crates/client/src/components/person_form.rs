//! The form for a person's name and face: someone new, or someone who is remembered.

use pyk_game::{Animal, PersonId, Seat};

use crate::data::people::{Member, Objection, People};

pub struct PersonForm {
    /// There is none for a newcomer.
    id: Option<PersonId>,
    /// Only a name that was typed is stored, so that another tab's is not undone.
    typed: Option<String>,
    /// Until a newcomer picks one, it is one that is free.
    newcomers_face: Option<Animal>,
    is_newcomer_little: bool,
    /// Whoever has the typed name already.
    namesake: Option<PersonId>,
}

#[derive(Clone, Debug)]
pub enum FormInput {
    Type(String),
    SetFace(Animal),
    SetLittle(bool),
    Submit,
    /// The answer to "Is this the same person?".
    IsNamesake(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormView {
    pub is_new: bool,
    pub name: String,
    /// What someone ready-made is called while the name is left empty.
    pub ready_made_name: Option<String>,
    pub face: Animal,
    pub is_little: bool,
    /// The player is asked whether this is who they mean.
    pub namesake: Option<Seat>,
}

impl PersonForm {
    pub const fn new(id: Option<PersonId>) -> Self {
        Self { id, typed: None, newcomers_face: None, is_newcomer_little: false, namesake: None }
    }

    /// Whom it is about today: another tab may merge them meanwhile.
    pub fn member<'a>(&self, people: &'a People) -> Option<&'a Member> {
        people.get(self.id?)
    }

    /// Gives the person once the form is done with.
    pub fn update(
        &mut self,
        input: FormInput,
        people: &mut People,
    ) -> Result<Option<PersonId>, Objection> {
        let id = self.member(people).map(Member::id);
        match (input, id) {
            (FormInput::Type(name), _) => (self.typed, self.namesake) = (Some(name), None),
            (FormInput::SetFace(face), Some(id)) => people.set_face(id, face),
            (FormInput::SetFace(face), None) => self.newcomers_face = Some(face),
            (FormInput::SetLittle(on), Some(id)) => people.set_little(id, on),
            (FormInput::SetLittle(on), None) => self.is_newcomer_little = on,
            (FormInput::Submit, Some(id)) => match self.keep_name(people) {
                Err(Objection::Taken(namesake, _)) if self.is_ready_made(people) => {
                    self.namesake = Some(namesake);
                }
                kept => return kept.map(|_| Some(id)),
            },
            (FormInput::Submit, None) => match self.add(people, false) {
                Err(Objection::Taken(namesake, _)) => self.namesake = Some(namesake),
                added => return added.map(Some),
            },
            (FormInput::IsNamesake(true), _) => {
                let Some(namesake) = self.namesake.take() else { return Ok(None) };
                self.typed = None;
                people.set_removed(namesake, false);
                id.into_iter().for_each(|double| people.merge(double, namesake));
                return Ok(Some(namesake));
            }
            (FormInput::IsNamesake(false), Some(_)) => {
                let namesake = self.namesake.take().and_then(|id| people.get(id));
                return namesake
                    .map_or(Ok(None), |it| Err(Objection::NeedsAnother(it.name().clone())));
            }
            (FormInput::IsNamesake(false), None) => {
                self.namesake = None;
                return match self.add(people, true) {
                    Err(Objection::Taken(_, name)) => Err(Objection::NeedsAnother(name)),
                    added => added.map(Some),
                };
            }
        }
        Ok(None)
    }

    /// Stores a remembered person's new name, also if the form is just left. Tells if there was one.
    pub fn keep_name(&mut self, people: &mut People) -> Result<bool, Objection> {
        let (Some(member), Some(name)) = (self.member(people), &self.typed) else {
            return Ok(false);
        };
        if member.is_ready_made() && name.trim().is_empty() {
            return Ok(false);
        }
        people.rename(member.id(), name)?;
        self.typed = None;
        Ok(true)
    }

    fn add(&self, people: &mut People, is_another: bool) -> Result<PersonId, Objection> {
        let id =
            people.add(self.typed.as_deref().unwrap_or_default(), self.face(people), is_another)?;
        if self.is_newcomer_little {
            people.set_little(id, true);
        }
        Ok(id)
    }

    fn is_ready_made(&self, people: &People) -> bool {
        self.member(people).is_some_and(Member::is_ready_made)
    }

    fn face(&self, people: &People) -> Animal {
        let chosen = self.member(people).map(Member::face).or(self.newcomers_face);
        chosen.unwrap_or_else(|| people.free_face())
    }

    pub fn view(&self, people: &People) -> FormView {
        let member = self.member(people);
        let stored = |is_ready_made| {
            let member = member.filter(|member| member.is_ready_made() == is_ready_made)?;
            Some(member.name().as_str().to_owned())
        };
        FormView {
            is_new: member.is_none(),
            name: self.typed.clone().or_else(|| stored(false)).unwrap_or_default(),
            ready_made_name: stored(true),
            is_little: member.map_or(self.is_newcomer_little, |member| member.person().is_little),
            face: self.face(people),
            namesake: self.namesake.and_then(|id| people.get(id)).map(Member::seat),
        }
    }
}
