//! The symmetries of a layout, and a rule that admits at least one tiling of each class, and seldom more.

use super::layout::{Laid, Layout, Rect};

#[derive(Clone)]
pub(super) struct Motion {
    /// It does this first, and then mirrors each axis or not.
    pub(super) transposes: bool,
    pub(super) mirrors: [bool; 2],
    pub(super) reflects: bool,
    /// What each pose becomes.
    pub(super) poses: Vec<usize>,
}

impl Motion {
    fn rect(&self, rect: Rect, [width, height]: [u32; 2]) -> Rect {
        let Rect { x, y, right, top } = if self.transposes { rect.transposed() } else { rect };
        let (x, right) = if self.mirrors[0] { (width - right, width - x) } else { (x, right) };
        let (y, top) = if self.mirrors[1] { (height - top, height - y) } else { (y, top) };
        Rect { x, y, right, top }
    }

    fn image(&self, pieces: &[Laid], layout: &Layout) -> impl Iterator<Item = Laid> {
        pieces.iter().map(|laid| Laid { rect: self.rect(laid.rect, layout.size), pose: self.poses[laid.pose] })
    }
}

#[derive(Clone, Copy)]
enum Rule {
    None,
    /// The only copy of this kind lies as high as a symmetry can take it. That keeps the smallest piece, which gets
    /// a search out of most dead ends, from the lower half.
    Late(usize),
    /// It lies as low as a symmetry can take it, and so within twice these coordinates.
    Early(usize, [u32; 2]),
    /// The first corner has the largest piece of those that a symmetry can take there.
    Corners,
}

pub(super) struct Group {
    /// The identity first.
    motions: Vec<Motion>,
    /// Those that the rule goes by.
    broken: Vec<Motion>,
    rule: Rule,
}

impl Group {
    /// If the search `slides` pieces down and to the left, the rule allows for that.
    pub(super) fn new(layout: &Layout, motions: Vec<Motion>, slides: bool) -> Self {
        let is_mirror = |own: &Motion, axis: usize| !own.transposes && own.mirrors == [axis == 0, axis == 1];
        let is_kept = |own: &&Motion| !slides || is_mirror(own, 0) || is_mirror(own, 1);
        let broken = Vec::from_iter(motions[1..].iter().filter(is_kept).cloned());
        let kind_of = |pose: usize| layout.poses[pose].kind;
        let is_single = |&pose: &usize| {
            let kind = &layout.kinds[kind_of(pose)];
            (kind.least, kind.most) == (1, 1) && broken.iter().all(|own| kind_of(own.poses[pose]) == kind_of(pose))
        };
        let area = |&pose: &usize| layout.kinds[kind_of(pose)].area();
        let smallest = (0..layout.poses.len()).min_by_key(area).filter(is_single);
        // The largest piece is tried first, so to lay it early keeps no search from its first tiling.
        let has_single_largest = (0..layout.poses.len()).max_by_key(area).as_ref().is_some_and(is_single);
        let rule = match (smallest, (0..layout.poses.len()).filter(is_single).max_by_key(area)) {
            _ if broken.is_empty() => Rule::None,
            (Some(pose), _) if !layout.has_gaps() && !has_single_largest => Rule::Late(kind_of(pose)),
            (_, Some(pose)) => {
                let is_halved = |axis: usize| broken.iter().any(|own| is_mirror(own, axis));
                Rule::Early(kind_of(pose), [0, 1].map(|axis| layout.size[axis] << u8::from(!is_halved(axis))))
            }
            _ if slides => Rule::None,
            _ => Rule::Corners,
        };
        Self { motions, broken, rule }
    }

    /// The kind whose place the rule limits.
    pub(super) fn lead(&self) -> Option<usize> {
        if let Rule::Late(kind) | Rule::Early(kind, _) = self.rule { Some(kind) } else { None }
    }

    /// The kind that must be laid early, and twice the greatest coordinates of its centre.
    pub(super) fn deadline(&self) -> Option<(usize, [u32; 2])> {
        if let Rule::Early(kind, centre) = self.rule { Some((kind, centre)) } else { None }
    }

