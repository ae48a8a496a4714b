#include "maze/text/header.h"

#include "base/number.h"
#include "maze/text/words.h"

enum { LINE_BYTES_MAX = 200 }; /* That are looked at. */

static const char start_words[] = "start starting entry entrance begin source src origin initial "
                                  "from player robot agent spawn pos inicio entrada depart";
static const char goal_words[] = "goal goals end ends ending exit exits finish target targets "
                                 "destination dest final to fim meta salida saida sortie ziel";
static const char row_words[] = "row r y i line", column_words[] = "col column c x j";

/* They may stand between the name of an end and its numbers. */
static const char filler_words[] = "point points position positions pos coordinates coords coord "
                                   "location cell square node state states at is";

static bool is_axis_name(struct span word)
{
    return maze_word_in(word, row_words) || maze_word_in(word, column_words);
}

size_t maze_header_numbers(struct span line, uint64_t numbers[MAZE_HEADER_NUMBERS_MAX])
{
    size_t count = 0;

    for (size_t at = 0; at < line.len;) {
        struct span digits = {line.text + at, 0};

        while (at + digits.len < line.len && ascii_is_digit(digits.text[digits.len]))
            digits.len++;
        if (digits.len == 0) {
            if (!span_has(span_of(count > 0 ? " \t,;()xX" : " \t("), line.text[at++]))
                return 0;
            continue;
        }
        if (count == MAZE_HEADER_NUMBERS_MAX || (digits.text[0] == '0' && digits.len > 1))
            return 0;
        if (!number_parse_uint(digits, &numbers[count]))
            numbers[count] = UINT64_MAX;
        count++;
        at += digits.len;
    }
    return count;
}

static void add_number(struct maze_numbers *numbers, uint64_t value)
{
    if (numbers->count < COUNT(numbers->values))
        numbers->values[numbers->count] = value;
    numbers->count++;
}

static void add_word(struct maze_header *header, struct span word)
{
    if (header->named != MAZE_NO_END && maze_word_in(word, filler_words))
        return;
    if (maze_word_in(word, start_words))
        header->named = MAZE_START;
    else if (maze_word_in(word, goal_words))
        header->named = MAZE_GOAL;
    else if (!is_axis_name(word))
        header->named = MAZE_NO_END;
    else if (header->named != MAZE_NO_END && header->axes == MAZE_ANY_AXES)
        header->axes = maze_word_in(word, row_words) ? MAZE_ROW_FIRST : MAZE_X_FIRST;
}

static void add_text(struct maze_header *header, struct span text, size_t number)
{
    struct span word;
    uint64_t value;

    text.len = MIN(text.len, LINE_BYTES_MAX);
    while (maze_next_word(&text, &word)) {
        if (!number_parse_uint(word, &value)) {
            add_word(header, word);
        } else if (header->named != MAZE_NO_END) {
            add_number(header->named == MAZE_START ? &header->starts : &header->goals, value);
            header->named_line = header->named_line > 0 ? header->named_line : number;
        }
    }
}

/* "S 1 2" names the start by its mark. */
static void add_named_line(struct maze_header *header, struct span line, size_t number)
{
    uint64_t numbers[MAZE_HEADER_NUMBERS_MAX];
    struct span rest = line, mark;

    if (span_next_word(&rest, &mark) && maze_word_in(mark, "s s: g g: e e:") &&
        maze_header_numbers(rest, numbers) == 2) {
        header->named = ascii_lower(mark.text[0]) == 's' ? MAZE_START : MAZE_GOAL;
        line = rest;
    }
    add_text(header, line, number);
}

enum maze_end_kind maze_end_named(struct span key)
{
    struct maze_header header = {0};

    add_text(&header, key, 1);
    return header.named;
}

bool maze_is_moves(struct span line)
{
    line = span_trim(line);
    for (size_t i = 0; i < line.len; i++)
        if (!span_has(span_of("NESW"), line.text[i]))
            return false;
    return line.len > 0;
}

static void add_moves(struct maze_header *header, struct span moves)
{
    header->has_moves = true;
    for (size_t i = 0; i < moves.len; i++) {
        header->down += (moves.text[i] == 'S') - (moves.text[i] == 'N');
        header->right += (moves.text[i] == 'E') - (moves.text[i] == 'W');
    }
}

