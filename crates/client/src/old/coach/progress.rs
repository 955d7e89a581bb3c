//! All that the coach remembers of a player, and its way into and out of an export.

use serde_json::{Map, Value};

use super::diary::{Day, Extras};
use super::missed::Missed;
use super::notebook::{self, Notebook};
use crate::aids::Aids;
use crate::context::Context;
use crate::data::store::Store;
use crate::world::StoreFault;

pub struct Progress {
    pub days: Notebook<Day>,
    pub extras: Notebook<Extras>,
    pub missed: Notebook<Missed>,
}

impl Progress {
    pub fn load(store: &Store) -> Self {
        let keys = store.keys();
        Self {
            days: Notebook::load(store, &keys),
            extras: Notebook::load(store, &keys),
            missed: Notebook::load(store, &keys),
        }
    }

    pub fn refresh(&mut self, store: &Store, key: &str) {
        self.days.refresh(store, key);
        self.extras.refresh(store, key);
        self.missed.refresh(store, key);
    }
}

/// The puzzles, the missed mistakes and the aided turns, if there are any. The ladder and the
/// ratings follow from the games.
pub fn export(store: &Store) -> Option<Value> {
    let (keys, mut all) = (store.keys(), Map::new());
    notebook::export::<Day>(store, &keys, &mut all);
    notebook::export::<Extras>(store, &keys, &mut all);
    notebook::export::<Missed>(store, &keys, &mut all);
    notebook::export::<Aids>(store, &keys, &mut all);
    (!all.is_empty()).then_some(Value::Object(all))
}

/// Merges in what [`export`] gave, up to the first entry that the store refuses. What cannot be
/// read is added to `left_out`.
pub fn import(cx: &mut Context, exported: &Value, left_out: &mut usize) -> Result<(), StoreFault> {
    let Value::Object(all) = exported else {
        *left_out += 1;
        return Ok(());
    };
    let taken = notebook::import::<Day>(cx, all)?
        + notebook::import::<Extras>(cx, all)?
        + notebook::import::<Missed>(cx, all)?
        + notebook::import::<Aids>(cx, all)?;
    *left_out += all.len() - taken;
    Ok(())
}
