/* Fortran in fixed form: the first column marks a comment, and the sixth a continuation. */
#include "words/languages/compiled/fortran.h"

enum { CONTINUATION_COLUMN = 5 };

static bool read_first_column(struct lex *lex)
{
    return lex_is_one_of(lex_peek(lex, 0), "Cc*") && word_lex_open(lex, 1, &word_lex_line_comment);
}

static bool continue_string(struct lex *lex)
{
    if (lex_run(lex, 0, " ") == CONTINUATION_COLUMN && !lex_ends_line(lex, 0))
        return word_lex_take(lex, CONTINUATION_COLUMN + 1, PART_NONE);
    word_lex_close(lex, 0);
    read_first_column(lex);
    return true;
}

static const struct lex_region string = {
    .part = PART_STRINGS, .may_end_file = true, .read_line = continue_string};

static bool outside_continuation_column(const struct lex *lex)
{
    return lex_run_before(lex, " ") != CONTINUATION_COLUMN || !lex_starts_line(lex);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .read_line = read_first_column,
    .rules = RULES(OPENS("!", &word_lex_line_comment, .when = outside_continuation_column),
                   OPENS("#", &word_fortran_directive, .when = lex_in_first_column),
                   DELIMITS("\"", &string), DELIMITS("'", &string)),
};

const struct word_language word_language_fortran77 = {
    .name = "fortran77",
    .aliases = "f77",
    .extensions = ".f .for .f77 .ftn",
    .keywords = word_fortran_keywords,
    .keywords_ignore_case = true,
    .top = &code,
};
