//! Where states wait: appended as they come, by position and by hash, so that each pile can be merged in cache.

use super::key::hash;

/// Chunks start small, since most piles stay so, and double up to this many words.
const FIRST_CHUNK: usize = 32;
const LARGEST_CHUNK: usize = 1024;
const SIZES: usize = (LARGEST_CHUNK / FIRST_CHUNK).ilog2() as usize + 1;
/// How many empty chunks of each size a store keeps, for each part of a position.
const SPARES_PER_PART: usize = 2;
/// What the allocator and the list of chunks add to each.
const CHUNK_OVERHEAD: usize = 64;

/// An entry is a key and then a number of ways. The entries of a position lie in `1 << part_bits` piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Format {
    pub(super) key_words: usize,
    pub(super) ways_words: usize,
    pub(super) part_bits: u32,
}

impl Format {
    pub(super) fn stride(self) -> usize {
        self.key_words + self.ways_words
    }

    pub(super) fn parts(self) -> usize {
        1 << self.part_bits
    }

    #[inline(always)]
    pub(super) fn part(self, key: &[u64]) -> usize {
        (hash(key) >> 32 << self.part_bits >> 32) as usize
    }

    /// The key and the ways of each entry of a chunk.
    pub(super) fn entries(self, chunk: &[u64]) -> impl Iterator<Item = (&[u64], &[u64])> {
        chunk.chunks_exact(self.stride()).map(move |entry| entry.split_at(self.key_words))
    }
}

/// Whole entries. A chunk never grows, so a layer is never copied and freed memory fits the next chunk.
pub(super) type Chunk = Vec<u64>;

pub(super) fn chunk_bytes(chunk: &Chunk) -> usize {
    if chunk.capacity() == 0 { 0 } else { 8 * chunk.capacity() + CHUNK_OVERHEAD }
}

/// Empty chunks by size. The allocator is slow to take back what another thread had from it.
#[derive(Default)]
struct Spares([Vec<Chunk>; SIZES]);

impl Spares {
    fn shelf(&mut self, words: usize) -> Option<&mut Vec<Chunk>> {
        let size = words.is_power_of_two().then_some(words)?.ilog2().checked_sub(FIRST_CHUNK.ilog2())?;
        self.0.get_mut(size as usize)
    }
}

#[derive(Default)]
struct Pile {
    open: Chunk,
    full: Vec<Chunk>,
    full_words: usize,
}

impl Pile {
    /// Returns the bytes that it took from the allocator.
    #[cold]
    fn open_chunk(&mut self, stride: usize, spares: &mut Spares) -> usize {
        let words = (2 * self.open.capacity()).clamp(FIRST_CHUNK, LARGEST_CHUNK).max(stride);
        let spare = spares.shelf(words).and_then(Vec::pop);
        let is_new = spare.is_none();
        let full = std::mem::replace(&mut self.open, spare.unwrap_or_else(|| Vec::with_capacity(words)));
        self.full_words += full.len();
        self.full.extend((!full.is_empty()).then_some(full));
        if is_new { chunk_bytes(&self.open) } else { 0 }
    }

    fn into_chunks(self) -> impl Iterator<Item = Chunk> {
        self.full.into_iter().chain((self.open.capacity() > 0).then_some(self.open))
    }
}

/// The entries that one thread has written. A key may be there many times, and its ways are then their sum.
pub(super) struct Store {
    pub(super) format: Format,
    /// The piles of the layer's position, then those of the next, and so on.
    piles: Vec<Pile>,
    spares: Spares,
    chunk_bytes: usize,
}

impl Store {
    pub(super) fn new(format: Format) -> Self {
        Self { format, piles: Vec::new(), spares: Spares::default(), chunk_bytes: 0 }
    }

