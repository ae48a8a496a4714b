#include "words/files/source.h"

#include <sys/stat.h>

enum { BINARY_TEST_BYTES = 8192, WIDE_TEST_BYTES = 64 };

static void tell_fault(const struct word_source *source, const struct error *err)
{
    const struct word_parallel_scan_observer *observer = &source->plan->observer;

    observer->fault(observer->context, source->name, err);
}

static void tell_warning(const struct word_source *source, const struct error *err)
{
    const struct word_parallel_scan_observer *observer = &source->plan->observer;

    observer->warning(observer->context, source->name, err);
}

void word_source_open(struct word_source *source, const struct chunking *chunking)
{
    struct input in;
    struct error err;
    struct stat status;

    source->has_lexer = source->lacks_language = false;
    source->invalid_line = SIZE_MAX;
    if (!input_open(&in, source->name, &err)) {
        if (stat(source->name, &status) == 0 && S_ISDIR(status.st_mode))
            error_format(&err, 0, "is a directory; -r reads the files in it");
        tell_fault(source, &err);
        return;
    }
    if (!source->in_tree)
        input_widen_pipe(&in);
    if (word_chunker_open(&source->chunker, chunking, in, &err))
        source->state = SOURCE_FRESH;
    else
        tell_fault(source, &err);
}

/* Latin text in UTF-16 or UTF-32 is valid UTF-8, in which every word is one letter long. */
static bool looks_wide(struct span text)
{
    const size_t len = MIN(text.len, WIDE_TEST_BYTES);
    size_t lone = 0;

    for (size_t at = 1; at < len; at++) {
        if (text.text[at] != '\0' && text.text[at - 1] != '\0')
            return false;
        lone += ascii_is_letter(text.text[at]);
    }
    return lone >= 4;
}

/* Decides from the first chunk whether and how the file is read. */
static bool accept(struct word_source *source, struct span text)
{
    const struct word_parallel_scan_plan *plan = source->plan;
    struct error err;

    if (source->in_tree && memchr(text.text, '\0', MIN(text.len, BINARY_TEST_BYTES)) != NULL)
        return false;
    if (looks_wide(text)) {
        error_format(&err, 0, "looks like UTF-16 or UTF-32; if it is, use --encoding");
        tell_warning(source, &err);
    }
    if (plan->parts == 0)
        return true;

    const struct word_language *language =
        plan->language != NULL ? plan->language : word_language_of_file(source->name, text);
    source->has_lexer = language != NULL;
    source->lacks_language = language == NULL && source->in_tree;
    if (language != NULL) {
        /* A pattern may match spaces, but never a byte that is not UTF-8. */
        const char blank = (char)(plan->syntax.pattern != NULL ? 0xFF : ' ');
        word_parts_start(&source->lexer, language,
                         (struct word_masking){plan->parts, blank, blank, false, cpu_level()});
    } else if (!source->in_tree) {
        error_format(&err, 0, "--part needs to know the language; use --language");
        tell_fault(source, &err);
    }
    return language != NULL;
}

static bool mask(struct word_source *source, struct output *masked, struct span *text)
{
    char *room = output_reserve(masked, text->len + TEXT_PADDING);
    struct error err;

    if (room == NULL)
        return false;
    if (!word_parts_mask(&source->lexer, *text, room, &err)) {
        tell_fault(source, &err);
        source->state = SOURCE_STOPPED;
    }
    memset(room + text->len, 0, TEXT_PADDING);
    text->text = room;
    return true;
}

bool word_source_next(struct word_source *source, struct chunk_room *room, struct chunk *chunk,
                      struct span *searched)
{
    if (source->state == SOURCE_CLOSED || source->state == SOURCE_STOPPED)
        return false;

    const size_t line = source->chunker.line;
    if (!word_chunker_next(&source->chunker, &room->text))
        return false;
    *searched = output_text(&room->text);
    *chunk = (struct chunk){*searched, source->name, source->number, line};
    if (source->state == SOURCE_FRESH)
        source->state = accept(source, *searched) ? SOURCE_READING : SOURCE_STOPPED;
    return source->state == SOURCE_READING &&
           (!source->has_lexer || mask(source, &room->masked, searched));
}

static void tell_of_invalid_bytes(const struct word_source *source)
{
    const char *encoding = source->plan->encoding;
    struct error err;

    if (encoding != NULL) {
        error_format(&err, source->invalid_line, "bytes that are not %s separate words", encoding);
        tell_fault(source, &err);
    } else {
        error_format(&err, source->invalid_line,
                     "bytes that are not UTF-8 separate words; see --encoding");
        tell_warning(source, &err);
    }
}

void word_source_close(struct word_source *source)
{
    struct error err;

    if (source->state == SOURCE_CLOSED)
        return;
    if (source->invalid_line != SIZE_MAX)
        tell_of_invalid_bytes(source);
    if (!word_chunker_close(&source->chunker, &err))
        tell_fault(source, &err);
    else if (source->state == SOURCE_READING && source->has_lexer &&
             !word_parts_are_closed(&source->lexer, &err))
        tell_warning(source, &err);
    source->state = SOURCE_CLOSED;
}
