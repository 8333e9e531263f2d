//! Fits a law to timings, by least squares on their logarithms.

use crate::report::Law;

/// No timing may be further than this factor from the fitted line.
const MOST_ERROR: f64 = 1.5;
/// Whole powers are far more common than the halves between them, so they reach this far.
const REACH_OF_WHOLE: f64 = 0.3;
/// A steeper curve is taken for an exponential: where 2ᴺ can be timed, it is as steep as N¹⁵.
const STEEPEST_POWER: f64 = 5.5;

/// A size, and the seconds that it adds to the program's start.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub size: u64,
    pub seconds: f64,
}

/// A law that goes through the largest of its points.
#[derive(Clone, Copy, Debug)]
pub struct Curve {
    pub law: Law,
    last: Point,
}

impl Curve {
    /// None unless the points, which must ascend in size, rise along one law. It takes three, or two
    /// of sizes that have none between them.
    pub fn through(points: &[Point]) -> Option<Self> {
        let last = match *points {
            [first, last] if last.size == first.size + 1 => last,
            [_, _, .., last] => last,
            _ => return None,
        };
        let (power, error) = line(points, f64::ln);
        let (law, error) = if power > STEEPEST_POWER {
            let (rate, error) = line(points, |size| size);
            (Law::Exponential(rate.exp()), error)
        } else if (power - power.round()).abs() <= REACH_OF_WHOLE {
            (Law::Power(power.round()), error)
        } else {
            (Law::Power(power.floor() + 0.5), error)
        };
        (power > REACH_OF_WHOLE && error <= MOST_ERROR).then_some(Self { law, last })
    }

    /// The seconds that a size adds.
    pub fn seconds_at(&self, size: u64) -> f64 {
        let [from, to] = [self.last.size, size].map(|size| size as f64);
        let factor = match self.law {
            Law::Power(power) => (to / from).powf(power),
            Law::Exponential(base) => base.powf(to - from),
        };
        (self.last.seconds * factor).min(f64::MAX)
    }

    /// The least size that adds so many seconds.
    pub fn size_for(&self, seconds: f64) -> u64 {
        let from = self.last.size as f64;
        let factor = seconds / self.last.seconds;
        let size = match self.law {
            Law::Power(power) => from * factor.powf(power.recip()),
            Law::Exponential(base) => from + factor.log(base),
        };
        size.ceil() as u64
    }

    /// The power of the size that it rises as, at its last point.
    pub fn steepness(&self) -> f64 {
        match self.law {
            Law::Power(power) => power,
            Law::Exponential(base) => self.last.size as f64 * base.ln(),
        }
    }
}

/// The power of the size that leads from one point to another.
pub fn power_between(from: Point, to: Point) -> f64 {
    line(&[from, to], f64::ln).0
}

/// The slope of the time's logarithm against `scale` of the size, and the largest factor by which a
/// time misses that line.
fn line(points: &[Point], scale: fn(f64) -> f64) -> (f64, f64) {
    let pairs = || (points.iter()).map(|it| (scale(it.size as f64), it.seconds.ln()));
    let count = points.len() as f64;
    let mean_x = pairs().map(|(x, _)| x).sum::<f64>() / count;
    let mean_y = pairs().map(|(_, y)| y).sum::<f64>() / count;
    let centred = || pairs().map(|(x, y)| (x - mean_x, y - mean_y));
    let covariance: f64 = centred().map(|(x, y)| x * y).sum();
    let variance: f64 = centred().map(|(x, _)| x * x).sum();
    let slope = covariance / variance;
    let misses = centred().map(|(x, y)| (y - slope * x).abs());
    (slope, misses.fold(0.0, f64::max).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn curve(sizes: &[u64], seconds: fn(f64) -> f64) -> Option<Curve> {
        let noise = [1.1, 0.9, 1.0].into_iter().cycle();
        let point = |(&size, noise): (&u64, f64)| Point {
            size,
            seconds: noise * seconds(size as f64),
        };
        Curve::through(&sizes.iter().zip(noise).map(point).collect::<Vec<_>>())
    }

    #[test]
    fn the_usual_laws_are_told_apart_through_noise() {
        let law = |seconds| curve(&[1000, 2000, 4000], seconds).map(|it| it.law);
        assert_eq!(law(f64::sqrt), Some(Law::Power(0.5)));
        assert_eq!(law(|n| n * n.ln()), Some(Law::Power(1.0)));
        assert_eq!(law(|n| n * n.sqrt()), Some(Law::Power(1.5)));
        assert_eq!(law(|n| n * n), Some(Law::Power(2.0)));
        assert_eq!(law(|n| n * n * n), Some(Law::Power(3.0)));
        let doubling = curve(&[20, 22, 25], f64::exp2).unwrap();
        assert!(matches!(doubling.law, Law::Exponential(1.9..2.1)));
        assert_eq!(doubling.size_for(29.5_f64.exp2()), 30);
        assert!(doubling.seconds_at(100_000).is_finite());
    }

    #[test]
    fn a_level_a_step_and_too_few_points_have_no_law() {
        let sizes = [1000, 2000, 4000];
        assert!(curve(&sizes, |_| 1.0).is_none());
        assert!(curve(&sizes, |n| if n > 3000.0 { 30.0 } else { 1.0 }).is_none());
        assert!(curve(&sizes[..2], |n| n).is_none());
    }
}
