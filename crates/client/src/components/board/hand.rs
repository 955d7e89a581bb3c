//! What a finger on the board means: a press of the dome, a tap on a peg or a hole, or a drag.

use pyk_game::{Peg, Pegs};
use pyk_rules::{Choices, Move, Step};

use super::geometry::{Layout, Point};
use super::picture::Picture;

/// A tap this far from every peg and landing hole means none of them.
const TAP_REACH: i32 = 200;
/// How near a peg a finger must come down to take hold of it, or a peg to its hole to drop in.
const GRIP_REACH: i32 = 70;
/// A peg follows a finger that has moved this far. Within its grip that may still be a tap that slid.
pub(super) const DRAG_START: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down(Point),
    Move(Point),
    Up(Point),
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Dome,
    Tap(Move),
    /// A peg was carried to its landing hole.
    Drop(Move),
    /// The mover's peg on this step was tried, and has no legal move.
    Refused(Step),
}

/// The finger that is on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand(Option<Grip>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Grip {
    began: Point,
    at: Point,
    peg: Option<(Peg, Step)>,
    /// The square of the furthest that the finger has been from where it began.
    furthest: i32,
}

impl Hand {
    /// `choices` are the moves on offer, if any are.
    pub fn feel(
        &mut self,
        touch: Touch,
        layout: Layout,
        pegs: &Pegs,
        choices: Option<Choices>,
    ) -> Option<Intent> {
        let offer = choices.map(|choices| Offer { layout, pegs, choices });
        match touch {
            Touch::Down(at) => {
                let peg = offer.and_then(|offer| offer.peg_under(at));
                self.0 = Some(Grip { began: at, at, peg, furthest: 0 });
            }
            Touch::Move(at) => self.0 = self.0.map(|grip| grip.moved_to(at)),
            Touch::Cancel => self.0 = None,
            Touch::Up(at) => return self.0.take()?.moved_to(at).intent(offer),
        }
        None
    }

    /// For a little one: a touch anywhere but on the dome plays the peg that is nearest to it.
    pub fn feel_generously(
        &mut self,
        touch: Touch,
        layout: Layout,
        pegs: &Pegs,
        choices: Choices,
    ) -> Option<Intent> {
        let began = self.0.map(|grip| grip.began).filter(|began| !began.is_on_dome());
        match (self.feel(touch, layout, pegs, Some(choices)), touch) {
            (meant @ Some(Intent::Tap(_) | Intent::Drop(_)), _) => meant,
            (_, Touch::Up(_)) => Offer { layout, pegs, choices }.nearest(began?).map(Intent::Tap),
            _ => None,
        }
    }

    pub fn presses_dome(&self) -> bool {
        self.0.is_some_and(Grip::is_on_dome)
    }

    pub fn is_carrying(&self) -> bool {
        self.0.is_some_and(|grip| grip.peg.is_some() && grip.has_left(DRAG_START))
    }

    /// Puts the peg that is being dragged under the finger, and shows where it belongs.
    pub fn draw(&self, picture: &mut Picture, pegs: &Pegs, choices: &Choices) {
        let grip = self.0.filter(|grip| grip.has_left(DRAG_START));
        let Some(Grip { at, peg: Some((peg, step)), .. }) = grip else { return };
        if let Some(choice) = choices.peg_moves().find(|choice| leaves(choice.mv(), step)) {
            picture.preview(&pegs.turn(choice));
            picture.carry(peg, at);
        }
    }

    /// The move that a tap at `point` would pick.
    pub fn move_near(point: Point, layout: Layout, pegs: &Pegs, choices: Choices) -> Option<Move> {
        let Intent::Tap(mv) = Offer { layout, pegs, choices }.tapped(point)? else { return None };
        Some(mv)
    }
}

impl Grip {
    fn moved_to(self, at: Point) -> Self {
        Self { at, furthest: self.furthest.max(at.distance_squared(self.began)), ..self }
    }

    const fn has_left(self, reach: i32) -> bool {
        self.furthest > reach.pow(2)
    }

    fn is_on_dome(self) -> bool {
        self.began.is_on_dome() && self.at.is_on_dome()
    }

    fn intent(self, offer: Option<Offer>) -> Option<Intent> {
        match self.peg {
            _ if self.is_on_dome() => Some(Intent::Dome),
            _ if !self.has_left(GRIP_REACH) => offer?.tapped(self.began),
            Some((_, step)) => offer?.dropped(step, self.at),
            None => None,
        }
    }
}

#[derive(Clone, Copy)]
struct Offer<'a> {
    layout: Layout,
    pegs: &'a Pegs,
    choices: Choices,
}

