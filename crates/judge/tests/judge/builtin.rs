use banrye_judge::builtin::{self, Builtin};
use banrye_judge::problem::Problem;
use banrye_shape::{Size, Value};

#[test]
fn samples_are_valid_and_have_their_answers() {
    for (builtin, samples) in builtin::ALL.into_iter().zip([6, 1, 2]) {
        let problem = Problem::builtin(builtin).unwrap();
        assert_eq!(problem.samples.len(), samples);
        for sample in &problem.samples {
            let (input, output) = sample.load().unwrap();
            let reading = problem
                .validate(problem.described().unwrap(), &input)
                .unwrap();
            assert_eq!(
                builtin.answer(&reading.input).trim(),
                output.unwrap().trim()
            );
        }
    }
}

#[test]
fn generated_mazes_are_valid_and_mostly_depend_on_their_traps() {
    let problem = Problem::builtin(&builtin::Maze).unwrap();
    let description = problem.described().unwrap();
    for (size, count) in [(Size::Small, 2000), (Size::Medium, 200), (Size::Max, 20)] {
        let depends = |&seed: &u64| {
            let maze = problem.generate(seed, size).unwrap();
            assert_eq!(
                problem
                    .validate(description, &description.shape.print(&maze))
                    .unwrap()
                    .unusual,
                []
            );
            let without_traps: Value = maze.items()[..4]
                .iter()
                .cloned()
                .chain([Vec::new().into()])
                .collect();
            builtin::Maze.answer(&maze) != builtin::Maze.answer(&without_traps)
        };
        assert!(
            (0..count).filter(depends).count() as u64 >= count * 3 / 4,
            "{size:?}"
        );
    }
}

#[test]
fn corner_cases_and_worst_cases_are_valid_and_in_no_open_corner() {
    for builtin in builtin::ALL {
        let problem = Problem::builtin(builtin).unwrap();
        let description = problem.described().unwrap();
        let corners = problem
            .corners
            .iter()
            .map(|corner| corner.load().unwrap().0);
        let worst = builtin
            .worst_cases(&description.shape)
            .into_iter()
            .map(|(_, input)| description.shape.print(&input));
        let unusual: Vec<usize> = corners
            .chain(worst)
            .map(|text| problem.validate(description, &text).unwrap().unusual.len())
            .collect();
        assert!(unusual.len() > 10 && unusual.iter().all(|&count| count == 0));
        for input in builtin.open_corners() {
            let reading = problem
                .validate(description, &description.shape.print(&input))
                .unwrap();
            assert_eq!(
                (builtin.open_corner(&input).is_some(), reading.unusual.len()),
                (true, 1)
            );
        }
    }
}

#[test]
fn each_open_corner_of_the_maze_has_an_input() {
    let corners: Vec<_> = builtin::Maze
        .open_corners()
        .iter()
        .map(|maze| builtin::Maze.open_corner(maze).unwrap().english)
        .collect();
    assert_eq!(
        corners,
        ["start = end", "start = end", "a trap is listed twice"]
    );
}

#[test]
fn the_longest_route_costs_more_than_a_road_for_each_room() {
    let problem = Problem::builtin(&builtin::Maze).unwrap();
    let (name, maze) = &builtin::Maze.worst_cases(&problem.described().unwrap().shape)[0];
    assert_eq!(
        (*name, builtin::Maze.answer(maze).as_str()),
        ("longest-route", "3057000\n")
    );
}
