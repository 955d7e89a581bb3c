//! Laying a table, visiting one, and coming back.

use pyk_game::Game;
use pyk_invite::{Invitation, Origin, Refusal, RelayAddress, Seed, Sitter, Start};
use pyk_rules::Colour;

use super::renewal::today;
use super::{PageKnowledge, Peers, Saved, Session};
use crate::keys::{Identity, derive};
use crate::letter::{Visit, Voice};
use crate::relay::Relay;
use crate::roster::{Holder, Roster, Seating};
use crate::shared::Shared;
use crate::stage::{Epoch, Stage, Terms};
use crate::{Curve, Time, wish};

impl Session {
    pub fn start(
        start: &Start,
        origin: &Origin,
        curve: &'static dyn Curve,
        time: Time,
    ) -> Result<Self, Refusal> {
        let mut saved = match start {
            Start::Invite { record, open, relays, seed } => {
                let game = Game::from_json(record).map_err(|_| Refusal::Unreadable)?;
                Saved::of_inviter(game, open, origin.choose(relays), seed, curve, time)?
            }
            Start::Visit { invitation, person, seed } => {
                let visit = Visit { person: person.clone(), ..Visit::default() };
                Saved { visit, ..Saved::new(invitation.clone(), seed) }
            }
            Start::Resume { saved, .. } | Start::Peek { saved } => {
                serde_json::from_str(saved).map_err(|_| Refusal::Unreadable)?
            }
        };
        let me = Identity::new(saved.device_secret, curve).ok_or(Refusal::Unreadable)?;
        // A seated device is told of a new link by the table, and takes no stranger's word for it.
        if let Start::Resume { invitation: Some(link), .. } = start
            && link.founder == saved.invitation.founder
            && link.renewals > saved.invitation.renewals
            && !saved.table.as_ref().is_some_and(|table| table.roster.seats(me.key))
        {
            saved.invitation = link.clone();
        }
        // A checkpoint at each opening renews the days that the relays keep the table.
        saved.stamp = time.wall.max(saved.stamp.saturating_add(1));
        let brought = saved.table.as_ref().map(Shared::progress).unwrap_or_default();
        let mut session = Self {
            me,
            ciphers: Vec::new(),
            subscription: String::new(),
            relays: origin.choose(&saved.invitation.relays).into_iter().map(Relay::new).collect(),
            peers: Peers::default(),
            checkpoint: saved.stamp,
            settled: brought,
            brought,
            awaited_since: None,
            reaction: None,
            is_peeking: matches!(start, Start::Peek { .. }),
            moved_by: None,
            is_outdated: false,
            is_too_large: false,
            page: PageKnowledge::default(),
            saved,
        };
        session.tune_in();
        Ok(session)
    }
}

impl Saved {
    fn new(invitation: Invitation, seed: &Seed) -> Self {
        Self {
            invitation,
            old_secrets: Vec::new(),
            device_secret: device_secret(seed),
            table: None,
            visit: Visit::default(),
            voice: Voice::default(),
            stamp: 0,
            unsent: None,
        }
    }

    fn of_inviter(
        mut game: Game,
        open: &[Colour],
        relays: Vec<RelayAddress>,
        seed: &Seed,
        curve: &'static dyn Curve,
        time: Time,
    ) -> Result<Self, Refusal> {
        let me = Identity::new(device_secret(seed), curve).ok_or(Refusal::Unreadable)?;
        open.iter().for_each(|&colour| wish::seat(&mut game, colour, Sitter::Guest, None));
        let own = |colour: Colour| {
            let person = game.seats()[colour].person().filter(|_| !open.contains(&colour))?;
            Some((colour, Some(Holder { key: me.key, person: person.clone() })))
        };
        let seats: Seating = Colour::ALL.into_iter().filter_map(own).collect();
        let &(keeper, _) = seats.first().ok_or(Refusal::NoSeat)?;
        let mut roster = Roster::default();
        roster.grant(&me, seats)?;

        let terms = Terms {
            epoch: Epoch::default(),
            undos: 0,
            allows_hints: false,
            keeper,
            granted: Vec::new(),
        };
        let stage = Stage::new(game, terms);
        if stage.is_outgrown() {
            return Err(Refusal::TooLarge);
        }
        let (secret, founder) = (derive(seed, b"pyk link"), me.key.0);
        let invitation = Invitation { secret, founder, renewals: 0, day: today(time), relays };
        let table = Some(Shared { roster, stage, is_ended: false });
        Ok(Self { table, unsent: Some(0), ..Self::new(invitation, seed) })
    }
}

fn device_secret(seed: &Seed) -> [u8; 32] {
    derive(seed, b"pyk device")
}