    /// Adds a state that stands `ahead` positions past the layer's.
    #[inline(always)]
    pub(super) fn push(&mut self, ahead: usize, key: &[u64], ways: &[u64]) {
        let index = (ahead << self.format.part_bits) + self.format.part(key);
        if index >= self.piles.len() {
            self.reach(ahead);
        }
        let (pile, stride) = (&mut self.piles[index], key.len() + ways.len());
        if pile.open.capacity() - pile.open.len() < stride {
            self.chunk_bytes += pile.open_chunk(stride, &mut self.spares);
        }
        pile.open.extend_from_slice(key);
        pile.open.extend_from_slice(ways);
    }

    #[cold]
    fn reach(&mut self, ahead: usize) {
        self.piles.resize_with((ahead + 1) << self.format.part_bits, Pile::default);
    }

    /// How many positions, from the layer's on, may hold entries.
    pub(super) fn depth(&self) -> usize {
        self.piles.len() >> self.format.part_bits
    }

    pub(super) fn bytes(&self) -> usize {
        self.chunk_bytes + self.piles.capacity() * size_of::<Pile>()
    }

    fn piles_at(&self, ahead: usize) -> &[Pile] {
        self.piles.chunks(self.format.parts()).nth(ahead).unwrap_or_default()
    }

    pub(super) fn entry_count(&self, ahead: usize) -> usize {
        self.piles_at(ahead).iter().map(|pile| pile.full_words + pile.open.len()).sum::<usize>() / self.format.stride()
    }

    pub(super) fn entries(&self, ahead: usize) -> impl Iterator<Item = (&[u64], &[u64])> {
        let chunks = self.piles_at(ahead).iter().flat_map(|pile| pile.full.iter().chain([&pile.open]));
        chunks.flat_map(|chunk| self.format.entries(chunk))
    }

    /// Moves the chunks of one position to the lists of their parts.
    pub(super) fn take(&mut self, ahead: usize, parts: &mut [Vec<Chunk>]) {
        let piles = self.piles.iter_mut().skip(ahead << self.format.part_bits);
        for (part, pile) in parts.iter_mut().zip(piles) {
            part.extend(std::mem::take(pile).into_chunks().inspect(|chunk| self.chunk_bytes -= chunk_bytes(chunk)));
        }
    }

    /// Undoes [`Self::take`] for one part, which may have come from any store.
    pub(super) fn put_back(&mut self, ahead: usize, part: usize, chunks: Vec<Chunk>) {
        if ahead >= self.depth() {
            self.reach(ahead);
        }
        let pile = &mut self.piles[(ahead << self.format.part_bits) + part];
        self.chunk_bytes += chunks.iter().map(chunk_bytes).sum::<usize>();
        pile.full_words += chunks.iter().map(Vec::len).sum::<usize>();
        pile.full.extend(chunks);
    }

    /// Keeps some of the chunks that [`Self::take`] gave, once they are read, to be written again.
    pub(super) fn recycle(&mut self, chunks: Vec<Chunk>) {
        let most = SPARES_PER_PART * (self.format.parts() - 1);
        for mut chunk in chunks {
            if let Some(shelf) = self.spares.shelf(chunk.capacity()).filter(|shelf| shelf.len() < most) {
                self.chunk_bytes += chunk_bytes(&chunk);
                chunk.clear();
                shelf.push(chunk);
            }
        }
    }

    /// Follows the layer to its next position, once this one is empty.
    pub(super) fn shift(&mut self) {
        debug_assert_eq!(self.entry_count(0), 0);
        self.piles.drain(..self.format.parts().min(self.piles.len()));
    }

    /// Rewrites every entry, a chunk at a time. Ways may only get longer.
    pub(super) fn reformat(&mut self, format: Format) {
        let old = std::mem::replace(self, Self::new(format));
        let mut longer = vec![0; format.ways_words];
        for (index, pile) in old.piles.into_iter().enumerate() {
            for chunk in pile.into_chunks() {
                for (key, ways) in old.format.entries(&chunk) {
                    longer[..ways.len()].copy_from_slice(ways);
                    self.push(index >> old.format.part_bits, key, &longer);
                }
            }
        }
    }
}
