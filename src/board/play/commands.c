#include "board/play/commands.h"

#include <stdio.h>

#include "board/formats/move.h"
#include "board/formats/record_line.h"
#include "board/play/save.h"

static bool check_turn(struct board_game_session *session)
{
    if (board_game_session_is_over(session))
        return error_set(&session->message, "the game is over");
    return board_game_session_awaits_person(session) ||
           error_set(&session->message, "it is the turn of %c, a program",
                     board_side_letter(board_game_session_position(session)->turn));
}

/* Whether a person chose the next step; between programs, whether anybody did. */
static bool is_choice(const struct board_game_session *session, int step)
{
    const struct board_history *history = &session->history;

    return !board_history_is_pass(history, step) &&
           (board_game_session_is_person(session, board_history_mover(history, step)) ||
            (!board_game_session_has_people(session) && step < history->furthest.moves.count));
}

/* -1 if there is none. */
static int choice_before(const struct board_game_session *session, int step)
{
    while (--step >= 0 && !is_choice(session, step))
        continue;
    return step;
}

static void resume_at(struct board_game_session *session, int step)
{
    board_history_seek(&session->history, step);
    session->history.length = step;
    board_game_session_begin_turn(session);
    session->paused = !board_game_session_has_people(session);
}

static bool undo(struct board_game_session *session)
{
    const int step = choice_before(session, session->history.step);

    if (step >= 0) {
        resume_at(session, step);
    } else if (session->has_abandoned) {
        board_history_copy(&session->history, &session->abandoned);
        session->has_abandoned = false;
        resume_at(session, session->history.length);
    } else {
        return error_set(&session->message, "there is no move to take back");
    }
    return true;
}

static bool redo(struct board_game_session *session)
{
    const struct board_history *history = &session->history;
    int step = history->step;

    if (step == history->furthest_step)
        return error_set(&session->message, "there is no move to play again");
    while (++step < history->furthest_step && !is_choice(session, step))
        continue;
    resume_at(session, step);
    return true;
}

/* A position that is followed by a pass is skipped, since the pass would be made at once. */
static bool step_towards(struct board_game_session *session, int step, int direction)
{
    const struct board_history *history = &session->history;

    while (step >= 0 && board_history_is_pass(history, step))
        step += direction;
    if (step < 0 || step > history->furthest_step)
        return error_set(&session->message, "this is the %s of the game",
                         step < 0 ? "start" : "end");
    board_game_session_seek(session, step);
    return true;
}

static bool back(struct board_game_session *session)
{
    return step_towards(session, session->history.step - 1, -1);
}

static bool forward(struct board_game_session *session)
{
    return step_towards(session, session->history.step + 1, 1);
}

static bool first(struct board_game_session *session)
{
    return step_towards(session, 0, 1);
}

static bool last(struct board_game_session *session)
{
    return step_towards(session, session->history.length, 1);
}

static bool list_moves(struct board_game_session *session)
{
    board_history_write_moves(&session->page, &session->history);
    output_char(&session->page, '\n');
    return true;
}

static bool hint(struct board_game_session *session)
{
    const bool program_waits = session->paused && !board_game_session_is_over(session);

    if (!program_waits && !check_turn(session))
        return false;
    session->wants_hint = true;
    session->failed = false;
    return true;
}

static bool start_anew(struct board_game_session *session)
{
    struct board_record game;

    board_record_init(&game);
    board_game_session_game(session, &game);
    if (board_record_outcome(&game) != OUTCOME_ONGOING) {
        board_record_write(&session->finished, &game);
        session->has_abandoned = false;
    } else if (choice_before(session, session->history.length) >= 0) {
        board_history_copy(&session->abandoned, &session->history);
        session->has_abandoned = true;
        error_format(&session->message, 0, "a new game; undo brings back the last one");
    }
    board_record_reset(&game, &session->start);
    board_history_load(&session->history, &game);
    board_record_free(&game);
    board_game_session_begin_turn(session);
    return true;
}

static bool resign(struct board_game_session *session)
{
    if (!check_turn(session))
        return false;
    board_game_session_resign(session);
    return true;
}

static bool pause_or_go_on(struct board_game_session *session)
{
    if (board_game_session_is_over(session) || board_game_session_awaits_person(session))
        return error_set(&session->message, "no program is to move");
    board_game_session_pause(session, !session->paused);
    return true;
}

