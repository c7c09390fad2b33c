//! `sequence`: the count of each member of a family, given as it is found.

mod text;

use std::iter::Peekable;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::count::{Count, Counted};
use crate::ask::spelled::given;
use crate::ask::{Answer, Format, Modulus, Outcome, Question, Request, Shown, Spelled, Subject, Value, View};
use crate::family::{Family, Values};
use crate::limits::{PAGE_TERMS, SERIES_TERMS};
use crate::series::Notation;
use crate::{Counts, Distinct, Error, ErrorKind, Result, Run, UBig, json};

/// It is asked of a family. When it is stopped, it gives the terms that it has finished.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sequence {
    /// The first value of n, and of m, if not 1.
    pub from: Option<u32>,
    /// The last. It must be given.
    pub to: Option<u32>,
    /// Also count up to symmetry. A notation that has room for one number gives these classes.
    pub distinct: Option<Spelled<Distinct>>,
    /// Split each term as [`Count::by`] does.
    pub by: Option<String>,
    /// Give remainders.
    pub modulus: Option<Spelled<Modulus>>,
    /// Write the terms as an OEIS b-file.
    pub bfile: bool,
    /// Whom the text is for.
    pub notation: Option<Spelled<Notation>>,
}

impl Request for Sequence {
    fn formats(&self) -> &'static [Format] {
        Format::PLAIN
    }
}

impl Question<&Subject> for Sequence {
    type Answer = Counting;

    fn ask(&self, subject: &Subject, format: Format, run: &Run) -> Result<Counting> {
        let (family, notation) = (subject.family()?.clone(), given(&self.notation)?);
        super::series::refuse_text_as_json(self.bfile, notation.is_some(), format)?;
        let (from, to) = self.range(&family, format)?;
        let (distinct, modulus) = (given(&self.distinct)?, Modulus::of(&self.modulus)?);
        let (is_b_file, notation) = (self.bfile, notation.unwrap_or_default());
        let layout = Layout { family, from, distinct, by: self.by.clone(), modulus, is_b_file, notation };
        layout.check()?;
        let members: Box<dyn Iterator<Item = Values> + Send> = match (layout.family.has_two_letters(), layout.is_flat())
        {
            (false, _) => Box::new((from..=to).map(|n| [0, n])),
            (true, false) => Box::new((from..=to).flat_map(move |m| (from..=to).map(move |n| [m, n]))),
            // Only so many antidiagonals are whole.
            (true, true) => {
                Box::new((from..=to).flat_map(move |last| (from..=last).map(move |m| [m, last - (m - from)])))
            }
        };
        let (own, run) = (layout.clone(), run.clone());
        let terms: Box<dyn Iterator<Item = Result<Term>> + Send> =
            Box::new(members.map(move |values| own.term(values, &run)));
        Ok(Counting { layout, terms: terms.peekable() })
    }
}

impl Sequence {
    fn range(&self, family: &Family, format: Format) -> Result<(u32, u32)> {
        let (from, to) = (
            self.from.unwrap_or(1),
            self.to.ok_or_else(|| Error::input(message!("the sequence needs an end, in {@to}")))?,
        );
        check_range(from, to)?;
        let terms = (u128::from(to - from) + 1).pow(1 + u32::from(family.has_two_letters()));
        if format == Format::Page { PAGE_TERMS } else { SERIES_TERMS }.check(terms).map(|()| (from, to))
    }
}

pub(super) fn check_range(from: u32, to: u32) -> Result<()> {
    if from > to {
        return Err(Error::input(message!("there is no n from {from} up to {to}", from, to)));
    }
    Ok(())
}

/// What the terms are, and how they are to be written.
#[derive(Clone)]
struct Layout {
    family: Arc<Family>,
    from: u32,
    distinct: Option<Distinct>,
    by: Option<String>,
    modulus: Option<UBig>,
    is_b_file: bool,
    notation: Notation,
}

struct Term {
    values: Values,
    /// One entry, or one for each number of pieces. They are reduced by any modulus.
    counts: Vec<Counts>,
}

/// Which of a term's counts: all tilings, or their classes.
type Column = Option<Distinct>;

impl Term {
    fn numbers(&self, column: Column) -> impl Iterator<Item = &UBig> {
        self.counts.iter().map(move |counts| match column {
            None => &counts.all,
            Some(Distinct::Rotation) => &counts.rotation,
            Some(Distinct::Reflection) => &counts.reflection,
        })
    }
}

impl Layout {
    /// Whether the terms are written as one list of numbers, as the OEIS has every sequence.
    fn is_flat(&self) -> bool {
        self.is_b_file || self.notation != Notation::Plain
    }

    fn check(&self) -> Result<()> {
        if self.is_flat() && self.by.is_some() && self.family.has_two_letters() {
            return Err(Error::input(message!(
                "with m, n and {@by} a term has three indices, and this notation has room for two"
            ))
            .with_help(message!("put a number for m")));
        }
        if self.distinct == Some(Distinct::Rotation) && !self.family.has_two_sides() {
            return Err(Error::input(message!("a board with one side has no classes up to rotation alone")));
        }
        Ok(())
    }

