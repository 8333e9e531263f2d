//! Follows samples through a model, and keeps what each slot has in them.

use serde_json::Value;

use super::{End, Form, Id, Model, ROOT, Seen};

struct Walk<'a> {
    model: &'a Model,
    lines: &'a [&'a str],
    seen: &'a mut [Seen],
    /// The latest integer in each slot.
    known: Vec<Option<i128>>,
    furthest: Id,
}

impl Model {
    /// Where a sample does not fit, gives the last slot that had a part in that.
    pub fn observe_lines(&mut self, samples: &[Vec<&str>]) -> Result<(), Id> {
        let mut seen = vec![Seen::default(); self.slots.len()];
        for lines in samples {
            let mut walk = Walk {
                model: self,
                lines,
                seen: &mut seen,
                known: vec![None; self.slots.len()],
                furthest: ROOT,
            };
            if walk.lines(ROOT).is_none() || !walk.lines.is_empty() {
                return Err(walk.furthest);
            }
        }
        for (slot, seen) in self.slots.iter_mut().zip(seen) {
            slot.seen = seen;
        }
        Ok(())
    }

    pub fn observe_argument(&mut self, id: Id, value: &Value) {
        let children = self[id].children.clone();
        match (&self[id].form, value) {
            (_, Value::Null) => {}
            (Form::List(_), Value::Array(items)) => {
                let length = items.iter().filter(|it| !it.is_null()).count();
                self[children[0]].seen.number(length as i128);
                for item in items {
                    self.observe_argument(children[1], item);
                }
            }
            (Form::Row, Value::Array(items)) => {
                for (field, item) in children.into_iter().zip(items) {
                    self.observe_argument(field, item);
                }
            }
            (Form::Row, Value::String(record)) => {
                for (field, word) in children.into_iter().zip(record.split(' ')) {
                    self.observe_argument(field, &word.into());
                }
            }
            (Form::Value, _) => {
                let word = value.as_str().map_or_else(|| value.to_string(), Into::into);
                self[id].seen.word(&word);
                self[children[0]].seen.number(word.chars().count() as i128);
            }
            _ => {}
        }
    }
}

impl Walk<'_> {
    fn count(&self, id: Id) -> Option<Option<usize>> {
        match self.model.fixed(self.model.length(id)) {
            Some(term) => Some(Some(term.value(&|it| self.known[it])?.try_into().ok()?)),
            None => Some(None),
        }
    }

    fn lines(&mut self, id: Id) -> Option<()> {
        let model = self.model;
        let slot = &model[id];
        self.furthest = self.furthest.max(id);
        match &slot.form {
            Form::Block => slot.children.iter().try_for_each(|&it| self.lines(it)),
            Form::List(end) => {
                let count = self.count(id)?;
                let mut done = 0;
                loop {
                    let next = self.lines.first();
                    match end {
                        End::Counted if Some(done) == count => break,
                        End::Input if next.is_none() => break,
                        End::Before(last) if next?.split_whitespace().eq(last.split(' ')) => {
                            self.lines = &self.lines[1..];
                            break;
                        }
                        _ => {}
                    }
                    let before = self.lines.len();
                    self.lines(model.element(id))
                        .filter(|()| self.lines.len() < before)?;
                    done += 1;
                }
                self.seen[model.length(id)].number(done as i128);
                Some(())
            }
            Form::Choice => {
                let tag = Form::Literal(self.lines.first()?.split_whitespace().next()?.into());
                let is_tagged = |&&row: &&Id| model[model[row].children[0]].form == tag;
                self.lines(*slot.children.iter().find(is_tagged)?)
            }
            _ => self.row(&slot.children),
        }
    }

    fn row(&mut self, fields: &[Id]) -> Option<()> {
        let model = self.model;
        self.furthest = self.furthest.max(*fields.last()?);
        // An empty array leaves a blank line, and those are not among the lines.
        if let [only] = *fields
            && model.is_list(only)
            && self.count(only)? == Some(0)
        {
            self.seen[model.length(only)].number(0);
            return Some(());
        }
        let line = *self.lines.split_off_first()?;
        if let [only] = *fields
            && model[only].letters.contains(" ")
        {
            return self.value(only, line.trim());
        }
        let mut words = line.split_whitespace();
        for &field in fields {
            match &model[field].form {
                Form::Literal(literal) => words.next().filter(|it| it == literal).map(drop)?,
                Form::List(_) => {
                    let count = self.count(field)?.unwrap_or(words.clone().count());
                    self.seen[model.length(field)].number(count as i128);
                    (0..count).try_for_each(|_| self.value(model.element(field), words.next()?))?;
                }
                _ => self.value(field, words.next()?)?,
            }
        }
        words.next().is_none().then_some(())
    }

    fn value(&mut self, id: Id, word: &str) -> Option<()> {
        let length = word.chars().count();
        self.known[id] = word.parse().ok();
        self.seen[id].word(word);
        self.seen[self.model.length(id)].number(length as i128);
        let is_number_due = self.model.is_count(id);
        let fits = self.count(id)?.is_none_or(|count| count == length);
        (fits && !(is_number_due && self.seen[id].has_words)).then_some(())
    }
}
