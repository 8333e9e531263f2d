//! A thread that looks at the running program every few milliseconds, and ends it past a limit.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::process::{self, Child, Command};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use crate::lock;
use crate::os::{self, Group, Usage};
use crate::protocol::{Ending, Limits, Measured};

const TICK: Duration = Duration::from_millis(10);
/// Finding a program's other processes is slow, so it is done on one tick in so many.
const TICKS_PER_SEARCH: u32 = 10;
/// Standard error is emptied whenever it grows past this, so only its end is kept.
const MOST_ERRORS: u64 = 4 << 20;

pub struct Watchdog {
    folder: PathBuf,
    output: File,
    errors: File,
    watched: Mutex<Option<Watched>>,
}

struct Watched {
    group: Group,
    limits: Limits,
    /// None while a warm host waits for work.
    started: Option<Instant>,
    /// The CPU time of a warm host's earlier runs. None until the first look at this run.
    earlier_cpu: Option<Duration>,
    ticks: u32,
    most: Usage,
    cut_short: Option<Ending>,
}

impl Watchdog {
    pub fn start(folder: PathBuf, output: File, errors: File) -> io::Result<&'static Self> {
        let watchdog: &Self = Box::leak(Box::new(Self {
            folder,
            output,
            errors,
            watched: Mutex::new(None),
        }));
        let parent = os::parent();
        // A supervisor that could not be told to stop must not start anything.
        ctrlc::set_handler(|| watchdog.close()).map_err(|error| match error {
            ctrlc::Error::System(error) => error,
            other => io::Error::other(other),
        })?;
        thread::Builder::new().spawn(move || {
            while os::parent() == parent {
                thread::sleep(TICK);
                lock(&watchdog.watched)
                    .iter_mut()
                    .for_each(|watched| watchdog.look_at(watched));
            }
            watchdog.close()
        })?;
        Ok(watchdog)
    }

    /// Ends whatever is running, removes the sandbox's files, and exits.
    pub fn close(&self) -> ! {
        let watched = lock(&self.watched);
        watched.iter().for_each(|watched| watched.group.end_all());
        // Confinement may forbid removing the folder itself. Then banrye does, if it is still there.
        let _ = fs::remove_dir_all(&self.folder);
        process::exit(0)
    }

    pub fn empty_files(&self) -> io::Result<()> {
        [&self.output, &self.errors]
            .into_iter()
            .try_for_each(|file| {
                if file.metadata()?.len() > 0 {
                    file.set_len(0)
                } else {
                    Ok(())
                }
            })
    }

    pub fn spawn(&self, command: &mut Command, limits: Limits, exact: bool) -> io::Result<Child> {
        let mut watched = lock(&self.watched);
        let (child, group) = os::spawn(command, &limits, exact)?;
        *watched = Some(Watched {
            group,
            limits,
            started: Some(Instant::now()),
            earlier_cpu: Some(Duration::ZERO),
            ticks: 0,
            most: Usage::default(),
            cut_short: None,
        });
        Ok(child)
    }

    /// Watches a warm host's next run.
    pub fn resume(&self, limits: Limits) {
        let mut watched = lock(&self.watched);
        let watched = watched.as_mut().expect("a host is watched");
        watched.limits = limits;
        watched.started = Some(Instant::now());
        watched.earlier_cpu = None;
        watched.ticks = 0;
        watched.most = Usage::default();
    }

    /// Lets a warm host rest. Gives the time of its run: on the clock, or on its processors if that
    /// is more.
    pub fn pause(&self) -> Duration {
        let mut watched = lock(&self.watched);
        let watched = watched.as_mut().expect("a host is watched");
        let started = watched.started.take().expect("it was resumed");
        started.elapsed().max(watched.most.cpu)
    }

    /// Ends all that is left of a run. Gives its figures, and the limit at which it was cut short.
    pub fn finish(&self, child: Child) -> io::Result<(Measured, Option<Ending>)> {
        let mut watched = lock(&self.watched);
        let Watched {
            group,
            most,
            cut_short,
            ..
        } = watched
            .take()
            .expect("a child is watched until it is finished");
        let measured = group.finish(child)?;
        Ok((
            Measured {
                cpu: measured.cpu.max(most.cpu),
                memory: measured.memory.max(most.memory),
                ..measured
            },
            cut_short,
        ))
    }

    fn look_at(&self, watched: &mut Watched) {
        let Some(elapsed) = watched
            .started
            .map(|started| started.elapsed())
            .filter(|&elapsed| elapsed > TICK / 2)
        else {
            return;
        };
        watched.ticks += 1;
        let mut usage = watched
            .group
            .usage(watched.ticks.is_multiple_of(TICKS_PER_SEARCH));
        let earlier_cpu = *watched.earlier_cpu.get_or_insert(usage.cpu);
        usage.cpu = usage.cpu.saturating_sub(earlier_cpu);
        watched.most = Usage {
            cpu: watched.most.cpu.max(usage.cpu),
            memory: watched.most.memory.max(usage.memory),
        };
        let length = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
        if length(&self.errors) > MOST_ERRORS {
            let _ = self.errors.set_len(0);
        }
        let limits = watched.limits;
        let is_busy = watched.most.cpu > elapsed / 8;
        let breaches = [
            (usage.memory > limits.memory, Ending::OutOfMemory),
            (length(&self.output) > limits.output, Ending::Flooded),
            (usage.cpu > limits.cpu, Ending::OutOfTime),
            (
                elapsed > limits.wall * if is_busy { 2 } else { 1 },
                Ending::Stalled,
            ),
        ];
        if let Some((_, ending)) = breaches.into_iter().find(|breach| breach.0) {
            watched.cut_short.get_or_insert(ending);
            watched.group.kill();
        }
    }
}
