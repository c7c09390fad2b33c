//! The search itself. A node fills the left corner of its narrowest valley: with each pose in turn, and then with gaps.

mod gaps;

use super::costs::Costs;
use super::layout::{Kind, Laid, Layout, Rect};
use super::outline::{Outlines, Span, levels};
use super::prices::{Prices, Slack};
use super::symmetry::Group;
use crate::engines::search::{Slice, Step};

const WORK_PER_MOVE: u64 = 12;
const WORK_PER_HOLE: u64 = 2;
pub(super) const WORK_PER_NODE: u64 = 40;
const WORK_PER_SPAN: u64 = 3;
const WORK_PER_COST: u64 = 3;
const WORK_PER_IMAGE_OF_A_PIECE: u64 = 60;

/// All that a search needs and never changes.
pub(super) struct Tables {
    pub(super) layout: Layout,
    pub(super) group: Group,
    /// Each has a limit.
    pub(super) costs: Vec<Costs>,
    prices: Prices,
    /// For each width, the first pose that is no wider.
    first_pose: Vec<u32>,
    pub(super) wants_all: bool,
}

impl Tables {
    pub(super) fn new(layout: Layout, group: Group, costs: Vec<Costs>, wants_all: bool) -> Self {
        let first_within = |width: u32| layout.poses.partition_point(|pose| pose.size[0] > width) as u32;
        let first_pose = (0..=layout.size[0]).map(first_within).collect();
        Self { prices: Prices::new(&layout, &costs), layout, group, costs, first_pose, wants_all }
    }

    #[inline(always)]
    fn work_per_move(&self) -> u64 {
        WORK_PER_MOVE + WORK_PER_HOLE * self.layout.holes.len() as u64
    }
}

#[derive(Clone, Copy)]
struct Node {
    slack: Slack,
    /// What led here. A pose past the last is a stretch of gaps, and the next is one cell wider.
    laid: Laid,
    /// Where its outline and its valley are among the spans.
    start: usize,
    valley: usize,
    /// The first pose that has not been tried.
    next: usize,
    /// After gaps that a piece must follow, their height.
    must_exceed: u32,
    /// The cells that are not filled, and those of them that are not owed to a piece.
    free: u32,
    spare: u32,
    /// The area of the pieces that are left.
    unused: u64,
}

pub(super) struct Walk<'a> {
    tables: &'a Tables,
    layout: &'a Layout,
    limits: &'a [i64],
    outlines: Outlines,
    nodes: Vec<Node>,
    left: Vec<u32>,
    work: u64,
    /// Of the tilings that it has counted: up to rotation, and up to reflection too.
    pub(super) classes: [u64; 2],
}

impl<'a> Walk<'a> {
    /// At the empty board, unless that has no tiling by area or by cost.
    pub(super) fn new(tables: &'a Tables, limits: &'a [i64]) -> Option<Self> {
        let layout = &tables.layout;
        let area = |copies: fn(&Kind) -> u32| {
            let areas =
                layout.kinds[..layout.gap_kind()].iter().map(|own| u64::from(copies(own)) * u64::from(own.area()));
            areas.fold(0, u64::saturating_add)
        };
        let (free, unused, left) = (layout.area(), area(|kind| kind.most), layout.stock());
        let spare = u64::from(free).checked_sub(area(|kind| kind.least))? as u32;
        let is_enough = unused + u64::from(left[layout.gap_kind()]) >= free.into()
            && layout.kinds.iter().all(|kind| kind.least <= kind.most);
        let (outlines, start) = Outlines::new(layout.size, &layout.holes);
        let (slack, laid) = (tables.prices.slack(limits), Laid { pose: layout.poses.len(), ..Laid::default() });
        let mut nodes = Vec::with_capacity(32);
        nodes.push(Node { slack, laid, start, valley: 0, next: 0, must_exceed: 0, free, spare, unused });
        let mut walk = Self { tables, layout, limits, outlines, nodes, left, work: 0, classes: [0; 2] };
        (is_enough && walk.open()).then_some(walk)
    }

