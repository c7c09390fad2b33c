//! The tilings of strips of every length: their numbers, and the formula that gives them all.

mod answer;
mod automaton;
mod formula;
mod proof;
mod script;
mod strip;
#[cfg(test)]
mod tests;
mod transfer;

use std::sync::OnceLock;

use dashu_int::ops::UnsignedAbs;

pub use self::answer::Notation;
pub use self::formula::Formula;
pub(crate) use self::script::{pari_terms, python_terms};
use self::strip::Strip;
use self::transfer::Transfer;
use crate::algebra::{check_modulus, reduced};
use crate::error::unless_out_of_memory;
use crate::limits::{SERIES_STEP, SERIES_TERMS};
use crate::plan::facade::{Automaton, RuledStrip};
use crate::puzzle::NotPlain;
use crate::{Error, Puzzle, Result, Run, UBig};

/// A transfer matrix is worth this many states for each column. Past that the boards are short for their width, and
/// the planner does better on each. A guess.
const STATES_PER_COLUMN: u128 = 30_000;
/// Finding and proving a recurrence takes about as long as this many terms for each unit of its order.
const TERMS_PER_ORDER: u128 = 8;
/// Strips that are worth this many states are too long for the planner, so the matrix may take all the memory.
const STATES_OF_A_LONG_STRIP: u128 = 50_000_000;
/// Further on, the transfer matrix gains by its recurrence.
const MOST_DENSE_COLUMNS: u128 = 10_000;
/// Proving a longer recurrence is seldom worth the wait.
const PRACTICAL_ORDER: usize = 20_000;

/// The sequence whose term `n` is the number of tilings of a strip with `n` times `step` columns.
///
/// ```
/// use pavage::series::Series;
/// use pavage::{Puzzle, Run, Supply};
///
/// let column = Puzzle::builder("2x1".parse()?).pieces("domino", Supply::ANY).build()?;
/// let (series, run) = (Series::new(&column, 1)?, Run::new());
/// assert_eq!(series.terms(6, None, &run)?, [1_u8, 1, 2, 3, 5, 8].map(Into::into));
/// assert_eq!(series.formula(&run)?.recurrence(), [1, 1].map(Into::into));
/// assert_eq!(series.term(10_u128.pow(18), Some(&1000_u32.into()), &run)?, 501_u32.into());
/// # Ok::<(), pavage::Error>(())
/// ```
#[derive(Debug)]
pub struct Series {
    /// Without any wrap, rules and total.
    strip: Strip,
    /// The first column, with those.
    first: Puzzle,
    step: u64,
    transfer: OnceLock<Transfer>,
    proved: OnceLock<Formula>,
}

impl Series {
    /// The board of `column` is the strip's first column, such as `4x1` or `2x3x1`; the strip grows to the right.
    /// Its pieces and their counts hold for each strip as a whole, and so do its wrap, rules and total.
    pub fn new(column: &Puzzle, step: u64) -> Result<Self> {
        if step == 0 {
            return Err(Error::input(message!("the step must be at least 1")));
        }
        SERIES_STEP.check(step)?;
        column.refuse_buildable()?;
        if !column.placed.is_empty() {
            return Err(Error::input(message!("a strip cannot have placed pieces")));
        }
        if let Some(wrap) = column.wrap.filter(|_| column.board.extent().column != 1) {
            return Err(Error::input(message!("with {@wrap={wrap}}, the picture of a column is one cell wide", wrap)));
        }
        let column = &*column.as_first_column()?;
        let bare = Puzzle { wrap: None, ..column.remainder().into_owned() };
        let strip = Strip::new(bare.plain().map_err(|option| option.refusal(message!("{$series}")))?)?;
        Ok(Self { strip, first: column.clone(), step, transfer: OnceLock::new(), proved: OnceLock::new() })
    }

    /// The first `count` terms, or their remainders. With an engine forced, that engine counts each strip.
    pub fn terms(&self, count: usize, modulus: Option<&UBig>, run: &Run) -> Result<Vec<UBig>> {
        check_modulus(modulus)?;
        SERIES_TERMS.check(count)?;
        if let Some(terms) = self.by_dense(count.saturating_sub(1) as u128, modulus, run)? {
            return gather(terms.into_iter().map(Ok), run);
        }
        let Some(transfer) = self.transfer_to_reach(count as u128, run)? else {
            run.detail(message!("each strip is counted as a board of its own"));
            return gather((0..count as u128).map(|index| self.by_planner(index, modulus, run)), run);
        };
        match self.formula_to_reach(count as u128, transfer, run)? {
            Some(formula) => gather(formula.terms(modulus).take(count).map(Ok), run),
            None => gather(transfer.terms(modulus, run).take(count), run),
        }
    }

