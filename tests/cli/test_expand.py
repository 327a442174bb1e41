"""`expand` from outside: the rules, players and sources, and what is printed."""

import json
import random

import numpy as np
import pytest

JUDGE = "3 3 2\n1 1\n1..\n...\n..2\n"


def lines(drawing):
    return drawing.replace("/", "\n") + "\n"


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save


@pytest.mark.parametrize(
    ("drawing", "flags", "result"),
    [
        ("1#../.#../...2", "", "1#22/1#22/1222"),
        ("1.#.", "", "11#."),
        ("1........2", "--limits 1,3", "11....2222"),
        ("1........2", "--limits none,1", "1111111122"),
        ("1.....2", "--speeds 2,1", "1111122"),
        ("1.2.....", "--speeds 9,1", "11222222"),
        ("1..2", "--speeds 0,1", "1222"),
        ("12..", "--limits 1", "122."),
        ("......../..1..2../........", "", "11112222/11112222/11112222"),
        ("1.2", "", "112"),
        ("2.1", "", "211"),
        ("1...2", "--ties neutral", "11=22"),
        ("1../.2./...", "--ties neutral", "1==/=22/=22"),
        ("1.2/#.#", "--ties neutral", "1=2/#=#"),
        ("1..2....", "--wrap x", "11222211"),
        ("1/./#/.", "--wrap y", "1/1/#/1"),
        ("1#/#.", "--neighbours 8", "1#/#1"),
        ("1......2", "", "11112222"),
        ("12", "", "12"),
        ("1 . #/. . 2", "", "11#/122"),
        ("1,.,#/.,.,2", "", "11#/122"),
        ("1..../.....", "--source 4,0", "11122/11122"),
    ],
)
def test_rules_on_drawings(run, drawing, flags, result):
    assert run("expand", "--map", "-", "--owners", "-", *flags.split(), stdin=lines(drawing)).stdout == lines(
        result
    )


def play(free, owners, speeds, limits, steps, wrap, neutral):
    """The rules, word for word. With neutral ties a cell holds the set of its nearest players."""
    height, width = free.shape

    def neighbours(y, x):
        for dy, dx in steps:
            ny = (y + dy) % height if wrap in ("y", "both") else y + dy
            nx = (x + dx) % width if wrap in ("x", "both") else x + dx
            if 0 <= ny < height and 0 <= nx < width and free[ny, nx]:
                yield ny, nx

    held = {cell: {int(label)} for cell, label in np.ndenumerate(owners) if label}
    taken = dict.fromkeys(held, 0)
    left = dict(limits)
    for number in range(1, free.size + 1):
        for movers in [set(speeds)] if neutral else [{label} for label in sorted(speeds)]:
            leader = min(movers)
            for _ in range(min(speeds[leader], left[leader])):
                left[leader] -= 1
                new = {}
                for cell, labels in held.items():
                    for near in neighbours(*cell) if labels & movers else []:
                        if near not in held:
                            new.setdefault(near, set()).update(labels)
                held |= new
                taken |= dict.fromkeys(new, number)
        if number not in taken.values():
            break
    result, rounds = np.zeros(free.shape, np.int64), np.full(free.shape, -1)
    for cell, labels in held.items():
        if len(labels) == 1:
            result[cell], rounds[cell] = min(labels), taken[cell]
    return result, rounds, sum(len(labels) > 1 for labels in held.values())


@pytest.mark.parametrize("seed", range(60))
def test_every_flag_reaches_the_engine(run, tmp_path, seed):
    choose = random.Random(seed)
    height, width = choose.choice([1, 2, 9, 12]), choose.choice([1, 7, 13, 17])
    free = np.random.default_rng(seed).random((height, width)) > 0.25
    sources = np.zeros(free.shape, np.uint32)
    for label in choose.sample([1, 2, 9, 300, 70_000, 2**32 - 1], 4):
        cell = choose.randrange(height), choose.randrange(width)
        sources[cell], free[cell] = label, True
    labels = [int(label) for label in np.unique(sources) if label]
    neutral, eight = choose.random() < 0.4, choose.random() < 0.5
    wrap = choose.choice([None, "x", "y", "both"])
    speeds = {label: 1 if neutral else choose.randrange(4) for label in labels}
    common = choose.choice([3, 999])
    limits = {label: common if neutral else choose.choice([0, 2, 5, 999]) for label in labels}
    steps = [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if eight or not (x and y)]
    owners, rounds, contested = play(free, sources, speeds, limits, steps, wrap, neutral)

    np.save(tmp_path / "map.npy", free)
    np.save(tmp_path / "sources.npy", sources)
    flags = "--map map.npy --sources sources.npy --owners owners.npy --rounds rounds.npy --json"
    flags += f" --neighbours {8 if eight else 4} --ties {'neutral' if neutral else 'first'}"
    flags += f" --speeds {','.join(map(str, speeds.values()))} --limits {','.join(map(str, limits.values()))}"
    done = run("expand", *flags.split(), *(["--wrap", wrap] if wrap else []))
    np.testing.assert_array_equal(np.load(tmp_path / "owners.npy"), owners)
    np.testing.assert_array_equal(np.load(tmp_path / "rounds.npy"), rounds)
    assert json.loads(done.stdout) == {
        "cells": {str(label): (owners == label).sum() for label in labels},
        "unreached": (free & (owners == 0)).sum() - contested,
        "contested": contested,
        "rounds": rounds.max(),
    }


