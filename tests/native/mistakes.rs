use std::fmt::Debug;

use fastrand::Rng;
use tileshark::game2048::{self, Move};
use tileshark::{Mistake, shark};

use crate::support::{board_2048, board_shark};

/// Every variant gets one of its own mistake's traps wrong, and variants of two mistakes never
/// agree on all traps, unless they are twins.
/// `answer` gives a variant's answer on a trap, or the right one for `None`.
fn assert_traps_work<M: Copy + Debug>(
    mistakes: &[&Mistake],
    models: &[(M, &Mistake)],
    answer: impl Fn(Option<M>, &str) -> u32,
) {
    let mut modelled: Vec<&Mistake> = models.iter().map(|&(_, mistake)| mistake).collect();
    modelled.dedup();
    assert_eq!(modelled, mistakes);

    let traps = || mistakes.iter().flat_map(|mistake| mistake.traps);
    for mistake in mistakes {
        for trap in mistake.traps {
            let exposed = |&(model, of): &(M, &Mistake)| {
                of == *mistake && answer(Some(model), trap) != answer(None, trap)
            };
            assert!(models.iter().any(exposed), "{} is not exposed by\n{trap}", mistake.id);
        }
    }
    let mut seen: Vec<(Vec<u32>, &str)> = Vec::new();
    for &(model, mistake) in models {
        assert!(
            mistake.traps.iter().any(|trap| answer(Some(model), trap) != answer(None, trap)),
            "{model:?}"
        );
        let answers: Vec<u32> = traps().map(|trap| answer(Some(model), trap)).collect();
        let rival = seen
            .iter()
            .find(|(other, id)| *other == answers && *id != mistake.id && Some(*id) != mistake.twin);
        assert_eq!(rival, None, "{model:?}");
        seen.push((answers, mistake.id));
    }
}

#[test]
fn the_2048_traps_expose_the_mistakes_and_tell_them_apart() {
    use game2048::mistakes::{MISTAKES, Model};
    let models: Vec<_> = Model::all().into_iter().map(|model| (model, model.mistake())).collect();
    assert_traps_work(&MISTAKES, &models, |model, trap| {
        let board: game2048::Board = trap.parse().unwrap();
        assert!(
            board.size() <= 6
                && board.largest() >= 2
                && board.largest() <= 1024
                && !board.tiles().contains(&1)
        );
        model.map_or(board.solve(5).unwrap().answer, |model| model.answer(&board, 5).unwrap())
    });
}

#[test]
fn the_shark_traps_expose_the_mistakes_and_tell_them_apart() {
    use shark::mistakes::{MISTAKES, Model};
    let models: Vec<_> = Model::all().into_iter().map(|model| (model, model.mistake())).collect();
    assert_traps_work(&MISTAKES, &models, |model, trap| {
        let board: shark::Board = trap.parse().unwrap();
        model.map_or(board.solve().answer, |model| model.answer(&board))
    });
}

#[test]
fn twins_give_the_same_answer_on_every_board() {
    let models = shark::mistakes::Model::all();
    let first = |id| models.iter().find(|model| model.mistake().id == id).unwrap();
    let one = first("fish-avoid-empty-cells");
    let other = first(one.mistake().twin.unwrap());
    assert_eq!(other.mistake().twin, Some(one.mistake().id));
    let mut rng = Rng::with_seed(23);
    assert!((0..2000).map(|_| board_shark(&mut rng)).all(|board| one.answer(&board) == other.answer(&board)));
}

#[test]
fn a_second_merge_shows_at_the_move_that_makes_it() {
    let board: game2048::Board = "3\n2 2 4\n0 0 0\n0 0 0".parse().unwrap();
    let suspects = board.suspects(1, &board.solve(1).unwrap(), 8).found;
    let suspect = suspects.iter().find(|suspect| suspect.mistake.id == "merges-twice").unwrap();
    assert_eq!(
        (&suspect.right.moves[..], &suspect.mistaken.moves[..]),
        (&[Move::Left][..], &[Move::Left][..])
    );
    assert_eq!(suspect.right.board.tiles()[..3], [4, 4, 0]);
    assert_eq!(suspect.mistaken.board.tiles()[..3], [8, 0, 0]);
}

