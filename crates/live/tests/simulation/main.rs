//! Tables of several devices, on a simulated network.

mod timing;
mod world;

use pyk_game::{Game, GameId, Setup, Timestamp};
use pyk_invite::{News, Order, Reaction, Refusal, Sitter, Standing, Trouble};
use pyk_rules::Colour::{Blue, Red};

use self::world::{World, person, play_an_evening};

fn new_game(id: u64) -> String {
    Game::new(GameId::new(id), Timestamp::default(), Setup::default()).unwrap().to_json()
}

/// The inviter at red, a guest at blue, and a watcher.
fn table() -> World {
    let mut world = World::new(1, 1);
    world.invite(new_game(1), &[Blue]);
    let link = world.devices[0].view.link.clone();
    world.wait(1_000);
    let (guest, _) = (world.visit(&link), world.visit(&link));
    world.wait(1_000);
    world.order(guest, Order::Join(person(guest)));
    world.wait(1_000);
    world
}

fn standings(world: &World) -> Vec<Standing> {
    world.devices.iter().map(|device| device.view.standing).collect()
}

fn play_until(world: &mut World, is_done: impl Fn(&Game) -> bool) {
    while !is_done(world.devices[0].game.as_ref().unwrap()) {
        (0..2).for_each(|device| world.play(device));
        world.wait(200);
    }
}

#[test]
fn every_evening_ends_with_one_record_and_no_move_lost_untold() {
    let news: Vec<_> = (0..200).flat_map(play_an_evening).collect();
    for seen in [News::TakenBack, News::Overruled, News::SeatTaken, News::UndoDeclined(Blue)] {
        assert!(news.contains(&seen), "no evening had {seen:?}");
    }
}

#[test]
fn a_bot_stands_in_after_a_minute_and_beats_what_nobody_saw() {
    let mut world = table();
    world.play(0);
    world.wait(1_000);
    world.devices[1].is_online = false;
    world.play(1);
    assert!(!world.devices[1].view.is_sent);
    assert_eq!(world.devices[0].view.overdue, None);
    world.wait(60_000);
    world.order(0, Order::StandIn);
    world.devices[1].is_online = true;
    world.wait(60_000);
    assert_eq!(world.devices[1].news, [News::Overruled]);
    world.order(1, Order::Seat(Blue, Sitter::Owner));
    world.wait(1_000);
    assert_eq!(world.devices[0].game.as_ref().unwrap().seats()[Blue].person(), Some(&person(1)));
}

#[test]
fn a_take_over_needs_an_answer_and_revokes_the_old_device() {
    let mut world = table();
    world.order(2, Order::TakeOver(Blue));
    world.wait(1_000);
    assert_eq!(standings(&world), [Standing::Seated, Standing::Seated, Standing::Asking]);
    let asked = world.devices[0].view.take_over.clone().unwrap();
    world.order(0, Order::AnswerTakeOver(asked.visitor, true));
    world.wait(1_000);
    assert_eq!(standings(&world), [Standing::Seated, Standing::Replaced, Standing::Seated]);
}

#[test]
fn a_renewed_link_shuts_out_watchers_and_not_a_sleeper() {
    let mut world = table();
    assert_eq!(world.devices[0].view.watchers, [person(2)]);
    world.devices[1].is_online = false;
    for renewal in 0..6 {
        world.order(0, Order::RenewLink([renewal; 32]));
        world.wait(1_000);
    }
    world.devices[1].is_online = true;
    world.wait(90_000);
    assert_eq!(standings(&world), [Standing::Seated, Standing::Seated, Standing::ShutOut]);
    assert_eq!(world.devices[0].view.link, world.devices[1].view.link);
}

#[test]
fn an_inviter_who_renews_the_link_unaware_of_a_take_over_learns_of_it() {
    let mut world = table();
    world.devices[0].is_online = false;
    world.order(2, Order::TakeOver(Red));
    world.wait(1_000);
    let asked = world.devices[1].view.take_over.clone().unwrap();
    world.order(1, Order::AnswerTakeOver(asked.visitor, true));
    world.order(0, Order::RenewLink([1; 32]));
    world.wait(1_000);
    world.devices[0].is_online = true;
    world.wait(90_000);
    assert_eq!(standings(&world), [Standing::Replaced, Standing::Seated, Standing::Seated]);
    assert_eq!(world.devices[0].view.link, world.devices[1].view.link);
}

