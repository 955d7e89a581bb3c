//! The coach's review in English.

use std::io::{Result, Write};

use pyk_game::coach::{Compared, DiceStats, Grade, Pops, Reason, Report, Story};
use pyk_game::{Game, sides};
use pyk_rules::{Choice, Die, Effect, Move};

use super::side;

/// The chart is printed at this many even steps after the start.
const CHART_ROWS: usize = 10;
const COSTLIEST_MOVES: usize = 5;

pub fn write(out: &mut dyn Write, game: &Game) -> Result<()> {
    let report = Report::of(game);
    stories(out, game, &report)?;
    chart(out, game, &report)?;
    turning_points(out, game, &report)?;
    mistakes(out, game, &report)?;
    accounts(out, game, &report)?;
    dice(out, game)?;
    writeln!(out)
}

fn row(out: &mut dyn Write, label: &str, cells: impl Iterator<Item = String>) -> Result<()> {
    writeln!(out, "  {label:<24}{}", cells.map(|cell| format!("{cell:>12}")).collect::<String>())
}

fn percent(chance: f32) -> String {
    format!("{:.1}%", chance * 100.0)
}

fn stories(out: &mut dyn Write, game: &Game, report: &Report) -> Result<()> {
    if report.winner.is_some() || report.is_cut_short() {
        writeln!(out, "\nThe story")?;
        for colour in sides(&game.first_position()) {
            writeln!(out, "  {} {}", side(game, colour), sentence(report.story(colour)))?;
        }
    }
    Ok(())
}

fn sentence(story: Story) -> &'static str {
    match story {
        Story::WonAgainstTheDice => "won although the dice were against it",
        Story::WonPlayingWell => "played well and won",
        Story::WonDespiteMistakes => "made mistakes, and won with the dice on its side",
        Story::WonWithLuck => "won with the dice on its side",
        Story::Won => "won",
        Story::UnluckyButBetter => "played better than the winner, with the dice against it",
        Story::UnluckyPlayingWell => "played well, with the dice against it",
        Story::LostByChoices => "lost more by its choices than by the dice",
        Story::UnluckyWithMistakes => "made mistakes, but lost more by the dice",
        Story::Unlucky => "lost mostly by the dice",
        Story::Lost => "lost",
        Story::LedAtTheEnd => "led when the last round ended",
        Story::LevelAtTheEnd => "shared the lead when the last round ended",
        Story::BehindAtTheEnd => "was behind when the last round ended",
        Story::Undecided => "has not won yet",
    }
}

fn chart(out: &mut dyn Write, game: &Game, report: &Report) -> Result<()> {
    let (sides, turns) = (sides(&game.first_position()), report.race_turns);
    writeln!(out, "\nWin chances")?;
    row(out, "", sides.iter().map(|&colour| side(game, colour)))?;
    let mut moments: Vec<usize> = (0..=CHART_ROWS).map(|row| turns * row / CHART_ROWS).collect();
    moments.dedup();
    for pops in moments {
        let label = if pops == 0 { "at the start".into() } else { format!("after pop {pops}") };
        row(out, &label, sides.iter().map(|&colour| percent(report.chart[pops][colour])))?;
    }
    Ok(())
}

fn turning_points(out: &mut dyn Write, game: &Game, report: &Report) -> Result<()> {
    let points = &report.turning_points;
    writeln!(out, "\nTurning points{}", if points.is_empty() { ": none" } else { "" })?;
    for point in points {
        let (before, after) = (percent(point.before), percent(point.after));
        let (told, side) =
            (tell(point.turn, &game.turns()[point.turn].choice), side(game, point.colour));
        writeln!(out, "  {told}: {side} from {before} to {after}")?;
    }
    Ok(())
}

fn tell(turn: usize, choice: &Choice) -> String {
    let deed = match (choice.mv(), choice.effect()) {
        _ if choice.is_void() => "loses it as a third in a row".into(),
        _ if choice.is_stuck() => "cannot move".into(),
        (Move::Pass, _) => "passes".into(),
        (mv, Effect::Capture(prey)) => format!("captures {prey} with {mv}"),
        (mv, Effect::Mine(owner)) => format!("meets {owner}'s mine with {mv}"),
        (mv, _) => format!("plays {mv}"),
    };
    format!("pop {}, {} has a {} and {deed}", turn + 1, choice.colour(), choice.die())
}

