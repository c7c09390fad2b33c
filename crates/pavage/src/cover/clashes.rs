//! Which options rule each other out, as bitsets.

use super::Cover;

/// For each item that allows one use, the bitset of its options among every `step`th.
pub(crate) struct Clashes<'a> {
    cover: &'a Cover,
    words: usize,
    columns: Vec<u64>,
}

impl<'a> Clashes<'a> {
    pub(crate) fn among_every(step: usize, cover: &'a Cover) -> Self {
        let words = cover.option_count().div_ceil(step).div_ceil(64);
        let mut columns = vec![0; cover.items.len() * words];
        for (position, option) in (0..cover.option_count()).step_by(step).enumerate() {
            for &item in cover.option(option).iter().filter(|&&item| cover.items[item as usize].most == 1) {
                columns[item as usize * words + position / 64] |= 1 << (position % 64);
            }
        }
        Self { cover, words, columns }
    }

    pub(crate) fn of_item(&self, item: usize) -> &[u64] {
        &self.columns[item * self.words..][..self.words]
    }

    /// One word of those that clash with `option`.
    pub(crate) fn word(&self, option: usize, at: usize) -> u64 {
        self.cover.option(option).iter().fold(0, |clashing, &item| clashing | self.of_item(item as usize)[at])
    }

    /// All words of those that clash with `option`.
    pub(crate) fn of_option(&self, option: usize) -> Vec<u64> {
        let mut clashing = vec![0; self.words];
        for &item in self.cover.option(option) {
            clashing.iter_mut().zip(self.of_item(item as usize)).for_each(|(all, own)| *all |= own);
        }
        clashing
    }
}
