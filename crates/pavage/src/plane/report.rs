//! A census in words, and as a table.

use std::collections::BTreeMap;

use super::judgement::{Heesch, Judgement, Reach};
use super::{Census, Summary};
use crate::Result;
use crate::draw::{self, TextStyle};
use crate::text::{excerpt, printable};

/// With more shapes, the text is a table and has no pictures.
const MOST_DRAWN: usize = 4;
const TILES_DRAWN: usize = 14;
/// The table names so many shapes of each sort.
const MOST_NAMED: usize = 4;

impl Judgement {
    pub(super) fn verdict(&self) -> String {
        match (self.tiles, self.isohedral, self.heesch) {
            (None, ..) => "undecided".into(),
            (_, Some(orbits), _) => format!("isohedral number {orbits}"),
            (.., Some(Heesch { hc, hh })) => format!("Hc = {hc}, Hh = {hh}"),
            _ => "has a hole".into(),
        }
    }

    pub(super) fn sentence(&self) -> String {
        let (name, verdict) = (printable(&self.name), self.verdict());
        match (self.tiles, self.searched) {
            (Some(true), _) => format!("{name} tiles the plane, with {verdict}."),
            (Some(false), _) if self.heesch.is_some() => {
                format!("{name} does not tile the plane. Its Heesch numbers are {verdict}.")
            }
            (Some(false), _) => format!("{name} does not tile the plane, as it {verdict}."),
            (None, Some(Reach { orbits: orbits @ 1.., coronas })) => {
                let ending = if coronas == 1 { "" } else { "s" };
                let found = format!(", and it has at least {coronas} corona{ending}");
                let found = if coronas == 0 { "" } else { &found };
                format!("{name} is undecided. Any isohedral number is above {orbits}{found}.")
            }
            (None, _) => format!("{name} is undecided."),
        }
    }
}

impl Summary {
    pub(super) fn sentence(&self) -> String {
        let Self { shapes, tilers, non_tilers, undecided, .. } = self;
        let rest = if *undecided > 0 { format!(" Undecided: {undecided}.") } else { String::new() };
        format!("Shapes: {shapes}. Tilers: {tilers}. Non-tilers: {non_tilers}.{rest}")
    }
}

impl Census {
    /// With a `style`, a few shapes are drawn. Otherwise there is a row for each verdict.
    pub(crate) fn text(&self, style: Option<TextStyle>) -> Result<String> {
        let Some(style) = style.filter(|_| self.shapes().len() <= MOST_DRAWN) else { return Ok(self.table()) };
        let mut text = String::new();
        for shape in self.shapes() {
            text += &draw::patch_text(&shape.patch(self.grid, TILES_DRAWN)?, style);
            text += &(shape.sentence() + "\n\n");
        }
        Ok(text)
    }

    fn table(&self) -> String {
        let mut sorts = BTreeMap::<_, Vec<&Judgement>>::new();
        for shape in self.shapes() {
            sorts.entry((std::cmp::Reverse(shape.tiles), shape.isohedral, shape.heesch)).or_default().push(shape);
        }
        let mut text = String::new();
        for shapes in sorts.values() {
            let mut names =
                Vec::from_iter(shapes.iter().take(MOST_NAMED).map(|shape| excerpt(&shape.name).to_string()));
            names.extend((shapes.len() > MOST_NAMED).then(|| "..".into()));
            let width = self.shapes().len().to_string().len();
            text += &format!("{:width$}  {:20} {}\n", shapes.len(), shapes[0].verdict(), names.join(", "));
        }
        let summary = self.summary();
        text += &(summary.sentence() + "\n");
        for (name, tally) in [("Hc", &summary.hc), ("Hh", &summary.hh)].into_iter().filter(|(_, own)| !own.is_empty()) {
            text +=
                &format!("With {name} = 0, 1, ..: {}\n", Vec::from_iter(tally.iter().map(usize::to_string)).join(", "));
        }
        text
    }

    /// A row for each shape. What does not apply to it is empty.
    pub(crate) fn csv(&self) -> Vec<u8> {
        let mut table = csv::Writer::from_writer(Vec::new());
        table.write_record(["name", "tiles", "isohedral", "hc", "hh"]).expect("memory takes it");
        for Judgement { name, tiles, isohedral, heesch, .. } in self.shapes() {
            let numbers = [*isohedral, heesch.map(|own| own.hc), heesch.map(|own| own.hh)];
            let fields = [Some(name.clone()), tiles.map(|own| own.to_string())].into_iter();
            let fields = fields.chain(numbers.map(|number| number.map(|own| own.to_string())));
            table.write_record(fields.map(Option::unwrap_or_default)).expect("memory takes it");
        }
        table.into_inner().expect("memory takes it")
    }
}
