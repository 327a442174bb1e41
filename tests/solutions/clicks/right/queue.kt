fun solve(rows: List<CharArray>): Int {
    val n = rows.size

    fun isZero(y: Int, x: Int): Boolean {
        for (v in maxOf(y - 1, 0)..minOf(y + 1, n - 1)) {
            for (u in maxOf(x - 1, 0)..minOf(x + 1, n - 1)) {
                if (rows[v][u] == '*') return false
            }
        }
        return true
    }

    var clicks = 0
    val queue = java.util.ArrayDeque<Int>()
    for (start in 0 until n * n) {
        if (rows[start / n][start % n] != '.' || !isZero(start / n, start % n)) continue
        clicks++
        queue.add(start)
        while (queue.isNotEmpty()) {
            val cell = queue.poll()
            for (v in maxOf(cell / n - 1, 0)..minOf(cell / n + 1, n - 1)) {
                for (u in maxOf(cell % n - 1, 0)..minOf(cell % n + 1, n - 1)) {
                    if (rows[v][u] != '.') continue
                    rows[v][u] = 'o'
                    if (isZero(v, u)) queue.add(v * n + u)
                }
            }
        }
    }
    return clicks + rows.map { row -> row.count { it == '.' } }.sum()
}

fun main() {
    val input = System.`in`.bufferedReader()
    for (number in 1..input.readLine().toInt()) {
        val rows = List(input.readLine().toInt()) { input.readLine().toCharArray() }
        println("#$number ${solve(rows)}")
    }
}
