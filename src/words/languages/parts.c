/* A stack of regions, driven by a language's table. Nothing looks beyond its own line, so it does
 * not matter where the file was cut. */
#include "words/languages/parts.h"

#include "words/lines.h"
#include "words/unicode.h"

struct pass {
    struct word_parts_lexer *lexer;
    struct span text;
    char *masked;
    size_t at, done; /* Bytes before `done` have been given to a part. */
    struct error *err;
    bool failed;
};

bool word_parts_parse(struct span names, unsigned *parts, struct error *err)
{
    static const char *const known[] = {"code", "comments", "strings"};

    for (bool more = true; more;) {
        struct span name;
        size_t i = 0;

        more = span_split(names, ',', &name, &names);
        while (i < COUNT(known) && !span_is(span_trim(name), known[i]))
            i++;
        if (i == COUNT(known))
            return error_set(err, "'%.*s' is not code, comments or strings", SPAN_ARGS(name));
        *parts |= 1U << i;
    }
    return true;
}

void word_parts_start(struct word_parts_lexer *lexer, const struct word_language *language,
                      struct word_masking masking)
{
    *lexer = (struct word_parts_lexer){
        .wanted = masking.wanted, .blank = masking.blank, .line = 1, .regions = {&language->top}};
    lexer->is_mark['\n'] = lexer->is_mark['\\'] = true;
    for (const char *mark = language->marks; *mark != '\0'; mark++)
        lexer->is_mark[(uint8_t)*mark] = true;
}

/* Beyond either end of the text, as beyond a line's, there is a newline. */
static char byte_at(const struct pass *pass, size_t at)
{
    return (char)(at < pass->text.len ? pass->text.text[at] : '\n');
}

static bool is_one_of(char c, const char *set)
{
    return c != '\0' && strchr(set, c) != NULL;
}

static bool is_name_byte(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c) || c == '_';
}

static bool comes_at(const struct pass *pass, size_t at, struct span bytes)
{
    return byte_at(pass, at) == bytes.text[0] && bytes.len <= pass->text.len - at &&
           memcmp(pass->text.text + at, bytes.text, bytes.len) == 0;
}

static struct span name_before(const struct pass *pass, size_t end)
{
    size_t start = end;

    while (is_name_byte(byte_at(pass, start - 1)))
        start--;
    return (struct span){pass->text.text + start, end - start};
}

/* Gives the bytes up to `end` to `part`, and moves on to there. */
static void give(struct pass *pass, size_t end, enum part part)
{
    const char blank = pass->lexer->blank;
    char *masked = pass->masked;

    if ((pass->lexer->wanted & part) == 0)
        for (size_t at = pass->done; at < end; at++)
            masked[at] = (char)(masked[at] == '\n' ? '\n' : blank);
    pass->at = pass->done = end;
}

/* Passes the `len` bytes that lead from one region into another. */
static void cross(struct pass *pass, size_t len, enum part from, enum part to)
{
    give(pass, pass->at, from);
    give(pass, pass->at + len, from == to ? from : PART_NONE);
}

static size_t refuse(struct pass *pass, const char *what, int limit)
{
    error_format(pass->err, pass->lexer->line, "more than %d %s; the rest is not read", limit,
                 what);
    pass->failed = true;
    return 0;
}

static bool is_in_number(const struct pass *pass)
{
    const struct span digits = name_before(pass, pass->at);

    return digits.len > 0 && ascii_hex_value(byte_at(pass, pass->at + 1)) >= 0 &&
           (ascii_is_digit(digits.text[0]) || byte_at(pass, pass->at - digits.len - 1) == '\'');
}

static bool is_character_literal(const struct pass *pass)
{
    const struct span rest = span_after(pass->text, pass->at + 1);
    const size_t len = unicode_decode(rest.text, rest.len).len;

    return len > 0 && rest.text[0] != '\n' &&
           (rest.text[0] == '\\' || byte_at(pass, pass->at + 1 + len) == '\'');
}

static bool is_at_operand(const struct pass *pass)
{
    size_t end = pass->at;

    while (is_one_of(byte_at(pass, end - 1), " \t"))
        end--;
    const struct span name = name_before(pass, end);
    return is_one_of(byte_at(pass, end - 1), "\n(,=:[!&|?{;>") || span_is(name, "return") ||
           span_is(name, "case");
}

