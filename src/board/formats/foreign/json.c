/* A record as a JSON object; see tesuji-record(5). Its notes are turned into those of a line and
 * back, so that they have one reader and one writer. */
#include <errno.h>
#include <jansson.h>

#include "base/escape.h"
#include "board/formats/cells.h"
#include "board/formats/format.h"
#include "board/formats/move.h"
#include "board/formats/notes.h"
#include "board/games/game.h"

/* Where an object ends, found line by line, so that no more input is awaited than it needs. */
struct framing {
    size_t depth;
    bool in_string, escaped;
};

/* Objects may also be the items of one array. */
static struct span skip_signs(struct span text, const char *signs)
{
    for (text = span_trim(text); text.len > 0 && span_has(span_of(signs), text.text[0]);)
        text = span_trim(span_after(text, 1));
    return text;
}

static bool starts(struct span line, const struct hints *given)
{
    (void)given;
    line = skip_signs(line, "[");
    if (!span_starts_with(line, "{"))
        return false;
    line = span_trim(span_after(line, 1));
    return line.len == 0 || line.text[0] == '"';
}

/* How much of `line` belongs to the object. */
static size_t frame(struct framing *framing, struct span line)
{
    for (size_t i = 0; i < line.len; i++) {
        const char c = line.text[i];

        if (framing->in_string) {
            framing->in_string = framing->escaped || c != '"';
            framing->escaped = !framing->escaped && c == '\\';
        } else if (c == '}' && --framing->depth == 0) {
            return i + 1;
        } else {
            framing->depth += c == '{';
            framing->in_string = c == '"';
        }
    }
    return line.len;
}

/* Within an object, lines are indented or start with a sign or a quote. */
static bool starts_other_record(struct span line)
{
    return line.len > 0 && (ascii_is_letter(line.text[0]) || span_starts_with(line, "{\"game\""));
}

static void gather(struct output *text, struct board_lookahead *lines, struct span line)
{
    struct framing framing = {0};

    line = skip_signs(line, "[");
    do {
        const size_t len = frame(&framing, line);

        output_bytes(text, line.text, len);
        if (framing.depth == 0) {
            board_lookahead_drop_before(lines, skip_signs(span_after(line, len), ",]"));
            return;
        }
        board_lookahead_drop(lines, 1);
        if (framing.in_string || text->len > RECORD_BYTES_MAX ||
            !board_lookahead_peek(lines, 0, &line) || starts_other_record(line))
            return;
        output_char(text, '\n');
    } while (true);
}

static struct span string_of(const json_t *value)
{
    return json_is_string(value)
               ? (struct span){json_string_value(value), json_string_length(value)}
               : span_of("");
}

static bool add_scalar(struct output *text, const json_t *value)
{
    if (json_is_string(value))
        board_note_escape(text, string_of(value));
    else if (json_is_integer(value))
        output_int(text, json_integer_value(value));
    else if (json_is_real(value))
        output_format(text, "%.15g", json_real_value(value));
    else if (json_is_boolean(value))
        output_string(text, json_is_true(value) ? "true" : "false");
    else
        return false;
    return true;
}

static bool add_item(struct output *text, const json_t *item)
{
    if (!json_is_object(item))
        return add_scalar(text, item);
    if (!add_scalar(text, json_object_get(item, "move")))
        return false;
    output_char(text, ':');
    return add_scalar(text, json_object_get(item, "score"));
}

static bool add_value(struct output *text, const json_t *value, char separator)
{
    if (!json_is_array(value))
        return add_scalar(text, value);
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (i > 0)
            output_char(text, separator);
        if (!add_item(text, json_array_get(value, i)))
            return false;
    }
    return true;
}

static bool is_key(struct span key)
{
    for (size_t i = 0; i < key.len; i++)
        if ((uint8_t)key.text[i] < ' ' || key.text[i] == '=' ||
            span_blank_size(span_after(key, i)) > 0)
            return false;
    return key.len > 0;
}

