//! Text to a tree of values, or to the first rule that it breaks.

mod arguments;
mod fields;
mod lines;
mod rules;
mod spelling;

use banrye_text::{Scanner, Title};

pub use self::rules::RuleId;
use self::rules::Rules;
use crate::error::Invalid;
use crate::model::{Block, Node, Shape, Spelling};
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
    pub(crate) unusual_rules: Vec<RuleId>,
}

impl Shape {
    /// Reads one input from decoded text. O(its length).
    pub fn read(&self, text: &str) -> Result<Reading, Invalid> {
        let mut scanner = Scanner::over_text(text);
        let mut rules = Rules::new(self, text);
        let (titles, input) = match &self.function {
            Some(function) => {
                // A call of `solution` is read whatever the function's name.
                let name = &function.signature.name;
                if text.contains(&format!("{name}(")) && !text.contains("solution") {
                    scanner = scanner.calling(name);
                }
                let titles = scanner.skip_titles(&function.signature.names())?;
                (titles, arguments::read(&mut scanner, &mut rules, function)?)
            }
            None => {
                let may_have_title = self.block_opens_with_number(&self.root);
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
    fn block_opens_with_number(&self, block: &Block) -> bool {
        matches!(block.groups().next(), Some([first]) if self.opens_with_number(&first.node))
    }

    fn opens_with_number(&self, node: &Node) -> bool {
        match node {
            Node::Scalar(slot) => matches!(self.variables[*slot].spelling, Spelling::Number(_)),
            Node::List(list) => !list.is_joined() && self.opens_with_number(&list.element),
            Node::Block(block) => self.block_opens_with_number(block),
            Node::Choice(_) => false,
        }
    }
}