/* These return the length of the opening, or 0 if there is none. */

static size_t open_raw_with_tag(struct pass *pass)
{
    enum { LONGEST_TAG = 16 };
    const struct span prefix = name_before(pass, pass->at);
    struct tag *end = &pass->lexer->raw_end;

    if (!span_is(prefix, "R") && !span_is(prefix, "LR") && !span_is(prefix, "uR") &&
        !span_is(prefix, "UR") && !span_is(prefix, "u8R"))
        return 0;
    end->text[0] = ')';
    for (end->len = 1; end->len <= LONGEST_TAG + 1; end->len++) {
        const char c = byte_at(pass, pass->at + end->len);
        if (is_one_of(c, " )\\\n"))
            break;
        end->text[end->len] = (char)(c == '(' ? '"' : c);
        if (c == '(')
            return ++end->len;
    }
    return 0;
}

static size_t open_raw_with_hashes(struct pass *pass)
{
    struct tag *end = &pass->lexer->raw_end;
    size_t hashes = 0;

    while (hashes < PARTS_MAX_TAG && byte_at(pass, pass->at - hashes - 1) == '#')
        hashes++;
    const struct span prefix = name_before(pass, pass->at - hashes);
    if (!span_is(prefix, "r") && !span_is(prefix, "br") && !span_is(prefix, "cr"))
        return 0;
    end->text[0] = '"';
    memset(end->text + 1, '#', hashes);
    end->len = 1 + hashes;
    return 1;
}

/* Notes the word that will end the document. The line goes on as code. */
static size_t announce_document(struct pass *pass)
{
    struct word_parts_lexer *lexer = pass->lexer;
    struct tag tag = {.indented = byte_at(pass, pass->at + 2) == '-'};
    size_t at = pass->at + 2 + tag.indented;
    char quote = '\0';

    if (byte_at(pass, pass->at - 1) == '<')
        return 0;
    while (is_one_of(byte_at(pass, at), " \t"))
        at++;
    for (char c; !is_one_of(c = byte_at(pass, at), quote != '\0' ? "\r\n" : "\r\n \t;&|<>()");
         at++) {
        if (tag.len == PARTS_MAX_TAG)
            return refuse(pass, "bytes in the word after <<", PARTS_MAX_TAG);
        if (quote != '\0' ? c == quote : is_one_of(c, "'\""))
            quote = (char)(quote == '\0' ? c : '\0');
        else if (c != '\\')
            tag.text[tag.len++] = c;
    }
    if (tag.len > 0 && lexer->documents_announced == PARTS_MAX_DOCUMENTS)
        return refuse(pass, "here-documents on a line", PARTS_MAX_DOCUMENTS);
    if (tag.len > 0)
        lexer->documents[lexer->documents_announced++] = tag;
    return 0;
}

static size_t opening_length(struct pass *pass, const struct region *region)
{
    if (pass->text.text[pass->at] != region->open[0] ||
        !comes_at(pass, pass->at, span_of(region->open)))
        return 0;

    const size_t len = strlen(region->open);
    switch (region->opening) {
    case OPENS_OUTSIDE_NUMBER:
        return is_in_number(pass) ? 0 : len;
    case OPENS_UNLESS_LIFETIME:
        return is_character_literal(pass) ? len : 0;
    case OPENS_AT_WORD_START:
        return is_one_of(byte_at(pass, pass->at - 1), "\n \t;&|(") ? len : 0;
    case OPENS_BEFORE_ANOTHER:
        return byte_at(pass, pass->at + len) == '(' ? len : 0;
    case OPENS_AS_OPERAND:
        return is_at_operand(pass) ? len : 0;
    case OPENS_RAW_WITH_TAG:
        return open_raw_with_tag(pass);
    case OPENS_RAW_WITH_HASHES:
        return open_raw_with_hashes(pass);
    case OPENS_HERE_DOCUMENT:
        return announce_document(pass);
    default:
        return len;
    }
}

