//! What was found of one shape, with its certificate, as users see it.

use serde::{Deserialize, Serialize};

use super::inquiry::{Finding, coronas_in};
use super::motions::{Motion, Motions, Site};
use super::patch::Patch;
use crate::geometry::Lattice;
use crate::{Cell, Piece};

/// Whether one shape tiles the plane.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// That of its piece.
    pub name: String,
    /// `None` if it is undecided.
    pub tiles: Option<bool>,
    /// For a tiler, the fewest orbits of tiles that any tiling has.
    pub isohedral: Option<u16>,
    /// For a non-tiler with no hole.
    pub heesch: Option<Heesch>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) searched: Option<Reach>,
    pub(super) certificate: Certificate,
}

/// How many coronas can surround a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Heesch {
    /// With no hole.
    pub hc: u16,
    /// If the last may leave holes.
    pub hh: u16,
}

/// How far the search for an undecided shape came.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Reach {
    /// No tiling has so few.
    pub(super) orbits: u16,
    pub(super) coronas: u16,
}

/// A row and a column, or a step by so many.
pub(super) type Pair = [i32; 2];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Certificate {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) translations: Option<[Pair; 2]>,
    /// One period of a tiling, or else coronas.
    pub(super) patch: Vec<Laid>,
    /// Where Hh is more than Hc.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) patch_with_holes: Option<Vec<Laid>>,
}

/// One copy of the shape.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Laid {
    #[serde(flatten)]
    pub(super) class: Class,
    /// Ascending, and counted from 1.
    pub(super) cells: Vec<Pair>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Class {
    /// From 1.
    Orbit(usize),
    /// The shape itself is 0.
    Corona(usize),
}

impl Judgement {
    pub(super) fn new(piece: &Piece, finding: &Finding, motions: &Motions) -> Self {
        let shape = motions.centred(&piece.shape);
        let coronas = |patch: &Patch| copies(patch, Class::Corona, &shape, motions);
        let (name, certificate) = (piece.name.clone(), Certificate::default());
        let mut this = Self { name, tiles: None, isohedral: None, heesch: None, searched: None, certificate };
        match finding {
            Finding::Tiles(period) => {
                (this.tiles, this.isohedral) = (Some(true), Some(period.orbits() as u16));
                let steps = period.translations.shortest(motions).map(|slide| motions.step(slide));
                this.certificate.translations = Some(steps.map(|step| [step.row, step.column]));
                this.certificate.patch = copies(&period.tiles, |orbit| Class::Orbit(orbit + 1), &shape, motions);
            }
            Finding::HasHole => {
                (this.tiles, this.certificate.patch) = (Some(false), coronas(&vec![(Motion::default(), 0)]));
            }
            Finding::NonTiler { whole, with_holes } => {
                let [hc, hh] = [whole, with_holes.as_ref().unwrap_or(whole)].map(|patch| coronas_in(patch) as u16);
                (this.tiles, this.heesch) = (Some(false), Some(Heesch { hc, hh }));
                this.certificate.patch = coronas(whole);
                this.certificate.patch_with_holes = with_holes.as_ref().map(coronas);
            }
            Finding::Undecided(progress) => {
                let (orbits, reached) = (progress.orbits as u16, coronas_in(&progress.patch) as u16);
                (this.searched, this.certificate.patch) =
                    (Some(Reach { orbits, coronas: reached }), coronas(&progress.patch));
            }
        }
        this
    }
}

/// Slid as near the top left corner as they go.
fn copies(patch: &[(Motion, usize)], class: fn(usize) -> Class, shape: &[Site], motions: &Motions) -> Vec<Laid> {
    let cells = |motion: Motion| shape.iter().map(move |&site| motions.cell(motions.moved(motion, site)));
    let all = patch.iter().flat_map(|&(motion, _)| cells(motion));
    let least = all.reduce(|a, b| Cell::flat(a.row.min(b.row), a.column.min(b.column))).unwrap_or_default();
    let usual = Lattice::usual(motions.grid);
    let corner = usual.corner_before(least, |lattice| lattice == usual) - Cell::flat(1, 1);
    let copy = |&(motion, number): &(Motion, usize)| {
        let mut cells = Vec::from_iter(cells(motion).map(|cell| [cell.row - corner.row, cell.column - corner.column]));
        cells.sort_unstable();
        Laid { class: class(number), cells }
    };
    patch.iter().map(copy).collect()
}
