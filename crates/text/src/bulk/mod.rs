//! Reads runs of short numbers, which is most of the work on a large input.
//!
//! A plain number has at most seven digits, so that it and the white space after it fit in one 64-bit
//! word. The vector kernels take as many as they can, and their scalar twin goes on from there,
//! so the result does not depend on the processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod four_digits;

/// Appends at most `count` plain numbers, none above `most`, from the line at `text[from..]`, and gives
/// the end of the last. `from` must not be inside a word.
pub(crate) fn plain_numbers(
    text: &[u8],
    from: usize,
    count: usize,
    most: u32,
    out: &mut Vec<u32>,
) -> usize {
    let full = out.len().saturating_add(count);
    #[cfg(target_arch = "x86_64")]
    let from = by_vectors(text, from, full, most, out);
    scalar(text, from, full - out.len(), most, out)
}

/// Stays with the kernel for four digits while longer numbers are rare. `out` ends at `full` numbers.
#[cfg(target_arch = "x86_64")]
fn by_vectors(text: &[u8], mut from: usize, full: usize, most: u32, out: &mut Vec<u32>) -> usize {
    const LONG_RUN: usize = 64;
    loop {
        let before = out.len();
        from = four_digits::plain_numbers(text, from, full - before, most, out);
        if out.len() - before < LONG_RUN {
            return avx2::plain_numbers(text, from, full - out.len(), most, out);
        }
        let past_the_block = four_digits::MOST_IN_BLOCK.min(full - out.len());
        from = scalar(text, from, past_the_block, most, out);
    }
}

fn scalar(text: &[u8], mut end: usize, count: usize, most: u32, out: &mut Vec<u32>) -> usize {
    for _ in 0..count {
        let start = end
            + text[end..]
                .iter()
                .take_while(|&&byte| matches!(byte, b' ' | b'\t'))
                .count();
        match short_number(&text[start..]) {
            Some((value, length)) if value <= most => {
                out.push(value);
                end = start + length;
            }
            _ => break,
        }
    }
    end
}

/// The value and the length of the plain number that `text` starts with.
#[inline]
pub(crate) fn short_number(text: &[u8]) -> Option<(u32, usize)> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let bytes = text.first_chunk::<8>()?;
    let digits = u64::from_le_bytes(*bytes) ^ (EACH_BYTE * u64::from(b'0'));
    // Adding 0x76 sets the top bit of a byte above 9. A carry spoils only bytes after the first such.
    let others = (digits.wrapping_add(EACH_BYTE * 0x76) | digits) & (EACH_BYTE * 0x80);
    let length = others.trailing_zeros() as usize / 8;
    if length == 0 || !matches!(bytes.get(length)?, b' ' | b'\t' | b'\n' | b'\r') {
        return None;
    }
    let digits = digits << (64 - 8 * length);
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    Some(((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32, length))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_kernel_for_four_digits_agrees_with_its_scalar_twin(
            before in "[ -~é]{8}",
            words in prop::collection::vec(
                prop_oneof![2000 => "[0-9]{1,4} ", 200 => "[0-9] {1,40}", 4 => "[0-9]{5,8} ", 1 => "[0-9]{0,4}[\n\t.:/é-]"],
                0..2500,
            ),
            count in 0..3000usize,
            room in 0..3000usize,
            most in prop_oneof![Just(u32::MAX), 9990..10_000u32],
        ) {
            let text = format!("{before} {}", words.concat());
            let (mut fast, mut plain) = (vec![7], vec![7]);
            fast.reserve(room);
            let end = plain_numbers(text.as_bytes(), before.len(), count, most, &mut fast);
            prop_assert_eq!(end, scalar(text.as_bytes(), before.len(), count, most, &mut plain));
            prop_assert_eq!(fast, plain);
        }

        #[test]
        fn the_vector_kernel_agrees_with_its_scalar_twin(
            words in prop::collection::vec(
                prop_oneof![400 => "[0-9]{1,5} ", 40 => "[0-9]{1,7}[ \t]{1,3}", 1 => "[0-9]{0,12}[\n.:/é-]?"],
                0..1500,
            ),
            count in 0..2000usize,
            most in prop_oneof![Just(u32::MAX), 9_000_000..10_000_000u32, Just(99_000)],
        ) {
            let text = format!("{:8}{}", "", words.concat());
            let (mut fast, mut plain) = (vec![7], vec![7]);
            let end = plain_numbers(text.as_bytes(), 8, count, most, &mut fast);
            prop_assert_eq!(end, scalar(text.as_bytes(), 8, count, most, &mut plain));
            prop_assert_eq!(&fast, &plain);
            let parsed: Vec<u32> = text[..end].split_whitespace().map(|word| word.parse().unwrap()).collect();
            prop_assert_eq!(&fast[1..], parsed);
        }
    }
}
