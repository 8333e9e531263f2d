//! Times of day, as counts of their last unit.

/// The minutes in `"HH:MM"`, or the seconds in `"HH:MM:SS"`.
pub fn read(time: &str) -> usize {
    let parts = time.split(':').map(super::number::<usize>);
    parts.fold(0, |total, part| total * 60 + part)
}

/// `"HH:MM"`
pub fn from_minutes(minutes: usize) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

/// `"HH:MM:SS"`
pub fn from_seconds(seconds: usize) -> String {
    format!("{}:{:02}", from_minutes(seconds / 60), seconds % 60)
}
