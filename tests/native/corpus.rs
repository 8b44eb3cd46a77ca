//! The judge, on the recordings of `tests/corpus`. Its README has the format.

use std::collections::HashMap;
use std::sync::LazyLock;

use tileshark::diagnosis::judge::{Finding, Kind};
use tileshark::{game2048, shark};

struct Case {
    name: String,
    board: String,
    max_moves: usize,
    line: u32,
    expectation: String,
    printed: Option<i32>,
    sightings: String,
}

/// A finding of either puzzle: positions in plain numbers, and steps by name.
type Plain = Finding<Vec<u32>, String>;

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/target/corpus");
    let files = std::fs::read_dir(folder).expect("`node scripts/corpus.js` has recorded the corpus");
    let read = |text: String| {
        let mut lines = text.splitn(7, '\n').map(str::to_owned);
        let mut next = || lines.next().unwrap();
        Case {
            name: next(),
            board: next().replace(" / ", "\n"),
            max_moves: next().parse().unwrap(),
            line: next().parse().unwrap(),
            expectation: next(),
            printed: next().parse().ok(),
            sightings: next(),
        }
    };
    files.map(|file| read(std::fs::read_to_string(file.unwrap().path()).unwrap())).collect()
});

fn plain<S>(finding: Finding<Vec<u32>, S>, name: impl Fn(&S) -> String) -> Plain {
    let Finding { kind, function, line, region, call_line, write_line, variable, stage, sums, .. } = finding;
    let Finding { before, yours, right, .. } = finding;
    let (path, step) = (finding.path.iter().map(&name).collect(), finding.step.as_ref().map(&name));
    Plain {
        kind,
        function,
        line,
        region,
        call_line,
        write_line,
        variable,
        path,
        step,
        stage,
        before,
        yours,
        right,
        sums,
    }
}

impl Case {
    fn sea(&self) -> Option<shark::Board> {
        self.name.contains("/shark/").then(|| self.board.parse().unwrap())
    }

    fn tiles(&self) -> game2048::Board {
        self.board.parse().unwrap()
    }

    fn answer(&self) -> i32 {
        let answer = self
            .sea()
            .map_or_else(|| self.tiles().solve(self.max_moves).unwrap().answer, |it| it.solve().answer);
        answer.try_into().unwrap()
    }

    fn judge(&self, sightings: &str, printed: Option<i32>) -> Option<Plain> {
        let Some(sea) = self.sea() else {
            let finding = self.tiles().judge(sightings, printed, self.max_moves)?;
            assert!(self.tiles().replay(&finding.path).is_ok(), "{}", self.name);
            return Some(plain(finding, ToString::to_string));
        };
        let finding = sea.judge(sightings, printed)?.map_positions(|picture| picture.cells.to_vec());
        Some(plain(finding, |fish| fish.number().to_string()))
    }

    /// As for a program that is known to be wrong, whatever it prints on this board.
    fn finding(&self, sightings: &str) -> Option<Plain> {
        self.judge(sightings, self.printed.filter(|&printed| printed != self.answer()))
    }

    fn is_as_expected(&self, finding: Option<&Plain>) -> bool {
        let mut words = self.expectation.split(' ');
        let kinds: Vec<_> = words.next().unwrap().split('|').map(|kind| kind.replace('-', "")).collect();
        let Some(finding) = finding else { return kinds.contains(&"nothing".to_owned()) };
        let holds = |word: &str| match word.split_once('=') {
            Some(("function", name)) => finding.function.as_deref() == Some(name),
            Some(("variable", name)) => finding.variable.as_deref() == Some(name),
            Some(("step", name)) => finding.step.as_deref() == Some(name),
            Some(("stage", name)) => {
                finding.stage.is_some_and(|it| format!("{it:?}").eq_ignore_ascii_case(name))
            }
            _ => word == "alone" && finding.region == (self.line, self.line),
        };
        let region = finding.region.0..=finding.region.1;
        kinds.contains(&format!("{:?}", finding.kind).to_lowercase())
            && region.contains(&self.line)
            && region.contains(&finding.line)
            && words.all(holds)
    }
}

fn cases(are_right: bool) -> Vec<&'static Case> {
    let found: Vec<_> = CASES.iter().filter(|case| (case.expectation == "right") == are_right).collect();
    assert!(found.len() >= 10, "the corpus is missing");
    found
}

