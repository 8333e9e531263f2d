//! `banrye solve`

use std::io::{self, BufWriter, Read, Stdout, Write};
use std::process::ExitCode;

use banrye_judge::builtin;
use banrye_judge::kit::{Kit, Role, Trouble};
use banrye_judge::problem::Problem;
use banrye_runner::Runner;
use banrye_solvers::read::{Format, Instances, ReadError};
use banrye_solvers::{Options, Refusal, castle, maze, ring};
use banrye_text::{Scanner, Title};
use banrye_view::progress::Status;
use banrye_view::{Lang, answer, solving, usage, validity};

use crate::args::Solve;
use crate::input::{self, Input};
use crate::{Stop, pipeline};

pub fn run(lang: Lang, args: &Solve) -> Result<ExitCode, Stop> {
    let name = builtin::named(&args.problem).map(|builtin| builtin.names()[0]);
    if args.archers.is_some() && name != Some("castle") {
        return Err(usage::only_for(lang, "--archers", "castle").into());
    }
    let Some(name) = name else { return by_reference(lang, args) };
    let input = input::open(lang, args.file.as_deref())?;
    let (json, batch) = (args.json, args.batch);
    let job = Job { lang, json, input };
    match name {
        "castle" => {
            let archers = args.archers.map_or(castle::ARCHERS, |archers| archers as usize);
            job.run(castle::read::Boards { archers, batch }, 1 << 14, |board, options| {
                Ok(Answer::Castle(castle::solve_with(&board, options)?))
            })
        }
        "ring" => job.run(ring::read::PendingRings::default(), 1 << 19, |pending, _| {
            let ring = pending.read().map_err(Unanswered::Unreadable)?;
            Ok(if json {
                Answer::Ring(ring::solve(&ring))
            } else {
                Answer::Squads(ring::fewest_squads(&ring))
            })
        }),
        _ => job.run(maze::read::Mazes { batch }, 1 << 16, |maze, options| {
            Ok(Answer::Maze(maze::solve_with(&maze, options)?))
        }),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// Any other problem is solved by its reference, which can be trusted on valid inputs only.
fn by_reference(lang: Lang, args: &Solve) -> Result<ExitCode, Stop> {
    let problem = Problem::find(&args.problem)?;
    if args.json || args.batch {
        return Err(usage::only_for(
            lang,
            if args.json { "--json" } else { "--batch" },
            "castle, ring, maze",
        )
        .into());
    }
    if problem.helpers.references.is_empty() {
        return Err(Trouble::NoReference { problem: problem.name }.into());
    }
    let ((name, text), workshop) = (input::text(lang, args.file.as_deref())?, crate::workshop());
    let kit = Kit::build(&problem, &workshop, &[Role::Reference, Role::Validator, Role::Checker])?;
    let (input, _) = kit.admit(&text)?.map_err(|objection| validity::objection(lang, &name, &objection))?;
    io::stdout().write_all(kit.answer(&mut Runner::default(), &input)?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

enum Answer {
    Castle(castle::Solution),
    Ring(ring::Solution),
    /// A ring's answer without its witness, which costs more to find.
    Squads(usize),
    Maze(Option<maze::Solution>),
}

impl Answer {
    fn print(&self, out: &mut BufWriter<Stdout>, json: bool) -> io::Result<()> {
        match self {
            Self::Castle(solution) if json => answer::castle(out, solution),
            Self::Castle(solution) => writeln!(out, "{}", solution.kills()),
            Self::Ring(solution) => answer::ring(out, solution),
            Self::Squads(count) => writeln!(out, "{count}"),
            Self::Maze(solution) if json => answer::maze(out, solution.as_ref()),
            Self::Maze(Some(solution)) => writeln!(out, "{}", solution.cost()),
            Self::Maze(None) => writeln!(out, "-1"),
        }
    }
}

enum Unanswered {
    Unreadable(ReadError),
    Refused(Refusal),
}

impl From<Refusal> for Unanswered {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Some instances in a row, or their answers. Nothing follows an error.
struct Chunk<T> {
    titles: Vec<Title>,
    items: Vec<T>,
    error: Option<Unanswered>,
}

struct Job {
    lang: Lang,
    json: bool,
    input: Input,
}

impl Job {
    /// Solves every instance. Threads take about `chunk_bytes` of the input at a time.
    fn run<F: Format<Instance: Send> + Send>(
        self,
        format: F,
        chunk_bytes: usize,
        solve: impl Fn(F::Instance, &Options) -> Result<Answer, Unanswered> + Sync,
    ) -> Result<(), Stop> {
        let Self { lang, json, input } = self;
        let status = Status::begin();
        let watched = Watched { bytes: input.bytes, read: 0, status: &status, lang };
        let mut instances = Instances::new(Scanner::new(watched), format);
        let chunks = std::iter::from_fn(|| next_chunk(&mut instances, chunk_bytes));

        let listener = |progress| status.set(|| solving::searching(lang, progress));
        let options = Options::new().on_progress(&listener);
        let work = |Chunk { titles, items, error }: Chunk<F::Instance>| {
            let mut answers = Vec::new();
            let solved = items
                .into_iter()
                .try_for_each(|item| solve(item, &options).map(|answer| answers.push(answer)));
            Chunk { titles, items: answers, error: solved.err().or(error) }
        };

        let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
        let mut instance = 0;
        let mut print = |chunk: Chunk<Answer>, out: &mut BufWriter<Stdout>| -> Result<(), Stop> {
            chunk.titles.iter().for_each(|title| banrye_view::input::skipped_title(lang, title).show(lang));
            for answer in chunk.items {
                instance += 1;
                answer.print(out, json)?;
                if !json && matches!(answer, Answer::Maze(None)) {
                    out.flush()?;
                    solving::no_route(lang, instance).show(lang);
                }
            }
            match chunk.error {
                None => Ok(()),
                Some(Unanswered::Refused(refusal)) => {
                    Err(solving::refusal(lang, instance + 1, refusal).into())
                }
                Some(Unanswered::Unreadable(error)) => {
                    Err(banrye_view::input::read_error(lang, &input.name, &error).into())
                }
            }
        };
        pipeline::in_order(chunks, work, |chunk| {
            status.aside(|| print(chunk, &mut out).and(Ok(out.flush()?)))
        })
    }
}

fn next_chunk<F: Format>(instances: &mut Instances<F>, bytes: usize) -> Option<Chunk<F::Instance>> {
    let end = instances.offset() + bytes;
    let (mut items, mut error) = (Vec::new(), None);
    while instances.offset() < end {
        match instances.next() {
            Some(Ok(instance)) => items.push(instance),
            Some(Err(failure)) => error = Some(Unanswered::Unreadable(failure)),
            None => break,
        }
    }
    (!items.is_empty() || error.is_some()).then(|| Chunk { titles: instances.take_titles(), items, error })
}

/// A reader that shows how much has passed through it.
struct Watched<'a> {
    bytes: Box<dyn Read + Send>,
    read: u64,
    status: &'a Status,
    lang: Lang,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.read += count as u64;
        // Someone who is typing sends a line at a time, and does not want a status line in the way.
        if self.read > 1 << 20 {
            self.status.set(|| solving::read_so_far(self.lang, self.read));
        }
        Ok(count)
    }
}
