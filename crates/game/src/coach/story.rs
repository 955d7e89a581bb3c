use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use super::luck::NOTICEABLE;
use super::{Report, Verdict};

/// Why a game went as it did for one side, in one sentence.
///
/// Each claims only what its description says, and that is read from the figures of the [`Report`].
/// A side *played well* with [`Verdict::Good`] or better, and *made mistakes* with a lower verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Story {
    /// Nobody has won yet.
    Undecided,
    /// It won although the dice were against it.
    WonAgainstTheDice,
    /// It won, and played well.
    WonPlayingWell,
    /// It won with the dice on its side, although it made mistakes.
    WonDespiteMistakes,
    /// It won with the dice on its side.
    WonWithLuck,
    /// It won, and the figures say no more.
    Won,
    /// It lost with the dice against it, although it played well and better than the winner.
    UnluckyButBetter,
    /// It lost with the dice against it, although it played well.
    UnluckyPlayingWell,
    /// It lost, made mistakes, and its choices cost more than the dice did.
    LostByChoices,
    /// It lost and made mistakes, but the dice cost more than its choices did.
    UnluckyWithMistakes,
    /// It lost with the dice against it, and they cost more than its choices did.
    Unlucky,
    /// It lost, and the figures say no more.
    Lost,
    /// The last round ended the race, with this side alone in the lead.
    LedAtTheEnd,
    /// The last round ended the race, and this side shared the lead.
    LevelAtTheEnd,
    /// The last round ended the race, with another side in the lead.
    BehindAtTheEnd,
}

impl Story {
    pub(super) fn of(report: &Report, colour: Colour) -> Self {
        // The figures are about a race to the finish, so they do not explain such an end.
        match (report.leaders.len(), report.leaders.iter().any(|&it| report.allied(colour, it))) {
            (0, _) => {}
            (1, true) => return Self::LedAtTheEnd,
            (_, true) => return Self::LevelAtTheEnd,
            (_, false) => return Self::BehindAtTheEnd,
        }
        let Some(winner) = report.winner else { return Self::Undecided };
        let (account, accuracy) = (report.account(colour), report.side_accuracy(colour).percent());
        let verdict = accuracy.map(Verdict::of);
        let played_well = verdict >= Some(Verdict::Good);
        let made_mistakes = verdict.is_some() && !played_well;
        let (lucky, unlucky) = (account.luck >= NOTICEABLE, account.luck <= -NOTICEABLE);

        if report.allied(colour, winner) {
            return match () {
                () if unlucky => Self::WonAgainstTheDice,
                () if played_well => Self::WonPlayingWell,
                () if lucky && made_mistakes => Self::WonDespiteMistakes,
                () if lucky => Self::WonWithLuck,
                () => Self::Won,
            };
        }
        let beat_the_winner = report.side_accuracy(winner).percent().is_some_and(|theirs| {
            accuracy > Some(theirs) && account.own_choices > report.account(winner).own_choices
        });
        let dice_cost_more = unlucky && account.luck <= account.own_choices - NOTICEABLE;
        let choices_cost_more = account.own_choices <= account.luck.min(0.0) - NOTICEABLE;
        match () {
            () if unlucky && played_well && beat_the_winner => Self::UnluckyButBetter,
            () if unlucky && played_well => Self::UnluckyPlayingWell,
            () if made_mistakes && choices_cost_more => Self::LostByChoices,
            () if made_mistakes && dice_cost_more => Self::UnluckyWithMistakes,
            () if dice_cost_more => Self::Unlucky,
            () => Self::Lost,
        }
    }
}
