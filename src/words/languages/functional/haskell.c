#include "words/languages/lexer/common.h"

static const struct lex_region block_comment = {
    .part = PART_COMMENTS, .close = "-}", .rules = RULES(OPENS("{-", &block_comment))};

/* Dashes that touch another symbol, as in -->, are an operator. */
static bool read_dashes(struct lex *lex)
{
    static const char symbols[] = "!#$%&*+./<=>?@\\^|~:";
    const size_t dashes = lex_run(lex, 0, "-");

    if (lex_is_one_of(lex_back(lex, 1), symbols) || lex_is_one_of(lex_peek(lex, dashes), symbols))
        return word_lex_skip(lex, dashes);
    return word_lex_open(lex, 2, &word_lex_line_comment);
}

/* White space between two backslashes continues a string. */
static bool read_escape(struct lex *lex)
{
    static const struct lex_region gap = {.part = PART_STRINGS, .close = "\\"};

    return lex_is_space(lex_peek(lex, 1)) ? word_lex_open(lex, 1, &gap) : word_lex_escape(lex);
}

static bool at_character(const struct lex *lex)
{
    return !lex_after_name(lex) && lex_back(lex, 1) != '\'' && word_lex_at_character(lex);
}

/* [quoter|text|] is a string, but [x|x<-xs] is a list and [e|x|] is code. */
static bool open_quasi_quote(struct lex *lex)
{
    static const struct lex_region text = {.part = PART_STRINGS, .close = "|]"};
    const struct span quoter = lex_name(lex, 1);

    if (quoter.len == 0 || lex_peek(lex, 1 + quoter.len) != '|' ||
        lex_peek(lex, 2 + quoter.len) == '|' || word_lex_is_listed(quoter, "d e p t"))
        return false;

    const struct span line = lex_in_sight(lex, 0);
    return (lex_contains(line, "|]") || !lex_contains(line, "<-")) &&
           word_lex_skip(lex, 1 + quoter.len) && word_lex_open(lex, 1, &text);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(READS("--", read_dashes), SKIPS("{-#"), OPENS("{-", &block_comment),
                   OPENS("\"\"\"", STRING("\"\"\"", .escape = read_escape)),
                   OPENS("\"", STRING("\"", .one_line = true, .escape = read_escape)),
                   OPENS("'", &word_lex_single_quoted, .when = at_character),
                   READS("[", open_quasi_quote)),
};

const struct word_language word_language_haskell = {
    .name = "haskell",
    .extensions = ".hs .hsc",
    .interpreters = "runghc runhaskell stack",
    .keywords =
        "as case class data default deriving do else family forall foreign hiding if import in "
        "infix infixl infixr instance let mdo module newtype of qualified then type where",
    .top = &code,
};
