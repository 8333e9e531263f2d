//! Compiles plain loops a second time for wider vector instructions, and chooses at run time.

/// Runs `work` with AVX2 where the processor has it. Only code that is inlined into `work` gains, so mark
/// the closure and what it calls `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has AVX2.
        return unsafe { with_avx2(work) };
    }
    work()
}
