#include "words/languages/lexer/lexer.h"

#include "words/languages/lexer/look.h"
#include "words/simd/simd.h"

static struct span pending_code(const struct lex *lex, size_t end)
{
    while (end > lex->done && (uint8_t)lex->text.text[end - 1] <= ' ')
        end--;
    return (struct span){lex->text.text + lex->done, end - lex->done};
}

struct span word_lex_code_before(const struct lex *lex)
{
    const struct span pending = pending_code(lex, lex->at);

    return lex_final_line(pending.len > 0 ? pending : lex->lexer->last_code);
}

static void mark_edge(struct lex *lex)
{
    char *edge = lex->masked + lex->done;

    if (!lex_is_name_byte(edge[0]))
        edge[0] = lex->lexer->masking.blank;
    else if (edge[-1] != '\n' && !lex_is_name_byte(edge[-1]))
        edge[-1] = lex->lexer->masking.blank;
}

static void blank_unwanted(struct lex *lex)
{
    const struct word_parts_lexer *lexer = lex->lexer;

    lexer->kernels->blank(lex->masked + lex->done - lex->unwanted, lex->unwanted,
                          lexer->masking.blank);
    lex->unwanted = 0;
}

/* Gives the bytes up to `end` to `part`, and moves on to there. */
static ALWAYS_INLINE void give(struct lex *lex, size_t end, enum part part)
{
    struct word_parts_lexer *lexer = lex->lexer;
    const struct word_masking *masking = &lexer->masking;

    if (part == PART_STRINGS)
        lexer->last_code = span_of("\"");
    if (end == lex->done)
        return;
    if (part == PART_CODE) {
        const struct span code = pending_code(lex, end);
        if (code.len > 0)
            lexer->last_code = code;
    }
    if ((masking->wanted & part) == 0)
        lex->unwanted += end - lex->done;
    else if (lex->unwanted > 0)
        blank_unwanted(lex);
    else if (masking->marks_edges && (masking->wanted & lex->last_part & ~part) != 0 &&
             lex->text.text[lex->done - 1] != '\n')
        mark_edge(lex);
    lex->last_part = part;
    lex->at = lex->done = end;
}

bool word_lex_skip(struct lex *lex, size_t len)
{
    lex->at = MIN(lex->at + len, lex->text.len);
    return true;
}

bool word_lex_take(struct lex *lex, size_t len, enum part part)
{
    give(lex, lex->at, lex_top(lex)->region->part);
    give(lex, MIN(lex->at + len, lex->text.len), part);
    return true;
}

bool word_lex_hide(struct lex *lex, size_t len)
{
    const struct word_parts_lexer *lexer = lex->lexer;

    len = MIN(len, lex->text.len - lex->at);
    lexer->kernels->blank(lex->masked + lex->at, len, lexer->masking.escape);
    return word_lex_skip(lex, len);
}

/* Passes the delimiter between the present region and `next`. */
static void cross(struct lex *lex, size_t len, const struct lex_region *next)
{
    const struct lex_region *present = lex_top(lex)->region;

    if (present->part == next->part)
        word_lex_skip(lex, len);
    else if (present->part == PART_CODE && next->part != PART_CODE)
        word_lex_take(lex, len, PART_NONE);
    else
        word_lex_take(lex, len, next->owns_delimiters ? next->part : PART_NONE);
}

bool word_lex_refuse(struct lex *lex, int limit, const char *what)
{
    const size_t line =
        lex->lexer->line + word_simd_generic.count_newlines(lex->text.text, lex->at);

    error_format(lex->err, line, "more than %d %s; the rest is not read", limit, what);
    lex->failed = true;
    return true;
}

static struct lex_marks marks_of(const struct lex_region *region)
{
    struct lex_marks marks = {{0}, {0}, {0}};

    if (region->close != NULL && region->find_end == NULL)
        word_lex_marks_add(&marks, span_of(region->close));
    if (region->nests != '\0')
        word_lex_marks_add(&marks, (struct span){&region->nests, 1});
    if (region->one_line || region->read_line != NULL || region->read_token != NULL)
        word_lex_marks_add(&marks, span_of("\n"));
    for (; region != NULL; region = region->like) {
        if (region->escape != NULL)
            word_lex_marks_add(&marks, span_of("\\"));
        for (const struct lex_rule *rule = region->rules; rule != NULL && rule->text != NULL;
             rule++)
            word_lex_marks_add(&marks, span_of(rule->text));
    }
    return marks;
}

void word_lex_start_frame(struct word_parts_lexer *lexer, const struct lex_region *region)
{
    struct lex_cached_region *cached = &lexer->cache[(uintptr_t)region % LEX_CACHED_REGIONS];
    struct lex_frame *frame = &lexer->frames[lexer->depth];

    if (cached->region != region)
        *cached = (struct lex_cached_region){region, marks_of(region),
                                             span_of(region->close != NULL ? region->close : "")};
    frame->region = region;
    frame->marks = cached->marks;
    frame->closer = cached->closer;
    frame->nests = region->nests;
    frame->nested = frame->line = frame->level = frame->mode = 0;
    frame->is_document = false;
    frame->delimiter_bytes = lexer->delimiter_bytes;
}

