//! The known mistakes: for each its words, its traps, and the programs that make it.

use super::behaviour::{Behaviour, Depth, Gaps, Goal, Greedy, Merging, RULES, Scoring};
use super::restoring::Restoring;
use crate::diagnosis::mistakes::{Entry, mistakes_of};
use crate::game2048::Move::{Down, Left, Right, Up};
use crate::{Mistake, Wording};

/// Every known mistake. Together their traps tell any two apart, except for twins.
pub static MISTAKES: [&Mistake; CATALOG.len()] = mistakes_of(CATALOG);

/// Four, five and six moves each give another answer.
const LATE_MERGES: &str = "6\n0 2 0 0 4 2\n0 0 2 4 4 4\n0 0 4 2 2 2\n0 0 2 0 4 2\n0 4 0 4 2 4\n0 2 4 2 0 4\n";

pub static CATALOG: &[Entry<Behaviour>] = &[
    Entry {
        mistake: Mistake {
            id: "state-not-restored",
            en: Wording {
                title: "The board is not restored",
                explanation: "The next direction is tried on the board that the last one left, so the program plays more moves than it counts.",
                hint: "Give every move its own copy of the board, rows included.",
            },
            ko: Wording {
                title: "보드를 되돌리지 않음",
                explanation: "앞 방향을 시도하고 남은 보드에 다음 방향을 이어서 시도하므로, 실제로는 정해진 횟수보다 더 많이 움직입니다.",
                hint: "이동할 때마다 보드를 각 행까지 새로 복사해서 넘기세요.",
            },
            traps: &[
                "3\n8 0 2\n2 4 8\n0 8 2\n",
                "3\n2 0 0\n4 0 0\n0 2 0\n",
                "3\n4 0 0\n0 2 0\n4 0 0\n",
                "3\n2 0 64\n64 0 2\n2 4 8\n",
                "3\n4 4 8\n2 8 2\n4 4 4\n",
            ],
            twin: None,
        },
        variants: &[
            Behaviour { restoring: Restoring::Never, ..RULES },
            Behaviour { restoring: Restoring::OncePerCall, ..RULES },
            Behaviour { restoring: Restoring::FromGlobalBackup, ..RULES },
            Behaviour { restoring: Restoring::ByAlias, ..RULES },
            Behaviour { restoring: Restoring::NeverBetweenSequences, ..RULES },
        ],
    },
    Entry {
        mistake: Mistake {
            id: "max-only-on-merge",
            en: Wording {
                title: "Starting tiles never count",
                explanation: "The best is updated only at a merge, so a large tile that was there from the start is missed.",
                hint: "Start from the largest tile of the input, or read the whole board after the last move.",
            },
            ko: Wording {
                title: "처음 블록을 세지 않음",
                explanation: "블록이 합쳐질 때만 최댓값을 갱신해서, 처음부터 있던 큰 블록을 놓칩니다.",
                hint: "입력에서 가장 큰 블록으로 최댓값을 초기화하거나, 마지막 이동 뒤에 보드 전체를 확인하세요.",
            },
            traps: &["2\n0 4\n0 0\n"],
            twin: None,
        },
        variants: &[
            Behaviour { scoring: Scoring::AtMerges { initial: 0 }, ..RULES },
            Behaviour { scoring: Scoring::AtMerges { initial: 2 }, ..RULES },
        ],
    },
    Entry {
        mistake: Mistake {
            id: "max-only-at-full-depth",
            en: Wording {
                title: "A stuck board gives 0",
                explanation: "Moves that change nothing are skipped and the best is read only after the last move, which a stuck board never reaches.",
                hint: "Update the best on every board, the starting one included.",
            },
            ko: Wording {
                title: "움직일 수 없으면 0을 출력",
                explanation: "변화 없는 이동은 건너뛰면서 마지막 이동 뒤에만 최댓값을 확인하므로, 움직일 수 없는 보드에서는 답을 한 번도 갱신하지 않습니다.",
                hint: "처음 보드를 포함해 모든 보드에서 최댓값을 갱신하세요.",
            },
            traps: &["2\n2 4\n4 2\n"],
            twin: None,
        },
        variants: &[Behaviour { scoring: Scoring::AtFullDepth, ..RULES }],
    },
    Entry {
        mistake: Mistake {
            id: "merges-twice",
            en: Wording {
                title: "A tile merges twice",
                explanation: "A tile made in this move merges again, so 2 2 4 becomes 8 instead of 4 4.",
                hint: "Mark a merged tile, and leave it alone until the next move.",
            },
            ko: Wording {
                title: "한 블록이 두 번 합쳐짐",
                explanation: "이번 이동에서 만들어진 블록이 또 합쳐져서, 2 2 4가 4 4가 아니라 8이 됩니다.",
                hint: "합쳐진 블록을 표시해 두고, 그 이동이 끝날 때까지 다시 합치지 마세요.",
            },
            traps: &["3\n0 4 4\n0 0 0\n2 4 2\n"],
            twin: None,
        },
        variants: &[
            Behaviour { merging: Merging::AgainWithNext, ..RULES },
            Behaviour { merging: Merging::AgainWithEither, ..RULES },
            Behaviour { merging: Merging::UntilNothingChanges, ..RULES },
        ],
    },
    Entry {
        mistake: Mistake {
            id: "merges-from-far-end",
            en: Wording {
                title: "The wrong two tiles pair",
                explanation: "Of three equal tiles the two farthest from the wall pair, so 2 2 2 moved right becomes 0 4 2 instead of 0 2 4.",
                hint: "In each of the four directions, scan from the wall that the tiles slide towards.",
            },
            ko: Wording {
                title: "반대쪽부터 합침",
                explanation: "같은 블록 세 개 중 벽에서 먼 두 개가 합쳐져서, 2 2 2를 오른쪽으로 밀면 0 2 4가 아니라 0 4 2가 됩니다.",
                hint: "네 방향 모두, 이동하려는 쪽의 벽에서부터 차례로 살펴보세요.",
            },
            traps: &["3\n2 2 4\n2 4 2\n4 2 2\n"],
            twin: None,
        },
        variants: &[
            Behaviour { pairs_from_far_end: true, ..RULES },
            // Often one loop is copied for the opposite move.
            Behaviour { pairs_from_far_end: true, only_in: &[Down, Right], ..RULES },
            Behaviour { pairs_from_far_end: true, only_in: &[Up, Left], ..RULES },
            Behaviour { pairs_from_far_end: true, only_in: &[Up], ..RULES },
            Behaviour { pairs_from_far_end: true, only_in: &[Down], ..RULES },
            Behaviour { pairs_from_far_end: true, only_in: &[Left], ..RULES },
            Behaviour { pairs_from_far_end: true, only_in: &[Right], ..RULES },
        ],
    },
    Entry {
        mistake: Mistake {
            id: "no-merge-across-gaps",
            en: Wording {
                title: "No merge across a gap",
                explanation: "Tiles merge before they slide, so 2 0 2 becomes 2 2 instead of 4.",
                hint: "Drop the empty cells first, and then compare neighbours.",
            },
            ko: Wording {
                title: "빈칸 너머와 합치지 않음",
                explanation: "밀기 전에 먼저 합치기 때문에, 2 0 2가 4가 아니라 2 2가 됩니다.",
                hint: "빈칸을 먼저 없앤 다음에 이웃한 블록을 비교하세요.",
            },
            traps: &["3\n2 0 2\n2 0 0\n0 2 2\n"],
            twin: None,
        },
        variants: &[Behaviour { slides_before_merging: false, ..RULES }],
    },
    Entry {
        mistake: Mistake {
            id: "gaps-left-after-merge",
            en: Wording {
                title: "A merge leaves a gap",
                explanation: "Tiles do not slide again after merging, so 2 2 8 becomes 4 0 8 instead of 4 8 0.",
                hint: "Slide once more after merging, or write the tiles into a new row one by one.",
            },
            ko: Wording {
                title: "합친 자리에 빈칸이 남음",
                explanation: "합친 뒤에 다시 밀지 않아서, 2 2 8이 4 8 0이 아니라 4 0 8이 됩니다.",
                hint: "합친 다음 한 번 더 밀거나, 새 배열에 블록을 하나씩 채워 넣으세요.",
            },
            traps: &["3\n0 0 0\n8 2 2\n4 0 2\n"],
            twin: None,
        },
        variants: &[
            Behaviour { gaps: Gaps::LeftBehind, ..RULES },
            Behaviour { gaps: Gaps::LeftInFront, ..RULES },
        ],
    },
    Entry {
        mistake: Mistake {
            id: "wrong-move-count",
            en: Wording {
                title: "The wrong number of moves, or pruning that cuts too early",
                explanation: "The search stops after too few moves or one too many, after the other problem's limit, or after N moves. A pruning bound that is one move too tight gives the same answers as one move too few.",
                hint: "Check where the depth starts and when it stops: problem 12100 allows five moves, and 12094 ten. If you prune, allow for the largest tile to double once for each move that is left.",
            },
            ko: Wording {
                title: "이동 횟수가 틀리거나 가지치기를 너무 일찍 함",
                explanation: "몇 번 덜 또는 한 번 더 움직이거나, 다른 문제의 횟수나 N번만큼 움직입니다. 가지치기에서 남은 이동을 한 번 적게 계산해도, 한 번 덜 움직일 때와 답이 같습니다.",
                hint: "깊이의 시작값과 종료 조건을 확인하세요. 12100번은 5번, 12094번은 10번까지 움직입니다. 가지치기를 한다면, 이동이 k번 남았을 때 가장 큰 블록이 2^k배까지 커질 수 있음을 반영하세요.",
            },
            traps: &[LATE_MERGES, "3\n4 0 0\n8 2 0\n0 0 4\n"],
            twin: None,
        },
        variants: &[
            // Also a bound with one doubling too few: a branch then survives only if it can win
            // without the last move, and none survives to make that move.
            Behaviour { depth: Depth::Fewer(1), ..RULES },
            // On a few boards a shallow search answers like a greedy one, and must not get its name.
            Behaviour { depth: Depth::Fewer(2), ..RULES },
            Behaviour { depth: Depth::Fewer(3), ..RULES },
            Behaviour { depth: Depth::OneMore, ..RULES },
            Behaviour { depth: Depth::OtherProblem, ..RULES },
            Behaviour { depth: Depth::BoardSize, ..RULES },
        ],
    },
    Entry {
        mistake: Mistake {
            id: "never-repeats-direction",
            en: Wording {
                title: "A direction is never repeated",
                explanation: "The same direction is never tried twice in a row, although the second move can merge what the first one made.",
                hint: "Try all four directions at every step; skip a move only if it changes nothing.",
            },
            ko: Wording {
                title: "같은 방향을 연달아 쓰지 않음",
                explanation: "같은 방향을 연달아 시도하지 않지만, 첫 이동으로 생긴 블록이 두 번째 이동에서 합쳐질 수 있습니다.",
                hint: "매번 네 방향을 모두 시도하고, 보드가 그대로인 이동만 건너뛰세요.",
            },
            traps: &["3\n0 2 4\n8 4 4\n4 4 4\n"],
            twin: None,
        },
        variants: &[Behaviour { repeats_moves: false, ..RULES }],
    },
    Entry {
        mistake: Mistake {
            id: "greedy",
            en: Wording {
                title: "Only the best-looking move",
                explanation: "Only the move that looks best now is followed, although a quiet move can lead to a larger tile.",
                hint: "Try every line of moves: five moves make only 1,024.",
            },
            ko: Wording {
                title: "당장 좋은 이동만 선택",
                explanation: "지금 가장 좋아 보이는 이동만 따라가지만, 당장은 이득이 없는 이동이 더 큰 블록으로 이어질 수 있습니다.",
                hint: "가능한 이동 순서를 모두 시도하세요. 5번 이동이면 1,024가지뿐입니다.",
            },
            traps: &[
                "3\n0 0 16\n0 2 4\n0 16 0\n",
                "2\n0 4\n2 2\n",
                "2\n0 2\n2 4\n",
                "3\n0 0 0\n8 0 0\n0 2 8\n",
            ],
            twin: None,
        },
        variants: &[
            Behaviour { greedy: Some(Greedy { goal: Goal::LargestTile, must_change: false }), ..RULES },
            Behaviour { greedy: Some(Greedy { goal: Goal::LargestTile, must_change: true }), ..RULES },
            Behaviour { greedy: Some(Greedy { goal: Goal::FewestTiles, must_change: false }), ..RULES },
            Behaviour { greedy: Some(Greedy { goal: Goal::FewestTiles, must_change: true }), ..RULES },
            Behaviour { greedy: Some(Greedy { goal: Goal::MostPoints, must_change: false }), ..RULES },
            Behaviour { greedy: Some(Greedy { goal: Goal::MostPoints, must_change: true }), ..RULES },
        ],
    },
];
