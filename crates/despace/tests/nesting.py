"""Checks with real parsers that --keep-indent leaves the nesting of YAML and Markdown as it was.

Usage: nesting.py DESPACE. It writes seeded random documents into the current directory.
"""

import random
import re
import subprocess
import sys
from pathlib import Path

import yaml
from markdown_it import MarkdownIt

DOCUMENTS = 500
MARKDOWN = MarkdownIt("commonmark").enable("table")
rng = random.Random(1)


def gap(most=4):
    return " " * rng.randint(1, most)


def hang(marker, lines):
    """Puts the marker before the first line, and lines the others up with its text."""
    return [marker + lines[0]] + [" " * len(marker) + line for line in lines[1:]]


def yaml_lines(depth):
    if depth == 0:
        return [rng.choice([f"a{gap()}b", f'"a{gap()}b"', f"[a,{gap()}b]", f"a{gap()}# note"])]
    kind = rng.choice(["list", "list", "map", "explicit", "block"])
    lines = []
    for key in range(rng.randint(1, 3)):
        child = yaml_lines(rng.randrange(depth))
        if kind == "list":
            lines += hang("-" + gap(), child)
        elif kind == "map":
            lines += [f"k{key}:"] + hang(gap(), child)
        elif kind == "explicit":
            lines += hang("?" + gap(), yaml_lines(depth - 1)) + hang(":" + gap(), child)
        else:
            lines += [f"k{key}:{gap()}|"] + hang(gap(), ["a  b", "   c"]) + [f"e{key}:"]
    return lines


def markdown_lines(depth):
    if depth == 0:
        return rng.choice(
            [[f"a{gap()}b"], ["    code"], ["```", " a  b", "```"], [f"#{gap()}a"], ["a  | b", "-  | -"]]
        )
    marker = rng.choice(["-", "*", "+", "1.", "12)", ">", ">"])
    lines = []
    for _ in range(rng.randint(1, 3)):
        child = markdown_lines(rng.randrange(depth)) + [""] + markdown_lines(rng.randrange(depth))
        if marker == ">":
            quote = ">" + " " * rng.randint(0, 3)
            lines += [quote + line for line in child]
        else:
            lines += hang(marker + gap(5), child)
    return lines


def yaml_nesting(text):
    try:
        return [type(event) for event in yaml.parse(text)]
    except yaml.YAMLError:
        return None


def markdown_nesting(text):
    return [(token.type, token.level) for token in MARKDOWN.parse(text)]


def check(extension, make_lines, nesting):
    texts = [rng.choice(["\n", "\r\n"]).join(make_lines(4) + [""]) for _ in range(DOCUMENTS)]
    before = [nesting(text) for text in texts]
    assert None not in before, "a document is not valid"

    # The documents must be hard enough that sparing only the first blanks breaks many of them.
    naive = [nesting(re.sub(r"(?<=\S) +", " ", text)) for text in texts]
    assert sum(old != new for old, new in zip(before, naive)) > DOCUMENTS / 4

    paths = [Path(f"{number}.{extension}") for number in range(DOCUMENTS)]
    for options in [[], ["--portable"], ["--tabs", "--keep-trailing"]]:
        for path, text in zip(paths, texts):
            path.write_bytes(text.encode())
        subprocess.run([sys.argv[1], "-q", "--keep-indent", *options, *paths], check=True)
        edited = [path.read_bytes().decode() for path in paths]
        assert sum(old != new for old, new in zip(texts, edited)) > DOCUMENTS / 2
        for text, wanted, new in zip(texts, before, edited):
            assert nesting(new) == wanted, f"{options} changed the nesting of:\n{text}"


check("yaml", yaml_lines, yaml_nesting)
check("md", markdown_lines, markdown_nesting)