static bool save(struct board_game_session *session)
{
    struct board_record game;

    if (session->save_path[0] == '\0')
        return error_set(&session->message, "name a file after save");
    board_record_init(&game);
    board_game_session_game(session, &game);

    const bool saved = board_save_game(session->save_path, &game, &session->message);
    board_record_free(&game);
    if (saved) {
        error_format(&session->message, 0, "saved at the end of %.200s", session->save_path);
    } else {
        error_prefix(&session->message, "not saved in %.200s: ", session->save_path);
        session->save_path[0] = '\0';
    }
    return saved;
}

static bool save_as(struct board_game_session *session, struct span path)
{
    if (path.len >= sizeof session->save_path || span_has(path, '\0'))
        return error_set(&session->message, "no file can have that name");
    snprintf(session->save_path, sizeof session->save_path, "%.*s", (int)path.len, path.text);
    return save(session);
}

static bool quit(struct board_game_session *session)
{
    session->quit = true;
    return true;
}

static bool help(struct board_game_session *session);

static const struct command {
    const char *name, *alias;
    bool (*obey)(struct board_game_session *session);
    bool only_looks;
    const char *help;
} commands[] = {
    {"undo", "u", undo, false, "take back your move"},
    {"redo", "r", redo, false, "play it again"},
    {"hint", "h", hint, true, "show a good move; also ?"},
    {"back", "<", back, true, "look one move back"},
    {"forward", ">", forward, true, "look one move on"},
    {"first", NULL, first, true, "look at the start"},
    {"last", NULL, last, true, "look at the end"},
    {"moves", NULL, list_moves, true, "list the moves"},
    {"save", NULL, save, true, "save FILE adds the game"},
    {"new", "n", start_anew, false, "begin again"},
    {"resign", NULL, resign, false, "give up the game"},
    {"pause", "p", pause_or_go_on, false, "stop or start a program"},
    {"help", NULL, help, true, "show this"},
    {"quit", "q", quit, true, "write the game and leave"},
};

static bool help(struct board_game_session *session)
{
    const struct board_position *position = board_game_session_position(session);
    struct board_move_list moves;

    board_position_moves(position, &moves);
    output_format(&session->page, "Type a move, such as %s, or a command:\n",
                  moves.count > 0 ? board_move_name(position, moves.moves[moves.count / 2]).text
                                  : "a1");
    for (const struct command *command = commands; command < commands + COUNT(commands); command++)
        output_format(&session->page, "%-8s%-3s%s\n", command->name,
                      command->alias != NULL ? command->alias : "", command->help);
    return true;
}

/* Only `save` has an argument. NULL if the text is no command. */
static const struct command *parse_command(struct span text, struct span *argument)
{
    struct span word;

    if (!span_next_word(&text, &word))
        return NULL;
    *argument = span_trim(text);
    for (const struct command *command = commands; command < commands + COUNT(commands); command++)
        if (span_is_any_case(word, command->name) ||
            (command->alias != NULL && span_is_any_case(word, command->alias)))
            return argument->len == 0 || command->obey == save ? command : NULL;
    return NULL;
}

static bool has_just_passed(const struct board_record *record)
{
    const struct board_move_list *moves = &record->moves;

    return record->last == MOVE_PASS ||
           (moves->count >= 2 && moves->moves[moves->count - 2] == MOVE_PASS);
}

static bool play(struct board_game_session *session, int move)
{
    if (!check_turn(session))
        return false;
    /* A script may spell out a pass that has been made for it. */
    if (move == MOVE_PASS && has_just_passed(&session->history.current))
        return true;
    if (!board_move_check(board_game_session_position(session), move, &session->message))
        return false;
    board_game_session_play(session, move);
    return true;
}

/* Moves come first, since on a wide board h may be a column. */
bool board_command_obey(struct board_game_session *session, struct span text)
{
    struct span argument;
    struct error no_move;
    int move;

    session->message.text[0] = '\0';
    if (board_move_parse_next(board_game_session_position(session), span_trim(text), &move,
                              &no_move))
        return play(session, move);

    const struct command *command = parse_command(text, &argument);
    if (command == NULL) {
        session->message = no_move;
        return false;
    }
    return argument.len > 0 ? save_as(session, argument) : command->obey(session);
}

bool board_command_only_looks(struct span text)
{
    struct span argument;
    const struct command *command = parse_command(text, &argument);

    return command != NULL && command->only_looks;
}
