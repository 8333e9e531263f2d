//! Finished builds and results, kept between runs and shared between processes.
//!
//! An entry is a folder named for a hash of all that went into it. It counts only once it holds a `done`
//! file, so a build that was killed is simply made again. Whoever uses an entry holds a shared lock on it,
//! and only entries that nobody holds are removed.

use std::error::Error;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::cancel::{Cancel, Cancelled};

const IN_USE: &str = "in-use.lock";
const BUILDING: &str = "building.lock";
const DONE: &str = "done";
const FILES: &str = "files";
const TEXT: &str = "text";
/// A process sweeps after its first new entry, and again once it has added so many bytes.
const SWEEP_AFTER: u64 = Cache::BOUND / 16;
/// How much of the hash an entry's name keeps.
const NAME_BYTES: usize = 12;
const LOCK_POLL: Duration = Duration::from_millis(10);

/// The folder of finished builds.
pub struct Cache {
    builds: PathBuf,
    /// Stands in where the user's cache cannot be written.
    temporary: Option<TempDir>,
    unswept: AtomicU64,
}

/// A finished build, which stays while this is held.
pub struct Entry {
    pub folder: PathBuf,
    _lock: File,
}

impl Cache {
    /// The size to which the cache is cut back, oldest entries first.
    pub const BOUND: u64 = 1 << 30;

    /// Opens `$BANRYE_CACHE`, or else `banrye` in the system's folder for caches.
    pub fn open() -> io::Result<Self> {
        let chosen = std::env::var_os("BANRYE_CACHE")
            .filter(|path| !path.is_empty())
            .map(PathBuf::from);
        let root = chosen.or_else(|| {
            Some(
                etcetera::choose_base_strategy()
                    .ok()?
                    .cache_dir()
                    .join("banrye"),
            )
        });
        let is_usable = |builds: &PathBuf| {
            fs::create_dir_all(builds)
                .and_then(|()| tempfile::tempfile_in(builds))
                .is_ok()
        };
        if let Some(builds) = root
            .and_then(|root| std::path::absolute(root.join("builds")).ok())
            .filter(is_usable)
        {
            return Ok(Self {
                builds,
                temporary: None,
                unswept: SWEEP_AFTER.into(),
            });
        }
        Self::temporary()
    }

    /// One that lasts for this run only.
    pub(crate) fn temporary() -> io::Result<Self> {
        let temporary = tempfile::Builder::new().prefix("banrye-cache-").tempdir()?;
        Ok(Self {
            builds: temporary.path().into(),
            temporary: Some(temporary),
            unswept: SWEEP_AFTER.into(),
        })
    }

    /// Where it is, unless it lasts for this run only.
    pub fn folder(&self) -> Option<&Path> {
        self.temporary.is_none().then_some(&self.builds)
    }

    /// The entry for `key`. If there is none yet, `make` is given an empty folder to fill.
    pub(crate) fn entry<E: From<io::Error> + From<Cancelled>>(
        &self,
        key: &[impl AsRef<[u8]>],
        cancel: &Cancel,
        make: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<Entry, E> {
        let root = self.root(key);
        let in_use = loop {
            fs::create_dir_all(&root)?;
            // Another process may remove the entry at any moment until the lock is held.
            match lock_file(&root.join(IN_USE)).and_then(|file| file.lock_shared().map(|()| file)) {
                Ok(file) if root.join(IN_USE).exists() => break file,
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
                _ => {}
            }
        };
        let (building, folder) = (lock_file(&root.join(BUILDING))?, root.join(FILES));
        // Another process may be building it, and waiting for that must not outlast a cancel.
        while let Err(refusal) = building.try_lock() {
            if let TryLockError::Error(error) = refusal {
                return Err(error.into());
            }
            cancel.check()?;
            thread::sleep(LOCK_POLL);
        }
        let is_new = !root.join(DONE).exists();
        if is_new {
            let _ = fs::remove_dir_all(&folder);
            fs::create_dir(&folder)?;
            let made = make(&folder);
            // A cancel removes a compiler's files, so `make` may have succeeded with some missing.
            cancel.check()?;
            made?;
        }
        lock_file(&root.join(DONE))?.set_modified(SystemTime::now())?;
        if is_new {
            self.sweep_if_due(size(&folder));
        }
        Ok(Entry {
            folder,
            _lock: in_use,
        })
    }

    /// Keeps a text, in the place of any that has this key. Where it cannot, nothing is kept.
    pub fn remember(&self, key: &[impl AsRef<[u8]>], text: &str) {
        let _ = fs::remove_file(self.root(key).join(DONE));
        let write = |folder: &Path| Ok(fs::write(folder.join(TEXT), text)?);
        let _ = self.entry::<Box<dyn Error>>(key, &Cancel::default(), write);
    }

    /// The text that was kept under this key, if it is still there.
    pub fn recall(&self, key: &[impl AsRef<[u8]>]) -> Option<String> {
        let root = self.root(key);
        let done = File::options().write(true).open(root.join(DONE)).ok()?;
        let _ = done.set_modified(SystemTime::now());
        fs::read_to_string(root.join(FILES).join(TEXT)).ok()
    }

    fn root(&self, key: &[impl AsRef<[u8]>]) -> PathBuf {
        let hash = key.iter().map(AsRef::as_ref).fold(
            Sha256::new_with_prefix(env!("CARGO_PKG_VERSION")),
            |hash, part| {
                hash.chain_update((part.len() as u64).to_le_bytes())
                    .chain_update(part)
            },
        );
        let hash = hash.finalize();
        let digits = hash[..NAME_BYTES].iter().map(|byte| format!("{byte:02x}"));
        self.builds.join(digits.collect::<String>())
    }

    /// A sweep looks at every entry, so one for each new entry would take quadratic time.
    fn sweep_if_due(&self, added: u64) {
        if self.unswept.fetch_add(added, Relaxed) + added >= SWEEP_AFTER {
            self.unswept.store(0, Relaxed);
            self.shrink_to(Self::BOUND);
        }
    }

    /// The bytes that it holds.
    pub fn size(&self) -> u64 {
        self.entries().iter().map(|entry| size(entry)).sum()
    }

    /// Removes the entries that were used longest ago, until at most `bound` bytes or only those in use are left.
    pub fn shrink_to(&self, bound: u64) {
        let last_use = |root: &Path| {
            root.join(DONE)
                .metadata()
                .and_then(|done| done.modified())
                .ok()
        };
        let mut entries: Vec<_> = self
            .entries()
            .into_iter()
            .map(|root| (last_use(&root), size(&root), root))
            .collect();
        entries.sort();
        let mut total: u64 = entries.iter().map(|entry| entry.1).sum();
        for (last_use, size, root) in entries {
            let is_spare = total > bound || last_use.is_none();
            if is_spare
                && let Ok(lock) = lock_file(&root.join(IN_USE))
                && lock.try_lock().is_ok()
            {
                let _ = (fs::remove_file(root.join(DONE)), fs::remove_dir_all(&root));
                // On Windows an open file may keep its folder until it is closed.
                drop(lock);
                let _ = fs::remove_dir(&root);
                total -= size;
            }
        }
    }

    /// Only folders with the name of an entry, so that nothing else is ever removed.
    fn entries(&self) -> Vec<PathBuf> {
        let is_hash = |name: &str| {
            name.len() == 2 * NAME_BYTES && name.bytes().all(|byte| byte.is_ascii_hexdigit())
        };
        let entries = self.builds.read_dir().into_iter().flatten().flatten();
        entries
            .filter(|entry| entry.file_name().to_str().is_some_and(is_hash))
            .map(|entry| entry.path())
            .collect()
    }
}

fn lock_file(path: &Path) -> io::Result<File> {
    File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)
}

