//! What `solve` prints. It is streamed, as a witness can be very long.

use std::fmt::Display;
use std::io::{self, Write};

use banrye_judge::solving::Answer;
use banrye_solvers::ring::Squad;

/// The answer alone, as the judge expects it.
pub fn plain(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    match answer {
        Answer::Castle(best) => writeln!(out, "{}", best.kills()),
        Answer::Ring(best) => writeln!(out, "{}", best.count()),
        Answer::Squads(count) => writeln!(out, "{count}"),
        Answer::Maze(Some(best)) => writeln!(out, "{}", best.cost()),
        Answer::Maze(None) => writeln!(out, "-1"),
    }
}

/// A line of JSON, with the witness if there is one: `{"answer":5,"archers":[1,3,5]}`.
pub fn json<W: Write>(out: &mut W, answer: &Answer) -> io::Result<()> {
    let number = |out: &mut W, number: &usize| write!(out, "{number}");
    match answer {
        Answer::Castle(best) => line(out, best.kills(), "archers", best.archers(), number),
        Answer::Ring(best) => {
            line(
                out,
                best.count(),
                "squads",
                best.squads(),
                |out, squad| match squad {
                    Squad::Single(zone) => write!(out, "[{zone}]"),
                    Squad::Pair(a, b) => write!(out, "[{a},{b}]"),
                },
            )
        }
        Answer::Squads(count) => writeln!(out, r#"{{"answer":{count}}}"#),
        Answer::Maze(Some(best)) => line(out, best.cost(), "route", best.route(), number),
        Answer::Maze(None) => writeln!(out, r#"{{"answer":null,"route":null}}"#),
    }
}

fn line<W: Write, T>(
    out: &mut W,
    answer: impl Display,
    key: &str,
    witness: impl IntoIterator<Item = T>,
    element: impl Fn(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    write!(out, r#"{{"answer":{answer},"{key}":["#)?;
    for (index, item) in witness.into_iter().enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        element(out, item)?;
    }
    out.write_all(b"]}\n")
}