impl Offer<'_> {
    fn own_pegs(&self) -> impl Iterator<Item = (Peg, Step)> {
        let own = Peg::all().filter(|peg| peg.colour() == self.choices.position().turn());
        own.filter_map(|peg| Some((peg, self.pegs.step(peg)?)))
    }

    fn peg_under(&self, point: Point) -> Option<(Peg, Step)> {
        let place = |&(peg, step): &(Peg, Step)| self.layout.place(peg, step);
        let near = self.own_pegs().filter(|peg| place(peg).is_within(GRIP_REACH, point));
        near.min_by_key(|peg| place(peg).distance_squared(point))
    }

    fn move_from(&self, step: Step) -> Option<Move> {
        self.choices.peg_moves().map(|choice| choice.mv()).find(|&mv| leaves(mv, step))
    }

    fn landing(&self, mv: Move) -> Option<Point> {
        let Move::Peg { to, .. } = mv else { return None };
        Some(self.layout.hole(self.choices.position().turn(), to))
    }

    fn tapped(&self, point: Point) -> Option<Intent> {
        let pegs = self.own_pegs().map(|(peg, step)| {
            let intent = self.move_from(step).map_or(Intent::Refused(step), Intent::Tap);
            (self.layout.place(peg, step), intent)
        });
        let moves = self.choices.peg_moves().map(|choice| choice.mv());
        let holes = moves.filter_map(|mv| Some((self.landing(mv)?, Intent::Tap(mv))));
        let near = pegs.chain(holes).filter(|(at, _)| at.is_within(TAP_REACH, point));
        let (_, intent) = near.min_by_key(|(at, _)| at.distance_squared(point))?;
        (!point.is_on_dome()).then_some(intent)
    }

    fn nearest(&self, point: Point) -> Option<Move> {
        let place = |(peg, step)| Some((self.layout.place(peg, step), self.move_from(step)?));
        let movable = self.own_pegs().filter_map(place);
        movable.min_by_key(|(at, _)| at.distance_squared(point)).map(|(_, mv)| mv)
    }

    fn dropped(&self, from: Step, point: Point) -> Option<Intent> {
        let Some(mv) = self.move_from(from) else { return Some(Intent::Refused(from)) };
        let landing = self.landing(mv)?;
        let colour = self.choices.position().turn();
        let holes = (1..).map_while(Step::new).map(|step| self.layout.hole(colour, step));
        let nearest = holes.min_by_key(|hole| hole.distance_squared(point))?;
        (nearest == landing && landing.is_within(GRIP_REACH, point)).then_some(Intent::Drop(mv))
    }
}

fn leaves(mv: Move, step: Step) -> bool {
    matches!(mv, Move::Peg { from, .. } if from == step)
}

#[cfg(test)]
mod tests {
    use pyk_rules::{Colour, Die, Position, Rules};

    use super::*;

    fn hole(step: u8) -> Point {
        Layout::default().hole(Colour::Red, Step::new(step).unwrap())
    }

    /// Red can play 2-6 and 16-20, while its pegs in the base and on 31 cannot move.
    fn stroke(from: Point, to: Point) -> Option<Intent> {
        let position = Position::parse("0,2,16,31/-/0,0,0,0/- r", Rules::CLASSIC).unwrap();
        let (pegs, choices) = (Pegs::of(&position), position.choices(Die::ALL[3]));
        let mut hand = Hand::default();
        let touches = [Touch::Down(from), Touch::Move(to), Touch::Up(to)];
        touches.map(|touch| hand.feel(touch, Layout::default(), &pegs, Some(choices)))[2]
    }

    fn tap(point: Point) -> Option<Intent> {
        stroke(point, point)
    }

    #[test]
    fn a_tap_picks_a_peg_or_landing_hole_that_is_near() {
        for (step, mv) in [(2, "2-6"), (20, "16-20"), (8, "2-6")] {
            assert_eq!(tap(hole(step)), Some(Intent::Tap(mv.parse().unwrap())));
        }
        assert_eq!(tap(hole(11)), None);
        assert_eq!(tap(Point(100, 100)), Some(Intent::Dome));
    }

    #[test]
    fn a_tap_that_slides_a_little_is_still_a_tap() {
        let Point(x, y) = hole(2);
        for (across, down) in [(50, 0), (0, -60), (-45, 45)] {
            let slid = stroke(hole(2), Point(x + across, y + down));
            assert_eq!(slid, Some(Intent::Tap("2-6".parse().unwrap())));
        }
    }

    #[test]
    fn a_peg_that_cannot_move_never_plays_another() {
        assert_eq!(tap(hole(31)), Some(Intent::Refused(Step::new(31).unwrap())));
        assert_eq!(tap(Point(440, 280)), Some(Intent::Refused(Step::BASE)));
        assert_eq!(stroke(hole(31), hole(6)), Some(Intent::Refused(Step::new(31).unwrap())));
    }

    #[test]
    fn a_dragged_peg_plays_only_on_its_own_landing_hole() {
        for step in (1..=32).filter(|&step| step != 2) {
            let expected = (step == 6).then(|| Intent::Drop("2-6".parse().unwrap()));
            assert_eq!(stroke(hole(2), hole(step)), expected, "{step}");
        }
        assert_eq!(stroke(hole(2), Point(0, 0)), None);
        assert_eq!(stroke(Point(0, 0), hole(6)), None);
    }
}
