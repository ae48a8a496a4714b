"""Other people's lexers. Each yields (start, end, label), and a later span covers an earlier one.

The labels are c for code, m for comment, s for string, and - for what is not compared.
"""
import functools
import io
import itertools
import json
import re
import subprocess
import tokenize
from pathlib import Path

import pygments.lexers
import yaml
from pygments.token import Comment, Error, Literal, Name, String, Text

HERE = Path(__file__).parent
MARKUP = ("html", "xml", "tex", "vue", "svelte")  # in which plain text is a string

# Not compared, since neither highlighter tells them from the text around them.
UNSEEN = {
    "cmake": r"\$\w*\{[^\s\"]*\}",  # variables
    "pascal": r"\{\$[^}]*\}",  # compiler directives
    "scss": r"@\{[^}]*\}|url\([^\"')][^)]*\)",  # insertions of Less, and addresses without quotes
    "tex": r"(?<=\])\{[^}]*\}|\\(cite|c?ref|documentclass|eqref|in|label|usepackage)\w*\{[^}]*\}",  # names
}


class Oracle:
    def __init__(self, name, spans):
        self.name, self.spans = name, spans

    def labels(self, language, text):
        """A letter for each character, or None if the lexer refuses the text."""
        labels = bytearray(b"c" * len(text))
        try:
            for start, end, label in self.spans(language, text):
                labels[start:end] = label.encode() * len(labels[start:end])
        except (SyntaxError, tokenize.TokenError, yaml.YAMLError, subprocess.CalledProcessError):
            return None
        return labels.decode()


def output_of(command, text):
    return subprocess.run(command, input=text, capture_output=True, check=True, text=True).stdout


def pygments_spans(language, text):
    names = {"assembly": "gas", "fortran77": "fortranfixed", "hcl": "terraform", "sh": "bash",
             "pascal": "delphi", "sql": "postgresql", "javascript": "jsx"}
    labels = [(Comment.Preproc, "c"), (Comment.PreprocFile, "-"), (Comment, "m"), (Error, "-"),
              (String.Interpol, "c"), (String.Symbol, "-"), (String.Name, "c"), (String.Affix, "-"),
              (String.Escape, "-"), (String.Delimiter, "-"), (Name.Entity, "-"),
              (String.Doc, "m" if language == "rust" else "s"), (String, "s"),
              (Literal.Scalar.Plain, "c"), (Text, "s" if language in MARKUP else "c")]
    lexer = pygments.lexers.get_lexer_by_name(names.get(language, language), stripnl=False)
    at = 0
    for kind, token in lexer.get_tokens(text):
        label = next((label for base, label in labels if kind in base), "c")
        is_quoted = kind in Name and len(token) > 1 and token[0] == token[-1] == '"'  # as a key is
        yield at, at + len(token), "s" if is_quoted else label
        at += len(token)
    if language in UNSEEN:
        yield from ((*match.span(), "-") for match in re.finditer(UNSEEN[language], text))


def python_spans(_, text):
    starts = [0, *itertools.accumulate(len(line) + 1 for line in text.split("\n"))]
    labels = {tokenize.COMMENT: "m", tokenize.STRING: "s", tokenize.FSTRING_MIDDLE: "s"}
    last = ""
    for kind, token, (row, column), (end_row, end_column), _ in tokenize.generate_tokens(io.StringIO(text).readline):
        start, end = starts[row - 1] + column, starts[end_row - 1] + end_column
        yield start, end, "-" if last == "!" else labels.get(kind, "c")
        if kind == tokenize.STRING:
            yield start, start + token.index(token[-1]), "-"
        last = token


def yaml_spans(_, text):
    """The scanner drops comments, so they are what no token covers."""
    yield 0, len(text), "m"
    for token in yaml.scan(text):
        start, end, style = token.start_mark.index, token.end_mark.index, getattr(token, "style", None)
        yield text.find("\n", start) if style in ("|", ">") else start, end, "s" if style else "c"


def shell_spans(_, text):
    def walk(node, key, is_quoted):
        if isinstance(node, list):
            for item in node:
                yield from walk(item, key, is_quoted)
        elif isinstance(node, dict):
            kind = node.get("Type")
            is_quoted = (is_quoted or kind == "DblQuoted" or key == "Hdoc") and key not in ("Index", "Slice") \
                and kind not in ("CmdSubst", "ArithmExp")
            if "Hash" in node or kind in ("SglQuoted", "Lit"):
                label = "m" if "Hash" in node else "s" if is_quoted or kind == "SglQuoted" else "c"
                yield node["Pos"]["Offset"], node["End"]["Offset"], label
            for child_key, child in node.items():
                yield from walk(child, child_key, is_quoted)
            if key == "Hdoc":  # with the word that ends it
                yield text.rfind("\n", 0, node["End"]["Offset"]), node["End"]["Offset"], "-"

    yield from walk(json.loads(output_of(["shfmt", "--to-json"], text)), None, False)


def script(*command):
    """The program reads the text, and writes a line for each span."""
    def spans(_, text):
        for line in output_of([*command[:-1], HERE / command[-1]], text).splitlines():
            start, end, label = line.split()
            yield int(start), int(end), label
    return spans


@functools.cache
def node():
    return subprocess.Popen(["node", HERE / "spans.mjs"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def in_node(lexer):
    def spans(language, text):
        print(json.dumps([lexer, language, text]), file=node().stdin, flush=True)
        return json.loads(node().stdout.readline())
    return spans


PYGMENTS = Oracle("Pygments", pygments_spans)
SHIKI = Oracle("Shiki", in_node("shiki"))
TYPESCRIPT = Oracle("TypeScript", in_node("typescript"))
OWN_LEXERS = {
    "javascript": TYPESCRIPT, "typescript": TYPESCRIPT, "tsx": TYPESCRIPT,
    "markdown": Oracle("markdown-it", in_node("markdown")),
    "perl": Oracle("PPI", script("perl", "spans.pl")),
    "php": Oracle("token_get_all", script("php", "spans.php")),
    "python": Oracle("tokenize", python_spans),
    "ruby": Oracle("Ripper", script("ruby", "spans.rb")),
    "sh": Oracle("shfmt", shell_spans),
    "yaml": Oracle("PyYAML", yaml_spans),
}


def for_language(language):
    """The lexer to compare with, and another to ask where that one differs."""
    if language in ("svelte", "vue"):
        return SHIKI, SHIKI
    return OWN_LEXERS.get(language, PYGMENTS), SHIKI