static void push(struct lex *lex, const struct lex_region *region)
{
    lex->lexer->depth++;
    word_lex_start_frame(lex->lexer, region);
    lex_top(lex)->opened_at = lex->at;
    if (region->find_end == NULL && lex->limited == lex->lexer->depth) {
        lex_top(lex)->end = LEX_NO_END;
        lex_top(lex)->limit = lex->text.len;
        lex->limited++;
    }
}

static void pop_to(struct lex *lex, size_t depth)
{
    struct word_parts_lexer *lexer = lex->lexer;

    lexer->delimiter_bytes = lexer->frames[depth + 1].delimiter_bytes;
    lexer->depth = depth;
    lex->limited = MIN(lex->limited, depth + 1);
    lex->text.len = lexer->frames[depth].limit;
}

bool word_lex_open(struct lex *lex, size_t len, const struct lex_region *region)
{
    const bool is_insertion = region->part == PART_CODE && lex_top(lex)->region->part != PART_CODE;

    if (lex->lexer->depth == LEX_MAX_DEPTH)
        return word_lex_refuse(lex, LEX_MAX_DEPTH, "levels of nesting");
    cross(lex, len, region);
    if (is_insertion)
        lex->lexer->last_code = span_of("(");
    push(lex, region);
    return true;
}

bool word_lex_switch(struct lex *lex, size_t len, const struct lex_region *region)
{
    if (lex_top(lex)->region->owns_delimiters && region->part != PART_CODE)
        word_lex_take(lex, len, PART_CODE);
    else
        cross(lex, len, region);
    pop_to(lex, lex->lexer->depth - 1);
    push(lex, region);
    return true;
}

void word_lex_unwind(struct lex *lex, size_t depth, size_t len, enum part part)
{
    give(lex, lex->at, lex_top(lex)->region->part);
    pop_to(lex, depth - 1);
    give(lex, lex->at + len, part);
}

bool word_lex_close(struct lex *lex, size_t len)
{
    const size_t depth = lex->lexer->depth;
    const struct lex_region *region = lex_top(lex)->region;

    if (region->part != lex->lexer->frames[depth - 1].region->part) {
        word_lex_unwind(lex, depth, len, region->owns_delimiters ? region->part : PART_NONE);
        return true;
    }
    pop_to(lex, depth - 1);
    return word_lex_skip(lex, len);
}

bool word_lex_open_tagged(struct lex *lex, size_t len, const struct lex_region *region,
                          const char *before, struct span tag, const char *after)
{
    struct word_parts_lexer *lexer = lex->lexer;
    const struct span pieces[] = {span_of(before), tag, span_of(after)};
    const struct span closer = {lexer->delimiters + lexer->delimiter_bytes,
                                pieces[0].len + pieces[1].len + pieces[2].len};

    if (closer.len > LEX_MAX_DELIMITER_BYTES - lexer->delimiter_bytes)
        return word_lex_refuse(lex, LEX_MAX_DELIMITER_BYTES, "bytes in open delimiters");
    word_lex_open(lex, len, region);
    if (lex->failed)
        return true;
    for (size_t i = 0; i < COUNT(pieces); i++) {
        memcpy(lexer->delimiters + lexer->delimiter_bytes, pieces[i].text, pieces[i].len);
        lexer->delimiter_bytes += pieces[i].len;
    }
    lex_top(lex)->closer = closer;
    if (region->find_end == NULL)
        word_lex_marks_add(&lex_top(lex)->marks, (struct span){closer.text, 1});
    return true;
}

bool word_lex_open_delimited(struct lex *lex, size_t len, const struct lex_region *region,
                             char delimiter)
{
    const char closer = lex_partner(delimiter);

    word_lex_open_tagged(lex, len, region, "", (struct span){&closer, 1}, "");
    if (closer != delimiter) {
        lex_top(lex)->nests = delimiter;
        word_lex_marks_add(&lex_top(lex)->marks, (struct span){&delimiter, 1});
    }
    return true;
}

void word_lex_finish(struct lex *lex, struct span text)
{
    struct word_parts_lexer *lexer = lex->lexer;
    const struct word_simd *simd = word_simd_for(lexer->masking.level);
    size_t counted = 0;

    give(lex, lex->at, lex_top(lex)->region->part);
    give(lex, text.len, PART_NONE);
    blank_unwanted(lex);

    const struct span code = lex_final_line(lexer->last_code);
    lexer->last_code = (struct span){memmove(lexer->kept_code, code.text, code.len), code.len};
    for (struct lex_frame *frame = &lexer->frames[1]; frame <= lex_top(lex); frame++) {
        if (frame->line != 0)
            continue;
        lexer->line += simd->count_newlines(text.text + counted, frame->opened_at - counted);
        counted = frame->opened_at;
        frame->line = lexer->line;
    }
    lexer->line += simd->count_newlines(text.text + counted, text.len - counted);
}
