#include "graph/query/screens.h"

#include "graph/adjacency.h"
#include "graph/query/entry_points.h"

enum {
    MAX_HELPERS = 6 /* calls between a screen's code and the place that shows the next screen */
};

typedef struct Screen Screen;

typedef struct {
    Screen *to;
    const Channel *channel;
    const Sender *sender;
} Transition;

struct Screen {
    const Symbol *symbol;
    VECTOR(Transition) exits;
    Transition launch;
    const Screen *parent; /* under which its own exits are listed */
    bool is_helper, has_entrance, is_reached;
};

typedef VECTOR(Screen *) Screens;

typedef struct {
    const Selection *selection;
    Adjacency *adjacency;
    Frameworks *frameworks;
    Screens screens;
    Map by_symbol;
    Arena arena;
} Finder;

static Screen *screen_for(Finder *finder, const Symbol *symbol, bool is_helper)
{
    void **slot = map_slot(&finder->by_symbol, (uintptr_t)symbol);

    if (!*slot) {
        *slot = arena_copy(&finder->arena, &(Screen){symbol, .is_helper = is_helper}, sizeof(Screen));
        VECTOR_PUSH(&finder->screens, *slot);
    }
    return *slot;
}

/* The screen whose code `symbol` is, or NULL. */
static Screen *screen_around(const Finder *finder, const Symbol *symbol)
{
    for (; symbol; symbol = symbol->owner) {
        Screen *screen = map_get(&finder->by_symbol, (uintptr_t)symbol);
        if (screen && !screen->is_helper)
            return screen;
    }
    return NULL;
}

static bool is_part_of_app(const Finder *finder, const Symbol *symbol)
{
    for (; symbol && symbol_is_input(symbol); symbol = symbol->owner)
        if (symbol->unit->is_test || entry_point_of_program(finder->frameworks, symbol) == LIVE_AS_PREVIEW)
            return false;
    return true;
}

static bool is_selected(const Finder *finder, const Symbol *symbol)
{
    const SymbolSlice members = adjacency_members(finder->adjacency, symbol);

    FOR_EACH (member, &members)
        if (selection_has(finder->selection, *member))
            return true;
    return selection_has(finder->selection, symbol);
}

static void join(Screen *from, Transition transition)
{
    FOR_EACH (exit, &from->exits)
        if (exit->to == transition.to)
            return;
    VECTOR_PUSH(&from->exits, transition);
    transition.to->has_entrance = true;
}

static void queue_callers(const Finder *finder, const Symbol *method, Symbols *queue, Map *seen)
{
    const EdgeSlice calls = adjacency_calls_into(finder->adjacency, method);

    FOR_EACH (call, &calls) {
        const Symbol *caller = (*call)->from;
        if (!(*call)->is_guess && !map_get(seen, (uintptr_t)caller) && is_part_of_app(finder, caller)) {
            map_put(seen, (uintptr_t)caller, caller);
            VECTOR_PUSH(queue, caller);
        }
    }
}

static bool sets_up_object(const Symbol *method)
{
    return symbol_is_method(method, METHOD_FORM_CONSTRUCTOR) || symbol_is_method(method, METHOD_FORM_INITIALIZER);
}

/* A router or a factory shows a screen for whichever screens call it. An object that owns the screen makes it only
 * once, so there the nearest screens count alone. Returns whether there is any. */
static bool join_nearest_screens(const Finder *finder, Transition transition)
{
    Symbols queue = {0};
    Map seen = {0};
    bool is_joined = false;
    bool is_owned = false;

    VECTOR_PUSH(&queue, transition.sender->place.symbol);
    for (uint32_t distance = 0, next = 0; distance <= MAX_HELPERS && !(is_joined && is_owned); distance++) {
        for (const uint32_t end = queue.count; next < end; next++) {
            Screen *from = screen_around(finder, queue.items[next]);
            const bool is_other = from && from != transition.to;
            if (is_other)
                join(from, transition);
            else if (!from || distance == 0 || symbol_has(queue.items[next], MODIFIER_STATIC))
                queue_callers(finder, queue.items[next], &queue, &seen);
            is_joined |= is_other;
            is_owned |= sets_up_object(queue.items[next]);
        }
    }
    VECTOR_FREE(&queue);
    map_release(&seen);
    return is_joined;
}

