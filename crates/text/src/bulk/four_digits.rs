//! Numbers of up to four digits with AVX2, in one pass.
//!
//! At every byte of a block, it works out the number that would end there, from the four bytes
//! before it. A table of shuffles then keeps those that do end. No position is ever listed, which
//! makes this several times as fast as the kernel for longer numbers.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

/// The bytes of a block, and those that are looked at before it and left unread after it.
const BLOCK: usize = 32;
const BEFORE: usize = 5;
const WINDOW: usize = BEFORE + BLOCK + 8;
/// A block holds at most so many numbers.
pub(super) const MOST_IN_BLOCK: usize = BLOCK / 2;

/// For each set of ends among eight 16-bit values, the shuffle that widens those values to 32 bits.
/// No two ends touch, so there are at most four.
static KEEP: [[u8; 16]; 256] = {
    let mut table = [[0x80; 16]; 256];
    let mut ends = 0;
    while ends < 256 {
        let (mut left, mut kept) = (ends as u8, 0);
        while left != 0 && kept < 4 {
            let low_byte = 2 * left.trailing_zeros() as u8;
            table[ends][4 * kept] = low_byte;
            table[ends][4 * kept + 1] = low_byte + 1;
            left &= left - 1;
            kept += 1;
        }
        ends += 1;
    }
    table
};

/// Reads up to the first block that holds anything else, as far as `out` has room without growing.
/// Reads nothing on a processor without AVX2.
pub(super) fn plain_numbers(
    text: &[u8],
    from: usize,
    count: usize,
    most: u32,
    out: &mut Vec<u32>,
) -> usize {
    // The space keeps any number from reaching back before `from`.
    let can_start = from >= BEFORE && text.get(from) == Some(&b' ');
    if !super::avx2::is_worth_it(count) || !can_start {
        return from;
    }
    // SAFETY: the processor has the features that `read` is compiled for.
    unsafe { read(text, from, count, most, out) }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn read(text: &[u8], from: usize, count: usize, most: u32, out: &mut Vec<u32>) -> usize {
    let most = _mm256_set1_epi32(most.min(i32::MAX as u32) as i32);
    let length = out.len();
    let spare = out.spare_capacity_mut();
    let room = count.min(spare.len());
    let (mut at, mut end, mut taken) = (from + 1, from, 0);
    while taken + MOST_IN_BLOCK <= room
        && let Some(window) = text.get(at - BEFORE..).and_then(<[u8]>::first_chunk)
        && let Some((ends, groups)) = convert(window, most)
    {
        for (group, ends) in groups.iter().zip(ends.to_le_bytes()) {
            spare[taken..taken + 4].copy_from_slice(&group.map(MaybeUninit::new));
            taken += ends.count_ones() as usize;
        }
        end = ends.checked_ilog2().map_or(end, |last| at + last as usize);
        at += BLOCK;
    }
    // SAFETY: each group was written whole, and counted for no more than its four numbers, since no
    // two ends touch.
    unsafe { out.set_len(length + taken) };
    end
}

/// A bit for each space that follows a digit, and for each eight bytes the numbers that end in them.
/// None if the block has another kind of byte, a longer number, or one above `most`.
#[target_feature(enable = "avx2")]
fn convert(window: &[u8; WINDOW], most: __m256i) -> Option<(u32, [[u32; 4]; 4])> {
    let each = |byte: u8| _mm256_set1_epi8(byte as i8);
    let bits = |lanes: __m256i| _mm256_movemask_epi8(lanes) as u32;
    let and = |first, second| _mm256_and_si256(first, second);
    let back = |bytes: usize| {
        let block = &window[BEFORE - bytes..][..BLOCK];
        // SAFETY: `block` is 32 bytes long, and the load needs no alignment.
        unsafe { _mm256_loadu_si256(block.as_ptr().cast()) }
    };
    // Whatever is not a digit is a space by now, whose value comes out as 0.
    let is_digit = |bytes: usize| _mm256_cmpgt_epi8(back(bytes), each(b' '));
    let value = |bytes: usize| _mm256_subs_epu8(back(bytes), each(b'0'));

    let spaces = _mm256_cmpeq_epi8(back(0), each(b' '));
    let above_zero = _mm256_sub_epi8(back(0), each(b'0'));
    let digits = _mm256_cmpeq_epi8(_mm256_min_epu8(above_zero, each(9)), above_zero);
    let ends = and(spaces, is_digit(1));
    let has_two = is_digit(2);
    let has_three = and(has_two, is_digit(3));
    let has_five = and(has_three, and(is_digit(4), is_digit(5)));

    let tens = _mm256_broadcastsi128_si256(_mm_setr_epi8(
        0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 0, 0, 0, 0, 0, 0,
    ));
    let pair = |ones, more| _mm256_add_epi8(ones, _mm256_shuffle_epi8(tens, more));
    let low = pair(value(1), value(2));
    let high = pair(and(value(3), has_two), and(value(4), has_three));
    let masks = bits(ends).to_le_bytes();
    // Unpacking works within each half, so one vector has the first and the third eight bytes.
    let kept = |pairs: __m256i, first: usize| {
        let [lower, upper] = [first, first + 2].map(|it| KEEP[usize::from(masks[it])].as_ptr());
        // SAFETY: each row is 16 bytes long, and the load needs no alignment.
        let keep = unsafe { _mm256_loadu2_m128i(upper.cast(), lower.cast()) };
        _mm256_shuffle_epi8(
            _mm256_maddubs_epi16(pairs, _mm256_set1_epi16(100 << 8 | 1)),
            keep,
        )
    };
    let even = kept(_mm256_unpacklo_epi8(low, high), 0);
    let odd = kept(_mm256_unpackhi_epi8(low, high), 1);

    let too_large = _mm256_cmpgt_epi32(_mm256_max_epi32(even, odd), most);
    let refused = bits(_mm256_or_si256(too_large, and(ends, has_five)));
    let others = !bits(_mm256_or_si256(digits, spaces));
    // SAFETY: both types are 64 bytes of plain integers.
    let [first, third, second, fourth] =
        unsafe { std::mem::transmute::<[__m256i; 2], [[u32; 4]; 4]>([even, odd]) };
    (refused | others == 0).then_some((bits(ends), [first, second, third, fourth]))
}
