//! In Settings: the relays that this device's invitations name, and a check of each.

use pyk_invite::{AddressError, MAX_RELAYS, Origin, RelayAddress, RelayState, parse_relays};

use crate::data::Data;
use crate::data::settings::Settings;
use crate::data::tables::Tables;
use crate::feature::{Event, Feature};
use crate::notice::TableNotice;
use crate::response::Response;

pub struct Relays;

#[derive(Clone, Debug)]
pub enum Input {
    /// Addresses as they were typed. Without any, the defaults serve.
    Set(String),
    Check,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// One a line.
    pub addresses: String,
    pub checked: Vec<(RelayAddress, RelayState)>,
    pub is_cut_off: bool,
}

impl Feature for Relays {
    type Input = Input;
    type View = View;
    type Needs<'a> = (&'a mut Settings, &'a mut Tables, Origin);

    fn needs(data: &mut Data) -> Self::Needs<'_> {
        (&mut data.settings, &mut data.tables, Origin::of(&data.device.site))
    }

    fn update(&mut self, event: Event<Input>, needs: Self::Needs<'_>) -> Response {
        let (settings, tables, origin) = needs;
        match event {
            Event::Input(Input::Set(list)) => {
                tables.end_check();
                return match usable(&list, &origin) {
                    Ok(relays) => {
                        settings.change(|choices| choices.relays = relays);
                        Response::without_notice()
                    }
                    Err(notice) => notice.into(),
                };
            }
            Event::Input(Input::Check) => tables.check(settings.relays.clone()),
            Event::Closed => tables.end_check(),
            Event::Opened | Event::Reply(..) | Event::Changed(_) | Event::Covered(_) => {}
        }
        Response::default()
    }

    fn view(&self, data: &Data) -> View {
        let relays = Origin::of(&data.device.site).choose(&data.settings.relays);
        View {
            addresses: relays.iter().map(RelayAddress::as_str).collect::<Vec<_>>().join("\n"),
            checked: data.tables.checked().to_vec(),
            is_cut_off: data.tables.is_cut_off(),
        }
    }
}

fn usable(list: &str, origin: &Origin) -> Result<Vec<RelayAddress>, TableNotice> {
    let relays = parse_relays(list).map_err(|AddressError(text)| TableNotice::BadRelay(text))?;
    match relays.iter().find(|relay| !origin.allows(relay)) {
        Some(relay) => Err(TableNotice::ForbiddenRelay(relay.as_str().to_owned())),
        None if relays.len() > MAX_RELAYS => Err(TableNotice::TooManyRelays),
        None => Ok(relays),
    }
}