    /// Whether the rule lets a piece join the `others`.
    #[inline(always)]
    pub(super) fn allows(&self, laid: Laid, others: impl Iterator<Item = Laid>, layout: &Layout) -> bool {
        let centre = |rect: Rect| (rect.y + rect.top, rect.x + rect.right);
        let mut images = self.broken.iter().map(|own| centre(own.rect(laid.rect, layout.size)));
        match self.rule {
            Rule::Late(kind) if kind == layout.poses[laid.pose].kind => images.all(|own| own <= centre(laid.rect)),
            Rule::Early(kind, _) if kind == layout.poses[laid.pose].kind => images.all(|own| own >= centre(laid.rect)),
            Rule::Corners if corners(laid.rect, layout).contains(&true) => {
                self.are_corners_in_order(others.chain([laid]), layout)
            }
            _ => true,
        }
    }

    fn are_corners_in_order(&self, pieces: impl Iterator<Item = Laid>, layout: &Layout) -> bool {
        let mut areas = [None; 4];
        for Laid { rect, .. } in pieces {
            areas.iter_mut().zip(corners(rect, layout)).filter(|own| own.1).for_each(|own| *own.0 = Some(rect.area()));
        }
        self.broken.iter().all(|own| {
            let corner = usize::from(own.mirrors[0]) + 2 * usize::from(own.mirrors[1]);
            let [larger, smaller] = if corner == 0 { [1, 2] } else { [0, corner] };
            areas[larger].zip(areas[smaller]).is_none_or(|(larger, smaller)| larger >= smaller)
        })
    }

    pub(super) fn admits(&self, mut pieces: impl Iterator<Item = Laid>, layout: &Layout) -> bool {
        match self.rule {
            Rule::Corners => self.are_corners_in_order(pieces, layout),
            _ => pieces.all(|laid| self.allows(laid, std::iter::empty(), layout)),
        }
    }

    /// What each symmetry makes of a tiling, as ascending options, with whether it reflects.
    pub(super) fn images(&self, pieces: &[Laid], layout: &Layout) -> Vec<(Vec<u32>, bool)> {
        self.motions.iter().map(|own| (options(own.image(pieces, layout), layout), own.reflects)).collect()
    }

    /// How many tilings, and how many classes up to rotation, the class of an admitted tiling has. `None` unless it is
    /// the least of those that are admitted.
    pub(super) fn class_size(&self, pieces: &[Laid], layout: &Layout) -> Option<[u64; 2]> {
        let (mut own, mut fixing, mut is_achiral) = (None, 1, false);
        for motion in self.motions[1..].iter().filter(|motion| self.admits(motion.image(pieces, layout), layout)) {
            let own = own.get_or_insert_with(|| options(pieces.iter().copied(), layout));
            match options(motion.image(pieces, layout), layout).cmp(own) {
                std::cmp::Ordering::Less => return None,
                std::cmp::Ordering::Equal => (fixing, is_achiral) = (fixing + 1, is_achiral || motion.reflects),
                std::cmp::Ordering::Greater => {}
            }
        }
        let has_mirror_image = !is_achiral && self.motions.iter().any(|motion| motion.reflects);
        Some([self.motions.len() as u64 / fixing, 1 + u64::from(has_mirror_image)])
    }
}

/// Whether it lies in each corner of the board: the lower two from the left, and then the upper two.
#[inline(always)]
fn corners(rect: Rect, layout: &Layout) -> [bool; 4] {
    let (left, right, bottom, top) =
        (rect.x == 0, rect.right == layout.size[0], rect.y == 0, rect.top == layout.size[1]);
    [left && bottom, right && bottom, left && top, right && top]
}

fn options(pieces: impl Iterator<Item = Laid>, layout: &Layout) -> Vec<u32> {
    let mut options = Vec::from_iter(pieces.map(|laid| layout.option(laid)));
    options.sort_unstable();
    options
}
