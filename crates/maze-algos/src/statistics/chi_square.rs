//! The chi-square distribution, for estimates that need not be exact in small samples.

use std::f64::consts::PI;

/// The chance that a chi-square with `degrees` of freedom is `value` or more, to within 1e-10.
pub fn chi_square_tail(value: f64, degrees: u32) -> f64 {
    let (a, x) = (f64::from(degrees.max(1)) / 2.0, value.max(f64::MIN_POSITIVE) / 2.0);
    if x > a + 10.0 * a.sqrt() + 30.0 {
        return 0.0;
    }
    // The rest is the sum over k of x^(a+k) e^-x / (a+k)!, and (-1/2)! is the root of pi.
    let factors = std::iter::successors(Some(a), |factor| Some(factor - 1.0));
    let ln_factorial =
        factors.take_while(|&factor| factor > 0.0).map(f64::ln).sum::<f64>() + a.fract() * PI.ln();
    let (mut term, mut sum, mut k) = ((a * x.ln() - x - ln_factorial).exp(), 0.0, a);
    while term > 1e-17 * sum {
        (sum, k) = (sum + term, k + 1.0);
        term *= x / k;
    }
    (1.0 - sum).clamp(0.0, 1.0)
}

/// The value that a chi-square with `degrees` of freedom reaches with the chance `level`.
pub(super) fn critical(degrees: u32, level: f64) -> f64 {
    first_where(|value| chi_square_tail(value, degrees) <= level)
}

/// The squared departure, in standard errors, that a test at `level` detects with this `power`.
pub fn noncentrality(degrees: u32, level: f64, power: f64) -> f64 {
    let critical = critical(degrees, level);
    first_where(|shift| {
        // Patnaik's approximation: a scaled chi-square of the same mean and variance.
        let mean = f64::from(degrees) + shift;
        let matched = (mean * mean / (mean + shift)).round().max(1.0);
        chi_square_tail(critical * matched / mean, matched as u32) >= power
    })
}

/// The least value that passes a test which all greater ones pass, by bisection.
fn first_where(passes: impl Fn(f64) -> bool) -> f64 {
    let halve = |(low, high): (f64, f64), _| match (low + high) / 2.0 {
        middle if passes(middle) => (low, middle),
        middle => (middle, high),
    };
    (0..20).fold((0.0, 1000.0), halve).1
}
