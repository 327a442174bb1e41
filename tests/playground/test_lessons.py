"""The playground's views for students, against real programs that make the mistakes."""

import json

import pytest
from playwright.sync_api import expect


def numbers_of(output):
    return output.removeprefix("#1 ").strip()


@pytest.mark.parametrize("game", ["clicks", "expand"])
def test_each_mistake_shows_on_its_smallest_grid(visit, ask, root, game):
    playground = visit(reduced_motion="reduce")
    playground.click(f"tab-{game}", "mode-mistakes", "on-smallest")
    names = playground["mistake"].locator("option").evaluate_all("all => all.map((option) => option.value)")
    programs = (root / f"tests/solutions/{game}/wrong").glob("*.py")
    assert set(names) == {path.stem.replace("_", "-") for path in programs if "unlisted" not in path.stem}
    for name in names:
        playground["mistake"].select_option(name)
        playground.settle()
        right, wrong = (playground[f"{side}-answer"].text_content() for side in ("right", "wrong"))
        assert right != wrong, name
    playground.click("use-smallest")
    assert numbers_of(ask(game, "--strict", text=playground.text).stdout) == right


@pytest.mark.parametrize(("game", "name"), [("clicks", "forgets-rim"), ("expand", "manhattan-distance")])
def test_mistake_on_ones_own_grid(visit, ask, solution, game, name):
    playground = visit()
    playground.click(f"tab-{game}", "mode-mistakes")
    if game == "expand":
        playground.paste("3 5 2\n2 1\n1#...\n.#...\n....2\n")
    playground["mistake"].select_option(name)
    playground.settle()
    right, wrong = ask(game, text=playground.text).stdout, solution(f"{game}/wrong/{name}", playground.text)
    assert right != wrong
    expect(playground["right-answer"]).to_have_text(numbers_of(right))
    expect(playground["wrong-answer"]).to_have_text(numbers_of(wrong))


def test_refused_input_takes_the_old_comparison_away(visit):
    playground = visit()
    playground.click("mode-mistakes")
    expect(playground["pair"]).to_be_visible()
    playground.paste("가" * 1_333_334)
    assert playground["pair"].is_hidden()
    expect(playground["contrast"]).to_contain_text("expected at most 4,000,000 bytes")


def test_wrong_programs_get_their_mistake_and_a_tiny_case(visit, ask, solution, root):
    playground = visit()
    playground.click("tab-check")
    test = playground.download("save-test")
    marking = playground["marking"]
    for path in sorted((root / "tests/solutions/clicks/wrong").glob("*.py")):
        program = f"clicks/wrong/{path.stem}"
        playground.paste(solution(program, test), into="output")
        expect(marking).to_have_attribute("data-verdict", "wrong-answer")
        named = marking.locator("code").all_text_contents()
        assert named == ([] if "unlisted" in path.stem else [path.stem.replace("_", "-")])
        case = marking.locator("pre").text_content()
        right, wrong = numbers_of(ask("clicks", text=case).stdout), numbers_of(solution(program, case))
        expect(marking).to_contain_text(f"Expected {right}, and the program printed {wrong}.")
        assert int(case.split()[1]) <= 4


def test_verdicts(visit, ask, run, solution, root):
    playground = visit()
    playground.click("tab-check")
    test = playground.page.evaluate(
        """async () => {
          const { Engine } = await import("playground/engine.js");
          return (await new Engine().ask("worksheet")).value.input;
        }"""
    )
    right = ask("clicks", "--strict", text=test).stdout
    lines = right.splitlines(keepends=True)
    marking = playground["marking"]
    for output, verdict, words in [
        (right, "passed", f"All {len(lines)} answers are right"),
        (ask("clicks", "--style", "kickstart", text=test).stdout, "passed", "are right"),
        (right.replace("#", ""), "wrong-format", "The numbers are right"),
        ("hello", "wrong-answer", "found none"),
        ("".join(lines[:-1]) + "StackOverflowError", "wrong-answer", f"an answer: number {len(lines)}"),
    ]:
        playground.paste(output, into="output")
        expect(marking).to_have_attribute("data-verdict", verdict)
        expect(marking).to_contain_text(words)

    program = root / "tests/solutions/clicks/wrong/reading_order.py"
    report = json.loads(run("check", "clicks", program, "--json", status=1).stdout)
    playground.paste(solution("clicks/wrong/reading_order", test), into="output")
    playground.reload()
    expect(marking.locator("code")).to_have_text(report["mistake"])
    expect(marking.locator("pre")).to_have_text(report["input"])