fn size(folder: &Path) -> u64 {
    let of = |entry: fs::DirEntry| {
        entry.metadata().map_or(0, |it| {
            if it.is_dir() {
                size(&entry.path())
            } else {
                it.len()
            }
        })
    };
    folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(of)
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RunError;

    fn cache() -> Cache {
        Cache::temporary().unwrap()
    }

    fn fill(cache: &Cache, key: &str) -> Entry {
        cache
            .entry(&[key], &Cancel::default(), |folder| {
                fs::write(folder.join("program"), [0; 100]).map_err(RunError::from)
            })
            .unwrap()
    }

    #[test]
    fn an_entry_is_made_once_however_many_ask_for_it() {
        let (cache, builds) = (cache(), std::sync::Mutex::new(0));
        let make = |_: &Path| {
            *builds.lock().unwrap() += 1;
            std::thread::sleep(std::time::Duration::from_millis(20));
            Ok::<(), RunError>(())
        };
        std::thread::scope(|scope| {
            (0..4).for_each(|_| {
                drop(scope.spawn(|| cache.entry(&[b"key"], &Cancel::default(), make).unwrap()))
            })
        });
        assert_eq!(builds.into_inner().unwrap(), 1);
    }

    #[test]
    fn a_build_that_did_not_finish_is_made_again_from_nothing() {
        let cache = cache();
        let broken = cache.entry(&[b"key"], &Cancel::default(), |folder| {
            fs::write(folder.join("half"), "")?;
            Err(RunError::from(Cancelled))
        });
        let entry = fill(&cache, "key");
        assert!(
            broken.is_err()
                && entry.folder.join("program").exists()
                && !entry.folder.join("half").exists()
        );
    }

    #[test]
    fn a_build_that_a_cancel_overtook_is_made_again() {
        let cache = cache();
        let cancel = Cancel::default();
        let overtaken = cache.entry(&["key"], &cancel, |_| {
            cancel.cancel();
            Ok(())
        });
        assert!(matches!(overtaken, Err(RunError::Cancelled(_))));
        assert!(fill(&cache, "key").folder.join("program").exists());
    }

    #[test]
    fn waiting_for_anothers_build_ends_with_a_cancel() {
        let cache = cache();
        let cancel = Cancel::default();
        cancel.cancel();
        let outer = cache.entry(&["key"], &Cancel::default(), |_| {
            let inner = cache.entry(&["key"], &cancel, |_| Ok(()));
            assert!(matches!(inner, Err(RunError::Cancelled(_))));
            Ok::<(), RunError>(())
        });
        assert!(outer.is_ok());
    }

    #[test]
    fn the_oldest_entries_go_first_and_those_in_use_stay() {
        let cache = cache();
        let held = fill(&cache, "held");
        let [old, new] = ["old", "new"].map(|key| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            fill(&cache, key).folder
        });
        cache.shrink_to(200);
        assert_eq!(
            [&held.folder, &old, &new].map(|folder| folder.exists()),
            [true, false, true]
        );
    }
}
