//! A shape with its halo, its symmetries, and every copy that touches it.

use super::motions::{MOST_TURNS, Motion, Motions, Site, Slide, bounds};
use crate::{Result, Run};

/// How a copy lies to the shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Relation {
    Apart,
    Overlaps,
    /// The motion is a symmetry of the shape.
    Same,
    /// With the index of that neighbour.
    Touches(u32),
}

impl Relation {
    #[inline]
    fn of_code(code: usize) -> Self {
        match code {
            0 => Self::Apart,
            1 => Self::Overlaps,
            2 => Self::Same,
            _ => Self::Touches(code as u32 - 3),
        }
    }

    fn code(self) -> u32 {
        match self {
            Self::Apart => 0,
            Self::Overlaps => 1,
            Self::Same => 2,
            Self::Touches(neighbour) => 3 + neighbour,
        }
    }
}

/// A copy that touches the shape, if only at a corner.
pub(super) struct Neighbour {
    pub(super) motion: Motion,
    /// The indices of its cells in the halo.
    pub(super) covers: Vec<u32>,
}

pub(super) struct Tile<'a> {
    pub(super) motions: &'a Motions,
    pub(super) cells: Vec<Site>,
    pub(super) halo: Vec<Site>,
    /// The identity first.
    pub(super) symmetries: Vec<Motion>,
    /// Slid copies first.
    pub(super) neighbours: Vec<Neighbour>,
    /// For each turn, the symmetry that leads to the least turn with the same image.
    to_canonical: [Motion; MOST_TURNS],
    /// A copy that is slid this far along either axis is apart.
    reach: i32,
    /// The code of each motion's relation.
    codes: Vec<u32>,
}

impl<'a> Tile<'a> {
    pub(super) fn new(motions: &'a Motions, mut cells: Vec<Site>, run: &Run) -> Result<Self> {
        cells.sort_unstable();
        let mut halo: Vec<Site> = cells.iter().flat_map(|&site| motions.touching(site)).collect();
        halo.sort_unstable();
        halo.dedup();
        halo.retain(|site| cells.binary_search(site).is_err());
        let turned = |turn: u8| {
            let motion = Motion { turn, slide: Slide::default() };
            let mut image: Vec<Site> = cells.iter().map(|&site| motions.moved(motion, site)).collect();
            image.sort_unstable();
            image
        };
        let images: Vec<Vec<Site>> = motions.turns().map(turned).collect();
        let symmetry = |(turn, image): (u8, &Vec<Site>)| {
            let slide = cells[0].slide - image[0].slide;
            image.iter().map(|&site| site + slide).eq(cells.iter().copied()).then_some(Motion { turn, slide })
        };
        let symmetries: Vec<Motion> = (0..).zip(&images).filter_map(symmetry).collect();
        let mut to_canonical = [Motion::default(); MOST_TURNS];
        for turn in motions.turns() {
            let turn_after = |own: &Motion| motions.after(Motion { turn, slide: Slide::default() }, *own).turn;
            to_canonical[usize::from(turn)] = symmetries.iter().copied().min_by_key(turn_after).unwrap_or_default();
        }
        let reach = radius(halo.iter()) + radius(images.iter().flatten()) + 1;
        let count = images.len() * (2 * reach as usize + 1).pow(2);
        run.check_memory((count * size_of::<u32>()) as u64, message!("the table of neighbours"))?;
        let codes = vec![Relation::Apart.code(); count];
        let mut this = Self { motions, cells, halo, symmetries, neighbours: Vec::new(), to_canonical, reach, codes };
        for (turn, image) in (0..).zip(&images).filter(|&(turn, _)| to_canonical[usize::from(turn)].turn == 0) {
            this.relate(turn, image);
        }
        this.set(Motion::default(), Relation::Same);
        Ok(this)
    }

    /// Finds the slides that take the image under a turn onto the shape, or onto its halo.
    fn relate(&mut self, turn: u8, image: &[Site]) {
        let onto = |target: Site| {
            let alike = image.iter().filter(move |site| site.kind == target.kind);
            alike.map(move |site| Motion { turn, slide: target.slide - site.slide })
        };
        for index in 0..self.cells.len() {
            onto(self.cells[index]).for_each(|motion| self.set(motion, Relation::Overlaps));
        }
        for index in 0..self.halo.len() {
            for motion in onto(self.halo[index]) {
                match self.relation(motion) {
                    Relation::Apart => {
                        self.set(motion, Relation::Touches(self.neighbours.len() as u32));
                        self.neighbours.push(Neighbour { motion, covers: vec![index as u32] });
                    }
                    Relation::Touches(known) => self.neighbours[known as usize].covers.push(index as u32),
                    Relation::Overlaps | Relation::Same => {}
                }
            }
        }
    }

    /// For every motion that gives this copy.
    fn set(&mut self, motion: Motion, relation: Relation) {
        for &symmetry in &self.symmetries {
            let index = self.index(self.motions.after(motion, symmetry));
            self.codes[index] = relation.code();
        }
    }

    #[inline]
    fn index(&self, Motion { turn, slide }: Motion) -> usize {
        let last = 2 * self.reach as usize;
        let [down, right] = [slide.down, slide.right].map(|along| ((along + self.reach) as usize).min(last));
        (usize::from(turn) * (last + 1) + down) * (last + 1) + right
    }

    /// Where the motion's relation stands among [`Self::relations`], for loops that cannot afford a branch.
    #[inline]
    pub(super) fn code(&self, motion: Motion) -> usize {
        self.codes[self.index(motion)] as usize
    }

    pub(super) fn relations(&self) -> impl Iterator<Item = Relation> {
        (0..self.neighbours.len() + 3).map(Relation::of_code)
    }

    #[inline]
    pub(super) fn relation(&self, motion: Motion) -> Relation {
        Relation::of_code(self.code(motion))
    }

    /// The one motion that stands for all that give this copy.
    pub(super) fn canonical(&self, motion: Motion) -> Motion {
        self.motions.after(motion, self.to_canonical[usize::from(motion.turn)])
    }

    /// Which neighbour the shape is to this neighbour.
    pub(super) fn opposite(&self, neighbour: usize) -> usize {
        match self.relation(self.motions.inverse(self.neighbours[neighbour].motion)) {
            Relation::Touches(opposite) => opposite as usize,
            _ => unreachable!("touching is mutual"),
        }
    }

    pub(super) fn copy(&self, motion: Motion) -> impl Iterator<Item = Site> {
        self.cells.iter().map(move |&site| self.motions.moved(motion, site))
    }
}

fn radius<'a>(sites: impl Iterator<Item = &'a Site>) -> i32 {
    let (least, most) = bounds(sites.map(|site| site.slide));
    most.down.max(most.right).max(-least.down).max(-least.right)
}
