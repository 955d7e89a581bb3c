//! What the net is told: the board as one colour sees it, as a list of the inputs that are on.

use pyk_rules::{Colour, Position, Rule};

const TRACK_HOLES: usize = 28;
const TRACK: u32 = (1 << TRACK_HOLES) - 1;
/// The ways to split four pegs between base, track and finish.
const SPLITS: usize = 15;
/// The last track holes, from which one pop can reach the finish.
const DOORSTEP: usize = 6;
/// The ways to fill one to three finish holes.
const PART_FILLED: usize = 14;
/// How far two pops reach. A peg that would enter counts as one hole further off.
const REACH: usize = 12;
/// Bands of four steps.
const BANDS: usize = TRACK_HOLES / 4;
/// Ranges of three holes, and that of a peg that would enter.
const RANGES: usize = REACH / 3 + 1;

// An attack is told in three ways, each with one input for either colour popping first.
const BY_TARGET: usize = 0;
const BY_GAP: usize = BY_TARGET + 2 * BANDS * RANGES;
const BY_ATTACKER: usize = BY_GAP + 2 * (REACH + 1);
const CONTACTS: usize = BY_ATTACKER + 2 * BANDS;

/// The rules that change moves. Two sets show in the inputs for a partner.
const HOUSE_RULES: [Rule; 13] = [
    Rule::MustMove,
    Rule::MustCapture,
    Rule::EnterOnOne,
    Rule::ThreeTries,
    Rule::NoJumpInFinish,
    Rule::SafeStart,
    Rule::MineStart,
    Rule::BounceFinish,
    Rule::GenerousFinish,
    Rule::MustEnter,
    Rule::ClearStart,
    Rule::CaptureAgain,
    Rule::ThreeSixes,
];

// Where each group of inputs begins.
const OWN_STEP: usize = 0;
const OWN_FINISH: usize = OWN_STEP + TRACK_HOLES;
const OWN_DOORSTEP: usize = OWN_FINISH + 16;
const OWN_GAP: usize = OWN_DOORSTEP + DOORSTEP * PART_FILLED;
const OWN_BASE_AND_TURN: usize = OWN_GAP + REACH;
const TRIES: usize = OWN_BASE_AND_TURN + 5 * 4;
const SIXES: usize = TRIES + 2;
const HOUSE_RULE: usize = SIXES + 2;
const EXPERT_SEAT: usize = HOUSE_RULE + HOUSE_RULES.len();
const OPPONENT_STEP: usize = EXPERT_SEAT + 4;
const OPPONENT_SPLIT: usize = OPPONENT_STEP + 3 * TRACK_HOLES;
const PARTNER_SPLIT: usize = OPPONENT_SPLIT + 3 * SPLITS;
const THREAT: usize = PARTNER_SPLIT + SPLITS;
const PREY: usize = THREAT + CONTACTS;
/// How many inputs there are.
pub(crate) const INPUTS: usize = PREY + CONTACTS;

/// The most that can be on: 45 without attacks, and three for each of 52 attacks between four
/// pegs and twelve, since a pair is within reach one way at most.
const MOST_ON: usize = 201;

/// The inputs that are on for one colour. A contact is listed as often as it occurs.
pub(crate) struct View {
    on: [u16; MOST_ON],
    len: usize,
}

impl View {
    /// The views of red, blue, yellow and green; empty for a colour that does not play. With an
    /// `expert`, that colour alone plays well, and the others as Normal does.
    #[inline]
    pub fn all(position: &Position, expert: Option<Colour>) -> [Self; 4] {
        let mut views = [const { Self { on: [0; MOST_ON], len: 0 } }; 4];
        let rules = (0..HOUSE_RULES.len()).fold(0, |set, index| {
            set | u32::from(position.rules().has(HOUSE_RULES[index])) << index
        });
        let census = Colour::ALL.map(|colour| Census::new(position, colour));
        for colour in position.colours() {
            let view = &mut views[colour.index()];
            view.add_each(HOUSE_RULE, rules);
            if let Some(expert) = expert {
                view.add(EXPERT_SEAT + seats_between(colour, expert));
            }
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
        let (track, finish) = (occupied & TRACK, (occupied >> TRACK_HOLES) as usize);
        for peg in members(track) {
            self.add(OWN_STEP + peg);
            self.add_each(OWN_GAP, within_reach(track, peg));
        }
        self.add(OWN_FINISH + finish);
        if (1..=PART_FILLED).contains(&finish) {
            self.add_each(
                OWN_DOORSTEP + DOORSTEP * (finish - 1),
                track >> (TRACK_HOLES - DOORSTEP),
            );
        }
        self.add(OWN_BASE_AND_TURN + 4 * own.in_base + own.seats_to_wait);
        if position.tries() > 0 && own.seats_to_wait == 0 {
            self.add(TRIES + usize::from(position.tries()) - 1);
        }
        if position.sixes() > 0 && own.seats_to_wait == 0 {
            self.add(SIXES + usize::from(position.sixes()) - 1);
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
            seats_to_wait: seats_between(position.turn(), colour),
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
    let mut add = |peg: usize, hole: usize, gap: usize| {
        let seats = ((seat_on[0] >> hole & 1) + 2 * (seat_on[1] >> hole & 1)) as usize;
        let victim = attacker.clockwise(seats).index();
        let band = (hole + TRACK_HOLES - 7 * seats) % TRACK_HOLES / 4;
        let strikes_first = own.seats_to_wait < census[victim].seats_to_wait;
        let ways = [(BY_TARGET, band * RANGES + gap / 3), (BY_GAP, gap), (BY_ATTACKER, peg / 4)];
        let contacts = ways.map(|(way, index)| way + 2 * index + usize::from(strikes_first));
        contacts.iter().for_each(|contact| views[victim].add(THREAT + contact));
        contacts.iter().for_each(|contact| views[attacker.index()].add(PREY + contact));
    };
    if own.in_base > 0 && targets & 1 == 1 {
        add(0, 0, REACH);
    }
    for peg in members(position.occupied(attacker) & TRACK) {
        for gap in members(within_reach(targets, peg)) {
            add(peg, peg + 1 + gap, gap);
        }
    }
}

/// How many seats after `first` the colour `second` sits.
#[inline]
const fn seats_between(first: Colour, second: Colour) -> usize {
    (second.index() + 4 - first.index()) % 4
}

/// Those of `pegs` that stand up to [`REACH`] holes ahead of `hole`, by the holes in between.
#[inline]
const fn within_reach(pegs: u32, hole: usize) -> u32 {
    pegs >> (hole + 1) & ((1 << REACH) - 1)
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
