//! The browser's services, each behind a few typed functions. Nothing here decides anything.

pub mod audio;
pub mod boot;
pub mod clock;
pub mod dice;
pub mod files;
pub mod history;
pub mod installation;
pub mod intl;
pub mod live;
pub mod lock;
pub mod mirror;
mod navigator;
pub mod page;
pub mod persistence;
pub mod picture;
pub mod site;
pub mod storage;
pub mod vibration;
pub mod wake_lock;
pub mod worker;

use std::rc::Rc;

use pyk_client::Device;
use pyk_client::data::Data;
use pyk_client::data::store::Store;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::DomException;

pub fn open_store() -> Rc<Store> {
    let storage = Rc::new(storage::LocalStorage::open());
    let store = Store::new(storage.clone());
    if storage.is_blocked() {
        store.go_without_mirror();
    }
    Rc::new(store)
}

pub fn load_data(store: Rc<Store>) -> Data {
    let device = Device {
        site: history::site(),
        languages: navigator::languages(),
        can_vibrate: vibration::is_felt(),
        is_ios_tab: installation::is_ios_tab(),
        safari: persistence::safari(),
        prompts_to_persist: persistence::prompts(),
    };
    Data::load(store, Rc::new(clock::DeviceClock), Rc::new(dice::FairDice), device)
}

/// Lets a call run whose outcome changes nothing for us.
fn detach(call: Result<js_sys::Promise, JsValue>) {
    if let Ok(promise) = call {
        spawn_local(async { drop(promise.await) });
    }
}

fn is_exception(error: &JsValue, name: &str) -> bool {
    error.dyn_ref::<DomException>().is_some_and(|exception| exception.name() == name)
}
