//! How the app stands on this device: offline, up to date, installed, and safe from being cleared.

use crate::data::games::Games;
use crate::data::settings::Settings;
use crate::data::{Change, Data};
use crate::effect::{Effect, Focus};
use crate::feature::{Event, Feature};
use crate::response::{Navigation, Response};
use crate::route::Sheet;
use crate::speech::Announcement;
use crate::world::{Device, Safari};

#[derive(Debug, Default)]
pub struct Install {
    is_ready_offline: bool,
    update_waits: bool,
    /// Whether the browser has an offer of its own to install the app.
    has_offer: bool,
    is_persisted: Option<bool>,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    ReadyOffline,
    UpdateWaits,
    Installable(bool),
    Installed,
    /// Whether the browser has promised to keep the storage: at the start, and after each asking.
    Persisted(bool),
    Install,
    Update,
    /// Puts off the card that leads to installing.
    Later,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub is_ready_offline: bool,
    /// Not while a reload would lose something.
    pub can_update: bool,
    pub can_install: bool,
    /// Safari clears the storage of a site that goes unvisited, but not that of an installed app.
    pub urges_installing: bool,
    /// That app has a storage of its own, which begins empty.
    pub offers_pasting: bool,
}

impl Feature for Install {
    type Input = Input;
    type View = View;
    type Needs<'a> = (&'a mut Settings, &'a Games, &'a Device);

    fn needs(data: &mut Data) -> Self::Needs<'_> {
        (&mut data.settings, &data.games, &data.device)
    }

    fn update(&mut self, event: Event<Input>, needs: Self::Needs<'_>) -> Response {
        let (settings, games, device) = needs;
        if let Event::Changed(Change::Begun(_)) = event {
            return self.ask_to_persist(settings, device);
        }
        let Event::Input(input) = event else { return Response::default() };
        match input {
            Input::ReadyOffline => self.is_ready_offline = true,
            Input::UpdateWaits => {
                let is_news = !std::mem::replace(&mut self.update_waits, true);
                return is_news.then_some(Effect::Announce(Announcement::UpdateWaits)).into();
            }
            Input::Installable(has_offer) => self.has_offer = has_offer,
            Input::Installed => return self.ask_to_persist(settings, device),
            Input::Persisted(is_persisted) => {
                if self.is_persisted.replace(is_persisted).is_none() && !games.ids().is_empty() {
                    return self.ask_to_persist(settings, device);
                }
            }
            Input::Install if self.has_offer => {
                self.has_offer = false;
                return Response::from(Effect::Install).and(Focus::Keep);
            }
            Input::Install => return Navigation::Open(Sheet::Install).into(),
            Input::Update => return Effect::Update.into(),
            Input::Later => {
                settings.put_off_installing();
                return Focus::Keep.into();
            }
        }
        Response::default()
    }

    fn view(&self, data: &Data) -> View {
        let (catalogue, safari) = (data.games.catalogue(), data.device.safari);
        let is_at_risk = safari == Some(Safari::Tab) && self.is_persisted == Some(false);
        View {
            is_ready_offline: self.is_ready_offline,
            can_update: self.update_waits && !data.games.has_unsaved(),
            can_install: self.has_offer || data.device.is_ios_tab || is_at_risk,
            urges_installing: is_at_risk
                && !data.settings.is_installing_put_off()
                && catalogue.all().any(|game| game.is_over()),
            offers_pasting: safari == Some(Safari::App)
                && catalogue.revision() > 0
                && catalogue.all().next().is_none(),
        }
    }
}

impl Install {
    /// Chromium and Safari decide silently by how much the site is used, so a no can become a yes.
    fn ask_to_persist(&self, settings: &mut Settings, device: &Device) -> Response {
        let is_due = self.is_persisted != Some(true)
            && (!device.prompts_to_persist || settings.note_first_asking_to_persist());
        is_due.then_some(Effect::AskToPersist).into()
    }
}
