//! Plain numbers with AVX2, in two passes over each stretch of text.
//!
//! The first pass turns 64 bytes at a time into bit masks and lists where numbers end. The second loads
//! the eight bytes before each end, blanks all but the trailing digits, and converts eight numbers at once.
//! Neither has a branch that depends on a number's length. The list is written and read as volatile, or the
//! compiler would pass it through a vector register one lane at a time, which is slower.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ptr::{read_volatile, write_volatile};

const STRETCH: usize = 2048;
/// A stretch holds at most a number for every two bytes; ends are written in groups that may overshoot.
const MOST_ENDS: usize = STRETCH / 2 + 32;
/// Shorter runs are quicker to read one by one.
const FEWEST: usize = 32;

/// Whether the processor has what the vector kernels need, and so many numbers repay their start.
pub(super) fn is_worth_it(count: usize) -> bool {
    count >= FEWEST
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
}

/// Reads whole groups of eight numbers, and nothing on a processor without AVX2.
pub(super) fn plain_numbers(
    text: &[u8],
    from: usize,
    count: usize,
    most: u32,
    out: &mut Vec<u32>,
) -> usize {
    if !is_worth_it(count) || from < 8 {
        return from;
    }
    // SAFETY: the processor has the features that `read` is compiled for.
    unsafe { read(text, from, count, most, out) }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn read(text: &[u8], mut from: usize, mut count: usize, most: u32, out: &mut Vec<u32>) -> usize {
    let mut ends = [0; MOST_ENDS];
    let mut values = [0; MOST_ENDS];
    let most = _mm256_set1_epi32(most.min(i32::MAX as u32) as i32);
    // Leaves eight bytes unread, as the scalar twin does.
    while let Some(stretch) = text[from - 8..].first_chunk::<{ 8 + STRETCH + 8 }>() {
        let found = find_ends(&stretch[8..8 + STRETCH], count, &mut ends).min(count);
        let mut taken = 0;
        for (group, slot) in ends[..found]
            .as_chunks::<8>()
            .0
            .iter()
            .zip(values.as_chunks_mut::<8>().0)
        {
            let Some(converted) = convert(stretch, group, most) else {
                break;
            };
            *slot = converted;
            taken += 8;
        }
        if taken == 0 {
            break;
        }
        out.extend_from_slice(&values[..taken]);
        from += usize::from(ends[taken - 1]);
        count -= taken;
    }
    from
}

/// Lists the offsets of spaces and tabs that follow a digit, up to the first byte that is none of these.
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn find_ends(text: &[u8], enough: usize, ends: &mut [u16; MOST_ENDS]) -> usize {
    let (mut found, mut carry) = (0, 0);
    for (index, block) in text.as_chunks::<64>().0.iter().enumerate() {
        let (digits, spaces) = classify(block);
        let others = !(digits | spaces);
        let mut mask = spaces & (digits << 1 | carry) & (others.wrapping_sub(1) & !others);
        carry = digits >> 63;
        let in_block = mask.count_ones() as usize;
        for (half, slots) in ends[found..found + 32]
            .as_chunks_mut::<16>()
            .0
            .iter_mut()
            .enumerate()
        {
            if half == 1 && in_block <= 16 {
                break;
            }
            for slot in slots {
                let end = (index * 64) as u16 + mask.trailing_zeros() as u16;
                // SAFETY: `slot` is a reference.
                unsafe { write_volatile(slot, end) };
                mask &= mask.wrapping_sub(1);
            }
        }
        found += in_block;
        if others != 0 || found >= enough {
            break;
        }
    }
    found
}

/// A bit for each digit, and a bit for each space or tab.
#[target_feature(enable = "avx2")]
fn classify(block: &[u8; 64]) -> (u64, u64) {
    let (mut digits, mut spaces) = (0, 0);
    for (half, bytes) in block.as_chunks::<32>().0.iter().enumerate() {
        // SAFETY: `bytes` is 32 bytes long, and the load needs no alignment.
        let bytes = unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) };
        let is = |byte: u8| _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(byte as i8));
        let bits = |lanes: __m256i| u64::from(_mm256_movemask_epi8(lanes) as u32) << (32 * half);
        let values = _mm256_sub_epi8(bytes, _mm256_set1_epi8(b'0' as i8));
        digits |= bits(_mm256_cmpeq_epi8(
            _mm256_min_epu8(values, _mm256_set1_epi8(9)),
            values,
        ));
        spaces |= bits(_mm256_or_si256(is(b' '), is(b'\t')));
    }
    (digits, spaces)
}

/// The numbers that end at `ends`, unless one has eight digits or is above `most`.
#[target_feature(enable = "avx2")]
fn convert(stretch: &[u8; 8 + STRETCH + 8], ends: &[u16; 8], most: __m256i) -> Option<[u32; 8]> {
    // `stretch` starts eight bytes early, so the eight bytes before an end start at that end's offset.
    let word = |lane: usize| {
        // SAFETY: the pointer comes from a reference.
        let at = usize::from(unsafe { read_volatile(&ends[lane]) }) % STRETCH;
        stretch[at..]
            .first_chunk()
            .map_or(0, |bytes| i64::from_le_bytes(*bytes))
    };
    let mut too_long = _mm256_setzero_si256();
    let mut halves = |[a, b, c, d]: [usize; 4]| {
        let bytes = _mm256_setr_epi64x(word(a), word(b), word(c), word(d));
        let mut blank = _mm256_cmpgt_epi8(_mm256_set1_epi8(b'0' as i8), bytes);
        too_long = _mm256_or_si256(too_long, _mm256_cmpeq_epi64(blank, _mm256_setzero_si256()));
        blank = _mm256_or_si256(blank, _mm256_srli_epi64::<8>(blank));
        blank = _mm256_or_si256(blank, _mm256_srli_epi64::<16>(blank));
        blank = _mm256_or_si256(blank, _mm256_srli_epi64::<32>(blank));
        let digits = _mm256_andnot_si256(blank, _mm256_and_si256(bytes, _mm256_set1_epi8(0x0F)));
        let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
        _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100))
    };
    // Packing interleaves 128-bit lanes, which this order undoes.
    let fours = _mm256_packus_epi32(halves([0, 1, 4, 5]), halves([2, 3, 6, 7]));
    let values = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10_000));
    let refused = _mm256_or_si256(too_long, _mm256_cmpgt_epi32(values, most));
    // SAFETY: both types are 32 bytes of plain integers.
    let values = unsafe { std::mem::transmute::<__m256i, [u32; 8]>(values) };
    (_mm256_testz_si256(refused, refused) == 1).then_some(values)
}
