#include "words/languages/lexer/common.h"

static const struct lex_region code;

/* Takes #@name, #@@name or #$name. */
static bool read_variable(struct lex *lex)
{
    const size_t start = lex_sees(lex, 1, "@@") ? 3 : 2;

    return lex_is_name_start(lex_peek(lex, start)) &&
           word_lex_take(lex, start + lex_name(lex, start).len, PART_CODE);
}

static const struct lex_region interpolated = {
    .part = PART_STRINGS,
    .escape = word_lex_escape,
    .rules =
        RULES(OPENS("#{", BRACED(&code)), READS("#@", read_variable), READS("#$", read_variable))};
static const struct lex_region document = {
    .part = PART_STRINGS, .find_end = word_lex_find_document_end, .like = &interpolated};

/* After def, a dot or a symbol's colon, an operator is the name of a method. */
static bool is_no_method_name(const struct lex *lex)
{
    const bool is_symbol = lex_back(lex, 1) == ':' && !lex_is_name_byte(lex_back(lex, 2));
    const bool is_called = lex_back(lex, 1) == '.' && lex_back(lex, 2) != '.';

    return !is_symbol && !is_called &&
           !word_lex_is_listed(lex_last_name(lex), "alias class def undef");
}

static const char before_operands[] = "and begin case do else elsif if in not or return then "
                                      "unless until when while yield";

/* In `puts /x/` the spaces tell an argument from an operator of `len` bytes. */
static bool is_operand(const struct lex *lex, size_t len)
{
    const struct span before = word_lex_code_before(lex), name = lex_final_name(before);

    if (!is_no_method_name(lex))
        return false;
    if (lex_starts_line(lex))
        return lex_from_end(before, 1) != '\\' || !lex_is_space(lex_peek(lex, len));
    if (lex_is_one_of(lex_from_end(before, 2), "$:") && name.len == 0 &&
        lex_from_end(before, 1) != '[' && lex_from_end(before, 1) != '(')
        return false;
    if (word_lex_expects_operand(lex, before_operands) || lex_back(lex, 1) == '.')
        return true;
    return name.len > 0 && !ascii_is_digit(name.text[0]) &&
           !lex_is_one_of(lex_from_end(before, name.len + 1), "$@") && lex_after_space(lex) &&
           !lex_is_space(lex_peek(lex, len)) && lex_peek(lex, len) != '=';
}

/* `count /2` divides, unless a second slash follows. */
static bool at_regexp(const struct lex *lex)
{
    const struct span name = lex_last_name(lex);

    return is_operand(lex, 1) &&
           (name.len == 0 || lex_starts_line(lex) || word_lex_is_listed(name, before_operands) ||
            span_has(lex_in_sight(lex, 1), '/'));
}

static bool at_character(const struct lex *lex)
{
    return word_lex_at_question_character(lex) && is_operand(lex, 1);
}

static bool open_percent_literal(struct lex *lex)
{
    const char kind = lex_peek(lex, 1);
    const size_t at = lex_is_one_of(kind, "qQwWiIrsx") ? 2 : 1;

    return lex_is_punctuation(lex_peek(lex, at)) && is_operand(lex, 1) &&
           word_lex_open_delimited(
               lex, at + 1, lex_is_one_of(kind, "qwis") ? &word_lex_quoting_string : &interpolated,
               lex_peek(lex, at));
}

static bool announce(struct lex *lex)
{
    const bool is_indented = lex_is_one_of(lex_peek(lex, 2), "-~");
    const char first = lex_peek(lex, 2);

    /* `list <<item` appends, though `puts <<text` does not. */
    if (!is_operand(lex, 2) || (first >= 'a' && first <= 'z' && lex_last_name(lex).len > 0))
        return word_lex_skip(lex, 2);
    return word_lex_announce_word(lex, is_indented ? 3 : 2, &document,
                                  is_indented ? LEX_END_INDENTED : LEX_END_ALONE);
}

static bool skip_special_variable(struct lex *lex)
{
    return lex_is_one_of(lex_peek(lex, 1), "'\"`/?$") && word_lex_skip(lex, 2);
}

static bool at_end_of_program(const struct lex *lex)
{
    return lex_in_first_column(lex) && lex_ends_line(lex, strlen("__END__"));
}

static const struct lex_region block_comment = {
    .part = PART_COMMENTS,
    .rules = RULES(SWITCHES("=end", &word_lex_line_comment, .when = lex_in_first_column))};

static const struct lex_region code = {
    .part = PART_CODE,
    .rules =
        RULES(OPENS("#", &word_lex_line_comment), DELIMITS("\"", &interpolated),
              DELIMITS("'", &word_lex_quoting_string),
              DELIMITS("`", &interpolated, .when = is_no_method_name),
              DELIMITS("/", &interpolated, .when = at_regexp), READS("%", open_percent_literal),
              READS("?", word_lex_character, .when = at_character), READS("<<", announce),
              READS("$", skip_special_variable),
              OPENS("=begin", &block_comment, .when = lex_in_first_column),
              OPENS("__END__", &word_lex_trailer, .when = at_end_of_program)),
};

const struct word_language word_language_ruby = {
    .name = "ruby",
    .aliases = "rb",
    .extensions = ".rb .rake .gemspec .ru .podspec .jbuilder",
    .file_names = "Rakefile Gemfile Guardfile Vagrantfile Podfile Brewfile Fastfile",
    .interpreters = "ruby jruby rake",
    .keywords =
        "BEGIN END __ENCODING__ __FILE__ __LINE__ alias and begin break case class def defined "
        "do else elsif end ensure false for if in module next nil not or redo rescue retry "
        "return self super then true undef unless until when while yield",
    .top = &code,
};
