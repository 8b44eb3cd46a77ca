//! Finds the grids of fish among a program's variables.

use std::collections::HashMap;

use super::super::recording::{Moment, Recording, Variable};
use super::super::value::Path;
use super::tables::{Column, Meaning, Table};
use crate::diagnosis::positions::hunts::{Grid, Round, agrees, distance};
use crate::shark::Sea;

/// The input is read within this many writes of a list.
const FIRST_WRITES: usize = 600;

/// A variable with a grid that it did not have just before.
pub struct Sighting<'a> {
    pub at: Moment,
    pub variable: Variable<'a>,
    /// Whether the grid is only a part of the variable, as in a queue.
    pub is_part: bool,
    pub grid: Grid,
    pub previous: Option<Grid>,
}

impl Sighting<'_> {
    /// Whether this is a small change to a grid that showed the sea until now.
    pub fn leaves(&self, sea: &Sea) -> bool {
        let was_there = |previous| agrees(&previous, sea) && distance(&previous, &self.grid) <= 3;
        self.previous.is_some_and(was_there) && !agrees(&self.grid, sea)
    }
}

/// The sightings of the first kind of table in which a fish swims, in order of time. A list of the fish
/// passes for cells until it is sorted, and for a map if it has their places, so those kinds come last.
pub fn find<'a>(recording: &Recording<'a>, first: &Round) -> Vec<Sighting<'a>> {
    let columns = columns_of_fish(recording, first);
    let kinds = Table::all().filter(|table| table.is_by_cell());
    let of_kind = |table| columns.iter().copied().filter(|column| column.table == table).collect::<Vec<_>>();
    let mut kinds = kinds
        .map(of_kind)
        .filter(|columns| !columns.is_empty())
        .map(|columns| read(recording, first, &columns));
    kinds.find(|sightings| sightings.iter().any(|it| it.leaves(first.start()))).unwrap_or_default()
}

fn read<'a>(recording: &Recording<'a>, first: &Round, columns: &[Column]) -> Vec<Sighting<'a>> {
    let rounds = first.clone().with_descendants();
    // With few fish left, a grid of directions could agree by chance.
    let seas: Vec<_> = rounds
        .iter()
        .filter(|round| round.eaten.len() < 10)
        .flat_map(|round| [round.start(), round.end()])
        .collect();
    let lists = || recording.writes.iter().filter(|write| write.is_list());

    // A variable is a grid of fish if, in any call, it ever holds a true sea.
    let mut column_of: HashMap<_, Column> = HashMap::new();
    for write in lists() {
        write.value().each_list(&mut |path, list| {
            let slot = (recording.slot(write.variable), path);
            if list.items().len() < 4 || column_of.contains_key(&slot) {
                return;
            }
            let shows_a_sea = |column: &&Column| {
                let grid = column.grid(&column.table.read(list));
                grid.iter().flatten().count() > 6 && seas.iter().any(|sea| agrees(&grid, sea))
            };
            column_of.extend(columns.iter().find(shows_a_sea).map(|&column| (slot, column)));
        });
    }

    let mut held: HashMap<(Variable, Path), Grid> = HashMap::new();
    let mut sightings = Vec::new();
    for write in lists() {
        write.value().each_list(&mut |path, list| {
            let Some(column) = column_of.get(&(recording.slot(write.variable), path)) else { return };
            let grid = column.grid(&column.table.read(list));
            let previous = held.insert((write.variable, path), grid);
            if previous != Some(grid) {
                sightings.push(Sighting {
                    at: write.at,
                    variable: write.variable,
                    is_part: path != Path::default(),
                    grid,
                    previous,
                });
            }
        });
    }
    sightings
}

/// The columns in which the fish of the input turn up.
fn columns_of_fish(recording: &Recording, first: &Round) -> Vec<Column> {
    let mut found = Vec::new();
    for write in recording.writes.iter().filter(|write| write.is_list()).take(FIRST_WRITES) {
        write.value().each_list(&mut |_, list| {
            for table in Table::all().filter(|table| table.is_by_cell() && list.items().len() >= 4) {
                let entries = table.read(list);
                for column in Column::all(table).filter(|column| matches!(column.meaning, Meaning::Fish(_))) {
                    if column.agrees(&entries, first.start()) && !found.contains(&column) {
                        found.push(column);
                    }
                }
            }
        });
    }

    found
}