static bool open_inner(struct pass *pass, const struct region *outer)
{
    struct word_parts_lexer *lexer = pass->lexer;

    for (const struct region *const *inner = outer->inner; inner != NULL && *inner != NULL;
         inner++) {
        const size_t len = opening_length(pass, *inner);
        if (len == 0)
            continue;
        if (lexer->depth == PARTS_MAX_DEPTH)
            return refuse(pass, "levels of nesting", PARTS_MAX_DEPTH);
        if (lexer->depth == 0)
            lexer->opened_on = lexer->line;
        lexer->regions[++lexer->depth] = *inner;
        cross(pass, len, outer->part, (*inner)->part);
        return true;
    }
    return false;
}

static bool close_region(struct pass *pass, const struct region *region)
{
    struct word_parts_lexer *lexer = pass->lexer;

    if (lexer->depth == 0 || (region->close == NULL && region->one_line))
        return false;

    const struct span end = region->close != NULL
                                ? span_of(region->close)
                                : (struct span){lexer->raw_end.text, lexer->raw_end.len};
    if (!comes_at(pass, pass->at, end))
        return false;
    if (region->doubles && comes_at(pass, pass->at + end.len, end))
        pass->at += 2 * end.len;
    else
        cross(pass, end.len, region->part, lexer->regions[--lexer->depth]->part);
    return true;
}

static void end_line(struct pass *pass)
{
    struct word_parts_lexer *lexer = pass->lexer;

    give(pass, pass->at + 1, lexer->regions[lexer->depth]->part);
    while (lexer->regions[lexer->depth]->one_line)
        lexer->depth--;
    lexer->in_document =
        lexer->documents_announced > 0 && lexer->regions[lexer->depth]->part == PART_CODE;
    if (lexer->in_document && lexer->depth == 0)
        lexer->opened_on = lexer->line;
    lexer->line++;
}

static void skip_escape(struct pass *pass)
{
    const size_t len = comes_at(pass, pass->at + 1, span_of("\r\n")) ? 3 : 2;

    pass->at = MIN(pass->at + len, pass->text.len);
    pass->lexer->line += pass->text.text[pass->at - 1] == '\n';
}

static void take_document_line(struct pass *pass)
{
    struct word_parts_lexer *lexer = pass->lexer;
    const struct tag *tag = &lexer->documents[lexer->documents_ended];
    struct span rest = span_after(pass->text, pass->at), line = take_line(&rest);

    while (tag->indented && span_starts_with(line, "\t"))
        line = span_after(line, 1);

    const bool ends = line.len == tag->len && memcmp(line.text, tag->text, tag->len) == 0;
    give(pass, pass->text.len - rest.len, ends ? PART_CODE : PART_STRINGS);
    lexer->line++;
    if (ends && ++lexer->documents_ended == lexer->documents_announced) {
        lexer->documents_announced = lexer->documents_ended = 0;
        lexer->in_document = false;
    }
}

static void take_next_mark(struct pass *pass)
{
    const struct word_parts_lexer *lexer = pass->lexer;
    const struct region *region = lexer->regions[lexer->depth];
    size_t at = pass->at;

    while (at < pass->text.len && !lexer->is_mark[(uint8_t)pass->text.text[at]])
        at++;
    pass->at = at;
    if (at == pass->text.len)
        return;
    if (pass->text.text[at] == '\n')
        end_line(pass);
    else if (pass->text.text[at] == '\\' && region->escapes)
        skip_escape(pass);
    else if (!close_region(pass, region) && !open_inner(pass, region))
        pass->at++;
}

bool word_parts_mask(struct word_parts_lexer *lexer, struct span lines, char *masked,
                     struct error *err)
{
    struct pass pass = {.lexer = lexer, .text = lines, .masked = masked, .err = err};

    memcpy(masked, lines.text, lines.len);
    while (pass.at < lines.len && !pass.failed) {
        if (lexer->in_document)
            take_document_line(&pass);
        else
            take_next_mark(&pass);
    }
    give(&pass, pass.at, lexer->regions[lexer->depth]->part);
    give(&pass, lines.len, PART_NONE);
    return !pass.failed;
}

bool word_parts_are_closed(const struct word_parts_lexer *lexer, struct error *err)
{
    if (!lexer->in_document && (lexer->depth == 0 || lexer->regions[1]->one_line))
        return true;
    return error_at(err, lexer->opened_on, "a comment or a string that starts here never ends");
}