static bool add_note(struct output *text, const char *key, const json_t *value, struct error *err)
{
    if (json_is_null(value))
        return true;
    if (!is_key(span_of(key)))
        return error_set(err, "'%.60s' cannot name a note: it is empty, or has a space or '='",
                         key);
    output_format(text, " %s=", key);
    return add_value(text, value, ',') ||
           error_set(err, "\"%.60s\" must be a string, a number or an array of them", key);
}

static bool read_notes(struct board_import *import, json_t *object, struct output *text)
{
    const char *key, *inner_key;
    json_t *value, *inner;

    output_clear(text);
    json_object_foreach(object, key, value)
    {
        if (strcmp(key, "notes") != 0 || !json_is_object(value)) {
            if (!add_note(text, key, value, import->err))
                return false;
            continue;
        }
        json_object_foreach(value, inner_key, inner)
        {
            if (!add_note(text, inner_key, inner, import->err))
                return false;
        }
    }
    return output_ok(text) ? board_notes_parse(import->record, output_text(text), import->err)
                           : error_no_memory(import->err);
}

/* Each key is removed once it is read, so that the rest are notes. */
static bool read_hints(json_t *object, struct hints *hints, struct error *err)
{
    const json_t *game = json_object_get(object, "game"), *turn = json_object_get(object, "turn");

    game = json_is_null(game) ? NULL : game;
    turn = json_is_null(turn) ? NULL : turn;
    if (game != NULL && !board_variant_parse(string_of(game), &hints->variant, err))
        return false;
    if (hints->variant.game == NULL)
        return error_set(err, "the object has no \"game\"; add one, or give --game");
    if (turn != NULL && !board_side_parse_turn(string_of(turn), &hints->turn, err))
        return false;
    hints->has_turn |= turn != NULL;
    json_object_del(object, "game");
    json_object_del(object, "turn");
    return true;
}

static bool read_rows(struct board_import *import, json_t *object, const struct hints *hints,
                      struct output *text)
{
    const json_t *rows = json_object_get(object, "rows");
    struct board_position position;

    if (!hints->has_turn)
        return error_set(import->err, "the object has no \"turn\"; add one, or give --turn");
    for (size_t i = 0; i < MAX(json_array_size(rows), 1); i++) {
        if (!json_is_string(json_array_get(rows, i)))
            return error_set(import->err, "\"rows\" must be an array of strings");
        output_string(text, i > 0 ? "/" : "");
        output_span(text, string_of(json_array_get(rows, i)));
    }
    if (!output_ok(text))
        return error_no_memory(import->err);
    if (!board_cells_parse(&position, hints->variant, output_text(text), hints->turn, import->err))
        return false;
    board_record_reset(import->record, &position);
    json_object_del(object, "rows");
    return true;
}

static bool replay_moves(struct board_import *import, json_t *object, const struct hints *hints)
{
    const json_t *moves = json_object_get(object, "moves");
    int move;

    if (!json_is_array(moves) || json_object_get(object, "start") != NULL)
        return error_set(
            import->err,
            "the object needs \"rows\", or an array of \"moves\" from the usual start");
    if (!board_import_begin(import, hints->variant, 0, 0))
        return false;
    for (size_t i = 0; i < json_array_size(moves); i++) {
        if (!board_move_parse_next(&import->record->position, string_of(json_array_get(moves, i)),
                                   &move, import->err))
            return board_import_fail_at_move(import);
        if (!board_import_move(import, move))
            return false;
    }
    json_object_del(object, "moves");
    return true;
}

static bool interpret(struct board_import *import, struct output *text)
{
    struct hints hints = *import->given;
    json_error_t fault;

    if (!output_ok(text))
        return error_no_memory(import->err);

    json_t *object = json_loadb(text->data, text->len, JSON_ALLOW_NUL, &fault);
    if (object == NULL && (fault.line < 1 || json_error_code(&fault) == json_error_out_of_memory))
        return error_no_memory(import->err);
    if (object == NULL)
        return error_at(import->err, import->line + (size_t)fault.line - 1, "bad JSON: %s",
                        fault.text);

    output_clear(text);
    const bool ok =
        read_hints(object, &hints, import->err) &&
        (json_object_get(object, "rows") != NULL ? read_rows(import, object, &hints, text)
                                                 : replay_moves(import, object, &hints)) &&
        read_notes(import, object, text);
    json_decref(object);
    return ok;
}

