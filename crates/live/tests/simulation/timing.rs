//! Things that happen at an unlucky moment.

use pyk_bot::Level;
use pyk_game::Game;
use pyk_invite::{News, Order, Place, RelayState, Sitter, Standing, Start};
use pyk_live::Input;
use pyk_rules::Colour::{Blue, Green, Red};

use crate::world::{World, person};
use crate::{new_game, play_until, table};

fn game(world: &World, device: usize) -> &Game {
    world.devices[device].game.as_ref().unwrap()
}

/// Red has asked to take a move back, is to play again, and awaits blue's answer.
fn table_with_an_undo_asked() -> World {
    let mut world = table();
    let has_come_round = |world: &World| {
        let [host, guest] = [0, 1].map(|device| &world.devices[device].view);
        host.can_ask_undo && guest.can_ask_undo && host.elsewhere(game(world, 0)).len() == 1
    };
    let is_blues_move_last = |world: &World| {
        game(world, 0).turns().last().is_some_and(|turn| turn.choice.colour() == Blue)
    };
    while !(has_come_round(&world) && is_blues_move_last(&world)) {
        (0..2).for_each(|device| world.play(device));
        world.wait(1_100);
    }
    world.order(0, Order::AskUndo);
    world.wait(1_000);
    assert!(world.devices[1].view.undo_to_answer().is_some());
    world
}

#[test]
fn a_peek_stores_what_went_out_only_live() {
    let mut world = table();
    world.devices[1].is_online = false;
    world.play(0);
    world.wait(61_000);
    world.order(0, Order::StandIn);
    play_until(&mut world, |game| game.pops() > 9);
    world.wait(2_000);
    world.start(0, |saved| Start::Peek { saved });
    world.wait(1_000);
    world.devices[0].is_online = false;

    world.devices[1].is_online = true;
    world.restart(1);
    world.wait(1_000);
    assert_eq!(game(&world, 1), game(&world, 0));
}

#[test]
fn nobody_is_overdue_for_a_move_that_has_not_gone_out() {
    let mut world = table();
    world.relays[0].limit = Some(0);
    world.play(0);
    world.wait(120_000);
    assert_eq!(world.devices[0].view.overdue, None);
    world.relays[0].limit = None;
    world.wait(59_000);
    assert!(world.devices[0].view.is_sent && world.devices[0].view.overdue.is_none());
    world.wait(60_000);
    assert_eq!(world.devices[0].view.overdue, Some(Blue));
}

#[test]
fn a_guest_who_came_too_late_and_left_takes_no_later_seat() {
    let mut world = table();
    world.devices[2].is_online = false;
    world.order(0, Order::Seat(Green, Sitter::Guest));
    world.wait(1_000);
    let link = world.devices[0].view.link.clone();
    let late = world.visit(&link);
    world.wait(1_000);
    world.order(0, Order::Seat(Green, Sitter::Bot(Level::Easy)));
    world.order(late, Order::Join(person(late)));
    world.devices[late].is_online = false;
    world.wait(1_000);

    world.order(0, Order::Seat(Green, Sitter::Guest));
    world.wait(1_000);
    assert_eq!(world.devices[0].view.places[Green.index()], Place::Open);

    world.devices[late].is_online = true;
    world.restart(late);
    world.wait(1_000);
    world.order(late, Order::Join(person(late)));
    world.wait(1_000);
    assert_eq!(world.devices[late].view.standing, Standing::Seated);
}

#[test]
fn a_relay_whose_answer_was_lost_is_not_called_silent_for_good() {
    let mut world = table();
    world.play(0);
    world.devices[0].is_online = false;
    world.wait(1_000);
    world.devices[0].is_online = true;
    world.wait(30_000);
    assert_eq!(world.devices[0].view.relays[0].1, RelayState::Answering);
}

#[test]
fn a_relay_that_hangs_up_after_each_reading_is_left_alone_for_longer_and_longer() {
    let mut world = World::new(1, 1);
    world.invite(new_game(1), &[Blue]);
    let mut connections = 0;
    for _ in 0..120 {
        world.wait(1_000);
        if world.devices[0].view.trouble().is_none() {
            connections += 1;
            let socket = *world.devices[0].sockets.keys().next().unwrap();
            world.tell(0, Input::Closed(socket));
        }
    }
    assert!((2..10).contains(&connections), "{connections}");
}

#[test]
fn a_pop_that_crosses_an_undo_does_not_play_the_move_again() {
    let mut world = table_with_an_undo_asked();
    let mut rng = world.rng.fork();
    let crossing = world.devices[0].play(&mut rng).unwrap();
    world.order(1, Order::AnswerUndo(true));
    world.wait(1_000);
    let undone = game(&world, 1).clone();
    world.order(0, crossing);
    world.wait(2_000);
    assert_eq!(world.devices[0].news, [News::TakenBack]);
    assert_eq!([game(&world, 0), game(&world, 1)], [&undone; 2]);
}

#[test]
fn an_undo_still_waits_after_a_later_wish_is_granted() {
    let mut world = table_with_an_undo_asked();
    world.order(0, Order::AllowHints(true));
    world.wait(1_000);
    world.order(1, Order::AnswerUndo(true));
    world.wait(1_000);
    assert_eq!(world.devices[0].news, [News::TakenBack]);
    assert!(world.devices[0].view.allows_hints);
}

#[test]
fn a_move_that_one_device_took_from_a_revoked_one_reaches_the_others() {
    let mut world = table();
    world.order(0, Order::Seat(Green, Sitter::Guest));
    world.wait(1_000);
    let link = world.devices[0].view.link.clone();
    let third = world.visit(&link);
    world.wait(1_000);
    world.order(third, Order::Join(person(third)));
    world.order(2, Order::TakeOver(Red));
    world.wait(1_000);
    let asked = world.devices[third].view.take_over.clone().unwrap();
    for away in [2, third] {
        world.devices[away].is_online = false;
    }
    world.order(third, Order::AnswerTakeOver(asked.visitor, true));
    world.play(0);
    world.wait(1_000);
    world.devices[0].is_online = false;
    world.relays[0].stored.clear();
    for back in [third, 2] {
        world.devices[back].is_online = true;
        world.restart(back);
        world.wait(1_000);
    }
    assert_eq!(world.devices[2].view.standing, Standing::Seated);
    assert_eq!(game(&world, third), game(&world, 1));
}
