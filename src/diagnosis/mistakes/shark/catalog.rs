//! The known mistakes: for each its words, its traps, and the programs that make it.

use super::behaviour::Directions::{Copied, LeftInCells, TurnForgotten};
use super::behaviour::PreySearch::Once;
use super::behaviour::Unrestored::{self, AllButThePrey, Everything, OwnBite, OwnRound, SharedFish, Sum};
use super::behaviour::Variant::{self, Copies, Undoes};
use super::behaviour::{Behaviour, Blocked, FULL_UNDO, RULES, Reach, SwimOrder, Undo};
use crate::diagnosis::mistakes::{Entry, mistakes_of};
use crate::{Mistake, Wording};

/// Every known mistake. Together their traps tell any two apart, except for twins.
pub static MISTAKES: [&Mistake; CATALOG.len()] = mistakes_of(CATALOG);

const WHOLE_FISH: Unrestored = SharedFish { turns: true, bites: true };

pub static CATALOG: &[Entry<Variant>] = &[
    Entry {
        mistake: Mistake {
            id: "state-not-restored",
            en: Wording {
                title: "The sea is not restored",
                explanation: "One branch's swims, turns or bites leak into the next branch.",
                hint: "Give every bite its own deep copy of the grid, the fish and their directions.",
            },
            ko: Wording {
                title: "상태를 되돌리지 않음",
                explanation: "한 분기에서 일어난 이동, 회전, 잡아먹기가 다음 분기에 그대로 남습니다.",
                hint: "상어가 먹을 때마다 격자와 물고기, 방향까지 깊은 복사를 해서 넘기세요.",
            },
            traps: &[
                "7 5 1 1 11 8 9 4\n5 6 3 6 14 7 13 1\n2 4 15 3 12 7 16 8\n4 8 8 8 10 8 6 1\n",
                "13 5 10 3 11 8 4 8\n8 2 6 1 5 1 15 3\n2 6 3 6 14 4 9 8\n16 7 7 7 12 7 1 5\n",
            ],
            twin: None,
        },
        variants: &[
            Copies(Behaviour { unrestored: Everything, ..RULES }),
            Copies(Behaviour { unrestored: Everything, prey_search: Once { empty_mark: 0 }, ..RULES }),
            Copies(Behaviour { unrestored: Everything, prey_search: Once { empty_mark: -1 }, ..RULES }),
            Copies(Behaviour { unrestored: AllButThePrey, ..RULES }),
            Copies(Behaviour { unrestored: WHOLE_FISH, ..RULES }),
            Copies(Behaviour { unrestored: WHOLE_FISH, prey_search: Once { empty_mark: 0 }, ..RULES }),
            Copies(Behaviour { unrestored: WHOLE_FISH, prey_search: Once { empty_mark: -1 }, ..RULES }),
            Copies(Behaviour { unrestored: SharedFish { turns: true, bites: false }, ..RULES }),
            Copies(Behaviour { unrestored: SharedFish { turns: false, bites: true }, ..RULES }),
            Copies(Behaviour { unrestored: OwnBite, ..RULES }),
            Copies(Behaviour { unrestored: OwnRound, prey_search: Once { empty_mark: 0 }, ..RULES }),
            Copies(Behaviour { unrestored: Sum, ..RULES }),
            Undoes(Undo { restores_map: false, restores_list: false, ..FULL_UNDO }),
            Undoes(Undo { backup_is_global: true, ..FULL_UNDO }),
            Undoes(Undo { restores_list: false, ..FULL_UNDO }),
            Undoes(Undo { revives_prey: false, ..FULL_UNDO }),
            Undoes(Undo { returns_prey: false, ..FULL_UNDO }),
        ],
    },
    // If no fish enters an empty cell, the empty cells are just those that the shark has left.
    // So this is the same program as one that never clears the shark's cell.
    Entry {
        mistake: Mistake {
            id: "fish-avoid-empty-cells",
            en: Wording {
                title: "Fish avoid empty cells",
                explanation: "A fish turns away from an empty cell as if it were a wall.",
                hint: "Let only the edge and the shark block a fish, and give the shark and an empty cell different marks.",
            },
            ko: Wording {
                title: "물고기가 빈칸을 피함",
                explanation: "물고기가 빈칸을 벽처럼 여기고 방향을 돌립니다.",
                hint: "경계와 상어만 물고기를 막도록 하고, 상어와 빈칸은 서로 다른 값으로 표시하세요.",
            },
            traps: &["1 7 13 2 10 4 5 1\n8 3 14 4 3 8 11 4\n15 4 6 6 7 2 12 5\n4 7 2 7 16 7 9 7\n"],
            twin: Some("shark-cell-not-cleared"),
        },
        variants: &[Copies(Behaviour { enters_empty_cells: false, ..RULES })],
    },
    Entry {
        mistake: Mistake {
            id: "shark-stops-at-gap",
            en: Wording {
                title: "The shark stops at a gap",
                explanation: "The shark does not look past an empty cell, so it misses the fish behind it.",
                hint: "At an empty cell go on to the next one (continue, not break).",
            },
            ko: Wording {
                title: "상어가 빈칸에서 멈춤",
                explanation: "상어가 빈칸 너머를 보지 않아서 그 뒤의 물고기를 놓칩니다.",
                hint: "빈칸을 만나면 break가 아니라 continue로 다음 칸을 살펴보세요.",
            },
            traps: &["6 7 11 1 5 1 7 7\n1 8 8 5 3 1 15 8\n13 7 4 6 9 1 12 6\n14 6 10 2 2 6 16 3\n"],
            twin: None,
        },
        variants: &[Copies(Behaviour { reach: Reach::UpToAGap, ..RULES })],
    },
    Entry {
        mistake: Mistake {
            id: "shark-one-cell",
            en: Wording {
                title: "The shark goes one cell only",
                explanation: "The shark tries only the next cell, although it may go any distance.",
                hint: "Try the cells one, two and three steps ahead.",
            },
            ko: Wording {
                title: "상어가 한 칸만 이동",
                explanation: "상어는 여러 칸을 갈 수 있는데 바로 앞 칸만 시도합니다.",
                hint: "한 칸, 두 칸, 세 칸 앞을 모두 시도하세요.",
            },
            traps: &["2 7 11 2 1 7 13 8\n4 8 16 8 15 2 9 8\n10 7 7 3 3 3 5 3\n8 8 12 1 6 5 14 1\n"],
            twin: None,
        },
        variants: &[Copies(Behaviour { reach: Reach::OneCell, ..RULES })],
    },
    Entry {
        mistake: Mistake {
            id: "shark-cell-not-cleared",
            en: Wording {
                title: "The shark's old cell still blocks",
                explanation: "A cell that the shark has left still blocks the fish.",
                hint: "Mark the old cell as empty when the shark moves on.",
            },
            ko: Wording {
                title: "상어가 떠난 칸을 비우지 않음",
                explanation: "상어가 이미 떠난 칸이 계속 물고기를 막습니다.",
                hint: "상어가 이동할 때 원래 있던 칸을 빈칸으로 바꾸세요.",
            },
            traps: &["4 7 10 2 14 6 7 5\n13 8 8 8 1 4 5 8\n9 1 3 8 15 7 12 8\n16 7 2 2 11 4 6 1\n"],
            twin: Some("fish-avoid-empty-cells"),
        },
        variants: &[
            Copies(Behaviour { blocked: Blocked::EveryCellOfTheHunt, ..RULES }),
            Copies(Behaviour { blocked: Blocked::FirstCellToo, ..RULES }),
        ],
    },
    Entry {
        mistake: Mistake {
            id: "turns-clockwise",
            en: Wording {
                title: "Fish turn clockwise",
                explanation: "A blocked fish turns clockwise instead of counter-clockwise.",
                hint: "Directions 1 to 8 already run counter-clockwise, so a turn adds 1.",
            },
            ko: Wording {
                title: "물고기가 시계 방향으로 회전",
                explanation: "막힌 물고기가 반시계 방향이 아니라 시계 방향으로 돕니다.",
                hint: "방향 1~8이 이미 반시계 순서이므로, 회전할 때는 1을 더하세요.",
            },
            traps: &["1 5 7 1 6 1 13 3\n9 8 16 2 14 7 12 4\n3 2 8 3 2 4 15 5\n4 6 11 5 10 5 5 5\n"],
            twin: None,
        },
        variants: &[Copies(Behaviour { turns_clockwise: true, ..RULES })],
    },
    Entry {
        mistake: Mistake {
            id: "turn-not-kept",
            en: Wording {
                title: "A turn is forgotten",
                explanation: "A fish swims the way it turned to, but then faces its old direction again.",
                hint: "Store the new direction with the fish before it swims.",
            },
            ko: Wording {
                title: "회전한 방향을 저장하지 않음",
                explanation: "물고기가 회전한 방향으로 이동하고도 원래 방향을 그대로 가지고 있습니다.",
                hint: "이동하기 전에 바뀐 방향을 물고기에 저장하세요.",
            },
            traps: &[
                "14 7 6 8 15 8 4 7\n2 1 16 6 8 1 13 7\n11 6 12 3 9 6 3 8\n10 4 7 1 1 8 5 4\n",
                "3 7 7 1 12 4 15 4\n8 1 13 7 4 1 1 8\n10 4 14 5 5 1 9 7\n6 7 2 5 16 1 11 6\n",
            ],
            twin: None,
        },
        variants: &[
            Copies(Behaviour {
                directions_in_moves: TurnForgotten,
                directions_in_swaps: TurnForgotten,
                ..RULES
            }),
            Copies(Behaviour { directions_in_moves: TurnForgotten, ..RULES }),
        ],
    },
    Entry {
        mistake: Mistake {
            id: "swap-leaves-directions",
            en: Wording {
                title: "Directions stay in the cells",
                explanation: "Two fish change places, but their directions do not go with them.",
                hint: "Swap the number and the direction together.",
            },
            ko: Wording {
                title: "방향을 함께 바꾸지 않음",
                explanation: "두 물고기가 자리를 바꿀 때 방향은 따라가지 않고 칸에 남습니다.",
                hint: "번호와 방향을 함께 맞바꾸세요.",
            },
            traps: &["11 5 13 7 1 7 7 6\n3 8 5 2 8 8 2 6\n14 5 9 4 10 4 12 2\n15 2 16 1 6 7 4 3\n"],
            twin: None,
        },
        variants: &[
            Copies(Behaviour { directions_in_moves: LeftInCells, directions_in_swaps: LeftInCells, ..RULES }),
            Copies(Behaviour { directions_in_swaps: LeftInCells, ..RULES }),
            Copies(Behaviour { directions_in_moves: Copied, directions_in_swaps: Copied, ..RULES }),
        ],
    },
    Entry {
        mistake: Mistake {
            id: "grid-order",
            en: Wording {
                title: "Fish swim in reading order",
                explanation: "The fish swim in the order of their cells, not of their numbers.",
                hint: "Loop over the numbers 1 to 16, and look up where each fish is at its turn.",
            },
            ko: Wording {
                title: "칸 순서대로 이동",
                explanation: "물고기가 번호 순서가 아니라 칸 순서대로 움직입니다.",
                hint: "1번부터 16번까지 돌면서, 차례가 된 물고기의 현재 위치를 찾으세요.",
            },
            traps: &["16 7 15 1 1 7 2 8\n10 1 4 6 7 2 11 7\n9 7 3 1 5 3 13 1\n8 4 14 6 12 3 6 7\n"],
            twin: None,
        },
        variants: &[
            Copies(Behaviour { swim_order: SwimOrder::EachCell, ..RULES }),
            Copies(Behaviour { swim_order: SwimOrder::EachCellOnce, ..RULES }),
            Copies(Behaviour { swim_order: SwimOrder::ListedByCell, ..RULES }),
        ],
    },
    Entry {
        mistake: Mistake {
            id: "first-fish-not-counted",
            en: Wording {
                title: "The first fish is not counted",
                explanation: "The fish in the top-left cell is left out of the sum.",
                hint: "Start the sum with that fish's number.",
            },
            ko: Wording {
                title: "첫 물고기를 더하지 않음",
                explanation: "왼쪽 위 칸에서 먹은 물고기가 합에서 빠집니다.",
                hint: "그 물고기의 번호에서부터 합을 시작하세요.",
            },
            traps: &["6 7 11 3 15 1 13 8\n8 8 9 8 4 6 1 8\n5 2 3 2 10 6 2 6\n16 7 12 6 7 2 14 5\n"],
            twin: None,
        },
        variants: &[Copies(Behaviour { counts_first_fish: false, ..RULES })],
    },
    Entry {
        mistake: Mistake {
            id: "greedy",
            en: Wording {
                title: "Always the largest fish",
                explanation: "The shark always takes the largest fish in sight, although a smaller one can lead to more.",
                hint: "Try every fish in sight, and keep the best total.",
            },
            ko: Wording {
                title: "가장 큰 물고기만 먹음",
                explanation: "상어가 항상 보이는 것 중 가장 큰 물고기를 먹지만, 작은 물고기를 먹어야 합이 더 커질 수 있습니다.",
                hint: "먹을 수 있는 물고기를 모두 시도하고 가장 큰 합을 고르세요.",
            },
            traps: &["3 7 1 7 9 4 8 7\n2 4 10 8 16 5 14 8\n12 1 15 4 7 6 6 7\n13 6 4 3 11 2 5 8\n"],
            twin: None,
        },
        variants: &[Copies(Behaviour { reach: Reach::LargestFish, ..RULES })],
    },
];
