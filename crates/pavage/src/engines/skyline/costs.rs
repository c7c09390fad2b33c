//! What the pieces of a tiling cost together, and the least that any tiling can from a part of it on.

use super::layout::Layout;

pub(super) struct Costs {
    /// For each kind, the gaps included.
    pub(super) of_kind: Vec<i64>,
    /// The kinds that can be used, from the least cost for a cell to the greatest.
    cheapest_first: Vec<usize>,
    /// The least that a piece costs.
    least: i64,
}

impl Costs {
    pub(super) fn new(layout: &Layout, of_kind: Vec<i64>) -> Self {
        let mut cheapest_first = Vec::from_iter((0..of_kind.len()).filter(|&kind| layout.kinds[kind].most > 0));
        let scaled = |kind: usize, other: usize| i128::from(of_kind[kind]) * i128::from(layout.kinds[other].area());
        cheapest_first.sort_by(|&a, &b| scaled(a, b).cmp(&scaled(b, a)));
        let least = layout.poses.iter().map(|pose| of_kind[pose.kind]).min().unwrap_or(0);
        Self { of_kind, cheapest_first, least }
    }

    /// The least cost in all, where `free` cells that are not owed to a piece go to the cheapest kinds that are `left`,
    /// as if those could be cut. None is taller than `tallest`, and at least `pieces` more are needed. `None` if they
    /// are too few.
    pub(super) fn least(&self, layout: &Layout, left: &[u32], mut free: u32, tallest: u32, pieces: u32) -> Option<i64> {
        let (mut spent, mut to_come) = (0, 0);
        for &nth in &self.cheapest_first {
            let (kind, cost) = (&layout.kinds[nth], self.of_kind[nth]);
            let owed = kind.owed(left[nth]);
            spent += cost * i64::from(kind.most - left[nth]);
            to_come += cost * i64::from(owed);
            if free > 0 && kind.size[0].min(kind.size[1]) <= tallest {
                let cells = free.min((left[nth] - owed) * kind.area());
                to_come -= (-cost * i64::from(cells)).div_euclid(kind.area().into());
                free -= cells;
            }
        }
        let by_number = if pieces > 0 && self.least >= 0 { self.least * i64::from(pieces) } else { i64::MIN };
        (free == 0).then(|| spent + to_come.max(by_number))
    }

    /// The same for the empty board.
    pub(super) fn least_of_all(&self, layout: &Layout) -> Option<i64> {
        let owed = layout.kinds.iter().map(|kind| u64::from(kind.least) * u64::from(kind.area()));
        let free = u64::from(layout.area()).checked_sub(owed.fold(0, u64::saturating_add))?;
        self.least(layout, &layout.stock(), free as u32, u32::MAX, 0)
    }
}
