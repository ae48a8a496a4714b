/* The GNU assembler. What starts a comment depends on the processor, so the spaces around # and @
 * and ; decide. */
#include "words/languages/lexer/common.h"

static bool at_hash_comment(const struct lex *lex)
{
    if (!lex_in_first_column(lex) && lex_after_space(lex) && lex_is_space(lex_peek(lex, 1)))
        return true;
    return lex_starts_line(lex) &&
           !word_lex_is_listed(
               lex_name(lex, 1 + lex_run(lex, 1, " \t")),
               "define elif else endif error if ifdef ifndef include pragma undef warning");
}

static bool at_arm_comment(const struct lex *lex)
{
    return lex_starts_line(lex) || (lex_after_space(lex) && lex_is_space(lex_peek(lex, 1)));
}

/* Close behind a statement, or in a macro of the preprocessor, a semicolon only separates. */
static bool at_semicolon_comment(const struct lex *lex)
{
    const bool stands_apart = lex_back(lex, 1) == '\t' || lex_run_before(lex, " \t") > 1;

    return (lex_starts_line(lex) || stands_apart) && lex_from_end(lex_in_sight(lex, 0), 1) != '\\';
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("//", &word_lex_line_comment), OPENS("/*", &word_lex_block_comment),
                   OPENS("#", &word_lex_line_comment, .when = at_hash_comment),
                   OPENS("@", &word_lex_line_comment, .when = at_arm_comment),
                   OPENS(";", &word_lex_line_comment, .when = at_semicolon_comment),
                   OPENS("\"", &word_lex_double_quoted),
                   OPENS("'", &word_lex_single_quoted, .when = word_lex_at_character)),
};

const struct word_language word_language_assembly = {
    .name = "assembly",
    .aliases = "asm gas",
    .extensions = ".s .sx",
    .keywords =
        "align ascii asciz balign bss byte comm data else endif endm endr equ extern file global "
        "globl hidden if ifdef ifndef include irp long macro p2align quad rept section set short "
        "size skip space string text type weak word zero",
    .keywords_ignore_case = true,
    .top = &code,
};