#[test]
fn two_devices_that_give_away_each_others_seat_at_once_come_to_one_roster() {
    for (first, second) in [(0, 1), (1, 0)] {
        let mut world = table();
        let seat_of = |device: usize| [Red, Blue][device];
        world.order(2, Order::TakeOver(seat_of(first)));
        world.wait(1_000);
        let asked = world.devices[second].view.take_over.clone().unwrap();
        world.devices[second].is_online = false;
        world.order(second, Order::AnswerTakeOver(asked.visitor, true));
        world.order(2, Order::TakeOver(seat_of(second)));
        world.wait(1_000);
        world.order(first, Order::AnswerTakeOver(asked.visitor, true));
        world.wait(1_000);
        world.devices[second].is_online = true;
        world.wait(90_000);
        let [kept, lost, new] = [first, second, 2].map(|device| standings(&world)[device]);
        assert_eq!([kept, lost, new], [Standing::Seated, Standing::Replaced, Standing::Seated]);
    }
}

#[test]
fn a_latecomer_sees_what_was_played_since_the_last_checkpoint() {
    let mut world = table();
    play_until(&mut world, |game| game.pending().is_some());
    world.wait(2_000);
    let link = world.devices[0].view.link.clone();
    let latecomer = world.visit(&link);
    world.wait(2_000);
    assert!(world.devices[latecomer].game.as_ref().unwrap().pending().is_some());
    assert_eq!(world.devices[latecomer].game, world.devices[0].game);
}

#[test]
fn hints_are_the_inviters_to_allow_and_a_reaction_shows_once() {
    let mut world = table();
    world.order(1, Order::AllowHints(true));
    world.order(1, Order::React(Reaction::Laugh));
    world.order(0, Order::AllowHints(true));
    world.wait(100_000);
    assert_eq!(world.devices[1].news, [News::Refused(Refusal::NotInviter)]);
    assert_eq!(world.devices[0].news, [News::Reaction(Blue, Reaction::Laugh)]);
    assert!(world.devices[1].view.allows_hints);
}

#[test]
fn a_rematch_keeps_the_table_until_someone_ends_it() {
    let mut world = table();
    play_until(&mut world, Game::is_over);
    world.wait(1_000);
    world.order(1, Order::Rematch(new_game(2)));
    world.wait(1_000);
    let game = world.devices[0].game.as_ref().unwrap();
    assert_eq!((game.id(), game.first_seats()[Blue].person()), (GameId::new(2), Some(&person(1))));
    world.order(0, Order::End);
    world.wait(1_000);
    assert_eq!(standings(&world), [Standing::Ended; 3]);
}

#[test]
fn a_wrong_clock_goes_by_the_others_or_is_named() {
    let mut world = table();
    world.relays[0].minds_clocks = true;
    world.devices[0].skew = 3_600_000;
    world.play(0);
    world.wait(1_000);
    assert_eq!(world.devices[0].game, world.devices[1].game);

    let mut alone = World::new(1, 1);
    alone.relays[0].minds_clocks = true;
    alone.invite(new_game(1), &[Blue]);
    alone.devices[0].skew = 3_600_000;
    alone.wait(1_000);
    assert_eq!(alone.devices[0].view.trouble(), Some(Trouble::Clock));
}

#[test]
fn a_table_that_no_relay_has_is_not_found_or_expired() {
    let mut world = table();
    let link = world.devices[0].view.link.clone();
    world.relays[0].stored.clear();
    let (soon, late) = (world.visit(&link), world.visit(&link));
    world.devices[late].skew = 31 * 86_400_000;
    world.wait(1_000);
    assert_eq!(standings(&world)[soon..], [Standing::NotFound, Standing::Expired]);
}
