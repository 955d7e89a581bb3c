//! A game in play. The table has the truth, and the scene follows its log beat by beat.

mod across;
mod advice;
mod controls;
mod guard;
mod playback;
mod saving;
mod scene;
mod tips;
mod unattended;
mod view;

use std::collections::VecDeque;

use pyk_game::{Pace, Seats};
use pyk_rules::{Choices, Colour};
use pyk_table::{Awaited, Controller, Table};

use self::across::Across;
pub use self::across::Whereabouts;
use self::advice::Advice;
use self::controls::Picking;
pub use self::controls::{By, Input};
use self::guard::Act;
use self::saving::Access;
use self::scene::Scene;
use self::tips::Tips;
use self::unattended::Unattended;
pub use self::view::{Ask, Badge, Card, Dome, DomeRole, Hooks, LogLine, Offer, Tap, View};
use crate::components::script::Beat;
use crate::data::games::Games;
use crate::data::helpers::{Helpers, helpers_of};
use crate::data::people::People;
use crate::data::seating::is_little;
use crate::data::series::score_after;
use crate::data::settings::{Settings, Switch};
use crate::data::tables::Tables;
use crate::data::{Change, Data};
use crate::effect::{Effect, Reply, Ticket};
use crate::feature::{Event, Feature};
use crate::response::Response;
use crate::speech::Line;
use crate::taps::Taps;
use crate::world::{Clock, Dice};

pub struct Play {
    table: Table,
    access: Access,
    across: Option<Across>,
    awaiting: Awaiting,
    scene: Scene,
    script: VecDeque<Beat>,
    /// What a screen reader has yet to hear.
    untold: Vec<Line>,
    is_hurried: bool,
    is_covered: bool,
    last_act: Act,
    unattended: Unattended,
    picking: Picking,
    advice: Advice,
    tips: Tips,
    comforts: Comforts,
}

/// What the screen waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Awaiting {
    /// The end of the beat that is shown.
    Beat(Ticket),
    /// Something to show: from a bot or another tab, or once a sheet has closed.
    News,
    /// A person is asked, but a tap this soon would be a stray one.
    Calm(Ticket),
    /// A person is asked, or the results are up, and the very next tap counts.
    Person,
}

/// What the device and its people have chosen for this game.
#[derive(Default)]
struct Comforts {
    /// With today's names and faces.
    seats: Seats,
    pace: Pace,
    helpers: [Helpers; 4],
    shows_chances: bool,
    /// In a series, each colour's wins before this game.
    score: Option<[u32; 4]>,
}

pub struct Needs<'a> {
    games: &'a mut Games,
    people: &'a mut People,
    settings: &'a mut Settings,
    tables: &'a mut Tables,
    taps: &'a Taps,
    clock: &'a dyn Clock,
    dice: &'a dyn Dice,
}

impl Awaiting {
    /// Whether the screen has caught up with the game, and shows what is asked.
    const fn is_shown(self) -> bool {
        matches!(self, Self::Calm(_) | Self::Person)
    }
}

impl Feature for Play {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        let Data { games, people, settings, tables, taps, clock, dice, .. } = data;
        Needs { games, people, settings, tables, taps, clock: &**clock, dice: &**dice }
    }

    fn update(&mut self, event: Event<Input>, mut needs: Needs) -> Response {
        self.keep_reading_time(&needs);
        let mut response = match event {
            Event::Opened => {
                self.take_up_comforts(&needs);
                // Making the audio is slow, so it is done now and not under the first pop.
                Effect::WakeAudio.into()
            }
            Event::Input(input) => self.control(input, &mut needs),
            Event::Reply(ticket, reply) => self.hear(ticket, reply, &mut needs),
            Event::Changed(Change::CurrentGame | Change::Lock) => self.follow_record(&mut needs),
            Event::Changed(Change::People | Change::Settings | Change::Catalogue) => {
                self.take_up_comforts(&needs);
                Response::default()
            }
            Event::Changed(Change::Table) => Response::default(),
            Event::Covered(is_covered) => {
                self.is_covered = is_covered;
                Response::default()
            }
            Event::Changed(_) | Event::Closed => return Response::default(),
        };
        self.follow_table(&needs);
        response.add(self.play_back(&mut needs));
        self.keep_reading_time(&needs);
        response.and(self.keep_going()).and(self.prepare_advice(&mut needs))
    }

    fn view(&self, data: &Data) -> View {
        self.draw(&data.people, &data.settings)
    }
}

