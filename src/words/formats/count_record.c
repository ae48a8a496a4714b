#include "words/formats/count_record.h"

#include <jansson.h>

#include "base/number.h"
#include "words/formats/digits.h"
#include "words/unicode.h"

const char *const word_grouping_names[] = {"file", "directory", "language", NULL};

static const char *name_of(enum word_grouping by)
{
    return word_grouping_names[by - BY_FILE];
}

void word_count_record_write(struct output *out, enum word_format format, enum word_grouping by,
                             const struct count_record *record)
{
    static const struct {
        char text[15];
        uint8_t len;
    } between[] = {
        [FORMAT_TEXT] = {": ", 2}, [FORMAT_TSV] = {"\t", 1}, [FORMAT_JSON] = {",\"count\":", 9}};

    if (format == FORMAT_JSON) {
        output_string(out, "{\"word\":");
    } else if (format == FORMAT_TEXT && by != BY_NOTHING) {
        word_field_write(out, format, record->group);
        output_string(out, ": ");
    }
    word_field_write_word(out, format, record->word);

    char *room = output_reserve(out, sizeof *between + NUMBER_DIGITS_MAX);
    if (room == NULL)
        return;
    memcpy(room, &between[format], sizeof *between);
    output_commit(out, digits_format(room + between[format].len, record->count));
    if (format != FORMAT_TEXT && by != BY_NOTHING) {
        if (format == FORMAT_JSON)
            output_format(out, ",\"%s\":", name_of(by));
        else
            output_char(out, '\t');
        word_field_write(out, format, record->group);
    }
    if (format == FORMAT_JSON)
        output_char(out, '}');
    output_char(out, '\n');
}

struct count_record_reader word_count_record_reader(enum word_grouping by)
{
    return (struct count_record_reader){by, FORMAT_TEXT, output_in_memory(), output_in_memory()};
}

static bool read_count(struct span digits, uint64_t *count, struct error *err)
{
    if (number_parse_uint(span_trim(digits), count))
        return true;
    return error_set(err, "'%.*s' is not a count of at most 64 bits%s", SPAN_ARGS(digits),
                     span_starts_with(digits, "\"") ? "; save it without quoting" : "");
}

static bool read_tsv(struct count_record_reader *reader, struct span line, uint64_t *count,
                     struct error *err)
{
    struct span word, digits, group;

    span_split(line, '\t', &word, &digits);
    if (!number_parse_uint(span_trim(digits), count)) {
        span_split(digits, '\t', &digits, &group);
        if (!read_count(digits, count, err))
            return false;
        if (span_has(span_trim(group), '\t'))
            return error_set(err, "more fields than a word, a count and a group");
        if (reader->by != BY_NOTHING && !word_field_read_tsv(&reader->group, group, err))
            return false;
    }
    return word_field_read_tsv(&reader->word, word, err);
}

static bool read_text(struct count_record_reader *reader, struct span line, uint64_t *count,
                      struct error *err)
{
    for (size_t len = line.len - MIN(line.len, 1); len-- > 0;) {
        if (line.text[len] == ':' && span_blank_size(span_after(line, len + 1)) > 0) {
            word_field_read_text(&reader->word, (struct span){line.text, len});
            return read_count(span_trim(span_after(line, len + 1)), count, err);
        }
    }
    return error_set(err, "not a word and its count, as wordfreq writes them in text, tsv or JSON");
}

static void copy_string(struct output *out, const json_t *object, const char *key)
{
    const json_t *string = json_object_get(object, key);

    if (json_is_string(string))
        output_bytes(out, json_string_value(string), json_string_length(string));
}

static bool read_json(struct count_record_reader *reader, struct span line, uint64_t *count,
                      struct error *err)
{
    json_error_t problem;
    json_t *object =
        json_loadb(line.text, line.len, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, &problem);

    if (object == NULL && json_error_code(&problem) == json_error_numeric_overflow)
        return error_set(err, "a number in JSON must be below 2^63; tsv holds larger counts");
    if (object == NULL)
        return error_set(err, "bad JSON: %s; each line must be one object", problem.text);

    const json_t *number = json_object_get(object, "count");
    const bool has_count = json_is_integer(number) && json_integer_value(number) >= 0;
    *count = (uint64_t)json_integer_value(number);
    copy_string(&reader->word, object, "word");
    if (reader->by != BY_NOTHING)
        copy_string(&reader->group, object, name_of(reader->by));
    json_decref(object);
    return (has_count && reader->word.len > 0) ||
           error_set(err,
                     "JSON needs one object on each line, with a \"word\" and a whole \"count\"");
}

/* A word may start with a brace, and the text format leaves a tab in a word as it is. So tsv is
 * tried first, and of the rest only what ends in no count can be JSON. */
static bool read_any(struct count_record_reader *reader, struct span line, uint64_t *count,
                     struct error *err)
{
    const struct span trimmed = span_trim(line);
    const bool has_tab = span_has(line, '\t');
    const bool is_json = trimmed.len > 0 && (trimmed.text[0] == '{' || trimmed.text[0] == '[') &&
                         !ascii_is_digit(trimmed.text[trimmed.len - 1]);
    struct error as_text;

    reader->format = FORMAT_TSV;
    if (has_tab && read_tsv(reader, line, count, err))
        return true;
    output_clear(&reader->word);
    output_clear(&reader->group);
    reader->format = is_json ? FORMAT_JSON : FORMAT_TEXT;
    if (is_json)
        return read_json(reader, line, count, err);
    return read_text(reader, line, count, has_tab ? &as_text : err);
}

bool word_count_record_read(struct count_record_reader *reader, struct span line,
                            struct count_record *record, struct error *err)
{
    output_clear(&reader->word);
    output_clear(&reader->group);
    if (!read_any(reader, line, &record->count, err))
        return false;
    if (!output_ok(&reader->word) || !output_ok(&reader->group))
        return error_no_memory(err);
    record->word = output_text(&reader->word);
    record->group = output_text(&reader->group);
    if (record->word.len == 0)
        return error_set(err, "there is no word before the count");
    if (reader->by != BY_NOTHING && record->group.len == 0)
        return error_set(err, "no %s is given; --by needs tsv or JSON that was counted with it",
                         name_of(reader->by));
    return word_unicode_is_valid(record->word) ||
           error_set(err, "the word is not UTF-8; see --encoding");
}

void word_count_record_reader_free(struct count_record_reader *reader)
{
    output_free(&reader->word);
    output_free(&reader->group);
}