static void add_transition(Finder *finder, Transition transition)
{
    const Symbol *method = transition.sender->place.symbol;
    const Symbol *helper = method->owner && !symbol_is_library(method->owner) ? method->owner : method;

    if (!is_part_of_app(finder, method) || (transition.sender->is_guess && finder->selection->exact))
        return;
    if (transition.channel->kind == EVENT_LAUNCH)
        transition.to->launch = transition;
    else if (transition.sender->screen)
        join(screen_for(finder, transition.sender->screen, false), transition);
    else if (!join_nearest_screens(finder, transition) && !screen_around(finder, method))
        join(screen_for(finder, helper, true), transition);
}

static bool shows_screen(const Finder *finder, const Channel *channel)
{
    return (channel->is_screen || channel->kind == EVENT_LAUNCH) && is_part_of_app(finder, channel->subject);
}

static void find_transitions(Finder *finder, const Events *events)
{
    FOR_EACH (channel, &events->channels)
        if (shows_screen(finder, *channel))
            screen_for(finder, (*channel)->subject, false);
    FOR_EACH (channel, &events->channels)
        if (shows_screen(finder, *channel))
            FOR_EACH (sender, &(*channel)->senders)
                add_transition(finder, (Transition){screen_for(finder, (*channel)->subject, false), *channel, sender});
}

/* Rows */

/* Breadth first, so that each screen is listed in full as near to a root as it occurs. */
static void choose_parents(const Finder *finder, Screen *root)
{
    Screens queue = {0};

    VECTOR_PUSH(&queue, root);
    for (uint32_t i = 0; i < queue.count; i++) {
        const Screen *screen = queue.items[i];
        FOR_EACH (exit, &screen->exits) {
            if (exit->to->is_reached || !is_selected(finder, exit->to->symbol))
                continue;
            exit->to->is_reached = true;
            exit->to->parent = screen;
            VECTOR_PUSH(&queue, exit->to);
        }
    }
    VECTOR_FREE(&queue);
}

/* With a stack of its own, since a chain of views can be longer than the C stack is deep. */
static void list_tree(const Finder *finder, Screen *root, ScreenRows *rows)
{
    ScreenRows pending = {0};

    root->is_reached = true;
    choose_parents(finder, root);
    VECTOR_PUSH(&pending, (ScreenRow){root->symbol, .channel = root->launch.channel, .sender = root->launch.sender});
    while (pending.count > 0) {
        const ScreenRow row = VECTOR_POP(&pending);
        const Screen *screen = map_get(&finder->by_symbol, (uintptr_t)row.screen);
        VECTOR_PUSH(rows, row);
        for (uint32_t i = row.is_repeated ? 0 : screen->exits.count; i-- > 0;) {
            const Transition *exit = &screen->exits.items[i];
            if (is_selected(finder, exit->to->symbol))
                VECTOR_PUSH(&pending,
                            (ScreenRow){exit->to->symbol, row.screen, row.depth + 1, exit->channel, exit->sender,
                                        exit->to->parent != screen && exit->to->exits.count > 0});
        }
    }
    VECTOR_FREE(&pending);
}

/* A base class is shown as its subclasses. */
static bool is_worth_a_tree(const Finder *finder, const Screen *screen)
{
    return !screen->is_reached && is_selected(finder, screen->symbol) &&
           (screen->exits.count > 0 || adjacency_subtypes(finder->adjacency, screen->symbol).count == 0);
}

static ScreenRows list_trees(const Finder *finder)
{
    ScreenRows rows = {0};

    FOR_EACH (screen, &finder->screens)
        (*screen)->is_reached = (*screen)->launch.channel != NULL;
    FOR_EACH (screen, &finder->screens)
        if ((*screen)->launch.channel && is_selected(finder, (*screen)->symbol))
            list_tree(finder, *screen, &rows);
    FOR_EACH (screen, &finder->screens)
        if (!(*screen)->has_entrance && is_worth_a_tree(finder, *screen))
            list_tree(finder, *screen, &rows);
    FOR_EACH (screen, &finder->screens) /* those that only lead to one another */
        if (is_worth_a_tree(finder, *screen))
            list_tree(finder, *screen, &rows);
    return rows;
}

ScreenRows screens_find(const Graph *graph, const Selection *selection)
{
    g_autoptr(Adjacency) adjacency = adjacency_new(graph);
    g_autoptr(Frameworks) frameworks = frameworks_new(graph);
    Finder finder = {selection, adjacency, .frameworks = frameworks};

    find_transitions(&finder, graph->events);
    const ScreenRows rows = list_trees(&finder);
    FOR_EACH (screen, &finder.screens)
        VECTOR_FREE(&(*screen)->exits);
    VECTOR_FREE(&finder.screens);
    map_release(&finder.by_symbol);
    arena_release(&finder.arena);
    return rows;
}
