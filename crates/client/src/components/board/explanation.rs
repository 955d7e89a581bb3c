//! A reason, drawn so that its pops and steps can be counted.

use pyk_game::Peg;
use pyk_game::coach::{Gap, Pops, Reason};
use pyk_rules::{Choice, Colour, Step};

use super::geometry::Point;
use super::picture::{Cue, Picture, Trail, TrailKind};

impl Picture {
    /// Draws what speaks for `better`, on the position before that move. A danger is drawn as it
    /// would be after the other move, and a chance as it is after this one. A reason that the move
    /// itself shows needs no more.
    pub fn explain(&mut self, reason: Reason, better: &Choice) {
        let mover = better.colour();
        match reason {
            Reason::Safer(hunter, pops) => self.count_pops(hunter, pops.without),
            Reason::RisksLess(hunter, _, pops) => self.count_pops(hunter, pops),
            Reason::Hunts(_, pops) | Reason::EasesFinish(pops) => self.count_pops(mover, pops.with),
            Reason::AvoidsStart(rival, gap) | Reason::KeepsAway(rival, gap) => {
                self.count_steps(rival, gap)
            }
            Reason::Lurks(_, gap) | Reason::ClosesIn(_, gap) => self.count_steps(mover, gap),
            Reason::AdvancesLeader(gap) => self.count_steps(mover, gap.with),
            Reason::OnlyMove
            | Reason::Wins
            | Reason::Captures(..)
            | Reason::AvoidsMine(_)
            | Reason::ReachesFinish
            | Reason::Enters(_)
            | Reason::ClearsStart(_)
            | Reason::MakesRoom(_)
            | Reason::Gains(_)
            | Reason::BestChances => {}
        }
    }

    fn count_pops(&mut self, colour: Colour, pops: Pops) {
        for (_, from, to) in pops.iter() {
            self.count(colour, &mut (from.number()..=to.number()).filter_map(Step::new));
        }
        // The faces lie inside the track, clear of the holes to count. In a finish they would hide some.
        if let Some((.., to)) = pops.iter().find(|(.., to)| to.is_on_track()) {
            let Point(x, y) = self.layout.hole(colour, to);
            let faces = pops.iter().map(|(die, ..)| die).collect();
            self.cue = Some(Cue { at: Point(x * 2 / 3, y * 2 / 3), faces });
        }
    }

    fn count_steps(&mut self, colour: Colour, gap: Gap) {
        self.count(colour, &mut gap.holes());
    }

    fn count(&mut self, colour: Colour, steps: &mut dyn Iterator<Item = Step>) {
        let holes = steps.map(|step| self.spot(colour, step)).collect();
        self.trails.push(Trail { kind: TrailKind::Counted, colour, holes });
    }

    /// A hole; for the base, one that holds a peg.
    fn spot(&self, colour: Colour, step: Step) -> Point {
        let pegs = Peg::all().filter(|peg| peg.colour() == colour);
        let standing = |peg| {
            self.look(peg).map(|look| look.at).filter(|&at| at == self.layout.place(peg, step))
        };
        pegs.filter_map(standing).next().unwrap_or_else(|| self.layout.hole(colour, step))
    }
}

#[cfg(test)]
mod tests {
    use pyk_game::Pegs;
    use pyk_rules::{Die, Position, Rules};

    use super::*;
    use crate::components::board::Layout;

    fn explained(position: &str, better: &str, other: &str) -> Picture {
        let position = Position::parse(position, Rules::CLASSIC).unwrap();
        let [better, other] = [better, other]
            .map(|mv| position.choices(Die::ALL[2]).find(mv.parse().unwrap()).unwrap());
        let mut picture = Picture::of(Layout::default(), &Pegs::of(&position));
        picture.explain(Reason::of(&better, &other), &better);
        picture
    }

    #[test]
    fn a_threat_runs_from_the_hunter_to_its_prey_over_as_many_holes_as_its_face_shows() {
        for (position, better, prey, pips) in [
            ("0,0,2,14/0,0,2,3/-/- r", "14-17", 14, &[4, 5][..]),
            ("0,0,2,15/-/0,29,30,31/- r", "15-18", 15, &[6]),
        ] {
            let picture = explained(position, better, "2-5");
            let faces: Vec<_> =
                picture.cue.iter().flat_map(|cue| &cue.faces).map(|die| die.pips()).collect();
            assert_eq!((&faces[..], picture.trails.len()), (pips, pips.len()));
            for (Trail { colour, holes, .. }, &pips) in picture.trails.iter().zip(pips) {
                let mut hunters = Peg::all().filter(|peg| peg.colour() == *colour);
                assert!(hunters.any(|peg| picture.look(peg).unwrap().at == holes[0]));
                assert_eq!(
                    holes.last(),
                    Some(&picture.layout.hole(Colour::Red, Step::new(prey).unwrap()))
                );
                assert_eq!(holes.len() - 1, if pips == 6 { 1 } else { pips.into() });
            }
        }
    }
}
