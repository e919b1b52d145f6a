use super::TwoSquares;
use crate::judge::testing::{self, caught, each, sketch};
use crate::judge::{Case, Order};

#[test]
fn inputs_are_legal() {
    testing::check_that_inputs_are_legal(|&TwoSquares { side, removed: [one, other] }| {
        let are_inside = [one, other].concat().iter().all(|at| (1..=side).contains(at));
        side % 2 == 0 && side <= 100 && one != other && are_inside
    });
}

#[test]
fn each_mistake_is_caught_and_named() {
    testing::check_that_each_mistake_is_caught_and_named::<TwoSquares>();
}

#[test]
fn a_fault_past_some_size_shrinks_to_that_size() {
    for most in [8, 50, 98] {
        let (input, guess) = caught(each(|case: &TwoSquares| case.side <= most && case.is_yes()));
        assert_eq!((input.cases()[0].side, guess), (most + 2, None));
    }
}

#[test]
fn an_array_that_is_one_short_fails_on_the_last_square() {
    let fits = |case: &TwoSquares| !case.removed.contains(&[100, 100]);
    let (input, _) = caught(each(|case: &TwoSquares| fits(case) == case.is_yes()));
    assert!(input.cases()[0].removed.contains(&[1, 1]));
}

#[test]
fn one_side_stands_for_both_and_an_odd_one_is_refused() {
    let made =
        |rows, cols| testing::generated::<TwoSquares>(Order { rows, cols, ..Order::default() }, 1);
    assert_eq!(made(None, Some(64)).unwrap().cases()[0].side, 64);
    for (rows, cols) in [(Some(7), None), (Some(4), Some(6)), (Some(102), None), (Some(0), None)] {
        assert!(made(rows, cols).unwrap_err().to_string().contains("even side from 2 to 100"));
    }
}

#[test]
fn a_sketch_has_the_judges_coordinates() {
    let case = TwoSquares::new(2, [[1, 1], [2, 1]]).unwrap();
    assert!(sketch(&case).starts_with(" 2  >  <\n 1  #  #\n    1  2\n"));
}
