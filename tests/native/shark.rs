use std::cmp::Reverse;

use fastrand::Rng;
use tileshark::Fault;
use tileshark::shark::{Board, Cell, Event, Fish, Hunt, Obstacle};

use crate::support::{self, board_shark, reference};

pub const SAMPLES: [(&str, u32); 4] = [
    ("7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2\n", 33),
    ("16 7 1 4 4 3 12 8\n14 7 7 6 3 4 10 2\n5 2 15 2 8 3 6 4\n11 8 2 4 13 5 9 4\n", 43),
    ("12 6 14 5 4 5 6 7\n15 1 11 7 3 7 7 5\n10 3 8 3 16 6 1 1\n5 8 2 7 13 6 9 2\n", 76),
    ("2 6 10 8 6 7 9 4\n1 7 16 6 4 2 5 8\n3 7 8 6 7 6 14 8\n12 7 15 4 11 3 13 3\n", 39),
];

fn first_sample() -> Board {
    SAMPLES[0].0.parse().unwrap()
}

fn fish(numbers: &[u32]) -> Vec<Fish> {
    numbers.iter().map(|&number| Fish::new(number).unwrap()).collect()
}

#[test]
fn the_samples_give_their_answers() {
    for (text, answer) in SAMPLES {
        assert_eq!(text.parse::<Board>().unwrap().solve().answer, answer);
    }
}

#[test]
fn answers_match_the_reference() {
    support::check_sharks();
}

#[test]
fn the_first_round_of_the_sample() {
    let steps = first_sample().replay(&fish(&[7])).unwrap();
    let sea = steps.last().unwrap().sea;
    let numbers: Vec<u8> = Cell::all().map(|cell| sea.fish(cell).map_or(0, Fish::number)).collect();
    assert_eq!(numbers, [0, 2, 9, 10, 6, 12, 1, 14, 16, 5, 15, 13, 3, 4, 11, 8]);
    let Event::Swim { blocked, .. } = &steps[3].event else { panic!("fish 3 swims third") };
    let tried: Vec<_> = blocked.iter().map(|it| (it.direction.number(), it.by)).collect();
    assert_eq!(tried, [(1, Obstacle::Wall), (2, Obstacle::Wall), (3, Obstacle::Shark)]);
}

/// Lists the hunts in search order, and checks each one's sums on the way.
fn flatten(hunt: &Hunt, before: &[u32]) -> Vec<Vec<u32>> {
    let eaten = [before, &[hunt.fish.number().into()]].concat();
    let all: Vec<_> =
        [eaten.clone()].into_iter().chain(hunt.next.iter().flat_map(|it| flatten(it, &eaten))).collect();
    assert_eq!(hunt.score, eaten.iter().sum());
    assert_eq!(Some(hunt.best), all.iter().map(|eaten| eaten.iter().sum()).max());
    all
}

#[test]
fn the_tree_and_every_replay_match_the_reference() {
    let mut rng = Rng::with_seed(9);
    for board in (0..300).map(|_| board_shark(&mut rng)) {
        let hunts = reference::hunts(&board.numbers());
        assert!(flatten(&board.explore(), &[]).iter().eq(hunts.iter().map(|hunt| &hunt.0)), "{board}");
        for (eaten, numbers) in hunts {
            let sea = board.replay(&fish(&eaten)).unwrap().last().unwrap().sea;
            assert_eq!((sea.numbers().to_vec(), sea.score()), (numbers, eaten.iter().sum()));
        }
    }
}

/// Of the hunts that start with `start`, the best one that comes first when nearer prey is tried first.
fn first_best(hunts: &[(Vec<u32>, Vec<u32>)], start: &[u32]) -> Vec<u32> {
    let through = hunts.iter().map(|hunt| &hunt.0).filter(|eaten| eaten.starts_with(start));
    through.min_by_key(|eaten| Reverse(eaten.iter().sum::<u32>())).unwrap().clone()
}

#[test]
fn of_equal_hunts_the_nearer_prey_is_taken() {
    let mut rng = Rng::with_seed(13);
    let mut ties = 0;
    for board in (0..2000).map(|_| board_shark(&mut rng)) {
        let (solution, mut hunt) = (board.solve(), board.explore());
        for fish in &solution.eaten[1..] {
            let distance = |next: &Hunt| next.cell.index().abs_diff(hunt.cell.index());
            let equal: Vec<&Hunt> = hunt.next.iter().filter(|next| next.best == solution.answer).collect();
            ties += usize::from(equal.len() > 1);
            hunt = equal.into_iter().min_by_key(|next| distance(next)).unwrap().clone();
            assert_eq!(hunt.fish, *fish, "{board}");
        }
    }
    assert!(ties > 10, "only {ties} ties were met");
}

#[test]
fn each_choice_holds_the_best_hunt_through_its_bite() {
    let mut rng = Rng::with_seed(14);
    for board in (0..200).map(|_| board_shark(&mut rng)) {
        let hunts = reference::hunts(&board.numbers());
        for before in hunts.iter().map(|hunt| &hunt.0[..]).chain([&[][..]]) {
            let next = hunts.iter().map(|hunt| &hunt.0).filter(|eaten| eaten[..eaten.len() - 1] == *before);
            let expected =
                next.map(|start| first_best(&hunts, start)).map(|best| (best.iter().sum(), fish(&best)));
            let choices = board.choices(&fish(before)).unwrap();
            assert!(choices.iter().all(|choice| choice.eaten[before.len()] == choice.fish), "{board}");
            assert!(choices.into_iter().map(|choice| (choice.answer, choice.eaten)).eq(expected), "{board}");
        }
    }
}

#[test]
fn an_illegal_bite_is_refused() {
    for (eaten, bite) in [(&[2][..], 1), (&[7, 7], 2), (&[7, 2], 2), (&[7, 8, 16], 3)] {
        let error = first_sample().replay(&fish(eaten)).unwrap_err();
        assert_eq!((error.fault, error.expected), (Fault::IllegalBite, Some(bite)));
    }
    assert_eq!(first_sample().replay(&[]), Ok(vec![]));
}

#[test]
fn a_bad_board_names_its_fault_and_cell() {
    let message = |at: usize, value| {
        let mut numbers = first_sample().numbers();
        numbers[at] = value;
        Board::new(&numbers).unwrap_err().to_string()
    };
    assert!(message(12, 17).starts_with("row 2, column 3: 17 is not a fish"));
    assert!(message(13, 0).starts_with("row 2, column 3: 0 is not a direction"));
    assert!(message(2, 7).starts_with("row 1, column 2: fish 7 appears twice and fish 2 is missing"));
    assert_eq!(Board::new(&[1; 31]).unwrap_err().fault, Fault::WrongLength);
}
