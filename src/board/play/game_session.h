#ifndef BOARD_PLAY_GAME_SESSION_H
#define BOARD_PLAY_GAME_SESSION_H

#include "board/protocols/picker.h"

/* A game between people and pickers, apart from how it is shown; see board-play(1). */

struct board_game_session_settings {
    const char *players[2]; /* By side: a picker's command, or NULL for a person. */
    const char *adviser;    /* The picker that gives hints. */
    int64_t delay_ns;       /* Before each move of a picker. */
    int errors_fd;          /* The pickers' standard error. */
};

struct board_game_session {
    struct board_record record;
    struct output finished; /* The records of the games that ended before a new one began. */
    int hint;               /* Or MOVE_NONE. */
    bool paused, quit;
    bool failed;          /* The picker whose turn it is gave no move, and play is paused. */
    struct error failure; /* If so, why. */
    struct error message; /* For the player, about the last thing that happened; may be empty. */

    struct board_game_session_settings settings;
    struct board_position start;
    struct board_record abandoned;
    bool has_abandoned, wants_hint, asking;
    struct board_picker picker;
    int64_t due_ns;
};

/* Play goes on from `record`, and new games begin at `start`. */
void board_game_session_open(struct board_game_session *session,
                             const struct board_game_session_settings *settings,
                             const struct board_record *record, const struct board_position *start);

/* Writes every finished game and the current one, and frees the session. */
void board_game_session_close(struct board_game_session *session, struct output *out);

/* Carries out a move or a command as it was typed. False if it is refused; the message says why. */
bool board_game_session_obey(struct board_game_session *session, struct span text);

/* Whether a picker has work to do, for which board_game_session_advance() must be called. */
bool board_game_session_is_busy(const struct board_game_session *session);

/* Waits for that picker. False if patience ran out first, and nothing has changed. */
bool board_game_session_advance(struct board_game_session *session, struct patience patience);

static inline bool board_game_session_is_over(const struct board_game_session *session)
{
    return board_record_outcome(&session->record) != OUTCOME_ONGOING;
}

static inline bool board_game_session_is_person(const struct board_game_session *session,
                                                enum side side)
{
    return session->settings.players[side] == NULL;
}

static inline bool board_game_session_awaits_person(const struct board_game_session *session)
{
    return !board_game_session_is_over(session) &&
           board_game_session_is_person(session, session->record.position.turn);
}

static inline bool board_game_session_has_people(const struct board_game_session *session)
{
    return board_game_session_is_person(session, SIDE_X) ||
           board_game_session_is_person(session, SIDE_O);
}

#endif
