#include "words/filter/list_file.h"

#include "base/number.h"
#include "words/formats/field.h"

struct collector {
    struct word_filter *filter;
    struct word_set *set;
    struct output unescaped;
};

static bool collect(struct collector *collector, struct span word, struct error *err)
{
    return word_filter_add_word(collector->filter, collector->set, word, err);
}

static bool collect_unescaped(struct collector *collector, struct error *err)
{
    if (!output_ok(&collector->unescaped))
        return error_no_memory(err);
    return collect(collector, output_text(&collector->unescaped), err);
}

/* Whether `line` is a word, `separator` and a count. */
static bool split_count(struct span line, const char *separator, struct span *word)
{
    size_t digits = line.len;
    size_t gap = strlen(separator);

    while (digits > 0 && ascii_is_digit(line.text[digits - 1]))
        digits--;
    if (digits == line.len || digits <= gap)
        return false;
    *word = (struct span){line.text, digits - gap};
    return span_starts_with(span_after(line, word->len), separator);
}

/* Whether `line` is a word, a count and a group, in tsv. */
static bool split_grouped(struct span line, struct span *word)
{
    struct span rest, digits;
    uint64_t count;

    return span_split(line, '\t', word, &rest) && span_split(rest, '\t', &digits, &rest) &&
           number_parse_uint(digits, &count) && word->len > 0 && span_trim(rest).len > 0 &&
           !span_has(rest, '\t');
}

static bool is_json(struct span line)
{
    static const char key[] = "\"word\":";

    return span_starts_with(span_trim(line), "{") &&
           memmem(line.text, line.len, key, strlen(key)) != NULL;
}

static struct span without_quotes(struct span word)
{
    if (word.len > 2 && span_has(span_of("\"'"), word.text[0]) &&
        word.text[word.len - 1] == word.text[0])
        return (struct span){word.text + 1, word.len - 2};
    return word;
}

/* A pattern may find words with spaces or commas in them, so the larger pieces count too. */
static bool collect_typed(struct collector *collector, struct span line, struct error *err)
{
    struct span piece;

    line = span_trim(line);
    if (span_starts_with(line, "# "))
        return true;
    if (!collect(collector, line, err))
        return false;
    while (span_next_word(&line, &piece)) {
        if (!collect(collector, piece, err))
            return false;
        while (piece.len > 0) {
            struct span word;
            if (!span_split(piece, span_has(piece, ',') ? ',' : ';', &word, &piece))
                piece.len = 0;
            if (!collect(collector, without_quotes(word), err))
                return false;
        }
    }
    return true;
}

static bool collect_line(struct collector *collector, struct span line, struct error *err)
{
    struct span word;

    output_clear(&collector->unescaped);
    if (split_grouped(line, &word) || split_count(line, "\t", &word))
        return word_field_read_tsv(&collector->unescaped, word, err) &&
               collect_unescaped(collector, err);
    if (split_count(line, ": ", &word)) {
        word_field_read_text(&collector->unescaped, word);
        return collect(collector, word, err) && collect_unescaped(collector, err);
    }
    if (is_json(line))
        return word_field_read_json(&collector->unescaped, line, err) &&
               collect_unescaped(collector, err);
    return collect_typed(collector, line, err);
}

bool word_list_file_read(struct word_filter *filter, struct word_set *set, struct input *in,
                         struct error *err)
{
    struct collector collector = {filter, set, output_in_memory()};
    struct span line;
    bool ok = true;

    set->is_given = true;
    while (ok && input_line(in, &line))
        ok = collect_line(&collector, line, err);
    if (!ok)
        err->line = in->line;
    output_free(&collector.unescaped);
    return ok;
}