fn mistakes(out: &mut dyn Write, game: &Game, report: &Report) -> Result<()> {
    for colour in game.credited().people() {
        let own: Vec<_> =
            report.side_mistakes(colour).filter(|m| m.played.colour() == colour).collect();
        let blunders = own.iter().filter(|mistake| mistake.grade == Grade::Blunder).count();
        let slips = own.len() - blunders;
        writeln!(out, "\nCostliest moves of {colour} (blunders: {blunders}, slips: {slips})")?;
        for mistake in own.iter().take(COSTLIEST_MOVES) {
            let grade = if mistake.grade == Grade::Blunder { "blunder" } else { "slip" };
            let told = tell(mistake.turn, &mistake.played);
            writeln!(out, "  {told}: a {grade} of {:.1} points", mistake.loss * 100.0)?;
            writeln!(out, "    in {}", mistake.played.before())?;
            writeln!(
                out,
                "    better is {}, which {}",
                mistake.better.mv(),
                words(mistake.reason)
            )?;
        }
    }
    Ok(())
}

fn words(reason: Reason) -> String {
    let pops = |pops: Compared<Pops>| {
        format!("{} of 6 pops, not {}", pops.with.count(), pops.without.count())
    };
    match reason {
        Reason::OnlyMove => "is the only move".into(),
        Reason::Wins => "wins".into(),
        Reason::Captures(prey, step) => format!("captures {prey} on its step {step}"),
        Reason::AvoidsMine(owner) => format!("avoids {owner}'s mine"),
        Reason::Safer(hunter, hits) => format!("lets {hunter} capture with {}", pops(hits)),
        Reason::RisksLess(_, Compared { with, without }, _) => {
            format!("risks a peg on step {with}, not {without}")
        }
        Reason::ReachesFinish => "reaches the finish".into(),
        Reason::Enters(faces) => format!("brings a peg out, as only {faces} of 6 pops can"),
        Reason::Hunts(prey, hits) => format!("can then capture {prey} with {}", pops(hits)),
        Reason::AvoidsStart(rival, gap) => {
            format!("does not stand {} past {rival}'s start", gap.steps())
        }
        Reason::Lurks(rival, gap) => format!("waits {} before {rival}'s start", gap.steps()),
        Reason::KeepsAway(rival, gap) => format!("keeps {rival} more than {} behind", gap.steps()),
        Reason::ClosesIn(rival, gap) => format!("is then {} behind {rival}", gap.steps()),
        Reason::EasesFinish(home) => format!("can then reach the finish with {}", pops(home)),
        Reason::ClearsStart(faces) => format!("frees the start for {faces} of 6 pops"),
        Reason::MakesRoom(steps) => format!("moves {steps} deeper into the finish"),
        Reason::AdvancesLeader(Compared { with, without }) => {
            format!("is then {} from the finish, not {}", with.steps(), without.steps())
        }
        Reason::Gains(steps) => format!("gets {steps} further"),
        Reason::BestChances => "gives the better chances".into(),
    }
}

fn accounts(out: &mut dyn Write, game: &Game, report: &Report) -> Result<()> {
    let sides = sides(&game.first_position());
    let accounts = || sides.iter().map(|&colour| report.account(colour));
    let points = |chance: f32| format!("{:+.1}", chance * 100.0);
    writeln!(out, "\nLuck and skill, in points of win chance")?;
    row(out, "", sides.iter().map(|&colour| side(game, colour)))?;
    row(out, "starting chance", accounts().map(|a| percent(a.start)))?;
    row(out, "luck of all pops", accounts().map(|a| points(a.luck)))?;
    row(out, "own choices", accounts().map(|a| points(a.own_choices)))?;
    row(out, "others' choices", accounts().map(|a| points(a.others_choices)))?;
    row(out, "remainder", accounts().map(|a| points(a.remainder)))?;
    row(out, "result", accounts().map(|a| percent(a.result)))?;
    let accuracies = sides.iter().map(|&colour| report.side_accuracy(colour).percent());
    row(out, "accuracy", accuracies.map(|known| known.map_or("-".into(), |n| format!("{n}%"))))
}

fn dice(out: &mut dyn Write, game: &Game) -> Result<()> {
    let colours = || game.first_position().colours();
    let stats = || colours().map(|colour| DiceStats::of(game, colour));
    writeln!(out, "\nThe die ({})", game.setup().dice.name())?;
    row(out, "", colours().map(|colour| colour.to_string()))?;
    for die in Die::ALL {
        row(out, &format!("pops of {die}"), stats().map(|s| s.count(die).to_string()))?;
    }
    let ranges = stats().map(|s| s.fair_range());
    row(out, "a fair die gives (95%)", ranges.map(|(least, most)| format!("{least} to {most}")))?;
    row(out, "longest wait for a six", stats().map(|s| s.longest_wait().to_string()))?;
    row(out, "chance of one so long", stats().map(|s| percent(s.chance_of_longest_wait() as f32)))
}