    /// As [`crate::engines::search::Search::explore`], for the paths that it has handed out. To skip a move is to skip
    /// those before it too.
    #[inline(always)]
    pub(super) fn explore(&mut self, path: &[Step], slice: &mut Slice) {
        if !path.iter().all(|&step| self.follow(step)) {
            return;
        }
        let (base, mut has_enough) = (self.nodes.len(), false);
        self.work = 0;
        loop {
            slice.spend(std::mem::take(&mut self.work));
            if self.is_complete() {
                self.record(base, slice);
                has_enough = !self.tables.wants_all && slice.is_listing();
            } else if let Some((laid, slack)) = self.next_move() {
                if has_enough || slice.is_over() {
                    return self.postpone(laid, base, slice);
                }
                self.enter(laid, slack);
                continue;
            }
            if self.nodes.len() == base {
                return slice.spend(self.work);
            }
            self.leave();
        }
    }

    fn follow(&mut self, step: Step) -> bool {
        let (Step::Take(option) | Step::Skip(option), poses) = (step, self.layout.poses.len());
        let gaps = option.checked_sub(self.layout.option_count());
        let pose = gaps.map_or_else(|| option as usize % poses, |more| poses + more as usize);
        self.node_mut().next = pose + usize::from(step == Step::Skip(option));
        step == Step::Skip(option)
            || self.next_move().is_some_and(|(laid, slack)| laid.pose == pose && self.enter(laid, slack))
    }

    fn option(&self, laid: Laid) -> u32 {
        let gaps = laid.pose.checked_sub(self.layout.poses.len());
        gaps.map_or_else(|| self.layout.option(laid), |more| self.layout.option_count() + more as u32)
    }

    fn postpone(&self, next: Laid, base: usize, slice: &mut Slice) {
        let taken = Vec::from_iter(self.nodes[base..].iter().map(|node| self.option(node.laid)));
        let (steps, next) = (|| taken.iter().copied().map(Step::Take).collect(), self.option(next));
        slice.spend(self.work);
        slice.postpone(taken.len(), steps, [Step::Take(next), Step::Skip(next)].into_iter());
        for (depth, &option) in taken.iter().enumerate().rev() {
            slice.postpone(depth, Vec::new, std::iter::once(Step::Skip(option)));
        }
    }

    fn record(&mut self, base: usize, slice: &mut Slice) {
        if slice.is_listing() || !self.tables.wants_all {
            return slice.solution(|| self.nodes[base..].iter().map(|node| self.option(node.laid)).collect());
        }
        let pieces = Vec::from_iter(self.pieces());
        self.work += WORK_PER_IMAGE_OF_A_PIECE * pieces.len() as u64;
        if let Some([tilings, up_to_rotation]) = self.tables.group.class_size(&pieces, self.layout) {
            slice.count_solutions(tilings);
            self.classes = [self.classes[0] + up_to_rotation, self.classes[1] + 1];
        }
    }

    fn pieces(&self) -> impl Iterator<Item = Laid> {
        self.nodes.iter().map(|node| node.laid).filter(|laid| laid.pose < self.layout.poses.len())
    }

    #[inline(always)]
    fn node(&self) -> &Node {
        self.nodes.last().expect("the root stays")
    }

    #[inline(always)]
    fn node_mut(&mut self) -> &mut Node {
        self.nodes.last_mut().expect("the root stays")
    }

    /// Once no piece is left, the rest is gaps.
    #[inline(always)]
    fn is_complete(&self) -> bool {
        self.node().free == 0 || self.node().unused == 0
    }

    /// The kind that a move uses, and how many.
    #[inline(always)]
    fn used_by(&self, laid: Laid) -> (usize, u32) {
        self.layout.poses.get(laid.pose).map_or((self.layout.gap_kind(), laid.rect.area()), |pose| (pose.kind, 1))
    }

