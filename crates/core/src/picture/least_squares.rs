//! Weighted linear least squares in a few unknowns, by the normal equations.

/// A sum of equations in `N` unknowns.
pub(super) struct LeastSquares<const N: usize> {
    products: [[f64; N]; N],
    targets: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    pub fn new() -> Self {
        Self { products: [[0.0; N]; N], targets: [0.0; N] }
    }

    /// Asks that the unknowns times `terms` add up to `target`.
    pub fn add(&mut self, terms: [f32; N], target: f32, weight: f32) {
        for (index, row) in self.products.iter_mut().enumerate() {
            let factor = f64::from(terms[index] * weight);
            row.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * f64::from(term));
            self.targets[index] += factor * f64::from(target);
        }
    }

    /// The unknowns, each drawn towards 0 by its `stiffness`. That must be positive, which also
    /// makes elimination safe without pivoting.
    pub fn solve(self, stiffness: [f32; N]) -> [f32; N] {
        let Self { mut products, mut targets } = self;
        (0..N).for_each(|index| products[index][index] += f64::from(stiffness[index]));
        for pivot in 0..N {
            let (row, target) = (products[pivot], targets[pivot]);
            for other in (0..N).filter(|&other| other != pivot) {
                let factor = products[other][pivot] / row[pivot];
                products[other].iter_mut().zip(row).for_each(|(sum, term)| *sum -= factor * term);
                targets[other] -= factor * target;
            }
        }
        let unknown = |index: usize| (targets[index] / products[index][index]) as f32;
        std::array::from_fn(|index| Some(unknown(index)).filter(|it| it.is_finite()).unwrap_or(0.0))
    }
}
