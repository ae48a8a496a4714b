#include "words/languages/functional/lisp.h"

/* #; comments out the datum after it. That stays code, like code that C's #if 0 turns off. */
static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(SKIPS("#;"), OPENS("\"", &word_lex_long_double_quoted)),
    .like = &word_lisp_code};

const struct word_language word_language_scheme = {
    .name = "scheme",
    .aliases = "racket",
    .extensions = ".scm .ss .sld .sls .rkt",
    .interpreters = "guile racket chibi-scheme csi gosh",
    .keywords =
        "and begin case cond define delay do else export guard if import include lambda let "
        "letrec library or parameterize quasiquote quote set syntax unless unquote when",
    .top = &code,
};
