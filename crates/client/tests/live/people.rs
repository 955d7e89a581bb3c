//! Everyone is the same person on every device.

use pyk_bot::Level;
use pyk_client::components::person_form::FormInput;
use pyk_client::data::kinds::GameKind;
use pyk_client::features::join::{self, Join};
use pyk_client::features::play::Play;
use pyk_client::features::results::{self, Results};
use pyk_client::features::review::Review;
use pyk_client::features::{kinds, remote, seat, tables};
use pyk_client::speech::Line;
use pyk_client::{Input, Screen, Sheet};
use pyk_game::{Animal, Seat};
use pyk_rules::Colour::{self, Red, Yellow};

use crate::playing::{DUEL, LAST_MOVE};
use crate::town::{GUEST, HOST, THIRD, Town};

fn change_person(town: &mut Town, device: usize, colour: Colour, change: FormInput) {
    town.send(device, Sheet::Seat(colour));
    town.send(device, seat::Input::ChangePerson);
    town.send(device, seat::Input::Form(change));
    town.send(device, Input::CloseSheet);
}

#[test]
fn a_guest_stays_the_animal_that_they_joined_as() {
    let (mut town, link) = Town::inviting();
    town.open(GUEST, &link);
    let promised = town[GUEST].view::<Join>().guest;
    town.send(GUEST, join::Input::Join);
    assert_ne!(promised.person().unwrap().face, Some(Animal::Fox));
    assert_eq!(town[GUEST].data().people.owner().seat(), promised);
    assert_eq!(town.game(HOST).seats()[Yellow], promised);
}

#[test]
fn a_new_name_or_face_reaches_the_others_and_the_next_game() {
    let (mut town, _) = Town::practising(LAST_MOVE);
    change_person(&mut town, HOST, Red, FormInput::Type("Mama".into()));
    change_person(&mut town, GUEST, Yellow, FormInput::Type("Babcia".into()));
    change_person(&mut town, GUEST, Yellow, FormInput::SetFace(Animal::ALL[7]));
    let owners = [HOST, GUEST].map(|device| town[device].data().people.owner().seat());
    assert_eq!(owners[1].name(), Some("Babcia"));
    let is_shown_everywhere = |town: &Town| {
        for device in [HOST, GUEST] {
            let seats = town[device].view::<Play>().seats;
            assert_eq!([&seats[Red], &seats[Yellow]], owners.each_ref());
        }
    };
    is_shown_everywhere(&town);
    assert_eq!(town.game(HOST).seat_changes().iter().filter(|it| it.colour == Red).count(), 0);

    town.play(HOST, "1", "28-29");
    town.wait(5);
    town.send(GUEST, results::Input::Rematch);
    assert_eq!(town.game(HOST).turns().len(), 0);
    is_shown_everywhere(&town);
}

#[test]
fn a_guest_can_become_a_little_one() {
    let (mut town, _) = Town::practising(DUEL);
    change_person(&mut town, GUEST, Yellow, FormInput::SetLittle(true));
    assert!(town[GUEST].view::<Play>().is_simple && !town[HOST].view::<Play>().is_simple);
}

#[test]
fn a_game_for_small_children_is_one_for_the_guest_too_and_its_stand_in_is_gentle() {
    let mut town = Town::new();
    town.open(HOST, "");
    town.send(HOST, Sheet::Kinds);
    town.send(HOST, kinds::Input::Pick(GameKind::SmallChildren));
    town[HOST].dice.load("11");
    town[GUEST].dice.load("61");
    town.send(HOST, tables::Input::Invite);
    let link = town.link();
    town.open(GUEST, &link);
    assert!(town[GUEST].view::<Join>().is_for_children);
    town.send(GUEST, join::Input::Join);
    assert!(town[GUEST].view::<Play>().is_simple);

    town.close(GUEST);
    town.wait(61);
    town.send(HOST, remote::Input::StandIn);
    assert_eq!(town.game(HOST).seats()[Yellow], Seat::Bot(Level::Gentle));
}

#[test]
fn a_guest_whose_bot_loses_is_not_told_that_they_won() {
    let (mut town, _) = Town::practising(LAST_MOVE);
    town.send(GUEST, Sheet::Seat(Yellow));
    town.send(GUEST, seat::Input::Sit(Seat::Bot(Level::Easy)));
    town.play(HOST, "1", "28-29");
    town.wait(5);
    assert!(matches!(town[GUEST].view::<Play>().prompt, Line::Victory(Red, _)));
}

#[test]
fn each_device_reviews_its_own_player_and_a_watcher_has_no_say() {
    let (mut town, link) = Town::practising(LAST_MOVE);
    town.open(THIRD, &link);
    town.play(HOST, "1", "28-29");
    town.wait(5);
    let is_watched = |device| town[device].view::<Results>().unwrap().is_watched;
    assert_eq!([HOST, GUEST, THIRD].map(is_watched), [false, false, true]);
    for (device, side) in [(HOST, Red), (GUEST, Yellow)] {
        let game = town.game(device).id();
        town.send(device, Screen::Review(game));
        assert_eq!(town[device].view::<Review>().bookmark.side, side);
    }
}
