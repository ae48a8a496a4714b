#include "words/languages/functional/lisp.h"

bool word_lisp_character(struct lex *lex)
{
    const size_t len = MAX(lex_name(lex, 1).len, (size_t)(lex_peek(lex, 1) != '\n'));

    return word_lex_take(lex, 1, PART_NONE) && word_lex_take(lex, len, PART_STRINGS);
}

static bool read_character(struct lex *lex)
{
    return word_lex_take(lex, 1, PART_NONE) && word_lisp_character(lex);
}

static const struct lex_region block_comment = {
    .part = PART_COMMENTS, .close = "|#", .rules = RULES(OPENS("#|", &block_comment))};

const struct lex_region word_lisp_code = {
    .part = PART_CODE,
    .escape = word_lex_quote,
    .rules = RULES(OPENS(";", &word_lex_line_comment), OPENS("#|", &block_comment),
                   READS("#\\", read_character), DELIMITS("\"", &word_lex_quoting_string),
                   OPENS("|", CODE("|", .one_line = true, .escape = word_lex_quote))),
};

const struct word_language word_language_lisp = {
    .name = "lisp",
    .aliases = "common-lisp",
    .extensions = ".lisp .lsp .asd",
    .interpreters = "sbcl clisp ecl",
    .keywords =
        "and block case catch cond declaim declare defclass defconstant defgeneric defmacro "
        "defmethod defpackage defparameter defstruct deftype defun defvar do dolist dotimes "
        "ecase flet function go if labels lambda let loop macrolet nil not or prog1 progn quote "
        "return setf setq t tagbody the throw typecase unless when",
    .keywords_ignore_case = true,
    .top = &word_lisp_code,
};
