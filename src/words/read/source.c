#include "words/read/source.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "words/files/long_path.h"
#include "words/language_number.h"

enum { BINARY_TEST_BYTES = 8192, WIDE_TEST_BYTES = 64 };

static void tell_fault(const struct word_source *source, const struct error *err)
{
    word_tell_fault(&source->plan->observer, source->name, err);
}

static void tell_warning(const struct word_source *source, const struct error *err)
{
    word_tell_warning(&source->plan->observer, source->name, err);
}

static bool open_file(const struct word_source *source, struct input *in, struct error *err)
{
    const bool is_stdin = !source->in_tree && strcmp(source->name, "-") == 0;
    const int fd = is_stdin ? STDIN_FILENO : word_long_path_open(source->name, O_RDONLY);
    struct stat status;

    if (fd < 0)
        return error_system(err, NULL, errno);
    if (!is_stdin && !source->in_tree && fstat(fd, &status) == 0 && S_ISDIR(status.st_mode)) {
        close(fd);
        return error_set(err, "is a directory; -r or --git reads the files in it");
    }
    *in = input_from_fd(fd, source->name);
    in->owns_fd = !is_stdin;
    return true;
}

/* If `in` is compressed, replaces it with the output of a decompressor. Closes it on failure. */
static bool decompress(struct word_source *source, struct input *in, struct error *err)
{
    const struct word_compression *compression = word_compression_of_file(in->fd);
    struct error ignored;

    if (compression == NULL && (compression = word_compression_of_name(source->name)) == NULL)
        return true;
    source->has_decompressor =
        word_compression_start(compression, in->fd, &source->decompressor, err);
    input_close(in, &ignored);
    *in = input_from_fd(source->decompressor.output, source->name);
    return source->has_decompressor;
}

void word_source_open(struct word_source *source, const struct chunking *chunking)
{
    struct input in;
    struct error err;

    source->note = NOTE_NONE;
    source->has_decompressor = source->has_lexer = source->is_compressed = false;
    source->language = NO_LANGUAGE;
    source->invalid_line = SIZE_MAX;
    if (open_file(source, &in, &err) &&
        (!source->plan->decompress || decompress(source, &in, &err))) {
        if (!source->in_tree || source->has_decompressor)
            input_widen_pipe(&in);
        if (word_chunker_open(&source->chunker, chunking, in, &err)) {
            source->state = SOURCE_FRESH;
            return;
        }
    }
    if (source->has_decompressor)
        word_command_abandon(&source->decompressor);
    tell_fault(source, &err);
}

