//! Answers with their witnesses, as lines of JSON. They are streamed, as a witness can be very long.

use std::fmt::Display;
use std::io::{self, Write};

use banrye_solvers::ring::Squad;
use banrye_solvers::{castle, maze, ring};

/// `{"answer":5,"archers":[1,3,5]}`
pub fn castle(out: &mut impl Write, solution: &castle::Solution) -> io::Result<()> {
    line(out, solution.kills(), "archers", solution.archers(), |out, column| write!(out, "{column}"))
}

/// `{"answer":2,"squads":[[1,2],[3,4]]}`
pub fn ring(out: &mut impl Write, solution: &ring::Solution) -> io::Result<()> {
    line(out, solution.count(), "squads", solution.squads(), |out, squad| match squad {
        Squad::Single(zone) => write!(out, "[{zone}]"),
        Squad::Pair(a, b) => write!(out, "[{a},{b}]"),
    })
}

/// `{"answer":5,"route":[1,2,3]}`, or nulls where there is no route.
pub fn maze(out: &mut impl Write, solution: Option<&maze::Solution>) -> io::Result<()> {
    match solution {
        Some(solution) => {
            line(out, solution.cost(), "route", solution.route(), |out, room| write!(out, "{room}"))
        }
        None => writeln!(out, r#"{{"answer":null,"route":null}}"#),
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
