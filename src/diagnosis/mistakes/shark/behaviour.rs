//! What a shark program does, choice by choice. [`RULES`] and [`FULL_UNDO`] make every choice rightly.

/// The two usual solutions.
#[derive(Debug)]
pub enum Variant {
    /// It keeps a grid of fish with their directions, and copies it for each bite.
    Copies(Behaviour),
    /// It keeps one map and a list of fish, and undoes each branch.
    Undoes(Undo),
}

#[derive(Clone, Copy, Debug)]
pub struct Behaviour {
    pub swim_order: SwimOrder,
    pub turns_clockwise: bool,
    pub enters_empty_cells: bool,
    pub blocked: Blocked,
    /// When a fish swims into an empty cell.
    pub directions_in_moves: Directions,
    /// When two fish change places.
    pub directions_in_swaps: Directions,

    pub reach: Reach,
    pub prey_search: PreySearch,
    pub unrestored: Unrestored,
    pub counts_first_fish: bool,
}

pub const RULES: Behaviour = Behaviour {
    swim_order: SwimOrder::ByNumber,
    turns_clockwise: false,
    enters_empty_cells: true,
    blocked: Blocked::SharkCell,
    directions_in_moves: Directions::Carried,
    directions_in_swaps: Directions::Carried,
    reach: Reach::AnyDistance,
    prey_search: PreySearch::BeforeEachBite,
    unrestored: Unrestored::Nothing,
    counts_first_fish: true,
};

#[derive(Clone, Copy, Debug)]
pub enum SwimOrder {
    ByNumber,
    /// Whatever is in each cell swims, so a fish may swim twice or not at all.
    EachCell,
    /// The same, but it skips a fish that has swum.
    EachCellOnce,
    /// The fish are listed in reading order first.
    ListedByCell,
}

/// The cells that fish may not enter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blocked {
    SharkCell,
    FirstCellToo,
    EveryCellOfTheHunt,
}

/// What a swim does with the directions in its two cells.
#[derive(Clone, Copy, Debug)]
pub enum Directions {
    Carried,
    /// The swimmer faces the way that it did before it turned.
    TurnForgotten,
    LeftInCells,
    /// The swimmer takes its direction along, and leaves a copy behind.
    Copied,
}

/// Which cells ahead the shark tries.
#[derive(Clone, Copy, Debug)]
pub enum Reach {
    AnyDistance,
    UpToAGap,
    OneCell,
    LargestFish,
}

/// When the program looks for prey. It matters only if the grid changes between two bites.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PreySearch {
    BeforeEachBite,
    /// Prey that is gone by its turn adds the mark of an empty cell to the sum.
    Once {
        empty_mark: i32,
    },
}

/// What one branch of the search leaves changed for the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unrestored {
    Nothing,
    Everything,
    /// Only the eaten fish is put back.
    AllButThePrey,
    /// The rows are copied, but the fish in them are shared, and keep these changes.
    SharedFish {
        turns: bool,
        bites: bool,
    },
    /// The prey is removed before the copy is made.
    OwnBite,
    /// One copy is made before the loop over the prey, so a bite and its swims stay.
    OwnRound,
    /// Each prey is added to the same sum.
    Sum,
}

/// What a program that undoes puts back.
#[derive(Clone, Copy, Debug)]
pub struct Undo {
    /// After each bite: the prey lives again in the list.
    pub revives_prey: bool,
    /// After each bite: the prey is on the map again.
    pub returns_prey: bool,
    /// At the end of a call, from the backup made before the swims.
    pub restores_map: bool,
    pub restores_list: bool,
    /// A global backup is overwritten by deeper calls.
    pub backup_is_global: bool,
}

pub const FULL_UNDO: Undo = Undo {
    revives_prey: true,
    returns_prey: true,
    restores_map: true,
    restores_list: true,
    backup_is_global: false,
};
