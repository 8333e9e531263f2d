//! Lambdas that call themselves through a `this` parameter, as C++23 allows.

use std::ops::Range;

use super::with_depths;
use crate::edit::Edit;
use crate::tree::{Node, Syntax};

/// The edits that turn `auto f = [&](this auto&& g, int n) { g(n); }; f(1);` into
/// `auto f = [&](auto&& g, int n) { g(g, n); }; f(f, 1);`, which older compilers take. A lambda
/// with which anything is done but to call it is left alone. The grammar knows no such parameter,
/// so this goes by tokens.
pub fn pass_lambdas_to_themselves(syntax: &Syntax) -> Vec<Edit> {
    let tokens: Vec<Node> = syntax.tokens().collect();
    let rewrite = |this: usize| {
        let lambda = Lambda::at(&tokens, this)?;
        let mut edits = vec![Edit::of_expression(tokens[this], "")];
        edits.extend(pass_to_itself(lambda.parameter, &tokens[lambda.body])?);
        edits.extend(pass_to_itself(lambda.variable, &tokens[lambda.after])?);
        Some(edits)
    };
    (0..tokens.len()).filter_map(rewrite).flatten().collect()
}

struct Lambda<'a> {
    variable: &'a str,
    parameter: &'a str,
    body: Range<usize>,
    /// The rest of the block in which it is declared.
    after: Range<usize>,
}

impl<'a> Lambda<'a> {
    /// The lambda whose `this` is at this position.
    fn at(tokens: &[Node<'a>], this: usize) -> Option<Self> {
        let text = |position: usize| tokens[position].text();
        let next = |from: usize, words: &[&str]| {
            (from..tokens.len()).find(|&position| words.contains(&text(position)))
        };
        let end_of_block = |from: usize| {
            let inside = with_depths(tokens[from..].iter().copied());
            from + inside.take_while(|&(depth, _)| depth >= 0).count()
        };
        if this < 2 || [this - 2, this - 1, this].map(text) != ["]", "(", "this"] {
            return None;
        }
        let captures = (3..this).rfind(|&position| text(position) == "[")?;
        let [kind, variable, equals] = [3, 2, 1].map(|back| text(captures - back));
        let body = next(this, &["{"])?;
        let end = end_of_block(body + 1);
        let is_declared = (kind, equals) == ("auto", "=") && tokens.get(end + 1)?.text() == ";";
        is_declared.then_some(Self {
            variable,
            parameter: text(next(this, &[",", ")"])? - 1),
            body: body..end + 1,
            after: end + 1..tokens.len().min(end_of_block(end + 1) + 1),
        })
    }
}

/// Puts a name first among the arguments of each call of it. None if it has another use.
fn pass_to_itself(name: &str, tokens: &[Node]) -> Option<Vec<Edit>> {
    let is_use = |at: &usize| {
        tokens[*at].text() == name && !matches!(tokens[at - 1].text(), "." | "->" | "::")
    };
    let rewrite = |at: usize| {
        let bracket = *tokens.get(at + 1).filter(|it| it.text() == "(")?;
        let has_arguments = tokens.get(at + 2)?.text() != ")";
        let comma = if has_arguments { ", " } else { "" };
        Some(Edit::of_expression(bracket, &format!("({name}{comma}")))
    };
    (1..tokens.len()).filter(is_use).map(rewrite).collect()
}
