#include "board/protocols/client/remote.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "board/formats/move.h"
#include "board/protocols/client/client.h"

enum { REPLY_BYTES_MAX = 16 << 20, COMMAND_BYTES_MAX = 128 };

/* Less than a referee gives us in turn. */
#define GRACE_NS (500 * NS_PER_MS)

static const struct client *const clients[] = {
    [PROTOCOL_GTP] = &board_gtp_client,
    [PROTOCOL_NBOARD] = &board_nboard_client,
    [PROTOCOL_GOMOCUP] = &board_gomocup_client,
};

static const struct client *client_of(const struct board_remote *remote)
{
    return clients[remote->settings.protocol];
}

struct abilities board_remote_abilities(enum board_protocol protocol)
{
    return clients[protocol]->abilities;
}

void board_remote_send_text(struct board_remote *remote, struct span line)
{
    if (remote->settings.trace != NULL)
        remote->settings.trace(true, line);
    output_span(&remote->process.request, line);
    output_char(&remote->process.request, '\n');
}

void board_remote_send(struct board_remote *remote, const char *format, ...)
{
    char line[COMMAND_BYTES_MAX];
    va_list args;

    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    board_remote_send_text(remote, span_of(line));
}

bool board_remote_break(struct board_remote *remote, struct error *err)
{
    error_prefix(err, "%s: ", remote->settings.argv[0]);
    remote->broken = true;
    return false;
}

bool board_remote_receive(struct board_remote *remote, struct span *line, struct error *err)
{
    const struct patience patience = {remote->deadline_ns, -1};
    const enum process_event event = process_read_line(&remote->process, patience, line, err);

    if (event == PROCESS_LINE) {
        if (remote->settings.trace != NULL)
            remote->settings.trace(false, *line);
        *line = span_trim(*line);
        return true;
    }

    const struct ending ending =
        process_stop(&remote->process, event == PROCESS_ENDED ? GRACE_NS : 0);
    if (event == PROCESS_ENDED)
        ending_describe(&ending, err);
    else if (event == PROCESS_LATE)
        error_format(err, 0, "gave no answer within --timeout");
    else if (event == PROCESS_FLOODED)
        error_format(err, 0, "flooded its output");
    return board_remote_break(remote, err);
}

int board_remote_reply_in(const struct board_remote *remote, const struct board_record *record)
{
    struct board_position board = remote->board;

    if (!remote->has_board || record->last < 0 ||
        board_position_objection(&board, record->last) != NULL)
        return MOVE_NONE;
    board_position_play(&board, record->last);
    return board_position_equal(&board, &record->position) ? record->last : MOVE_NONE;
}

static bool start(struct board_remote *remote, struct error *err)
{
    const struct board_remote_settings *settings = &remote->settings;
    const struct client *client = client_of(remote);

    if (!process_start(&remote->process, settings->argv, STDERR_FILENO, REPLY_BYTES_MAX, err))
        return board_remote_break(remote, err);
    remote->process.cr_ends_lines = client->cr_ends_lines;
    if (client->greet != NULL && !client->greet(remote, err))
        return false;
    for (size_t i = 0; i < settings->setup_count; i++) {
        if (client->set_up == NULL)
            board_remote_send_text(remote, span_of(settings->setup_lines[i]));
        else if (!client->set_up(remote, settings->setup_lines[i], err))
            return false;
    }
    return true;
}

static bool converse(struct board_remote *remote, const struct board_record *record,
                     struct analysis *analysis, struct error *err)
{
    const struct board_remote_settings *settings = &remote->settings;

    if (remote->has_board)
        clock_sleep_ns(settings->pause_ns - (clock_now_ns() - remote->moved_ns));
    remote->deadline_ns = settings->timeout_ns > 0 ? clock_now_ns() + settings->timeout_ns : 0;
    if (!process_running(&remote->process) && !start(remote, err))
        return false;
    if (!client_of(remote)->ask(remote, record, analysis, err))
        return false;
    if (analysis->best == MOVE_NONE || board_move_check(&record->position, analysis->best, err))
        return true;
    error_prefix(err, "its move ");
    return board_remote_break(remote, err);
}

bool board_remote_ask(struct board_remote *remote, const struct board_record *record,
                      struct analysis *analysis, struct error *err)
{
    const struct client *client = client_of(remote);
    const struct board_position *position = &record->position;

    analysis_clear(analysis);
    if (!board_games_have(client->games, position->game))
        return error_set(err, "%s has no way to play %s", client->title,
                         board_variant_name(board_position_variant(position)).text);
    if (board_position_must_pass(position)) {
        analysis->best = MOVE_PASS;
        return true;
    }

    const bool ok = converse(remote, record, analysis, err);
    remote->moved_ns = clock_now_ns();
    remote->has_board = ok && analysis->best != MOVE_NONE;
    if (remote->has_board) {
        remote->board = *position;
        board_position_play(&remote->board, analysis->best);
    }
    return ok;
}

void board_remote_close(struct board_remote *remote)
{
    if (process_running(&remote->process))
        board_remote_send_text(remote, span_of(client_of(remote)->farewell));
    process_stop(&remote->process, GRACE_NS);
}
