//! Ctrl-C ends every program that was started, lets a file that is being written be finished, and says what
//! was left undone.

use std::sync::{Mutex, MutexGuard, PoisonError};

use banrye_view::Lang;
use banrye_view::words::interrupted::{self, Activity};

/// An interrupt takes this lock and keeps it.
static ACTIVITY: Mutex<Activity> = Mutex::new(Activity::Working);

fn activity() -> MutexGuard<'static, Activity> {
    ACTIVITY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes Ctrl-C over from the system. Only the first call has an effect.
pub fn handle(lang: Lang) {
    banrye_runner::stop_on_interrupt(move || {
        let activity = activity();
        interrupted::farewell(lang, *activity);
        std::process::exit(130)
    });
}

/// From here on, Ctrl-C ends programs before it ends banrye.
pub fn before_running_programs(lang: Lang) {
    handle(lang);
    during(Activity::Working);
}

/// Says what an interrupt would cut short from now on.
pub fn during(now: Activity) {
    *activity() = now;
}

/// Makes an interrupt wait until `write` is done.
pub fn postponed<T>(write: impl FnOnce() -> T) -> T {
    let _held = activity();
    write()
}
