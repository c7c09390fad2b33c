//! Counts that are split by how many of some pieces a tiling uses, as a table and as JSON.

use std::fmt;

use serde_json::json;

use crate::algebra::reduced;
use crate::text::printable;
use crate::{Counts, UBig, json};

pub(crate) struct CountTable<'a> {
    pub(crate) name: &'a str,
    /// With 0, 1, 2, .. of the pieces, up to the last that is not 0.
    pub(crate) counts: &'a [Counts],
    pub(crate) distinct: bool,
    pub(crate) has_two_sides: bool,
    pub(crate) modulus: Option<&'a UBig>,
}

/// Its name in JSON, its heading, and which of the counts it has.
type Column = (&'static str, &'static str, fn(&Counts) -> &UBig);

impl CountTable<'_> {
    fn columns(&self) -> Vec<Column> {
        let mut columns: Vec<Column> = vec![("count", "tilings", |own| &own.all)];
        if self.distinct && self.has_two_sides {
            columns.push(("rotation", "up to rotation", |own| &own.rotation));
        }
        if self.distinct {
            columns.push(("reflection", "up to reflection too", |own| &own.reflection));
        }
        columns
    }

    fn list(&self, which: fn(&Counts) -> &UBig) -> Vec<UBig> {
        self.counts.iter().map(|own| reduced(which(own), self.modulus)).collect()
    }

    fn sum(&self, which: fn(&Counts) -> &UBig) -> UBig {
        self.counts.iter().map(which).sum()
    }

    pub(crate) fn json(&self) -> json::Object {
        let classes = [self.sum(|own| &own.rotation), self.sum(|own| &own.reflection)];
        let classes = self.distinct.then(|| classes.each_ref());
        let mut answer = json::count(&self.sum(|own| &own.all), classes, self.modulus);
        json::drop_rotation(&mut answer, self.has_two_sides);
        let list =
            |(name, _, which): Column| (name.to_string(), self.list(which).iter().map(UBig::to_string).collect());
        let mut by = json::Object::from_iter([("name".into(), json!(self.name))]);
        by.extend(self.columns().into_iter().map(list));
        answer.insert("by".into(), by.into());
        answer
    }

    /// Those of the JSON, each with its name there.
    pub(crate) fn lists(&self) -> impl Iterator<Item = (&'static str, Vec<UBig>)> {
        self.columns().into_iter().map(|(name, _, which)| (name, self.list(which)))
    }
}

/// It begins at the first number that occurs, and ends with the sums.
impl fmt::Display for CountTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.counts.iter().position(|own| !own.all.is_zero()).unwrap_or(0);
        let numbers = (first..self.counts.len()).map(|number| number.to_string());
        let mut columns =
            vec![Vec::from_iter([printable(self.name).to_string()].into_iter().chain(numbers).chain(["all".into()]))];
        for (_, heading, which) in self.columns() {
            let counts = self.list(which).into_iter().skip(first).chain([reduced(&self.sum(which), self.modulus)]);
            columns.push([heading.into()].into_iter().chain(counts.map(|count| count.to_string())).collect());
        }
        let widths =
            Vec::from_iter(columns.iter().map(|own| own.iter().map(|text| text.chars().count()).max().unwrap_or(0)));
        let line = |row: usize| {
            Vec::from_iter(columns.iter().zip(&widths).map(|(own, &width)| format!("{:>width$}", own[row]))).join("  ")
        };
        f.write_str(&Vec::from_iter((0..columns[0].len()).map(line)).join("\n"))
    }
}
