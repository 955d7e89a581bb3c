//! Taking in what the page has played, playing on, and the next game.

use pyk_game::{Assist, Command, Game, Phase, Seat};
use pyk_invite::{News, Refusal};
use pyk_rules::Colour;
use pyk_table::{goes_on_from, next_command};

use super::Session;
use crate::nostr::Kind;
use crate::stage::{Epoch, Stage, Terms, length, reseat};
use crate::step::Step;

impl Session {
    /// The page's pops and moves are made again in the table's own game, which may have been
    /// amended meanwhile, for as long as they are this device's to make.
    pub(super) fn take_played(
        &mut self,
        record: &str,
        undos: Option<u32>,
        step: &Step,
    ) -> Result<(), Refusal> {
        self.page.played += 1;
        self.page.has_played = true;
        let played = Game::from_json(record).map_err(|_| Refusal::Unreadable)?;
        let me = self.me.key;
        let table = self.saved.table.as_mut().ok_or(Refusal::NotNow)?;
        let has_missed_an_undo = undos.is_some_and(|undos| undos < table.stage.terms().undos);
        if played.id() != table.game().id() || has_missed_an_undo {
            return Ok(());
        }
        let (mut game, mut terms) = (table.game().clone(), table.stage.terms().clone());
        let may_write = table.writer() == Some(me) && goes_on_from(&game, &played);
        while may_write && table.writer_of(&game) == Some(me) {
            let Some(command) = next_deed(&game, &played, terms.allows_hints) else { break };
            if game.apply(command).is_err() {
                break;
            }
            // A hint makes the record no longer, so it needs an epoch to be passed on.
            let hints = u32::from(command == Command::Hint);
            terms.epoch.changes = terms.epoch.changes.saturating_add(hints);
        }
        if !goes_on_from(&played, &game) {
            self.page.news.push(News::Overruled);
        }
        if &game != table.game() {
            game.touch(played.updated());
            terms.keeper = table.roster.colours_of(me).next().unwrap_or(terms.keeper);
            table.stage = Stage::new(game, terms);
            let keeps_the_turn = table.writer() == Some(me);
            self.announce(if keeps_the_turn { Kind::Live } else { Kind::Checkpoint }, step);
        }
        Ok(())
    }

    pub(super) fn play_on(&mut self) -> Result<(), Refusal> {
        let stage = &mut self.own_table()?.stage;
        let mut game = stage.game().clone();
        game.apply(Command::PlayOn).map_err(|_| Refusal::NotNow)?;
        *stage = Stage::new(game, stage.terms().clone());
        Ok(())
    }

    pub(super) fn rematch(&mut self, record: &str) -> Result<(), Refusal> {
        let mut game = Game::from_json(record).map_err(|_| Refusal::Unreadable)?;
        let people = Colour::ALL.map(|colour| self.person_at(self.saved.table.as_ref()?, colour));
        let table = self.own_table()?;
        let has_the_colours = game.seats().colours() == table.game().seats().colours();
        if !(table.game().is_over() && has_the_colours && length(&game) == 0) {
            return Err(Refusal::NotNow);
        }
        for (colour, person) in Colour::ALL.into_iter().zip(people) {
            if let Some(person) = person {
                reseat(&mut game, colour, Seat::Person(person));
            }
        }
        let terms = table.stage.terms();
        let epoch = Epoch { game: terms.epoch.game.saturating_add(1), ..Epoch::default() };
        table.stage = Stage::new(game, Terms { epoch, ..terms.clone() });
        Ok(())
    }
}

/// What was done next in `played`, with the help that it had.
fn next_deed(game: &Game, played: &Game, allows_hints: bool) -> Option<Command> {
    let turn = game.turns().len();
    let is_hint_new = matches!(game.phase(), Phase::Move(_)) && game.assist(turn).is_none();
    match (played.assist(turn), next_command(game, played)) {
        (Some(Assist::Aided), _) if allows_hints && is_hint_new && played.used_hints() => {
            Some(Command::Hint)
        }
        (Some(Assist::Automatic), Some(Command::Move(mv))) => Some(Command::AutomaticMove(mv)),
        (_, command) => command,
    }
}
