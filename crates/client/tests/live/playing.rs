//! A game at a table, from the first pop to the rematch.

use pyk_bot::Level;
use pyk_client::components::gathering::Status;
use pyk_client::features::home::Home;
use pyk_client::features::play::{self, Play, Tap};
use pyk_client::features::remote::{self, Remote};
use pyk_client::features::tables::AllTables;
use pyk_client::features::{invite, menu, results, seat};
use pyk_client::{Input, Key, Screen, Sheet, TableNotice};
use pyk_game::Seat;
use pyk_invite::Reaction;
use pyk_rules::Colour::{Blue, Red, Yellow};

use crate::town::{GUEST, HOST, Town};

pub const DUEL: &str = "position=0,0,5,12/-/0,0,3,8/-+r";
/// A 1 brings red home.
pub const LAST_MOVE: &str = "position=28,30,31,32/0,0,0,5/0,0,3,8/-+r&seats=human,easy,human,-";

#[test]
fn two_devices_and_two_bots_play_a_whole_game() {
    let (mut town, link) = Town::inviting();
    town.join(GUEST, &link);
    town.play_until(usize::MAX);
    assert_eq!(town.game(GUEST), town.game(HOST));
    for device in [HOST, GUEST] {
        assert_eq!((town.tap(device), town.told(device)), (Tap::Results, None));
        assert_eq!(town[device].data().games.catalogue().counted().count(), 1);
    }
}

#[test]
fn the_first_screen_says_whose_turn_it_is_though_the_other_device_is_off() {
    let (mut town, _) = Town::practising(DUEL);
    town.send(GUEST, Screen::Home);
    assert!(!town[GUEST].frame().is_awaited);
    town.close(GUEST);
    town.play(HOST, "1", "5-6");
    town.close(HOST);

    town.open(GUEST, "");
    let [(game, _)] = town[GUEST].view::<AllTables>().turns[..] else { panic!("no turn") };
    assert!(town[GUEST].frame().is_awaited && town[GUEST].view::<Home>().is_awaited);
    town.send(GUEST, Screen::Game(game));
    assert_eq!((town.tap(GUEST), town.game(GUEST).turns().len()), (Tap::Pop, 1));
}

#[test]
fn a_move_is_taken_back_only_by_consent() {
    let (mut town, _) = Town::practising(DUEL);
    town.play(HOST, "1", "5-6");
    for (agrees, told, turns) in
        [(false, TableNotice::UndoDeclined, 1), (true, TableNotice::TakenBack, 0)]
    {
        town.send(HOST, play::Input::Undo);
        assert_eq!(
            (town.status(HOST), town.status(GUEST)),
            (Status::Asked, Status::UndoAsked(Red))
        );
        assert_eq!(town.game(HOST).turns().len(), 1);
        town.send(GUEST, remote::Input::AnswerUndo(agrees));
        assert_eq!((town.told(HOST), town.game(HOST).turns().len()), (Some(told), turns));
    }
    town.wait(8);
    assert_eq!(town.told(HOST), None);
    assert_eq!((town.tap(HOST), town.tap(GUEST)), (Tap::Move, Tap::Nothing));
    assert!(!town[HOST].view::<Play>().can_redo);
}

#[test]
fn hints_wait_until_the_inviter_allows_them() {
    let (mut town, _) = Town::practising(DUEL);
    let is_hinted =
        |town: &Town| town[HOST].view::<Play>().offers.iter().any(|offer| offer.is_hinted);
    town[HOST].dice.load("1");
    town.send(HOST, play::Input::Key(Key::Space));
    town.send(HOST, play::Input::Hint);
    assert_eq!((is_hinted(&town), town.told(HOST)), (false, Some(TableNotice::HintsOff)));

    town.send(HOST, Sheet::Invite);
    town.send(HOST, invite::Input::AllowHints(true));
    town.send(HOST, Input::CloseSheet);
    town.send(HOST, play::Input::Hint);
    assert!(is_hinted(&town) && town.game(GUEST).used_hints());
}