/* The first chunk may end at an early newline, so what has been read after it counts too. */
static bool is_binary(const struct word_source *source, struct span text)
{
    struct span rest = output_text(&source->chunker.rest);

    text.len = MIN(text.len, BINARY_TEST_BYTES);
    rest.len = MIN(rest.len, BINARY_TEST_BYTES - text.len);
    return span_has(text, '\0') || span_has(rest, '\0');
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

static bool may_skip(const struct word_source *source)
{
    return source->in_tree || source->plan->skips_binary;
}

static bool accept_bytes(struct word_source *source, struct span text)
{
    const struct word_compression *compression = word_compression_of_text(text);
    struct error err;

    if (may_skip(source) && (compression != NULL || is_binary(source, text))) {
        if (compression != NULL && !source->plan->decompress)
            source->note = NOTE_SKIPPED_COMPRESSED;
        else if (!source->in_tree)
            source->note = NOTE_SKIPPED_BINARY;
        return false;
    }
    if (compression != NULL) {
        source->is_compressed = true;
        error_format(&err, 0, "is compressed with %s%s", compression->program,
                     source->plan->decompress ? " a second time" : "; -z decompresses it");
        tell_warning(source, &err);
    } else if (looks_wide(text)) {
        error_format(&err, 0, "looks like UTF-16 or UTF-32; if it is, use --encoding");
        tell_warning(source, &err);
    }
    return true;
}

static const struct word_language *find_language(const struct word_source *source, struct span text)
{
    const struct word_compression *compression = word_compression_of_name(source->name);
    const char *slash = strrchr(source->name, '/'),
               *base = slash != NULL ? slash + 1 : source->name;
    char inner[NAME_MAX + 1];

    if (source->plan->language != NULL)
        return source->plan->language;
    if (!source->has_decompressor || compression == NULL)
        return word_language_of_file(source->name, text);
    snprintf(inner, sizeof inner, "%.*s", (int)(strlen(base) - strlen(compression->extension)),
             base);
    return word_language_of_file(inner, text);
}

static bool accept_language(struct word_source *source, struct span text)
{
    const struct word_plan *plan = source->plan;
    struct error err;

    if (plan->parts == 0 && !plan->needs_language && !plan->needs_keywords)
        return true;

    const struct word_language *language = find_language(source, text);
    if (plan->needs_language || plan->needs_keywords)
        source->language = word_language_number(language);
    if (plan->parts == 0) {
        if (language == NULL && plan->needs_keywords && !source->in_tree)
            source->note = NOTE_NO_KEYWORDS;
        return true;
    }
    if (language != NULL) {
        const struct word_masking masking = {
            .wanted = plan->parts,
            .blank = word_plan_blank(plan),
            .escape = (char)(plan->syntax.pattern == NULL ? ' ' : word_plan_blank(plan)),
            .marks_edges = plan->ngram > 1,
            .level = cpu_level(),
        };
        word_parts_start(&source->lexer, language, masking);
    } else if (may_skip(source)) {
        source->note = NOTE_SKIPPED_LANGUAGE;
    } else {
        error_format(&err, 0, "--part needs to know the language; use --language or --skip-binary");
        tell_fault(source, &err);
    }
    source->has_lexer = language != NULL;
    return source->has_lexer;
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

bool word_source_next(struct word_source *source, struct chunk_room *room, struct word_chunk *chunk,
                      struct span *searched)
{
    if (source->state == SOURCE_CLOSED || source->state == SOURCE_STOPPED)
        return false;

    const size_t line = source->chunker.line;
    if (!word_chunker_next(&source->chunker, &room->text))
        return false;
    *searched = output_text(&room->text);
    if (source->state == SOURCE_FRESH)
        source->state = accept_bytes(source, *searched) && accept_language(source, *searched)
                            ? SOURCE_READING
                            : SOURCE_STOPPED;
    *chunk = (struct word_chunk){*searched, source->name, source->number, line, source->language};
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
    } else if (!source->is_compressed) {
        error_format(&err, source->invalid_line,
                     "bytes that are not UTF-8 separate words; see --encoding");
        tell_warning(source, &err);
    }
}

static bool close_input(struct word_source *source, struct error *err)
{
    const bool was_read_out = source->chunker.in.ended;
    const bool ok = word_chunker_close(&source->chunker, err);

    if (!source->has_decompressor)
        return ok;
    if (!ok || !was_read_out) {
        word_command_abandon(&source->decompressor);
        return ok;
    }
    if (word_command_finish(&source->decompressor, err))
        return true;
    error_prefix(err, "cannot decompress: ");
    return false;
}

enum source_note word_source_close(struct word_source *source)
{
    struct error err;

    if (source->state == SOURCE_CLOSED)
        return NOTE_NONE;
    if (source->invalid_line != SIZE_MAX)
        tell_of_invalid_bytes(source);
    if (!close_input(source, &err))
        tell_fault(source, &err);
    else if (source->state == SOURCE_READING && source->has_lexer &&
             !word_parts_are_closed(&source->lexer, &err))
        tell_warning(source, &err);
    source->state = SOURCE_CLOSED;
    return source->note;
}

void word_source_tell_notes(const struct word_observer *observer,
                            const size_t counts[static NOTE_COUNT])
{
    static const struct {
        const char *before, *after;
    } skipped[] = {
        [NOTE_SKIPPED_BINARY] = {"binary ", ""},
        [NOTE_SKIPPED_COMPRESSED] = {"compressed ", " (see -z)"},
        [NOTE_SKIPPED_LANGUAGE] = {"", " of no known language (see --list-languages)"},
    };
    const size_t unknown = counts[NOTE_NO_KEYWORDS];
    struct error err = {0};

    for (size_t note = NOTE_SKIPPED_LANGUAGE; note > NOTE_NONE; note--)
        if (counts[note] > 0)
            error_prefix(&err, "%zu %sfile%s%s%s", counts[note], skipped[note].before,
                         counts[note] == 1 ? "" : "s", skipped[note].after,
                         err.text[0] != '\0' ? ", " : "");
    if (err.text[0] != '\0') {
        error_prefix(&err, "skipped ");
        word_tell_warning(observer, NULL, &err);
    }
    if (unknown > 0) {
        error_format(&err, 0, "%zu file%s no known language, and so no keywords; use --language",
                     unknown, unknown == 1 ? " has" : "s have");
        word_tell_warning(observer, NULL, &err);
    }
}
