#include "board/engines/learn.h"

#include "board/engines/inarow/learn/learner.h"
#include "board/engines/othello/learn/learner.h"
#include "board/games/game.h"

static const struct learner *const learners[] = {&othello_learner, &gomoku_learner};

static bool open_learner(struct board_learning *learning, const struct board_game *game,
                         struct error *err)
{
    for (size_t i = 0; i < COUNT(learners); i++)
        if (board_games_have(learners[i]->games, game))
            learning->learner = learners[i];
    if (learning->learner == NULL)
        return error_set(err, "%s is played without weights", game->name);
    learning->game = game;
    learning->state = learning->learner->open(&learning->settings, &learning->failure);
    learning->failed = learning->state == NULL;
    return true;
}

bool board_learning_add(struct board_learning *learning, const struct board_record *game,
                        struct error *err)
{
    const struct board_game *rules = game->position.game;
    if (board_record_outcome(game) == OUTCOME_ONGOING)
        return error_set(err, "the game is not finished; board-pick --plies all plays it out");
    if (!game->has_history || game->moves.count == 0)
        return error_set(err, "the game's moves are not noted");
    if (learning->learner == NULL && !open_learner(learning, rules, err))
        return false;
    if (learning->failed)
        return true;
    if (!board_games_have(learning->learner->games, rules))
        return error_set(err, "this game is %s, and the first was %s", rules->name,
                         learning->game->name);
    return learning->learner->add(learning->state, game, err);
}

bool board_learning_fit(struct board_learning *learning, struct output *weights,
                        struct output *summary, struct error *err)
{
    if (learning->failed) {
        *err = learning->failure;
        return false;
    }
    if (learning->state == NULL)
        return error_set(err, "no games to learn from");
    return learning->learner->fit(learning->state, weights, summary, err);
}

void board_learning_close(struct board_learning *learning)
{
    if (learning->state != NULL)
        learning->learner->close(learning->state);
    learning->state = NULL;
}
