#include <stdlib.h>

#include "base/escape.h"
#include "base/utf8.h"
#include "board/formats/move.h"
#include "board/games/game.h"
#include "board/view/scene.h"

static void write_state(struct output *out, const struct board_record *record)
{
    const struct board_position *position = &record->position;
    const enum outcome outcome = board_record_outcome(record);
    const bool ongoing = outcome == OUTCOME_ONGOING;

    output_format(out, "%s, move %d: ", board_variant_name(board_position_variant(position)).text,
                  board_position_stones_played(position) + ongoing);
    if (ongoing)
        output_format(out, "%c %s", board_side_letter(position->turn),
                      board_position_must_pass(position) ? "must pass" : "to move");
    else
        output_string(out, board_outcome_name(outcome));
    if (position->game->look->stones != NULL && outcome != OUTCOME_DRAW) {
        const enum side side = ongoing                     ? position->turn
                               : outcome == OUTCOME_X_WINS ? SIDE_X
                                                           : SIDE_O;
        output_format(out, " (%s)", position->game->look->stones[side].name);
    }
    output_string(out, position->outcome == outcome ? "\n" : "\nnot played out\n");
    if (position->game->counts != NULL) {
        const struct disc_counts counts = position->game->counts(position);
        output_format(out, "discs: x %d, o %d\n", counts.x, counts.o);
    }
}

static void write_last(struct output *out, const struct board_record *record)
{
    const struct board_position *position = &record->position;
    const struct board_move_list *moves = &record->moves;

    if (record->last == MOVE_NONE)
        return;
    if (record->last == MOVE_PASS)
        output_format(out, "last: %c passed", board_side_letter(side_other(position->turn)));
    else
        output_format(out, "last: %s", board_move_name(position, record->last).text);
    if (record->has_history && moves->count >= 2) {
        const int before = moves->moves[moves->count - 2];
        if (before == MOVE_PASS)
            output_format(out, ", after %c passed", board_side_letter(position->turn));
        else if (record->last == MOVE_PASS)
            output_format(out, ", after %s", board_move_name(position, before).text);
    }
    output_char(out, '\n');
}

static void write_list(struct output *out, const char *label, const struct board_position *position,
                       const struct board_move_list *list)
{
    if (list->count == 0)
        return;
    output_format(out, "%s: ", label);
    board_move_list_write(out, position, list, ' ');
    output_char(out, '\n');
}

static void write_marked(struct output *out, const char *label, const struct board_scene *scene,
                         enum mark mark)
{
    struct board_move_list list;

    list.count = 0;
    for (int square = 0; square < SQUARE_LIMIT; square++)
        if (scene->marks[square] & mark)
            board_move_list_add(&list, square);
    write_list(out, label, scene->position, &list);
}

static void write_analysis(struct output *out, const struct board_record *record)
{
    static const char *const values[] = {[VALUE_X] = "x wins",
                                         [VALUE_O] = "o wins",
                                         [VALUE_DRAW] = "draw",
                                         [VALUE_UNKNOWN] = "unknown"};
    const struct analysis *analysis = &record->analysis;

    write_list(out, "choices", &record->position, &record->choices);
    if (analysis->best != MOVE_NONE)
        output_format(out, "best: %s\n", board_move_name(&record->position, analysis->best).text);
    if (analysis->has_score && abs(analysis->score) >= BOARD_SCORE_WIN_LEAST)
        output_format(out, "score: a forced win for %c\n", analysis->score > 0 ? 'x' : 'o');
    else if (analysis->has_score)
        output_format(out, "score: %+d for x\n", analysis->score);
    if (analysis->value != VALUE_ABSENT) {
        output_format(out, "with best play: %s", values[analysis->value]);
        if (analysis->plies > 0)
            output_format(out, " in %d %s", analysis->plies, analysis->plies > 1 ? "plies" : "ply");
        output_char(out, '\n');
    }
    if (analysis->pv.count > 1)
        write_list(out, "line", &record->position, &analysis->pv);
}

static void write_other_notes(struct output *out, const struct board_record *record)
{
    struct span rest = output_text(&record->extra), key, value;
    struct output text = output_in_memory();

    while (board_note_next(&rest, &key, &value)) {
        output_clear(&text);
        output_span(&text, key);
        output_string(&text, ": ");
        board_note_unescape(&text, value);
        escape_terminal(out, output_text(&text));
        output_char(out, '\n');
    }
    output_release(out, &text);
}

void board_scene_write_captions(struct output *out, const struct board_scene *scene,
                                const struct board_record *record)
{
    write_state(out, record);
    write_last(out, record);
    if (record->next != MOVE_NONE)
        output_format(out, "next: %s\n", board_move_name(&record->position, record->next).text);
    write_marked(out, "winning line", scene, MARK_WINNING);
    write_marked(out, "legal", scene, MARK_LEGAL);
    write_marked(out, "forbidden", scene, MARK_FORBIDDEN);
    write_analysis(out, record);
    write_other_notes(out, record);
}

/* Roughly: the scripts of East Asia, and what follows them in Unicode, are twice as wide. */
static int character_width(uint32_t code)
{
    return code >= 0x2E80 ? 2 : 1;
}

bool board_scene_next_caption(struct span *captions, int width, struct span *line)
{
    const char *text = captions->text;
    size_t len = 0, blank = 0;

    if (captions->len == 0)
        return false;
    while (len < captions->len && text[len] != '\n') {
        uint32_t code;
        const size_t size = utf8_decode(text + len, captions->len - len, &code);

        blank = code == ' ' ? len : blank;
        width -= character_width(code);
        if (width < 0 && len > 0) {
            len = blank > 0 ? blank : len;
            break;
        }
        len += size;
    }
    *line = (struct span){text, len};
    len += len < captions->len && (text[len] == '\n' || text[len] == ' ');
    *captions = span_after(*captions, len);
    return true;
}
