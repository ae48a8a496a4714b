#include "base/number.h"
#include "board/strategies/strategy.h"

#define ADDRESS_OF(name) &board_strategy_##name,
static const struct board_strategy *const strategies[] = {BOARD_EACH_STRATEGY(ADDRESS_OF)};

const char *const *board_strategy_names(void)
{
#define NAME_OF(name) #name,
    static const char *const names[] = {BOARD_EACH_STRATEGY(NAME_OF) NULL};
    return names;
}

struct board_strategy_list board_strategy_alone(const struct board_strategy *strategy)
{
    return (struct board_strategy_list){.items = {{strategy, strategy->number.usual}}, .count = 1};
}

static const struct board_strategy *find(struct span name, struct error *err)
{
    for (size_t i = 0; i < COUNT(strategies); i++)
        if (span_is_any_case(span_trim(name), strategies[i]->name))
            return strategies[i];
    error_format(err, 0, "'%.*s' is not one of ", SPAN_ARGS(name));
    for (size_t i = 0; i < COUNT(strategies); i++)
        error_append(err, "%s%s", i > 0 ? ", " : "", strategies[i]->name);
    return NULL;
}

static bool parse_use(struct span text, struct board_strategy_use *use, struct error *err)
{
    struct span name, digits;
    const bool has_number = span_split(text, ':', &name, &digits);
    const struct board_strategy *strategy = find(name, err);
    int64_t number;

    if (strategy == NULL)
        return false;
    *use = (struct board_strategy_use){strategy, strategy->number.usual};
    if (!has_number)
        return true;
    if (strategy->number.meaning == NULL)
        return error_set(err, "'%.*s': %s takes no number", SPAN_ARGS(text), strategy->name);
    if (!number_parse_int(span_trim(digits), &number) || number < strategy->number.least ||
        number > strategy->number.most)
        return error_set(err, "'%.*s': %s takes %s from %d to %d", SPAN_ARGS(text), strategy->name,
                         strategy->number.meaning, strategy->number.least, strategy->number.most);
    use->number = (int)number;
    return true;
}

bool board_strategy_list_parse(struct board_strategy_list *list, struct span text,
                               struct error *err)
{
    struct span item;

    list->count = 0;
    for (bool more = true; more; list->count++) {
        more = span_split(text, ',', &item, &text);
        if (list->count == STRATEGIES_MAX)
            return error_set(err, "a list holds at most %d strategies", STRATEGIES_MAX);
        if (!parse_use(item, &list->items[list->count], err))
            return false;
    }
    return true;
}

bool board_strategy_list_has(const struct board_strategy_list *list,
                             const struct board_strategy *strategy)
{
    for (int i = 0; i < list->count; i++)
        if (list->items[i].strategy == strategy)
            return true;
    return false;
}

bool board_strategy_list_searches(const struct board_strategy_list *list)
{
    for (int i = 0; i < list->count; i++)
        if (list->items[i].strategy->searches)
            return true;
    return false;
}
