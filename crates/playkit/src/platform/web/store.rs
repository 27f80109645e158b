//! The keeper's store in a browser: IndexedDB. Chromium puts off writing local storage, and so
//! loses it if it is killed.

use js_sys::{Array, Object, Promise, Uint8Array};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbTransactionMode};

use super::address;
use super::page::window;
use crate::records::{PREFERENCES_NAME, Stamp, Store, TOP_FOLDER};

const DATABASE: &str = "playkit";
/// One table has each file's bytes. The other has its version, so that listing reads no bytes.
const TABLES: [&str; 2] = ["files", "versions"];

pub(super) struct Database {
    /// `None` before the first call, and after a failure, since a browser may have closed it.
    connection: Option<IdbDatabase>,
    /// The page's address starts each key, since one host may serve a whole class's games.
    folder: String,
}

impl Database {
    /// Takes in what earlier releases left in local storage.
    pub(super) async fn open() -> Self {
        let mut database = Self { connection: None, folder: address::folder() };
        // What cannot be moved now stays where it is, for the next visit.
        let _ = database.move_local_storage().await;
        database
    }

    async fn move_local_storage(&mut self) -> Option<()> {
        let storage = window().local_storage().ok()??;
        for key in Object::keys(&storage).to_vec() {
            let key = key.as_string()?;
            let Some(name) = key.strip_prefix(&self.folder) else { continue };
            let is_best = name.starts_with("best-");
            // A page in a folder below this one has its own.
            let is_below = name.trim_start_matches(TOP_FOLDER).contains('/');
            if is_below || !(is_best || name.starts_with(TOP_FOLDER) || name == PREFERENCES_NAME) {
                continue;
            }
            // A file that we already have is newer, unless it is only the copy of a best run.
            if is_best || self.read(name).await.ok()?.is_none() {
                self.write(name, storage.get_item(&key).ok()??.into()).await.ok()?;
            }
            storage.remove_item(&key).ok()?;
        }
        Some(())
    }

    fn key(&self, name: &str) -> String {
        match name.strip_prefix("../") {
            Some(name) => {
                let above =
                    self.folder.trim_end_matches('/').rsplit_once('/').unwrap_or_default().0;
                format!("{above}/{name}")
            }
            None => format!("{}{name}", self.folder),
        }
    }

    /// Makes requests in one transaction, and gives their results once that is complete.
    async fn transact(
        &mut self,
        mode: IdbTransactionMode,
        ask: Ask<'_>,
    ) -> Result<Vec<JsValue>, String> {
        self.try_to_transact(mode, ask).await.map_err(|error| {
            self.connection = None;
            let is_full = error
                .dyn_ref::<DomException>()
                .is_some_and(|error| error.name() == "QuotaExceededError");
            if is_full { "storage is full" } else { "storage is blocked" }.into()
        })
    }

    async fn try_to_transact(
        &mut self,
        mode: IdbTransactionMode,
        ask: Ask<'_>,
    ) -> Result<Vec<JsValue>, JsValue> {
        let connection = match &self.connection {
            Some(connection) => connection,
            None => self.connection.insert(connect().await?),
        };
        let names = Array::of2(&TABLES[0].into(), &TABLES[1].into());
        let transaction = connection.transaction_with_str_sequence_and_mode(&names, mode)?;
        let requests =
            ask(&transaction.object_store(TABLES[0])?, &transaction.object_store(TABLES[1])?)?;
        // Without this it would wait for the page's next turn, which a closing tab never has.
        #[allow(deprecated, reason = "web-sys is mistaken: this is in the standard")]
        transaction.commit()?;
        let ended = Promise::new(&mut |complete, abort| {
            transaction.set_oncomplete(Some(&complete));
            transaction.set_onabort(Some(&abort));
        });
        ended.await.map_err(|_| JsValue::from(transaction.error()))?;
        requests.iter().map(web_sys::IdbRequest::result).collect()
    }
}

/// Makes requests to the tables of files and of versions.
type Ask<'a> =
    &'a dyn Fn(&IdbObjectStore, &IdbObjectStore) -> Result<[web_sys::IdbRequest; 2], JsValue>;

async fn connect() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open(DATABASE)?;
    let new_database = request.clone();
    let add_tables = Closure::once_into_js(move || {
        if let Ok(database) = new_database.result() {
            for table in TABLES {
                let _ = database.unchecked_ref::<IdbDatabase>().create_object_store(table);
            }
        }
    });
    request.set_onupgradeneeded(Some(add_tables.unchecked_ref()));
    let opened = Promise::new(&mut |success, failure| {
        request.set_onsuccess(Some(&success));
        request.set_onerror(Some(&failure));
    });
    opened.await.map_err(|_| JsValue::from(request.error().ok().flatten()))?;
    Ok(request.result()?.unchecked_into())
}

impl Store for Database {
    const SHARED_SETTINGS: &str = "../site-settings.txt";

    async fn list(&mut self, folder: &str) -> Result<Vec<(String, Stamp)>, String> {
        let start = self.key(folder);
        let ask = |_: &IdbObjectStore, versions: &IdbObjectStore| {
            let range =
                IdbKeyRange::bound(&start.as_str().into(), &format!("{start}\u{ffff}").into())?;
            Ok([versions.get_all_keys_with_key(&range)?, versions.get_all_with_key(&range)?])
        };
        let found = self.transact(IdbTransactionMode::Readonly, &ask).await?;
        let (keys, versions): (&Array, &Array) =
            (found[0].unchecked_ref(), found[1].unchecked_ref());
        let mut listed = Vec::new();
        for (key, version) in keys.iter().zip(versions.iter()) {
            let key = key.as_string().unwrap_or_default();
            if let Some(name) = key.strip_prefix(&start).filter(|name| !name.contains('/')) {
                let version = version.as_f64().unwrap_or(0.0) as u64;
                listed.push((format!("{folder}{name}"), Stamp { version, date: None }));
            }
        }
        Ok(listed)
    }

    async fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let key = JsValue::from(self.key(name));
        let ask = |files: &IdbObjectStore, versions: &IdbObjectStore| {
            Ok([files.get(&key)?, versions.get(&key)?])
        };
        let found = self.transact(IdbTransactionMode::Readonly, &ask).await?;
        Ok(found[0].dyn_ref().map(Uint8Array::to_vec))
    }

    async fn write(&mut self, name: &str, bytes: Vec<u8>) -> Result<Stamp, String> {
        let (key, version) = (JsValue::from(self.key(name)), (super::MACHINE.random)());
        let ask = |files: &IdbObjectStore, versions: &IdbObjectStore| {
            let (bytes, version) = (Uint8Array::from(&bytes[..]), JsValue::from(version as f64));
            Ok([files.put_with_key(&bytes, &key)?, versions.put_with_key(&version, &key)?])
        };
        self.transact(IdbTransactionMode::Readwrite, &ask).await?;
        Ok(Stamp { version, date: None })
    }

    async fn remove(&mut self, name: &str) -> Result<(), String> {
        let key = JsValue::from(self.key(name));
        let ask = |files: &IdbObjectStore, versions: &IdbObjectStore| {
            Ok([files.delete(&key)?, versions.delete(&key)?])
        };
        self.transact(IdbTransactionMode::Readwrite, &ask).await.map(drop)
    }
}
