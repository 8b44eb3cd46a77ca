//! The move behind a printed board. Prints do not say which board was moved, so it is inferred.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use super::{Judge, Print, Status, mass, unfinished};
use crate::diagnosis::Kind;
use crate::diagnosis::game2048::faulty_moves;
use crate::diagnosis::positions::tiles::Tiles;
use crate::diagnosis::prints::Stray;
use crate::game2048::{Board, Move};

/// The cells of all boards that are tried as the one that was moved.
const MOST_CELLS: usize = 500_000;

/// A board that the rules make, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The printed board that it comes from, counted from 0; `None` if that was not printed.
    pub from: Option<usize>,
    /// The line of the text on which that board starts.
    pub from_line: Option<usize>,
    /// The board that it comes from.
    pub before: Board,
    /// The move that makes it.
    pub towards: Move,
    /// The board.
    pub board: Board,
    /// Moves that make it from the start, if such are known.
    pub moves: Option<Vec<Move>>,
}

fn board(tiles: &Tiles) -> Option<Board> {
    Board::new(&tiles.values, tiles.n).ok()
}

/// How unlike a move towards this wall the change is; 0 if a known mistake makes exactly that.
fn unlikeness(before: &Tiles, towards: Move, right: &Tiles, after: &Tiles) -> usize {
    // Even a faulty move seldom carries a tile out of its row or column.
    let sum = |tiles: &Tiles, lane| tiles.lane(towards, lane).map(u64::from).sum::<u64>();
    let changes = || (0..before.n).map(|lane| sum(after, lane).cmp(&sum(before, lane)));
    let is_known = || {
        board(before).is_some_and(|it| faulty_moves(&it, towards).any(|made| *made.tiles() == *after.values))
    };
    let differing = right.differences(after).count();
    match (changes().any(Ordering::is_gt), changes().any(Ordering::is_lt)) {
        (false, false) if is_known() => 0,
        (false, false) => 2 + differing,
        (true, true) => 4 * before.n + 2 * differing,
        _ => 4 + differing,
    }
}

/// A board that may have been moved, and its place among the prints.
type Parent = (Option<usize>, Tiles);

impl Judge {
    fn origin(&self, prints: &[Print], (from, tiles): &Parent, towards: Move) -> Option<Origin> {
        let before = board(tiles)?;
        let position = self.positions.find(tiles).map(|index| &self.positions.all[index]);
        let moves = position.filter(|it| it.tiles == *tiles).map(|it| [&it.path[..], &[towards]].concat());
        let from_line = from.map(|from| prints[from].line);
        Some(Origin { from: *from, from_line, board: before.tilt(towards), before, towards, moves })
    }

    fn stray(
        &self,
        kind: Kind,
        prints: &[Print],
        index: usize,
        parent: &Parent,
        towards: Move,
    ) -> Option<Stray<Origin>> {
        let Print { line, ref tiles, .. } = prints[index];
        let nearest = self.origin(prints, parent, towards)?;
        let differing = tiles.differences(&(&nearest.board).into()).collect();
        Some(Stray { kind, index, line, printed: tiles.values.to_vec(), nearest, differing })
    }

    /// The different boards that were printed before `index`, latest first, and then the start.
    fn printed_before(&self, prints: &[Print], index: usize) -> Vec<Parent> {
        let mut seen = HashSet::new();
        let parents = (0..index).rev().map(|from| (Some(from), prints[from].tiles.clone()));
        parents
            .chain([(None, self.positions.all[0].tiles.clone())])
            .filter(|(_, tiles)| seen.insert(tiles.clone()))
            .collect()
    }

    /// The board and the move that most likely made the print at `index`, and whether a known
    /// mistake makes exactly that of a printed board.
    fn wrong_step(&self, prints: &[Print], index: usize) -> Option<(Stray<Origin>, bool)> {
        let after = &prints[index].tiles;
        let printed = self.printed_before(prints, index);
        let unprinted = self.positions.all.iter().take_while(|position| position.path.len() < self.max_moves);
        // A parent costs more if it had to be turned, and more again if it was never printed.
        let (turned, unseen) = (2 + after.n, 4 + 2 * after.n);
        let parents = (printed.iter().map(|parent| (0, parent.clone())))
            .chain(
                printed
                    .iter()
                    .flat_map(|(from, tiles)| tiles.turns().skip(1).map(|it| (turned, (*from, it)))),
            )
            .chain(unprinted.flat_map(|position| position.tiles.turns().map(|it| (unseen, (None, it)))));
        let last_printed: HashMap<&Tiles, usize> =
            prints[..index].iter().map(|print| &print.tiles).zip(0..).collect();

        let mut best: Option<(usize, Parent, Move)> = None;
        for (cost, parent) in parents.take(MOST_CELLS / after.values.len()) {
            if best.as_ref().is_some_and(|best| best.0 <= cost) {
                break;
            }
            for (towards, right) in parent.1.moves().filter(|(_, right)| right != after) {
                // The program has shown that it can make this move.
                let was_made = last_printed.get(&right).is_some_and(|&at| Some(at) > parent.0);
                let cost = cost + unlikeness(&parent.1, towards, &right, after) + 3 * usize::from(was_made);
                if best.as_ref().is_none_or(|best| cost < best.0) {
                    best = Some((cost, parent.clone(), towards));
                }
            }
        }
        let (cost, parent, towards) = best?;
        Some((self.stray(Kind::WrongStep, prints, index, &parent, towards)?, cost == 0))
    }

