use banrye_judge::builtin::{self, Builtin};
use banrye_judge::problem::Problem;
use banrye_shape::{Size, Value};

#[test]
fn samples_are_valid_and_have_their_answers() {
    for (builtin, samples) in builtin::ALL.into_iter().zip([6, 1, 2]) {
        let problem = Problem::builtin(builtin).unwrap();
        assert_eq!(problem.samples.len(), samples);
        for sample in &problem.samples {
            let reading = problem.validate(problem.described().unwrap(), &sample.input).unwrap();
            assert_eq!(builtin.answer(&reading.input).trim(), sample.output.as_ref().unwrap().trim());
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
            assert_eq!(problem.validate(description, &description.shape.print(&maze)).unwrap().unusual, []);
            let without_traps: Value = maze.items()[..4].iter().cloned().chain([Vec::new().into()]).collect();
            builtin::Maze.answer(&maze) != builtin::Maze.answer(&without_traps)
        };
        assert!((0..count).filter(depends).count() as u64 >= count * 3 / 4, "{size:?}");
    }
}