void maze_header_add_end(struct maze_header *header, enum maze_end_kind kind, struct maze_pair pair,
                         enum maze_axes axes)
{
    struct maze_numbers *numbers = kind == MAZE_START ? &header->starts : &header->goals;

    if (header->axes == MAZE_ANY_AXES)
        header->axes = axes;
    else if (axes != MAZE_ANY_AXES && axes != header->axes)
        pair = (struct maze_pair){pair.second, pair.first};
    if (numbers->count >= 2 && numbers->values[0] == pair.first &&
        numbers->values[1] == pair.second)
        return;
    add_number(numbers, pair.first);
    add_number(numbers, pair.second);
}

void maze_header_rebase(struct maze_header *header, struct maze_point least, bool x_first)
{
    struct maze_numbers *const lists[] = {&header->starts, &header->goals};

    if (x_first && header->axes == MAZE_ANY_AXES)
        header->axes = MAZE_X_FIRST;
    for (size_t list = 0; list < COUNT(lists); list++)
        for (size_t i = 0; i < MIN(lists[list]->count, COUNT(lists[list]->values)); i++)
            lists[list]->values[i] -=
                i % 2 == (header->axes == MAZE_X_FIRST) ? least.row : least.col;
}

void maze_header_add_line(struct maze_header *header, struct span line, size_t number)
{
    uint64_t numbers[MAZE_HEADER_NUMBERS_MAX];
    const size_t count = maze_header_numbers(line, numbers);

    header->named = MAZE_NO_END;
    if (maze_is_moves(line))
        add_moves(header, line);
    else if (count == 0)
        add_named_line(header, line, number);
    else if (header->bare.count == 0)
        header->bare_line = number;
    for (size_t i = 0; i < count; i++)
        add_number(&header->bare, numbers[i]);
    if (count == 2 && header->size_line == 0) {
        header->size = (struct maze_pair){numbers[0], numbers[1]};
        header->size_line = number;
    }
}

static void add_pairs(struct maze_stated_ends *ends, const uint64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i += 2)
        ends->pairs[ends->count++] = (struct maze_pair){values[i], values[i + 1]};
}

/* Bare numbers are the two ends, after two sides, one side of a square, or nothing. */
static struct maze_stated_ends list_ends(const struct maze_header *header)
{
    const struct maze_numbers *bare = &header->bare, *goals = &header->goals;
    struct maze_stated_ends ends = {.axes = header->axes, .line = header->named_line};

    ends.has_start = header->starts.count == 2;
    add_pairs(&ends, header->starts.values, ends.has_start ? 2 : 0);
    ends.has_too_many = goals->count > COUNT(goals->values);
    if (goals->count % 2 == 0 && !ends.has_too_many)
        add_pairs(&ends, goals->values, goals->count);
    ends.is_named = ends.count > 0;
    if (ends.is_named || bare->count < 4 || bare->count > 6)
        return ends;

    const size_t sides = bare->count - 4;
    ends = (struct maze_stated_ends){.has_start = true, .line = header->bare_line};
    if (sides > 0)
        ends.size = (struct maze_pair){bare->values[0], bare->values[sides - 1]};
    add_pairs(&ends, bare->values + sides, 4);
    return ends;
}

/* A path that leads from one to the other shows that they are the ends, and which way round. */
struct maze_stated_ends maze_header_ends(const struct maze_header *header)
{
    struct maze_stated_ends ends = list_ends(header);
    const struct maze_pair way = {ends.pairs[1].first - ends.pairs[0].first,
                                  ends.pairs[1].second - ends.pairs[0].second};
    const bool fits_rows =
        way.first == (uint64_t)header->down && way.second == (uint64_t)header->right;
    const bool fits_x =
        way.first == (uint64_t)header->right && way.second == (uint64_t)header->down;

    if (header->has_moves && ends.count == 2 && (fits_rows || fits_x)) {
        ends.is_named = true;
        if (fits_rows != fits_x)
            ends.axes = fits_x ? MAZE_X_FIRST : MAZE_ROW_FIRST;
    }
    return ends;
}

bool maze_names_an_end(struct span line)
{
    struct maze_header header = {0};

    add_named_line(&header, line, 1);
    return header.starts.count == 2 || header.goals.count == 2;
}
