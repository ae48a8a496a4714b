#include "board/formats/foreign/movetext.h"

#include "base/number.h"
#include "board/formats/move.h"

enum { NUMBER_DIGITS = 4 };

static size_t digits_at(struct span text, size_t at)
{
    size_t end = at;

    while (end < text.len && ascii_is_digit(text.text[end]))
        end++;
    return end - at;
}

static size_t letters_in(struct span text)
{
    size_t len = 0;

    while (len < text.len && ascii_is_letter(text.text[len]))
        len++;
    return len;
}

bool board_movetext_is_swap(struct span word)
{
    return span_is_any_case(word, "swap") || span_is_any_case(word, "white") ||
           span_is_any_case(word, "black");
}

/* The size of the swap or resignation that `text` starts with, or 0. */
static size_t decision_size(struct span text)
{
    text.len = letters_in(text);
    return board_movetext_is_swap(text) || span_is_any_case(text, "resign") ||
                   span_is_any_case(text, "resigns")
               ? text.len
               : 0;
}

/* The size of the move that `text` starts with, or 0. */
static size_t move_size(struct span text)
{
    static const char *const passes[] = {"pass", "pa", "ps", "--", "@@"};

    if (text.len > 0 && ascii_is_letter(text.text[0]) && digits_at(text, 1) > 0)
        return digits_at(text, 1) <= 2 ? 1 + digits_at(text, 1) : 0;
    for (size_t i = 0; i < COUNT(passes); i++) {
        const size_t len = strlen(passes[i]);
        if (span_is_any_case((struct span){text.text, MIN(len, text.len)}, passes[i]))
            return len;
    }
    return 0;
}

static bool starts_with_square(struct span text)
{
    return move_size(text) > 0 && ascii_is_digit(text.text[1]);
}

/* The size of a "12.", "12...", "12)" or "12:" that `text` starts with, or of a "12" before a
 * square; else 0. */
static size_t number_size(struct span text)
{
    const size_t digits = digits_at(text, 0);
    size_t size = digits;

    if (digits == 0 || digits > NUMBER_DIGITS || digits == text.len)
        return 0;
    if (text.text[size] == ')' || text.text[size] == ':')
        return size + 1;
    while (size < text.len && text.text[size] == '.')
        size++;
    return size > digits || starts_with_square(span_trim(span_after(text, size))) ? size : 0;
}

static int number_at(struct span text)
{
    uint64_t number = 0;

    number_parse_uint((struct span){text.text, digits_at(text, 0)}, &number);
    return (int)number;
}

int board_movetext_number(struct span line)
{
    line = span_trim(line);
    return number_size(line) > 0 ? number_at(line) : 0;
}

bool board_movetext_starts(struct span line)
{
    struct span word, note;
    size_t squares = 0, other_words = 0;

    span_split(span_trim(line), '#', &line, &note);
    span_split(line, '{', &line, &note);
    line = span_trim(span_after(line, number_size(line)));
    if (!starts_with_square(line))
        return false;
    while (span_next_word(&line, &word)) {
        while (move_size(word) > 0) {
            squares++;
            word = span_after(word, move_size(word));
            word = span_after(word, word.len > 0 && !ascii_is_letter(word.text[0]));
        }
        other_words += word.len > 1 && ascii_is_letter(word.text[0]);
    }
    return squares > other_words;
}

int board_movetext_leading_moves(struct span line)
{
    int count = 0;

    for (; board_move_skip_separators(&line) && move_size(line) > 0; count++)
        line = span_after(line, move_size(line));
    return count;
}

bool board_movetext_repeats(const struct board_movetext *text, struct span line)
{
    line = span_trim(line);
    if (!starts_with_square(line))
        return false;
    line.len = move_size(line);
    for (int i = 0; i < text->count; i++)
        if (span_is_any_case(line, text->moves[i].text))
            return true;
    return false;
}

