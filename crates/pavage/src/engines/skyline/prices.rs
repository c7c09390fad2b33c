//! Bounds on the space that is wasted, or that only scarce pieces can fill.
//!
//! Give each kind of piece a price, and the gaps too. Each free stretch of a row is filled by slices of pieces, and so
//! costs at least as much as the cheapest slices whose lengths add up to its own. All stretches together cannot cost
//! more than the pieces that are left, and the same holds for the columns.
//!
//! A price on the gaps alone asks whether each length is a sum of sides. One on the area of all small pieces gives
//! Korf's bound on wasted space. Sixteen lists of prices are kept side by side, so that a few vector instructions
//! try them all.

use super::costs::Costs;
use super::layout::{Layout, Rect};
use super::outline::Span;

const LISTS: usize = 16;
/// The box around the board costs no more than this at the highest price of a piece, or four times this in gaps. So no sum
/// overflows.
const BOARD_PRICE: i64 = 1 << 27;
/// A line may hold any number of a piece that has more copies than this.
const MOST_COPIES: u32 = 16;

/// An amount under each list of prices.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Amounts([i32; LISTS]);

impl Amounts {
    #[inline(always)]
    fn with(mut self, other: &Self, combine: impl Fn(i32, i32) -> i32) -> Self {
        for list in 0..LISTS {
            self.0[list] = combine(self.0[list], other.0[list]);
        }
        self
    }

    #[inline(always)]
    fn plus(self, times: i32, other: &Self) -> Self {
        self.with(other, |own, other| own + times * other)
    }

    #[inline(always)]
    fn is_overdrawn(&self) -> bool {
        self.0.iter().fold(0, |signs, amount| signs | amount) < 0
    }
}

/// What the pieces that are left are worth beyond the least cost of the free rows, and of the free columns.
pub(super) type Slack = [Amounts; 2];

pub(super) struct Prices {
    of_kind: Vec<Amounts>,
    /// The least cost of a stretch of each length, in a row and in a column.
    of_stretch: [Vec<Amounts>; 2],
    /// Of the empty board, with nothing yet to spend under the first lists.
    slack: Slack,
    /// Those lists are costs that have a limit, each times such a fraction.
    scales: Vec<(i128, i128)>,
}

impl Prices {
    pub(super) fn new(layout: &Layout, limited: &[Costs]) -> Self {
        let (area, gaps) = (i64::from(layout.size[0] * layout.size[1]).max(1), layout.gap_kind());
        let (mut of_kind, mut supply) = (vec![Amounts::default(); layout.kinds.len()], Amounts::default());
        let usable = || layout.kinds.iter().enumerate().filter(|(_, kind)| kind.most > 0);
        let scale = |costs: &Costs| {
            let of_board = usable().map(|(nth, kind)| costs.of_kind[nth].abs() * area / i64::from(kind.area()) + 1);
            (BOARD_PRICE.into(), of_board.max().unwrap_or(1).into())
        };
        let scales = Vec::from_iter(limited.iter().map(scale));
        for (list, (costs, &scale)) in limited.iter().zip(&scales).enumerate() {
            usable().for_each(|(nth, _)| of_kind[nth].0[list] = scaled(costs.of_kind[nth], scale));
        }
        for (list, shares) in (limited.len()..LISTS).zip(scarcities(layout)) {
            let dearest = usable().map(|(nth, _)| shares[nth]).max().unwrap_or(0).max(1);
            let price = |nth: usize| BOARD_PRICE / area * shares[nth] / dearest * i64::from(layout.kinds[nth].area());
            usable().for_each(|(nth, _)| of_kind[nth].0[list] = price(nth) as i32);
            let negated = Costs::new(layout, of_kind.iter().map(|own| -i64::from(own.0[list])).collect());
            supply.0[list] = negated.least_of_all(layout).map_or(0, |least| -least as i32);
        }
        if !layout.has_gaps() {
            of_kind[gaps] = Amounts([(4 * BOARD_PRICE / area) as i32; LISTS]);
        }
        let of_stretch = [0, 1].map(|axis| cheapest_stretches(layout, &of_kind, axis));
        let slack = [0, 1].map(|axis| {
            stretches(layout, axis).fold(supply, |slack, length| slack.plus(-1, &of_stretch[axis][length as usize]))
        });
        Self { of_kind, of_stretch, slack, scales }
    }

    /// Of the empty board, where each of the limited costs may come to so much.
    pub(super) fn slack(&self, limits: &[i64]) -> Slack {
        self.slack.map(|mut slack| {
            for ((amount, &limit), &scale) in slack.0.iter_mut().zip(limits).zip(&self.scales) {
                *amount += scaled(limit, scale);
            }
            slack
        })
    }

