#include "words/languages/lexer/common.h"

static const struct lex_region code;

/* In "$user.name" the properties are inserted too. */
static bool read_path(struct lex *lex)
{
    size_t len = 0;

    while (lex_peek(lex, len) == (len == 0 ? '$' : '.') &&
           lex_is_name_start(lex_peek(lex, len + 1)))
        len += 1 + lex_name(lex, len + 1).len;
    return len > 0 && word_lex_take(lex, len, PART_CODE);
}

static const struct lex_region interpolated = {
    .part = PART_STRINGS,
    .escape = word_lex_escape,
    .rules = RULES(OPENS("${", BRACED(&code)), READS("$", read_path))};

static bool at_slashy_string(const struct lex *lex)
{
    return lex_back(lex, 1) == '.' || word_lex_expects_operand(lex, "assert case in return");
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(
        OPENS("//", &word_lex_line_comment), OPENS("/*", &word_lex_block_comment),
        OPENS("\"\"\"", STRING("\"\"\"", .like = &interpolated)),
        OPENS("\"", STRING("\"", .one_line = true, .like = &interpolated)),
        OPENS("'''", STRING("'''", .escape = word_lex_escape)), OPENS("'", &word_lex_single_quoted),
        OPENS("$/", STRING("/$", .rules = RULES(SKIPS("$$"), SKIPS("$/")), .like = &interpolated),
              .when = lex_outside_name),
        OPENS("/", STRING("/", .like = &interpolated), .when = at_slashy_string)),
};

const struct word_language word_language_groovy = {
    .name = "groovy",
    .aliases = "gradle",
    .extensions = ".groovy .gradle .gvy",
    .file_names = "Jenkinsfile",
    .interpreters = "groovy",
    .keywords =
        "abstract as assert boolean break byte case catch char class continue def default do "
        "double else enum extends false final finally float for if implements import in "
        "instanceof int interface long native new null package private protected public return "
        "short static super switch synchronized this throw throws trait transient true try var "
        "void volatile while",
    .top = &code,
};
