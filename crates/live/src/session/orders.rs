//! What the people at this device do.

use pyk_bot::Level;
use pyk_game::{Person, Seat};
use pyk_invite::{News, Order, Reaction, Refusal};
use pyk_rules::Colour;

use super::Session;
use super::peers::MAX_VISITORS;
use crate::keys::Key;
use crate::letter::{Answer, Ask, Visit};
use crate::nostr::Kind;
use crate::qr;
use crate::roster::Holder;
use crate::shared::Shared;
use crate::stage::reseat;
use crate::step::{SECOND, Step};
use crate::wish::{Change, MAX_WISHES, Wish};

/// A reaction that has not gone out by then has missed its moment.
const REACTION_LIFE: u64 = 5 * SECOND;

impl Session {
    pub fn obey(&mut self, order: &Order, step: &mut Step) {
        if let Err(refusal) = self.carry_out(order, step) {
            self.page.news.push(News::Refused(refusal));
        }
    }

    fn carry_out(&mut self, order: &Order, step: &mut Step) -> Result<(), Refusal> {
        let me = self.me.key;
        match order {
            Order::Played { record, undos } => return self.take_played(record, *undos, step),
            Order::React(reaction) => return self.react(*reaction, step),
            Order::DrawCode(text) => {
                self.page.news.push(News::Code(qr::draw(text).ok_or(Refusal::TooLarge)?));
                return Ok(());
            }
            Order::Join(person) => self.join(person.clone())?,
            Order::Introduce(person) => self.introduce(person)?,
            Order::TakeOver(colour) => self.ask_to_take_over(*colour)?,
            Order::AnswerTakeOver(visitor, agrees) => {
                self.answer_take_over(Key(visitor.0), *agrees)?
            }
            Order::Seat(colour, sitter) => self.wish(Change::Seat(*colour, *sitter))?,
            Order::StandIn => self.stand_in(step)?,
            Order::AskUndo => {
                let undo = self.own_table()?.undo_for(me).ok_or(Refusal::NotNow)?;
                self.wish(undo)?;
            }
            Order::AnswerUndo(agrees) => {
                let undo = self.undo_asked().ok_or(Refusal::NotNow)?;
                self.answer(Answer { to: undo.by, number: undo.wish.number, agrees: *agrees });
            }
            Order::LastRound(is_called) => self.wish(Change::LastRound(*is_called))?,
            Order::PlayOn => self.play_on()?,
            Order::Rematch(record) => self.rematch(record)?,
            Order::AllowHints(are_allowed) => {
                self.check_inviter()?;
                self.wish(Change::AllowHints(*are_allowed))?;
            }
            Order::RenewLink(seed) => {
                self.check_inviter()?;
                self.renew_link(seed, step);
            }
            Order::End => self.own_table()?.is_ended = true,
        }
        self.announce(Kind::Checkpoint, step);
        Ok(())
    }

    fn open_table(&mut self) -> Result<&mut Shared, Refusal> {
        self.saved.table.as_mut().filter(|table| !table.is_closed()).ok_or(Refusal::NotNow)
    }

    /// The table, if this device is seated at it.
    pub(super) fn own_table(&mut self) -> Result<&mut Shared, Refusal> {
        let me = self.me.key;
        Some(self.open_table()?).filter(|table| table.roster.seats(me)).ok_or(Refusal::NoSeat)
    }

    fn check_inviter(&mut self) -> Result<(), Refusal> {
        let is_inviter = self.own_table()?.roster.inviter() == Some(self.me.key);
        is_inviter.then_some(()).ok_or(Refusal::NotInviter)
    }

    fn join(&mut self, person: Person) -> Result<(), Refusal> {
        let key = self.me.key;
        if self.open_table()?.roster.has_revoked(key) {
            return Err(Refusal::NotNow);
        }
        if self.is_seated() {
            return self.give_a_seat(Holder { key, person });
        }
        self.saved.visit = Visit { person, ask: Ask::Seat { number: self.saved.stamp } };
        Ok(())
    }

    pub(super) fn give_a_seat(&mut self, holder: Holder) -> Result<(), Refusal> {
        let table = self.saved.table.as_mut().ok_or(Refusal::NotNow)?;
        let colour = table.first_open().ok_or(Refusal::NotNow)?;
        table.roster.grant(&self.me, vec![(colour, Some(holder))])
    }

    fn ask_to_take_over(&mut self, colour: Colour) -> Result<(), Refusal> {
        let (me, number) = (self.me.key, self.saved.stamp);
        let roster = &self.open_table()?.roster;
        let is_new = !roster.seats(me) && !roster.has_revoked(me);
        let from = roster.key(colour).filter(|_| is_new).ok_or(Refusal::NotNow)?;
        self.saved.visit.ask = Ask::TakeOver { from, number };
        Ok(())
    }

    fn answer_take_over(&mut self, visitor: Key, agrees: bool) -> Result<(), Refusal> {
        self.own_table()?;
        let asked = self.take_overs().find(|&(key, ..)| key == visitor);
        let (key, from, number) = asked.ok_or(Refusal::NotNow)?;
        if !agrees {
            self.answer(Answer { to: key, number, agrees });
            return Ok(());
        }
        let table = self.saved.table.as_ref().ok_or(Refusal::NotNow)?;
        let handed_over =
            |colour| (colour, self.person_at(table, colour).map(|person| Holder { key, person }));
        let seats = table.roster.colours_of(from).map(handed_over).collect();
        self.saved.table.as_mut().ok_or(Refusal::NotNow)?.roster.grant(&self.me, seats)
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        let answers = &mut self.saved.voice.answers;
        answers.retain(|old| old.to != answer.to);
        answers.insert(0, answer);
        answers.truncate(MAX_VISITORS);
    }

    /// A wish takes the place of an earlier one about the same thing.
    fn wish(&mut self, change: Change) -> Result<(), Refusal> {
        let (me, number) = (self.me.key, self.saved.stamp);
        let table = self.own_table()?;
        let (is_allowed, game) = (table.allows(me, change), table.stage.terms().epoch.game);
        let wishes = &mut self.saved.voice.wishes;
        let is_withdrawn =
            wishes.extract_if(.., |old| old.change.is_about_the_same(change)).count() > 0;
        if is_allowed && wishes.len() < MAX_WISHES {
            wishes.push(Wish { number, game, change });
        } else if !is_withdrawn {
            return Err(Refusal::NotNow);
        }
        Ok(())
    }

    fn stand_in(&mut self, step: &mut Step) -> Result<(), Refusal> {
        let (me, absent) = (self.me.key, self.overdue(step).ok_or(Refusal::NotNow)?);
        let Shared { roster, stage, .. } = self.own_table()?;
        stage.seize(roster.colours_of(me).next().ok_or(Refusal::NoSeat)?);
        stage.amend(|game, _| {
            let has_a_child =
                game.seats().0.iter().filter_map(Seat::person).any(|one| one.is_little);
            let level = if has_a_child { Level::Gentle } else { Level::Normal };
            for colour in roster.colours_of(absent) {
                if game.seats()[colour].is_person() {
                    reseat(game, colour, Seat::Bot(level));
                }
            }
        });
        Ok(())
    }

    fn react(&mut self, reaction: Reaction, step: &Step) -> Result<(), Refusal> {
        self.own_table()?;
        self.speak(Kind::Live, step);
        self.reaction = Some((self.saved.stamp, reaction, step.now() + REACTION_LIFE));
        Ok(())
    }
}
