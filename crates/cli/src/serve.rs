//! `banrye serve`

use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;

use banrye_view::Lang;
use banrye_view::words::interrupted::Activity;
use banrye_view::words::serving;
use banrye_web::Server;

use crate::args::Serve;
use crate::{Stop, interrupt};

pub fn run(lang: Lang, args: &Serve) -> Result<ExitCode, Stop> {
    let server = Server::bind(lang, &args.folder, args.port, crate::engine(lang))?;
    interrupt::during(Activity::Serving);
    writeln!(io::stdout(), "{}", server.address())?;
    serving::started(lang, &args.folder).show(lang);
    if !args.no_open {
        let ticket = server.ticket();
        // Some launchers wait for the browser to close.
        thread::spawn(move || open::that(ticket).map_err(|_| serving::no_browser(lang).show(lang)));
    }
    server.run()?;
    Ok(ExitCode::SUCCESS)
}
