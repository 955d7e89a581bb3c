//! What must hold of any game that a parser accepts.

use pyk_game::coach::Summary;
use pyk_game::{Command, Game, Phase, import};
use pyk_rules::Die;

/// The game plays on, takes moves back, and is the same after every save.
pub fn exercise(mut game: Game) {
    let linked = import(game.to_fragment().as_bytes()).unwrap().next();
    assert_eq!(linked, Some(Ok(game.clone())));
    assert_eq!(Summary::of(&game).pops, game.pops());
    let six = Command::Pop(Die::SIX);
    for command in [Command::Redo, six, six, Command::Undo, Command::Undo, Command::Redo, six] {
        let command = match game.phase() {
            Phase::Move(choices) if command == six => Command::Move(choices.get(0).unwrap().mv()),
            _ => command,
        };
        let before = game.clone();
        assert!(game.apply(command).is_ok() || game == before);
        assert_eq!(Game::from_json(&game.to_json()).as_ref(), Ok(&game));
    }
}