#[test]
fn a_bot_stands_in_after_a_minute_and_one_tap_gets_the_seat_back() {
    let (mut town, _) = Town::practising(DUEL);
    let address = town.close(GUEST);
    town.play(HOST, "1", "5-6");
    town.wait(50);
    assert_eq!(town.status(HOST), Status::Awaits(Yellow));
    town.wait(10);
    assert_eq!(town.status(HOST), Status::Overdue(Yellow));
    town.send(HOST, remote::Input::StandIn);
    assert_eq!(town.tap(HOST), Tap::Pop);

    town.open(GUEST, "");
    assert_eq!(town[GUEST].view::<Home>().ways_back.first.len(), 1);
    town.close(GUEST);
    town.open(GUEST, &address);
    assert_eq!(town.status(GUEST), Status::StoodIn(Yellow));
    town.send(GUEST, remote::Input::TakeSeatBack(Yellow));
    assert_eq!(town.game(HOST).seats()[Yellow], town[GUEST].data().people.owner().seat());
}

#[test]
fn a_seat_changes_hands_unless_it_is_on_another_device() {
    let (mut town, _) = Town::practising(LAST_MOVE);
    let child = town[GUEST].data().people.next_person(town.game(GUEST).seats());
    let sit = |town: &mut Town, colour, seat| {
        town.send(GUEST, Sheet::Seat(colour));
        town.send(GUEST, seat::Input::Sit(seat));
        town.wait(3);
    };
    sit(&mut town, Blue, Seat::Bot(Level::Hard));
    assert_eq!(town.game(HOST).seats()[Blue], Seat::Bot(Level::Hard));
    sit(&mut town, Blue, child.clone());
    assert_eq!(town.game(HOST).seats()[Blue], child);
    sit(&mut town, Red, Seat::Bot(Level::Hard));
    assert_eq!(town.told(GUEST), Some(TableNotice::SeatElsewhere));
}

#[test]
fn a_reaction_is_shown_for_a_moment_unless_they_are_muted() {
    let (mut town, _) = Town::practising(DUEL);
    let react = |town: &mut Town| {
        town[GUEST].send(remote::Input::React(Reaction::Laugh));
        town.wait(2);
        town[HOST].view::<Remote>().reaction
    };
    assert_eq!(react(&mut town), Some((Yellow, Reaction::Laugh)));
    town.send(HOST, Sheet::Invite);
    town.send(HOST, invite::Input::ShowReactions(false));
    assert_eq!(react(&mut town), None);
}

#[test]
fn the_last_round_is_called_from_any_device() {
    let (mut town, _) = Town::practising(DUEL);
    town.play_until(4);
    town.send(GUEST, Sheet::Menu);
    town.send(GUEST, menu::Input::LastRound(true));
    assert!(town.game(HOST).is_last_round() && town.game(GUEST).is_last_round());
}

#[test]
fn play_goes_on_for_places_at_the_same_table() {
    let (mut town, _) = Town::practising(LAST_MOVE);
    town.play(HOST, "1", "28-29");
    town.send(HOST, results::Input::PlayOn);
    assert!(town.game(GUEST).is_played_on());
    assert_eq!(town.tap(GUEST), Tap::Pop);
}

#[test]
fn two_rematches_at_once_become_one_game_at_the_same_table() {
    let (mut town, _) = Town::practising(LAST_MOVE);
    town.play(HOST, "1", "28-29");
    let first = town.game(HOST).id();
    town[HOST].send(results::Input::Rematch);
    town.send(GUEST, results::Input::Rematch);
    assert_ne!(town.game(HOST).id(), first);
    town.play_until(8);
    assert_eq!(town.game(GUEST), town.game(HOST));
    assert_eq!([HOST, GUEST].map(|device| town[device].data().games.ids().len()), [2, 2]);
}

#[test]
fn leaving_the_game_in_mid_turn_leaves_the_pop_with_the_relay() {
    let (mut town, _) = Town::practising(DUEL);
    let address = town.close(GUEST);
    town[HOST].dice.load("1");
    town.send(HOST, play::Input::Key(Key::Space));
    town.send(HOST, Screen::Home);
    town.close(HOST);

    town.open(GUEST, &address);
    assert_eq!(town.game(GUEST).pops(), 1);
}
