#include "board/formats/notes.h"

#include <limits.h>

#include "base/number.h"
#include "board/formats/cells.h"
#include "board/formats/move.h"

enum note {
    NOTE_LAST,
    NOTE_NEXT,
    NOTE_MOVES,
    NOTE_START,
    NOTE_RESULT,
    NOTE_CHOICES,
    NOTE_VALUE,
    NOTE_PLIES,
    NOTE_SCORE,
    NOTE_BEST,
    NOTE_PV,
    NOTE_DEPTH,
    NOTE_NODES,
    /* Stored records may use these keys for values of their own, which are passed on. */
    NOTE_UNIT,
    NOTE_SCORES,
    NOTE_OTHER,
};

static const char *const keys[NOTE_OTHER] = {
    "last",  "next", "moves", "start", "result", "choices", "value",  "plies",
    "score", "best", "pv",    "depth", "nodes",  "unit",    "scores",
};

static const char *const result_names[] = {
    [OUTCOME_X_WINS] = "x", [OUTCOME_O_WINS] = "o", [OUTCOME_DRAW] = "draw"};
static const char *const value_names[] = {
    [VALUE_X] = "x", [VALUE_O] = "o", [VALUE_DRAW] = "draw", [VALUE_UNKNOWN] = "unknown"};

/* The index of `text` among `names`, which may have gaps, or `count`. */
static size_t find_name(const char *const *names, size_t count, struct span text)
{
    const int initial = text.len > 0 ? ascii_lower(text.text[0]) : 0;
    size_t i = 0;

    while (i < count &&
           (names[i] == NULL || names[i][0] != initial || !span_is_any_case(text, names[i])))
        i++;
    return i;
}

static bool parse_int(struct span text, int least, int *number, struct error *err)
{
    int64_t wide;

    if (!number_parse_int(text, &wide) || wide < least || wide > INT_MAX)
        return error_set(err, "'%.*s' is not a whole number in range", SPAN_ARGS(text));
    *number = (int)wide;
    return true;
}

static bool parse_start(struct board_record *record, struct span text, struct error *err)
{
    const struct board_position *position = &record->position;
    struct span rows, side;
    enum side turn;

    if (!span_split(text, ':', &rows, &side) || !board_side_parse(side, &turn))
        return error_set(err, "it must be ROWS:x or ROWS:o");
    if (!board_cells_parse(&record->start, board_position_variant(position), rows, turn, err))
        return false;
    return (record->start.width == position->width && record->start.height == position->height) ||
           error_set(err, "the board has another size");
}

static bool parse_result(struct board_record *record, struct span text, struct error *err)
{
    const size_t index = find_name(result_names, COUNT(result_names), text);

    if (index == COUNT(result_names))
        return error_set(err, "'%.*s' is not x, o or draw", SPAN_ARGS(text));
    record->result = (enum outcome)index;
    return record->position.outcome == OUTCOME_ONGOING ||
           record->position.outcome == record->result ||
           error_set(err, "the board says '%s'", board_outcome_name(record->position.outcome));
}

static bool parse_value(struct analysis *analysis, struct span text, struct error *err)
{
    const size_t index = find_name(value_names, COUNT(value_names), text);

    if (index == COUNT(value_names))
        return error_set(err, "'%.*s' is not x, o, draw or unknown", SPAN_ARGS(text));
    analysis->value = (enum value)index;
    return true;
}

static bool parse_scores(struct board_record *record, struct span text, struct error *err)
{
    struct board_move_scores *scores = &record->scores;
    struct span pair, name, number;
    int move, score;

    for (bool more = true; more;) {
        more = span_split(text, ',', &pair, &text);
        if (!span_split(pair, ':', &name, &number) ||
            (size_t)scores->count == COUNT(scores->items) ||
            !board_move_parse(&record->position, name, &move, err) ||
            !parse_int(number, -INT_MAX, &score, err)) {
            scores->count = 0;
            return false;
        }
        board_move_scores_add(scores, move, score);
    }
    return true;
}