@pytest.mark.parametrize(
    ("flags", "printed"),
    [
        ("", "6 3\n"),
        ("--strict", "6 3\n"),
        ("--owners -", "111\n112\n122\n"),
        ("--rounds -", "0 1 2\n1 2 1\n2 1 0\n"),
        ("--owners grid.txt", "6 3\n"),
        ("--csv", "player,cells\n1,6\n2,3\n"),
        ("--speeds 1,2", "3 6\n"),
        ("--ties neutral", "3 3\n"),
        ("--source 2,0", "5 3 1\n"),
        ("--json", '{"cells": {"1": 6, "2": 3}, "unreached": 0, "contested": 0, "rounds": 2}\n'),
    ],
)
def test_judge_input(run, flags, printed):
    assert run("expand", *flags.split(), stdin=JUDGE).stdout == printed


def test_counts_on_a_map_are_a_table(run, save):
    done = run("expand", "--map", save("map.txt", "7 . . . 4000000000\n"))
    assert done.stdout == "    player  cells\n         7      3\n4000000000      2\n"


def test_an_image_may_be_the_main_input(run):
    assert run("expand", "--source", "0,0", "--owners", "-", stdin="P1 3 1\n0 1 0\n").stdout == "1#.\n"


@pytest.mark.parametrize("subcommand", ["expand", "show"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", ["P1 3 1\n0 1 0\n", "type octile\nheight 1\nwidth 3\nmap\n.@.\n"])
def test_a_map_in_any_encoding_may_be_the_main_input(run, subcommand, encoding, text):
    clean, saved = (
        run(subcommand, "--source", "0,0", stdin=given) for given in (text, text.encode(encoding))
    )
    assert (saved.stdout, saved.stderr) == (clean.stdout, "")


def test_a_drawing_as_sources_brings_its_walls_only_without_a_map(run, save):
    flags = ["--sources", save("sources.txt", "1.#.\n"), "--owners", "-"]
    assert run("expand", *flags).stdout == "11#.\n"
    assert run("expand", *flags, "--map", save("map.txt", "....\n")).stdout == "1111\n"


def test_a_label_image_without_labels_is_a_warning(run, tmp_path):
    np.save(tmp_path / "none.npy", np.zeros((2, 2), int))
    done = run("expand", "--sources", "none.npy", "--json")
    assert json.loads(done.stdout)["unreached"] == 4
    assert "warning: none.npy: has no labels" in done.stderr


@pytest.mark.uninstrumented
def test_a_million_players(run, tmp_path):
    labels = np.zeros((1000, 2000), np.uint32)
    labels[:, ::2] = (np.random.default_rng(1).permutation(10**6) * 4000 + 1).reshape(1000, 1000)
    np.save(tmp_path / "labels.npy", labels)
    done = run("expand", "--sources", "labels.npy", "--wrap", "x", "--owners", "owners.npy", "--csv")
    assert done.stdout.count("\n") == 10**6 + 1
    seeds = labels[:, ::2]
    labels[:, 1::2] = np.minimum(seeds, np.roll(seeds, -1, axis=1))
    np.testing.assert_array_equal(np.load(tmp_path / "owners.npy"), labels)


CLEAN = "x,y,player,speed,limit\n0,0,3,2,\n9,1,5,1,2\n"


@pytest.mark.parametrize(
    "table",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", ";").rstrip(),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Seeds, second try\n\n" + CLEAN.replace(",", ";") + ";;;;\n",
        "Seeds of 2024,,,,\n,,,,\n" + CLEAN,
        "0,0,3,2\n9,1,5,1,2\n",
        "Seeds\n0;0;3;2\n9;1;5;1;2\n",
        "0,9;0,25;3,0;2\n9,99;1,5;5,0;1;2\n",
        "0.9, 0.25, 3.0, 2, none\n9.99, 1.5, 5.0, 1, 2.0\n",
        '"Limit","NAME"," Y ","Player","X","Speed"\n,"a, ""b""\nc",0,3,0,2\n2,d,1,5,9,1\n',
        ",label,centroid-0,centroid-1,speed,limit\n0,3,0.5,0.5,2,inf\n1,5,1.2,9.0,1,2\n",
        "# x y player speed limit\n0.0e+00 0.0e+00 3.0e+00 2 inf\n9.0e+00 1.0e+00 5.0e+00 1 2\n",
        "Seeds\nDraft\n" + CLEAN,
        CLEAN + "# again\n9,1,5,,\n",
    ],
)
def test_source_tables_as_people_save_them(run, save, table):
    flags = ["--map", save("map.txt", lines("........../..........")), "--owners", "-"]
    done = run("expand", *flags, "--sources", save("seeds.csv", table))
    assert (done.stdout, done.stderr) == ("3333333355\n3333333555\n", "")


def test_points_without_players_are_numbered_after_the_largest_label(run, save):
    flags = ["--map", save("map.txt", "4.....\n"), "--sources", save("seeds.csv", "2,0\n3,0\n")]
    assert run("expand", *flags, "--source", "5,0", "--owners", "-").stdout == "445667\n"


def test_flags_override_the_player_table_which_overrides_the_source_table(run, save):
    flags = ["--map", save("map.txt", ".........\n"), "--owners", "-"]
    flags += ["--sources", save("seeds.csv", "0,0,1,1,1\n8,0,2,1,1\n")]
    assert run("expand", *flags).stdout == "11.....22\n"
    flags += ["--players", save("players.csv", "Limit;Player\n3;2\n")]
    assert run("expand", *flags).stdout == "11...2222\n"
    assert run("expand", *flags, "--limits", "2").stdout == "111...222\n"


def test_unused_numbers_and_players_are_warned_of(run, save):
    flags = ["--map", save("map.txt", "...\n"), "--sources", save("seeds.csv", "x,y,sped\n0,0\n1,0,2\n")]
    done = run("expand", *flags, "--players", save("players.csv", "1,2\n8,2\n"))
    assert "warning: seeds.csv:1: ignoring 'sped'" in done.stderr
    assert "warning: players.csv:2: ignoring player 8, who has no source" in done.stderr


def test_a_point_that_may_group_thousands_is_warned_of(run, save):
    def messages(table):
        return run("expand", "--map", save("map.txt", "...\n"), "--sources", save("seeds.csv", table)).stderr

    assert "seeds.csv:3:1: taking the point in '1.200' as a decimal mark" in messages("x;y\n0;0\n1.200;0\n")
    assert "seeds.csv:2:5: taking the point in '1.000'" in messages("x;y;speed\n0;0;1.000\n")
    assert messages("x;y\n0.5;0\n1.200;0\n") == messages("x,y\n1.200,0\n") == ""


def test_a_row_that_may_number_the_columns_is_warned_of(run, save):
    open_map = ["--map", save("map.txt", "...\n...\n")]
    points = run("expand", *open_map, "--sources", save("seeds.csv", "0,1\n2,0\n")).stderr
    assert "seeds.csv:1:1: taking this row as data; if it numbers the columns, name them x and y" in points
    assert not run("expand", *open_map, "--sources", save("seeds.csv", "x,y\n0,1\n")).stderr
    for grid, status in [("0,1,2\n0,0,1\n", 0), (",0,1,2\n0,0,0,1\n", 2)]:
        done = run("expand", "--map", save("grid.csv", grid), "--free", 0, "--source", "0,0", status=status)
        assert "grid.csv:1:1: taking this row as cells; if it numbers the columns" in done.stderr


@pytest.mark.parametrize("text", ["My map\n..\n", "Arena\n..\n", "Sheet 1,,\n1,0,1\n"])
def test_a_title_above_a_grid_is_named(run, save, text):
    done = run("expand", "--map", save("map.txt", text), "--source", "0,0", status=2)
    assert done.stderr.startswith("floodfront: map.txt:1:1:") and "remove any title" in done.stderr


def test_a_source_on_the_zeros_of_a_mask_gets_advice(run, save):
    flags = ["--map", save("mask.txt", "0011\n"), "--source", "0,0"]
    assert "or if 0 means free in this map, give --free 0" in run("expand", *flags, status=2).stderr
    assert run("expand", *flags, "--free", 1, status=2).stderr.endswith(
        "on a wall; to go on with such sources, set --on-wall to keep, drop or snap\n"
    )


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("x,y\n", "2:1: expected a row with x and y, found the end of the input"),
        ("a,b\n0,0\n", "1:1: expected columns named x and y, found 'a, b'"),
        ("axis-0,axis-1,axis-2\n0,0,1\n", "1:15: expected points on two axes, found a third, 'axis-2'"),
        ("x,y,X\n0,0,1\n", "1:5: expected one column named 'x', found two"),
        ("x,y\n0,zero\n", "2:3: expected a number for y, found 'zero'"),
        ("0,zero\n1,0\n", "1:3: expected a number for y, found 'zero'"),
        ("x,y\n0,0\n#N/A,0\n", "3:1: expected a number for x, found '#N/A'"),
        pytest.param(
            "x,y\n" + "," * 2**21, "2:1048577: a row is past the limit of 1,048,576 fields", id="wide"
        ),
        ("x,y\n0,nan\n", "2:3: expected a number for y"),
        ("x,y\n0\n", "2:2: expected a number for y, found nothing"),
        ("x,y\n0,5,0,5\n", "2:5: expected at most 2 columns, found 4"),
        ('x,y\n"1,000",0\n', "2:1: expected a number for x, found '1,000', whose comma may be"),
        ('x,y\n0,"0\n', "2:3: expected a closing quote"),
        ('0" "0\n', "1:4: expected a closing quote"),
        ("0,0,1.5\n", "1:5: expected a player that is a whole number from 1 to 4,294,967,295, found '1.5'"),
        ("0,0,0\n", "1:5: expected a player from 1, found 0; up to five columns without a header are read"),
        ("x,y,player\n0,0,0\n", "2:5: expected a player that is a whole number from 1"),
        ("0,0,4294967296\n", "1:5: expected a player"),
        ("0,0,1\n1,0\n", "2:4: expected a player"),
        ("0,0\n1,0,1\n", "2:5: expected no player, as in the first row"),
        ("0,0,1,-1\n", "1:7: expected a speed"),
        ("0,0,1,2\n1,0,1,3\n", "2: speed 3 for player 1 conflicts with speed 2 on line 1"),
        ("0,0,1,1,2\n1,0,1,1,none\n", "2: limit none for player 1 conflicts with limit 2 on line 1"),
        (
            "0,0,1\n0.5,0,2\n",
            "2: the source of player 2 at x=0, y=0 conflicts with that of player 1 on line 1",
        ),
        ("0,0\n2,0\n", "2: player 2 has a source at x=2, y=0, on a wall"),
        ("-0.5,0\n", "1: player 1 has a source at x=-0.5, y=0, outside the 4x1 map"),
        ("1e300,0\n", "1: player 1 has a source at x=1e+300, y=0, outside"),
        ("lat,lon\n0,0\n", " its header names map coordinates"),
    ],
)
def test_bad_source_tables(run, save, table, message):
    done = run("expand", "--map", save("map.txt", "..#.\n"), "--sources", save("seeds.csv", table), status=2)
    assert done.stderr.startswith(f"floodfront: seeds.csv:{message}")
    assert not done.stdout


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (
            "--map two.txt --speeds 1,2,3",
            "--speeds: expected one speed for all or one each for 2 players, found 3",
        ),
        ("--map two.txt --limits -1", "--limits: expected a whole number from 0"),
        ("--map two.txt --speeds 1,", "found nothing"),
        ("--map two.txt --ties neutral --speeds 1,2", "neutral ties need speed 1"),
        ("--map two.txt --ties neutral --limits 1,2", "neutral ties need one common limit"),
        ("--map two.txt --source 1", "--source: expected X,Y"),
        ("--map two.txt --source 0,0", "players 1 and 3 both have a source at x=0, y=0"),
        ("--map two.txt --source 4,0", "outside the 4x1 map"),
        ("--map two.txt --source 1,0 --coordinates map", "not georeferenced"),
        ("--map two.txt --free 5-1", "--free: expected whole numbers or rising ranges"),
        (
            "--map two.txt --sources wide.txt",
            "wide.txt: expected sources of the same size as the map, 4x1, found 5x1",
        ),
        ("--map two.txt --sources walled.txt", "walled.txt: player 3 has a source at x=2, y=0, on a wall"),
        ("--map two.txt --strict", "--strict checks the judges' input"),
        ("--map two.txt --json --owners -", "expected one result for standard output"),
        ("--map two.txt judge.txt", "expected INPUT or --map, found both"),
        ("--map last.txt --source 1,0", "no label is left after 4,294,967,295"),
        ("--map empty.txt", "empty.txt: has no sources"),
        ("--map judge.txt", "which starts the judges' input for expand; give it as INPUT"),
        ("--map - --sources -", "at most one file from standard input"),
        ("--map .", "found a folder"),
        ("judge.txt --sources two.txt", "--sources does not go with the judges' input"),
        ("--sources points.csv", "a table of points needs --map"),
        ("--sources two.txt --free 1", "--free needs --map"),
    ],
)
def test_bad_usage(run, save, flags, message):
    files = {"two.txt": "1.#2\n", "wide.txt": "1....\n", "walled.txt": ".333\n", "empty.txt": "..\n"}
    files |= {"judge.txt": "1 3 3\n1 1 1\n123\n", "points.csv": "0,0\n", "last.txt": "4294967295 .\n"}
    for name, content in files.items():
        save(name, content)
    done = run("expand", *flags.split(), stdin="1.\n", status=2)
    assert message in done.stderr
    assert not done.stdout
