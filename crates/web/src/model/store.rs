//! Text kept under keys: localStorage in the browser, a map in the tests.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreFault {
    Blocked,
    Full,
}

/// Keys are given without the prefix that keeps them apart from other sites on the same origin.
pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StoreFault>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[cfg(test)]
pub mod memory {
    use std::collections::BTreeMap;
    use std::sync::Mutex;

    use super::*;

    #[derive(Default)]
    pub struct Memory {
        values: Mutex<BTreeMap<String, String>>,
        fault: Mutex<Option<StoreFault>>,
    }

    impl Memory {
        pub fn leak() -> &'static Self {
            Box::leak(Box::default())
        }

        pub fn fail_with(&self, fault: Option<StoreFault>) {
            *self.fault.lock().unwrap() = fault;
        }
    }

    impl Store for Memory {
        fn get(&self, key: &str) -> Option<String> {
            self.values.lock().unwrap().get(key).cloned()
        }

        fn set(&self, key: &str, value: &str) -> Result<(), StoreFault> {
            self.fault.lock().unwrap().map_or(Ok(()), Err)?;
            self.values.lock().unwrap().insert(key.into(), value.into());
            Ok(())
        }

        fn remove(&self, key: &str) {
            self.values.lock().unwrap().remove(key);
        }

        fn keys(&self) -> Vec<String> {
            self.values.lock().unwrap().keys().cloned().collect()
        }
    }
}
