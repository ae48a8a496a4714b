#include "board/formats/move.h"

#include "board/games/game.h"

int board_row_number(const struct board_position *position, int row)
{
    return position->game->rows_from_bottom ? position->height - row : row + 1;
}

struct board_move_name board_move_name(const struct board_position *position, int move)
{
    if (move < 0)
        return move == MOVE_PASS ? (struct board_move_name){"pass"}
                                 : (struct board_move_name){"none"};

    const char letter = (char)('a' + square_column(move));
    const int number = board_row_number(position, square_row(move));
    const char tens = (char)('0' + number / 10), units = (char)('0' + number % 10);

    return number < 10 ? (struct board_move_name){{letter, units}}
                       : (struct board_move_name){{letter, tens, units}};
}

bool board_move_skip_separators(struct span *rest)
{
    while (rest->len > 0 && !ascii_is_letter(rest->text[0])) {
        const bool separator =
            rest->text[0] == ',' || rest->text[0] == '\n' || rest->text[0] == '\r';
        const size_t size = separator ? 1 : span_blank_size(*rest);
        if (size == 0)
            break;
        *rest = span_after(*rest, size);
    }
    return rest->len > 0;
}

static bool take_word(struct span *rest, const char *word)
{
    const size_t len = strlen(word);

    if (rest->len < len || !span_is_any_case((struct span){rest->text, len}, word))
        return false;
    *rest = span_after(*rest, len);
    return true;
}

static bool not_a_move(const struct board_position *position, struct span text, struct error *err)
{
    struct span word = text, rest;

    span_next_word(&text, &word);
    span_split(word, ',', &word, &rest);
    return error_set(err, "'%.*s' is not a move: a1 to %c%d, or pass", SPAN_ARGS(word),
                     'a' + position->width - 1, position->height);
}

bool board_move_scan(const struct board_position *position, struct span *rest, int *move,
                     struct error *err)
{
    const struct span text = *rest;
    const size_t letters = text.len > 0 && ascii_is_letter(text.text[0]);
    size_t len = letters;
    int number = 0;

    for (; len < text.len && ascii_is_digit(text.text[len]); len++)
        number = MIN(10 * number + text.text[len] - '0', 1000);
    if (len == letters) {
        *move = MOVE_PASS;
        return take_word(rest, "pass") || take_word(rest, "pa") || not_a_move(position, text, err);
    }
    if (letters == 0) {
        if (position->width != 3 || position->height != 3 || len > 1 || number > 8)
            return not_a_move(position, text, err);
        *move = square_at(number / 3, number % 3);
    } else {
        const int column = ascii_lower(text.text[0]) - 'a';
        const int row = position->game->rows_from_bottom ? position->height - number : number - 1;
        if (column >= position->width || row < 0 || row >= position->height)
            return error_set(err, "%.*s is off the %dx%d board", (int)MIN(len, 20), text.text,
                             position->width, position->height);
        *move = square_at(row, column);
    }
    *rest = span_after(text, len);
    return true;
}

/* The size of the column that `text` starts with, or 0. Up to 9 columns, each digit is one. */
static size_t scan_column(const struct board_position *position, struct span text, int *column)
{
    size_t len = 0;
    int number = 0;

    if (text.len > 0 && ascii_is_letter(text.text[0])) {
        *column = ascii_lower(text.text[0]) - 'a';
        return *column < position->width && (text.len == 1 || !ascii_is_digit(text.text[1]));
    }
    for (; len < MIN(text.len, position->width > 9 ? 3U : 1U) && ascii_is_digit(text.text[len]);
         len++)
        number = 10 * number + text.text[len] - '0';
    *column = number - 1;
    return len;
}

bool board_move_scan_next(const struct board_position *position, struct span *rest, int *move,
                          struct error *err)
{
    int column = 0;
    const size_t len =
        position->game->square_in_column != NULL ? scan_column(position, *rest, &column) : 0;

