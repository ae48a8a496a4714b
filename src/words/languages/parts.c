/* The lexer's main loop: go to the next mark of the innermost region, and apply its rules there. */
#include "words/languages/parts.h"

#include "words/languages/lexer/common.h"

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
    lexer->masking = masking;
    lexer->kernels = word_lex_kernels_for(masking.level);
    lexer->line = 1;
    lexer->depth = lexer->delimiter_bytes = 0;
    lexer->documents_announced = lexer->documents_started = 0;
    lexer->last_code = span_of("");
    for (size_t i = 0; i < COUNT(lexer->cache); i++)
        lexer->cache[i].region = NULL;
    word_lex_start_frame(lexer, language->top);
}

static bool apply(struct lex *lex, const struct lex_rule *rule)
{
    const size_t len = rule->len;

    switch (rule->action) {
    case LEX_OPEN:
        return word_lex_open(lex, len, rule->region);
    case LEX_DELIMIT:
        return word_lex_open_delimited(lex, len, rule->region, rule->text[len - 1]);
    case LEX_SWITCH:
        return word_lex_switch(lex, len, rule->region);
    case LEX_CLOSE:
        return word_lex_close(lex, len);
    case LEX_SKIP:
        return word_lex_skip(lex, len);
    default:
        return rule->read(lex);
    }
}

static bool apply_rules(struct lex *lex, const struct lex_region *region)
{
    const char first = lex_peek(lex, 0);

    for (const struct lex_rule *rule = region->rules; rule != NULL && rule->text != NULL; rule++)
        if (rule->text[0] == first && lex_sees(lex, 1, rule->text + 1) &&
            (rule->when == NULL || rule->when(lex)) && apply(lex, rule))
            return true;
    return false;
}

static bool read_delimiter(struct lex *lex)
{
    struct lex_frame *frame = lex_top(lex);
    const struct span rest = lex_rest(lex, 0), closer = frame->closer;

    if (frame->nests != '\0' && rest.text[0] == frame->nests) {
        frame->nested++;
        return word_lex_skip(lex, 1);
    }
    if (closer.len == 0 || frame->region->find_end != NULL || rest.text[0] != closer.text[0] ||
        rest.len < closer.len ||
        (closer.len > 1 && memcmp(rest.text, closer.text, closer.len) != 0))
        return false;
    if (frame->nested > 0) {
        frame->nested--;
        return word_lex_skip(lex, closer.len);
    }
    if (frame->region->after == NULL)
        return word_lex_close(lex, closer.len);

    const struct lex_frame closed = *frame;
    word_lex_close(lex, closer.len);
    closed.region->after(lex, &closed);
    return true;
}

static void end_line(struct lex *lex)
{
    while (lex_top(lex)->region->one_line)
        word_lex_close(lex, 0);
    if (lex->lexer->documents_announced > 0 && lex_top(lex)->region->part == PART_CODE)
        word_lex_start_document(lex);
    word_lex_skip(lex, 1);
}

static void read_mark(struct lex *lex)
{
    const struct lex_region *region = lex_top(lex)->region;

    if (lex_peek(lex, 0) == '\n') {
        end_line(lex);
        return;
    }
    if (apply_rules(lex, region) || read_delimiter(lex))
        return;
    for (const struct lex_region *like = region->like; like != NULL; like = like->like)
        if (apply_rules(lex, like))
            return;
    while (region->escape == NULL && region->like != NULL)
        region = region->like;
    if (lex_peek(lex, 0) != '\\' || region->escape == NULL || !region->escape(lex))
        word_lex_skip(lex, 1);
}

static void read_next_mark(struct lex *lex)
{
    const struct lex_marks *marks = &lex_top(lex)->marks;
    struct lex_marks with_newline;

    if (lex->lexer->documents_announced > 0) {
        with_newline = *marks;
        word_lex_marks_add(&with_newline, span_of("\n"));
        marks = &with_newline;
    }
    lex->at = lex->lexer->kernels->find(marks, lex->text, lex->at);
    if (lex->at < lex->text.len)
        read_mark(lex);
}

/* Each frame may take the text up to its own end or to that of one around it. */
static void set_limits(struct lex *lex)
{
    for (; lex->limited <= lex->lexer->depth; lex->limited++) {
        struct lex_frame *frame = &lex->lexer->frames[lex->limited];
        const struct lex_region *region = frame->region;

        frame->end = region->find_end != NULL ? region->find_end(lex, frame) : LEX_NO_END;
        if (frame->end.text != NULL)
            lex->text.len = (size_t)(frame->end.text - lex->text.text);
        frame->limit = lex->text.len;
    }
}

/* Closes the frame that has set the limit. False if that is just the end of the text. */
static bool pass_limit(struct lex *lex)
{
    for (size_t depth = lex->lexer->depth; depth > 0; depth--) {
        const struct lex_frame *frame = &lex->lexer->frames[depth];
        if (frame->end.text == NULL)
            continue;
        /* The word that ends a here-document is the only place where an edge can be marked. */
        const bool is_code = frame->is_document && !lex->lexer->masking.marks_edges;
        word_lex_unwind(lex, depth, frame->end.len, is_code ? PART_CODE : PART_NONE);
        return true;
    }
    return false;
}

static lex_reader *reader_here(const struct lex *lex)
{
    const struct lex_region *region = lex_top(lex)->region;

    return region->read_line != NULL && lex_in_first_column(lex) ? region->read_line
                                                                 : region->read_token;
}

bool word_parts_mask(struct word_parts_lexer *lexer, struct span lines, char *masked,
                     struct error *err)
{
    struct lex lex = {.lexer = lexer, .text = lines, .masked = masked, .err = err};
    size_t offered = SIZE_MAX; /* A region's reader has one try at each place. */

    memcpy(masked, lines.text, lines.len);
    set_limits(&lex);
    if (lexer->line == 1 && (lex_sees(&lex, 0, "#!/") || lex_sees(&lex, 0, "#! /")))
        word_lex_open(&lex, 1, &word_lex_line_comment);
    while (!lex.failed) {
        if (lex.limited <= lexer->depth)
            set_limits(&lex);
        lex_reader *read = reader_here(&lex);
        if (lex.at == lex.text.len) {
            if (!pass_limit(&lex))
                break;
        } else if (read != NULL && offered != lex.at) {
            offered = lex.at;
            read(&lex);
        } else {
            read_next_mark(&lex);
        }
    }
    word_lex_finish(&lex, lines);
    return !lex.failed;
}

bool word_parts_are_closed(const struct word_parts_lexer *lexer, struct error *err)
{
    for (size_t depth = 1; depth <= lexer->depth; depth++) {
        const struct lex_frame *frame = &lexer->frames[depth];
        if (!frame->region->one_line && !frame->region->may_end_file)
            return error_at(err, frame->line, "a comment or a string that starts here never ends");
    }
    return true;
}
