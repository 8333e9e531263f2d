//! Text to a tree of values, or to the first rule that it breaks.

mod arguments;
mod lines;
mod rules;

use banrye_text::{Scanner, Title};

use self::rules::Rules;
use crate::error::Invalid;
use crate::model::{Node, Shape, Spelling};
use crate::value::Value;

/// A valid input.
#[derive(Clone, Debug)]
pub struct Reading {
    /// Its values.
    pub input: Value,
    /// Headings that stood above it.
    pub titles: Vec<Title>,
    /// The first place where it breaks each rule that holds for generation only.
    pub unusual: Vec<Invalid>,
    /// Where those rules start in the description.
    pub(crate) unusual_rules: Vec<usize>,
}

impl Shape {
    /// Reads one input from decoded text. O(its length).
    pub fn read(&self, text: &str) -> Result<Reading, Invalid> {
        let mut scanner = Scanner::over_text(text);
        let mut rules = Rules::new(self, text);
        let (titles, input) = match &self.function {
            Some(function) => {
                let titles = scanner.skip_titles(&function.signature.names())?;
                (titles, arguments::read(&mut scanner, &mut rules, function)?)
            }
            None => {
                let may_have_title = self.opens_with_number(&self.root.items[0].node);
                let titles = if may_have_title {
                    scanner.skip_titles(&[])?
                } else {
                    Vec::new()
                };
                (titles, lines::read(&mut scanner, &mut rules)?)
            }
        };
        scanner.finish()?;
        let (unusual_rules, unusual) = rules.unusual.into_iter().unzip();
        Ok(Reading {
            input,
            titles,
            unusual,
            unusual_rules,
        })
    }

    /// Only then can a line of words be told from the data.
    fn opens_with_number(&self, node: &Node) -> bool {
        match node {
            Node::Scalar(slot) => matches!(self.variables[*slot].spelling, Spelling::Number(_)),
            Node::List(list) => self.opens_with_number(&list.element),
            Node::Block(block) => self.opens_with_number(&block.items[0].node),
            Node::Choice(_) => false,
        }
    }
}
