//! x
pub fn shrink(_: &str, _: std::time::Instant, _: &mut dyn FnMut(&str) -> banrye_shape::Trial) -> bool {
    true
}
