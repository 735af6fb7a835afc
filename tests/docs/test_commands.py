"""Every command that the manual mentions exists with those options, in prose as in examples."""

import argparse
import re
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from itertools import takewhile

import pytest
import typer

from lossmap.cli import app
from tests.docs.manual import PAGES, words_of
from tests.support.shared import ROOT

LOSSMAP = typer.main.get_command(app)
COMMAND = r"lossmap (?=[a-z-])"
each_page = pytest.mark.parametrize("page", PAGES, ids=str)


def mentions(page, pattern):
    """The words after `pattern`, in each command and each piece of code in the prose."""
    scripts = (block for block in page.blocks if block.language == "sh")
    for text in (*page.code_spans(), *(line for each in scripts for line in each.commands())):
        if found := re.search(rf"(?:^|\s){pattern}(.*)", text):
            # Brackets mark what is optional.
            words = words_of(re.sub(r"[\[\]]", "", found[1]))
            yield list(takewhile(lambda word: word not in ("|", ">", "&", "&&", ";"), words))


def unknown_words(words):
    command = LOSSMAP
    while words and hasattr(command, "commands") and words[0][0].isalpha():
        name, *words = words
        if name not in command.commands:
            return [name]
        command = command.commands[name]
    options = {"--help", *(name for each in command.params for name in each.opts)}
    return [word for word in words if word.startswith("--") and word not in options]


@each_page
def test_lossmap_has_the_commands_and_options_that_a_page_mentions(page):
    assert [word for words in mentions(page, COMMAND) for word in unknown_words(words)] == []


def test_a_wrong_command_or_option_is_noticed():
    assert unknown_words(["alerts", "lst"]) == ["lst"]
    assert unknown_words(["alerts", "list", "--all", "--every"]) == ["--every"]


def test_the_manual_mentions_every_command():
    mentioned = {words[0] for page in PAGES for words in mentions(page, COMMAND)}

    assert LOSSMAP.commands.keys() - mentioned == set()


class Parsed(Exception):
    pass


def parse_without_running(name, arguments, monkeypatch):
    """Exits, as argparse does, if the program does not take these arguments."""
    is_package = ROOT.joinpath(*name.split("."), "__main__.py").exists()
    spec = find_spec(f"{name}.__main__" if is_package else name)
    # Read first, since a program may need an extra to be imported.
    source = spec.loader.get_source(spec.name)
    assert "def main(" in source
    if "parse_args(" not in source:
        assert not arguments
        return
    module = import_module(spec.name)

    def parse_and_stop(parser, *_):
        _, unknown = parser.parse_known_args(arguments)
        assert not unknown
        raise Parsed

    monkeypatch.setattr(argparse.ArgumentParser, "parse_args", parse_and_stop)
    monkeypatch.setattr(sys, "argv", [name, *arguments])
    with suppress(Parsed):
        module.main()


SLOW_PROGRAMS = [
    *(words for page in PAGES for words in mentions(page, r"python -m (?=benchmarks\.)")),
    *(
        ["record", *words]
        for page in PAGES
        for words in mentions(page, "python examples/frameworks/record.py")
    ),
]


@pytest.mark.parametrize("words", SLOW_PROGRAMS, ids=" ".join)
def test_a_program_too_slow_to_run_here_takes_the_arguments_shown(words, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples" / "frameworks")

    parse_without_running(words[0], words[1:], monkeypatch)


@pytest.mark.parametrize("words", [["benchmarks.pipeline", "--fast"], ["benchmarks.alerts", "1"]])
def test_an_argument_that_a_benchmark_does_not_take_is_noticed(words, monkeypatch):
    with pytest.raises(AssertionError):
        parse_without_running(words[0], words[1:], monkeypatch)