    if (len == 0)
        return board_move_scan(position, rest, move, err);
    if (column < 0 || column >= position->width)
        return error_set(err, "there is no column %.*s; they are 1 to %d", (int)len, rest->text,
                         position->width);
    *move = position->game->square_in_column(position, column);
    if (position->outcome == OUTCOME_ONGOING && board_position_objection(position, *move) != NULL)
        return error_set(err, "column %.*s is full", (int)len, rest->text);
    *rest = span_after(*rest, len);
    return true;
}

static bool check_used_up(struct span text, struct span rest, struct error *err)
{
    return rest.len == 0 || error_set(err, "'%.*s' is not one move", SPAN_ARGS(text));
}

bool board_move_parse(const struct board_position *position, struct span text, int *move,
                      struct error *err)
{
    struct span rest = text;
    return board_move_scan(position, &rest, move, err) && check_used_up(text, rest, err);
}

bool board_move_parse_next(const struct board_position *position, struct span text, int *move,
                           struct error *err)
{
    struct span rest = text;
    return board_move_scan_next(position, &rest, move, err) && check_used_up(text, rest, err);
}

/* The fast twin of board_move_scan(), for the likes of "f5," which fill our own lists. */
static bool take_short_move(const struct board_position *position, struct span *rest, int *move)
{
    if (rest->len < 3 || rest->text[2] != ',')
        return false;

    const int column = rest->text[0] - 'a', number = rest->text[1] - '0';
    if (column < 0 || column >= position->width || number < 1 || number > MIN(position->height, 9))
        return false;
    *move = square_at(position->game->rows_from_bottom ? position->height - number : number - 1,
                      column);
    *rest = span_after(*rest, 3);
    return true;
}

bool board_move_list_parse(const struct board_position *position, struct span text,
                           struct board_move_list *list, struct error *err)
{
    list->count = 0;
    while (board_move_skip_separators(&text)) {
        int move;
        if (!take_short_move(position, &text, &move) &&
            !board_move_scan(position, &text, &move, err))
            return false;
        if (list->count == MOVE_LIST_MAX)
            return error_set(err, "more moves than any game can have");
        board_move_list_add(list, move);
    }
    return true;
}

void board_move_write(struct output *out, const struct board_position *position, int move)
{
    output_string(out, board_move_name(position, move).text);
}

void board_move_list_write(struct output *out, const struct board_position *position,
                           const struct board_move_list *list, char separator)
{
    for (int i = 0; i < list->count; i++) {
        const struct board_move_name name = board_move_name(position, list->moves[i]);

        if (i > 0)
            output_char(out, separator);
        for (const char *c = name.text; *c != '\0'; c++)
            output_char(out, *c);
    }
}

bool board_move_check(const struct board_position *position, int move, struct error *err)
{
    const char *objection = board_position_objection(position, move);
    return objection == NULL ||
           error_set(err, "%s %s", board_move_name(position, move).text, objection);
}

const char *board_outcome_name(enum outcome outcome)
{
    static const char *const names[] = {[OUTCOME_ONGOING] = "ongoing",
                                        [OUTCOME_X_WINS] = "x wins",
                                        [OUTCOME_O_WINS] = "o wins",
                                        [OUTCOME_DRAW] = "draw"};
    return names[outcome];
}

bool board_side_parse(struct span text, enum side *side)
{
    static const struct {
        const char *name;
        enum side side;
    } names[] = {
        {"x", SIDE_X}, {"o", SIDE_O}, {"b", SIDE_X}, {"w", SIDE_O},     {"*", SIDE_X},
        {"×", SIDE_X}, {"●", SIDE_X}, {"○", SIDE_O}, {"black", SIDE_X}, {"white", SIDE_O},
    };

    for (size_t i = 0; i < COUNT(names); i++) {
        if (span_is_any_case(text, names[i].name)) {
            *side = names[i].side;
            return true;
        }
    }
    return false;
}

bool board_side_parse_turn(struct span text, enum side *turn, struct error *err)
{
    return board_side_parse(text, turn) ||
           error_set(err, "the side to move is '%.*s', but must be x or o", SPAN_ARGS(text));
}
