use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    for _ in 0..numbers.next().unwrap() {
        let (n, w) = (numbers.next().unwrap(), numbers.next().unwrap());
        let zones: Vec<usize> = numbers.by_ref().take(2 * n).collect();
        let fits = |a: usize, b: usize| a != b && zones[a] + zones[b] <= w;
        let pairs = |seam: usize| {
            let mut best = [None; 4];
            best[seam] = Some(0);
            for column in 0..n {
                let along = |side: usize| fits(side * n + column, side * n + (column + 1) % n);
                let step = |held: usize, reach: usize| {
                    let is_open = held & reach == 0 && (0..2).all(|side| reach >> side & 1 == 0 || along(side));
                    let across = usize::from(held | reach == 0 && fits(column, n + column));
                    best[held].filter(|_| is_open).map(|pairs| pairs + reach.count_ones() as usize + across)
                };
                best = [0, 1, 2, 3].map(|reach| (0..4).filter_map(|held| step(held, reach)).max());
            }
            best[seam]
        };
        println!("{}", 2 * n - (0..4).filter_map(pairs).max().unwrap());
    }
}
