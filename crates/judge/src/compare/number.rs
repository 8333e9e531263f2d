//! When two numbers count as the same.

/// The error that a number may have. Either bound is enough.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

impl Tolerance {
    pub fn either(error: f64) -> Self {
        Self {
            absolute: Some(error),
            relative: Some(error),
        }
    }

    pub fn is_given(self) -> bool {
        self != Self::default()
    }

    /// Whether both words are numbers, and near enough. With no error allowed, integers are
    /// compared digit by digit, since a double cannot tell large neighbours apart.
    pub fn accepts(self, expected: &[u8], got: &[u8]) -> bool {
        let mut errors = [self.absolute, self.relative].into_iter().flatten();
        if errors.all(|error| error == 0.0)
            && let (Some(expected), Some(got)) = (integer(expected), integer(got))
        {
            return expected == got;
        }
        match (decimal(expected), decimal(got)) {
            (Some(expected), Some(got)) => expected == got || self.is_near(expected, got),
            _ => false,
        }
    }

    fn is_near(self, expected: f64, got: f64) -> bool {
        let errors = [
            self.absolute,
            self.relative.map(|error| error * expected.abs()),
        ];
        // 0.3 and 0.4 are within 0.1, though their nearest doubles are not.
        let rounding = 4.0 * f64::EPSILON * expected.abs().max(got.abs());
        errors
            .into_iter()
            .flatten()
            .any(|error| (expected - got).abs() <= error + rounding.min(error))
    }
}

/// A finite number, with or without a point and an exponent.
pub fn decimal(word: &[u8]) -> Option<f64> {
    let number: f64 = str::from_utf8(word).ok()?.parse().ok()?;
    number.is_finite().then_some(number)
}

/// An integer of any size, in its one plain spelling. One that is written as a decimal, such as
/// `5.0` or `1e+18`, has the exact value of its double.
fn integer(word: &[u8]) -> Option<String> {
    let text = str::from_utf8(word).ok()?;
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let exact;
    let digits = if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        digits
    } else {
        let whole = decimal(word).filter(|number| number.fract() == 0.0)?;
        exact = format!("{:.0}", whole.abs());
        &exact
    };
    Some(match digits.trim_start_matches('0') {
        "" => "0".into(),
        digits if text.starts_with('-') => format!("-{digits}"),
        digits => digits.into(),
    })
}
