#include "base/number.h"

#include <math.h>
#include <stdlib.h>

#include "base/util.h"

struct unit {
    const char *name;
    double scale;
};

bool number_parse_uint(struct span text, uint64_t *number)
{
    uint64_t value = 0;

    for (size_t i = 0; i < text.len; i++)
        if (!ascii_is_digit(text.text[i]) || __builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, text.text[i] - '0', &value))
            return false;
    *number = value;
    return text.len > 0;
}

bool number_parse_int(struct span text, int64_t *number)
{
    const bool negative = span_starts_with(text, "-");
    uint64_t size;

    if (negative || span_starts_with(text, "+"))
        text = span_after(text, 1);
    if (!number_parse_uint(text, &size) || size > INT64_MAX)
        return false;
    *number = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

bool number_parse_real(struct span text, double *number)
{
    char copy[64], *end;

    if (text.len == 0 || text.len >= sizeof copy)
        return false;
    memcpy(copy, text.text, text.len);
    copy[text.len] = '\0';
    if (strspn(copy, "0123456789+-.eE") != text.len)
        return false;
    *number = strtod(copy, &end);
    return *end == '\0' && isfinite(*number);
}

static bool parse_scaled(struct span text, const struct unit *units, size_t count, double *value)
{
    size_t digits = text.len;

    while (digits > 0 && ascii_is_letter(text.text[digits - 1]))
        digits--;
    if (!number_parse_real((struct span){text.text, digits}, value) || *value < 0)
        return false;
    for (size_t i = 0; i < count; i++) {
        if (span_is_any_case(span_after(text, digits), units[i].name)) {
            *value = *value * units[i].scale + 0.5;
            return *value < 0x1p62;
        }
    }
    return false;
}

bool number_parse_time(struct span text, int64_t *ns)
{
    static const struct unit units[] = {{"", 1e9},   {"us", 1e3},   {"ms", 1e6},  {"s", 1e9},
                                        {"m", 60e9}, {"min", 60e9}, {"h", 3600e9}};
    double value;

    if (!parse_scaled(text, units, COUNT(units), &value))
        return false;
    *ns = (int64_t)value;
    return true;
}

bool number_parse_size(struct span text, uint64_t *bytes)
{
    static const struct unit units[] = {{"", 1},        {"k", 0x1p10},  {"kb", 0x1p10},
                                        {"m", 0x1p20},  {"mb", 0x1p20}, {"g", 0x1p30},
                                        {"gb", 0x1p30}, {"t", 0x1p40}};
    double value;

    if (!parse_scaled(text, units, COUNT(units), &value))
        return false;
    *bytes = (uint64_t)value;
    return true;
}

bool number_parse_dimensions(struct span text, uint64_t *width, uint64_t *height)
{
    struct span first, second;

    if (!span_split(text, 'x', &first, &second) && !span_split(text, 'X', &first, &second))
        second = first;
    return number_parse_uint(first, width) && number_parse_uint(second, height);
}

char *number_format(char *text, uint64_t number)
{
    char *end = text + 1;

    for (uint64_t rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > text; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}