    #[inline(always)]
    fn next_move(&mut self) -> Option<(Laid, Slack)> {
        let (layout, node, spans) = (self.layout, self.node(), &self.outlines.0[..]);
        let (wall, floor) = (spans[node.valley - 1], spans[node.valley]);
        let (mut found, mut work) = (None, 0);
        for (pose, own) in layout.poses.iter().enumerate().skip(node.next) {
            let (laid, kind) =
                (Laid { rect: Rect::new([wall.end, floor.top], own.size), pose }, &layout.kinds[own.kind]);
            work += 1;
            if self.left[own.kind] > 0
                && laid.rect.top <= layout.size[1]
                && own.size[1] > node.must_exceed
                && (kind.area() <= node.spare || kind.owed(self.left[own.kind]) > 0)
            {
                work += self.tables.work_per_move();
                let slack =
                    self.tables.prices.after(&node.slack, (own.kind, 1), laid.rect, (spans, node.valley), layout);
                if let Some(slack) = slack.filter(|_| self.tables.group.allows(laid, self.pieces(), layout)) {
                    found = Some((laid, slack));
                    break;
                }
            }
        }
        self.work += work;
        if found.is_none() && self.left[layout.gap_kind()] > 0 && self.node().must_exceed == 0 {
            found = self.next_gaps();
        }
        found.inspect(|(laid, _)| self.node_mut().next = laid.pose + 1)
    }

    /// Goes down a move, unless it leads nowhere. Returns whether it did.
    #[inline(always)]
    fn enter(&mut self, laid: Laid, slack: Slack) -> bool {
        let (&Node { start, valley, free, spare, unused, .. }, (kind, copies)) = (self.node(), self.used_by(laid));
        let (area, is_gaps) = (laid.rect.area(), kind == self.layout.gap_kind());
        let spare = spare - if self.layout.kinds[kind].owed(self.left[kind]) > 0 { 0 } else { area };
        let unused = unused - if is_gaps { 0 } else { u64::from(area) };
        let is_followed = is_gaps && laid.rect.right < self.outlines.0[valley].end && self.slides(valley);
        let must_exceed = if is_followed { laid.rect.size()[1] } else { 0 };
        self.left[kind] -= copies;
        let start = self.outlines.push_with(start, valley, laid.rect, &self.layout.holes);
        self.nodes.push(Node { slack, laid, start, valley, next: 0, must_exceed, free: free - area, spare, unused });
        let is_open = self.open();
        if !is_open {
            self.leave();
        }
        is_open
    }

    /// Chooses the valley of a new node, unless it is too late for the lead or a cost would pass its limit.
    #[inline(always)]
    fn open(&mut self) -> bool {
        let &Node { start, must_exceed, laid, .. } = self.node();
        let outline = &self.outlines.0[start..];
        self.work += WORK_PER_NODE + WORK_PER_SPAN * outline.len() as u64;
        if let Some((kind, [x, y])) = self.tables.group.deadline().filter(|&(kind, _)| self.left[kind] > 0) {
            let [width, height] = self.layout.kinds[kind].size;
            let side = width.min(height);
            if !outline.windows(2).any(|two| 2 * two[0].end + side <= x && 2 * two[1].top + side <= y) {
                return false;
            }
        }
        if !self.limits.is_empty() {
            self.work += WORK_PER_COST * (self.limits.len() * self.left.len() + 2 * outline.len()) as u64;
            if !self.is_affordable(outline) {
                return false;
            }
        }
        if !self.is_complete() {
            let valley = match must_exceed {
                0 => self.outlines.narrowest_valley(start),
                _ => start + outline.partition_point(|span| span.end <= laid.rect.right),
            };
            let width = self.outlines.0[valley].end - self.outlines.0[valley - 1].end;
            let next = self.tables.first_pose[width as usize] as usize;
            (self.node_mut().valley, self.node_mut().next) = (valley, next);
        }
        true
    }

    fn is_affordable(&self, outline: &[Span]) -> bool {
        let tallest = self.layout.size[1] - outline.iter().map(|span| span.top).min().unwrap_or(0);
        let pieces = if self.left[self.layout.gap_kind()] == 0 { levels(outline) } else { 0 };
        self.tables.costs.iter().zip(self.limits).all(|(costs, &limit)| {
            costs.least(self.layout, &self.left, self.node().spare, tallest, pieces).is_some_and(|least| least <= limit)
        })
    }

    #[inline(always)]
    fn leave(&mut self) {
        let (start, (kind, copies)) = (self.node().start, self.used_by(self.node().laid));
        self.left[kind] += copies;
        self.outlines.0.truncate(start);
        self.nodes.truncate(self.nodes.len() - 1);
    }
}
