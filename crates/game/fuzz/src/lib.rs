//! What must hold of any game that a parser accepts.

use pyk_game::coach::{Summary, awards};
use pyk_game::{Command, Game, Person, Phase, Seat, import};
use pyk_rules::Die;

/// The game plays on, takes moves back, changes a seat, calls the last round, and is the same
/// after every save.
pub fn exercise(mut game: Game) {
    let linked = import(game.to_fragment().as_bytes()).unwrap().next();
    assert_eq!(linked, Some(Ok(game.clone())));
    assert_eq!(Summary::of(&game).pops, game.pops());
    assert_eq!(awards(&game, None).len(), game.seats().colours().len());
    let six = Command::Pop(Die::SIX);
    let (undo, redo) = (Command::Undo, Command::Redo);
    for command in
        [redo, Command::PlayOn, Command::LastRound, six, six, undo, undo, redo, six, undo]
    {
        if command == undo {
            let _refused =
                game.change_seat(game.position().turn(), Seat::Person(Person::default()));
        }
        let command = match game.phase() {
            Phase::Move(choices) if command == six => Command::Move(choices.get(0).unwrap().mv()),
            _ => command,
        };
        let before = game.clone();
        assert!(game.apply(command).is_ok() || game == before);
        assert_eq!(Game::from_json(&game.to_json()).as_ref(), Ok(&game));
    }
}
