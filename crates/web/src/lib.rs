//! The local server behind `banrye serve`.
//!
//! This crate is internal to banrye and may change in any release. It has no words and draws
//! nothing: a result goes to the page as HTML from `banrye-view`.
//!
//! The page sends all that its form holds, a `Work`, with each request. So the server keeps no
//! session, and any number of tabs can use it.

mod folder;
mod guard;
mod index;
mod job;
mod opening;
mod queue;
mod refusal;
mod routes;
mod store;
mod work;

use std::collections::HashMap;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use axum::serve::ListenerExt;
use banrye_judge::config::Config;
use banrye_judge::engine::Engine;
use banrye_judge::identify::Library;
use banrye_judge::stamps::Stamps;
use banrye_view::words::{files, serving};
use banrye_view::{Diagnostic, Lang};

use self::folder::Folder;
use self::guard::Guard;
use self::index::Index;
use self::queue::Queue;
use self::store::Store;

/// A check has as much stack here as on the command line's main thread.
const STACK: usize = 8 << 20;
/// For the checks that may run at once, and for quick requests beside them.
const THREADS: usize = 16;

/// What all requests share.
struct App {
    /// The language of a request that names none.
    lang: Lang,
    engine: Engine,
    folder: Folder,
    index: Index,
    library: OnceLock<Library>,
    queue: Queue,
    /// Of each source that the page has watched, at the last look.
    stamps: Mutex<HashMap<PathBuf, Stamps>>,
    store: Store,
}

impl App {
    fn library(&self) -> &Library {
        let folders = || Config::load().map(|it| it.library).unwrap_or_default();
        self.library.get_or_init(|| Library::in_folders(&folders()))
    }
}

/// A server that has its port, and answers nothing until it is run.
pub struct Server {
    listener: TcpListener,
    guard: Arc<Guard>,
    app: Arc<App>,
}

impl Server {
    /// Takes a port of 127.0.0.1, or any free one for 0, to serve the sources under `folder`.
    pub fn bind(lang: Lang, folder: &Path, port: u16, engine: Engine) -> Result<Self, Diagnostic> {
        let app = App {
            lang,
            engine,
            folder: Folder::open(folder)
                .map_err(|it| files::unreadable(lang, folder, it.kind()))?,
            index: Index::default(),
            library: OnceLock::new(),
            queue: Queue::default(),
            stamps: Mutex::default(),
            store: Store::of_user(),
        };
        let bind = || {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            listener.set_nonblocking(true)?;
            Ok(Self {
                guard: Guard::new(listener.local_addr()?.port())?.into(),
                listener,
                app: app.into(),
            })
        };
        bind().map_err(|error: io::Error| serving::cannot_listen(lang, port, error.kind()))
    }

    /// The page's address, with the key.
    pub fn address(&self) -> String {
        self.guard.address()
    }

    /// An address that leads to the page once. A browser is started with this one, as other users
    /// of the machine can read a process's arguments.
    pub fn ticket(&self) -> String {
        self.guard.ticket()
    }

    /// Answers requests for as long as the process lives.
    pub fn run(self) -> Result<(), Diagnostic> {
        let (lang, port) = (self.app.lang, self.guard.port);
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .thread_stack_size(STACK)
            .max_blocking_threads(THREADS)
            .build();
        runtime
            .and_then(|runtime| runtime.block_on(self.serve()))
            .map_err(|error| serving::cannot_listen(lang, port, error.kind()))
    }

    async fn serve(self) -> io::Result<()> {
        // Progress is many small writes, and none should wait for the one before it.
        let listener = tokio::net::TcpListener::from_std(self.listener)?
            .tap_io(|connection| drop(connection.set_nodelay(true)));
        axum::serve(listener, self.guard.around(routes::all(self.app))).await
    }
}
