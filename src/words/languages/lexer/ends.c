#include "words/languages/lexer/ends.h"

const struct lex_region word_lex_raw_document = {.part = PART_STRINGS,
                                                 .find_end = word_lex_find_document_end};

bool word_lex_announce(struct lex *lex, size_t len, const struct lex_region *region,
                       struct span word, unsigned mode)
{
    struct word_parts_lexer *lexer = lex->lexer;

    if (word.len > LEX_MAX_DOCUMENT_WORD)
        return word_lex_refuse(lex, LEX_MAX_DOCUMENT_WORD, "bytes in the word after <<");
    if (lexer->documents_announced == LEX_MAX_DOCUMENTS)
        return word_lex_refuse(lex, LEX_MAX_DOCUMENTS, "here-documents on a line");

    struct lex_document *document = &lexer->documents[lexer->documents_announced++];
    document->region = region;
    document->mode = mode;
    document->len = word.len;
    memcpy(document->word, word.text, word.len);
    return word_lex_skip(lex, len);
}

bool word_lex_announce_word(struct lex *lex, size_t offset, const struct lex_region *region,
                            enum lex_document_end end)
{
    const char quote[] = {lex_peek(lex, offset), '\0'};

    if (lex_is_name_start(quote[0]))
        return word_lex_announce(lex, offset, region, lex_name(lex, offset), end);
    if (!lex_is_one_of(quote[0], "\"'`"))
        return false;

    const struct span word = lex_span(lex, offset + 1, lex_until(lex, offset + 1, quote));
    return lex_peek(lex, offset + 1 + word.len) == quote[0] &&
           word_lex_announce(lex, offset, quote[0] == '\'' ? &word_lex_raw_document : region, word,
                             end);
}

void word_lex_start_document(struct lex *lex)
{
    struct word_parts_lexer *lexer = lex->lexer;
    const struct lex_document *document = &lexer->documents[lexer->documents_started++];

    word_lex_open_tagged(lex, 0, document->region, "", (struct span){document->word, document->len},
                         "");
    lex_top(lex)->is_document = true;
    lex_top(lex)->mode = document->mode;
    if (lexer->documents_started == lexer->documents_announced)
        lexer->documents_started = lexer->documents_announced = 0;
}

struct span word_lex_next_lines(const struct lex *lex)
{
    struct span rest = lex_rest(lex, 0);

    if (!lex_in_first_column(lex))
        take_line(&rest);
    return rest;
}

struct span word_lex_without_indent(struct span line)
{
    while (line.len > 0 && (line.text[0] == ' ' || line.text[0] == '\t'))
        line = span_after(line, 1);
    return line;
}

static bool starts_with(struct span text, struct span start)
{
    return text.len >= start.len && memcmp(text.text, start.text, start.len) == 0;
}

struct span word_lex_find_document_end(const struct lex *lex, const struct lex_frame *frame)
{
    const struct span word = frame->closer;

    for (struct span rest = word_lex_next_lines(lex); rest.len > 0;) {
        struct span line = take_line(&rest);

        while (frame->mode == LEX_END_AFTER_TABS && span_starts_with(line, "\t"))
            line = span_after(line, 1);
        if (frame->mode == LEX_END_INDENTED || frame->mode == LEX_END_BEFORE_CODE)
            line = word_lex_without_indent(line);
        if (starts_with(line, word) &&
            (line.len == word.len ||
             (frame->mode == LEX_END_BEFORE_CODE && !lex_is_name_byte(line.text[word.len]))))
            return (struct span){line.text, word.len};
    }
    return LEX_NO_END;
}

struct span word_lex_find_closer(const struct lex *lex, const struct lex_frame *frame)
{
    const struct span rest = lex_rest(lex, 0), closer = frame->closer;

    return (struct span){memmem(rest.text, rest.len, closer.text, closer.len), closer.len};
}

struct span word_lex_find_closer_in_first_column(const struct lex *lex,
                                                 const struct lex_frame *frame)
{
    for (struct span rest = word_lex_next_lines(lex); rest.len > 0;) {
        const struct span line = take_line(&rest);
        if (starts_with(line, frame->closer))
            return (struct span){line.text, frame->closer.len};
    }
    return LEX_NO_END;
}

struct span word_lex_find_unquoted_closer(const struct lex *lex, const struct lex_frame *frame)
{
    const struct span rest = lex_rest(lex, 0);

    for (size_t at = 0; at < rest.len; at += rest.text[at] == '\\' ? 2 : 1)
        if (rest.text[at] == frame->closer.text[0])
            return (struct span){rest.text + at, 1};
    return LEX_NO_END;
}