    fn columns(&self) -> Vec<Column> {
        let classes =
            [Distinct::Rotation, Distinct::Reflection].into_iter().skip(usize::from(!self.family.has_two_sides()));
        [None].into_iter().chain(classes.filter(|_| self.distinct.is_some()).map(Some)).collect()
    }

    fn term(&self, values: Values, run: &Run) -> Result<Term> {
        let modulus = self.modulus.clone().map(|modulus| Modulus(modulus).into());
        let count = Count { distinct: self.distinct.is_some(), by: self.by.clone(), modulus, ..Count::default() };
        let family = self.family.clone();
        let counted = run.unless_overdue(move |run| {
            run.check()?;
            Ok(match count.ask(&family.member(values)?.into(), Format::Json, run)? {
                Counted::Tally(tally) => vec![tally.into_counts()],
                Counted::Split(split) => split.counts,
                _ => unreachable!("a puzzle is counted at once"),
            })
        });
        let mut counts =
            counted.map_err(|stop| stop.and(message!("that was at {values}", values = self.place(values))))?;
        for Counts { all, rotation, reflection } in &mut counts {
            for (count, modulus) in [all, rotation, reflection].into_iter().zip(self.modulus.iter().cycle()) {
                *count %= modulus;
            }
        }
        Ok(Term { values, counts })
    }

    fn place(&self, [m, n]: Values) -> String {
        if self.family.has_two_letters() { format!("m = {m}, n = {n}") } else { format!("n = {n}") }
    }

    fn json_of(&self, terms: &[Term], column: Column) -> serde_json::Value {
        let of_term = |term: &Term| {
            let mut numbers = term.numbers(column).map(UBig::to_string);
            if self.by.is_some() { numbers.collect() } else { json!(numbers.next()) }
        };
        let list = |terms: &[Term]| serde_json::Value::from_iter(terms.iter().map(of_term));
        match self.family.has_two_letters() {
            true => terms.chunk_by(|a, b| a.values[0] == b.values[0]).map(list).collect(),
            false => list(terms),
        }
    }
}

/// The terms, each counted when it is needed.
pub struct Counting {
    layout: Layout,
    terms: Peekable<Box<dyn Iterator<Item = Result<Term>> + Send>>,
}

impl Counting {
    /// Hands over each term as it is found, and gives what stopped them.
    fn each(&mut self, mut take: impl FnMut(&Layout, Term) -> Shown<()>) -> Shown<Option<Error>> {
        for term in &mut self.terms {
            match term {
                Ok(term) => take(&self.layout, term)?,
                Err(stop) => return Ok(Some(stop)),
            }
        }
        Ok(None)
    }

    fn show_json(&mut self, view: &mut View<'_>) -> Shown<Option<Error>> {
        let mut terms = Vec::new();
        let stop = self.each(|_, term| {
            terms.push(term);
            Ok(())
        })?;
        let (layout, mut answer) = (&self.layout, view.status(true, stop.as_ref()));
        answer.extend([("offset".into(), layout.from.into()), ("terms".into(), layout.json_of(&terms, None))]);
        let classes =
            layout.columns().into_iter().flatten().map(|own| (own.to_string(), layout.json_of(&terms, Some(own))));
        answer.extend(layout.distinct.map(|_| ("distinct".into(), json::Object::from_iter(classes).into())));
        answer.extend(layout.by.clone().map(|name| ("by".into(), name.into())));
        answer.extend(layout.modulus.as_ref().map(|modulus| ("modulus".into(), modulus.to_string().into())));
        answer.extend(layout.family.rules_json());
        view.json(&answer).map(|()| stop)
    }
}

impl Answer for Counting {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        if let Some(Err(refusal)) =
            self.terms.next_if(|first| first.as_ref().is_err_and(|own| own.kind() == ErrorKind::Input))
        {
            return Err(refusal.into());
        }
        let stop = if view.format.is_json() { self.show_json(view)? } else { self.show_text(view)? };
        Ok(stop.map_or(Outcome::Answered, Outcome::Unfinished))
    }

    /// The whole text, and the `stop` that cut it short.
    fn value(&mut self, wording: &dyn crate::text::Wording, run: &Run) -> Result<Value> {
        let (mut bytes, style) = (Vec::new(), crate::draw::TextStyle::new(false));
        let mut view =
            View { format: Format::Text, style, is_watched: false, wording, out: &mut bytes, on_remark: &|_| (), run };
        let stop = self.show_text(&mut view).map_err(crate::ask::Failure::into_error)?;
        Ok(Value::record([
            ("text", String::from_utf8_lossy(&bytes).into_owned().into()),
            ("stop", stop.map(Value::Error).into()),
        ]))
    }

    /// Its `m` if there is one, and a list of its `counts`, or of the classes that were asked for.
    fn next_solution(&mut self) -> Result<Option<Value>> {
        let Some(term) = self.terms.next().transpose()? else { return Ok(None) };
        let counts = term.numbers(self.layout.distinct);
        let m = self.layout.family.has_two_letters().then_some(term.values[0]);
        Ok(Some(Value::record([("m", m.into()), ("counts", Value::list(counts))])))
    }
}
