#include "maze/check/listing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "maze/text/glyph.h"

/* Each is in clockwise order from up. */
static const char *const alphabets[] = {"urdl", "nesw"};
static const char *const words[][MAZE_DIRECTIONS] = {
    {"up", "upright", "right", "downright", "down", "downleft", "left", "upleft"},
    {"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"},
};

static bool mentions(struct span text, const char *word)
{
    for (const size_t len = strlen(word); text.len >= len; text = span_after(text, 1))
        if (span_is_any_case((struct span){text.text, len}, word))
            return true;
    return false;
}

/* Drops "Path:" or "3:", but keeps "Start:", so that such a line is no part of the path. */
static struct span without_label(struct span line)
{
    static const char *const labels[] = {"path", "move",      "solution", "route", "answer",
                                         "step", "direction", "action",   "plan"};
    struct span label, rest;
    uint64_t number;

    if (!span_split(line, ':', &label, &rest) && !span_split(line, '=', &label, &rest))
        return line;
    for (size_t i = 0; i < COUNT(labels); i++)
        if (mentions(label, labels[i]))
            return rest;
    return number_parse_uint(span_trim(label), &number) ? rest : line;
}

/* Drops the tab and "file:line" that -H adds. */
static struct span without_file_name(struct span line)
{
    struct span answer, name;
    size_t digits = 0;

    span_split(line, '\t', &answer, &name);
    while (digits < name.len && ascii_is_digit(name.text[name.len - 1 - digits]))
        digits++;
    return digits > 0 && digits < name.len && name.text[name.len - 1 - digits] == ':' ? answer
                                                                                      : line;
}

static bool add_move(struct maze_listing *listing, unsigned direction)
{
    listing->failed |= !maze_path_extend(&listing->moves, direction);
    return true;
}

static bool add_arrows(struct maze_listing *listing, struct span line)
{
    struct maze_glyph glyph;

    while (maze_next_glyph(&line, &glyph)) {
        const unsigned rank = maze_glyph_rank(glyph.code, "↑↗→↘↓↙←↖");
        const unsigned side = maze_glyph_rank(glyph.code, "^>v<");

        if (rank > 0 || side > 0)
            add_move(listing, rank > 0 ? rank - 1 : 2 * (side - 1));
        else if (!maze_glyph_in(glyph.code, " ,[]'\""))
            return false;
    }
    return true;
}

static unsigned direction_of(const char *alphabet, char letter)
{
    const char *found = memchr(alphabet, ascii_lower(letter), MAZE_DIRECTIONS / 2);

    return found != NULL ? 2 * (unsigned)(found - alphabet) : MAZE_DIRECTIONS;
}

static bool add_letters(struct maze_listing *listing, struct span word, const char *alphabet,
                        bool diagonal)
{
    for (size_t i = 0; i < word.len; i++)
        if (direction_of(alphabet, word.text[i]) == MAZE_DIRECTIONS)
            return false;
    if (diagonal && word.len == 2) {
        const unsigned one = direction_of(alphabet, word.text[0]);
        const unsigned other = direction_of(alphabet, word.text[1]);

        if (other == maze_turn(one, 2) || one == maze_turn(other, 2))
            return add_move(listing, (other == maze_turn(one, 2) ? one : other) + 1);
    }
    for (size_t i = 0; i < word.len; i++)
        add_move(listing, direction_of(alphabet, word.text[i]));
    return true;
}

static bool add_number(struct maze_listing *listing, int64_t number)
{
    int64_t *numbers =
        array_reserve(listing->numbers, &listing->capacity, listing->count + 1, sizeof number);

    listing->failed |= numbers == NULL;
    if (numbers != NULL) {
        listing->numbers = numbers;
        numbers[listing->count++] = number;
    }
    return true;
}

static bool add_word(struct maze_listing *listing, struct span word, bool diagonal)
{
    int64_t number;

    if (number_parse_int(word, &number))
        return add_number(listing, number);
    for (size_t i = 0; i < COUNT(alphabets); i++)
        if (add_letters(listing, word, alphabets[i], diagonal))
            return true;
    for (size_t i = 0; i < COUNT(words); i++)
        for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction++)
            if (span_is_any_case(word, words[i][direction]))
                return add_move(listing, direction);
    return false;
}

static bool is_alphanumeric(char c)
{
    return ascii_is_digit(c) || ascii_is_letter(c);
}

/* A hyphen is a sign, unless it joins two things: "1,1-2,1". A whole number may end in ".0". */
static bool add_words(struct maze_listing *listing, struct span line, bool diagonal)
{
    for (bool follows_word = false; line.len > 0;) {
        size_t len =
            !follows_word && line.len > 1 && line.text[0] == '-' && ascii_is_digit(line.text[1]);
        struct maze_glyph glyph;

        while (len < line.len && is_alphanumeric(line.text[len]))
            len++;
        if (len > 0 && !add_word(listing, (struct span){line.text, len}, diagonal))
            return false;
        line = span_after(line, len);
        follows_word = len > 0;
        if (follows_word && ascii_is_digit(line.text[-1]) && span_starts_with(line, ".0") &&
            (line.len == 2 || !is_alphanumeric(line.text[2])))
            line = span_after(line, 2);
        if (len == 0 && maze_next_glyph(&line, &glyph) &&
            !maze_glyph_in(glyph.code, line.len > 0 ? " ,;()[]{}'\"`-=>→" : " ,;)]}'\"`>→."))
            return false;
    }
    return true;
}

static bool says_none(struct span line)
{
    return span_is_any_case(line, "none") || span_is(line, "null") || mentions(line, "no path") ||
           mentions(line, "no solution");
}

bool maze_listing_add(struct maze_listing *listing, struct span line, bool diagonal)
{
    enum { REMARK_BYTES_MAX = 80 };
    const size_t moves = listing->moves.count, numbers = listing->count;

    line = span_trim(without_label(without_file_name(line)));
    if (line.len <= REMARK_BYTES_MAX && says_none(line))
        return listing->says_none = true;
    if (add_arrows(listing, line))
        return true;
    listing->moves.count = moves;
    if (add_words(listing, line, diagonal) && listing->count % 2 == 0 &&
        (listing->moves.count == moves || listing->count == numbers))
        return true;
    listing->moves.count = moves;
    listing->count = numbers;
    return false;
}

void maze_listing_free(struct maze_listing *listing)
{
    maze_path_free(&listing->moves);
    free(listing->numbers);
    *listing = (struct maze_listing){0};
}
