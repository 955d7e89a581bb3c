use pyk_game::coach::Form;
use pyk_game::{Animal, GameId, Name, Pace, Person, PersonId, Seat, Seats, Timestamp};
use pyk_rules::Colour::{Red, Yellow};
use serde_json::{from_value, json, to_value};

use crate::table::{ID, at, known, person, play, practice, reopened};

#[test]
fn ids_tell_people_apart_and_names_do_only_where_one_is_lacking() {
    let stranger = |name| Person::named(Name::new(name).unwrap());
    assert!(known(1, "Ola").is_same(&known(1, "Aleksandra")));
    assert!(!known(1, "Ola").is_same(&known(2, "Ola")));
    assert!(known(1, "Ola").is_same(&stranger("ola ")));
    assert!(!known(1, "Ola").is_same(&stranger("Ala")));
}

#[test]
fn the_id_of_someone_from_before_ids_never_changes() {
    let id = |key, since| PersonId::of_first_name(key, since).to_string();
    assert_eq!(
        [id("ola", 0), id("łucja", 1_766_620_800_000)],
        ["e65733aa12337995", "1bb408aa0dcd193b"]
    );
}

#[test]
fn an_edit_reaches_every_seat_of_a_person_and_leaves_them_their_turns() {
    let game = &mut practice("position=0,0,2,5/-/0,0,0,3/-+r&seats=human,-,normal,-");
    play(game, "3 5-8 1 3-4");
    game.change_seat(Yellow, person("")).unwrap();
    game.update_people(|person| *person = known(1, "Ola"));
    let ola = Seat::Person(known(1, "Ola"));
    assert_eq!([&game.first_seats()[Red], &game.seats()[Red], &game.seats()[Yellow]], [&ola; 3]);
    assert_eq!((game.seat_changes().len(), Form::of(game, Red).choices()), (1, 1));
    assert_eq!(reopened(game), *game);
}

#[test]
fn what_a_device_stores_beside_its_games_is_written_as_text_and_checked() {
    let mut seats: Seats = "human,-,easy,human".parse().unwrap();
    seats[Red] = Seat::Person(known(2, " Żaneta"));
    assert_eq!(from_value::<Seats>(to_value(&seats).unwrap()).unwrap(), seats);

    let values = (ID, PersonId::new(7), at(5), Name::new("Ola ").unwrap());
    let written = json!(["0123456789abcdef", "0000000000000007", 5, "Ola "]);
    assert_eq!(to_value(&values).unwrap(), written);
    assert_eq!(from_value::<(GameId, PersonId, Timestamp, Name)>(written).unwrap(), values);
    assert!(from_value::<Name>(json!("a".repeat(201))).is_err());

    for animal in Animal::ALL {
        assert_eq!(to_value(animal).unwrap(), animal.name());
        assert_eq!(Animal::from_name(animal.name()), Some(animal));
    }
    for pace in Pace::ALL {
        assert_eq!(to_value(pace).unwrap(), pace.name());
    }
}
