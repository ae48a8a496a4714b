/* What stands outside <?php and ?> is output as it is, so it is a string. */
#include "words/languages/lexer/common.h"

static const struct lex_region code;

/* Takes $name, $name->property or $name[key]. */
static bool read_variable(struct lex *lex)
{
    size_t len = 1 + lex_name(lex, 1).len;

    if (!lex_is_name_start(lex_peek(lex, 1)))
        return false;
    if (lex_sees(lex, len, "->") && lex_is_name_start(lex_peek(lex, len + 2)))
        len += 2 + lex_name(lex, len + 2).len;
    else if (lex_peek(lex, len) == '[')
        len += word_lex_bracketed(lex, len);
    return word_lex_take(lex, len, PART_CODE);
}

static const struct lex_region interpolated = {
    .part = PART_STRINGS,
    .escape = word_lex_escape,
    .rules =
        RULES(OPENS("{$", BRACED(&code)), OPENS("${", BRACED(&code)), READS("$", read_variable))};

static bool announce(struct lex *lex)
{
    static const struct lex_region document = {
        .part = PART_STRINGS, .find_end = word_lex_find_document_end, .like = &interpolated};

    return word_lex_announce_word(lex, 3 + lex_run(lex, 3, " \t"), &document, LEX_END_BEFORE_CODE);
}

static const struct lex_region line_comment = {
    .part = PART_COMMENTS, .one_line = true, .rules = RULES(READS("?>", word_lex_leave))};

static const struct lex_region code = {
    .part = PART_CODE,
    .close = "?>",
    .may_end_file = true,
    .rules = RULES(OPENS("//", &line_comment), SKIPS("#["), OPENS("#", &line_comment),
                   OPENS("/*", &word_lex_block_comment), DELIMITS("\"", &interpolated),
                   DELIMITS("`", &interpolated), DELIMITS("'", &word_lex_quoting_string),
                   READS("<<<", announce)),
};

static bool open_code(struct lex *lex)
{
    const struct span name = lex_name(lex, 2);

    return (name.len == 0 || span_is_any_case(name, "php")) &&
           word_lex_open(lex, 2 + name.len, &code);
}

static const struct lex_region page = {.part = PART_STRINGS,
                                       .rules = RULES(READS("<?", open_code))};

const struct word_language word_language_php = {
    .name = "php",
    .extensions = ".php .phtml",
    .interpreters = "php",
    .keywords =
        "abstract and array as break callable case catch class clone const continue declare "
        "default do echo else elseif empty enddeclare endfor endforeach endif endswitch endwhile "
        "enum eval exit extends false final finally fn for foreach function global goto if "
        "implements include include_once instanceof insteadof interface isset list match "
        "namespace new null or parent print private protected public readonly require "
        "require_once return self static switch this throw trait true try unset use var while "
        "xor yield",
    .keywords_ignore_case = true,
    .top = &page,
};
