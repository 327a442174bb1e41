use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (n, m, players) = (number(), number(), number());
    let speeds: Vec<usize> = (0..players).map(|_| number()).collect();
    let stride = m + 2;
    let mut grid = vec![b'#'; (n + 2) * stride];
    for (y, row) in words.enumerate() {
        grid[(y + 1) * stride + 1..][..m].copy_from_slice(row.as_bytes());
    }
    let mut fronts = vec![Vec::new(); players];
    for (cell, &symbol) in grid.iter().enumerate() {
        if symbol >= b'1' {
            fronts[usize::from(symbol - b'1')].push(cell);
        }
    }
    let mut counts: Vec<usize> = fronts.iter().map(Vec::len).collect();
    while fronts.iter().any(|front| !front.is_empty()) {
        for (player, front) in fronts.iter_mut().enumerate() {
            for _ in 0..speeds[player] {
                for from in std::mem::take(front) {
                    for cell in [from - 1, from + 1, from - stride, from + stride] {
                        if grid[cell] == b'.' {
                            grid[cell] = b'#';
                            front.push(cell);
                        }
                    }
                }
                counts[player] += front.len();
                if front.is_empty() {
                    break;
                }
            }
        }
    }
    for count in counts {
        print!("{count} ");
    }
}
