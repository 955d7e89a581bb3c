use fastrand::Rng;
use pyk_game::{
    Game, ImportError, MAX_EXTRAS_BYTES, MAX_FILE_BYTES, MAX_FILE_GAMES, RecordError, export,
    import,
};
use serde_json::Value;

use crate::table::{begin, finish, normal, person, setup};

/// Names of three lengths end the link's code in each of its three ways.
fn games() -> [Game; 3] {
    ["Zoë Ż}", "Zoë Ż\"}", "Zoë Ż}\\\\"].map(|name| {
        let mut setup = setup("human,easy,-,-", "");
        setup.seats.0[0] = person(name);
        finish(begin(setup), &mut Rng::with_seed(6), normal)
    })
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Game>, ImportError> {
    Ok(import(bytes.as_ref())?.collect::<Result<_, _>>()?)
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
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
        (export(&games.each_ref().map(Game::to_json), None), &games[..]),
    ] {
        // A `Value` also writes the keys in another order.
        let indented = format!("{:#}\n", serde_json::from_str::<Value>(&file).unwrap());
        let windows = format!("\r\n{}", indented.replace('\n', "\r\n").replace("  ", "\t"));
        for text in [file.replace('ë', "\\u00eb").replace('/', "\\/"), file, indented, windows] {
            let marked = format!("\u{FEFF}{text}");
            let (little, big) =
                (utf_16(&marked, u16::to_le_bytes), utf_16(&marked, u16::to_be_bytes));
            for bytes in [little, big, Vec::from(marked), Vec::from(&*text)] {
                assert_eq!(read(bytes).as_deref(), Ok(held), "{text}");
            }
        }
    }
}

#[test]
fn another_encoding_is_refused_by_its_name() {
    let file = games()[0].to_json();
    for unmarked in [utf_16(&file, u16::to_le_bytes), utf_16(&file, u16::to_be_bytes)] {
        assert_eq!(read(unmarked), Err(ImportError::Encoding("UTF-16")));
    }
    let latin_1: Vec<u8> = file.chars().map(|c| u8::try_from(c).unwrap()).collect();
    assert_eq!(read(latin_1), Err(ImportError::Encoding("Latin-1")));
    let within_a_letter = &file.as_bytes()[..=file.find('ë').unwrap()];
    assert_eq!(read(within_a_letter), Err(RecordError::CutShort.into()));
}

#[test]
fn a_link_is_told_from_a_file() {
    let [game, ..] = games();
    let is_link = |text: String| import(text.as_bytes()).unwrap().is_link();
    assert_eq!([link(&game), game.to_json()].map(is_link), [true, false]);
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
    for end in "#game=".len()..fragment.len() {
        assert_eq!(read(&fragment[..end]), Err(ImportError::DamagedLink), "{end}");
    }
}

#[test]
fn anything_else_names_its_cause() {
    assert_eq!(read(""), Err(ImportError::Empty));
    assert_eq!(read("\u{FEFF} \r\n"), Err(ImportError::Empty));
    assert_eq!(read(b"\x89PNG\r\n\x1A\n"), Err(ImportError::NotText));
    assert_eq!(read(b"\xFF\xFE{"), Err(ImportError::NotText));
    assert_eq!(read("https://example.org/"), Err(ImportError::Unrecognised));
    assert_eq!(read("{\"name\":\"pyk\"}"), Err(RecordError::NotAGame.into()));
    assert_eq!(read(&games()[0].to_json()[..50]), Err(RecordError::CutShort.into()));
    assert_eq!(read("{\"format\":7,\"games\":[]}"), Err(RecordError::Newer(7).into()));
    assert_eq!(
        read("{\"format\":1,\"games\":3}"),
        Err(RecordError::BadField("games".into()).into())
    );
}

#[test]
fn no_depth_of_nesting_overflows_the_stack() {
    let nested = format!("{}{}", "[".repeat(100_000), "]".repeat(100_000));
    let record =
        games()[0].to_json().replace("\"plays\"", &format!("\"changes\":{nested},\"plays\""));
    assert_eq!(read(record), Err(RecordError::BadField("changes[0][0]".into()).into()));
    assert_eq!(read(format!("{{\"a\":{nested}}}")), Err(RecordError::NotAGame.into()));
    assert_eq!(read("{\"a\":".repeat(100_000)), Err(RecordError::CutShort.into()));
}

#[test]
fn a_damaged_game_does_not_spoil_the_others() {
    let [first, second, _] = games();
    let file = export(&[first.to_json(), "{}".into(), second.to_json()], None);
    let results: Vec<_> = import(file.as_bytes()).unwrap().collect();
    assert_eq!(results, [Ok(first), Err(RecordError::NotAGame), Ok(second)]);
}

#[test]
fn a_file_past_a_limit_is_refused_before_it_is_read() {
    assert_eq!(read(vec![0xFF; MAX_FILE_BYTES + 1]), Err(ImportError::TooLarge));
    let many = export(&vec!["0".into(); MAX_FILE_GAMES + 1], None);
    assert_eq!(read(many), Err(ImportError::TooManyGames));
    assert_eq!(read("#game=".repeat(MAX_FILE_GAMES + 1)), Err(ImportError::TooManyGames));
    let with_extras = |bytes| read(export(&[], Some(&format!("{{{}}}", " ".repeat(bytes - 2)))));
    assert_eq!(with_extras(MAX_EXTRAS_BYTES), Ok(vec![]));
    assert_eq!(with_extras(MAX_EXTRAS_BYTES + 1), Err(ImportError::ExtrasTooLarge));
}
