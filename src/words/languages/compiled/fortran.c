#include "words/languages/compiled/fortran.h"

#include "words/languages/compiled/c.h"

static bool at_continuation(const struct lex *lex)
{
    return lex_ends_line(lex, 1);
}

static const struct lex_region string = {
    .part = PART_STRINGS,
    .one_line = true,
    .rules = RULES(READS("&", word_lex_skip_line, .when = at_continuation))};

/* For the C preprocessor, ! is an operator. */
const struct lex_region word_fortran_directive = {
    .part = PART_CODE, .one_line = true, .like = &word_c_code};

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("!", &word_lex_line_comment),
                   OPENS("#", &word_fortran_directive, .when = lex_starts_line),
                   DELIMITS("\"", &string), DELIMITS("'", &string)),
};

const char word_fortran_keywords[] =
    "abstract allocatable allocate associate block call case character class close common "
    "complex contains continue cycle data deallocate default dimension do double elemental "
    "else elseif end enddo endif entry equivalence exit extends external forall format "
    "function go goto if implicit import in include inout integer intent interface intrinsic "
    "logical module namelist none nullify only open optional out parameter pointer precision "
    "print private procedure program public pure read real recursive result return save "
    "select stop submodule subroutine target then to type use where while write";

const struct word_language word_language_fortran = {
    .name = "fortran",
    .extensions = ".f90 .f95 .f03 .f08 .f18",
    .keywords = word_fortran_keywords,
    .keywords_ignore_case = true,
    .top = &code,
};
