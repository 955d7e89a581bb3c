//! What the net is told: the board as one colour sees it, as a list of the inputs that are on.

use pyk_rules::{Colour, Position, Rule};

const TRACK_HOLES: usize = 28;
const TRACK: u32 = (1 << TRACK_HOLES) - 1;
/// The ways to split four pegs between base, track and finish.
const SPLITS: usize = 15;
/// Ranges of three holes up to twelve, and the range of a peg that would enter.
const RANGES: usize = 5;
const ENTERING: usize = 4;
/// Who pops first, the target's band of four steps, and the range.
const CONTACTS: usize = 2 * (TRACK_HOLES / 4) * RANGES;
/// The rules that change moves. Two sets show in the inputs for a partner.
const HOUSE_RULES: [Rule; 9] = [
    Rule::MustMove,
    Rule::MustCapture,
    Rule::EnterOnOne,
    Rule::ThreeTries,
    Rule::NoJumpInFinish,
    Rule::SafeStart,
    Rule::MineStart,
    Rule::BounceFinish,
    Rule::GenerousFinish,
];

// Where each group of inputs begins.
const OWN_STEP: usize = 0;
const OWN_FINISH: usize = OWN_STEP + TRACK_HOLES;
const OWN_BASE_AND_TURN: usize = OWN_FINISH + 16;
const TRIES: usize = OWN_BASE_AND_TURN + 5 * 4;
const HOUSE_RULE: usize = TRIES + 2;
const OPPONENT_STEP: usize = HOUSE_RULE + HOUSE_RULES.len();
const OPPONENT_SPLIT: usize = OPPONENT_STEP + 3 * TRACK_HOLES;
const PARTNER_SPLIT: usize = OPPONENT_SPLIT + 3 * SPLITS;
const THREAT: usize = PARTNER_SPLIT + SPLITS;
const PREY: usize = THREAT + CONTACTS;
/// How many inputs there are.
pub(crate) const INPUTS: usize = PREY + CONTACTS;

/// Above the most that can be on: 30 without contacts, and 52 for four pegs against twelve, each
/// pair within range one way at most.
const MOST_ON: usize = 96;

/// The inputs that are on for one colour. A contact is listed as often as it occurs.
pub(crate) struct View {
    on: [u16; MOST_ON],
    len: usize,
}

impl View {
    /// The views of red, blue, yellow and green; empty for a colour that does not play.
    #[inline]
    pub fn all(position: &Position) -> [Self; 4] {
        let mut views = [const { Self { on: [0; MOST_ON], len: 0 } }; 4];
        let rules = (0..HOUSE_RULES.len()).fold(0, |set, index| {
            set | u32::from(position.rules().has(HOUSE_RULES[index])) << index
        });
        let census = Colour::ALL.map(|colour| Census::new(position, colour));
        for colour in position.colours() {
            let view = &mut views[colour.index()];
            view.add_each(HOUSE_RULE, rules);
            view.add_own(position, colour, &census[colour.index()]);
            view.add_others(position, colour, &census);
            add_attacks(&mut views, position, colour, &census);
        }
        views
    }

    #[inline]
    pub fn inputs(&self) -> &[u16] {
        &self.on[..self.len]
    }

    #[inline]
    fn add(&mut self, input: usize) {
        self.on[self.len] = input as u16;
        self.len += 1;
    }

    #[inline]
    fn add_each(&mut self, group: usize, set: u32) {
        members(set).for_each(|member| self.add(group + member));
    }

    #[inline]
    fn add_own(&mut self, position: &Position, colour: Colour, own: &Census) {
        let occupied = position.occupied(colour);
        self.add_each(OWN_STEP, occupied & TRACK);
        self.add(OWN_FINISH + (occupied >> TRACK_HOLES) as usize);
        self.add(OWN_BASE_AND_TURN + 4 * own.in_base + own.seats_to_wait);
        if position.tries() > 0 && own.seats_to_wait == 0 {
            self.add(TRIES + usize::from(position.tries()) - 1);
        }
    }

    #[inline]
    fn add_others(&mut self, position: &Position, colour: Colour, census: &[Census; 4]) {
        for seat in 0..3 {
            let other = colour.clockwise(seat + 1);
            let split = census[other.index()].split;
            if position.allied(colour, other) {
                self.add(PARTNER_SPLIT + split);
            } else if position.plays(other) {
                self.add(OPPONENT_SPLIT + seat * SPLITS + split);
                self.add_each(OPPONENT_STEP + seat * TRACK_HOLES, position.occupied(other) & TRACK);
            }
        }
    }
}

/// The counts of one colour that several views need.
struct Census {
    in_base: usize,
    /// Which of the [`SPLITS`] its pegs are in.
    split: usize,
    /// How many seats after the colour to pop it sits.
    seats_to_wait: usize,
}

impl Census {
    #[inline]
    fn new(position: &Position, colour: Colour) -> Self {
        let out = position.occupied(colour).count_ones() as usize;
        Self {
            in_base: 4 - out,
            split: out * (out + 1) / 2 + usize::from(position.pegs_home(colour)),
            seats_to_wait: (colour.index() + 4 - position.turn().index()) % 4,
        }
    }
}

/// Tells both colours of every peg that `attacker` has within twelve holes or on its start.
#[inline]
fn add_attacks(views: &mut [View; 4], position: &Position, attacker: Colour, census: &[Census; 4]) {
    let rules = position.rules();
    let guards_starts = rules.has(Rule::SafeStart) || rules.has(Rule::MineStart);
    let mut targets = 0;
    let mut seat_on = [0; 2];
    for seats in 1..4 {
        let other = attacker.clockwise(seats);
        let guarded = u32::from(guards_starts) << (7 * seats);
        let pegs = position.track_seen_by(other, attacker) & !guarded;
        let pegs = if position.allied(attacker, other) { 0 } else { pegs };
        targets |= pegs;
        // The two bits of each target's seat, so that one loop serves all three colours.
        seat_on[0] |= if seats & 1 == 1 { pegs } else { 0 };
        seat_on[1] |= if seats & 2 == 2 { pegs } else { 0 };
    }
    let own = &census[attacker.index()];
    let mut add = |hole: usize, range: usize| {
        let seats = ((seat_on[0] >> hole & 1) + 2 * (seat_on[1] >> hole & 1)) as usize;
        let victim = attacker.clockwise(seats).index();
        let band = (hole + TRACK_HOLES - 7 * seats) % TRACK_HOLES / 4;
        let strikes_first = own.seats_to_wait < census[victim].seats_to_wait;
        let contact = (2 * band + usize::from(strikes_first)) * RANGES + range;
        views[victim].add(THREAT + contact);
        views[attacker.index()].add(PREY + contact);
    };
    if own.in_base > 0 && targets & 1 == 1 {
        add(0, ENTERING);
    }
    for peg in members(position.occupied(attacker) & TRACK) {
        for gap in members(targets >> (peg + 1) & 0xfff) {
            add(peg + 1 + gap, gap / 3);
        }
    }
}

/// The numbers of the bits that are set.
#[inline]
fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}
