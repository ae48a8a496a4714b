#include "words/languages/lexer/common.h"

/* A question mark within a symbol, as in null-or-empty?, starts no character. */
static bool at_character(const struct lex *lex)
{
    return lex_after_space(lex) || lex_is_one_of(lex_back(lex, 1), "([,'`");
}

static const struct lex_region code = {
    .part = PART_CODE,
    .escape = word_lex_quote,
    .rules = RULES(OPENS(";", &word_lex_line_comment), OPENS("\"", &word_lex_long_double_quoted),
                   READS("?", word_lex_character, .when = at_character)),
};

const struct word_language word_language_elisp = {
    .name = "elisp",
    .aliases = "emacs-lisp",
    .extensions = ".el",
    .file_names = ".emacs",
    .interpreters = "emacs",
    .keywords =
        "and catch cond declare defconst defcustom defface defgroup defmacro defsubst defun "
        "defvar dolist dotimes function if interactive lambda let nil not or pcase prog1 progn "
        "provide quote require setf setq t throw unless when while",
    .top = &code,
};
