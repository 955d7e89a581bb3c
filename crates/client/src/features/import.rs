//! Taking in a file, a link or a pasted text. A file's games are stored a few at a time.

mod links;

use pyk_game::{
    Game, GameId, ImportError, Imported, Kinship, Merge, PersonId, RecordError, import,
};

use crate::data::games::Games;
use crate::data::{Data, extras};
use crate::feature::{Event, Feature};
use crate::notice::{ImportReport, Notice};
use crate::response::{Navigation, Response};
use crate::route::Sheet;
use crate::slices::run_a_slice;

#[derive(Default)]
pub struct Import {
    /// A file that is picked while another is being read joins it.
    files: Vec<OpenFile>,
    report: ImportReport,
}

struct OpenFile {
    games: Imported,
    /// Those of its games that were for small children, though their records cannot say so.
    children: Vec<GameId>,
    /// Whose its records without names are. If it does not say, they are this device's.
    owner: Option<PersonId>,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// The bytes of a file that was picked, if the browser could read it.
    File(Option<Vec<u8>>),
    Paste(String),
    /// What the clipboard holds, if the browser tells. For anything but games the sheet opens.
    Clipboard(Option<String>),
    /// The fragment of a share link that was followed.
    Link(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// How many games are done, and of how many, while some are left.
    pub progress: Option<(usize, usize)>,
}

impl Feature for Import {
    type Input = Input;
    type View = View;
    /// A file may bring some of everything.
    type Needs<'a> = &'a mut Data;

    fn needs(data: &mut Data) -> &mut Data {
        data
    }

    fn update(&mut self, event: Event<Input>, data: &mut Data) -> Response {
        match event {
            Event::Input(Input::File(Some(bytes))) => match import(&bytes) {
                Ok(games) => self.begin(games, data),
                Err(error) => Notice::BadImport(error).into(),
            },
            Event::Input(Input::File(None)) => Notice::FileUnreadable.into(),
            Event::Input(Input::Paste(text)) => self.paste(&text, data),
            Event::Input(Input::Clipboard(text)) => {
                match text.map(|text| import(text.as_bytes())) {
                    Some(Ok(games)) => self.take_pasted(games, data),
                    Some(Err(_)) | None => Navigation::Open(Sheet::Import).into(),
                }
            }
            Event::Input(Input::Link(link)) => {
                links::open(import(link.as_bytes()), Navigation::Replace, &mut data.games)
            }
            Event::Reply(..) => self.take_some(data),
            Event::Opened | Event::Changed(_) | Event::Covered(_) | Event::Closed => {
                Response::default()
            }
        }
    }

    fn view(&self, _: &Data) -> View {
        let left: usize = self.files.iter().map(|file| file.games.len()).sum();
        let done = self.report.kept() + self.report.refused + self.report.not_kept;
        View { progress: (left > 0).then_some((done, done + left)) }
    }
}

impl Import {
    /// An installed app has no address bar, so pasting is its only way to follow a link.
    fn paste(&mut self, text: &str, data: &mut Data) -> Response {
        match import(text.as_bytes()) {
            Ok(games) => self.take_pasted(games, data),
            Err(error @ ImportError::Unrecognised) => {
                links::open_other(text, &data.games).unwrap_or(Notice::BadImport(error).into())
            }
            Err(error) => Notice::BadImport(error).into(),
        }
    }

    fn take_pasted(&mut self, games: Imported, data: &mut Data) -> Response {
        if games.is_link() && games.len() == 1 {
            return links::open(Ok(games), Navigation::Go, &mut data.games);
        }
        self.begin(games, data)
    }

    fn begin(&mut self, games: Imported, data: &mut Data) -> Response {
        let (mut children, mut owner) = (Vec::new(), None);
        if let Some(taken) = games.extras().map(|extras| extras::take_in(extras, data)) {
            self.report.has_extras = true;
            self.report.extras_left_out += taken.left_out;
            self.report.too_much = self.report.too_much.or(taken.too_much);
            (self.report.extras_fault, children, owner) =
                (taken.fault, taken.children, taken.owner);
        }
        let mut response = Response::without_notice();
        if self.files.is_empty() {
            response.wake_after(0);
        }
        self.files.push(OpenFile { games, children, owner });
        response
    }

    fn take_some(&mut self, data: &mut Data) -> Response {
        let (games, mut response) = (&mut data.games, Response::default());
        let has_ended = run_a_slice(&*data.clock, &mut || {
            let game = self.files.iter_mut().find_map(|file| file.next(games));
            game.map(|game| self.take(game, games)).is_some()
        });
        if !has_ended {
            response.wake_after(0);
            return response;
        }
        games.publish();
        let report = std::mem::take(self).report;
        let has_taken = report.kept() > 0 || (report.has_extras && report.extras_fault.is_none());
        response.add(has_taken.then_some(Navigation::Close(Sheet::Import)));
        response.and(match report.first_refusal {
            Some(refusal) if !has_taken && report.not_kept == 0 => {
                Notice::BadImport(refusal.into())
            }
            _ => Notice::Imported(Box::new(report)),
        })
    }

    fn take(&mut self, game: Result<Game, RecordError>, games: &mut Games) {
        let report = &mut self.report;
        let (count, game) = match game.map(|game| games.merge(&game)) {
            Ok(Merge::Add(game)) if matches!(games.kinship(&game), Kinship::Diverged(_)) => {
                (&mut report.diverged, game)
            }
            Ok(Merge::Add(game)) => (&mut report.added, game),
            Ok(Merge::Extend(game)) => (&mut report.extended, game),
            Ok(Merge::Known(_)) => return report.known += 1,
            Err(refusal) => {
                report.first_refusal.get_or_insert(refusal);
                return report.refused += 1;
            }
        };
        // After one refusal the store is not asked again: each attempt searches it for caches.
        report.fault = report.fault.or_else(|| games.admit(&game).err());
        *(if report.fault.is_some() { &mut report.not_kept } else { count }) += 1;
    }
}

impl OpenFile {
    /// Its next game, with what the extras say of an old record.
    fn next(&mut self, games: &Games) -> Option<Result<Game, RecordError>> {
        let mut game = self.games.next()?;
        if let (Ok(game), Some(_)) = (&mut game, self.games.extras()) {
            games.complete(game, &self.children);
            self.owner.into_iter().for_each(|owner| game.identify_guests(owner));
        }
        Some(game)
    }
}
