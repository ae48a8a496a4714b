#include "base/grid_text.h"

#include "base/number.h"
#include "base/utf8.h"
#include "base/util.h"

/* With fewer labels than this before it, a wide gap is more likely the spacing of a row. */
enum { LABELS_BEFORE_REMARK = 6 };

static const char remark_gap[] = "      ";

bool grid_text_is_fence(struct span line)
{
    line = span_trim(line);
    if (span_starts_with(line, "```"))
        return true;
    if (!span_starts_with(line, "~~~"))
        return false;
    /* A row of water on a map, such as "~~~..~", has no name of a language after its tildes. */
    while (span_starts_with(line, "~"))
        line = span_after(line, 1);
    line = span_trim(line);
    return line.len == 0 ||
           (!span_has(line, '~') && (ascii_is_letter(line.text[0]) || line.text[0] == '{'));
}

char grid_text_box_stroke(uint32_t code)
{
    if (code < 0x2500 || code >= 0x2580)
        return 0;
    if (code == U'│' || code == U'┃' || code == U'║')
        return '|';
    return code == U'─' || code == U'━' || code == U'═' ? '=' : '+';
}

struct strokes {
    size_t dashes, bars, crossings, solid, blanks;
    bool has_run; /* Of dashes, or of a dash and Markdown's colon. */
};

static bool count_strokes(struct span line, struct strokes *strokes)
{
    for (uint32_t code, previous = 0; line.len > 0; previous = code) {
        const bool is_blank = span_blank_size(line) > 0;

        line = span_after(line, utf8_decode(line.text, line.len, &code));
        if (grid_text_box_stroke(code) != 0)
            code = (uint32_t)grid_text_box_stroke(code);
        if (!is_blank && (code >= 0x80 || !span_has(span_of("-|+=:"), (char)code)))
            return false;
        strokes->dashes += code == '-';
        strokes->bars += code == '|';
        strokes->crossings += code == '+';
        strokes->solid += code == '=';
        strokes->blanks += is_blank;
        strokes->has_run |= (code == '-' && (previous == '-' || previous == ':')) ||
                            (code == ':' && previous == '-');
    }
    return true;
}

bool grid_text_is_border(struct span line)
{
    struct strokes strokes = {0};

    line = span_trim(line);
    if (!count_strokes(line, &strokes))
        return false;
    if (strokes.solid > 0)
        return true;
    if (strokes.bars > 0) /* "|---|" is a framed row of three squares. */
        return strokes.has_run && (strokes.bars != 2 || line.text[0] != '|');
    if (strokes.blanks > 0)
        return strokes.has_run;
    return strokes.crossings > 0 && strokes.dashes > 0;
}

static size_t separator_size(struct span text)
{
    uint32_t code;
    const size_t size = utf8_decode(text.text, text.len, &code);

    if (span_has(span_of("|,;\"[]"), text.text[0]) || grid_text_box_stroke(code) == '|')
        return size;
    return span_blank_size(text);
}

static size_t letter_size(struct span text, struct grid_text_labels *labels)
{
    const char letter = ascii_lower(text.text[0]);

    labels->skips_i |= labels->count == 'i' - 'a' && letter == 'j';
    return ascii_is_letter(letter) && (size_t)(letter - 'a') == labels->count + labels->skips_i;
}

static size_t number_size(struct span text, uint64_t number)
{
    char digits[NUMBER_DIGITS_MAX + 1];
    char *const end = number_format(digits, number);

    *end = '\0';
    if (number < 10 && text.len >= 2 && text.text[0] == '0' && text.text[1] == digits[0] &&
        (text.len == 2 || !ascii_is_digit(text.text[2])))
        return 2;
    if (span_starts_with(text, digits))
        return (size_t)(end - digits);
    return text.text[0] == end[-1];
}

static struct grid_text_labels labels_from(struct span line, char first)
{
    struct grid_text_labels labels = {.are_letters = first == 'a'};

    while (line.len > 0 &&
           (labels.count < LABELS_BEFORE_REMARK || !span_starts_with(line, remark_gap))) {
        size_t size = separator_size(line);

        if (size == 0) {
            size = labels.are_letters ? letter_size(line, &labels)
                                      : number_size(line, labels.count + (first == '1'));
            if (size == 0)
                return (struct grid_text_labels){0};
            labels.count++;
        }
        line = span_after(line, size);
    }
    return labels;
}

struct grid_text_labels grid_text_column_labels(struct span line)
{
    struct grid_text_labels labels = {0};

    for (const char *first = "a10"; *first != '\0' && labels.count == 0; first++)
        labels = labels_from(line, *first);
    return labels;
}

size_t grid_text_row_label(struct span text, uint64_t *number)
{
    size_t len = 0;

    while (len < text.len && ascii_is_digit(text.text[len]))
        len++;
    if (!number_parse_uint((struct span){text.text, len}, number))
        return 0;
    return len + (len < text.len && (text.text[len] == ':' || text.text[len] == ')'));
}
