package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	input := bufio.NewReader(os.Stdin)
	var n, m, players int
	fmt.Fscan(input, &n, &m, &players)
	speeds := make([]int, players)
	for player := range speeds {
		fmt.Fscan(input, &speeds[player])
	}
	stride := m + 2
	grid := make([]byte, (n+2)*stride)
	for y := 1; y <= n; y++ {
		var row string
		fmt.Fscan(input, &row)
		copy(grid[y*stride+1:], row)
	}
	fronts := make([][]int, players)
	counts := make([]int, players)
	for cell, symbol := range grid {
		if symbol >= '1' {
			fronts[symbol-'1'] = append(fronts[symbol-'1'], cell)
			counts[symbol-'1']++
		}
	}
	for moved := true; moved; {
		moved = false
		for player, speed := range speeds {
			for ; speed > 0 && len(fronts[player]) > 0; speed-- {
				moved = true
				var next []int
				for _, from := range fronts[player] {
					for _, cell := range [4]int{from - 1, from + 1, from - stride, from + stride} {
						if grid[cell] == '.' {
							grid[cell] = '#'
							next = append(next, cell)
						}
					}
				}
				fronts[player] = next
				counts[player] += len(next)
			}
		}
	}
	for _, count := range counts {
		fmt.Print(count, " ")
	}
}
