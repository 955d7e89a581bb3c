//! The mirror's database: one object store, with each entry as JSON under its key.

use std::cell::RefCell;
use std::error::Error;

use gloo_timers::future::TimeoutFuture;
use indexed_db_futures::KeyRange;
use indexed_db_futures::database::Database;
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{TransactionDurability, TransactionMode, TransactionOptions};
use pyk_client::data::store::MirrorEntry;
use wasm_bindgen_futures::spawn_local;

/// Every GitHub Pages site of one owner shares the databases too.
const NAME: &str = "pyk:mirror";
const ENTRIES: &str = "entries";
/// Few enough that comparing them holds up no tap.
const READ_AT_ONCE: u32 = 200;
/// Before a second attempt. While the browser erases the site's data, every request fails.
const PAUSE_MS: u32 = 500;

/// Whatever the cause, the page goes on without the mirror.
pub struct Failure;

impl<E: Error> From<E> for Failure {
    fn from(_: E) -> Self {
        Self
    }
}

pub struct Slice {
    pub entries: Vec<MirrorEntry>,
    /// Its last key, unless it is the last slice.
    pub continues_after: Option<String>,
}

/// Opened when it is first needed, and again when a request fails, since a browser may close it.
#[derive(Default)]
pub struct Connection(RefCell<Option<Database>>);

impl Connection {
    /// A failure is met again by the first request, which reports it.
    pub async fn open_early(&self) {
        if let Some(spare) = open().await.ok().and_then(|database| self.0.replace(Some(database))) {
            spare.close();
        }
    }

    /// All or nothing, and on the disk when this returns.
    pub async fn write(&self, entries: &[MirrorEntry]) -> Result<(), Failure> {
        self.ask(async |database| write(database, entries).await).await
    }

    pub async fn read_after(&self, key: &str) -> Result<Slice, Failure> {
        self.ask(async |database| read_after(database, key).await).await
    }

    async fn ask<T>(
        &self,
        request: impl AsyncFn(&Database) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let attempt = async || {
            let database = match self.0.take() {
                Some(database) => database,
                None => open().await?,
            };
            let answer = request(&database).await;
            match answer {
                Ok(_) => self.0.replace(Some(database)).into_iter().for_each(Database::close),
                Err(Failure) => database.close(),
            }
            answer
        };
        let was_open = self.0.borrow().is_some();
        match attempt().await {
            Err(Failure) if was_open => {
                TimeoutFuture::new(PAUSE_MS).await;
                attempt().await
            }
            answer => answer,
        }
    }
}

async fn open() -> Result<Database, Failure> {
    let opening = Database::open(NAME).with_on_upgrade_needed(|_, database| {
        database.create_object_store(ENTRIES).build().map(drop)
    });
    let database = opening.build()?.await?;
    // An open connection would keep whoever deletes or upgrades the database waiting.
    let (mut changes, connection) = (database.version_changes()?, database.clone());
    spawn_local(async move {
        changes.recv().await;
        connection.close();
    });
    Ok(database)
}

async fn write(database: &Database, entries: &[MirrorEntry]) -> Result<(), Failure> {
    let mut options = TransactionOptions::new();
    options.set_durability(TransactionDurability::Strict);
    let transaction = database.transaction(ENTRIES).with_mode(TransactionMode::Readwrite);
    let transaction = transaction.with_options(options).build()?;
    let objects = transaction.object_store(ENTRIES)?;
    // Asked all at once, they take one trip to the database.
    let ask = |entry: &MirrorEntry| objects.get::<String, String, _>(entry.key.clone()).primitive();
    let requests: Vec<_> = entries.iter().map(ask).collect::<Result<_, _>>()?;
    for (entry, request) in entries.iter().zip(requests) {
        let earlier = request.await?.and_then(|json| serde_json::from_str(&json).ok());
        let json =
            serde_json::to_string(&earlier.into_iter().fold(entry.clone(), MirrorEntry::over))?;
        // The transaction tells how it went.
        drop(objects.put(json).with_key(entry.key.clone()).without_key_type().primitive()?);
    }
    Ok(transaction.commit().await?)
}

/// An entry that cannot be read is passed over, and so is replaced by what the storage has.
async fn read_after(database: &Database, key: &str) -> Result<Slice, Failure> {
    let transaction = database.transaction(ENTRIES).build()?;
    let objects = transaction.object_store(ENTRIES)?;
    let range = KeyRange::LowerBound(key.to_owned(), true);
    let request =
        objects.get_all::<String>().with_query::<String, _>(range).with_limit(READ_AT_ONCE);
    let texts = request.primitive()?.await?;
    let is_full = texts.len() == READ_AT_ONCE as usize;
    let entries: Vec<MirrorEntry> =
        texts.filter_map(|json| serde_json::from_str(&json.ok()?).ok()).collect();
    let continues_after = entries.last().filter(|_| is_full).map(|last| last.key.clone());
    Ok(Slice { entries, continues_after })
}