/// Reports all cases that fail, and not only the first.
fn assert_each(cases: Vec<&Case>, fault: impl Fn(&Case) -> Option<String>) {
    let faults: Vec<_> =
        cases.iter().filter_map(|case| Some(format!("{}: {}", case.name, fault(case)?))).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn wrong_programs_get_the_expected_finding() {
    assert_each(cases(false), |case| {
        let finding = case.finding(&case.sightings);
        (!case.is_as_expected(finding.as_ref()))
            .then(|| format!("{} on line {}, not {finding:?}", case.expectation, case.line))
    });
}

#[test]
fn right_programs_get_none_whole_or_cut_short() {
    assert_each(cases(true), |case| {
        assert_eq!(case.printed, Some(case.answer()), "{}", case.name);
        // Even when told that the answer was wrong, the judge does not take what it missed for a fault.
        let cuts = [10, 37, 80].map(|percent| {
            let end = case.sightings[..case.sightings.len() * percent / 100].rfind('\u{1e}').unwrap_or(0);
            case.judge(&format!("{}\u{1e}cut\n", &case.sightings[..end]), Some(case.answer() - 1))
        });
        let wholes = [case.printed, None].map(|printed| case.judge(&case.sightings, printed));
        let lied_to =
            case.judge(&case.sightings, Some(case.answer() - 1)).filter(|it| it.kind != Kind::WrongScore);
        cuts.into_iter().chain(wholes).chain([lied_to]).flatten().next().map(|finding| format!("{finding:?}"))
    });
}

#[test]
fn pictures_were_held_and_differ() {
    assert_each(cases(false), |case| {
        let Finding { before, yours, right, .. } = case.finding(&case.sightings)?;
        if yours.is_some() && yours == right {
            return Some("yours is right".to_owned());
        }
        // Python's sightings spell every cell out.
        let is_spelled = case.sea().is_none() && case.name.contains(".py");
        let rows = |tiles: &Vec<u32>| {
            format!("{:?}", Vec::from_iter(tiles.chunks(case.tiles().size()))).replace(' ', "")
        };
        before
            .iter()
            .chain(&yours)
            .filter(|_| is_spelled)
            .map(rows)
            .find(|rows| !case.sightings.contains(rows))
    });
}

#[test]
fn a_trail_is_right_until_its_last_visit() {
    assert_each(CASES.iter().collect(), |case| {
        let (differs, is_whole): (Vec<_>, _) = if let Some(sea) = case.sea() {
            let trail = sea.trail(&case.sightings)?;
            let fish = |picture: &tileshark::diagnosis::judge::Picture| {
                Vec::from_iter(picture.cells.into_iter().step_by(2))
            };
            (trail.visits.iter().map(|it| fish(&it.yours) != fish(&it.right)).collect(), trail.is_whole)
        } else {
            let trail = case.tiles().trail(&case.sightings, case.max_moves)?;
            (trail.visits.iter().map(|it| it.yours != it.right).collect(), trail.is_whole)
        };
        let is_right = case.expectation == "right";
        let early = &differs[..differs.len() - usize::from(!is_whole)];
        (early.contains(&true) || is_right && !is_whole).then(|| format!("{differs:?}, whole: {is_whole}"))
    });
}

/// Blank lines and comments move each line down, and keep their order.
#[test]
fn layout_and_names_change_no_finding() {
    assert_each(cases(false), |case| {
        let mut random = fastrand::Rng::with_seed(case.line.into());
        let mut lines = vec![0];
        for _ in 0..200 {
            lines.push(lines[lines.len() - 1] + random.u32(1..8));
        }
        let moved = |line: u32| lines[line as usize];
        let mut names: HashMap<String, String> = HashMap::new();
        let mut renamed = |name: &str| match name.starts_with('<') {
            true => name.to_owned(),
            false => names.entry(name.to_owned()).or_insert_with(|| format!("n{}", random.u64(..))).clone(),
        };

        let mut sightings = String::new();
        for sighting in case.sightings.split('\u{1e}').skip(1) {
            let mut fields = sighting.lines().next().unwrap().split(' ');
            let word = fields.next().unwrap();
            sightings += &format!("\u{1e}{word}");
            for (index, field) in fields.enumerate() {
                sightings.push(' ');
                sightings += &match (word, index) {
                    (_, 0) | ("call" | "loop", 1) => moved(field.parse().unwrap()).to_string(),
                    ("call" | "print", _) | ("local" | "global", 1) => renamed(field),
                    _ => field.to_owned(),
                };
            }
            sightings.push('\n');
        }

        let expected = case.finding(&case.sightings).map(|it| Plain {
            line: moved(it.line),
            region: (moved(it.region.0), moved(it.region.1)),
            call_line: it.call_line.map(moved),
            write_line: it.write_line.map(moved),
            function: it.function.as_deref().map(&mut renamed),
            variable: it.variable.as_deref().map(&mut renamed),
            ..it
        });
        let found = case.finding(&sightings);
        (found != expected).then(|| format!("{found:?} is not {expected:?}"))
    });
}