#[test]
fn every_wrong_2048_answer_of_a_model_is_explained() {
    let mut rng = Rng::with_seed(20);
    let models = game2048::mistakes::Model::all();
    for (n, max_moves) in (0..60).map(|i| (1 + i % 5, i % 6)) {
        let board = board_2048(&mut rng, n);
        let right = board.solve(max_moves).unwrap();
        let mut answers: Vec<_> =
            models.iter().map(|it| (it.mistake().id, it.answer(&board, max_moves).unwrap())).collect();
        answers.dedup();
        for (id, answer) in answers.into_iter().filter(|&(_, answer)| answer != right.answer) {
            let suspects = board.suspects(max_moves, &right, answer).found;
            let suspect = suspects.iter().find(|suspect| suspect.mistake.id == id).unwrap();
            let played =
                suspect.right.moves.iter().fold(board.clone(), |board, &towards| board.tilt(towards));
            assert_eq!(suspect.right.board, played);
            assert_eq!(
                suspect.right.board == suspect.mistaken.board,
                id.starts_with("max-only"),
                "{id} on\n{board}"
            );
        }
        assert_eq!(board.suspects(max_moves, &right, right.answer).found, []);
    }
}

#[test]
fn a_model_that_is_too_slow_is_reported_as_unchecked() {
    let mut rng = Rng::with_seed(21);
    let board = game2048::Board::new(&(0..400).map(|_| 2 << rng.u32(..10)).collect::<Vec<_>>(), 20).unwrap();
    let unchecked = |moves| board.suspects(moves, &board.solve(moves).unwrap(), 2).unchecked;
    assert_eq!(unchecked(5).iter().map(|mistake| mistake.id).collect::<Vec<_>>(), ["wrong-move-count"]);
    assert!(unchecked(10).iter().any(|mistake| mistake.id == "merges-twice"));
}

/// A search that cuts a branch unless its largest tile, doubled once too seldom, beats the best.
fn pruned_too_tightly(board: &game2048::Board, left: u32, best: &mut u32) {
    *best = board.largest().max(*best);
    if left > 0 && board.largest() << (left - 1) > *best {
        Move::ALL.iter().for_each(|&towards| pruned_too_tightly(&board.tilt(towards), left - 1, best));
    }
}

#[test]
fn a_tight_bound_and_a_short_search_are_named_together() {
    use game2048::mistakes::{MISTAKES, diagnose};
    let mut rng = Rng::with_seed(25);
    let traps = MISTAKES.iter().flat_map(|mistake| mistake.traps).map(|trap| trap.parse().unwrap());
    let runs = traps.chain((0..100).map(|i| board_2048(&mut rng, 2 + i % 4))).map(|board| {
        let mut best = 0;
        pruned_too_tightly(&board, 5, &mut best);
        (board, best)
    });
    let named = diagnose(runs, 5);
    assert_eq!(named.iter().map(|mistake| mistake.id).collect::<Vec<_>>(), ["wrong-move-count"]);
    assert!(named[0].en.title.contains("pruning") && named[0].ko.title.contains("가지치기"));
}

#[test]
fn every_mistaken_move_can_be_tried_on_every_trap_at_ten_moves() {
    use game2048::mistakes::{MISTAKES, Model};
    for model in Model::all().into_iter().filter(|model| model.mistake().id.contains("merge")) {
        for trap in MISTAKES.iter().flat_map(|mistake| mistake.traps) {
            assert!(model.answer(&trap.parse().unwrap(), 10).is_some(), "{model:?} on\n{trap}");
        }
    }
}

#[test]
fn every_wrong_shark_answer_of_a_model_is_explained() {
    let mut rng = Rng::with_seed(22);
    for board in (0..60).map(|_| board_shark(&mut rng)) {
        let right = board.solve().answer;
        for model in shark::mistakes::Model::all().into_iter().filter(|model| model.answer(&board) != right) {
            let suspects = board.suspects(model.answer(&board));
            let suspect = suspects.iter().find(|suspect| suspect.mistake == model.mistake()).unwrap();
            let (right, mistaken) = (&suspect.right, &suspect.mistaken);
            assert_ne!((right.cells, right.score), (mistaken.cells, mistaken.score), "{model:?} on\n{board}");
            assert!(board.replay(&right.eaten).unwrap().iter().any(|step| step.sea.numbers() == right.cells));
        }
        assert_eq!(board.suspects(right), []);
    }
}