    /// One term, or its remainder. The index may be huge if there is a modulus.
    pub fn term(&self, index: u128, modulus: Option<&UBig>, run: &Run) -> Result<UBig> {
        check_modulus(modulus)?;
        if let Some(term) = self.by_dense(index, modulus, run)?.and_then(|mut terms| terms.pop()) {
            return Ok(term);
        }
        let Some(transfer) = self.transfer_to_reach(index, run)? else {
            return self.by_planner(index, modulus, run);
        };
        match self.formula_to_reach(index, transfer, run)? {
            Some(formula) => Ok(formula.fraction().term(index, modulus, run)?.unsigned_abs()),
            None => transfer.terms(modulus, run).take(index as usize + 1).try_fold(UBig::ZERO, |_, term| term),
        }
    }

    /// Whether a term is more than 0, which its remainder may not show.
    pub fn has_tiling(&self, index: u128, run: &Run) -> Result<bool> {
        match self.transfer_to_reach(index, run)? {
            Some(transfer) => transfer.has_tiling(index, run),
            None => Ok(!self.by_planner(index, None, run)?.is_zero()),
        }
    }

    /// The generating function in lowest terms, and with it the shortest recurrence.
    ///
    /// If a limit is reached after it is found and before it is proved, it comes with [`Formula::unproved`] set.
    pub fn formula(&self, run: &Run) -> Result<Formula> {
        if let Some(longest) = self.strip.longest() {
            run.detail(message!("the pieces run out, so the sequence ends"));
            let count = usize::try_from(longest / u128::from(self.step) + 1).unwrap_or(usize::MAX);
            return Ok(Formula::of_finite(self.terms(count, None, run)?));
        }
        let help = message!("ask for the terms alone, with {@terms-only} or {@bfile}");
        if let Some(NotPlain(option)) = self.obstacle() {
            return Err(
                Error::input(message!("no formula can be found for this strip with {option}", option)).with_help(help)
            );
        }
        let transfer = self.whole_transfer(run).map_err(|stop| stop.with_help(help))?;
        let mut formula = self.formula_of_any_order(transfer, PRACTICAL_ORDER, run)?;
        // A total is one more tally, and so is each line along the strip that must cut a piece.
        let tallies = self
            .ruled()
            .into_iter()
            .map(|column| column.total.most.unwrap_or(column.total.least) as usize + self.strip.width());
        formula.measure_growth(tallies.fold(self.strip.stages(), usize::saturating_add), run);
        Ok(formula)
    }

    /// The terms up to this one, if the dense engine is the best way to them. One sweep passes them all.
    fn by_dense(&self, last: u128, modulus: Option<&UBig>, run: &Run) -> Result<Option<Vec<UBig>>> {
        let columns = last.saturating_mul(self.step.into());
        if self.ruled().is_some() || self.strip.longest().is_some() || !(1..=MOST_DENSE_COLUMNS).contains(&columns) {
            return Ok(None);
        }
        let Some(counts) = self.strip.count_each(columns, modulus, run)? else { return Ok(None) };
        let counts = [UBig::ONE].into_iter().chain(counts).step_by(self.step as usize);
        Ok(Some(counts.map(|count| reduced(&count, modulus)).collect()))
    }

    fn by_planner(&self, index: u128, modulus: Option<&UBig>, run: &Run) -> Result<UBig> {
        let columns = index.saturating_mul(self.step.into());
        let count = match self.ruled() {
            Some(column) if columns == 0 && column.total.least > 0 => UBig::ZERO,
            Some(column) if columns > 0 && self.strip.longest().is_none_or(|longest| columns <= longest) => {
                Puzzle { board: self.strip.board(columns)?, ..column.clone() }.count(run)?
            }
            _ => self.strip.count(columns, run)?,
        };
        Ok(reduced(&count, modulus))
    }

    /// The first column, if it has a wrap, rules or a total.
    fn ruled(&self) -> Option<&Puzzle> {
        Some(&self.first).filter(|column| column.check_plain().is_err())
    }