static bool parse_known(struct board_record *record, enum note note, struct span text,
                        struct error *err)
{
    const struct board_position *position = &record->position;
    struct analysis *analysis = &record->analysis;

    switch (note) {
    case NOTE_LAST:
        return board_move_parse(position, text, &record->last, err);
    case NOTE_NEXT:
        return board_move_parse(position, text, &record->next, err);
    case NOTE_MOVES:
        return board_move_list_parse(position, text, &record->moves, err);
    case NOTE_START:
        return parse_start(record, text, err);
    case NOTE_RESULT:
        return parse_result(record, text, err);
    case NOTE_CHOICES:
        return board_move_list_parse(position, text, &record->choices, err);
    case NOTE_VALUE:
        return parse_value(analysis, text, err);
    case NOTE_PLIES:
        return parse_int(text, 0, &analysis->plies, err);
    case NOTE_SCORE:
        analysis->has_score = true;
        return parse_int(text, -INT_MAX, &analysis->score, err);
    case NOTE_BEST:
        return board_move_parse(position, text, &analysis->best, err);
    case NOTE_PV:
        return board_move_list_parse(position, text, &analysis->pv, err);
    case NOTE_DEPTH:
        return parse_int(text, 0, &analysis->depth, err);
    case NOTE_UNIT:
        analysis->in_points = span_is(text, "points");
        return analysis->in_points;
    case NOTE_SCORES:
        return parse_scores(record, text, err);
    default:
        analysis->has_nodes = true;
        return number_parse_uint(text, &analysis->nodes) ||
               error_set(err, "'%.*s' is not a count", SPAN_ARGS(text));
    }
}

bool board_notes_parse(struct board_record *record, struct span text, struct error *err)
{
    const struct board_position *position = &record->position;
    bool seen[NOTE_OTHER] = {false};
    struct span word, key, value;

    while (span_next_word(&text, &word)) {
        if (!span_split(word, '=', &key, &value) || key.len == 0)
            return error_set(err, "'%.*s' is not a key=value note", SPAN_ARGS(word));

        const enum note note = (enum note)find_name(keys, COUNT(keys), key);
        if (note != NOTE_OTHER && !seen[note] && parse_known(record, note, value, err)) {
            seen[note] = true;
        } else if (note >= NOTE_UNIT) {
            output_char(&record->extra, ' ');
            output_span(&record->extra, word);
        } else if (seen[note]) {
            return error_set(err, "%s= is given twice", keys[note]);
        } else {
            error_prefix(err, "%s=: ", keys[note]);
            return false;
        }
    }
    if (!output_ok(&record->extra))
        return error_no_memory(err);
    if (seen[NOTE_CHOICES] && record->choices.count == 0 &&
        board_record_outcome(record) == OUTCOME_ONGOING)
        return error_set(err, "choices= leaves no move; remove the note to allow all");
    record->has_history |= seen[NOTE_MOVES] || seen[NOTE_START];
    if (record->moves.count > 0 && !seen[NOTE_START])
        return board_position_start(&record->start, board_position_variant(position),
                                    position->width, position->height, err);
    return true;
}

static void write_key(struct output *out, enum note note)
{
    output_char(out, ' ');
    output_string(out, keys[note]);
    output_char(out, '=');
}

static void write_word(struct output *out, enum note note, const char *word)
{
    if (word != NULL) {
        write_key(out, note);
        output_string(out, word);
    }
}

static void write_move(struct output *out, enum note note, const struct board_position *position,
                       int move)
{
    if (move != MOVE_NONE)
        write_word(out, note, board_move_name(position, move).text);
}

static void write_list(struct output *out, enum note note, const struct board_position *position,
                       const struct board_move_list *list)
{
    if (list->count > 0) {
        write_key(out, note);
        board_move_list_write(out, position, list, ',');
    }
}