    /// The print at `index` as a right move from a position at the move limit.
    fn extra_step(&self, prints: &[Print], index: usize) -> Option<Stray<Origin>> {
        let after = &prints[index].tiles;
        let mut deepest = self.positions.all.iter().filter(|position| position.path.len() == self.max_moves);
        let unprinted = deepest
            .find(|position| position.tiles.leads_to(after))?
            .tiles
            .turns()
            .map(|turned| (None, turned));
        self.printed_before(prints, index).into_iter().chain(unprinted).find_map(|parent| {
            let (towards, _) = parent.1.moves().find(|(_, moved)| moved == after)?;
            self.stray(Kind::ExtraStep, prints, index, &parent, towards)
        })
    }

    /// The prints that lack tiles, unless the program prints its boards as it fills them.
    fn lacking_tiles(&self, prints: &[Print]) -> Vec<usize> {
        let is_light = |print: &Print| mass(&print.tiles) < self.mass;
        let grows = |pair: &[Print]| {
            let mut changed = pair[0].tiles.differences(&pair[1].tiles).peekable();
            is_light(&pair[0])
                && changed.peek().is_some()
                && changed.all(|cell| pair[0].tiles.values[cell] == 0)
        };
        let light: Vec<usize> = (0..prints.len()).filter(|&index| is_light(&prints[index])).collect();
        let is_filling = 8 * prints.windows(2).filter(|pair| grows(pair)).count() > light.len();
        if is_filling { Vec::new() } else { light }
    }

    /// Why the print at `index` cannot occur. The fault may lie in an earlier print.
    pub(super) fn explain(&self, prints: &[Print], index: usize) -> Option<Stray<Origin>> {
        if let Some(&earlier) = self.lacking_tiles(prints).first().filter(|&&earlier| earlier < index) {
            return Some(self.wrong_step(prints, earlier)?.0);
        }
        let (wrong, is_certain) = self.wrong_step(prints, index)?;
        if is_certain {
            return Some(wrong);
        }
        let turns: Vec<Tiles> = prints[index].tiles.turns().collect();
        let leads_here =
            |print: &Print| turns.iter().any(|after| unfinished::is_under_way(&print.tiles, after));
        let is_finished = |print: &Print| print.status != Status::Unfinished;
        // If the program went on from an unfinished move, then that move was finished, and wrongly.
        if !prints[..index].iter().any(|print| is_finished(print) && leads_here(print))
            && let Some(earlier) = prints[..index].iter().rposition(leads_here)
        {
            return Some(self.wrong_step(prints, earlier)?.0);
        }
        self.extra_step(prints, index).or(Some(wrong))
    }

    /// Of the first `count` prints, one that a known mistake makes from an earlier print, and no
    /// right move does. A double merge is the usual case: it makes in one move what takes two.
    pub(super) fn doubtful(&self, prints: &[Print], count: usize) -> Option<Stray<Origin>> {
        let start = &self.positions.all[0].tiles;
        let (mut seen, mut expected) = (HashSet::new(), HashSet::from([start.class()]));
        expected.extend(start.moves().map(|(_, moved)| moved.class()));
        let mut unexpected = Vec::new();
        for (index, print) in
            prints[..count].iter().enumerate().filter(|(_, print)| seen.insert(&print.tiles))
        {
            unexpected.extend((!expected.contains(&print.tiles.class())).then_some(index));
            expected.extend(print.tiles.moves().map(|(_, moved)| moved.class()));
        }
        // A board that lacks tiles is finished if the program moves it on.
        let moves_on =
            |pair: &[Print]| !pair[0].tiles.is_like(&pair[1].tiles) && pair[0].tiles.leads_to(&pair[1].tiles);
        let lacking = self.lacking_tiles(&prints[..count]);
        if lacking.iter().take(20).any(|&index| prints.get(index..index + 2).is_some_and(moves_on)) {
            return Some(self.wrong_step(prints, lacking[0])?.0);
        }
        let mut explained = unexpected.iter().take(6).map(|&index| {
            let (wrong, is_certain) = self.wrong_step(prints, index)?;
            let next = prints[index + 1..].iter().find(|print| print.status != Status::Unfinished);
            let is_finished_next = prints[index].status == Status::Unfinished
                && next.is_some_and(|next| next.tiles.is_like(&(&wrong.nearest.board).into()));
            (is_certain && !is_finished_next).then_some(wrong)
        });
        // A program that prints only some of its boards has unexpected ones that no mistake explains.
        let first = explained.next()??;
        let is_known_wrong = count < prints.len() && 2 * unexpected.len() <= seen.len();
        (is_known_wrong || explained.all(|it| it.is_some())).then_some(first)
    }

    /// From the print that is nearest to the answer, the move that leads on towards it.
    pub(super) fn missing(&self, prints: &[Print]) -> Option<Origin> {
        if self.positions.depth < self.max_moves || !prints.iter().all(Print::is_position) {
            return None;
        }
        let distances = self.positions.distances();
        let candidates = self.printed_before(prints, prints.len()).into_iter().rev().filter_map(|parent| {
            let at = self.positions.find(&parent.1)?;
            let position = &self.positions.all[at];
            let is_in_time = position.path.len().saturating_add(distances[at]) <= self.max_moves;
            is_in_time.then(|| (distances[at], position.tiles != parent.1, parent))
        });
        let (distance, _, parent) =
            candidates.min_by_key(|&(distance, is_turned, _)| (distance, is_turned))?;
        let is_nearer = |moved: &Tiles| self.positions.find(moved).is_some_and(|at| distances[at] < distance);
        let (towards, _) = parent.1.moves().find(|(_, moved)| is_nearer(moved))?;
        self.origin(prints, &parent, towards)
    }
}
