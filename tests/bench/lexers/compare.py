#!/usr/bin/env python3
"""Compares --part with independent lexers, word by word, on real files.

usage: compare.py [-v] LABEL_PARTS CORPUS [LANGUAGE ...]

LABEL_PARTS is build/tests/bench/label_parts. CORPUS has a directory of files for each language.
-v shows the words on which no lexer agrees with us, and -vv those on which the first does not.
share/doc/words.md lists what must be installed.
"""
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import oracles

WORD = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


def our_labels(tool, language, data):
    """A letter for each character but CR."""
    labels = subprocess.run([tool, language], input=data, capture_output=True, check=True).stdout
    return bytes(label for byte, label in zip(data, labels) if byte != 13 and byte >> 6 != 2).decode()


def words_that_differ(text, ends, ours, theirs):
    """A word is judged by its last letter, since an escape may take its first."""
    def is_syntax(end):
        start = max(0, end - 40)
        if ours[end] == "-":  # an escape, or the letter that marks a comment in Fortran
            return re.search(r"([\\&`]#?\w*\{?[\w ]*|\n|^)\Z", text[start:end])
        is_prefix = re.search(r"(~\w\W|\b\w\w?[\"'])\Z", text[start:end + 2])  # as in r"text"
        return is_prefix and (ours[end], theirs[end]) == ("c", "s")

    return [end for end in ends if theirs[end] not in (ours[end], "-") and not is_syntax(end)]


def show(path, text, ends, ours, theirs):
    lines = {text.count("\n", 0, end) + 1: end for end in reversed(ends)}
    for line, end in sorted(lines.items())[:2]:
        before = text[max(text.rfind("\n", 0, end) + 1, end - 70):end + 1].lstrip()
        after = text[end + 1:end + 30].partition("\n")[0]
        print(f"  {path.name}:{line} ({len(ends)}) we {ours[end]}, they {theirs[end]}: {before}^{after}")


def compare(tool, directory, verbosity):
    language = directory.name
    first, second = oracles.for_language(language)
    counts = Counter()
    for path in sorted(directory.iterdir()):
        data = path.read_bytes()
        text = re.sub(r"[^\0-\x7f]", "x", data.decode().replace("\r", ""))
        ours, theirs = our_labels(tool, language, data), first.labels(language, text)
        if theirs is None:
            print(f"{path}: {first.name} refuses it", file=sys.stderr)
            continue
        ends = [word.end() - 1 for word in WORD.finditer(text)]
        differing = words_that_differ(text, ends, ours, theirs)
        others = second.labels(language, text) if differing else None
        alone = words_that_differ(text, differing, ours, others) if others else differing
        counts.update(files=1, words=len(ends), differing=len(differing), alone=len(alone))
        if verbosity > 0:
            show(path, text, differing if verbosity > 1 else alone, ours, theirs)
    shares = [f"{100 * counts[key] / counts['words']:.2f}%" for key in ("differing", "alone")]
    print(f"| {language} | {counts['files']} | {counts['words']:,} | {first.name} | {shares[0]} "
          f"| {second.name} | {shares[1]} |", flush=True)


def main(arguments):
    verbosity = arguments.pop(0).count("v") if arguments and arguments[0].startswith("-v") else 0
    if len(arguments) < 2:
        sys.exit(__doc__)
    tool, corpus, *languages = arguments
    for directory in [Path(corpus, name) for name in languages] or sorted(Path(corpus).iterdir()):
        compare(tool, directory, verbosity)


if __name__ == "__main__":
    main(sys.argv[1:])