bool board_movetext_parse_result(struct span word, enum outcome *result)
{
    struct span left, right;
    uint64_t x, o;

    if (span_is(word, "*") || span_is(word, "1/2-1/2") || span_is(word, "½-½") ||
        span_is(word, "0.5-0.5")) {
        *result = word.len == 1 ? OUTCOME_ONGOING : OUTCOME_DRAW;
        return true;
    }
    if (!span_split(word, '-', &left, &right) || !number_parse_uint(left, &x) ||
        !number_parse_uint(right, &o))
        return false;
    *result = x > o ? OUTCOME_X_WINS : x < o ? OUTCOME_O_WINS : OUTCOME_DRAW;
    return true;
}

static void note_damage(struct board_movetext *text, size_t line, struct span word,
                        const char *cause)
{
    if (!text->damaged)
        error_format(&text->damage, line, "'%.*s' %s", SPAN_ARGS(word), cause);
    text->damaged = true;
}

static void add_move(struct board_movetext *text, struct span word, size_t line)
{
    if (text->has_result)
        note_damage(text, line, word, "comes after the result");
    if (text->count == MOVE_LIST_MAX)
        note_damage(text, line, word, "is one move more than any game can have");
    if (text->damaged)
        return;

    struct listed_move *move = &text->moves[text->count++];
    *move = (struct listed_move){.line = line};
    memcpy(move->text, word.text, word.len);
    text->awaits_move = false;
}

static void add_number(struct board_movetext *text, struct span word, size_t line)
{
    const int number = number_at(word);
    const bool fits_count = number == text->count + 1 || number == text->count / 2 + 1;

    if (number < text->last_number || (text->count == 0 && number > 1))
        note_damage(text, line, word, "is out of order");
    else if (number > text->last_number + 1 && !fits_count)
        note_damage(text, line, word, "comes too soon: moves are missing before it");
    text->last_number = number;
    text->awaits_move = true;
}

/* Comments, branches, marks of praise and blame, and separators. Returns the size to skip. */
static size_t skip_aside(struct board_movetext *text, struct span rest)
{
    const char c = rest.text[0];

    if (text->in_comment || c == '{') {
        text->in_comment = c != '}';
        text->has_asides = true;
        return 1;
    }
    if (c == ';' && text->last_number == 0 && move_size(span_trim(span_after(rest, 1))) > 0)
        return 1;
    text->has_asides |= c == '(' || (c == ';' && rest.len > 1);
    if (c == ';' || c == '#' || c == '%')
        return rest.len;
    if (c == '(' || text->branch_depth > 0) {
        text->branch_depth += c == '(';
        text->branch_depth -= c == ')';
        return 1;
    }
    if (c == '$')
        return 1 + digits_at(rest, 1);
    if (span_has(span_of(",.!?"), c) || (c == '-' && move_size(rest) == 0))
        return 1;
    return span_blank_size(rest);
}

static size_t take_word(struct board_movetext *text, struct span rest, size_t line)
{
    struct span word = {rest.text, move_size(rest)}, after;

    if (word.len > 0) {
        add_move(text, word, line);
    } else if (text->count > 0 && (word.len = decision_size(rest)) > 0) {
        text->has_swap |= board_movetext_is_swap(word);
        add_move(text, word, line);
    } else if (!span_starts_with(rest, "0.5-") && (word.len = number_size(rest)) > 0) {
        add_number(text, word, line);
    } else {
        span_next_word(&rest, &word);
        if (board_movetext_parse_result(word, &text->result)) {
            text->has_result = true;
        } else {
            const size_t len = word.len;
            span_split(word, ',', &word, &after);
            note_damage(text, line, word, "is not a move");
            return len;
        }
    }
    return word.len;
}

void board_movetext_feed(struct board_movetext *text, struct span line, size_t number)
{
    line = span_trim(line);
    while (line.len > 0) {
        const size_t skipped = skip_aside(text, line);
        line = span_after(line, skipped > 0 ? skipped : take_word(text, line, number));
    }
}