impl Play {
    /// For the current game, if there is one.
    pub(crate) fn new(data: &Data) -> Option<Self> {
        let game = data.games.current()?;
        let mut table = Table::new(game.clone());
        table.set_elsewhere(&Colour::ALL);
        Some(Self {
            table,
            access: Access::Claiming,
            across: None,
            awaiting: Awaiting::News,
            scene: Scene::of(game),
            script: VecDeque::new(),
            untold: Vec::new(),
            is_hurried: false,
            is_covered: false,
            last_act: Act::SatDown,
            unattended: Unattended::Idle,
            picking: Picking::default(),
            advice: Advice::default(),
            tips: Tips::default(),
            comforts: Comforts::default(),
        })
    }

    fn hear(&mut self, ticket: Ticket, reply: Reply, needs: &mut Needs) -> Response {
        match reply {
            _ if self.awaiting == Awaiting::Beat(ticket) => self.awaiting = Awaiting::News,
            _ if self.awaiting == Awaiting::Calm(ticket) => self.awaiting = Awaiting::Person,
            _ if self.unattended.awaits(ticket) => return self.act_unattended(reply, needs),
            Reply::Answered(answer) => return self.take_advice(ticket, answer),
            Reply::Woke | Reply::Fetched(_) | Reply::Done(_) | Reply::Picture(_) => {}
        }
        Response::default()
    }

    fn take_up_comforts(&mut self, needs: &Needs) {
        let (game, Needs { games, people, settings, .. }) = (self.table.game(), needs);
        let seats = people.seats_today(game.seats(), game.created());
        let helpers = |person| {
            let own = helpers_of(person, Some(game.id()), people, settings);
            Helpers { always_hint: own.always_hint && self.allows_hints(), ..own }
        };
        let is_series = game.setup().series.is_some_and(|series| series.wins_needed() > 0);
        let score = match games.catalogue().get(game.id()).filter(|_| is_series) {
            // The record is ahead of the picture, and the score must not give the end away.
            Some(summary) if summary.winner().is_some() => self.comforts.score,
            summary => summary.map(|summary| score_after(summary, games.catalogue(), people)),
        };
        self.comforts = Comforts {
            score,
            pace: settings.pace_of(game.id(), games.record(game.id()).as_deref()),
            helpers: seats.0.each_ref().map(|seat| seat.person().map(helpers).unwrap_or_default()),
            shows_chances: settings.is_on(Switch::LiveChances) && self.allows_hints(),
            seats,
        };
        self.tips.take_up(settings, games.catalogue());
        if !self.helpers().confirm {
            self.picking.selected = None;
        }
    }

    fn keep_reading_time(&mut self, needs: &Needs) {
        self.tips.keep_time(needs.clock.now(), !self.is_covered && !self.is_simple());
    }

    /// Whether the screen is a little one's: in their turn, and while they are the next to play here.
    fn is_simple(&self) -> bool {
        let mut in_turn = (0..4).map(|places| self.scene.turn.clockwise(places));
        let next =
            in_turn.find(|&colour| self.is_here(colour) && self.scene.position.plays(colour));
        next.is_some_and(|colour| is_little(&self.comforts.seats[colour]))
    }

    /// Whether a person plays this colour at this screen.
    fn is_here(&self, colour: Colour) -> bool {
        self.table.controller(colour) == Some(Controller::Person)
    }

    /// Whether tips are for this colour's player.
    fn is_taught(&self, colour: Colour) -> bool {
        self.is_here(colour) && !is_little(&self.comforts.seats[colour])
    }

    /// Those of whoever is to move.
    const fn helpers(&self) -> Helpers {
        self.comforts.helpers[self.table.game().position().turn().index()]
    }

    /// The moves that a person is shown.
    fn choices(&self) -> Option<Choices> {
        let Awaited::Move(choices) = self.table.awaited() else { return None };
        self.awaiting.is_shown().then_some(choices)
    }

    fn is_person(&self, colour: Colour) -> bool {
        self.table.game().seats()[colour].is_person()
    }
}
