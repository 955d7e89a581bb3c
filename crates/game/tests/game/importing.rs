use fastrand::Rng;
use pyk_game::{
    Game, ImportError, MAX_FILE_BYTES, MAX_FILE_GAMES, MAX_NESTING, Name, RecordError, Seat,
    export, import,
};
use serde_json::Value;

use crate::table::{begin, finish, normal, setup};

/// Names of three lengths end the link's code in each of its three ways.
fn games() -> [Game; 3] {
    ["Żaneta}", "Żaneta\"}", "Żaneta}\\\\"].map(|name| {
        let mut setup = setup("human,easy,-,-", "");
        setup.seats.0[0] = Seat::Person(Name::new(name).unwrap());
        finish(begin(setup), &mut Rng::with_seed(6), normal)
    })
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Game>, ImportError> {
    Ok(import(bytes.as_ref())?.collect::<Result<_, _>>()?)
}

fn wrap(text: &str, width: usize, joint: &str) -> String {
    let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    lines.join(joint)
}

fn link(game: &Game) -> String {
    format!("https://example.org/pyk/{}", game.to_fragment())
}

#[test]
fn a_file_survives_editors() {
    let games = games();
    for (file, held) in [
        (games[0].to_json(), &games[..1]),
        (export(&games.each_ref().map(Game::to_json)), &games[..]),
    ] {
        // A `Value` also writes the keys in another order.
        let indented = format!("{:#}\n", serde_json::from_str::<Value>(&file).unwrap());
        let windows = format!("\r\n{}", indented.replace('\n', "\r\n").replace("  ", "\t"));
        for text in [file.replace('Ż', "\\u017b").replace('/', "\\/"), file, indented, windows] {
            for text in [format!("\u{FEFF}{text}"), text] {
                let utf16 =
                    |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
                for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), Vec::from(&*text)] {
                    assert_eq!(read(bytes).as_deref(), Ok(held), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_file_may_be_pasted_into_a_message() {
    let [game, other, _] = games();
    let file = game.to_json();
    for text in
        [format!("```json\n{file}\n```"), format!("Cześć!\n{file}"), format!("{file}\n--\nOla")]
    {
        assert_eq!(read(&text), Ok(vec![game.clone()]), "{text}");
    }
    let second_line = Err(RecordError::NotJson { line: 2, column: 1 }.into());
    assert_eq!(read(format!("Two: {file}\n{}", other.to_json())), second_line, "none is dropped");
    assert_eq!(read(format!("{file}\n{}", &other.to_json()[..30])), second_line);
}

#[test]
fn a_link_survives_mail_and_messengers() {
    let games = games();
    let endings = games.each_ref().map(|game| game.to_json().len() % 3);
    assert!((0..3).all(|ending| endings.contains(&ending)), "{endings:?}");
    for game in games {
        let link = link(&game);
        let encode = |text: &str| text.replace('%', "%25").replace('#', "%23").replace('=', "%3D");
        for text in [
            game.to_fragment(),
            format!("Zagraj ze mną: {link}. Pa!"),
            format!("({link}),"),
            format!("<{link}>\r\n"),
            format!("„{link}”…"),
            format!("_{link}_"),
            format!("{link}=="),
            format!("{link}Sent from my phone"),
            format!("{link}?utm_source=chat&x=100%"),
            format!("[{}…]({link})", &link[..60]),
            format!("{link} <{link}>"),
            encode(&link),
            format!("https://filter.example/?url={}&data=05", encode(&encode(&link))),
            wrap(&link, 72, "\r\n"),
            wrap(&link, 27, "\n> > "),
            wrap(&link, 72, " "),
            wrap(&link, 2, "\u{200B}"),
            wrap(&encode(&link), 25, "\n"),
        ] {
            assert_eq!(read(&text), Ok(vec![game.clone()]), "{text}");
        }
    }
}

#[test]
fn every_link_in_a_text_is_read() {
    let games = games();
    assert_eq!(read(games.each_ref().map(link).join(" and\n")).as_deref(), Ok(&games[..]));
}

#[test]
fn a_link_cut_anywhere_is_called_damaged() {
    let fragment = games()[1].to_fragment();
    // The last character may hold nothing but padding and two bits of the closing brace.
    for end in "#game=".len()..fragment.len() - 1 {
        assert_eq!(read(&fragment[..end]), Err(ImportError::DamagedLink), "{end}");
    }
}

#[test]
fn anything_else_names_its_cause() {
    assert_eq!(read(""), Err(ImportError::Empty));
    assert_eq!(read("\u{FEFF} \r\n"), Err(ImportError::Empty));
    assert_eq!(read(b"\x89PNG\r\n"), Err(ImportError::NotText));
    assert_eq!(read(b"\xFF\xFE{"), Err(ImportError::NotText));
    assert_eq!(read("https://example.org/"), Err(ImportError::Unrecognised));
    assert_eq!(read("{\"name\":\"pyk\"}"), Err(RecordError::NotAGame.into()));
    assert_eq!(read(&games()[0].to_json()[..50]), Err(RecordError::CutShort.into()));
    assert_eq!(read("{\"format\":7,\"games\":[]}"), Err(RecordError::Newer(7).into()));
    assert_eq!(read("{\"format\":1,\"games\":3}"), Err(RecordError::BadField("games").into()));
}

#[test]
fn nesting_past_the_limit_is_called_that() {
    let nested = |depth| format!("{{\"a\":{}{}}}", "[".repeat(depth - 1), "]".repeat(depth - 1));
    assert_eq!(read(nested(MAX_NESTING)), Err(RecordError::NotAGame.into()));
    for deep in [nested(MAX_NESTING + 1), nested(100_000), "{\"a\":".repeat(100_000)] {
        assert_eq!(read(deep), Err(RecordError::TooDeep.into()));
    }
}

#[test]
fn a_damaged_game_does_not_spoil_the_others() {
    let [first, second, _] = games();
    let file = export(&[first.to_json(), "{}".into(), second.to_json()]);
    let results: Vec<_> = import(file.as_bytes()).unwrap().collect();
    assert_eq!(results, [Ok(first), Err(RecordError::NotAGame), Ok(second)]);
}

#[test]
fn a_file_past_a_limit_is_refused_before_it_is_read() {
    assert_eq!(read(vec![0xFF; MAX_FILE_BYTES + 1]), Err(ImportError::TooLarge));
    let many = export(&vec!["0".into(); MAX_FILE_GAMES + 1]);
    assert_eq!(read(many), Err(ImportError::TooManyGames));
}