    /// The slack once so many `copies` of a kind fill a rectangle on the floor of a valley. `None` if that leaves too
    /// little, or meets a hole.
    #[inline(always)]
    pub(super) fn after(
        &self,
        [rows, columns]: &Slack,
        (kind, copies): (usize, u32),
        rect: Rect,
        (spans, valley): (&[Span], usize),
        layout: &Layout,
    ) -> Option<Slack> {
        let paid = Amounts::default().plus(copies as i32, &self.of_kind[kind]);
        let (mut rows, of_row) = (rows.plus(-1, &paid), |length: u32| &self.of_stretch[0][length as usize]);
        let (mut left, mut right, mut y) = (valley - 1, valley + 1, rect.y);
        while y < rect.top {
            while spans[left].top <= y {
                left -= 1;
            }
            while spans[right].top <= y {
                right += 1;
            }
            let (mut from, mut to) = (spans[left].end, spans[right - 1].end);
            let mut until = rect.top.min(spans[left].top).min(spans[right].top);
            for hole in layout.holes.iter().filter(|hole| hole.top > y) {
                until = until.min(if hole.y > y { hole.y } else { hole.top });
                match hole.y <= y {
                    true if hole.right <= rect.x => from = from.max(hole.right),
                    true if hole.x >= rect.right => to = to.min(hole.x),
                    true => return None,
                    false => {}
                }
            }
            let saved = of_row(to - from).plus(-1, of_row(rect.x - from)).plus(-1, of_row(to - rect.right));
            (rows, y) = (rows.plus((until - y) as i32, &saved), until);
        }
        if rows.is_overdrawn() {
            return None;
        }
        let (mut columns, of_column) = (columns.plus(-1, &paid), |length: u32| &self.of_stretch[1][length as usize]);
        let mut x = rect.x;
        while x < rect.right {
            let (mut ceiling, mut until) = (layout.size[1], rect.right);
            for hole in layout.holes.iter().filter(|hole| hole.right > x && hole.y >= rect.top) {
                until = until.min(if hole.x > x { hole.x } else { hole.right });
                ceiling = if hole.x > x { ceiling } else { ceiling.min(hole.y) };
            }
            let saved = of_column(ceiling - rect.y).plus(-1, of_column(ceiling - rect.top));
            (columns, x) = (columns.plus((until - x) as i32, &saved), until);
        }
        (!columns.is_overdrawn()).then_some([rows, columns])
    }
}

/// Rounded down, so that prices add up to no more than their limit. Past the price of any tiling it is cut off.
fn scaled(cost: i64, (times, over): (i128, i128)) -> i32 {
    let most = 2 * i128::from(BOARD_PRICE);
    (i128::from(cost) * times).div_euclid(over).clamp(-most, most) as i32
}

/// For each list, the prices of a cell of each kind in proportion. Any would be valid. These did best in trials.
fn scarcities(layout: &Layout) -> impl Iterator<Item = Vec<i64>> {
    const WHOLE: i64 = 1 << 16;
    let side_of = |kind: usize| i64::from(layout.kinds[kind].size[0].min(layout.kinds[kind].size[1]));
    let mut sides = Vec::from_iter(layout.poses.iter().map(|pose| side_of(pose.kind)));
    sides.sort_unstable();
    sides.dedup();
    let threshold = move |sixteenths: usize| sides.get(sides.len() * sixteenths / 16).copied().unwrap_or(1);
    let list = move |share: &dyn Fn(i64) -> i64| Vec::from_iter((0..layout.kinds.len()).map(|own| share(side_of(own))));
    let small = |below: i64| list(&|side| i64::from(side < below));
    let smallest_most = |below: i64| list(&|side| WHOLE * (below - side).max(0) / side);
    let smaller_more = |below: i64| list(&|side| (below - side).max(0));
    let indivisible = |divisor: i64| list(&|side| WHOLE * i64::from(side % divisor != 0) / side);
    let mut gaps_alone = vec![0; layout.kinds.len()];
    gaps_alone[layout.gap_kind()] = 1;
    let mut lists = vec![gaps_alone];
    for sixteenths in [5, 7, 9, 3, 11] {
        let graded =
            if layout.has_gaps() { smaller_more(threshold(sixteenths)) } else { smallest_most(threshold(sixteenths)) };
        lists.extend([small(threshold(sixteenths)), graded]);
    }
    lists.extend([
        smallest_most(threshold(13)),
        indivisible(2),
        indivisible(3),
        smallest_most(threshold(15)),
        indivisible(4),
    ]);
    lists.into_iter()
}

/// The knapsack problem for each length of a line along the `axis`.
fn cheapest_stretches(layout: &Layout, of_kind: &[Amounts], axis: usize) -> Vec<Amounts> {
    let (longest, gap) = (layout.size[axis] as usize, &of_kind[layout.gap_kind()]);
    let mut least = Vec::from_iter((0..=longest as i32).map(|length| Amounts::default().plus(length, gap)));
    let mut poses = layout.poses.clone();
    poses.sort_by_key(|pose| pose.kind);
    for poses in poses.chunk_by(|a, b| a.kind == b.kind) {
        let (copies, price) = (layout.kinds[poses[0].kind].most, of_kind[poses[0].kind]);
        let slice = |size: [u32; 2]| Amounts(price.0.map(|price| price.div_euclid(size[1 - axis] as i32)));
        let slices = Vec::from_iter(poses.iter().map(|pose| (pose.size[axis] as usize, slice(pose.size))));
        let end_with_one = |length: usize| {
            for (side, price) in slices.iter().filter(|(side, _)| *side <= length) {
                least[length] = least[length].with(&least[length - side].plus(1, price), i32::min);
            }
        };
        match copies {
            ..=MOST_COPIES => (0..copies).flat_map(|_| (1..=longest).rev()).for_each(end_with_one),
            _ => (1..=longest).for_each(end_with_one),
        }
    }
    least
}

/// The lengths between the holes, in each line along the `axis`.
fn stretches(layout: &Layout, axis: usize) -> impl Iterator<Item = u32> {
    let mut holes = Vec::from_iter(layout.holes.iter().map(|&hole| if axis == 0 { hole } else { hole.transposed() }));
    holes.sort_by_key(|hole| hole.x);
    holes.push(Rect::new([layout.size[axis], 0], [0, layout.size[1 - axis]]));
    (0..layout.size[1 - axis]).flat_map(move |line| {
        let (met, mut from) = (holes.iter().filter(|hole| (hole.y..hole.top).contains(&line)), 0);
        Vec::from_iter(met.map(|hole| hole.x - std::mem::replace(&mut from, hole.right)))
    })
}
