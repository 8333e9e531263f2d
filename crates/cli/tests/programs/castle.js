const [rows, columns, reach, ...cells] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);

function play(archers) {
  const board = [...cells];
  let kills = 0;
  for (let front = rows; front > 0; front--) {
    const aim = (archer) => {
      for (let distance = 1; distance <= reach; distance++)
        for (let column = 0; column < columns; column++) {
          const row = front - distance + Math.abs(column - archer);
          if (row >= 0 && row < front && board[row * columns + column]) return [row * columns + column];
        }
      return [];
    };
    for (const cell of new Set(archers.flatMap(aim))) {
      board[cell] = 0;
      kills++;
    }
  }
  return kills;
}

let most = 0;
for (let c = 0; c < columns; c++) for (let b = 0; b < c; b++) for (let a = 0; a < b; a++) most = Math.max(most, play([a, b, c]));
console.log(most);