static bool read_json(struct board_import *import, struct board_lookahead *lines, struct span line)
{
    struct output text = output_in_memory();

    gather(&text, lines, line);

    const bool ok = interpret(import, &text);
    output_free(&text);
    return ok;
}

static void write_list(struct output *out, struct span list, char separator)
{
    struct span item, move, score;

    output_char(out, '[');
    for (bool more = true; more;) {
        more = span_split(list, separator, &item, &list);
        if (span_split(item, ':', &move, &score))
            output_format(out, "{\"move\":\"%.*s\",\"score\":%.*s}", SPAN_ARGS(move),
                          SPAN_ARGS(score));
        else
            escape_json(out, item);
        output_char(out, more ? ',' : ']');
    }
}

static void write_member(struct output *out, struct span key, struct span value,
                         enum board_note_type type)
{
    escape_json(out, key);
    output_char(out, ':');
    if (type == NOTE_TYPE_NUMBER)
        output_span(out, value);
    else if (type == NOTE_TYPE_LIST)
        write_list(out, value, ',');
    else
        escape_json(out, value);
}

/* A key with control characters could not be read back, so it gets the escapes of a value. */
static struct span readable_key(struct span key, struct output *escaped)
{
    if (is_key(key))
        return key;
    output_clear(escaped);
    board_note_escape(escaped, key);
    return output_text(escaped);
}

/* Writes the plain notes that tesuji-record(5) lists, and puts the others into `others`. Of a
 * repeated key only the first counts. */
static void write_plain_notes(struct output *out, const struct board_record *record,
                              struct output *others, struct output *text)
{
    struct span rest = output_text(&record->extra), key, value;
    struct output escaped = output_in_memory();
    json_t *seen = json_object();

    while (board_note_next(&rest, &key, &value)) {
        if (json_object_getn(seen, key.text, key.len) != NULL)
            continue;
        if (json_object_setn_new_nocheck(seen, key.text, key.len, json_null()) != 0)
            output_fail(others, ENOMEM);
        output_clear(text);
        board_note_unescape(text, value);

        const enum board_note_type type = board_plain_note_type(key, output_text(text));
        struct output *to = type == NOTE_TYPE_UNLISTED ? others : out;
        output_string(to, to == others && others->len == 0 ? ",\"notes\":{" : ",");
        write_member(to, readable_key(key, &escaped), output_text(text), type);
    }
    output_release(out, &escaped);
    json_decref(seen);
}

static void write_json(struct output *out, const struct board_record *record)
{
    const struct board_position *position = &record->position;
    struct output text = output_in_memory(), others = output_in_memory();
    struct span key, value;

    output_format(out, "{\"game\":\"%s\",\"rows\":",
                  board_variant_name(board_position_variant(position)).text);
    board_cells_write(&text, position, '/');
    write_list(out, output_text(&text), '/');
    output_format(out, ",\"turn\":\"%c\"", board_side_letter(position->turn));

    output_clear(&text);
    board_notes_write_parsed(&text, record);
    for (struct span rest = output_text(&text); board_note_next(&rest, &key, &value);) {
        output_char(out, ',');
        write_member(out, key, value, board_parsed_note_type(key));
    }
    write_plain_notes(out, record, &others, &text);
    output_append(out, &others);
    output_string(out, others.len > 0 ? "}}\n" : "}\n");
    output_free(&others);
    output_release(out, &text);
    if (!output_ok(&record->extra))
        output_fail(out, record->extra.failure);
}

const struct board_format board_format_json = {
    .name = "json",
    .starts = starts,
    .read = read_json,
    .write = write_json,
    .holds_any_record = true,
};
