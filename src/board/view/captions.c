#include "board/view/captions.h"

#include <stdio.h>

#include "base/escape.h"
#include "board/formats/move.h"
#include "board/games/game.h"

enum { SCORES_LISTED = 8 };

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
        if (board_scene_has(scene, square, mark))
            board_move_list_add(&list, square);
    write_list(out, label, scene->position, &list);
}

static const char *plies_word(int plies)
{
    return plies == 1 ? "ply" : "plies";
}

struct board_score_caption board_score_caption(const struct board_position *position,
                                               const struct analysis *analysis)
{
    const int plies = board_score_win_plies(analysis->score, analysis->in_points);
    const char *unit = analysis->in_points ? " point" : position->game->counts ? " disc" : "";
    const bool is_plural = unit[0] != '\0' && analysis->score != 1 && analysis->score != -1;
    struct board_score_caption words;

    if (plies >= 0)
        snprintf(words.text, sizeof words.text, "%c wins in %d %s",
                 board_side_letter(analysis->score > 0 ? SIDE_X : SIDE_O), plies,
                 plies_word(plies));
    else
        snprintf(words.text, sizeof words.text, "%+d%s%s for x", analysis->score, unit,
                 is_plural ? "s" : "");
    return words;
}

static void write_scores(struct output *out, const struct board_scene *scene)
{
    struct board_move_scores ranked;

    board_scene_rank_scores(scene, &ranked);
    for (int i = 0; i < MIN(ranked.count, SCORES_LISTED); i++)
        output_format(out, "%s%s:%s", i == 0 ? "scores: " : " ",
                      board_move_name(scene->position, ranked.items[i].move).text,
                      board_scene_score_label(scene, ranked.items[i].score).text);
    if (ranked.count > SCORES_LISTED)
        output_format(out, " and %d more", ranked.count - SCORES_LISTED);
    if (ranked.count > 0)
        output_char(out, '\n');
}

static void write_analysis(struct output *out, const struct board_scene *scene)
{
    static const char *const values[] = {[VALUE_X] = "x wins",
                                         [VALUE_O] = "o wins",
                                         [VALUE_DRAW] = "draw",
                                         [VALUE_UNKNOWN] = "unknown"};
    const struct board_record *record = scene->record;
    const struct analysis *analysis = &record->analysis;
    const bool value_says_score = analysis->plies > 0 && analysis->value != VALUE_ABSENT &&
                                  board_score_win_plies(analysis->score, analysis->in_points) >= 0;

    write_list(out, "choices", &record->position, &record->choices);
    if (analysis->best != MOVE_NONE)
        output_format(out, "best: %s\n", board_move_name(&record->position, analysis->best).text);
    if (analysis->has_score && !value_says_score)
        output_format(out, "score: %s\n", board_score_caption(scene->position, analysis).text);
    write_scores(out, scene);
    if (analysis->value != VALUE_ABSENT) {
        output_format(out, "with best play: %s", values[analysis->value]);
        if (analysis->plies > 0)
            output_format(out, " in %d %s", analysis->plies, plies_word(analysis->plies));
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

void board_captions_write(struct output *out, const struct board_scene *scene)
{
    const struct board_record *record = scene->record;

    write_state(out, record);
    write_last(out, record);
    if (record->next != MOVE_NONE)
        output_format(out, "next: %s\n", board_move_name(&record->position, record->next).text);
    write_marked(out, "winning line", scene, MARK_WINNING);
    write_marked(out, "legal", scene, MARK_LEGAL);
    write_marked(out, scene->restricted == SIDE_X ? "forbidden to x" : "forbidden to o", scene,
                 MARK_FORBIDDEN);
    write_analysis(out, scene);
    write_other_notes(out, record);
}