    fn with_ruled_strip<T>(&self, ask: impl FnOnce(RuledStrip<'_>) -> T) -> Option<T> {
        let (period, board) = (self.strip.period() / self.strip.width(), &|columns| self.strip.numbered_board(columns));
        self.ruled().map(|column| ask(RuledStrip { column, period, board }))
    }

    /// The option, if any, that leaves the strip without a transfer matrix.
    fn obstacle(&self) -> Option<NotPlain> {
        self.with_ruled_strip(|strip| strip.obstacle()).flatten()
    }

    fn automaton(&self, most_states: u64, run: &Run) -> Result<Option<Automaton>> {
        self.with_ruled_strip(|strip| strip.automaton(most_states, run))
            .unwrap_or_else(|| self.strip.cover(run)?.automaton(most_states, run))
    }

    /// The transfer matrix, if it is the best way to get as far as this term.
    fn transfer_to_reach(&self, index: u128, run: &Run) -> Result<Option<&Transfer>> {
        if run.forced_engine().is_some() || self.strip.longest().is_some() || self.obstacle().is_some() {
            return Ok(None);
        }
        let worth = index.saturating_mul(u128::from(self.step) * STATES_PER_COLUMN);
        if worth >= STATES_OF_A_LONG_STRIP {
            return self.whole_transfer(run).map(Some);
        }
        Ok(unless_out_of_memory(self.transfer(worth as u64, run))?.flatten())
    }

    fn whole_transfer(&self, run: &Run) -> Result<&Transfer> {
        Ok(self.transfer(u64::MAX, run)?.expect("only memory bounds the states"))
    }

    fn transfer(&self, most_states: u64, run: &Run) -> Result<Option<&Transfer>> {
        if self.transfer.get().is_none()
            && let Some(automaton) = self.automaton(most_states, run)?
        {
            let transfer = automaton::transfer(automaton, &self.strip, self.step, run)?;
            run.detail(message!(
                "engine: transfer matrix; {states} states lie between two columns",
                states = transfer.states()
            ));
            self.transfer.get_or_init(|| transfer);
        }
        Ok(self.transfer.get())
    }

    /// The proved formula, if it is the best way to get as far as this term.
    fn formula_to_reach(&self, index: u128, transfer: &Transfer, run: &Run) -> Result<Option<Formula>> {
        let found = match index > u128::from(SERIES_TERMS.most) {
            true => Some(self.formula_of_any_order(transfer, PRACTICAL_ORDER, run)?),
            false => self.find_formula(transfer, ((index / TERMS_PER_ORDER) as usize).min(PRACTICAL_ORDER), run)?,
        };
        found.as_ref().and_then(Formula::unproved).cloned().map_or(Ok(found), Err)
    }

    /// Past the `practical` order it warns, and goes on.
    fn formula_of_any_order(&self, transfer: &Transfer, practical: usize, run: &Run) -> Result<Formula> {
        if let Some(formula) = self.find_formula(transfer, practical, run)? {
            return Ok(formula);
        }
        run.note(message!("The recurrence has over {practical} terms, so finding it will take very long.", practical));
        Ok(self.find_formula(transfer, usize::MAX, run)?.expect("only time and memory bound the order"))
    }

    fn find_formula(&self, transfer: &Transfer, most_order: usize, run: &Run) -> Result<Option<Formula>> {
        if let Some(formula) = self.proved.get() {
            return Ok(Some(formula.clone()));
        }
        let found = proof::find(transfer, most_order, run)?;
        if let Some(formula) = found.as_ref().filter(|formula| formula.unproved().is_none()) {
            self.proved.get_or_init(|| formula.clone());
        }
        Ok(found)
    }
}

/// Collects terms within the limits of time and memory.
fn gather(terms: impl Iterator<Item = Result<UBig>>, run: &Run) -> Result<Vec<UBig>> {
    /// A word of a term, and its twenty digits in a text that is copied once.
    const BYTES_PER_WORD: u64 = 48;
    let mut words = 0;
    let checked = |term: Result<UBig>| {
        words += term.as_ref().map_or(0, |term| term.as_words().len() as u64 + 2);
        run.check_memory(words * BYTES_PER_WORD, message!("the list of terms"))?;
        run.check().and(term)
    };
    terms.map(checked).collect()
}
