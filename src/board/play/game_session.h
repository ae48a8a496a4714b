#ifndef BOARD_PLAY_GAME_SESSION_H
#define BOARD_PLAY_GAME_SESSION_H

#include "board/play/history.h"
#include "board/play/players.h"
#include "board/protocols/picker.h"

/* A game between people and pickers, apart from how it is shown; see board-play(1). */

enum { PLAY_COMMAND_MAX = 1024 };

struct board_game_session_settings {
    struct board_players players;
    const char *adviser; /* The picker that gives hints. */
    int64_t delay_ns;    /* Before each move of a picker. */
    int errors_fd;       /* The pickers' standard error. */
};

struct board_game_session {
    struct board_history history;
    struct output finished; /* The records of the games that ended before a new one began. */
    int hint;               /* Or MOVE_NONE. */
    bool paused, quit;
    bool has_played;      /* A move has been made, or a side has resigned. */
    bool failed;          /* The picker whose turn it is gave no move, and play is paused. */
    struct error failure; /* If so, why. */
    struct error message; /* For the player, about the last thing that happened; may be empty. */
    struct output page;   /* A longer text to show, in lines; whoever shows it clears it. */

    struct board_game_session_settings settings;
    struct board_position start;
    struct board_history abandoned;
    bool has_abandoned, wants_hint, asking;
    char save_path[PLAY_COMMAND_MAX]; /* Where the game was last saved; may be empty. */
    struct board_picker picker;
    struct board_level_command command;
    int64_t due_ns;
};

/* Play goes on from `record`, and new games begin at `start`. */
void board_game_session_open(struct board_game_session *session,
                             const struct board_game_session_settings *settings,
                             const struct board_record *record, const struct board_position *start);

/* Writes every finished game and the current one, and frees the session. */
void board_game_session_close(struct board_game_session *session, struct output *out);

/* The game as it stands, however far the player has stepped back, with the notes on its players. */
void board_game_session_game(const struct board_game_session *session, struct board_record *game);

/* For the side to move, in a game that is not over. */
void board_game_session_play(struct board_game_session *session, int legal_move);
void board_game_session_resign(struct board_game_session *session);

/* Shows another step of the history. A picker that is to move there waits. */
void board_game_session_seek(struct board_game_session *session, int step);

/* To be called after any other change to the history. */
void board_game_session_begin_turn(struct board_game_session *session);

void board_game_session_pause(struct board_game_session *session, bool paused);

/* Whether a picker has work to do, for which board_game_session_advance() must be called. */
bool board_game_session_is_busy(const struct board_game_session *session);

/* Waits for that picker. False if patience ran out first, and nothing has changed. */
bool board_game_session_advance(struct board_game_session *session, struct patience patience);

static inline const struct board_position *
board_game_session_position(const struct board_game_session *session)
{
    return &session->history.current.position;
}

static inline bool board_game_session_is_over(const struct board_game_session *session)
{
    return board_record_outcome(&session->history.current) != OUTCOME_ONGOING;
}

static inline bool board_game_session_is_person(const struct board_game_session *session,
                                                enum side side)
{
    return board_players_is_person(&session->settings.players, side);
}

static inline bool board_game_session_awaits_person(const struct board_game_session *session)
{
    return !board_game_session_is_over(session) &&
           board_game_session_is_person(session, board_game_session_position(session)->turn);
}

static inline bool board_game_session_has_people(const struct board_game_session *session)
{
    return board_game_session_is_person(session, SIDE_X) ||
           board_game_session_is_person(session, SIDE_O);
}

#endif
