import sys

sys.stdin = open("input.txt")  # noqa: PTH123, SIM115
print("#1", input())