static void write_number(struct output *out, enum note note, bool present, int number)
{
    if (present) {
        write_key(out, note);
        output_int(out, number);
    }
}

void board_notes_write_analysis(struct output *out, const struct board_position *position,
                                const struct analysis *analysis)
{
    write_word(out, NOTE_VALUE, value_names[analysis->value]);
    write_number(out, NOTE_PLIES, analysis->plies >= 0, analysis->plies);
    write_number(out, NOTE_SCORE, analysis->has_score, analysis->score);
    write_move(out, NOTE_BEST, position, analysis->best);
    write_list(out, NOTE_PV, position, &analysis->pv);
    write_number(out, NOTE_DEPTH, analysis->depth >= 0, analysis->depth);
    if (analysis->has_nodes) {
        write_key(out, NOTE_NODES);
        output_uint(out, analysis->nodes);
    }
    write_word(out, NOTE_UNIT, analysis->in_points ? "points" : NULL);
}

static void write_scores(struct output *out, const struct board_record *record)
{
    for (int i = 0; i < record->scores.count; i++) {
        if (i == 0)
            write_key(out, NOTE_SCORES);
        else
            output_char(out, ',');
        board_move_write(out, &record->position, record->scores.items[i].move);
        output_char(out, ':');
        output_int(out, record->scores.items[i].score);
    }
}

static void write_history(struct output *out, const struct board_record *record)
{
    const struct board_position *start = &record->start;

    if (!record->has_history || record->moves.count == 0)
        return;
    write_list(out, NOTE_MOVES, start, &record->moves);
    if (start->turn != SIDE_X || !board_position_is_start(start)) {
        write_key(out, NOTE_START);
        board_cells_write(out, start, '/');
        output_char(out, ':');
        output_char(out, board_side_letter(start->turn));
    }
}

void board_notes_write_parsed(struct output *out, const struct board_record *record)
{
    const struct board_position *position = &record->position;

    write_move(out, NOTE_LAST, position, record->last);
    write_move(out, NOTE_NEXT, position, record->next);
    write_history(out, record);
    write_word(out, NOTE_RESULT, result_names[record->result]);
    write_list(out, NOTE_CHOICES, position, &record->choices);
    board_notes_write_analysis(out, position, &record->analysis);
    write_scores(out, record);
}

void board_notes_write(struct output *out, const struct board_record *record)
{
    board_notes_write_parsed(out, record);
    output_append(out, &record->extra);
}

enum board_note_type board_parsed_note_type(struct span key)
{
    static const enum board_note_type types[NOTE_OTHER + 1] = {
        [NOTE_MOVES] = NOTE_TYPE_LIST,   [NOTE_CHOICES] = NOTE_TYPE_LIST,
        [NOTE_PV] = NOTE_TYPE_LIST,      [NOTE_SCORES] = NOTE_TYPE_LIST,
        [NOTE_PLIES] = NOTE_TYPE_NUMBER, [NOTE_SCORE] = NOTE_TYPE_NUMBER,
        [NOTE_DEPTH] = NOTE_TYPE_NUMBER, [NOTE_NODES] = NOTE_TYPE_NUMBER,
    };
    return types[find_name(keys, COUNT(keys), key)];
}

static bool is_count(struct span text)
{
    int64_t number;
    return number_parse_int(text, &number) && ascii_is_digit(text.text[0]) &&
           (text.text[0] != '0' || text.len == 1);
}

enum board_note_type board_plain_note_type(struct span key, struct span value)
{
    static const char *const words[] = {"human", "votes"};
    static const char *const counts[] = {"opponent_level", "games", "xwins", "draws", "owins"};

    if (find_name(words, COUNT(words), key) < COUNT(words))
        return NOTE_TYPE_WORD;
    return find_name(counts, COUNT(counts), key) < COUNT(counts) && is_count(value)
               ? NOTE_TYPE_NUMBER
               : NOTE_TYPE_UNLISTED;
}
