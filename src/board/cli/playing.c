#include "board/cli/playing.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/share.h"
#include "board/games/game.h"
#include "board/play/controls.h"
#include "board/play/dialogue.h"
#include "board/play/terminal.h"
#include "cli/interrupt.h"

#define USUAL_DELAY_NS (400 * NS_PER_MS)

static void take_keyboard(void)
{
    const int fd = open("/dev/tty", O_RDWR);

    if (fd > STDIN_FILENO) {
        dup2(fd, STDIN_FILENO);
        close(fd);
    }
}

struct loading {
    struct board_record *record;
    bool found;
};

static enum status keep_record(struct job *job, void *context)
{
    struct loading *loading = context;

    board_record_copy(loading->record, job->record);
    loading->found = true;
    if (output_ok(&loading->record->extra) || error_no_memory(&job->err))
        return STATUS_OK;
    return STATUS_ERROR;
}

static bool load_last(struct board_record *record, const char *path, const struct hints *hints)
{
    struct loading loading = {record, false};
    const struct board_record_filter filter = {
        .process = keep_record, .context = &loading, .reading.hints = *hints};
    char *const paths[] = {strdup(path), NULL};

    if (paths[0] == NULL) {
        report("out of memory");
        return false;
    }

    const enum status status = board_records_filter(paths, &filter);
    free(paths[0]);
    if (status == STATUS_OK && !loading.found)
        report_at(path, 0, "there is no game here to go on with");
    if (status != STATUS_OK || !loading.found)
        return false;
    if (strcmp(path, "-") == 0)
        take_keyboard();
    return true;
}

static void open_game_session(struct board_game_session *session,
                              const struct board_playing *playing, int errors_fd,
                              int64_t usual_delay_ns)
{
    struct board_game_session_settings settings = playing->settings;

    settings.errors_fd = errors_fd;
    if (settings.delay_ns < 0)
        settings.delay_ns = usual_delay_ns;
    board_game_session_open(session, &settings, &playing->record, &playing->start);
}

/* The pickers' messages go to a file, since they would spoil the screen. */
static void play_on_terminal(struct board_game_session *session,
                             const struct board_playing *playing, struct latch *interrupt)
{
    FILE *file = tmpfile();
    const int complaints = file != NULL ? fileno(file) : -1;

    open_game_session(session, playing, complaints >= 0 ? complaints : STDERR_FILENO,
                      USUAL_DELAY_NS);
    board_controls_run(session, complaints, color_wanted_on(playing->color, STDIN_FILENO),
                       interrupt);
    if (file != NULL)
        fclose(file);
}

static void refuse(const struct input *in, const char *reason)
{
    report_at(in->name, in->line, "%s", reason);
}

static enum status play_by_lines(struct board_game_session *session,
                                 const struct board_playing *playing, struct latch *interrupt)
{
    struct input in = input_from_fd(STDIN_FILENO, "-");
    struct output shown = output_to(STDERR_FILENO);
    struct board_dialogue dialogue = {
        .in = &in, .shown = &shown, .interrupt = interrupt, .refuse = refuse};
    struct error err;

    dialogue.style.color = color_wanted_on(playing->color, STDERR_FILENO);
    dialogue.style.unicode = dialogue.style.color && board_text_locale_is_utf8();
    open_game_session(session, playing, STDERR_FILENO, 0);
    board_dialogue_run(&dialogue, session);
    output_free(&shown);
    return input_close(&in, &err) ? STATUS_OK : report_error("-", &err);
}

enum status board_playing_run(const struct board_playing *playing)
{
    struct output out = output_to(STDOUT_FILENO);
    enum status status = STATUS_OK;
    struct board_game_session session;
    struct latch interrupt;
    struct error err;

    if (!share_add_programs_to_path(&err) || !latch_open(&interrupt, &err))
        return report_error(NULL, &err);
    interrupt_catch(&interrupt);
    if (board_terminal_open()) {
        play_on_terminal(&session, playing, &interrupt);
        board_terminal_close();
    } else {
        status = play_by_lines(&session, playing, &interrupt);
    }
    if (session.failed)
        status = report_error(NULL, &session.failure);
    board_game_session_close(&session, &out);
    status = finish_output(&out, status);
    interrupt_release();
    latch_close(&interrupt);
    return status;
}

/* A saved game's rules count, unless the operand has asked for others: "gomoku" fits renju. */
static bool fits_operand(const struct board_position *position, const char *game,
                         struct board_variant named)
{
    if (strchr(game, ':') == NULL)
        return span_starts_with(span_of(position->game->name), named.game->name);
    return position->game == named.game && position->run == named.run;
}

bool board_playing_resume(struct board_playing *playing, const char *path, const char *game,
                          struct hints hints)
{
    const struct board_position *position = &playing->record.position;
    struct error err;

    if (game != NULL && !board_variant_parse(span_of(game), &hints.variant, &err))
        report_misuse("%s", err.text);
    if (!load_last(&playing->record, path, &hints))
        return false;
    if (game != NULL && !fits_operand(position, game, hints.variant)) {
        report_at(path, 0, "this is a game of %s, not of %s",
                  board_variant_name(board_position_variant(position)).text, game);
        return false;
    }
    if (!board_players_resume(&playing->settings.players, &playing->record, &err))
        report_at(path, 0, "%s, so it is ignored", err.text);
    if (board_position_start(&playing->start, board_position_variant(position), position->width,
                             position->height, &err))
        return true;
    report_error(path, &err);
    return false;
}
